"""`make24 worksheet`: sheets to print, with their keys."""

import re
import secrets
from argparse import Namespace
from fractions import Fraction
from math import floor
from pathlib import Path
from random import Random

from make24.cli.options import Parser
from make24.cli.output import working
from make24.engine.puzzle import HALF_WIDTH, MAX_LISTED_HAND, Puzzle
from make24.errors import InputError, printable
from make24.files import replacing, suffix_of, text_lines
from make24.game.dealer import Deck, read_deck
from make24.game.shuffle import seeded
from make24.language import _
from make24.spreadsheet import write_csv
from make24.worksheet import hands, layout, table
from make24.worksheet.paper import OUR_FONT, SIZES, Paper

MAX_TEXT = 60  # characters of a title or a seed: more would print too small


def add_options(parser: Parser) -> None:
    help = _("the .pdf or .csv file to write")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help=help)
    parser.number("--count", None, 1, 100_000, _("hands on each sheet (default: 20)"))
    parser.level(_("only hands of this level (default: easy to hard, in order)"))
    parser.number("--versions", 1, 1, 500, _("sheets with different hands and matched difficulty"))
    help = _("the share of hands with no solution, such as 0.1 or 10%%")
    parser.add_argument("--unsolvable", type=_share, default=0, metavar="SHARE", help=help)
    help = _("your own hands: a text file with one on each line")
    parser.add_argument("--hands", type=Path, metavar="FILE", help=help)
    parser.add_argument("--title", metavar="TEXT", help=_("the title of the sheet"))
    parser.choice("--paper", "a4", tuple(SIZES), _("the size of the paper"))
    help = _("a TrueType font, for characters that ours lacks")
    parser.add_argument("--font", type=Path, default=OUR_FONT, metavar="FILE", help=help)
    parser.target()
    parser.rules()
    parser.deck(MAX_LISTED_HAND)
    parser.seed()
    parser.zero()
    parser.encoding()


def _share(text: str) -> Fraction:
    match = re.fullmatch(r"([0-9]{0,3}[.,]?[0-9]{1,20}) *(%?)", text.translate(HALF_WIDTH).strip())
    if match and (share := Fraction(match[1].replace(",", ".")) / (100 if match[2] else 1)) <= 1:
        return share
    raise InputError(_("--unsolvable takes a share from 0 to 1, such as 0.1 or 10%."))


def run(options: Namespace) -> int:
    suffix = suffix_of(options.output, (".pdf", ".csv"))
    title = " ".join((options.title or _("Make {target}", target=options.target)).split())
    seed = (options.seed or "").strip() or str(secrets.randbelow(1_000_000))
    if max(len(title), len(seed)) > MAX_TEXT:
        raise InputError(_("A title or a seed takes up to {most} characters.", most=MAX_TEXT))
    deck = read_deck(options.target, options.rules, options.hand_size, options.max_card)
    chance = seeded(seed)
    with working():
        sheets = _sheets(options, deck, chance)
        with replacing(options.output) as file:
            if suffix == ".csv":
                write_csv(file, table.rows(sheets))
            else:
                like_the_sheet = deck._replace(hand_size=len(sheets[0][0].puzzle.cards))
                easy = hands.example_for(sheets, like_the_sheet, chance)
                example = layout.worked_example(easy) if easy else ""
                paper = Paper(file, options.paper, options.font, title)
                layout.draw(paper, layout.Worksheet(title, seed, sheets, example))
    print(printable(_("Wrote {path} with seed {seed}.", path=options.output, seed=seed)))
    return 0


def _sheets(options: Namespace, deck: Deck, chance: Random) -> list[hands.Sheet]:
    if options.hands:
        if options.unsolvable:
            raise InputError(_("With --hands, put hands with no solution in the file yourself."))
        own = hands.read_own_hands(text_lines(options.hands, options.encoding), options.zero)
        puzzles = [Puzzle(cards, options.target, options.rules) for cards in own]
        return hands.own_sheets(puzzles, options.level, options.count, options.versions)
    count = options.count or 20
    unsolvable = floor(options.unsolvable * count + Fraction(1, 2))
    return hands.dealt_sheets(deck, chance, options.level, count, unsolvable, options.versions)
