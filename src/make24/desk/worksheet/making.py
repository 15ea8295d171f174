"""Making a worksheet from a teacher's options."""

import secrets
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from pathlib import Path
from random import Random
from typing import BinaryIO

from make24.desk import Notes
from make24.desk.formats.files import Source, text_lines
from make24.desk.formats.spreadsheet import write_csv
from make24.desk.worksheet import hands, layout, table
from make24.desk.worksheet.paper import OUR_FONT, Paper
from make24.engine.puzzle import Puzzle
from make24.errors import InputError
from make24.game.deck import Deck
from make24.game.shuffle import seeded
from make24.text.language import _

MAX_TEXT = 60  # characters of a title or a seed: more would print too small


@dataclass(frozen=True)
class Order:
    """What a teacher asks for."""

    deck: Deck
    count: int | None = None
    level: str | None = None
    versions: int = 1
    unsolvable: Fraction = Fraction(0)
    hands: Source | None = None
    zero: bool = False
    title: str | None = None
    seed: str | None = None
    paper: str = "a4"
    font: Path = OUR_FONT


def write_worksheet(file: BinaryIO, suffix: str, order: Order, note: Notes) -> str:
    """Write a .pdf or a .csv, and give the seed that makes it again."""
    title = " ".join((order.title or _("Make {target}", target=order.deck.targets[0])).split())
    seed = (order.seed or "").strip() or str(secrets.randbelow(1_000_000))
    if max(len(title), len(seed)) > MAX_TEXT:
        raise InputError(_("A title or a seed takes up to {most} characters.", most=MAX_TEXT))
    chance = seeded(seed)
    sheets = _sheets(order, chance, note)
    if suffix == ".csv":
        write_csv(file, table.rows(sheets))
    else:
        like_the_sheet = order.deck._replace(hand_size=len(sheets[0][0].puzzle.cards))
        easy = hands.example_for(sheets, like_the_sheet, chance)
        example = layout.worked_example(easy) if easy else ""
        paper = Paper(file, order.paper, order.font, title)
        layout.draw(paper, layout.Worksheet(title, seed, sheets, example))
    return seed


def _sheets(order: Order, chance: Random, note: Notes) -> list[hands.Sheet]:
    deck = order.deck
    if order.hands:
        if order.unsolvable:
            raise InputError(_("With --hands, put hands with no solution in the file yourself."))
        own = hands.read_own_hands(text_lines(order.hands), order.zero, note)
        puzzles = [Puzzle(cards, deck.targets[0], deck.rules) for cards in own]
        return hands.own_sheets(puzzles, order.level, order.count, order.versions, note)
    count = order.count or 20
    unsolvable = floor(order.unsolvable * count + Fraction(1, 2))
    return hands.dealt_sheets(deck, chance, order.level, count, unsolvable, order.versions)
