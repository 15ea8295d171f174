"""Building the forms of solutions, along the paths that the search found."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.forms import FAMILY, Form, append, card_form, join
from make24.engine.solver.padding import pad_out, padding, simplest_pads
from make24.engine.solver.search import (
    SHARED_TABLE,
    Search,
    Way,
    playable_hands,
    shared_table,
    splits,
    within_reach,
)
from make24.engine.solver.values import ONE, ZERO, Value, combine, operations

Forms = tuple[Form, ...]

_NEUTRAL = {"+": ZERO, "*": ONE}


def first_form(search: Search, hand: Hand, value: Value, way: Way | None = None) -> Form:
    """One form of a value that the hand is known to make."""
    if len(hand) == 1:
        return card_form(hand[0])
    left, x, op, right, y = way or next(search.ways(hand, value))
    return join(first_form(search, left, x), op, first_form(search, right, y), value)


def algebraic_forms(puzzle: Puzzle) -> Iterator[Form]:
    """Every algebraically different solution."""
    builder = _Builder(_Survey(puzzle.rules.whole), padded=True)
    for hand in playable_hands(puzzle):
        yield from builder.build(hand, puzzle.goal)


def distinct_forms(puzzle: Puzzle) -> list[Form]:
    """One solution for each core.

    Padded solutions far outnumber their cores, so we build the cores instead. One that leaves
    cards over is a solution if those cards make 0 or 1 and so can pad it.
    """
    whole, target, hands = puzzle.rules.whole, puzzle.goal, playable_hands(puzzle)
    survey = _Survey(whole)
    bare = _Builder(survey, padded=False)
    found = [form for hand in hands for form in bare.forms(hand, target)]
    for small, large in splits(hands[0]) if puzzle.rules.every_card else ():
        if pads := _shared_pads(small, whole):
            found += filter(None, [pad_out(core, pads) for core in bare.forms(large, target)])
        if target in shared_table(small, whole) and small != large:
            cores = bare.forms(small, target)
            pads = _pads(survey, large) if cores else []
            found += filter(None, [pad_out(core, pads) for core in cores])
    return found


def _pads(search: Search, spare: Hand) -> list[Form]:
    builder = _Builder(search, padded=True)
    return simplest_pads(builder.forms(spare, ZERO) + builder.forms(spare, ONE))


@lru_cache(maxsize=1024)
def _shared_pads(spare: Hand, whole: bool) -> list[Form]:
    return _pads(Search(whole), spare)


class _Survey(Search):
    """A search that will visit every way, so their order is free, and some may lead nowhere."""

    def __init__(self, whole: bool) -> None:
        super().__init__(whole)
        self._indexes: dict[Hand, dict[Value, list[tuple[Hand, Value, Hand, Value]]]] = {}

    def ways(self, hand: Hand, value: Value) -> Iterator[Way]:
        if hand not in self._indexes:
            return super().ways(hand, value)
        return (
            (large, y, op, small, x) if swap else (small, x, op, large, y)
            for small, x, large, y in self._indexes[hand].get(value, ())
            for op, swap in operations(x, y, value)
        )

    def _reached(self, hand: Hand, wanted: set[Value]) -> Iterable[Value]:
        if hand in self._indexes or self._earns_a_table(hand, len(wanted)):
            return self._index(hand).keys() & wanted
        return within_reach(hand, wanted)

    def _earns_a_table(self, hand: Hand, questions: int) -> bool:
        return len(hand) == SHARED_TABLE + 1 and super()._earns_a_table(hand, questions)

    def _values(self, hand: Hand) -> Iterable[Value]:
        return self.table(hand) if len(hand) <= SHARED_TABLE else self._index(hand)

    def _index(self, hand: Hand) -> dict[Value, list[tuple[Hand, Value, Hand, Value]]]:
        """The operands of each value, found forwards: far cheaper where most values are wanted."""
        if hand not in self._indexes:
            index = defaultdict(list)
            for small, large in splits(hand):
                for x in self._values(small):
                    for y in self._values(large):
                        if small != large or x <= y:
                            operands, made = (small, x, large, y), combine((x,), (y,), self.whole)
                            for value in made if x[0] and y[0] else made | {ZERO}:
                                index[value].append(operands)
            self._indexes[hand] = index
        return self._indexes[hand]


class _Builder:
    """Builds and remembers the forms of a hand and value: all, or those with no padding."""

    __slots__ = ("_built", "_padded", "_search", "_small")

    def __init__(self, search: Search, padded: bool) -> None:
        self._search = search
        self._padded = padded
        self._built: dict[tuple[Hand, Value], Forms] = {}
        self._small = _SHARED_FORMS[search.whole, padded]

    def forms(self, hand: Hand, value: Value) -> Forms:
        if len(hand) <= SHARED_TABLE:
            return self._small(hand, value)
        if (found := self._built.get((hand, value))) is None:
            found = self._built[hand, value] = self.build(hand, value)
        return found

    def build(self, hand: Hand, value: Value) -> Forms:
        if len(hand) == 1:
            return (card_form(hand[0]),) if value == hand[0].as_integer_ratio() else ()
        found, padded = {}, self._padded
        forms = self._small if len(hand) <= SHARED_TABLE + 1 else self.forms
        for left, x, op, right, y in self._search.ways(hand, value):
            family = FAMILY[op]
            if not padded and (y == _NEUTRAL[family] or (x == _NEUTRAL[family] and op == family)):
                continue
            if not (rights := forms(right, y)):
                continue
            has_zero = not (x[0] and y[0] and value[0]) or (padded and op == "-")
            make = join if has_zero and family == "+" else append
            # Each sum is built once: as (added terms) - (subtracted terms) or, if nothing is
            # subtracted, as (the other terms) + (its last term). Products likewise.
            for a in forms(left, x):
                if (a_flat := a.op == family) and a.minus:
                    continue
                for b in rights:
                    if (b_flat := b.op == family) and b.minus:
                        continue
                    if op != family or (
                        not b_flat and b.rank <= (a.plus[-1] if a_flat else a).rank
                    ):
                        form = make(a, op, b, value)
                    elif not a_flat and a.rank <= (b.plus[-1] if b_flat else b).rank:
                        form = make(b, op, a, value)
                    else:
                        continue
                    # With only two parts, padding would be a neutral one, refused above. Nor can
                    # terms cancel where none is subtracted.
                    if padded or not (a_flat or b_flat) or op == "+" or not padding(form):
                        found[form.text] = form
        return tuple(found.values())


def _shared_forms(whole: bool, padded: bool) -> Callable[[Hand, Value], Forms]:
    @lru_cache(maxsize=8192)
    def forms(hand: Hand, value: Value) -> Forms:
        if value not in shared_table(hand, whole):
            return ()
        return _Builder(search, padded).build(hand, value)

    search = Search(whole)  # It learns nothing from hands this small, so threads can share it.
    return forms


_SHARED_FORMS = {(w, p): _shared_forms(w, p) for w in (False, True) for p in (False, True)}
