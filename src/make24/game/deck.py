"""The puzzles that a game, a worksheet or a data set is dealt from."""

from typing import NamedTuple

from make24.engine.puzzle import MAX_CARD, MAX_HAND
from make24.engine.puzzle.reading import read_target
from make24.engine.puzzle.rules import Rules, read_rules
from make24.game.shuffle import hand_count
from make24.text.language import _
from make24.text.values import whole_number


class Deck(NamedTuple):
    """Every puzzle that the options allow."""

    targets: range
    rules: Rules
    hand_size: int
    max_card: int

    @property
    def puzzles(self) -> int:
        return hand_count(self.hand_size, self.max_card) * len(self.targets)


def read_deck(target: object, rules: object, hand_size: object, max_card: object) -> Deck:
    number = read_target(target)
    return Deck(
        range(number, number + 1),
        read_rules(rules),
        whole_number(hand_size, 2, MAX_HAND, _("The hand size")),
        whole_number(max_card, 1, MAX_CARD, _("The highest card")),
    )
