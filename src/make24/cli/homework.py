"""`make24 homework`: a message for a group chat, which carries its hands."""

from argparse import Namespace
from dataclasses import fields
from datetime import date
from pathlib import Path
from typing import Any

from make24.cli.options import Parser, stock_of
from make24.cli.output import working, writing
from make24.desk.formats.files import Source, suffix_of
from make24.desk.homework import MOST_CARDS, HomeworkOptions, qr_code, set_homework
from make24.game.coaching.lessons import LESSONS, read_lesson
from make24.game.settings import MAX_ROUNDS, MAX_SECONDS
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _


def add_options(parser: Parser) -> None:
    parser.number(
        "--count", None, 1, MAX_ROUNDS, _("how many hands (default: 10, or all your own)")
    )
    parser.add_argument("--title", metavar="TEXT", help=_("the title of the homework"))
    parser.choice("--lesson", None, tuple(LESSONS), _("only hands of this lesson's method"))
    parser.level(_("only hands of this level (default: easy to hard, in order)"))
    help = _("your own hands: a list with one on each line, a table, or a worksheet's PDF")
    parser.add_argument("--hands", type=Path, metavar="FILE", help=help)
    parser.number("--seconds", 0, 0, MAX_SECONDS, _("time for a hand (default: no clock)"))
    parser.add_argument("--site", metavar="URL", help=_("where make24 is on the web, for a link"))
    help = _("a picture to write, of the link as a QR code")
    parser.add_argument("--qr", type=Path, metavar="FILE.png", help=help)
    parser.dealing(MOST_CARDS)
    parser.seed()
    parser.zero()
    parser.encoding()


def run(options: Namespace) -> int:
    if options.qr and suffix_of(options.qr, (".png",)) and not options.site:
        raise InputError(_("A QR code needs --site."))
    given: dict[str, Any] = vars(options) | {
        "stock": stock_of(options),
        "today": date.today(),
        "lesson": options.lesson and read_lesson(options.lesson),
        "hands": options.hands and Source.at(options.hands, options.encoding),
        "earlier": (),
    }
    with working():
        wanted = HomeworkOptions(**{one.name: given[one.name] for one in fields(HomeworkOptions)})
        homework = set_homework(wanted, report)
    if options.qr:
        if not (picture := qr_code(homework.link)):
            raise InputError(_("The link is too long for a QR code."))
        with writing(options.qr, options.hands) as file:
            file.write(picture)
    print(homework.message)
    return 0
