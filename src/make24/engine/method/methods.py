"""What a teacher asks of hands, and the easiest solution that goes her way."""

from typing import NamedTuple

from make24.engine.difficulty.model import easiest_way
from make24.engine.method.patterns import Need, has_pattern, is_of_pattern, needs, sides
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.expression import Expression, form_in, needs_minus
from make24.engine.solver.forms import Form, gather
from make24.engine.solver.search import Way
from make24.engine.solver.solving import signed, solutions


class Method(NamedTuple):
    """With neither field, any hand and any way will do."""

    pattern: str | None = None
    needs: tuple[Need, ...] = ()

    @property
    def only_adds(self) -> bool:
        return self.needs == ("add",)

    def admits(self, puzzle: Puzzle) -> bool:
        """For a puzzle that has a solution."""
        if self.needs and needs(puzzle) not in self.needs:
            return False
        return not self.pattern or has_pattern(puzzle, self.pattern)

    def allows(self, way: Way, last: bool) -> bool:
        if self.only_adds:
            return way[2] in "+-" and self._fits_pattern(way, last)
        whole_steps = self.pattern or (self.needs and "fraction" not in self.needs)
        if whole_steps and any(len(hand) > 1 and value[1] > 1 for hand, value in sides(way)):
            return False
        return self._fits_pattern(way, last)

    def _fits_pattern(self, way: Way, last: bool) -> bool:
        return not last or not self.pattern or is_of_pattern(way, self.pattern)


ANY_METHOD = Method()


def easiest_form(puzzle: Puzzle, method: Method = ANY_METHOD) -> Form | None:
    """The way that a person would find first, with the cards' own signs. None if there is none.

    Where the method finds no way, any will do.
    """
    way = easiest_way(puzzle, method.allows)
    if not way and method != ANY_METHOD:
        way = easiest_way(puzzle)
    if not way:
        return None
    found = signed(way, puzzle)
    if needs_minus(found) and len(puzzle.cards) <= MAX_LISTED_HAND:
        found = solutions(puzzle)[0]  # It starts with a minus only if all of them do.
    return form_in(found)


def easiest_solution(puzzle: Puzzle, method: Method) -> Expression | None:
    form = easiest_form(puzzle, method)
    return Expression(_spelled(form)) if form else None


def _spelled(form: Form) -> Form:
    if form.text:
        return form
    return gather(form.op, map(_spelled, form.plus), map(_spelled, form.minus), form.value)
