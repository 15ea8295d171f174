"""What a puzzle is."""

from typing import NamedTuple

from make24.engine.puzzle.rules import STANDARD, Rules

Hand = tuple[int, ...]

MAX_CARD = 1_000_000
MAX_TARGET = 1_000_000_000
MAX_HAND = 8
MAX_LISTED_HAND = 7
MAX_CHECKED_HAND = 30


class Puzzle(NamedTuple):
    """A hand, in the order it was given, with the target and the rules to reach it by."""

    cards: Hand
    target: int = 24
    rules: Rules = STANDARD

    @property
    def hand(self) -> Hand:
        """The cards in order of size, as the search needs them."""
        return tuple(sorted(self.cards))

    @property
    def plain(self) -> bool:
        """Whether the cards and the target are all whole numbers, and none is negative."""
        numbers = (*self.cards, self.target)
        return min(numbers) >= 0 and set(map(type, numbers)) == {int}
