"""`make24 mark`: a gradebook from the sheet that a teacher already has."""

import re
import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from make24.cli.options import Parser, stock_of
from make24.cli.output import print_json, table_text, working, writing
from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.files import Source, suffix_of
from make24.desk.formats.hands import read_hands
from make24.desk.marking.fields import short_table
from make24.desk.marking.gradebook import MAX_OUT_OF, Gradebook, gradebook
from make24.desk.marking.layout import ROLES, Doubt, Given
from make24.desk.marking.listed_hands import by_version
from make24.desk.marking.prizes import read_prizes
from make24.desk.marking.reading import OPTION_ROLES, how_it_was_read, read_sheet
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, printable


def add_options(parser: Parser) -> None:
    help = _("answers, ticks or totals: a sheet, or a .txt list from a group chat")
    parser.add_argument("file", type=Path, metavar="FILE", help=help)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.xlsx", help=_("the gradebook to write")
    )
    help = _("the worksheet's PDF, or a list of hands, if the sheet only numbers its questions")
    parser.add_argument("--hands", type=Path, metavar="FILE", help=help)
    help = _("how many get the first prize, the second and so on: counts or shares")
    parser.add_argument("--prizes", metavar="N,N,...", help=help)
    parser.number("--out-of", None, 1, MAX_OUT_OF, _("the full marks, for a sheet of totals"))
    parser.columns(*OPTION_ROLES)
    help = _("what a column holds: its hand, or one of {choices}", choices=", ".join(ROLES))
    parser.add_argument("--column", action="append", default=[], metavar="HEADING=WHAT", help=help)
    parser.flag("--anyway", _("mark the sheet as it was read, in spite of doubts"))
    parser.puzzle()
    parser.zero()
    parser.encoding()
    parser.json()


def run(options: Namespace) -> int:
    notes: list[str] = []
    if options.output:
        suffix_of(options.output, (".xlsx",))
    output = (
        writing(options.output, options.file, options.hands) if options.output else nullcontext()
    )
    try:
        with output as file, working():
            marked = _marked(options, notes)
            if file:
                # openpyxl is slow to import.
                from make24.desk.marking.report import write_gradebook

                write_gradebook(file, marked, notes)
    finally:
        for note in notes:
            report(note)
    if options.json:
        for grade in marked.grades:
            print_json(marked.as_json(grade))
    else:
        print(table_text(short_table(marked)))
        _print_summary(marked)
    if options.output:
        print(printable(_("Wrote {path}.", path=options.output)), file=sys.stderr)
    return 2 if marked.bad_rows else 0


def _marked(options: Namespace, notes: list[str]) -> Gradebook:
    prizes = () if options.prizes is None else read_prizes(options.prizes)
    stock = stock_of(options)
    hands = []
    if options.hands:
        hands = read_hands(
            Source.at(options.hands, options.encoding), stock, options.zero, notes.append
        )
    given = Given(
        stock,
        PuzzleDefaults(options.target, options.rules, options.deck, options.zero),
        by_version(hands),
        {role: getattr(options, f"{role}_column") for role in OPTION_ROLES},
        dict(map(_correction, options.column)),
    )
    reading = read_sheet(Source.at(options.file, options.encoding), given, notes.append)
    notes += how_it_was_read(reading)
    doubts = reading.layout.doubts
    notes += [doubt.message for doubt in doubts]
    if not reading.layout.may_mark(options.anyway):
        raise InputError(_what_to_choose(doubts))
    return gradebook(reading, notes.append, prizes, options.out_of)


def _correction(text: str) -> tuple[str, str]:
    """A hand may have an = of its own, before its target."""
    found = re.fullmatch(r"(?s)(.+?)=([^=]+(?:=\s*[-0-9/]+\s*)?)", text)
    if not found:
        message = _('Write --column as HEADING=WHAT, such as Q1="3 3 8 8", not "{text}".')
        raise InputError(message.format(text=excerpt(text)))
    return found[1], found[2]


def _what_to_choose(doubts: list[Doubt]) -> str:
    options = _(", ").join(dict.fromkeys([*(doubt.option for doubt in doubts), "--column"]))
    message = _(
        "Nothing was marked. Choose with {options}. In --column HEADING=WHAT, "
        "WHAT is a hand or one of: {choices}."
    )
    message = message.format(options=options, choices=", ".join(ROLES))
    if any(doubt.blocking for doubt in doubts):
        return message
    return f"{message} {_('If the reading above is right, add --anyway.')}"


def _print_summary(marked: Gradebook) -> None:
    """Not on standard output, which has only the table of pupils."""
    if marked.classes:
        headings = _("Class"), _("Pupils"), _("Average"), _("Highest")
        print("", table_text([headings, *marked.classes]), sep="\n", file=sys.stderr)
    print(*marked.summary, sep="\n", file=sys.stderr)
