"""Putting the signs back into a solution that was found without them.

A term that has the wrong sign is subtracted instead of added, and the reverse. So a sum can be
given a sign if any of its terms can then go first, while a product has the sign of its factors.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod

from make24.engine.puzzle import Hand
from make24.engine.solver.forms import INVERSE, Form, card_form, leaves
from make24.text.values import Exact

BySign = dict[int, Form]  # spellings of one form, by the sign of their value


def with_signs(form: Form, cards: Hand, sign: int) -> Form:
    """The form with the hand's own cards and this sign, by a leading minus if need be."""
    for order in _orders([*leaves(form)], Counter(cards)):
        spellings = _spellings(form, iter(order))
        if sign in spellings:
            return spellings[sign]
    opposite = spellings[-sign]
    text = f"-({opposite.text})" if opposite.op else f"-{opposite.text}"
    return Form(text, _times(opposite, -1), "+", (), (opposite,), form.tally)


def _orders(sizes: list[Exact], cards: Counter[Exact]) -> Iterator[Hand]:
    """Each way to give out the cards, of which a 6 and a -6 may change places."""
    choices = [[card for card in dict.fromkeys((size, -size)) if cards[card]] for size in sizes]
    return (order for order in product(*choices) if Counter(order) <= cards)


def _times(form: Form, sign: int) -> tuple[int, int]:
    return sign * form.value[0], form.value[1]


def _spellings(form: Form, cards: Iterator[Exact]) -> BySign:
    found: BySign = {}
    if not form.op:
        card = next(cards)
        found[-1 if card < 0 else 1] = card_form(card)
    elif form.op == "*":
        parts = [_spellings(part, cards) for part in form.plus + form.minus]
        for signs in product(*parts):
            if (sign := prod(signs)) not in found:
                chosen, count = [*map(dict.__getitem__, parts, signs)], len(form.plus)
                found[sign] = _spelled(form, sign, chosen[:count], chosen[count:])
    else:
        terms = [(1, _spellings(part, cards)) for part in form.plus]
        terms += [(-1, _spellings(part, cards)) for part in form.minus]
        for sign in 1, -1:
            added = [term[sign * side] for side, term in terms if sign * side in term]
            taken = [term[-sign * side] for side, term in terms if sign * side not in term]
            if added:
                found[sign] = _spelled(form, sign, added, taken)
    return found if form.value[0] else dict.fromkeys((1, -1), next(iter(found.values())))


def _spelled(form: Form, sign: int, plus: list[Form], minus: list[Form]) -> Form:
    text = f" {form.op} ".join(part.operand for part in plus)
    text += "".join(f" {INVERSE[form.op]} {part.operand}" for part in minus)
    return Form(text, _times(form, sign), form.op, tuple(plus), tuple(minus), form.tally)
