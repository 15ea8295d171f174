"""How cards are shown."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from make24.engine.puzzle import Hand

SUITS = "♠♥♣♦"
RED_SUITS = "♥♦"
_NAMES = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Face(NamedTuple):
    """A card as it is drawn."""

    value: str
    name: str
    suit: str
    red: bool


def card_faces(cards: Hand) -> list[Face]:
    """Equal cards that lie side by side differ in suit."""
    suits = [SUITS[(sum(cards) + place) % 4] for place in range(len(cards))]
    return [
        Face(str(card), name, suit, suit in RED_SUITS)
        for card, name, suit in zip(cards, hand_text(cards).split(), suits, strict=True)
    ]


def hand_text(cards: Collection[int]) -> str:
    """A hand as playing cards or, if a deck would not have them all, as numbers."""
    playing = all(1 <= card <= 13 for card in cards)
    return spaced(_NAMES.get(card, card) if playing else card for card in cards)


def spaced(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards))
