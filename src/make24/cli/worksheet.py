"""`make24 worksheet`: sheets to print, with their keys."""

from argparse import Namespace
from dataclasses import fields
from pathlib import Path
from typing import Any

from make24.cli.options import Parser, stock_of
from make24.cli.output import working, writing
from make24.desk.formats.files import Source, suffix_of
from make24.desk.worksheet.making import (
    LAYOUTS,
    MAX_MINUTES,
    MAX_VERSIONS,
    WorksheetOptions,
    make_worksheet,
    write_pdf,
)
from make24.desk.worksheet.paper import OUR_FONT, SIZES
from make24.desk.worksheet.table import write_table
from make24.desk.worksheet.web_page import write_web_page
from make24.engine.puzzle import MAX_LISTED_HAND
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import printable


def add_options(parser: Parser) -> None:
    help = _("the .pdf or .csv file to write; or .html, for a screen reader")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help=help)
    parser.number(
        "--count", None, 1, 100_000, _("hands on each sheet (default: 20; compact 40; cutout 24)")
    )
    parser.level(_("only hands of this level (default: easy to hard, in order)"))
    parser.number(
        "--versions", 1, 1, MAX_VERSIONS, _("sheets with different hands and matched difficulty")
    )
    parser.unsolvable_share()
    help = _("compact: 40 hands on a page; cutout: cards with the solution on the back")
    parser.choice("--layout", "cards", tuple(LAYOUTS), help)
    parser.flag("--no-key", _("a PDF for pupils, with no solutions in it"))
    parser.flag("--numerals", _("print numbers in place of card faces"))
    help = _("your own hands: a list with one on each line, a table, or a worksheet's PDF")
    parser.add_argument("--hands", type=Path, metavar="FILE", help=help)
    parser.add_argument("--title", metavar="TEXT", help=_("the title of the sheet"))
    parser.number("--minutes", None, 1, MAX_MINUTES, _("a time limit to print on the sheet"))
    parser.choice("--paper", "a4", tuple(SIZES), _("the size of the paper"))
    help = _("a TrueType font, for characters that ours lacks")
    parser.add_argument("--font", type=Path, default=OUR_FONT, metavar="FILE", help=help)
    parser.dealing(MAX_LISTED_HAND)
    parser.seed()
    parser.zero()
    parser.encoding()


def run(options: Namespace) -> int:
    suffix = suffix_of(options.output, (".pdf", ".csv", ".html"))
    given: dict[str, Any] = vars(options) | {
        "stock": stock_of(options),
        "hands": options.hands and Source.at(options.hands, options.encoding),
    }
    wanted = WorksheetOptions(
        **{field.name: given[field.name] for field in fields(WorksheetOptions)}
    )
    if options.no_key and suffix == ".csv":
        raise InputError(_("A table always has its solutions. --no-key is for a PDF."))
    with writing(options.output, options.hands, options.font) as file, working():
        made = make_worksheet(wanted, report)
        if suffix == ".csv":
            write_table(file, made)
        elif suffix == ".html":
            write_web_page(file, made)
        else:
            write_pdf(file, made, wanted)
    print(printable(_("Wrote {path} with seed {seed}.", path=options.output, seed=made.seed)))
    return 0
