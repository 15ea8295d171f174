"""Reading an answer as steps, in each way that a step can fairly be read."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice, product
from typing import NamedTuple

from make24.engine.judge.parser import Joined, Side
from make24.engine.judge.tokens import BREAK, NUMBER, Token, Unreadable, kinds_of, tokenize
from make24.engine.solver.expression import Exact
from make24.text.language import _

MAX_READINGS = 128  # of one step; an answer for eight cards can have no more

# n/d or \frac{n}{d}, either with a minus, or a minus and a number.
_ONE_NUMBER = [re.compile(rf"(?=({p}))") for p in (r"-?(?:n/n|f\(n\)\(n\))", "-n")]


class Reading(NamedTuple):
    """One way to read a step: the sides that it says are equal, and the one that uses cards."""

    sides: tuple[Side, ...]
    working: Side


def read_steps(text: str, target: int) -> list[list[Reading]]:
    """For each step of an answer, its readings, the likeliest first."""
    steps = _split(tokenize(text))
    results: set[Exact] = set()
    read = []
    for sides in steps:
        # A step that ends in a plain number works forwards; any other may work backwards.
        forwards = kinds_of(sides[-1]) in ("n", "-n")
        if sides is steps[-1]:
            sides = _without_goal(sides, target)
        choices = [_side_readings(text, side, results) for side in sides]
        readings = [
            Reading(chain, working)
            for chain in islice(product(*choices), MAX_READINGS)
            for working in (chain[:1] if forwards else (chain[0], chain[-1]))
        ]
        results.update(reading.working.value for reading in readings)
        read.append(readings)
    return read


def _split(tokens: list[Token]) -> list[list[list[Token]]]:
    """The tokens of each side of each step."""
    steps: list[list[list[Token]]] = []
    broken = True
    for token in tokens:
        if token.kind == BREAK:
            broken = True
            continue
        # A line that starts with "=" carries on the one above, as in an exercise book.
        if broken and not (steps and (token.kind == "=" or not steps[-1][-1])):
            steps.append([[]])
        broken = False
        if token.kind == "=":
            steps[-1].append([])
        else:
            steps[-1][-1].append(token)
    if not steps:
        raise Unreadable(_("The answer is empty."))
    if not all(side for sides in steps for side in sides):
        raise Unreadable(_('"=" needs something on both sides.'))
    return steps


def _without_goal(sides: list[list[Token]], target: int) -> list[list[Token]]:
    """A step without the target at either end, which says what is wanted and claims nothing."""

    def is_goal(side: list[Token]) -> bool:
        return kinds_of(side) == NUMBER and side[0].number == target

    if len(sides) > 1 and is_goal(sides[-1]):
        sides = sides[:-1]
    return sides[1:] if len(sides) > 1 and is_goal(sides[0]) else sides


def _side_readings(text: str, tokens: list[Token], results: set[Exact]) -> list[Side]:
    """A side read with each choice of its fractions and negatives as earlier results."""
    if not results:
        return [Side(text, tokens, {})]
    spots = list(_earlier_results(tokens, results))
    choices: Iterator[Joined] = (
        dict(chosen) for count in range(len(spots), 0, -1) for chosen in combinations(spots, count)
    )
    sides, problem = [], None
    for joined in (*islice(choices, MAX_READINGS - 1), {}):
        try:
            sides.append(Side(text, tokens, joined))
        except Unreadable as error:
            problem = error
    if problem and not sides:
        raise problem
    return sides


def _earlier_results(
    tokens: list[Token], results: set[Exact]
) -> Iterator[tuple[int, tuple[int, Exact]]]:
    kinds = kinds_of(tokens)
    for pattern in _ONE_NUMBER:
        for match in pattern.finditer(kinds):
            start, end = match.span(1)
            numbers = [token.number for token in tokens[start:end] if token.kind == NUMBER]
            top, bottom = numbers if len(numbers) == 2 else (numbers[0], 1)
            if bottom:
                value = Fraction(-top if kinds[start] == "-" else top, bottom)
                if value in results and (value.denominator > 1 or (value < 0 and bottom == 1)):
                    yield start, (end, value)
