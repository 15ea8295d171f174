"""Picking the arithmetic out of sentences, without cutting any of it off."""

import re
from collections import Counter
from collections.abc import Iterator

from make24.engine.extraction.claims import claim_in, hedges_with_a_claim
from make24.engine.extraction.denials import after_denial, calls_it_wrong
from make24.engine.judge.tokens import Unreadable, tokenize
from make24.engine.judge.words import claims_no_solution

WINDOW = 4000  # characters that are looked at around an answer
CLOSING_REMARKS = 3  # sentences that may follow an answer that has no mark

SUM = re.compile(
    r"[0-9AJQK)\]}）]\s{0,9}(?:[-+*/×÷x·−＋－＊／(（]|\\(?:times|div|cdot|right))"
    r"\s{0,9}[-0-9AJQK(\[{（\\*/]"
    r"|\\[dt]?frac|[0-9)] ?(?:plus|minus|times|divided by|[加减乘除][上去以]?) ?[0-9(]"
)
_NUMBER = r"[0-9]*\.?[0-9]+"
_POINT_NOUGHT = re.compile(r"(?<=[0-9])\.0+(?![0-9])")  # as a program prints a whole number
_RANGE = re.compile(r"(?<!\S)[0-9]{1,9}-[0-9]{1,9}(?= [^\W\d])")  # as in "10-20 tries"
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
_HEDGE = re.compile(r"\b(?:or(?! rather)|either|maybe|perhaps)\b|或|也许", re.IGNORECASE)
NEAR_MISS = re.compile(
    r"\b(?:closest|nearest|largest|maximum|highest|best|at most)\b|最[大接多]", re.IGNORECASE
)
_BARE_NO = re.compile(r"\W*no\W*", re.IGNORECASE)
_GOES_ON_TRYING = re.compile(
    r"\blet(?: me|['’]s| us) try\b(?!.*\b(?:set|numbers|cards|hand|puzzle)\b)|我再试", re.IGNORECASE
)


def is_answer(text: str) -> bool:
    return bool(SUM.search(text, 0, WINDOW) or claim_in(text[:WINDOW]))


def opens_with_answer(text: str, begun: bool = False) -> bool:
    """Whether arithmetic comes before any word. If only `begun`, a number is enough."""
    first = next(_pieces(text[:WINDOW].strip(' \n`":')))
    if SUM.search(first) or (begun and re.search("[0-9]", first)):
        return True
    return bool(claim_in(text[:WINDOW]))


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
        bare = _bare(text)
        if not SUM.search(text):
            claims = map(claim_in, reversed(sentences_of(bare)))
            return next(filter(None, claims), bare)
        if is_readable(bare):
            return bare
        marked = bare
    answer = final_arithmetic(marked)
    return marked if _offers_both(marked, answer) else answer


def _offers_both(text: str, answer: str) -> bool:
    """Arithmetic, and a claim that there is none. A near miss with its value only backs that up."""
    if not claims_no_solution(answer) or not SUM.search(text := _RANGE.sub("", text[-WINDOW:])):
        return False
    sums = (one for sentence in sentences_of(text) for one in sums_in(sentence))
    return not (NEAR_MISS.search(text) and all(map(stated_result, sums)))


def final_arithmetic(text: str) -> str:
    """The arithmetic or the claim that a text ends on, or their denial. Or else its last line."""
    text = text.rstrip()
    lines = _lines(text[-WINDOW:])
    if len(text) > WINDOW and lines:  # The first line is cut short, and so is its first sentence.
        lines[0] = " ".join(_SENTENCE.split(lines[0])[1:]) or "…" * WINDOW
    sentences = sentences_of("\n".join(lines[-40:]))
    closing = sentences[-CLOSING_REMARKS - 1 :]
    for back, sentence in enumerate(reversed(closing), 1):
        before = sentences[:-back]
        if _BARE_NO.fullmatch(sentence) and any(map(SUM.search, before[-CLOSING_REMARKS:])):
            return f"{before[-1]} {sentence}"  # It rejects that attempt, and claims nothing.
        if claim := claim_in(_bare(sentence)):
            is_last_word = not any(map(_GOES_ON_TRYING.search, sentences[-back:]))
            is_alone = not _offers_both(sentence, claim)
            return claim if is_last_word and is_alone else " ".join(sentences[-back:])
        if NEAR_MISS.search(sentence) and any(map(claim_in, closing[:-back])):
            continue  # It backs the claim up.
        if (rest := after_denial(sentence)) is not None:
            if not SUM.search(rest):
                return _bare(sentence)
            sentence = rest
        if sums := sums_in(sentence):
            return _answer_among(sums, sentence, before)
        if sentence.lstrip("& ").startswith("="):
            return _with_its_steps(sentence, [*map(_bare, before)])
    return _bare(lines[-1]) if lines else ""


def _answer_among(sums: list[str], sentence: str, before: list[str]) -> str:
    longest = max(reversed(sums), key=lambda one: len(operands(one)))
    if hedges_with_a_claim(sentence) or calls_it_wrong(sentence.rpartition(longest)[0]):
        return _bare(sentence)
    if _HEDGE.search(sentence):
        return " or ".join(sums)
    earlier = [one for other in before for one in sums_in(other)]
    answer = _with_its_steps(longest, earlier + sums[: sums.index(longest)])
    if len(operands(answer)) == 2 and answer == longest and before:
        return _worked_out_from(before[-1], answer)
    return answer


def _worked_out_from(sentence: str, last_step: str) -> str:
    """One step under a whole expression shows how that comes to its value."""
    sums = sums_in(sentence)
    is_whole = len(sums) == 1 and len(operands(sums[0])) > 2 and "=" not in sums[0]
    return f"{sums[0]} = {last_step}" if is_whole and after_denial(sentence) is None else last_step


def sentences_of(text: str) -> list[str]:
    return [one for line in _lines(text) for one in _sentences(line) if one.strip()]


def _lines(text: str) -> list[str]:
    return [bare for line in text.splitlines() if not _FENCE.fullmatch(bare := line.strip())]


def _sentences(line: str) -> list[str]:
    return [line] if is_readable(_bare(line)) else _SENTENCE.split(line)


def _bare(text: str) -> str:
    text = text.strip().strip('`"')
    if text.startswith("**") or text.endswith(("**", "**.")):  # The label may hold the other half.
        return text.removeprefix("**").removesuffix(".").removesuffix("**").strip().strip("`")
    return text


def is_readable(text: str) -> bool:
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


def sums_in(sentence: str) -> list[str]:
    whole = _bare(sentence)
    wordless = is_readable(whole) and not re.search("[A-Za-z]{3} ", whole)
    pieces = [whole] if wordless else _pieces(whole)
    return [*filter(None, map(_trimmed, filter(SUM.search, pieces)))]


def _trimmed(piece: str) -> str:
    """Without what belongs to the sentence: a bullet, a full stop, the bracket of an aside."""
    piece = re.sub(r"^[-*•] (?=.*=)|^[0-9]{1,2}[.)] ", "", piece.strip())
    piece = re.sub(r"(?:[\s.。(（]|equals$)+\Z", "", piece)
    if piece.count(")") == piece.count("(") + 1:
        piece = piece.removesuffix(")")
    return _bare(piece)


def operands(arithmetic: str) -> list[str]:
    sides = _POINT_NOUGHT.sub("", arithmetic).split("=")
    return max((re.findall(rf"{_NUMBER}|\b[AJQK]\b", side) for side in sides), key=len)


def stated_result(step: str) -> list[str]:
    equation = _POINT_NOUGHT.sub("", step).partition("(left")[0]
    _working, equals, result = equation.rpartition("=")
    return re.findall(_NUMBER, result) if equals else []


def _carries_on(taken: list[str], line: str) -> bool:
    """Whether a line under a label's first one is part of the same answer."""
    if line.startswith("=") or taken[-1].endswith((":", "：", "=")):
        return True
    return (
        bool(SUM.search(line) and SUM.search(taken[0]))
        and is_readable(line)
        and is_readable(_bare(taken[0]))
    )


def _with_its_steps(last: str, earlier: list[str]) -> str:
    """A last step with those that lead to it. A whole expression stands alone."""
    steps = [last]
    while earlier and steps[0].lstrip("& ").startswith("="):
        steps.insert(0, earlier.pop())
    needed = Counter(operands(last))
    after_a_fraction = bool(earlier) and len(stated_result(earlier[-1])) == 2
    most_in_one_operation = 3 if after_a_fraction else 2
    if len(steps) > 1 or needed.total() > most_in_one_operation:
        return "\n".join(steps)
    for step in reversed(earlier):
        result = Counter(stated_result(step))
        if not result or result - needed:
            break
        needed = needed - result + Counter(operands(step.partition("=")[0]))
        steps.insert(0, step)
    return "\n".join(steps)
