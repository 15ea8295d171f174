"""Building the forms of solutions, along the paths that the search found."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import product

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.forms import FAMILY, Form, append, card_form, join, leaves
from make24.engine.solver.padding import cores, is_padded, pad_out, simplest_pads
from make24.engine.solver.search import (
    SHARED_TABLE,
    Search,
    Way,
    playable_hands,
    shared_needs,
    shared_table,
    splits,
    within_reach,
)
from make24.engine.solver.values import ONE, ZERO, Value, last_steps, results

Forms = tuple[Form, ...]
Index = dict[Value, list[Way]]

_FAMILIES = {op: (family, ZERO if family == "+" else ONE) for op, family in FAMILY.items()}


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
    found: list[Form] = []
    for hand in hands:
        found += bare.forms(hand, target)
    for small, large in splits(hands[0]) if puzzle.rules.every_card else ():
        pads, is_a_core = _uses(small, target, whole)
        if pads and (unpadded := bare.forms(large, target)):
            found += filter(None, [pad_out(core, pads) for core in unpadded])
        if is_a_core and small != large:
            unpadded = bare.forms(small, target)
            pads = _pads(survey, large) if unpadded else []
            found += filter(None, [pad_out(core, pads) for core in unpadded])
    return found


def listed_form(form: Form, puzzle: Puzzle) -> Form:
    """The one of `distinct_forms` that has the same core as this solution."""
    core = cores(form)[0]
    spare = tuple(sorted((Counter(puzzle.magnitudes) - Counter(leaves(core))).elements()))
    if not (spare and puzzle.rules.every_card):
        return core
    return pad_out(core, _shared_pads(spare, puzzle.rules.whole)) or form


def _pads(search: "_Survey", spare: Hand) -> list[Form]:
    builder = _Builder(search, padded=True)
    return simplest_pads(builder.forms(spare, ZERO) + builder.forms(spare, ONE))


@lru_cache(maxsize=1024)
def _uses(few: Hand, target: Value, whole: bool) -> tuple[list[Form], bool]:
    """The pads that a few cards make, and whether they make the target by themselves."""
    table = shared_table(few, whole)
    return _shared_pads(few, whole) if ZERO in table or ONE in table else [], target in table


@lru_cache(maxsize=1024)
def _shared_pads(spare: Hand, whole: bool) -> list[Form]:
    return _pads(_Survey(whole), spare)


class _Survey(Search):
    """A search that will visit every way, so their order is free, and some may lead nowhere."""

    def __init__(self, whole: bool) -> None:
        super().__init__(whole)
        self._indexes: dict[Hand, Index] = {}

    def every_way(self, hand: Hand, value: Value) -> Iterable[Way]:
        if hand in self._indexes:
            return self._indexes[hand].get(value, ())
        if not value[0] or not hand[0]:
            return self.ways(hand, value)
        found: list[Way] = []
        whole, few = self.whole, len(hand) <= SHARED_TABLE + 1
        for small, large in splits(hand):
            if few:  # These ask the same questions again and again.
                needs = shared_needs(value, small, whole)
                for y in needs.wanted & shared_table(large, whole):
                    for x, op, swap in needs[y]:
                        if small != large or x <= y:
                            found.append(
                                (large, y, op, small, x) if swap else (small, x, op, large, y)
                            )
                continue
            xs = shared_table(small, whole)
            ys = (
                shared_table(large, whole)
                if len(large) <= SHARED_TABLE
                else self._indexes.get(large)
            )
            if ys is None or ZERO in xs:
                found += self.ways_across([(small, large)], value)
                continue
            for x, op, y, swap in last_steps(value, xs, ys):
                if small != large or x <= y:
                    found.append((large, y, op, small, x) if swap else (small, x, op, large, y))
        return found

    def _reached(self, hand: Hand, wanted: set[Value]) -> Iterable[Value]:
        if hand in self._indexes or self._earns_a_table(hand, len(wanted)):
            return self._index(hand).keys() & wanted
        return within_reach(hand, wanted)

    def _earns_a_table(self, hand: Hand, questions: int) -> bool:
        return len(hand) == SHARED_TABLE + 1 and super()._earns_a_table(hand, questions)

    def _values(self, hand: Hand) -> Iterable[Value]:
        return self.table(hand) if len(hand) <= SHARED_TABLE else self._index(hand)

    def _index(self, hand: Hand) -> Index:
        """The ways to each value, found forwards: far cheaper where most values are wanted."""
        if hand not in self._indexes:
            index = self._indexes[hand] = defaultdict(list)
            for small, large in splits(hand):
                for x, y in product(self._values(small), self._values(large)):
                    for value, op, swap in results(x, y) if small != large or x <= y else ():
                        if value[1] == 1 or not self.whole:
                            index[value].append(
                                (large, y, op, small, x) if swap else (small, x, op, large, y)
                            )
        return self._indexes[hand]


class _Builder:
    """Builds and remembers the forms of a hand and value: all, or those with no padding."""

    __slots__ = ("_built", "_padded", "_search", "_small")

    def __init__(self, search: _Survey, padded: bool) -> None:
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
        for left, x, op, right, y in self._search.every_way(hand, value):
            family, neutral = _FAMILIES[op]
            if not padded and (y == neutral or (x == neutral and op == family)):
                continue
            if not (rights := forms(right, y)):
                continue
            # Zeros have their own place in a sum. Without padding, only its total can be one.
            make = join if family == "+" and (padded or not value[0]) else append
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
                    # With only two parts, padding would be a neutral one, refused above.
                    if padded or not (a_flat or b_flat) or not is_padded(form):
                        found[form.text] = form
        return tuple(found.values())


def _shared_forms(whole: bool, padded: bool) -> Callable[[Hand, Value], Forms]:
    @lru_cache(maxsize=8192)
    def forms(hand: Hand, value: Value) -> Forms:
        return builder().build(hand, value) if value in shared_table(hand, whole) else ()

    @cache
    def builder() -> _Builder:
        """It learns nothing from hands this small, so threads can share it."""
        return _Builder(_Survey(whole), padded)

    return forms


_SHARED_FORMS = {(w, p): _shared_forms(w, p) for w in (False, True) for p in (False, True)}
