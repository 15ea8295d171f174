"""How cards are shown."""

from collections.abc import Iterable
from typing import NamedTuple

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.engine.puzzle.rules import STANDARD
from make24.text.values import Exact, for_json, magnitude

SUITS = "♠♥♣♦"
RED_SUITS = "♥♦"
_BLACK_SUITS = "♠♣"
_NAMES: dict[Exact, str] = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Face(NamedTuple):
    """A card as it is drawn."""

    value: str
    name: str
    suit: str
    red: bool


def card_faces(puzzle: Puzzle) -> list[Face]:
    """Equal cards side by side differ in suit. Where any may be negative, only those are red."""
    cards = puzzle.cards
    faces = []
    for place, (card, name) in enumerate(zip(cards, card_names(puzzle), strict=True)):
        turn = int(sum(cards)) + place
        if not puzzle.deck.suited or card.denominator > 1:
            suit = ""
        elif card < 0:
            suit = RED_SUITS[turn % 2]
        elif min(cards) < 0 or puzzle.deck.red_is_negative:
            suit = _BLACK_SUITS[turn % 2]
        else:
            suit = SUITS[turn % 4]
        faces.append(Face(str(card), name, suit, card < 0 or suit in tuple(RED_SUITS)))
    return faces


def card_names(puzzle: Puzzle) -> tuple[str, ...]:
    """As playing cards or, if a deck would not have them all, as numbers."""
    cards = puzzle.cards
    deck = puzzle.deck
    if puzzle.names:
        return puzzle.names
    lowest = -13 if deck.pile else 1
    if deck.court or not (deck.suited and all(card in range(lowest, 14) for card in cards)):
        return tuple(map(str, cards))
    return tuple(map(_playing_card_name, cards))


def _playing_card_name(card: Exact) -> str:
    size = magnitude(card)
    name = _NAMES.get(size, str(size))
    return f"-{name}" if card < 0 else name


def in_numerals(puzzle: Puzzle) -> Puzzle:
    return puzzle._replace(names=tuple(map(str, puzzle.cards)))


def hand_text(puzzle: Puzzle) -> str:
    return spaced(card_names(puzzle))


def legend(puzzles: Iterable[Puzzle]) -> str:
    """What the letters on these cards are worth."""
    shown = {
        name[-1]: magnitude(card)
        for puzzle in puzzles
        for card, name in zip(puzzle.cards, card_names(puzzle), strict=True)
    }
    return "  ".join(f"{letter}={shown[letter]}" for letter in "AJQK" if letter in shown)


def puzzle_fields(puzzle: Puzzle) -> dict[str, object]:
    """A puzzle as JSON gives it."""
    fields: dict[str, object] = {
        "cards": [*map(for_json, puzzle.cards)],
        "target": for_json(puzzle.target),
    }
    if puzzle.deck != STANDARD_DECK:
        fields |= {"deck": puzzle.deck.name, "faces": [*card_names(puzzle)]}
    return fields


def fields_with_rules(puzzle: Puzzle) -> dict[str, object]:
    """As `puzzle_fields`. Other rules are named, so that `batch` goes by them."""
    if puzzle.rules == STANDARD == puzzle.deck.rules:
        return puzzle_fields(puzzle)
    return puzzle_fields(puzzle) | {"rules": puzzle.rules.name}


def spaced(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards))
