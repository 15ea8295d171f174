"""What kind of thing a column holds, by its cells alone."""

import re
from collections.abc import Callable, Sequence
from datetime import date, time
from functools import cached_property
from typing import Literal

from make24.desk.formats.cells import Formula, answer_text, as_written, shown
from make24.desk.formats.columns import plain
from make24.desk.marking.evidence import is_arithmetic
from make24.desk.marking.headings import mentions_cards

Kind = Literal["empty", "ticks", "numbers", "times", "emails", "arithmetic", "hands", "text"]

SAMPLE = 200  # different cells that are looked at
BLANKS = {"", "-", "--", "—", "–", "(空)", "(跳过)"}  # as tools write a question that was left out
TICKS = dict.fromkeys([*"✓✔√☑✅对對1", "1.0"], True) | dict.fromkeys(
    [*"✗✘×✕✖❌x错錯0", "0.0"], False
)

_NUMBER = re.compile(r"(-?[0-9]{1,15}(?:\.[0-9]+|,[0-9]{1,2})?) ?(?:分|(%|/ ?[0-9.,]+))?")
CLOCK = re.compile(r"[0-9]:[0-5][0-9](?![0-9])")
DATE = re.compile(
    r"(?:19|20)[0-9]{2}[-/.年][01]?[0-9][-/.月][0-3]?[0-9]"
    r"|\b[0-3]?[0-9][-/.][0-3]?[0-9][-/.](?:19|20)[0-9]{2}\b|\b[0-3]?[0-9]/[0-3]?[0-9]/[0-9]{2} "
    r"|[0-9](?:st|nd|rd|th)?\.? [^\W\d]{3,10}\.?,? (?:19|20)[0-9]{2}"
    r"|[^\W\d]{3} [0-3]?[0-9],? (?:19|20)[0-9]{2}"
)
_REFERENCE = re.compile(r"(?i)\b\$?[a-z]{1,3}\$?[0-9]+\b")


def number_in(text: str) -> int | float | None:
    """A score, such as 38, 38,5 or 38 / 40."""
    if not (found := _NUMBER.fullmatch(text)):
        return None
    number = float(found[1].replace(",", "."))
    return int(number) if number.is_integer() else number


def scale_of(text: str) -> str:
    """What a score says that it is out of: "%", "/40", or nothing."""
    found = _NUMBER.fullmatch(text)
    return (found[2] or "").replace(" ", "") if found else ""


def tick_in(text: str) -> bool | None:
    return TICKS.get(plain(text).rstrip("\ufe0f"))


def written(cell: object) -> str:
    """A pupil's =3*8 is her answer, but a teacher's =SUM(B2:F2) stands for its result."""
    works_on_cells = isinstance(cell, Formula) and _REFERENCE.search(cell.text)
    text = answer_text(shown(cell) if works_on_cells else as_written(cell))
    return "" if len(text) < 9 and plain(text) in BLANKS else text


class Profile:
    """A column. `texts` has a text for each row, which is empty if the cell says nothing."""

    def __init__(self, key: str, heading: str, cells: Sequence[object]) -> None:
        self.key = key
        self.heading = plain(heading)
        self.cells = cells
        self.texts = [*map(written, cells)]
        self.filled = [text for text in self.texts if text]

    @cached_property
    def different(self) -> list[str]:
        return [*dict.fromkeys(map(plain, dict.fromkeys(self.filled)))]

    def share(self, test: Callable[[str], object]) -> float:
        """Of a sample of the filled cells."""
        sample = self.filled[:: 1 + len(self.filled) // SAMPLE]
        return sum(1 for text in sample if test(plain(text))) / max(1, len(sample))

    @cached_property
    def has_arithmetic(self) -> bool:
        return self.kind != "times" and any(map(is_arithmetic, self.filled))

    @cached_property
    def kind(self) -> Kind:
        if not self.filled:
            return "empty"
        if all(tick_in(text) is not None for text in self.different):
            return "ticks"
        dated = sum(1 for cell in self.cells if isinstance(cell, date | time))
        if dated > 0.8 * len(self.filled) or self.share(_is_a_time) > 0.8:
            return "times"
        if self.share(is_arithmetic) > 0.3:
            return "arithmetic"
        if self.share(lambda text: number_in(text) is not None) > 0.6:
            return "numbers"
        if self.share(lambda text: re.fullmatch(r"[^\s@]+@[^\s@]+", text)) > 0.6:
            return "emails"
        return "hands" if self.share(mentions_cards) > 0.8 else "text"


def _is_a_time(text: str) -> bool:
    if len(text) > 80 or re.search(r"[*×÷=@]", text):
        return False
    return bool(CLOCK.search(text) or DATE.search(text))
