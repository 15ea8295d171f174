"""The backward search: whether a hand makes a value, and by which last steps."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import inf, prod
from operator import itemgetter

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.values import ZERO, Value, combine, operations

# A last step: (left cards, their value, operation, right cards, their value).
Way = tuple[Hand, Value, str, Hand, Value]

SHARED_TABLE = 3  # Hands up to this size always get a table, which all searches share.
# A larger hand gets one after about as many questions as would have paid for building it.
QUESTIONS_FOR_A_TABLE = {4: 16, 5: 64}

_SIMPLEST = itemgetter(1, 0)


@lru_cache(maxsize=512)
def splits(hand: Hand) -> tuple[tuple[Hand, Hand], ...]:
    """Each way to part a sorted hand in two, as (smaller, larger), the most uneven first."""
    if len(hand) == 4:  # The usual hand, spelled out for speed.
        a, b, c, d = hand
        found: dict[Hand, Hand] = {
            (a,): (b, c, d),
            (b,): (a, c, d),
            (c,): (a, b, d),
            (d,): (a, b, c),
        }
        found[a, b], found[a, c] = (c, d), (b, d)
        if a < b:
            found[a, d] = b, c
        return tuple(found.items())
    found = {}
    for size in range(1, len(hand) // 2 + 1):
        # Complements come in the opposite order to the combinations themselves.
        rests = [*combinations(hand, len(hand) - size)][::-1]
        pairs = zip(combinations(hand, size), rests)  # noqa: B905
        found.update(pairs if 2 * size < len(hand) else [p for p in pairs if p[0] <= p[1]])
    return tuple(found.items())


def playable_hands(puzzle: Puzzle) -> list[Hand]:
    """The sets of cards that a solution may use, the fewest cards first."""
    hand = puzzle.magnitudes
    if puzzle.rules.every_card:
        return [hand]
    sizes = range(1, len(hand) + 1)
    return list(dict.fromkeys(part for size in sizes for part in combinations(hand, size)))


def height_limit(hand: Hand) -> int:
    """No value of the hand has a numerator and denominator that add up to more than this.

    For each of the four operations, that sum is at most the product of the operands' sums.
    """
    return prod([card.numerator + card.denominator for card in hand])


def within_reach(hand: Hand, wanted: set[Value]) -> list[Value]:
    limit = height_limit(hand)
    return [value for value in wanted if value[0] + value[1] <= limit]


def _tabulate(hand: Hand, whole: bool, table: Callable[[Hand], set[Value]]) -> set[Value]:
    values = {hand[0].as_integer_ratio()} if len(hand) == 1 else set()
    for small, large in splits(hand):
        xs, ys = table(small), table(large)
        values |= combine(xs, ys, whole)
        if ZERO in xs or ZERO in ys:
            values.add(ZERO)
    return values


@lru_cache(maxsize=2048)
def shared_table(hand: Hand, whole: bool) -> set[Value]:
    return _tabulate(hand, whole, lambda part: shared_table(part, whole))


class _Needs(dict[Value, list[tuple[Value, str, bool]]]):
    """What the other side of a split must make, if this side makes `xs`.

    Looking up a wanted y gives each (x, operation, whether y comes first) that makes the value.
    """

    __slots__ = ("_value", "_whole", "_xs", "effort", "wanted")

    def __init__(self, value: Value, xs: set[Value], whole: bool) -> None:
        self.wanted = combine((value,), xs, whole)
        self.effort = len(self.wanted) + 10
        self._value, self._xs, self._whole = value, xs, whole

    def __missing__(self, y: Value) -> list[tuple[Value, str, bool]]:
        value, xs = self._value, self._xs
        steps = []
        for x in xs if len(xs) == 1 else sorted(xs & combine((value,), (y,), self._whole)):
            for op, swap in operations(x, y, value):
                steps.append((x, op, swap))
        self[y] = steps  # only once it is whole, as threads share it
        return steps


@lru_cache(maxsize=4096)
def shared_needs(value: Value, hand: Hand, whole: bool) -> _Needs:
    return _Needs(value, shared_table(hand, whole), whole)


class Exhausted(Exception):
    """A search has spent the effort that it was allowed. With more, it can go on."""


class Search:
    """One search and what it has learned. Make one for each puzzle; threads do not share one."""

    def __init__(self, whole: bool, allowed: float = inf) -> None:
        self.whole = whole
        self.allowed = allowed
        self.effort = 0  # about how many values were worked out: a clock that every machine shares
        self._tables: dict[Hand, set[Value]] = {}
        self._questions: dict[Hand, int] = {}
        self._known: dict[tuple[Hand, Value], bool] = {}

    def table(self, hand: Hand) -> set[Value]:
        """Every value that a small hand makes. Do not change the set."""
        if len(hand) <= SHARED_TABLE:
            return shared_table(hand, self.whole)
        if hand not in self._tables:
            self._tables[hand] = _tabulate(hand, self.whole, self.table)
            self.effort += 2 * len(self._tables[hand])
        return self._tables[hand]

    def reaches(self, hand: Hand, value: Value) -> bool:
        """Whether all the cards of the hand make the value."""
        if len(hand) <= SHARED_TABLE:
            return value in shared_table(hand, self.whole)
        return any(self._reached(hand, {value}))

    def ways(self, hand: Hand, value: Value) -> Iterator[Way]:
        """Every last step by which the hand makes the value, lazily and in a fixed order."""
        return self.ways_across(splits(hand), value)

    def ways_across(self, partings: Iterable[tuple[Hand, Hand]], value: Value) -> Iterator[Way]:
        whole = self.whole
        for small, large in partings:
            if len(small) < SHARED_TABLE:
                needs = shared_needs(value, small, whole)
            else:
                needs = _Needs(value, self.table(small), whole)
            self.effort += needs.effort
            if len(large) <= SHARED_TABLE:
                found = needs.wanted & shared_table(large, whole)
                reached: Iterable[Value] = sorted(found) if len(found) > 1 else found
            else:
                reached = self._reached(large, needs.wanted)
            for y in reached:
                for x, op, swap in needs[y]:
                    if small != large or x <= y:
                        yield (large, y, op, small, x) if swap else (small, x, op, large, y)
            if not value[0]:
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
        possible = sorted(within_reach(hand, wanted), key=_SIMPLEST)
        return (value for value in possible if self._ask(hand, value))

    def _ask(self, hand: Hand, value: Value) -> bool:
        if (hand, value) not in self._known:
            if self.effort > self.allowed:
                raise Exhausted
            if self._earns_a_table(hand, 1):
                return value in self.table(hand)
            self._known[hand, value] = any(self.ways(hand, value))
        return self._known[hand, value]

    def _earns_a_table(self, hand: Hand, questions: int) -> bool:
        asked = self._questions[hand] = self._questions.get(hand, 0) + questions
        return asked > QUESTIONS_FOR_A_TABLE.get(len(hand), asked)

    def _values(self, hand: Hand) -> Iterable[Value]:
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
