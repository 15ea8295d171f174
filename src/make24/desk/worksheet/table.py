"""The hands of a worksheet as a table, which `mark --hands` reads."""

from collections.abc import Sequence
from typing import BinaryIO

from make24.desk.formats.spreadsheet import write_csv
from make24.desk.worksheet.hands import key_of
from make24.desk.worksheet.layout import Worksheet
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.engine.puzzle.faces import spaced


def write_table(file: BinaryIO, worksheet: Worksheet) -> None:
    deck = worksheet.stock.deck
    named = [] if deck == STANDARD_DECK else [deck.name]
    header = ["version", "number", "cards", "target", "rules", "level", "solution"]
    rows: list[Sequence[object]] = [header + ["deck"] * len(named)]
    for version, sheet in enumerate(worksheet.sheets, 1):
        for number, deal in enumerate(sheet, 1):
            puzzle = deal.puzzle
            # In brackets, a spreadsheet does not take a negative card for a formula.
            cards = spaced(f"({card})" if card < 0 else card for card in puzzle.cards)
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
                    *named,
                ]
            )
    write_csv(file, rows)
