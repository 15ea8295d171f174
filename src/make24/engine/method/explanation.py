"""Explaining a solution as a person would look for it: the last step first."""

from collections.abc import Iterator
from typing import NamedTuple

from make24.engine.method.methods import ANY_METHOD, Method, easiest_form
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import OPERATIONS, Step, schoolbook
from make24.engine.solver.forms import FAMILY, INVERSE, Form
from make24.text.language import N_, _
from make24.text.values import Exact, ratio


class Made(NamedTuple):
    """A number, and how it is made. It lies where the last of its cards lay."""

    value: Exact
    places: tuple[int, ...]  # of its cards in the hand
    step: Step | None = None  # None for a card
    parts: tuple["Made", ...] = ()  # the two sides of the step


class Line(NamedTuple):
    text: str
    places: tuple[int, ...]  # of the cards to look at; for a step, its two sides
    step: Step | None = None


# By the last step, and whether its lone card comes first.
_LOOK_FOR = {
    ("*", False): N_("There is {card}, so look for {other}."),
    ("+", False): N_("There is {card}, so look for {other} more."),
    ("-", False): N_("There is {card} to take away, so look for {other}."),
    ("-", True): N_("There is {card}, so look for {other} to take away."),
    ("/", False): N_("There is {card} to divide by, so look for {other}."),
    ("/", True): N_("There is {card}, so look for {other} to divide it by."),
}
_CHANGES_NOTHING = {
    "+": N_("Use up the rest. Adding 0 keeps it the same."),
    "*": N_("Use up the rest. Times 1 keeps it the same."),
}


def easiest_making(puzzle: Puzzle, method: Method = ANY_METHOD) -> Made | None:
    form = easiest_form(puzzle, method)
    made = _making(form, dict(enumerate(puzzle.cards))) if form else None
    while made and not puzzle.rules.every_card and has_spare_cards(made):
        made = made.parts[0]
    return made


def explain(puzzle: Puzzle, method: Method = ANY_METHOD) -> list[Line]:
    """There are no lines if there is no solution."""
    return lines_for(easiest_making(puzzle, method), puzzle)


def lines_for(made: Made | None, puzzle: Puzzle) -> list[Line]:
    """In the reader's language. The lines that are steps, in order, are a whole answer."""
    if not made:
        return []
    if not made.step:
        return [Line(_("One card is enough."), made.places)]
    lines = []
    if len(made.places) < len(puzzle.cards):
        cards = _listed(made, puzzle)
        lines.append(Line(_("Only {cards} are needed.", cards=cards), made.places))
    if made.step.negated:
        opposite = _("Make {value}, then put a minus in front.", value=-made.value)
        return [*lines, Line(opposite, made.places), *_working(made)]
    return [*lines, *_looking(made, puzzle)]


def steps_of(made: Made) -> Iterator[Step]:
    return (line.step for line in _working(made) if line.step)


def has_spare_cards(made: Made) -> bool:
    """Whether the last step changes nothing."""
    return bool(made.step and _is_idle(made.parts[1], made.step.op))


def _making(form: Form, cards: dict[int, Exact]) -> Made:
    """Takes the cards that it uses out of `cards`, which has them by place."""
    if not form.op:
        value = ratio(*form.value)
        place = next(place for place, card in cards.items() if card == value)
        return Made(cards.pop(place), (place,))
    if not form.plus:
        return negated(_making(form.minus[0], cards))
    made = _making(form.plus[0], cards)
    for part in form.plus[1:]:
        made = joined(made, form.op, _making(part, cards))
    for part in form.minus:
        made = joined(made, INVERSE[form.op], _making(part, cards))
    return made


def negated(made: Made) -> Made:
    step = made.step and made.step._replace(result=-made.value, negated=True)
    return made._replace(value=-made.value, step=step)


def joined(left: Made, op: str, right: Made) -> Made:
    if _is_idle(right, op):
        op = FAMILY[op]  # × 1 is plainer than ÷ 1.
    if op in "+*" and _reading_order(right, op) < _reading_order(left, op):
        left, right = right, left
    value = OPERATIONS[op](left.value, right.value)
    step = Step(left.value, op, right.value, value)
    return Made(value, left.places + right.places, step, (left, right))


def _reading_order(side: Made, op: str) -> tuple[bool, bool, Exact]:
    """Go on from a result. Count on from the larger number, and say the smaller factor first."""
    return _is_idle(side, op), not side.step, -side.value if op == "+" else side.value


def _is_idle(side: Made, op: str) -> bool:
    return side.value == (0 if op in "+-" else 1)


def _looking(made: Made, puzzle: Puzzle) -> Iterator[Line]:
    assert made.step
    left, right = made.parts
    op = made.step.op
    if not left.step and not right.step:
        yield _step_line(made)
        return
    operations = {step.op for step in steps_of(made)}
    if operations <= {"+", "-"}:
        advice = (
            _("Just add them all.") if operations == {"+"} else _("Try adding and taking away.")
        )
        yield from (Line(advice, made.places), *_working(left), *_working(right))
    elif has_spare_cards(made):
        yield from _without_spare_cards(left, puzzle)
        yield from (Line(_(_CHANGES_NOTHING[op]), right.places), *_finding(right, puzzle))
    else:
        yield from (_aim(made), *_finding(left, puzzle), *_finding(right, puzzle))
    yield _step_line(made, N_("Then {step}."))


def _without_spare_cards(made: Made, puzzle: Puzzle) -> Iterator[Line]:
    if not made.step:
        yield Line(_("There is {card} already.", card=_a_card(made.value)), made.places)
        return
    cards = _listed(made, puzzle)
    yield Line(_("{cards} are enough to make {value}.", cards=cards, value=made.value), made.places)
    yield from _working(made)


def _aim(made: Made) -> Line:
    assert made.step
    left, right = made.parts
    if left.step and right.step:
        return Line(_("Look for {step}.", step=schoolbook(made.step.question)), ())
    card, other = (right, left) if left.step else (left, right)
    message = _LOOK_FOR[made.step.op, card is left]
    return Line(_(message, card=_a_card(card.value), other=other.value), card.places)


def _finding(made: Made, puzzle: Puzzle) -> Iterator[Line]:
    if made.step:
        question = _("Can {cards} make {value}?", cards=_listed(made, puzzle), value=made.value)
        yield from (Line(question, made.places), *_working(made))


def _working(made: Made) -> Iterator[Line]:
    if made.step:
        for part in made.parts:
            yield from _working(part)
        yield _step_line(made)


def _step_line(made: Made, message: str = N_("{step}.")) -> Line:
    assert made.step
    equation = schoolbook(f"{made.step.question} = {made.step.result}")
    return Line(_(message, step=equation), tuple(part.places[-1] for part in made.parts), made.step)


def _listed(made: Made, puzzle: Puzzle) -> str:
    *others, last = (str(puzzle.cards[place]) for place in sorted(made.places))
    return _("{others} and {last}", others=_(", ").join(others), last=last)


def _a_card(value: Exact) -> str:
    """English says an eight, an eleven, an eighteen, and an eighty thousand."""
    spoken_first = f"{value.numerator:,}".partition(",")[0]
    vowel = spoken_first.startswith("8") or spoken_first in ("11", "18")
    return _("an {card}", card=value) if vowel else _("a {card}", card=value)
