"""What a teacher asks of hands, and the easiest solution that goes her way."""

from typing import NamedTuple

from make24.engine.difficulty.model import easiest_way
from make24.engine.method.patterns import Need, is_of_pattern, needs, steps_of_pattern
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.expression import Expression, Step, form_in, needs_minus
from make24.engine.solver.forms import FAMILY, INVERSE, Form
from make24.engine.solver.search import Way
from make24.engine.solver.solving import signed, solutions
from make24.text.values import ratio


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
        return not self.pattern or any(steps_of_pattern(puzzle, self.pattern))

    def allows(self, way: Way, last: bool) -> bool:
        left, x, op, right, y = way
        if last and self.pattern:
            step = Step(ratio(*x), op, ratio(*y), result=0)  # A pattern is in the two sides.
            if not is_of_pattern(step, self.pattern):
                return False
        if self.only_adds:
            return op in "+-"
        made_a_fraction = (len(left) > 1 and x[1] > 1) or (len(right) > 1 and y[1] > 1)
        whole_steps = self.pattern or (self.needs and "fraction" not in self.needs)
        return not (whole_steps and made_a_fraction)


ANY_METHOD = Method()
_WHOLE_STEPS = Method(needs=("add", "multiply"))


def easiest_form(puzzle: Puzzle, method: Method = ANY_METHOD) -> Form | None:
    """The way that a person would find first, with the cards' own signs. None if there is none.

    Where the method finds no way, any will do.
    """
    if puzzle.signed and method.pattern and (form := _signed_by_pattern(puzzle, method.pattern)):
        return form
    way = easiest_way(puzzle, method.allows)
    if not way and method != ANY_METHOD:
        way = easiest_way(puzzle)
    if not way:
        return None
    found = signed(way, puzzle)
    if needs_minus(found) and len(puzzle.cards) <= MAX_LISTED_HAND:
        found = solutions(puzzle)[0]  # It starts with a minus only if all of them do.
    return form_in(found)


def _signed_by_pattern(puzzle: Puzzle, pattern: str) -> Form | None:
    """Putting the signs back would change the last step, so each side is solved for its own."""
    for step, (first, second) in steps_of_pattern(puzzle, pattern):
        left = easiest_form(Puzzle(first, step.left), _WHOLE_STEPS)
        right = easiest_form(Puzzle(second, step.right), _WHOLE_STEPS)
        if left and right and not any(needs_minus(Expression(side)) for side in (left, right)):
            plus, minus = ((left, right), ()) if step.op in "+*" else ((left,), (right,))
            return Form("", puzzle.target.as_integer_ratio(), FAMILY[step.op], plus, minus)
    return None


def easiest_solution(puzzle: Puzzle, method: Method) -> Expression | None:
    """Bracketed so that the last step shows."""
    if not (form := easiest_form(puzzle, method)):
        return None
    return Expression(Form(_text(form), form.value, form.op, form.plus, form.minus))


def _text(form: Form) -> str:
    if not form.op:
        return form.text
    added = f" {form.op} ".join(_operand(part, form.op) for part in form.plus)
    taken = "".join(f" {INVERSE[form.op]} {_operand(part, form.op)}" for part in form.minus)
    return added + taken if added else f"-{_operand(form.minus[0], '*')}"


def _operand(part: Form, within: str) -> str:
    bare = not part.op or (part.op == "*" and within == "+")
    return _text(part) if bare else f"({_text(part)})"
