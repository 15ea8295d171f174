"""The decks, as values: what the letters are worth, what is dealt, and the usual options."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from make24.engine.puzzle.rules import COUNTDOWN, STANDARD, WHOLE, Rules
from make24.text.language import N_, _
from make24.text.values import Exact, one_of, ratio

LETTERS = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}
POINTS = 10  # for a right answer
# Every card of a deck whose rank is in a range: the ordinary ones, then the special ones.
Pile = tuple[Sequence[Exact], Sequence[Exact]]


class Deck(NamedTuple):
    name: str
    rule: str = ""  # what a player must be told about it
    pile: Callable[[range], Pile] | None = None  # None has any number of each card
    specials: range = range(1)  # how many special cards a hand may have
    court: int | None = None  # what J, Q and K are all worth
    suited: bool = True  # whether they are playing cards
    red_is_negative: bool = False
    tiles: bool = False  # whether they are tiles, of which the special ones are the large
    max_card: int = 13
    hand_size: int = 4
    targets: range = range(24, 25)
    target_card: bool = False  # whether the target is drawn from the pile
    rules: Rules = STANDARD
    seconds: int | None = None
    near_points: tuple[tuple[int, int], ...] = ()  # (the largest miss, its points)

    @property
    def letters(self) -> dict[str, int]:
        return LETTERS | dict.fromkeys("JQK", self.court) if self.court else LETTERS

    def points(self, miss: Exact) -> int:
        """What a legal answer earns, if it is this far from the target."""
        return next(
            (points for most, points in ((0, POINTS), *self.near_points) if miss <= most), 0
        )


def _tens(ranks: range) -> Pile:
    return [10 if rank > 10 else rank for rank in ranks if rank <= 13] * 4, []


def _ones(ranks: range) -> Pile:
    return [1 if rank > 10 else rank for rank in ranks if rank <= 13] * 4, []


def _signed(ranks: range) -> Pile:
    return [*ranks, *ranks], [-rank for rank in ranks] * 2


def _fractions(ranks: range) -> Pile:
    parts = (1, 2), (3, 2), (1, 3), (2, 3), (1, 4), (3, 4), (1, 5), (2, 5), (1, 6), (1, 8)
    return [*ranks] * 4, [ratio(*part) for part in parts] * 2


def _krypto(ranks: range) -> Pile:
    cards = [*range(1, 7)] * 3 + [*range(7, 11)] * 4 + [*range(11, 18)] * 2 + [*range(18, 26)]
    return [card for card in cards if card in ranks], []


def _countdown(ranks: range) -> Pile:
    return [n for n in range(1, 11) if n in ranks] * 2, [n for n in (25, 50, 75, 100) if n in ranks]


STANDARD_DECK = Deck("standard")
DECKS = {
    deck.name: deck
    for deck in (
        STANDARD_DECK,
        Deck("faces-10", N_("J, Q and K each count as 10."), _tens, court=10),
        Deck("faces-1", N_("J, Q and K each count as 1."), _ones, court=1),
        Deck(
            "signed",
            N_("Red cards are negative."),
            _signed,
            specials=range(1, 9),
            red_is_negative=True,
        ),
        Deck(
            "fractions",
            N_("A fraction is one card."),
            _fractions,
            specials=range(1, 3),
            suited=False,
            max_card=12,
        ),
        Deck(
            "krypto",
            N_("The target is a card too, and changes with each hand."),
            _krypto,
            suited=False,
            max_card=25,
            hand_size=5,
            targets=range(1, 26),
            target_card=True,
            rules=WHOLE,
        ),
        Deck(
            "countdown",
            N_(
                "You may stop at any value: exact scores 10, within 5 scores 7, within 10 scores 5."
            ),
            _countdown,
            specials=range(5),
            suited=False,
            tiles=True,
            max_card=100,
            hand_size=6,
            targets=range(101, 1000),
            rules=COUNTDOWN,
            seconds=30,
            near_points=((5, 7), (10, 5)),
        ),
    )
}


def read_deck(name: object) -> Deck:
    return STANDARD_DECK if name is None else DECKS[one_of(name, DECKS, _("The deck"))]
