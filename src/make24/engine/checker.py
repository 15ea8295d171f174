"""Judging an answer by its value and by the cards that it uses."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from make24.engine.expression import Exact
from make24.engine.puzzle import MAX_HAND, Puzzle, spaced
from make24.engine.solver import any_solution
from make24.engine.steps import Reading, read_steps
from make24.engine.tokens import Unreadable, claims_no_solution
from make24.errors import InputError, excerpt
from make24.language import _

# In order of precedence: a verdict gives the first that applies.
REASONS = (
    "unreadable",
    "division_by_zero",
    "false_step",
    "wrong_cards",
    "fraction_step",
    "negative_step",
    "wrong_value",
    "has_solution",
    "correct",
)
MAX_ATTEMPTS = 16  # readings of the steps so far that are followed into the next step


class Verdict:
    """The judgement of an answer. It is true if the answer is correct."""

    __slots__ = ("message", "reason")

    def __init__(self, reason: str, message: str) -> None:
        self.reason = reason
        self.message = message

    @property
    def correct(self) -> bool:
        return self.reason == "correct"

    def __bool__(self) -> bool:
        return self.correct

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and as_fields(self) == as_fields(other)

    def __hash__(self) -> int:
        return hash((self.reason, self.message))

    def __repr__(self) -> str:
        return f"Verdict({self.reason!r}, {self.message!r})"


def as_fields(verdict: Verdict) -> dict[str, object]:
    """A verdict as JSON and spreadsheets give it."""
    return {"correct": verdict.correct, "reason": verdict.reason, "message": verdict.message}


class _Attempt(NamedTuple):
    """Where one reading of the steps so far has led."""

    verdict: Verdict
    left: tuple[Exact, ...]  # cards and results not yet used; the latest result last


def judge(answer: str, puzzle: Puzzle) -> Verdict:
    """Say whether an answer solves the puzzle and, if not, the first thing to mend."""
    if claims_no_solution(answer):
        return _judge_claim(puzzle)
    try:
        steps = read_steps(answer, puzzle.target)
    except Unreadable as problem:
        return Verdict("unreadable", str(problem))
    attempts = [_Attempt(Verdict("correct", _("Correct!")), puzzle.cards)]
    for readings in steps:
        followed = [_follow(a, reading, puzzle) for a in attempts for reading in readings]
        followed.sort(key=lambda attempt: -_merit(attempt.verdict))
        attempts = list(dict.fromkeys(followed))[:MAX_ATTEMPTS] if followed[1:] else followed
    verdicts = (min((a.verdict, *_final_faults(a, puzzle)), key=_merit) for a in attempts)
    return max(verdicts, key=_merit)


def _merit(verdict: Verdict) -> int:
    return REASONS.index(verdict.reason)


def _judge_claim(puzzle: Puzzle) -> Verdict:
    if len(puzzle.cards) > MAX_HAND:
        message = _('"No solution" can be judged only for hands of up to {most} cards.')
        raise InputError(message.format(most=MAX_HAND))
    if any_solution(puzzle):
        return Verdict("has_solution", _("This hand does have a solution."))
    return Verdict("correct", _("Correct! This hand has no solution."))


def _follow(attempt: _Attempt, reading: Reading, puzzle: Puzzle) -> _Attempt:
    faults = [attempt.verdict, *_step_faults(reading, puzzle)]
    left = list(attempt.left)
    for number in reading.working.numbers:
        if number in left:
            left.remove(number)
            continue
        if number in puzzle.cards or number in attempt.left:
            message = _("You used {number} too many times. Your cards are {cards}.")
        else:
            message = _("{number} is not one of your cards. Your cards are {cards}.")
        message = message.format(number=excerpt(number), cards=spaced(puzzle.cards))
        faults.append(Verdict("wrong_cards", message))
        break
    return _Attempt(min(faults, key=_merit), (*left, reading.working.value))


def _step_faults(reading: Reading, puzzle: Puzzle) -> Iterator[Verdict]:
    for side in reading.sides:
        for reason, piece in side.faults.items():
            if reason == "division_by_zero":
                yield Verdict(reason, _("{text} divides by zero.", text=excerpt(piece)))
            elif puzzle.whole and reason == "fraction_step":
                message = _("{text} is a fraction. These rules allow only whole numbers.")
                yield Verdict(reason, message.format(text=excerpt(piece)))
            elif puzzle.whole:
                message = _("{text} is a negative step. These rules do not go below zero.")
                yield Verdict(reason, message.format(text=excerpt(piece)))
    for one, other in pairwise(reading.sides):
        if one.value != other.value:
            if len(one.numbers) < len(other.numbers):
                one, other = other, one
            message = _(
                "{text} makes {value}, so it does not equal {other}.",
                text=excerpt(one.text),
                value=excerpt(one.value),
                other=excerpt(other.text),
            )
            yield Verdict("false_step", message)
            return


def _final_faults(attempt: _Attempt, puzzle: Puzzle) -> Iterator[Verdict]:
    *unused, value = attempt.left
    if unused and puzzle.every_card:
        numbers = excerpt(", ".join(map(excerpt, unused)), 200)
        yield Verdict("wrong_cards", _("You did not use {numbers}.", numbers=numbers))
    if value != puzzle.target:
        message = _("That makes {value}, not {target}.", value=excerpt(value), target=puzzle.target)
        yield Verdict("wrong_value", message)
