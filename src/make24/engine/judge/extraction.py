"""Finding the answer in a language model's output, in time linear in its length."""

import re

_THINK_TAG = re.compile(r"<(/?)think>", re.IGNORECASE)
_ANSWER_TAG = re.compile(r"<(/?)answer>", re.IGNORECASE)
_BRACE = re.compile(r"\\boxed\s*\{|[{}]")
_LABEL = re.compile(r"^[ \t*#]*+(?:answer|答案)[ *]*+[:：]\**", re.IGNORECASE | re.MULTILINE)


def extract(output: str) -> str:
    """The last <answer>, else the last box, else the last labelled line, else the last line."""
    text = _without_thinking(output)
    answer = _tagged(text)
    if answer is None and "\\boxed" in text:
        answer = _boxed(text)
    if answer is None:
        labels = [label.end() for label in _LABEL.finditer(text)]
        if labels:  # A label alone on its line is for the next one.
            answer = text[labels[-1] :].lstrip().partition("\n")[0]
        else:
            answer = text.rstrip().rpartition("\n")[2]
    answer = answer.strip().strip("`")
    return answer[2:-2] if answer.startswith("**") and answer.endswith("**") else answer


def _without_thinking(output: str) -> str:
    kept: list[str] = []
    start: int | None = 0  # None while thinking
    for number, tag in enumerate(_THINK_TAG.finditer(output)):
        if not tag[1]:
            if start is not None:
                kept.append(output[start : tag.start()])
            start = None
        elif start is None or number == 0:  # The prompt may have opened the first tag.
            start = tag.end()
    return "\n".join(kept if start is None else [*kept, output[start:]])


def _tagged(text: str) -> str | None:
    answer, start = None, None
    for tag in _ANSWER_TAG.finditer(text):
        if tag[1] and start is not None:
            answer = text[start : tag.start()]
        start = None if tag[1] else tag.end()
    # Generation is often stopped at the closing tag, which is then left out.
    return text[start:] if answer is None and start is not None else answer


def _boxed(text: str) -> str | None:
    boxes = []
    opened: list[re.Match[str]] = []
    for brace in _BRACE.finditer(text):
        if brace[0] != "}":
            opened.append(brace)
        elif opened and (opener := opened.pop())[0] != "{":
            boxes.append((opener.end(), brace.start()))
    return text[slice(*boxes[-1])] if boxes else None
