"""`make24 batch`: solve or mark every row of a file."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from make24.cli.options import Parser
from make24.cli.output import progress, table_text, working, writing
from make24.desk.batch.rows import Batch, BatchOptions
from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.columns import NAMES
from make24.desk.formats.files import Source, suffix_of
from make24.desk.formats.tables import READ_SUFFIXES, SUFFIXES
from make24.desk.formats.writing import as_json, write_rows
from make24.desk.research.summary import summary_tables, write_summary
from make24.desk.research.tally import out_of
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import one_of


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "job", metavar="solve|check", help=_("solve the hands, or mark the answers")
    )
    parser.add_argument("file", type=Path, metavar="FILE", help=" ".join(READ_SUFFIXES))
    help = _("the file to write (default: JSON Lines on standard output)")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help=help)
    parser.flag("--describe", _("add each hand's time, level, needs and patterns"))
    parser.flag("--extract", _("find the answer in a language model's output"))
    parser.flag("--diversity", _("say which solution each right answer is, and count them"))
    help = _("give a score for each pupil, model or level; repeat it to group by several columns")
    parser.add_argument("--by", action="append", default=[], metavar="COLUMN", help=help)
    help = _("write intervals, pass@k and paired differences as JSON or CSV, and show them")
    parser.add_argument("--summary", type=Path, metavar="FILE", help=help)
    parser.columns(*NAMES)
    parser.puzzle()
    parser.zero()
    parser.encoding()
    parser.jobs()


def run(options: Namespace) -> int:
    marking = one_of(options.job, ("solve", "check"), _("The command")) == "check"
    for name in "extract", "diversity", "by", "summary", "answer_column":
        if not marking and getattr(options, name):
            option = f"--{name.replace('_', '-')}"
            raise InputError(_("{option} is for batch check.", option=option))
    if marking and options.describe:
        raise InputError(_("--describe is for batch solve."))
    if options.file.exists() and not options.file.is_file():
        raise InputError(_("{path} is not an ordinary file.", path=options.file))
    if options.summary and options.output and options.summary.resolve() == options.output.resolve():
        raise InputError(
            _("Write to another file: part of {path} would be lost.", path=options.output)
        )
    defaults = PuzzleDefaults(options.target, options.rules, options.deck, options.zero)
    chosen = {role: getattr(options, f"{role}_column") for role in NAMES}
    wanted = BatchOptions(
        marking,
        defaults,
        chosen,
        options.by,
        options.extract,
        options.jobs,
        options.describe,
        options.diversity,
    )
    summary_output = writing(options.summary, options.file) if options.summary else nullcontext()
    with summary_output as summary_file:
        with working():
            batch = Batch(Source.at(options.file, options.encoding), wanted, report)
        _write_rows(batch, options)
        if marking:
            lines = [*_what_was_judged(batch), *batch.tally.lines()]
        else:
            solvable = out_of(batch.solvable[True], batch.solvable.total())
            lines = [_("Solvable hands: {count}", count=solvable)]
        if summary_file or options.diversity:
            summary = batch.tally.summary()
            if summary_file:
                write_summary(summary_file, options.summary.suffix.lower(), summary, batch.judged())
            lines += ("\n" + table_text(table) for table in summary_tables(summary))
    print(*lines, sep="\n", file=sys.stderr)
    if batch.bad_rows:
        print(_("Rows that could not be read: {count}", count=batch.bad_rows), file=sys.stderr)
    return 2 if batch.bad_rows else 0


def _what_was_judged(batch: Batch) -> Iterator[str]:
    judged = {name: excerpt(text, 100) for name, text in batch.judged().items()}
    yield _('Judged "{field}" against "{cards}". One of its values: {example}', **judged)
    if batch.empty_answers:
        yield _(
            "Samples with nothing there, which count as wrong: {count}", count=batch.empty_answers
        )


def _write_rows(batch: Batch, options: Namespace) -> None:
    rows = progress(batch.rows(), batch.table.size)
    if not options.output:
        for row in rows:
            print(as_json(row))
        return
    suffix = suffix_of(options.output, SUFFIXES)
    # A file may be marked in place, if its rows are all that it holds and it keeps its format,
    # which a link with another name would change.
    replaceable = batch.table.whole and suffix == options.file.suffix.lower()
    with writing(options.output, None if replaceable else options.file) as file:
        write_rows(file, suffix, batch.headings, rows)
