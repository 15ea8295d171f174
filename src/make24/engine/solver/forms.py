"""The normal form of an expression: two are algebraically the same if their forms are."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from make24.engine.solver.values import ZERO, Value
from make24.text.values import Exact, ratio

Parts = tuple["Form", ...]

INVERSE = {"+": "-", "*": "/"}

FAMILY = {"+": "+", "-": "+", "*": "*", "/": "*"}
_SIGNS = {op: (f" {op} ", f" {inverse} ") for op, inverse in INVERSE.items()}
_rank = attrgetter("rank")

# What makes a form hard to read. Each count has a byte of one integer, the weightiest highest,
# so that one addition sums them all and one comparison orders by them.
SUBTRACTION, DIVISION, BRACKET, CARD, FRACTION = (1 << 8 * byte for byte in range(5))


class Form:
    """A card (`op` is ""), a flat sum ("+") or a flat product ("*"). Its text identifies it.

    `plus` holds the added terms or multiplied factors; `minus` the subtracted or divided ones.
    """

    __slots__ = ("minus", "op", "operand", "plus", "rank", "tally", "text", "value")

    def __init__(
        self,
        text: str,
        value: Value,
        op: str = "",
        plus: Parts = (),
        minus: Parts = (),
        tally: int = CARD,
    ) -> None:
        self.text = text
        self.operand = f"({text})" if op == "+" else text
        self.rank = chr(len(text)) + text  # by length, then by text
        self.value = value
        self.op = op
        self.plus = plus
        self.minus = minus
        self.tally = tally

    @property
    def fractional(self) -> bool:
        """Whether any step gives a fraction."""
        return self.tally >= FRACTION


def card_form(card: Exact) -> Form:
    value = card.as_integer_ratio()
    if value[1] > 1:
        return Form(f"({card})", value, tally=CARD + FRACTION)
    return Form(f"({card})" if card < 0 else str(card), value)


def join(left: Form, op: str, right: Form, value: Value) -> Form:
    """The form of `left op right`, which makes the value."""
    if op in INVERSE:
        return gather(op, (left, right), (), value)
    return gather("+" if op == "-" else "*", (left,), (right,), value)


def gather(op: str, ups: Iterable[Form], downs: Iterable[Form], value: Value) -> Form:
    """The form of a sum or product of parts: flattened, sorted and spelled."""
    plus: Parts = ()
    minus: Parts = ()
    for part in ups:
        if part.op == op:
            plus += part.plus
            minus += part.minus
        else:
            plus += (part,)
    for part in downs:
        if part.op == op:
            minus += part.plus
            plus += part.minus
        else:
            minus += (part,)
    if op == "+":
        for part in minus:
            if part.value == ZERO or value == ZERO:
                plus, minus = _settle_zeros(plus, minus, value)
                break
    if len(plus) > 1:
        plus = _larger_first(plus)
    elif not minus:
        return plus[0]
    if len(minus) > 1:
        minus = _larger_first(minus)

    # Add before subtracting and multiply before dividing: 3 * 8 / 2 stays whole
    # where 3 / 2 * 8 would not.
    up, down = _SIGNS[op]
    tally = len(minus) * (SUBTRACTION if op == "+" else DIVISION)
    text = ""
    for part in plus:
        text = text + up + part.operand if text else part.operand
        tally += part.tally + BRACKET if part.op == "+" else part.tally
    for part in minus:
        text += down + part.operand
        tally += part.tally + BRACKET if part.op == "+" else part.tally
    return Form(text, value, op, plus, minus, tally if value[1] == 1 else tally + FRACTION)


def append(first: Form, op: str, last: Form, value: Value) -> Form:
    """As `join`, but faster, for forms that have no zero and whose parts are already in order."""
    family, inverted = FAMILY[op], op not in INVERSE
    plus = first.plus if first.op == family else (first,)
    tally = first.tally + last.tally + (FRACTION if value[1] > 1 else 0)
    if family == "+":
        text, addition = first.text, last.text
    else:
        text, addition = first.operand, last.operand
        tally += BRACKET * ((first.op == "+") + (last.op == "+"))
    if not inverted:
        return Form(f"{text} {op} {addition}", value, family, (*plus, last), (), tally)
    minus: Parts = (last,)
    if last.op == family:
        minus = last.plus
        addition = f" {op} ".join([part.operand for part in minus])
    tally += len(minus) * (SUBTRACTION if op == "-" else DIVISION)
    return Form(f"{text} {op} {addition}", value, family, plus, minus, tally)


def _larger_first(parts: Parts) -> Parts:
    if len(parts) == 2:
        return parts if parts[0].rank >= parts[1].rank else parts[::-1]
    return tuple(sorted(parts, key=_rank, reverse=True))


def _settle_zeros(plus: Parts, minus: Parts, value: Value) -> tuple[Parts, Parts]:
    """A term worth zero counts as added, and a sum of zero equals its own reverse."""
    zeros = tuple(term for term in plus + minus if term.value == ZERO)
    plus, minus = (tuple(term for term in side if term.value != ZERO) for side in (plus, minus))
    if value == ZERO and sorted(map(_rank, plus)) > sorted(map(_rank, minus)):
        plus, minus = minus, plus
    return plus + zeros, minus


def replace(form: Form, position: int, part: Form) -> Form:
    """The form with one of its parts swapped for another of the same value."""
    parts = [*form.plus, *form.minus]
    parts[position] = part
    return gather(form.op, parts[: len(form.plus)], parts[len(form.plus) :], form.value)


def leaves(form: Form) -> Iterator[Exact]:
    """The cards that the form uses."""
    if not form.op:
        yield ratio(*form.value)
    for part in form.plus + form.minus:
        yield from leaves(part)


def size(form: Form) -> int:
    """How many cards the form uses."""
    return form.tally % FRACTION // CARD


def complexity(form: Form) -> tuple[bool, int, str]:
    """The order of solutions: no fractions, then fewest cards, brackets, divisions, minuses."""
    return form.tally >= FRACTION, form.tally % FRACTION, form.text
