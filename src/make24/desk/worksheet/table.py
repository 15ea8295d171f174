"""The hands of a worksheet as a table, which `mark --hands` reads."""

from collections.abc import Sequence
from typing import BinaryIO

from make24.desk.formats.hands import WORKSHEET_HEADINGS
from make24.desk.formats.spreadsheet import write_csv
from make24.desk.worksheet.hands import key_of
from make24.desk.worksheet.layout import Worksheet
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.engine.puzzle.faces import spaced
from make24.text.values import Exact


def write_table(file: BinaryIO, worksheet: Worksheet) -> None:
    decks = {deal.puzzle.deck for sheet in worksheet.sheets for deal in sheet}
    with_deck = decks != {STANDARD_DECK}
    rows: list[Sequence[object]] = [[*WORKSHEET_HEADINGS, *(["deck"] if with_deck else [])]]
    for version, sheet in enumerate(worksheet.sheets, 1):
        for number, deal in enumerate(sheet, 1):
            puzzle = deal.puzzle
            cards = spaced(map(_written, puzzle.cards))
            solution = str(deal.taught or next(iter(key_of(deal)), "no ans"))
            rows.append(
                [
                    version,
                    number,
                    cards,
                    puzzle.target,
                    puzzle.rules.name,
                    deal.level,
                    solution,
                    *([puzzle.deck.name] if with_deck else []),
                ]
            )
    write_csv(file, rows)


def _written(card: Exact) -> str:
    if card == 0:
        return "0/1"  # `batch` takes a lone 0 for a ten, as would a list that this is pasted into.
    # In brackets, a spreadsheet does not take a negative card for a formula.
    return f"({card})" if card < 0 else str(card)
