"""The value nearest to a target that a hand cannot make.

This is the backward search again, asking for a window of values instead of one. A window's ends
are fixed-point integers, always rounded outwards, so it can only let too much through; the
values themselves are compared exactly.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction

from make24.engine.puzzle import Hand
from make24.engine.solver.search import Search, height_limit, splits
from make24.engine.solver.values import ZERO, Value, combine

UNIT = 1 << 96
FINDS_BEFORE_NARROWING = 64


def closest(search: Search, hands: list[Hand], target: int) -> tuple[Hand, Value]:
    """The first of the hands that comes nearest to the target, and its value; lower wins a tie."""
    windows = _Windows(search, largest_table=max(3, len(hands[-1]) - 3))

    def miss(value: Value) -> tuple[Fraction, Fraction]:
        return abs(Fraction(*value) - target), Fraction(*value)

    best_hand, best = hands[0], (sum(hands[0]), 1)
    for hand in hands:
        seen: set[Value] = set()
        while True:
            reach = int(miss(best)[0] * UNIT) + 1
            found = []
            for value in windows.values(hand, target * UNIT - reach, target * UNIT + reach):
                if value not in seen:
                    seen.add(value)
                    found.append(value)
                    if len(found) == FINDS_BEFORE_NARROWING:
                        break
            if (nearer := min([best, *found], key=miss)) != best:
                best_hand, best = hand, nearer
            if len(found) < FINDS_BEFORE_NARROWING:
                break
    return best_hand, best


def _fixed(value: Value) -> int:
    return value[0] * UNIT // value[1]


class _Windows:
    def __init__(self, search: Search, largest_table: int) -> None:
        self._search = search
        self._largest_table = largest_table
        self._sorted: dict[Hand, tuple[list[int], list[Value]]] = {}

    def values(self, hand: Hand, low: int, high: int) -> Iterator[Value]:
        """Every value of the hand from low to high, some more than once."""
        if len(hand) <= self._largest_table:
            keys, values = self._table(hand)
            yield from values[bisect_left(keys, low) : bisect_right(keys, high)]
            return
        limit = height_limit(hand) * UNIT
        if low > limit or high < 0:
            return
        if low <= 0 and self._search.reaches(hand, ZERO):
            yield ZERO
        for small, large in splits(hand):
            for key, x in zip(*self._table(small), strict=True):
                needs = [
                    (low - key - 1, high - key),  # x + y
                    (low + key, high + key + 1),  # y - x
                    (key - high - 1, key - low + 1),  # x - y
                ]
                if x != ZERO:
                    n, d = x
                    over = n * UNIT * UNIT // d
                    needs += [
                        (low * d // n, (high + 1) * d // n),  # x * y
                        (low * n // d, (high + 1) * n // d),  # y / x
                        (over // (high + 1), (over + 1) // low if low > 0 else limit),  # x / y
                    ]
                for need in needs:
                    for y in self.values(large, *need):
                        made = combine((x,), (y,), self._search.whole)
                        yield from (value for value in made if low <= _fixed(value) <= high)

    def _table(self, hand: Hand) -> tuple[list[int], list[Value]]:
        if hand not in self._sorted:
            values = sorted(self._search.table(hand), key=_fixed)
            self._sorted[hand] = list(map(_fixed, values)), values
        return self._sorted[hand]
