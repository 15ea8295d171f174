"""Building the forms of solutions, along the paths that the search found."""

from collections.abc import Iterator
from functools import lru_cache

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.forms import Form, card_form, ends, join
from make24.engine.solver.padding import pad_out, padding, simplest_pads
from make24.engine.solver.search import SHARED_TABLE, Search, playable_hands, splits
from make24.engine.solver.values import ONE, ZERO, Value

Forms = tuple[Form, ...]

_FAMILIES = {"+": ("+", ZERO), "-": ("+", ZERO), "*": ("*", ONE), "/": ("*", ONE)}


def first_form(search: Search, hand: Hand, value: Value) -> Form:
    """One form of a value that the hand is known to make."""
    if len(hand) == 1:
        return card_form(hand[0])
    left, x, op, right, y = next(search.ways(hand, value))
    return join(first_form(search, left, x), op, first_form(search, right, y), value)


def algebraic_forms(puzzle: Puzzle) -> Iterator[Form]:
    """Every algebraically different solution."""
    builder = _Builder(Search(puzzle.rules.whole), padded=True)
    for hand in playable_hands(puzzle):
        yield from builder.forms(hand, (puzzle.target, 1))


def distinct_forms(puzzle: Puzzle) -> Iterator[Form]:
    """One solution for each core.

    Padded solutions far outnumber their cores, so we build the cores instead. One that leaves
    cards over is a solution if those cards make 0 or 1 and so can pad it.
    """
    search, target = Search(puzzle.rules.whole), (puzzle.target, 1)
    bare = _Builder(search, padded=False)
    for hand in playable_hands(puzzle):
        yield from bare.forms(hand, target)
    for small, large in splits(puzzle.hand) if puzzle.rules.every_card else ():
        for kept, spare in {(small, large), (large, small)}:
            if search.reaches(kept, target):
                shared = len(spare) <= SHARED_TABLE
                pads = _shared_pads(spare, search.whole) if shared else _pads(search, spare)
                for core in bare.forms(kept, target) if pads else ():
                    if spelling := pad_out(core, pads):
                        yield spelling


def _pads(search: Search, spare: Hand) -> list[Form]:
    builder = _Builder(search, padded=True)
    return simplest_pads(builder.forms(spare, ZERO) + builder.forms(spare, ONE))


@lru_cache(maxsize=1024)
def _shared_pads(spare: Hand, whole: bool) -> list[Form]:
    return _pads(Search(whole), spare)


@lru_cache(maxsize=8192)
def _shared_forms(hand: Hand, value: Value, whole: bool, padded: bool) -> Forms:
    return _Builder(Search(whole), padded).build(hand, value)


class _Builder:
    """Builds and remembers the forms of a hand and value: all, or those with no padding."""

    def __init__(self, search: Search, padded: bool) -> None:
        self._search = search
        self._padded = padded
        self._built: dict[tuple[Hand, Value], Forms] = {}

    def forms(self, hand: Hand, value: Value) -> Forms:
        if len(hand) <= SHARED_TABLE:
            return _shared_forms(hand, value, self._search.whole, self._padded)
        if (hand, value) not in self._built:
            self._built[hand, value] = self.build(hand, value)
        return self._built[hand, value]

    def build(self, hand: Hand, value: Value) -> Forms:
        if len(hand) == 1:
            return (card_form(hand[0]),) if value == (hand[0], 1) else ()
        found = {}
        for left, x, op, right, y in self._search.ways(hand, value):
            family, neutral = _FAMILIES[op]
            if not self._padded and (y == neutral or (x == neutral and op == family)):
                continue
            # Each sum is built once: as (added terms) - (subtracted terms) or, if nothing is
            # subtracted, as (the other terms) + (its last term). Products likewise.
            rights = self.forms(right, y)
            for a in self.forms(left, x):
                if a.minus and a.op == family:
                    continue
                for b in rights:
                    if b.minus and b.op == family:
                        continue
                    if op != family or ends(a, b, op) or ends(b, a, op):
                        form = join(a, op, b, value)
                        # With only two parts, padding would be a neutral one, refused above.
                        many_parts = family in (a.op, b.op)
                        if self._padded or not (many_parts and padding(form)):
                            found[form.text] = form
        return tuple(found.values())
