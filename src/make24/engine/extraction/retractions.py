"""Whether a marked answer stands.

It does, unless the model then gives another answer, or denies it in the same or the next sentence.
"""

import re
from itertools import takewhile

from make24.engine.extraction.claims import outright_claim_in
from make24.engine.extraction.denials import after_denial, denial_of_mark
from make24.engine.extraction.prose import (
    NEAR_MISS,
    SUM,
    WINDOW,
    final_arithmetic,
    is_answer,
    opens_with_answer,
    operands,
    sentences_of,
    stated_result,
    sums_in,
)
from make24.engine.judge.tokens import Unreadable, tokenize

_OPTIONS = re.VERBOSE | re.IGNORECASE
# Any arithmetic straight after these words is another answer; after the next, only a whole one is.
_CORRECTS = re.compile(
    r"""\b(?: i\ meant? | or\ rather | correction | actually,?\ (?:it|that|the\ answer)\ should\ be
            | (?:correct|right|real|valid)\ (?:answer|expression|solution|equation|one)\ is )\b
      | 更正 | 改为 | 正确的?(?:答案|算式|表达式)是""",
    _OPTIONS,
)
_OFFERS = re.compile(
    r"""\b(?: instead | should\ be | found | works | actually | wait
            | the\ (?:final\ )?(?:expression|solution|equation)\ is )\b
      | 应该是 | 找到 | \A等等""",
    _OPTIONS,
)
_COMES_TO = re.compile(
    r"(?:=|equals|gives|makes|yields|等于|得到?)(?:\ us)?\W{0,9}([0-9]+)", _OPTIONS
)
_FILLERS = re.compile(r"\b(?:so|hmm+|oh|oops|ah|sorry|no|it|is|or)\b|\\[a-z]+|x|哦|所以", _OPTIONS)
_OF_AN_EARLIER_TRY = re.compile("之前|先前|第一次|其他|别的")


def from_denial(answer: str, after: str) -> str | None:
    """None unless the text after a mark denies it in time. Then what follows, if it answers."""
    first_line, _newline, rest = after[:WINDOW].partition("\n")
    goes_on = re.match(r"[\s$*`)\]\\]*[,，(（≠!\\—–-]?\s*(?:[a-z0-9]|[\u4e00-\u9fff])", first_line)
    sentences = [one for one in sentences_of(f"{first_line}\n{rest}") if re.search(r"\w", one)]
    for sentence in sentences[: 2 if goes_on else 1]:
        denial = denial_of_mark(sentence)
        if denial and not _is_about_another(sentence[: denial.end()], answer):
            place = max(0, after.find(sentence))
            beyond = after[place + denial.end() :]
            return beyond if is_answer(beyond[-WINDOW:]) else ""
    return None


def _is_about_another(denial: str, answer: str) -> bool:
    if not SUM.search(answer):  # Numbers that miss the target are a claim's reasons.
        return bool(re.search("[0-9都]|不等于", denial))
    sums = sums_in(denial)
    if sums and len(operands(sums[-1])) > 2 and _working(sums[-1]) != _working(answer):
        return True
    return bool(_OF_AN_EARLIER_TRY.search(denial))


def another_answer(answer: str, after: str) -> str | None:
    """The last answer that the text after a mark gives. Checking the marked one gives none."""
    sentences = sentences_of(after[-WINDOW:])
    marked = _working(answer)
    for place, sentence in reversed([*enumerate(sentences)]):
        if claim := outright_claim_in(sentence):
            return claim
        following = sentences[place + 1 :]
        if correction := _correction(sentence, following):
            return correction
        rest = after_denial(sentence)
        said = sentence if rest is None else rest
        if not (sums := sums_in(said)):
            continue
        if _working(sums[-1]) == marked:
            return None
        is_denied = any(map(denial_of_mark, following[:1]))
        if _is_a_rival(said, sums[-1], answer) and not is_denied:
            return final_arithmetic(said)
    return None


def _correction(sentence: str, following: list[str]) -> str | None:
    """If it is one: its own arithmetic or the steps under it, unless that is denied in turn."""
    if not (words := _CORRECTS.search(sentence)):
        return None
    rest = sentence[words.end() :].lstrip(" ,，：")
    steps = [] if re.search(r"\w", rest) else [*takewhile(SUM.search, following)]
    if not steps and not opens_with_answer(rest):
        return None
    denials = filter(denial_of_mark, following[len(steps) :][:1])
    return final_arithmetic("\n".join([sentence, *steps, *denials]))


def _working(arithmetic: str) -> list[tuple[str, object]] | None:
    """The longest side of an equation, the same in any spelling."""
    try:
        sides: list[list[tuple[str, object]]] = [[]]
        for token in tokenize(arithmetic):
            if token.kind == "=":
                sides.append([])
            elif token.kind != ",":
                sides[-1].append((token.kind, token.number))
        return max(sides, key=len)
    except Unreadable:
        return None


def _is_a_rival(sentence: str, arithmetic: str, answer: str) -> bool:
    """Whether it is given as a whole answer, and is not a remark or one step of a check."""
    steps = [operands(step) for step in re.split(r"[\n,;，；]", answer) if sums_in(step)]
    cards_used = 1 + sum(len(step) - 1 for step in steps) if steps else 3
    if _working(arithmetic) is None or len(operands(arithmetic)) < cards_used:
        return False
    # The target is not known here. The marked answer may name it.
    if _COMES_TO.findall(sentence)[-1:] == (stated_result(answer)[:1] or ["24"]):
        return True
    is_offered = bool(_OFFERS.search(sentence)) and not NEAR_MISS.search(sentence)
    stands_alone = not re.search(r"[^\W\d]", _FILLERS.sub("", sentence))
    return is_offered or bool(steps and stands_alone)
