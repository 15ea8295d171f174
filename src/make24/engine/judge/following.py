"""Following the cards through the steps of an answer, by the readings that are best for it."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from make24.engine.judge.identity import listed_solution
from make24.engine.judge.parser import Side
from make24.engine.judge.readings import Reading, readings
from make24.engine.judge.spelling import PLAIN
from make24.engine.judge.steps import WrittenStep
from make24.engine.judge.tokens import Token, Unreadable
from make24.engine.judge.verdict import REASONS, Reason, Verdict
from make24.engine.puzzle import MAX_CHECKED_HAND, Puzzle
from make24.engine.puzzle.faces import spaced
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import Exact

MAX_ATTEMPTS = 16  # readings of the steps so far that are followed into the next step
# Tokens to spend on second thoughts. An honest answer needs far fewer; past this, a contrived one
# is read only in the likeliest way, so that no answer is slow.
EFFORT = 1200

_MERIT: dict[Reason, int] = {reason: merit for merit, reason in enumerate(REASONS)}


class Attempt(NamedTuple):
    """Where one reading of the steps so far has led."""

    left: tuple[Exact, ...]  # cards and results not yet used; the latest result last
    made: tuple[Exact, ...] = ()  # the result of every step
    fault: Verdict | None = None
    slip: Verdict | None = None  # a false "= 24": a false step, unless it ends the solution
    closed: bool = False  # whether a whole solution was faulty, so that the rest changes nothing
    work: tuple[Side, ...] = ()  # of each step, the side that used numbers up
    strayed: bool = False  # whether it used a number that was not left, whatever its first fault


def merit(verdict: Verdict | None) -> int:
    return _MERIT[verdict.reason if verdict is not None else "correct"]


def first_to_mend(faults: Iterable[Verdict | None]) -> Verdict | None:
    found = [fault for fault in faults if fault is not None]
    return min(found, key=merit) if found else None


class Follower:
    def __init__(self, text: str, puzzle: Puzzle, one_working: bool = False) -> None:
        self._one_working = one_working
        self._text = text
        self._puzzle = puzzle
        self._effort = EFFORT

    def step(self, attempts: list[Attempt], step: WrittenStep, restarts: bool) -> list[Attempt]:
        """The best attempts after one more step. With `restarts`, it may begin another solution."""
        followed = []
        for attempt in (new for old in attempts for new in self._after(old, step, restarts)):
            followed.append(attempt)
            if len(followed) > 1 and self._spend(_cost(step)):
                break
        if len(followed) == 1:
            return followed
        best = max(merit(attempt.fault) for attempt in followed)
        # The likeliest stays first, as it alone is followed once the effort has run out.
        kept: dict[tuple[Exact, ...], Attempt] = {}
        for attempt in followed:
            if merit(attempt.fault) == best:
                kept.setdefault(attempt.left, attempt)
        return [*kept.values()][:MAX_ATTEMPTS]

    def verdict(self, attempt: Attempt) -> Verdict:
        if (fault := self.conclusion(attempt)) is None:
            identify = partial(listed_solution, attempt.work, self._puzzle)
            return Verdict("correct", _("Correct!"), attempt.left, identify=identify)
        return Verdict(fault.reason, fault.message, attempt.left)

    def conclusion(self, attempt: Attempt) -> Verdict | None:
        """What is wrong with the attempt as a whole solution."""
        if attempt.closed:
            return attempt.fault
        *unused, value = attempt.left
        faults = [attempt.fault]
        target = self._puzzle.target
        if unused and self._puzzle.rules.every_card:
            numbers = excerpt(", ".join(map(excerpt, unused)), 200)
            faults.append(Verdict("wrong_cards", _("You did not use {numbers}.", numbers=numbers)))
        if value != target:
            message = _("That makes {value}, not {target}.", value=excerpt(value), target=target)
            faults.append(Verdict("wrong_value", message))
        return first_to_mend(faults)

    def _spend(self, cost: int) -> bool:
        """Whether the effort has run out."""
        self._effort -= cost
        return self._effort < 0

    def _after(self, attempt: Attempt, step: WrittenStep, restarts: bool) -> Iterator[Attempt]:
        if attempt.closed or merit(attempt.fault) == 0:  # Nothing later can change the verdict.
            yield attempt
            return
        left = attempt.left
        ended = len(left) == 1 or left[-1] == self._puzzle.target or attempt.slip is not None
        if restarts and attempt.made and (ended or step.alternative):
            fault = self.conclusion(attempt)
            unstarted = Attempt(self._puzzle.cards)
            for fresh, used_cards in self._readings(unstarted, step, may_run_on=False):
                starts_again = used_cards or step.alternative
                if starts_again and fault is not None:
                    yield attempt._replace(fault=fault, closed=True)
                    break  # Every other reading would end in the same way.
                if starts_again:
                    yield fresh
                elif self._spend(_cost(step)):
                    break
            if step.alternative:
                return
        for followed, _used_cards in self._readings(attempt, step, step.follows_a_result):
            yield followed

    def _readings(
        self, attempt: Attempt, step: WrittenStep, may_run_on: bool
    ) -> Iterator[tuple[Attempt, bool]]:
        """Where each reading leads, and whether it used only numbers that were left."""
        left, target = attempt.left, self._puzzle.target
        for reading in readings(self._text, step, left, target, may_run_on, self._one_working):
            if isinstance(reading, Unreadable):
                yield attempt._replace(fault=Verdict("unreadable", str(reading))), False
                continue
            yield self.follow(attempt, reading, step.note)

    def follow(
        self, attempt: Attempt, reading: Reading, note: Token | None = None
    ) -> tuple[Attempt, bool]:
        value = reading.working.value
        left, misuse = self._take(reading.working.numbers, attempt)
        left.append(value)
        faults = [attempt.fault, attempt.slip, *self._faults(reading, attempt), misuse]
        if note:
            faults.append(_wrong_note(self._text[note.start : note.end], left))
        slip = None
        if reading.names_goal and value != self._puzzle.target:
            slip = _false_step(reading.working, str(self._puzzle.target))
        made = (*attempt.made[-MAX_CHECKED_HAND:], value)
        work = (*attempt.work, reading.working)
        strayed = attempt.strayed or misuse is not None
        fault = first_to_mend(faults)
        return Attempt(tuple(left), made, fault, slip, work=work, strayed=strayed), misuse is None

    def _take(self, numbers: list[Exact], attempt: Attempt) -> tuple[list[Exact], Verdict | None]:
        """What is left without the numbers, and a verdict if one of them was not there."""
        left = list(attempt.left[-2 * MAX_CHECKED_HAND :])
        cards = self._puzzle.cards
        for number in numbers:
            if number not in left:
                if number in cards or number in attempt.left:
                    message = _("You used {number} too many times. Your cards are {cards}.")
                else:
                    message = _("{number} is not one of your cards. Your cards are {cards}.")
                message = message.format(number=excerpt(number), cards=spaced(cards))
                return left, Verdict("wrong_cards", message)
            left.remove(number)
        return left, None

    def _faults(self, reading: Reading, attempt: Attempt) -> Iterator[Verdict]:
        if "." in self._text or "．" in self._text:
            yield from _inexact_decimals(reading, (*self._puzzle.cards, *attempt.made))
        for side in reading.sides:
            for reason, piece in side.faults.items():
                if reason == "division_by_zero":
                    yield Verdict(reason, _("{text} divides by zero.", text=excerpt(piece)))
                elif self._puzzle.rules.whole and reason == "fraction_step":
                    message = _("{text} is a fraction. These rules allow only whole numbers.")
                    yield Verdict(reason, message.format(text=excerpt(piece)))
                elif self._puzzle.rules.whole:
                    message = _("{text} is a negative step. These rules do not go below zero.")
                    yield Verdict(reason, message.format(text=excerpt(piece)))
        for one, other in pairwise(reading.sides):
            if one.value != other.value:
                if len(one.numbers) < len(other.numbers):
                    one, other = other, one
                yield _false_step(one, other.text)
                return


def _cost(step: WrittenStep) -> int:
    return sum(len(side) + 3 for side in step.sides)


def _false_step(side: Side, claimed: str) -> Verdict:
    message = _("{text} makes {value}, so it does not equal {other}.")
    pieces = {"text": excerpt(side.text), "value": excerpt(side.value), "other": excerpt(claimed)}
    return Verdict("false_step", message.format(**pieces))


def _inexact_decimals(reading: Reading, earlier: tuple[Exact, ...]) -> Iterator[Verdict]:
    """A decimal must be exactly a card or a result. Anything else may have been rounded."""
    known = {*earlier, *(side.value for side in reading.sides if not side.decimals)}
    known.update(result for side in reading.sides for result in side.results)
    for side in reading.sides:
        for number, written in side.decimals:
            if number not in known and -number not in known:  # Its minus is another token.
                message = _('"{text}" is not exactly a card or a result. Write it as a fraction.')
                yield Verdict("unreadable", message.format(text=excerpt(written)))
                return


def _wrong_note(note: str, left: list[Exact]) -> Verdict | None:
    written = re.findall(r"-?[0-9]+(?:\.[0-9]+|/0*[1-9][0-9]*)?", note.translate(PLAIN))
    if sorted(map(Fraction, written)) == sorted(left):
        return None
    message = _('"{text}" is not what is left. That is {numbers}.')
    numbers = excerpt(spaced(map(excerpt, left)), 200)
    return Verdict("wrong_cards", message.format(text=excerpt(note), numbers=numbers))
