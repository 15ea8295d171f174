"""Reading a puzzle and an answer from the cells of a row."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from make24.desk.formats.columns import is_empty, native
from make24.engine.puzzle import MAX_CHECKED_HAND, Puzzle
from make24.engine.puzzle.decks import Deck, read_deck
from make24.engine.puzzle.notation import read_card, read_puzzle, written_target


class PuzzleDefaults(NamedTuple):
    """What holds for rows that say nothing else. None is the deck's own choice."""

    target: object = None
    rules: object = None
    deck: object = None
    zero: bool = False


class Formula(NamedTuple):
    """A cell that Excel took for a formula, and the result that it saved, if any."""

    text: str
    result: object

    def __str__(self) -> str:
        return str(shown(self))


class MaybeComputed(int):
    """A number from a format that does not tell us whether a formula made it."""


def as_written(cell: object) -> object:
    """An answer as it was typed, unless its formula only fetches text from elsewhere."""
    if not isinstance(cell, Formula):
        return cell
    fetched = isinstance(cell.result, str) and not cell.result.startswith("#")
    return cell.result if fetched else cell.text


def shown(cell: object) -> object:
    if isinstance(cell, Formula):
        return cell.text if cell.result is None else cell.result
    return cell


def puzzle_in(
    cells: Mapping[str, Any], defaults: PuzzleDefaults, most: int = MAX_CHECKED_HAND
) -> Puzzle:
    """The puzzle that a row's cells, by role, describe."""
    cards = native(cells.get("cards"))
    target, rules, deck, zero = defaults
    if cells.keys() & {"target", "rules", "deck"}:
        target, rules, deck = (
            default if is_empty(cell := native(cells.get(role))) else cell
            for role, default in zip(("target", "rules", "deck"), defaults, strict=False)
        )
    if not isinstance(cards, list | tuple):
        # A spreadsheet takes the hand 3388 for a number, and may save it as 3388.0.
        cards = re.sub(r"\A([0-9]{4})\.0+\Z", r"\1", "" if cards is None else str(cards))
    elif set(map(type, cards)) != {int}:
        cards = [_card(native(card), zero, read_deck(deck)) for card in cards[: most + 1]]
    if isinstance(target, str) and re.fullmatch(r"[0-9](\.[0-9]+)?[eE]\+[0-9]{2}", target):
        target = native(float(target))  # as Excel saves 1000000000
    return read_puzzle(
        cards, None if target is None else written_target(target), rules, deck, zero=zero, most=most
    )


def _card(card: object, zero: bool, deck: Deck) -> object:
    return read_card(str(card).strip(" '"), zero, deck) if isinstance(card, str | float) else card
