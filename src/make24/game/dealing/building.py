"""Building a hand backwards from its target, where solvable ones are too rare to come across."""

from math import isqrt
from random import Random

from make24.engine.puzzle import Hand
from make24.engine.solver.forms import Form, card_form, join
from make24.engine.solver.search import Way
from make24.engine.solver.values import Value, combine, operations
from make24.game.dealing.shuffle import pick

Steps = list[tuple[Way, Value]]  # the last first


def build(ranks: range, size: int, target: int, chance: Random) -> tuple[Hand, Steps] | None:
    """One try: take away a card at a time, until what is still needed is a card itself."""
    steps: Steps = []
    cards, needed, top = [], target, ranks[-1]
    for left in range(size - 1, 0, -1):
        options = [
            (rest, card)
            for card in _helpful_cards(ranks, needed, chance)
            for rest, _one in sorted(combine([(needed, 1)], [(card, 1)], whole=True))
            if (rest in ranks if left == 1 else 0 < rest <= min(top**left, 4 * max(needed, top)))
        ]
        if not options:
            return None
        # The further there is to go, the more tries for a step that goes far.
        tries = 1 if needed <= top else 2 if needed**2 < top**left else 6
        rest, card = min(pick(chance, options) for _try in range(tries))
        op, _swap = operations((card, 1), (rest, 1), (needed, 1))[0]
        steps.append((((card,), (card, 1), op, (0,) * left, (rest, 1)), (needed, 1)))
        cards.append(card)
        needed = rest
    return (*cards, needed), steps


def form_of(cards: Hand, steps: Steps) -> Form:
    form = card_form(cards[-1])
    for card, ((_left, x, op, _right, y), value) in zip(cards[-2::-1], steps[::-1], strict=True):
        swap = (op, False) not in operations(x, y, value)
        left, right = (form, card_form(card)) if swap else (card_form(card), form)
        form = join(left, op, right, value)
    return form


def _helpful_cards(ranks: range, needed: int, chance: Random) -> list[int]:
    """Any card, one that divides what is needed, and one that leaves something that divides."""
    small = [n for n in range(2, min(isqrt(needed), ranks[-1], 1000) + 1) if not needed % n]
    factors = [n for factor in small for n in (factor, needed // factor) if n in ranks]
    cards = [pick(chance, ranks), needed % pick(chance, ranks), pick(chance, factors or [0])]
    return [card for card in cards if card in ranks]
