"""What a puzzle is."""

from typing import NamedTuple

from make24.engine.puzzle.decks import STANDARD_DECK, Deck
from make24.engine.puzzle.rules import STANDARD, Rules
from make24.text.values import Exact, magnitude

Hand = tuple[Exact, ...]

MAX_CARD = 1_000_000
MAX_TARGET = 1_000_000_000
MAX_HAND = 8
MAX_LISTED_HAND = 7
MAX_CHECKED_HAND = 30


class Left(tuple[Exact, ...]):
    """The numbers that some steps have left. They are a hand, even if large, or only one."""


class Puzzle(NamedTuple):
    """A hand, in the order it was given, with the target and the rules to reach it by."""

    cards: Hand
    target: Exact = 24
    rules: Rules = STANDARD
    deck: Deck = STANDARD_DECK
    names: tuple[str, ...] = ()  # what is printed on each card, where its value does not say

    @property
    def magnitudes(self) -> Hand:
        """The cards without signs and in order of size, as the search needs them."""
        return tuple(sorted(map(magnitude, self.cards)))

    @property
    def goal(self) -> tuple[int, int]:
        """The target as the search needs it."""
        return magnitude(self.target).as_integer_ratio()

    @property
    def key(self) -> tuple[Hand, Exact]:
        """The same for every order of the cards."""
        return tuple(sorted(self.cards)), self.target

    @property
    def signed(self) -> bool:
        return self.target < 0 or min(self.cards) < 0

    @property
    def plain(self) -> bool:
        """Whether the cards and the target are all whole numbers, and none is negative."""
        numbers = (*self.cards, self.target)
        return min(numbers) >= 0 and set(map(type, numbers)) == {int}
