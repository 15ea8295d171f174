"""A solution as users see it: its text, its value and its steps."""

import operator
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from make24.engine.solver.forms import INVERSE, Form
from make24.text.values import Exact, ratio

if TYPE_CHECKING:
    from fractions import Fraction


OPERATIONS: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": ratio,
}


class Expression:
    """Cards joined by + - * /. `str()` gives ASCII that Python could evaluate."""

    __slots__ = ("_form",)

    def __init__(self, form: Form) -> None:
        self._form = form

    @property
    def value(self) -> "Fraction":
        """The exact value."""
        from fractions import Fraction

        return Fraction(*self._form.value)

    @property
    def steps(self) -> tuple[str, ...]:
        """The working, one operation at a time, such as "8 / 3 = 8/3"."""
        lines = tuple(f"{step.question} = {step.result}" for step in working(self))
        return lines or (f"{self} = {self}",)

    def __str__(self) -> str:
        return self._form.text

    def __repr__(self) -> str:
        return f"<Expression {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class Step(NamedTuple):
    left: Exact
    op: str
    right: Exact
    result: Exact
    negated: bool = False  # whether a leading minus then turns it round

    @property
    def question(self) -> str:
        """The step without its result. A fraction or a negative is bracketed, as one number."""
        left, right = (
            f"({n})" if n < 0 or n.denominator > 1 else n for n in (self.left, self.right)
        )
        return f"-({left} {self.op} {right})" if self.negated else f"{left} {self.op} {right}"


def form_in(expression: Expression) -> Form:
    return expression._form


def needs_minus(expression: Expression) -> bool:
    return str(expression).startswith("-")


def working(expression: Expression) -> list[Step]:
    """The steps in the order that a person would do them. A lone card has none."""
    steps = list(_steps(expression._form))
    if steps and needs_minus(expression):
        steps[-1] = steps[-1]._replace(result=-steps[-1].result, negated=True)
    return steps


def _steps(form: Form) -> Iterator[Step]:
    total: Exact = 0
    for position, part in enumerate(form.plus + form.minus):
        yield from _steps(part)
        value = ratio(*part.value)
        if position:
            op = form.op if position < len(form.plus) else INVERSE[form.op]
            yield (step := Step(total, op, value, OPERATIONS[op](total, value)))
            value = step.result
        total = value


def schoolbook(arithmetic: object) -> str:
    """An expression or step of ours with × and ÷, as children write them."""
    return str(arithmetic).replace(" * ", " × ").replace(" / ", " ÷ ")
