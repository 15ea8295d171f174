"""A player's history: a line of text for each hand. docs/game.md has the format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

# Practice, trying again, a lesson, solo, the daily puzzle, and versus a rival or a friend.
Activity = Literal["p", "a", "l", "s", "d", "v"]
Result = Literal["r", "h", "m"]  # right, right after help, missed
MAX_HISTORY = 1_000_000  # hands in one file or request
MOST_SECONDS = 9999
MOST_SLIPS = 20
TIME_DIGITS = 12

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
# Four cards are a hand of the usual game. Fewer may be higher, and have another target.
HAND_CODE = re.compile(r"[1-9a-d]{4}|[1-9a-k]{2,3}(?:=[1-9][0-9]{0,2})?")
SLIP = re.compile(r"[0-9]{1,4}[-+*/][0-9]{1,4}")
_LINE = re.compile(
    r"([0-9]{6})[0-9]{6} "
    rf"({HAND_CODE.pattern}) ([palsdv])([rhm])([0-9]{{1,4}})"
    rf"((?: {SLIP.pattern}){{0,{MOST_SLIPS}}})"
    r"(?: #[0-9a-z]{1,8}(?:@([0-9]{6}))?)?"
)


class Attempt(NamedTuple):
    hand: str  # as `hand_code` gives it
    activity: Activity
    result: Result
    seconds: int = 0  # if it was missed, those after which an opponent took it, or 0
    slips: tuple[str, ...] = ()  # the steps, such as 7*8, that she gave a wrong result for
    day: str = ""  # in ISO 8601. Only a front end knows it.

    @property
    def only_seen(self) -> bool:
        return self.result == "h" and not self.seconds

    @property
    def text(self) -> str:
        """Its line, between the time and the tag."""
        return " ".join([self.hand, f"{self.activity}{self.result}{self.seconds}", *self.slips])


def line_for(text: str, when: datetime, latest: int, tag: str) -> str:
    """An attempt's line. It sorts after her `latest` time, and a random tag tells it from its like.

    Where the clock is behind that time, the true day follows the tag. The page writes its lines
    itself, in player/history.js, and tests/cases/lines.jsonl runs against both.
    """
    time = f"{when:%y%m%d%H%M%S}"
    if int(time) > latest:
        return f"{time} {text} #{tag}"
    return f"{min(latest + 1, 10**TIME_DIGITS - 1):0{TIME_DIGITS}} {text} #{tag}@{time[:6]}"


def hand_code(puzzle: Puzzle) -> str | None:
    """Such as 3388, 15cd or 38=11. None for a puzzle of a sort that a history leaves out."""
    usual = puzzle.deck == STANDARD_DECK and puzzle.rules.every_card and puzzle.plain
    if not usual or max(puzzle.cards) >= len(_DIGITS):
        return None
    code = "".join(_DIGITS[int(card)] for card in sorted(puzzle.cards))
    code += "" if puzzle.target == 24 else f"={puzzle.target}"
    return code if HAND_CODE.fullmatch(code) else None


def puzzle_of(code: str) -> Puzzle:
    cards, _equals, target = code.partition("=")
    return Puzzle(tuple(map(_DIGITS.index, cards)), int(target or 24))


def read_history(lines: object) -> list[Attempt]:
    return [*map(_read_line, _listed(lines))]


def sound_part(lines: object) -> tuple[list[Attempt], list[object]]:
    """The attempts, and the lines that cannot be read. One bad line must not end practice."""
    attempts, damaged = [], []
    for line in _listed(lines):
        try:
            attempts.append(_read_line(line))
        except InputError:
            damaged.append(line)
    return attempts, damaged


def _listed(lines: object) -> list[object]:
    if not isinstance(lines, list) or len(lines) > MAX_HISTORY:
        raise InputError(_("A history is a list of up to {most} hands.", most=MAX_HISTORY))
    return lines


def merged(*histories: Iterable[str]) -> list[str]:
    """Each hand once, in order of time. Lines of one second stay in the order given."""
    lines = dict.fromkeys(line for history in histories for line in _told_apart(history))
    return sorted(lines, key=lambda line: line[:TIME_DIGITS])


def _told_apart(history: Iterable[str]) -> Iterator[str]:
    """In one history, equal lines with no tag are different hands, so each repeat is given one."""
    times = Counter[str]()
    for line in history:
        times[line] += 1
        yield line if "#" in line or times[line] == 1 else f"{line} #{times[line]}"


def _read_line(line: object) -> Attempt:
    found = _LINE.fullmatch(line) if isinstance(line, str) else None
    if not found or not (day := _read_day(found[7] or found[1])):
        raise InputError(_('This history is damaged at "{text}".', text=excerpt(line)))
    _day, hand, activity, result, seconds, slips, _true_day = found.groups()
    return Attempt(
        hand, cast(Activity, activity), cast(Result, result), int(seconds), (*slips.split(),), day
    )


@lru_cache(maxsize=16)
def _read_day(digits: str) -> str | None:
    try:
        return date.fromisoformat(f"20{digits}").isoformat()
    except ValueError:
        return None
