"""A whole history, summed up. It can be kept, and brought up to date with only the new hands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, get_args

from make24.game.coaching.first_try import DAILY_HANDS
from make24.game.coaching.history import Attempt
from make24.game.coaching.ladder import Topic, rung_of
from make24.game.coaching.skill import Skill, is_timed, read_skill
from make24.text.errors import InputError
from make24.text.language import _

VERSION = 2
LATEST_OF_A_TOPIC = 30
MOST_SLIPS = 200  # the latest
NOT_SOLVED = -1
NOT_TIMED = 0


@dataclass
class Summary:
    skill: Skill = field(default_factory=Skill)
    levels: dict[str, int] = field(default_factory=dict)  # at the end of each day that she played
    dailies: set[str] = field(default_factory=set)  # the days whose puzzle she played to its end
    times: dict[str, list[int]] = field(default_factory=dict)  # by topic, of her latest hands
    slips: list[str] = field(default_factory=list)
    begun: dict[str, list[str]] = field(default_factory=dict)  # other days' daily hands so far

    def add(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            counts = self.skill.weight_of(attempt)
            self.skill.learn(attempt)
            self.levels[attempt.day] = self.skill.level
            self.slips += map(_as_in_the_tables, attempt.slips)
            if attempt.activity == "d":
                self._note_daily(attempt)
            if counts and (rung := rung_of(attempt.hand)):
                self.times.setdefault(rung.topic, []).append(_time_of(attempt))
        self.times = {topic: times[-LATEST_OF_A_TOPIC:] for topic, times in self.times.items()}
        self.slips = self.slips[-MOST_SLIPS:]

    def _note_daily(self, attempt: Attempt) -> None:
        hands = {*self.begun.pop(attempt.day, ()), attempt.hand}
        if len(hands) == DAILY_HANDS:
            self.dailies.add(attempt.day)
        elif attempt.day not in self.dailies:
            self.begun[attempt.day] = sorted(hands)

    @property
    def commonest_slips(self) -> list[tuple[str, int]]:
        return Counter(reversed(self.slips)).most_common(5)

    def as_json(self) -> dict[str, object]:
        return {
            "version": VERSION,
            "skill": self.skill.text,
            "levels": self.levels,
            "dailies": sorted(self.dailies),
            "times": self.times,
            "slips": self.slips,
            "begun": self.begun,
        }


def summary_of(attempts: Iterable[Attempt]) -> Summary:
    summary = Summary()
    summary.add(attempts)
    return summary


def read_summary(fields: Any) -> Summary:
    """As `as_json` gives it."""
    try:
        if fields["version"] == VERSION and fields["times"].keys() <= set(get_args(Topic)):
            return Summary(
                read_skill(fields["skill"]),
                {_day(day): int(level) for day, level in fields["levels"].items()},
                {*map(_day, fields["dailies"])},
                {topic: [*map(int, times)] for topic, times in fields["times"].items() if times},
                [*map(str, fields["slips"])],
                {_day(day): [*map(str, hands)] for day, hands in fields["begun"].items()},
            )
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
        pass
    raise InputError(_("The summary of this history is damaged."))


def _day(text: str) -> str:
    return date.fromisoformat(text).isoformat()


def _time_of(attempt: Attempt) -> int:
    if attempt.result != "r":
        return NOT_SOLVED
    return attempt.seconds if is_timed(attempt) else NOT_TIMED


def _as_in_the_tables(slip: str) -> str:
    """8 × 7 is the same fact as 7 × 8."""
    for op in "+*":
        if op in slip:
            return op.join(sorted(slip.split(op), key=int))
    return slip
