"""`make24 batch`: solve or mark every row of a file."""

import sys
from argparse import Namespace
from pathlib import Path

from make24.cli.options import Parser
from make24.cli.output import progress
from make24.desk.formats.columns import NAMES
from make24.desk.formats.files import Source, replacing, suffix_of
from make24.desk.formats.reading import SUFFIXES
from make24.desk.formats.writing import as_json, write_rows
from make24.desk.marking.batch import Batch
from make24.desk.marking.jobs import Marking, Solving
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.rules import RULES
from make24.errors import InputError
from make24.terminal import report
from make24.text.language import _
from make24.text.values import one_of


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "job", metavar="solve|check", help=_("solve the hands, or mark the answers")
    )
    parser.add_argument("file", type=Path, metavar="FILE", help=".csv .tsv .xlsx .jsonl")
    help = _("the file to write (default: JSON Lines on standard output)")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help=help)
    parser.flag("--extract", _("find the answer in a language model's output"))
    parser.add_argument("--by", metavar="COLUMN", help=_("give a score for each pupil or model"))
    for role, names in NAMES.items():
        help = _("instead of the column called {names}", names="/".join(names))
        parser.add_argument(f"--{role}-column", metavar="COLUMN", help=help)
    parser.target()
    parser.rules()
    parser.zero()
    parser.encoding()


def run(options: Namespace) -> int:
    marking = one_of(options.job, ("solve", "check"), _("The command")) == "check"
    if not marking and (options.extract or options.by or options.answer_column):
        raise InputError(_("--extract, --by and --answer-column are for batch check."))
    job = Marking(options.extract) if marking else Solving()
    chosen = {role: getattr(options, f"{role}_column") for role in job.names} | {"by": options.by}
    if options.file.exists() and not options.file.is_file():
        raise InputError(_("{path} is not an ordinary file.", path=options.file))
    usual = Puzzle((), options.target, RULES[options.rules])
    batch = Batch(Source.at(options.file, options.encoding), job, chosen, usual, options.zero)
    in_place = options.output and options.output.resolve() == options.file.resolve()
    if in_place and not batch.table.whole:
        raise InputError(_("Write to another file: this one holds more than its rows."))
    rows = progress(batch.rows(report), batch.table.size)
    if options.output:
        suffix = suffix_of(options.output, SUFFIXES)
        with replacing(options.output) as file:
            write_rows(file, suffix, batch.headings, rows)
    else:
        for row in rows:
            print(as_json(row))
    print(*job.summary(), sep="\n", file=sys.stderr)
    if batch.bad_rows:
        print(_("Rows that could not be read: {count}", count=batch.bad_rows), file=sys.stderr)
    return 2 if batch.bad_rows else 0
