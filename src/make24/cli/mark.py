"""`make24 mark`: a gradebook from the sheets that a teacher already has."""

import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from make24.cli.options import Parser, stock_of
from make24.cli.output import print_json, table_text, working, writing
from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.files import Source, suffix_of
from make24.desk.marking.account import MOST_CHOICES, Account, Doubt
from make24.desk.marking.given import (
    OPTION_ROLES,
    ROLE_LABELS,
    ROW_ROLES,
    Given,
    Replies,
    Reply,
    Subject,
)
from make24.desk.marking.gradebook.fields import short_table
from make24.desk.marking.gradebook.grades import MAX_OUT_OF, Gradebook, gradebook
from make24.desk.marking.gradebook.prizes import read_prizes
from make24.desk.marking.job import Files, Marking, mark_files
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, printable


def add_options(parser: Parser) -> None:
    help = _("answers, ticks or totals: sheets, or a .txt from a group chat")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=help)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.xlsx", help=_("the gradebook to write")
    )
    help = _("the pupils' names, to spell them rightly and to show who is missing")
    parser.add_argument("--class-list", type=Path, metavar="FILE", help=help)
    help = _("the worksheet's PDF, or a list of hands, if the sheet only numbers its questions")
    parser.add_argument("--hands", type=Path, metavar="FILE", help=help)
    help = _("how many get the first prize, the second and so on: counts or shares")
    parser.add_argument("--prizes", metavar="N,N,...", help=help)
    parser.number("--out-of", None, 1, MAX_OUT_OF, _("the full marks, for a sheet of totals"))
    parser.columns(*OPTION_ROLES)
    for option, metavar, help in (
        (
            "--column",
            "HEADING=WHAT",
            _("what a column holds: its hand, or one of {choices}", choices=", ".join(ROLE_LABELS)),
        ),
        (
            "--row",
            "ROW=WHAT",
            _("what a row is, by its name or line: one of {choices}", choices=", ".join(ROW_ROLES)),
        ),
        ("--tab", "NAME", _("mark only this tab, and any others that are named")),
        ("--pupil", "NAME=LISTED", _("who a name is on the class list")),
        (
            "--encoding",
            "[FILE=]NAME",
            _("the encoding of the text that is read, if it is not recognised"),
        ),
    ):
        parser.add_argument(option, action="append", default=[], metavar=metavar, help=help)
    parser.flag("--anyway", _("mark the sheet as it was read, in spite of doubts"))
    parser.puzzle()
    parser.zero()
    parser.json()


def run(options: Namespace) -> int:
    prizes = () if options.prizes is None else read_prizes(options.prizes)
    if options.output:
        suffix_of(options.output, (".xlsx",))
    inputs = *options.files, options.hands, options.class_list
    with writing(options.output, *inputs) if options.output else nullcontext() as file:
        with working():
            marking = _marking(options)
        account = marking.account
        notes = marking.how_it_was_read
        for note in (*notes, *(line for doubt in account.doubts for line in _asking(doubt))):
            report(note)
        if not account.may_mark(options.anyway):
            raise InputError(_what_to_choose(account))
        marked = gradebook(marking, prizes, options.out_of)
        if file:
            from make24.desk.marking.gradebook.workbook import write_gradebook  # slow to import

            with working():
                write_gradebook(file, marked, notes + [doubt.message for doubt in account.doubts])
    print(printable(marked.account), file=sys.stderr)
    if options.json:
        for grade in marked.grades:
            print_json(marked.as_json(grade))
    else:
        print(table_text(short_table(marked)))
        _print_summary(marked)
    if options.output:
        print(printable(_("Wrote {path}.", path=options.output)), file=sys.stderr)
    return 2 if account.bad_rows else 0


def _marking(options: Namespace) -> Marking:
    for_all = next((name for name in reversed(options.encoding) if "=" not in name), None)
    replies = [Reply("tab", name) for name in options.tab]
    replies += [_reply("encoding", text) for text in options.encoding if "=" in text]
    subjects: tuple[Subject, ...] = "column", "row", "pupil"
    replies += [_reply(one, text) for one in subjects for text in getattr(options, one)]
    files = Files(
        [Source.at(path, for_all) for path in dict.fromkeys(options.files)],
        [Source.at(options.hands, for_all)] if options.hands else [],
        Source.at(options.class_list, for_all) if options.class_list else None,
    )
    given = Given(
        stock_of(options),
        PuzzleDefaults(options.target, options.rules, options.deck, options.zero),
        {role: getattr(options, f"{role}_column") for role in OPTION_ROLES},
        Replies(replies),
    )
    return mark_files(files, given)


def _reply(subject: Subject, text: str) -> Reply:
    """A hand may have an = of its own, before its target."""
    found = re.fullmatch(r"(?s)(.+?)=([^=]+(?:=\s*[-0-9/]+\s*)?)", text)
    if not found:
        message = _('{option} needs a name, "=" and a choice, as in Q1=ignore, not "{text}".')
        raise InputError(message.format(option=f"--{subject}", text=excerpt(text)))
    return Reply(subject, found[1], found[2])


def _asking(doubt: Doubt) -> Iterator[str]:
    yield doubt.message
    for label, replies in doubt.choices[:MOST_CHOICES]:
        yield "  " + _("{label}: {value}", label=label, value=" ".join(map(_as_option, replies)))


def _as_option(reply: Reply) -> str:
    """Ready to paste. Windows knows only double quotes, so those serve wherever they are safe."""
    text = " ".join(f"{reply.name}={reply.what}".removesuffix("=").split())
    quoted = shlex.quote(text) if re.search(r"""["$`\\!%]""", text) else f'"{text}"'
    return f"--{reply.subject}{'=' if text.startswith('-') else ' '}{quoted}"


def _what_to_choose(account: Account) -> str:
    options = dict.fromkeys([*filter(None, (doubt.option for doubt in account.doubts)), "--column"])
    message = _("Nothing was marked. Add the options of a choice above, or choose with {options}.")
    message = message.format(options=_(", ").join(options))
    if not account.may_mark(anyway=True):
        return message
    return f"{message} {_('If the reading above is right, add --anyway.')}"


def _print_summary(marked: Gradebook) -> None:
    """Not on standard output, which has only the table of pupils."""
    if marked.classes:
        headings = _("Class"), _("Pupils"), _("Average"), _("Highest")
        print("", table_text([headings, *marked.classes]), sep="\n", file=sys.stderr)
    if marked.homework[1:] and marked.methods:
        print("", table_text(marked.methods), sep="\n", file=sys.stderr)
    print(*marked.summary, sep="\n", file=sys.stderr)
    if marked.homework and marked.reminder:
        print(printable(_("To post: {text}", text=marked.reminder)), file=sys.stderr)
