"""What a cell holds, and what most of a column's do."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from make24.desk.formats.cells import Formula, as_written, shown
from make24.desk.formats.columns import plain
from make24.desk.logs.replies import answer_text
from make24.desk.marking.headings import mentions_cards
from make24.engine.judge.spelling import MAX_LENGTH, PLAIN
from make24.engine.judge.words import claims_no_solution, gives_up

Kind = Literal["empty", "ticks", "numbers", "times", "emails", "arithmetic", "hands", "text"]

SAMPLE = 200  # cells of a column that are looked at
BLANKS = {"", "-", "--", "—", "–", "(空)", "(跳过)"}  # as tools write a question that was left out
TICKS = dict.fromkeys([*"✓✔√☑✅对對1", "1.0", "true"], True) | dict.fromkeys(
    [*"✗✘×✕✖❌x错錯0", "0.0", "false"], False
)

CLOCK = re.compile(r"[0-9]:[0-5][0-9](?![0-9])")
DATE = re.compile(
    r"(?:19|20)[0-9]{2}[-/.][01]?[0-9][-/.][0-3]?[0-9]|[0-9]月[0-3]?[0-9]"
    r"|^[0-3]?[0-9]([-/.])[0-3]?[0-9]\1(?:19|20)?[0-9]{2}(?:$|[ ,])|^[2-9][0-9](?:/[0-9]{1,2}){2} "
    r"|[0-9](?:st|nd|rd|th)?\.? [^\W\d]{3,10}\.?,? (?:19|20)[0-9]{2}"
    r"|[^\W\d]{3} [0-3]?[0-9],? (?:19|20)[0-9]{2}"
)
_NUMBER = re.compile(r"(-?[0-9]{1,15}(?:\.[0-9]+|,[0-9]{1,2})?) ?(?:分|(%|/ ?[0-9.,]+))?")
_REFERENCE = re.compile(r"(?i)\b\$?[a-z]{1,3}\$?[0-9]+\b")
_OPERAND_ENDS = r"(?:[0-9)\]]|(?<![a-wyz])[ajqk])"
_OPERAND_STARTS = r"(?:[-0-9(\[]|[ajqk](?![a-wyz]))"
_ARITHMETIC = re.compile(
    rf"{_OPERAND_ENDS} ?(?:[+*x加减乘]|[加减乘除][上去以]|plus|minus|times) ?{_OPERAND_STARTS}"
    r"|[0-9] ?[-/] ?[(\[]|[0-9][)\]] ?[-/] ?[0-9(]"
    r"|[0-9] ?[-/] ?[0-9]+(?: ?[-/]|(?:\.[0-9]+)? ?=) ?[0-9]"
)


def written(cell: object) -> str:
    """A pupil's =3*8 is her answer, but a teacher's =SUM(B2:F2) stands for its result."""
    works_on_cells = isinstance(cell, Formula) and _REFERENCE.search(cell.text)
    text = answer_text(shown(cell) if works_on_cells else as_written(cell))
    return "" if text.isspace() or (len(text) < 9 and plain(text) in BLANKS) else text


def spelled(text: str) -> str:
    return text[:MAX_LENGTH].translate(PLAIN).lower()


@lru_cache(maxsize=4096)
def is_arithmetic(text: str) -> bool:
    return bool(_ARITHMETIC.search(spelled(text)))


def is_an_answer(text: str) -> bool:
    return is_arithmetic(text) or gives_up(text) or claims_no_solution(text)


def number_in(text: str) -> int | float | None:
    """A score, such as 38, 38,5 or 38 / 40."""
    if not (found := _NUMBER.fullmatch(plain(text))):
        return None
    number = float(found[1].replace(",", "."))
    return int(number) if number.is_integer() else number


def scale_of(text: str) -> str:
    """What a score says that it is out of: "%", "/40", or nothing."""
    found = _NUMBER.fullmatch(plain(text))
    return (found[2] or "").replace(" ", "") if found else ""


def tick_in(text: str) -> bool | None:
    return TICKS.get(plain(text).rstrip("\ufe0f"))


def is_a_sign(text: str) -> bool:
    """A tick or a cross that could not be a number."""
    return tick_in(text) is not None and number_in(text) is None


@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    if not (said := plain(text[:MAX_LENGTH])):
        return "empty"
    if tick_in(said) is not None:
        return "ticks"
    if number_in(said) is not None:
        return "numbers"
    could_be_a_time = len(said) <= 80 and not re.search(r"[*×÷=@]", said)
    if could_be_a_time and (CLOCK.search(said) or DATE.search(said)):
        return "times"
    if re.fullmatch(r"[^\s@]+@[^\s@]+", said):
        return "emails"
    if is_an_answer(text):
        return "arithmetic"
    return "hands" if mentions_cards(said) else "text"


def sample_of(texts: Sequence[str], most: int = SAMPLE) -> Sequence[str]:
    return texts[:: 1 + len(texts) // most]


def kind_among(texts: Sequence[str]) -> Kind:
    sample = sample_of([*filter(None, texts)])
    if not sample:
        return "empty"
    shares = {kind: count / len(sample) for kind, count in Counter(map(kind_of, sample)).items()}
    is_ticked = any(map(is_a_sign, sample)) and not any(map(is_arithmetic, sample))
    if shares.get("arithmetic", 0) > 0.3 and not is_ticked:  # even if most wrote something else
        return "arithmetic"
    if shares.get("ticks", 0) >= 0.5 and ("numbers" not in shares or any(map(is_a_sign, sample))):
        return "ticks"
    shares["numbers"] = shares.get("numbers", 0) + shares.pop("ticks", 0)
    return max(shares, key=lambda kind: (shares[kind], kind != "text"))
