"""The backward search: whether a hand makes a value, and by which last steps."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import prod
from operator import itemgetter

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.values import ZERO, Value, combine, operations

# A last step: (left cards, their value, operation, right cards, their value).
Way = tuple[Hand, Value, str, Hand, Value]

SHARED_TABLE = 3  # Hands up to this size always get a table, which all searches share.
# A larger hand gets one after about as many questions as would have paid for building it.
QUESTIONS_FOR_A_TABLE = {4: 16, 5: 64}

_SIMPLEST = itemgetter(1, 0)


@lru_cache(maxsize=4096)
def splits(hand: Hand) -> tuple[tuple[Hand, Hand], ...]:
    """Each way to part a sorted hand in two, as (smaller, larger), the most uneven first."""
    found = {}
    for size in range(1, len(hand) // 2 + 1):
        # Complements come in the opposite order to the combinations themselves.
        rests = [*combinations(hand, len(hand) - size)]
        for small in combinations(hand, size):
            large = rests.pop()
            if size < len(large) or small <= large:
                found[small] = large
    return tuple(found.items())


def playable_hands(puzzle: Puzzle) -> list[Hand]:
    """The sets of cards that a solution may use, the fewest cards first."""
    hand = puzzle.hand
    if puzzle.rules.every_card:
        return [hand]
    sizes = range(1, len(hand) + 1)
    return list(dict.fromkeys(part for size in sizes for part in combinations(hand, size)))


def height_limit(hand: Hand) -> int:
    """No value of the hand has a numerator and denominator that add up to more than this.

    For each of the four operations, that sum is at most the product of the operands' sums.
    """
    return prod([card + 1 for card in hand])


def _tabulate(hand: Hand, whole: bool, table: Callable[[Hand], set[Value]]) -> set[Value]:
    values = {(hand[0], 1)} if len(hand) == 1 else set()
    for small, large in splits(hand):
        xs, ys = table(small), table(large)
        values |= combine(xs, ys, whole)
        if ZERO in xs or ZERO in ys:
            values.add(ZERO)
    return values


@lru_cache(maxsize=2048)
def _shared_table(hand: Hand, whole: bool) -> set[Value]:
    return _tabulate(hand, whole, lambda part: _shared_table(part, whole))


class _Needs:
    """What the other side of a split must make, if this side makes `xs`, and by which steps."""

    __slots__ = ("_steps", "_value", "_whole", "_xs", "wanted")

    def __init__(self, value: Value, xs: set[Value], whole: bool) -> None:
        self.wanted = combine((value,), xs, whole)
        self._value, self._xs, self._whole = value, xs, whole
        self._steps: dict[Value, list[tuple[Value, str, bool]]] = {}

    def steps(self, y: Value) -> list[tuple[Value, str, bool]]:
        """Each (x, operation, whether y comes first) that makes the value with a wanted y."""
        if y not in self._steps:
            value, xs = self._value, self._xs
            partners = xs if len(xs) == 1 else sorted(xs & combine((value,), (y,), self._whole))
            self._steps[y] = [(x, *step) for x in partners for step in operations(x, y, value)]
        return self._steps[y]


@lru_cache(maxsize=4096)
def _shared_needs(value: Value, hand: Hand, whole: bool) -> _Needs:
    return _Needs(value, _shared_table(hand, whole), whole)


class Search:
    """One search and what it has learned. Make one for each puzzle; threads do not share one."""

    def __init__(self, whole: bool) -> None:
        self.whole = whole
        self._tables: dict[Hand, set[Value]] = {}
        self._questions: dict[Hand, int] = {}
        self._known: dict[tuple[Hand, Value], bool] = {}

    def table(self, hand: Hand) -> set[Value]:
        """Every value that a small hand makes. Do not change the set."""
        if hand not in self._tables:
            shared = len(hand) <= SHARED_TABLE
            self._tables[hand] = (
                _shared_table(hand, self.whole)
                if shared
                else _tabulate(hand, self.whole, self.table)
            )
        return self._tables[hand]

    def reaches(self, hand: Hand, value: Value) -> bool:
        """Whether all the cards of the hand make the value."""
        if len(hand) <= SHARED_TABLE:
            return value in _shared_table(hand, self.whole)
        return any(self._reached(hand, {value}))

    def ways(self, hand: Hand, value: Value) -> Iterator[Way]:
        """Every last step by which the hand makes the value, lazily and in a fixed order."""
        for small, large in splits(hand):
            if len(small) < SHARED_TABLE:
                needs = _shared_needs(value, small, self.whole)
            else:
                needs = _Needs(value, self.table(small), self.whole)
            if len(large) <= SHARED_TABLE:
                found = needs.wanted & _shared_table(large, self.whole)
                reached: Iterable[Value] = sorted(found) if len(found) > 1 else found
            else:
                reached = self._reached(large, needs.wanted)
            for y in reached:
                for x, op, swap in needs.steps(y):
                    if small != large or x <= y:
                        yield (large, y, op, small, x) if swap else (small, x, op, large, y)
            if value == ZERO:
                yield from self._times_zero(small, large)
                if small != large:
                    yield from self._times_zero(large, small)

    def _times_zero(self, zero: Hand, other: Hand) -> Iterator[Way]:
        """Zero times, or divided by, any other value."""
        if self.reaches(zero, ZERO):
            for y in self._values(other):
                if y != ZERO:
                    yield from ((zero, ZERO, op, other, y) for op in "*/")

    def _reached(self, hand: Hand, wanted: set[Value]) -> Iterable[Value]:
        """Those of the wanted values that the hand makes. Whole ones are likelier, so go first."""
        if hand in self._tables:
            return sorted(wanted & self._tables[hand], key=_SIMPLEST)
        limit = height_limit(hand)
        possible = sorted([v for v in wanted if v[0] + v[1] <= limit], key=_SIMPLEST)
        return (value for value in possible if self._ask(hand, value))

    def _ask(self, hand: Hand, value: Value) -> bool:
        if (hand, value) not in self._known:
            asked = self._questions[hand] = self._questions.get(hand, 0) + 1
            if asked > QUESTIONS_FOR_A_TABLE.get(len(hand), asked):
                return value in self.table(hand)
            self._known[hand, value] = any(self.ways(hand, value))
        return self._known[hand, value]

    def _values(self, hand: Hand) -> Iterator[Value]:
        """Every value of a hand, lazily: a large one has too many for a table."""
        if len(hand) <= SHARED_TABLE:
            yield from sorted(self.table(hand))
            return
        seen = {ZERO} if self.reaches(hand, ZERO) else set()
        yield from seen
        for small, large in splits(hand):
            for y in self._values(large):
                new = combine((y,), self.table(small), self.whole) - seen
                seen |= new
                yield from sorted(new)
