"""A solution as users see it: its text, its value and its steps."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from make24.engine.solver.forms import INVERSE, Form

Exact = int | Fraction  # An int where it can be, as that is many times faster.

OPERATIONS: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda x, y: Fraction(x, y) if x % y else x // y,
}


class Expression:
    """Cards joined by + - * /. `str()` gives ASCII that Python could evaluate."""

    __slots__ = ("_form",)

    def __init__(self, form: Form) -> None:
        self._form = form

    @property
    def value(self) -> Fraction:
        """The exact value."""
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

    @property
    def question(self) -> str:
        """The step without its result. A fraction is bracketed, so that it reads as one number."""
        left, right = (f"({n})" if n.denominator > 1 else n for n in (self.left, self.right))
        return f"{left} {self.op} {right}"


def working(expression: Expression) -> list[Step]:
    """The steps in the order that a person would do them. A lone card has none."""
    return list(_steps(expression._form))


def _steps(form: Form) -> Iterator[Step]:
    total: Exact = 0
    for position, part in enumerate(form.plus + form.minus):
        yield from _steps(part)
        value: Exact = Fraction(*part.value)
        if position:
            op = form.op if position < len(form.plus) else INVERSE[form.op]
            yield (step := Step(total, op, value, OPERATIONS[op](total, value)))
            value = step.result
        total = value


def schoolbook(arithmetic: object) -> str:
    """An expression or step of ours with × and ÷, as children write them."""
    return str(arithmetic).replace(" * ", " × ").replace(" / ", " ÷ ")
