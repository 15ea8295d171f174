"""Judging an answer by its value and by the cards that it uses."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from make24.engine.judge.steps import Reading, read_steps
from make24.engine.judge.tokens import Unreadable, claims_no_solution
from make24.engine.judge.verdict import REASONS, Verdict
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.puzzle.faces import spaced
from make24.engine.solver.expression import Exact
from make24.engine.solver.solving import any_solution
from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

MAX_ATTEMPTS = 16  # readings of the steps so far that are followed into the next step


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
            elif puzzle.rules.whole and reason == "fraction_step":
                message = _("{text} is a fraction. These rules allow only whole numbers.")
                yield Verdict(reason, message.format(text=excerpt(piece)))
            elif puzzle.rules.whole:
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
    if unused and puzzle.rules.every_card:
        numbers = excerpt(", ".join(map(excerpt, unused)), 200)
        yield Verdict("wrong_cards", _("You did not use {numbers}.", numbers=numbers))
    if value != puzzle.target:
        message = _("That makes {value}, not {target}.", value=excerpt(value), target=puzzle.target)
        yield Verdict("wrong_value", message)
