"""Each way that a step can fairly be read, given the numbers that are left.

`8/3` may be two cards or one earlier result, `-6` a subtraction or a negative card, and a step
that starts with a sign may run on from the last result.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice, pairwise, product, repeat
from operator import itemgetter
from typing import NamedTuple

from make24.engine.judge.parser import Joined, Side
from make24.engine.judge.steps import WrittenStep
from make24.engine.judge.tokens import NUMBER, Token, Unreadable, kinds_of
from make24.text.values import Exact

# n/d or \frac{n}{d}, either with a minus, or a minus and a number.
_ONE_NUMBER = [re.compile(rf"(?=({p}))") for p in (r"-?(?:n/n|fnn|f\(n\)\(n\))", "-n")]

Spot = tuple[int, tuple[int, Exact]]  # an item of `Joined`


class Reading(NamedTuple):
    """The sides that a step says are equal, and the one that uses cards."""

    sides: tuple[Side, ...]
    working: Side
    names_goal: bool  # whether it had the target at one end, which is not among the sides


def readings(
    text: str,
    step: WrittenStep,
    left: tuple[Exact, ...],
    target: Exact,
    may_run_on: bool,
    one_working: bool,
) -> Iterator[Reading | Unreadable]:
    """Lazily, the likeliest first. Each takes time in proportion to the length of the step."""
    # A step that ends in a plain number works forwards; any other may work backwards.
    forwards = kinds_of(step.sides[-1]) in ("n", "-n")
    sides = _without_goal(step.sides, target)
    names_goal = len(sides) < len(step.sides)
    last_is_longer = kinds_of(sides[-1]).count(NUMBER) > kinds_of(sides[0]).count(NUMBER)
    first = sides[0][0]
    starts = []
    if may_run_on and first.kind in "+-*/":
        starts.append([Token(NUMBER, first.start, first.start, left[-1]), *sides[0]])
    if not starts or first.kind == "-":
        starts.append(sides[0])
    if kinds_of(sides[0][:2]) == "-(":  # as we write a last step that is turned round
        starts.reverse()
    compound = [number for number in left if number < 0 or number.denominator > 1]
    for start in starts:
        chain = [start, *sides[1:]]
        for joins in _joins(chain, compound):
            try:
                read = tuple(map(Side, repeat(text), chain, joins))
            except Unreadable as problem:
                yield problem
                continue
            ends = [0, -1] if len(read) > 1 and not forwards and start is sides[0] else [0]
            for end in [ends[-1 if last_is_longer else 0]] if one_working else ends:
                yield Reading(read, read[end], names_goal)


def _without_goal(sides: list[list[Token]], target: Exact) -> list[list[Token]]:
    """A step without the target at either end, which may say only what is wanted."""

    def is_goal(side: list[Token]) -> bool:
        if len(side) == 1:
            return side[0].kind == NUMBER and side[0].number == target and not side[0].decimal
        return len(side) <= 4 and (0, (len(side), target)) in _spots(side)

    if len(sides) > 1 and is_goal(sides[-1]):
        sides = sides[:-1]
    # In 2/4 = 0.5 the division is the working, though it equals a target of 1/2.
    divides = "/" in kinds_of(sides[0]) and kinds_of(sides[-1]) in ("n", "-n")
    return sides[1:] if len(sides) > 1 and is_goal(sides[0]) and not divides else sides


def _joins(chain: list[list[Token]], compound: list[Exact]) -> Iterator[list[Joined]]:
    """Each choice of places at which to read the fractions and negatives that are left."""
    if not compound:
        yield [{}] * len(chain)
        return
    places: dict[tuple[int, Exact], list[Spot]] = defaultdict(list)
    stock = Counter(compound)
    for side, tokens in enumerate(chain):
        if len(tokens) < 2:
            continue
        for spot in _spots(tokens):
            _start, (_end, value) = spot
            if value in stock:
                places[side, value].append(spot)
    as_written = [_bracketed(tokens, compound) for tokens in chain]
    yield as_written
    # The first side comes last, so that its choices are the first to be varied.
    groups = sorted(places, key=itemgetter(0), reverse=True)
    for chosen in product(*(_choices(places[group], stock[group[1]]) for group in groups)):
        joins: list[dict[int, tuple[int, Exact]]] = [{} for _side in chain]
        for (side, _value), spots in zip(groups, chosen, strict=True):
            joins[side].update(spots)
        if joins != as_written:
            yield [*joins]


def _bracketed(tokens: list[Token], compound: list[Exact]) -> Joined:
    """The numbers that are written as we write them: alone in brackets, with no spaces."""
    kinds = kinds_of(tokens)
    joined = {}
    unused = [*compound]
    for start, (end, value) in _spots(tokens):
        alone = kinds[start - 1 : start] + kinds[end : end + 1] == "()"
        if alone and value in unused and _unspaced(tokens[start:end]):
            unused.remove(value)
            joined[start] = end, value
    return joined


def _unspaced(tokens: list[Token]) -> bool:
    return all(one.end == other.start for one, other in pairwise(tokens))


def _choices(spots: list[Spot], most: int) -> list[tuple[Spot, ...]]:
    sizes = range(min(len(spots), most), 0, -1)
    some = (chosen for size in sizes for chosen in combinations(spots, size))
    return [*islice(some, 2 * len(spots) + 64), ()]


def _spots(tokens: list[Token]) -> Iterator[Spot]:
    """The runs of tokens that could be one number, a fraction or a negative."""
    kinds = kinds_of(tokens)
    for pattern in _ONE_NUMBER:
        for match in pattern.finditer(kinds):
            start, end = match.span(1)
            numbers = [token.number for token in tokens[start:end] if token.kind == NUMBER]
            value = -numbers[0] if kinds[start] == "-" else numbers[0]
            if len(numbers) == 1:
                yield start, (end, value)
            elif numbers[1] != 0:
                fraction = Fraction(value, numbers[1])
                if fraction.denominator > 1:
                    yield start, (end, fraction)
