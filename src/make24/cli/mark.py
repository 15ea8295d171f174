"""`make24 mark`: a gradebook from the sheet that a teacher already has."""

import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from make24.cli.options import Parser, stock_of
from make24.cli.output import print_json, table_text, working, writing
from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.files import Source, suffix_of
from make24.desk.marking.gradebook import gradebook
from make24.desk.marking.sheet import ROLES, AnswerSheet
from make24.terminal import report
from make24.text.language import _
from make24.text.quoting import printable


def add_options(parser: Parser) -> None:
    help = _("the answers: a row for each pupil, or for each answer")
    parser.add_argument("file", type=Path, metavar="FILE", help=help)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.xlsx", help=_("the gradebook to write")
    )
    help = _("the hands, if the sheet only numbers its questions")
    parser.add_argument("--hands", type=Path, metavar="FILE", help=help)
    parser.columns(*ROLES)
    parser.puzzle()
    parser.zero()
    parser.encoding()
    parser.json()


def run(options: Namespace) -> int:
    notes: list[str] = []
    if options.output:
        suffix_of(options.output, (".xlsx",))
    source = Source.at(options.file, options.encoding)
    hands = Source.at(options.hands, options.encoding) if options.hands else None
    defaults = PuzzleDefaults(options.target, options.rules, options.deck, options.zero)
    chosen = {role: getattr(options, f"{role}_column") for role in ROLES}
    output = (
        writing(options.output, options.file, options.hands) if options.output else nullcontext()
    )
    try:
        with output as file, working():
            sheet = AnswerSheet(source, hands, stock_of(options), defaults, chosen, notes.append)
            marked = gradebook(sheet.answers(), notes.append)
            if file:
                # openpyxl is slow to import.
                from make24.desk.marking.report import write_gradebook

                write_gradebook(file, marked, notes)
    finally:
        for note in notes:
            report(note)
    if options.json:
        for grade in marked.grades:
            print_json(grade.as_json())
    else:
        rows = [(g.pupil.name, f"{g.score}/{len(g.marks)}", g.rank) for g in marked.grades]
        print(table_text([(_("Name"), _("Score"), _("Rank")), *rows]))
    if options.output:
        print(printable(_("Wrote {path}.", path=options.output)), file=sys.stderr)
    return 2 if sheet.bad_rows else 0
