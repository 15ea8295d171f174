"""Making a worksheet from a teacher's options."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from pathlib import Path
from random import Random
from typing import BinaryIO, NamedTuple

from make24.desk import Notes
from make24.desk.formats.files import Source
from make24.desk.formats.hands import read_hands
from make24.desk.formats.pdf import metadata_for
from make24.desk.worksheet import hands
from make24.desk.worksheet.cutouts import draw_cutouts
from make24.desk.worksheet.layout import Worksheet, draw_cards, draw_compact
from make24.desk.worksheet.paper import OUR_FONT, Paper
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import in_numerals
from make24.engine.puzzle.notation import read_targets
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import Stock, read_stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import Exact, magnitude


class Layout(NamedTuple):
    draw: Callable[[Paper, Worksheet], None]
    usual_count: int  # of hands on a sheet


LAYOUTS = {
    "cards": Layout(draw_cards, 20),
    "compact": Layout(draw_compact, 40),
    "cutout": Layout(draw_cutouts, 24),
}
MAX_VERSIONS = 500
MAX_MINUTES = 600
MAX_TEXT = 60  # characters of a title or a seed: more would print too small


@dataclass(frozen=True)
class WorksheetOptions:
    """What a teacher asks for."""

    stock: Stock
    count: int | None = None
    level: str | None = None
    versions: int = 1
    unsolvable: Exact = 0
    hands: Source | None = None
    zero: bool = False
    title: str | None = None
    seed: str | None = None
    paper: str = "a4"
    font: Path = OUR_FONT
    layout: str = "cards"
    numerals: bool = False
    minutes: int | None = None  # the time limit that the paper states
    no_key: bool = False


def make_worksheet(options: WorksheetOptions, note: Notes) -> Worksheet:
    seed = (options.seed or "").strip() or str(secrets.randbelow(1_000_000))
    if max(len(options.title or ""), len(seed)) > MAX_TEXT:
        raise InputError(_("A title or a seed takes up to {most} characters.", most=MAX_TEXT))
    sheets = _sheets(options, seeded(seed), note)
    puzzles = [deal.puzzle for sheet in sheets for deal in sheet]
    first = puzzles[0]
    one_target = len({puzzle.target for puzzle in puzzles}) == 1 and not first.deck.target_card
    stock = _stock_for(first, options.stock)._replace(rules=first.rules, hand_size=len(first.cards))
    if one_target and options.hands:
        stock = stock._replace(targets=read_targets(first.target))
    elif not one_target and stock.target is not None:
        stock = stock._replace(targets=range(1, 101))
    usual = (
        _("Make the target") if stock.target is None else _("Make {target}", target=stock.target)
    )
    # With a card above the king, a J would lie beside an 11.
    numerals = options.numerals or (
        first.deck.court is None and any(max(map(magnitude, p.cards)) > 13 for p in puzzles)
    )
    if numerals:
        sheets = [
            [deal._replace(puzzle=in_numerals(deal.puzzle)) for deal in sheet] for sheet in sheets
        ]
    title = " ".join((options.title or usual).split())
    return Worksheet(title, seed, stock, sheets, options.numerals, options.minutes)


def write_pdf(file: BinaryIO, worksheet: Worksheet, options: WorksheetOptions) -> dict[str, object]:
    """Returns a sketch of the first page, for a preview."""
    paper = Paper(file, options.paper, options.font, worksheet.title)
    worksheet = worksheet._replace(has_key=not options.no_key)
    if options.layout != "cutout":
        worksheet = worksheet.with_example()
    LAYOUTS[options.layout].draw(paper, worksheet)
    paper.set_metadata(metadata_for([deal.puzzle for deal in sheet] for sheet in worksheet.sheets))
    paper.canvas.save()
    return paper.sketch


def _stock_for(puzzle: Puzzle, stock: Stock) -> Stock:
    """A file of hands may name its own deck, whose rule and levels the sheet must then give."""
    if puzzle.deck == stock.deck:
        return stock
    return read_stock(deck=puzzle.deck.name)._replace(method=stock.method)


def _sheets(options: WorksheetOptions, chance: Random, note: Notes) -> list[hands.Sheet]:
    stock = options.stock
    if options.hands:
        if options.unsolvable:
            raise InputError(_("With your own hands, add any with no solution to them yourself."))
        own = read_hands(options.hands, stock, options.zero, note)
        stock = _stock_for(own[0].puzzle, stock)
        return hands.own_sheets(own, stock, options.level, options.count, options.versions, note)
    count = options.count or LAYOUTS[options.layout].usual_count
    unsolvable = floor(options.unsolvable * count + Fraction(1, 2))
    return hands.dealt_sheets(stock, chance, options.level, count, unsolvable, options.versions)
