"""`make24 batch`: solve or mark every row of a file."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from make24.batch.columns import NAMES, Formula, Row, find_columns, plain, puzzle_in
from make24.batch.jobs import Marking, Solving
from make24.batch.reading import Table, read_table
from make24.batch.writing import write_rows
from make24.cli.options import Parser
from make24.cli.output import progress
from make24.engine.puzzle import Puzzle, one_of
from make24.errors import InputError, on_line, report
from make24.language import _

MOST_REPORTED = 10  # bad rows; the output has them all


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
    names = {**job.names, **{role: (name,) for role, name in chosen.items() if name}}
    table = read_table(options.file, options.encoding, names)
    columns = find_columns(table.headings, names)
    if not table.whole and options.output and options.output.resolve() == options.file.resolve():
        raise InputError(_("Write to another file: this one holds more than its rows."))
    ours = {field: _free_name(field, table) for field in (*job.fields, "error")}
    usual, bad_rows = Puzzle((), options.target, options.rules), 0

    def results() -> Iterator[Row]:
        nonlocal bad_rows
        for line, row, problem in progress(table.entries, table.size):
            for key, cell in row.items():
                if isinstance(cell, Formula):
                    row[key] = cell.text if key == columns.get("answer") else cell.value
            try:
                if problem:
                    raise InputError(problem)
                puzzle = puzzle_in(row, columns, usual, options.zero, job.most_cards)
                added = job.do(puzzle, {role: row.get(key) for role, key in columns.items()})
            except InputError as error:
                added = {"error": str(error)}
                if (bad_rows := bad_rows + 1) <= MOST_REPORTED:
                    report(on_line(line, error))
            yield row | {ours[field]: value for field, value in added.items()}

    write_rows(options.output, table.headings | {name: name for name in ours.values()}, results())
    print(*job.summary(), sep="\n", file=sys.stderr)
    if bad_rows:
        print(_("Rows that could not be read: {count}", count=bad_rows), file=sys.stderr)
    return 2 if bad_rows else 0


def _free_name(name: str, table: Table) -> str:
    while name in map(plain, table.headings):
        name = f"make24_{name}"
    return name
