"""`make24 worksheet`: sheets to print, with their keys."""

import re
from argparse import Namespace
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from typing import Any

from make24.cli.options import Parser
from make24.cli.output import working
from make24.desk.formats.files import Source, replacing, suffix_of
from make24.desk.worksheet.making import Order, write_worksheet
from make24.desk.worksheet.paper import OUR_FONT, SIZES
from make24.engine.puzzle import MAX_LISTED_HAND
from make24.errors import InputError
from make24.game.deck import read_deck
from make24.terminal import report
from make24.text.language import _
from make24.text.quoting import printable
from make24.text.values import HALF_WIDTH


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
    given: dict[str, Any] = vars(options) | {
        "deck": read_deck(options.target, options.rules, options.hand_size, options.max_card),
        "hands": options.hands and Source.at(options.hands, options.encoding),
    }
    order = Order(**{name: given[name] for name in Order.__dataclass_fields__})
    made = BytesIO()
    with working():
        seed = write_worksheet(made, suffix, order, report)
    with replacing(options.output) as file:
        file.write(made.getbuffer())
    print(printable(_("Wrote {path} with seed {seed}.", path=options.output, seed=seed)))
    return 0
