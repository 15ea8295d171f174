"""The value nearest to a target that a hand cannot make.

This is the backward search again, asking for a window of values instead of one. A window's ends
are fixed-point integers, always rounded outwards, so it can only let too much through; the
values themselves are compared exactly.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from math import inf

from make24.engine.puzzle import Hand
from make24.engine.solver.forms import Form
from make24.engine.solver.listing import first_form
from make24.engine.solver.search import Search, height_limit, splits
from make24.engine.solver.values import ZERO, Value, combine
from make24.text.values import Exact, magnitude

UNIT = 1 << 200  # finer than the smallest value that eight cards make
DOWN, UP = 1 - 1e-15, 1 + 1e-15  # several times the error of a few operations on floats
FINDS_BEFORE_NARROWING = 64


def closest(search: Search, hands: list[Hand], target: Exact) -> Form:
    """The nearest value without signs, by the first of the hands to make it; lower wins a tie."""
    windows = _Windows(search, largest_table=max(3, len(hands[-1]) - 3))
    middle, side = int(magnitude(target) * UNIT), -1 if target < 0 else 1

    def miss(value: Value) -> tuple[Fraction, Fraction]:
        signed = side * Fraction(*value)
        return abs(signed - target), signed

    best_hand, best = hands[0], sum(hands[0]).as_integer_ratio()
    where = None  # the first split that makes the best value, which saves looking for it again
    for hand in hands:
        seen: set[Value] = set()
        for split in splits(hand) if len(hand) > windows.largest_table else [None]:
            while True:
                reach = int(miss(best)[0] * UNIT) + 2
                low, high = middle - reach, middle + reach
                made = (
                    windows.across(*split, low, high) if split else windows.values(hand, low, high)
                )
                found = [*islice(_unseen(made, seen), FINDS_BEFORE_NARROWING)]
                if (nearer := min([best, *found], key=miss)) != best:
                    best_hand, best, where = hand, nearer, split
                if len(found) < FINDS_BEFORE_NARROWING:
                    break
        if miss(ZERO) < miss(best) and search.reaches(hand, ZERO):
            best_hand, best, where = hand, ZERO, None
    way = next(search.ways_across([where], best)) if where and best != ZERO else None
    return first_form(search, best_hand, best, way)


def _unseen(values: Iterable[Value], seen: set[Value]) -> Iterator[Value]:
    for value in values:
        if value not in seen:
            seen.add(value)
            yield value


def _fixed(value: Value) -> int:
    return value[0] * UNIT // value[1]


class _Windows:
    def __init__(self, search: Search, largest_table: int) -> None:
        self._search = search
        self.largest_table = largest_table
        self._sorted: dict[Hand, tuple[list[float], list[Value]]] = {}

    def values(self, hand: Hand, low: int, high: int) -> Iterator[Value]:
        """Every value of the hand from low to high, some more than once."""
        if len(hand) <= self.largest_table:
            keys, values = self._table(hand)
            least, most = _widened(low, high)
            yield from values[bisect_left(keys, least) : bisect_right(keys, most)]
        elif low <= height_limit(hand) * UNIT and high >= 0:
            if low <= 0 and self._search.reaches(hand, ZERO):
                yield ZERO
            for small, large in splits(hand):
                yield from self.across(small, large, low, high)

    def across(self, small: Hand, large: Hand, low: int, high: int) -> Iterator[Value]:
        """As `values`, for those whose last step joins these two parts."""
        for x in self._promising(small, large, low, high):
            key = _fixed(x)
            needs = [
                (low - key - 1, high - key),  # x + y
                (low + key, high + key + 1),  # y - x
                (key - high - 1, key - low + 1),  # x - y
            ]
            if x != ZERO:
                n, d = x
                over = n * UNIT * UNIT // d
                largest = (over + 1) // low if low > 0 else height_limit(large) * UNIT
                needs += [
                    (low * d // n, (high + 1) * d // n),  # x * y
                    (low * n // d, (high + 1) * n // d),  # y / x
                    (over // (high + 1), largest),  # x / y
                ]
            for need in needs:
                for y in self.values(large, *need):
                    made = combine((x,), (y,), self._search.whole)
                    yield from (value for value in made if low <= _fixed(value) <= high)

    def _promising(self, small: Hand, large: Hand, low: int, high: int) -> list[Value]:
        """The values of the small part that may have a partner: the same six needs, in floats."""
        floats, values = self._table(small)
        least, most = _widened(low, high)
        if len(large) > self.largest_table:
            return values
        least, most = max(least, 1e-100), max(most, 1e-100)  # Zero is looked for apart.
        ys, at = self._table(large)[0], bisect_left
        return [
            value
            for value, x in zip(values, floats, strict=False)
            if not x
            or ys[at(ys, least / x)] <= most / x
            or ys[at(ys, least * x)] <= most * x
            or ys[at(ys, x / most)] <= x / least
            or ys[at(ys, least + (under := x * DOWN))] <= most + (over := x * UP)
            or ys[at(ys, least - over)] <= most - under
            or (over >= least and ys[at(ys, under - most)] <= over - least)
        ]

    def _table(self, hand: Hand) -> tuple[list[float], list[Value]]:
        """The values in order, and their floats, which end in infinity."""
        if hand not in self._sorted:
            table = [*self._search.table(hand)]
            floats = [n / d for n, d in table]
            order = sorted(range(len(table)), key=floats.__getitem__)
            self._sorted[hand] = [*sorted(floats), inf], [table[place] for place in order]
        return self._sorted[hand]


def _widened(low: int, high: int) -> tuple[float, float]:
    """A window in floats, with room for their rounding."""
    return max(low, 0) / UNIT * DOWN, min((high + 1) / UNIT * UP, 1e150)
