"""What a history says of a player: all that practice needs, small enough to send to a room."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from math import exp, log, tanh
from statistics import NormalDist
from typing import Any, get_args

from make24.engine.difficulty.model import seconds_for
from make24.game.coaching.history import HAND_CODE, MOST_SECONDS, Attempt
from make24.game.coaching.ladder import TOP, TWO_CARDS, Rung, Topic, rung_of
from make24.text.errors import InputError
from make24.text.language import _

SUCCESS = 0.8  # Her rating is the height on the ladder at which she solves this share.
FIRST_RATING = -4.5
FIRST_STEP = 3.0  # It shrinks with each miss, so a strong player climbs fast until she meets one.
LAST_STEP = 0.4
CREDIT = {"r": 1.0, "h": 0.4, "m": 0.0}
# A clock, or a lesson's tip, makes a hand say less. One that she chose says nothing, and in
# a race she may only have been too slow.
WEIGHT = {"p": 1.0, "s": 0.5, "d": 0.5, "l": 0.5, "a": 0.0, "v": 0.0}
BREAK_SECONDS = 180  # A hand that took longer had a break in it, and its time is not used.
RECENT = 100
MOST_MISSED = 400  # A skill must fit in a request of 8 KB.
TOP_LEVEL = 20
FIRST_SLOWNESS = 2.3  # ten times as long as the model's adults
SPREAD = 0.6  # of the logarithms of one player's times
LATEST_TIMES = 25


@dataclass
class Skill:
    rating: float = FIRST_RATING
    hands: int = 0
    misses: float = 0  # how many times the rating has been pushed down
    pace: float = 0  # the logarithm of her recent times, against what such hands take
    timed: int = 0
    form: dict[str, float] = field(default_factory=dict)  # by topic: results less expectations
    recent: list[str] = field(default_factory=list)  # the codes of hands, the latest last
    missed: list[str] = field(default_factory=list)  # not yet solved unaided, the latest tried last
    run: int = 0  # hands in a row that were solved unaided
    best_run: int = 0
    best_level: int = 0
    fastest: int = 0  # seconds, for four cards
    slowness: float = FIRST_SLOWNESS  # as `pace`, for four cards and against the model's seconds
    raced: int = 0  # the hands that this is from

    @property
    def level(self) -> int:
        share = (self.rating - TWO_CARDS) / (TOP - TWO_CARDS)
        return 1 + round(share * (TOP_LEVEL - 1))

    @property
    def text(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))

    def weight_of(self, attempt: Attempt) -> float:
        """Every hand ends with its solution, so one of her recent hands may only be remembered."""
        return 0 if attempt.only_seen or attempt.hand in self.recent else WEIGHT[attempt.activity]

    def learn(self, attempt: Attempt) -> None:
        if not (rung := rung_of(attempt.hand)):
            return
        weight, is_new = self.weight_of(attempt), attempt.hand not in self.recent
        self.recent = [*self.recent[1 - RECENT :], attempt.hand]
        if attempt.only_seen:
            return
        if is_new and attempt.activity != "a" and _is_four(attempt):
            self._note_speed(attempt, rung)
        self.hands += 1
        self._note_miss(attempt)
        if weight:
            self._rate(attempt, rung, weight)
            self._note_records(attempt)

    def _note_speed(self, attempt: Attempt, rung: Rung) -> None:
        """Of a hand that she did not find, we know only that she needed longer."""
        took = self.slowness
        if 0 < attempt.seconds <= (BREAK_SECONDS if attempt.activity != "v" else MOST_SECONDS):
            took = log(attempt.seconds / seconds_for(rung.height))
        if attempt.result != "r":
            gap = min(3, (took - self.slowness) / SPREAD)
            took = self.slowness + SPREAD * NormalDist().pdf(gap) / NormalDist().cdf(-gap)
        self.raced += 1
        self.slowness += (min(took, 2 * FIRST_SLOWNESS) - self.slowness) / min(
            self.raced + 1, LATEST_TIMES
        )

    def _note_miss(self, attempt: Attempt) -> None:
        if attempt.activity == "v" and attempt.result == "m":
            return
        was_waiting = attempt.hand in self.missed
        if was_waiting:
            self.missed.remove(attempt.hand)
        if attempt.result == "m" or (was_waiting and attempt.result == "h"):
            self.missed = [*self.missed[1 - MOST_MISSED :], attempt.hand]

    def _rate(self, attempt: Attempt, rung: Rung, weight: float) -> None:
        """An Elo update, which a quick answer makes larger and a slow one smaller."""
        odds = SUCCESS / (1 - SUCCESS) * exp(self.rating - rung.height)
        surprise = CREDIT[attempt.result] - odds / (1 + odds)
        if surprise < 0:
            self.misses -= weight * surprise
        step = weight * max(LAST_STEP, FIRST_STEP / (1 + self.misses))
        if is_timed(attempt):
            step *= 1 + 0.5 * self._quickness(attempt.seconds, rung)
        self.rating = min(TOP, max(TWO_CARDS, self.rating + step * surprise))
        self.form[rung.topic] = 0.9 * self.form.get(rung.topic, 0) + 0.1 * surprise

    def _quickness(self, seconds: int, rung: Rung) -> float:
        """From -1 to 1, against her own pace: a child who is always slow is not held back."""
        slowness = log(seconds) - 0.25 * rung.height  # Harder hands take longer.
        self.timed += 1
        self.pace += (slowness - self.pace) / min(self.timed, 20)
        return tanh(self.pace - slowness)

    def _note_records(self, attempt: Attempt) -> None:
        self.run = self.run + 1 if attempt.result == "r" else 0
        self.best_run = max(self.best_run, self.run)
        if self.misses >= 3:  # Before that, the level is a guess.
            self.best_level = max(self.best_level, self.level)
        if is_timed(attempt) and _is_four(attempt):
            self.fastest = min(self.fastest or attempt.seconds, attempt.seconds)


def _is_four(attempt: Attempt) -> bool:
    return len(attempt.hand) == 4 and "=" not in attempt.hand


def is_timed(attempt: Attempt) -> bool:
    return attempt.result == "r" and 0 < attempt.seconds <= BREAK_SECONDS


def skill_after(text: str, attempts: Iterable[Attempt]) -> Skill:
    skill = read_skill(text)
    for attempt in attempts:
        skill.learn(attempt)
    return skill


def read_skill(text: object) -> Skill:
    """As `Skill.text` gives it. Empty text is a new player's."""
    try:
        skill = Skill(**json.loads(text or "{}"))  # type: ignore[arg-type]
        if _is_sound(skill):
            return skill
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError(_("The summary of this history is damaged."))


def _is_sound(skill: Skill) -> bool:
    counts = skill.hands, skill.timed, skill.run, skill.best_run, skill.best_level, skill.fastest
    amounts: list[Any] = [skill.misses, skill.raced, *counts]
    codes = skill.recent + skill.missed
    return (
        TWO_CARDS <= skill.rating <= TOP
        and all(type(count) is int for count in counts)
        and all(0 <= amount < 1e9 for amount in amounts)
        and all(abs(amount) < 100 for amount in (skill.pace, skill.slowness, *skill.form.values()))
        and skill.form.keys() <= set(get_args(Topic))
        and isinstance(codes, list)
        and len(codes) <= RECENT + MOST_MISSED
        and all(map(HAND_CODE.fullmatch, codes))
    )
