"""What a model said in its own turn: not its prompt, its thinking, or what came after the end."""

import re
from io import StringIO

from make24.engine.extraction.marks import TAGS
from make24.engine.extraction.prose import SUM, WINDOW

_PROMPT = re.compile(
    r"\s*+(?:<s>|<bos>|<\|begin_of_text\|>|<｜begin▁of▁sentence｜>)?\s*+"
    r"(?:<\|(?:im_start|start_header_id|start)\|>(?:system|user)|<\|(?:system|user)\|>|<｜User｜>"
    r"|<start_of_turn>user|\[INST\]|(?:System|User|Human):|A conversation between)"
)
_REPLY = re.compile(
    r"<\|(?:im_start|start_header_id|start)\|>assistant|<\|assistant\|>|<｜Assistant｜>"
    r"|<start_of_turn>model|\[/INST\]|\bAssistant:"
)
_END = re.compile(
    r"</s>|<eos>|<end_of_turn>|<｜end▁of▁sentence｜>|<｜User｜>|\[INST\]|<\|im_start\|>user"
    r"|<\|(?:endoftext|end_of_text|im_end|eot_id|eom_id|eot|return|user|END_OF_TURN_TOKEN)\|>"
    r"|<\|end\|>(?!\s{0,9}<\|start\|>assistant)"
)
_THOUGHT = (
    r"(?:[a-z]{1,12}[_:-])?(?:think|thought|reason|reflect|scratch|analysis|draft|思考)\w{0,12}"
)
_THINKING = re.compile(
    rf"[<\[◁](?P<closes>/?)(?P<name>{_THOUGHT})(?: [^<>\n]{{0,40}}=[^<>\n]{{0,40}})?[>\]▷]"
    r"|<\|(?:begin_of|start|(?P<ends>end_of|end))_(?:thought|thinking)\|>"
    r"|<\|channel\|>(?:analysis|(?P<final>final<\|message\|>))",
    re.IGNORECASE,
)
_CLOSING_ANSWER = re.compile(
    rf"(?P<answer><(?P<tag>{TAGS})>[^<]*</(?P=tag)>)[\s.]*"
    rf"(?:[<\[◁]/(?:{_THOUGHT}|{TAGS})[>\]▷]\s*)*\Z",
    re.IGNORECASE,
)
# A base model goes on to write the next turn, or the next example, itself.
_NEXT_TURN = re.compile(r"\n(?:#{1,3} )?(?:User|Human|用户)[:：]")
_NEXT_EXAMPLE = re.compile(r"\nInput:")


def what_was_said(output: str) -> str:
    if _PROMPT.match(output) and (reply := _REPLY.search(output)):
        output = output[reply.end() :]
    if "<" in output or "[" in output or "◁" in output:  # Most outputs have no tag to look for.
        output = _with_closing_answer(_before(_END, output))
    # Where special tokens are skipped, that word is all that shows of the final channel.
    text = _before(_NEXT_TURN, output).rpartition("assistantfinal")[2]
    if "\nInput:" in text and not text.lstrip().startswith("Input:") and (work := SUM.search(text)):
        return _before(_NEXT_EXAMPLE, text, work.end())
    return text


def _before(ending: re.Pattern[str], text: str, start: int = 0) -> str:
    found = ending.search(text, start)
    return text[: found.start()] if found else text


def _with_closing_answer(output: str) -> str:
    """Without its thinking. But an answer that ends the turn counts, even from inside that."""
    said = _without_thinking(output)
    turn = _before(_NEXT_TURN, output)
    closing = _CLOSING_ANSWER.search(turn[-WINDOW:])
    spoken = _before(_NEXT_TURN, said)
    if closing and closing["answer"] not in spoken[-WINDOW:]:
        return f"{spoken}\n{closing['answer']}"
    return said


def _without_thinking(output: str) -> str:
    kept = StringIO()
    start = 0
    inside = None
    for number, tag in enumerate(_THINKING.finditer(output)):
        name = (tag["name"] or "").lower()
        closes = tag["closes"] or tag["ends"] or tag["final"]
        if not closes and inside is None:
            kept.write(output[start : tag.start()] + "\n")
            inside = name
        elif closes and (name == inside or number == 0):  # The prompt may have opened the first.
            start = tag.end()
            inside = None
    return kept.getvalue() + (output[start:] if inside is None else "")
