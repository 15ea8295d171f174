"""Picking the arithmetic out of sentences, without cutting any of it off."""

import re
from collections import Counter, deque
from collections.abc import Iterator

from make24.engine.judge.tokens import Unreadable, tokenize
from make24.engine.judge.words import claims_no_solution

WINDOW = 4000  # characters that are looked at around an answer
CLOSING_REMARKS = 3  # sentences that may follow an answer that has no mark

SUM = re.compile(
    r"[0-9AJQK)\]}）]\s{0,9}(?:[-+*/×÷x·−＋－＊／(（]|\\(?:times|div|cdot|right))"
    r"\s{0,9}[-0-9AJQK(\[{（\\*/]"
    r"|\\[dt]?frac|[0-9)] ?(?:plus|minus|times|divided by|[加减乘除][上去以]?) ?[0-9(]"
)
_NOTHING_BUT_ARITHMETIC = re.compile(r"[-+*/×÷=()0-9 ]+")
_FENCE = re.compile(r"(?:```\w*|\"\"\"|'''|\$\$|\\\[|\\\]|\*\*|-{3,})?")
_SENTENCE = re.compile(r"\n|(?<=[。！])|(?<=[.!?]) +")
# Words that change a value belong to the arithmetic, so that the judge sees them.
_WORD = re.compile(
    r"(?P<arithmetic>\\(?:text\{[^{}]*\}|[A-Za-z]+)|[A-Za-z]{2,}(?=[(0-9])|\([Ll]eft:[^()]*\)"
    r"|(?<![A-Za-z])(?:[xAJQKT]+(?![A-Za-z]| [a-z]{2})"
    r"|(?i:plus|minus|times|(?:divided|multiplied) by"
    r"|equals|squared|cubed|negative|twice|mod|over|factorial|to the power|(?:root|half) of)\b)"
    r"|[加减乘除][上去以]?|等于|的(?:平方|立方|阶乘|一半)|根号|负)"
    r"|[A-Za-z']+|[\u4e00-\u9fff]|[:：;；，`\"“”<>]|,(?![0-9])"
)
_HEDGE = re.compile(r"\b(?:or|either|maybe|perhaps)\b|或|也许", re.IGNORECASE)
_DENIAL = re.compile(
    r"\b(?:not|no|cannot|wrong|incorrect|invalid|fails?|give up|unable)\b|n['’]t\b|≠|\\neq"
    r"|不[是对行能等正]|错|放弃",
    re.IGNORECASE,
)
_RETRACTION = re.compile(
    r"\b(?:wait,? no|no,? wait|or rather|scratch that|correction|i give up|i made a mistake"
    r"|on second thought|actually,|instead,|(?:that|this|it)(?: is|['’]s| was) (?:wrong|incorrect"
    r"|not (?:right|correct)))|(?<!对)不对|错了|更正|应该是|改为",
    re.IGNORECASE,
)


def is_answer(text: str) -> bool:
    return bool(SUM.search(text, 0, WINDOW)) or claims_no_solution(text)


def opens_with_answer(text: str, begun: bool = False) -> bool:
    """Whether arithmetic comes before any word. If only `begun`, a number is enough."""
    first = next(_pieces(text[:WINDOW].strip(' \n`":')))
    if SUM.search(first) or (begun and re.search("[0-9]", first)):
        return True
    return claims_no_solution(text)


def after_retraction(text: str) -> str:
    """The text from the last place where the model takes an answer back, if it does."""
    last = deque(_RETRACTION.finditer(text), maxlen=1)
    if not last:
        return ""
    rest = text[last[0].end() :]
    if is_answer(rest.strip(" ,.:，：")) or "\n" in rest.strip():
        return rest
    return text[last[0].start() :]


def block_at(text: str) -> tuple[str, int]:
    """What follows a label, and its length: a fenced block, or a line and any steps under it."""
    taken: list[str] = []
    length = 0
    fenced = False
    for line in text.splitlines(keepends=True):
        if _FENCE.fullmatch(bare := line.strip()):
            if taken and (bare or not fenced):
                break
            fenced = fenced or bare not in ("", "**")
        elif not taken or fenced or _carries_on(taken, bare):
            taken.append(bare)
        else:
            break
        length += len(line)
    return "\n".join(taken), len(text[:length].rstrip())


def answer_in(marked: str) -> str:
    """All of a marked answer if the judge can read it, or else the arithmetic in its sentences."""
    if len(marked) <= WINDOW:
        text = "\n".join(_lines(marked))
        if not SUM.search(text) or _is_readable(bare := _bare(text)):
            return _bare(text)
        marked = bare
    return final_arithmetic(marked)


def final_arithmetic(text: str) -> str:
    """The arithmetic that a text ends on, unless it is denied. Failing that, its last line."""
    text = text.rstrip()
    lines = _lines(text[-WINDOW:])
    if len(text) > WINDOW and lines:  # The first line is cut short, and so is its first sentence.
        lines[0] = " ".join(_SENTENCE.split(lines[0])[1:]) or "…" * WINDOW
    sentences = [s for line in lines[-40:] for s in _sentences(line) if s.strip()]
    for back, sentence in enumerate(reversed(sentences[-CLOSING_REMARKS - 1 :]), 1):
        sentence = after_retraction(sentence) or sentence
        if claims_no_solution(sentence) or _DENIAL.search(sentence):
            return _bare(sentence)
        if sums := _sums(sentence):
            if _HEDGE.search(sentence):
                return " or ".join(sums)
            longest = max(reversed(sums), key=lambda one: len(_operands(one)))
            earlier = [one for before in sentences[:-back] for one in _sums(before)]
            return _with_its_steps(longest, earlier + sums[: sums.index(longest)])
        if sentence.lstrip("& ").startswith("="):
            return _with_its_steps(sentence, [*map(_bare, sentences[:-back])])
    return _bare(lines[-1]) if lines else ""


def _lines(text: str) -> list[str]:
    return [bare for line in text.splitlines() if not _FENCE.fullmatch(bare := line.strip())]


def _sentences(line: str) -> list[str]:
    return [line] if _is_readable(_bare(line)) else _SENTENCE.split(line)


def _bare(text: str) -> str:
    text = text.strip().strip('`"')
    if text.startswith("**") or text.endswith(("**", "**.")):  # The label may hold the other half.
        return text.removeprefix("**").removesuffix(".").removesuffix("**").strip().strip("`")
    return text


def _is_readable(text: str) -> bool:
    try:
        return bool(_NOTHING_BUT_ARITHMETIC.fullmatch(text) or tokenize(text))
    except Unreadable:
        return False


def _pieces(sentence: str) -> Iterator[str]:
    """What stands between the words."""
    start = 0
    for word in _WORD.finditer(sentence):
        if not word["arithmetic"]:
            yield sentence[start : word.start()]
            start = word.end()
    yield sentence[start:]


def _sums(sentence: str) -> list[str]:
    whole = _bare(sentence)
    wordless = _is_readable(whole) and not re.search("[A-Za-z]{3} ", whole)
    pieces = [whole] if wordless else _pieces(whole)
    return [_trimmed(piece) for piece in pieces if SUM.search(piece)]


def _trimmed(piece: str) -> str:
    """Without what belongs to the sentence: a bullet, a full stop, the bracket of an aside."""
    piece = re.sub(r"^[-*•] (?=.*=)|^[0-9]{1,2}[.)] ", "", piece.strip())
    piece = re.sub(r"(?:[\s.。(（]|equals$)+\Z", "", piece)
    if piece.count(")") == piece.count("(") + 1:
        piece = piece.removesuffix(")")
    return _bare(piece)


def _operands(arithmetic: str) -> list[str]:
    sides = arithmetic.split("=")
    return max((re.findall(r"[0-9.]+|\b[AJQK]\b", side) for side in sides), key=len)


def _result(step: str) -> list[str]:
    equation = step.partition("(left")[0]
    _working, equals, result = equation.rpartition("=")
    return re.findall(r"[0-9.]+", result) if equals else []


def _carries_on(taken: list[str], line: str) -> bool:
    """Whether a line under a label's first one is part of the same answer."""
    if line.startswith("=") or taken[-1].endswith((":", "：", "=")):
        return True
    return (
        bool(SUM.search(line) and SUM.search(taken[0]))
        and _is_readable(line)
        and _is_readable(_bare(taken[0]))
    )


def _with_its_steps(last: str, earlier: list[str]) -> str:
    """A last step with those that lead to it. A whole expression stands alone."""
    steps = [last]
    while earlier and steps[0].lstrip("& ").startswith("="):
        steps.insert(0, earlier.pop())
    needed = Counter(_operands(last))
    after_a_fraction = bool(earlier) and len(_result(earlier[-1])) == 2
    most_in_one_operation = 3 if after_a_fraction else 2
    if len(steps) > 1 or needed.total() > most_in_one_operation:
        return "\n".join(steps)
    for step in reversed(earlier):
        result = Counter(_result(step))
        if not result or result - needed:
            break
        needed = needed - result + Counter(_operands(step.partition("=")[0]))
        steps.insert(0, step)
    return "\n".join(steps)
