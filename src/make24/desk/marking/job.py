"""From a teacher's files to a paper for each pupil, with an account of all that they held."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from make24.desk.formats.columns import chosen_column, listed, none_fits
from make24.desk.formats.files import Source
from make24.desk.formats.hands import read_hands
from make24.desk.formats.pdf import is_pdf
from make24.desk.marking.account import Account, Doubt
from make24.desk.marking.chats.finding import chats_among
from make24.desk.marking.chats.homework import mark_chats
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.columns.listed_hands import by_version
from make24.desk.marking.columns.pupils import Pupil
from make24.desk.marking.columns.reading import how_it_was_read, read_columns
from make24.desk.marking.columns.sheet import Sheet
from make24.desk.marking.given import Given, Replies, Versions
from make24.desk.marking.papers.class_list import Register, read_class_list
from make24.desk.marking.papers.entries import entries_in
from make24.desk.marking.papers.paper import Entry, Paper, missing_from
from make24.desk.marking.papers.second_tries import latest_papers
from make24.desk.marking.papers.tabs import sheets_to_mark
from make24.desk.marking.tables.files import tables_in, with_spelling
from make24.desk.marking.tables.rows import keep_pupils
from make24.game.racing.runs import Run
from make24.text.errors import InputError
from make24.text.language import _, ngettext
from make24.text.quoting import excerpt


class Files(NamedTuple):
    sheets: Sequence[Source]  # A PDF among them is a worksheet's.
    hands: Sequence[Source] = ()
    class_list: Source | None = None
    homework: Sequence[Run] = ()  # that she has set, whose message a chat need not have


class Marking(NamedTuple):
    """If its account has doubts, ask before using its papers."""

    places: list[str]  # the tabs and files that are marked
    sheets: list[Sheet]
    homework: list[str]  # the title of each
    papers: list[Paper]
    strangers: list[Pupil]  # who are not on the class list
    account: Account
    marker: Marker

    @property
    def how_it_was_read(self) -> list[str]:
        columns = dict.fromkeys(line for sheet in self.sheets for line in how_it_was_read(sheet))
        return [*self.account.reasons, *columns, *self.account.notes]

    @property
    def in_a_sentence(self) -> str:
        missing = missing_from(self.papers, len(self.homework))
        count = sum(1 for paper in self.papers if paper.score is not None)
        passed = self.account.passed_over
        parts = {
            ngettext("{count} tab", "{count} tabs", passed["tab"]): passed["tab"],
            ngettext("{count} row", "{count} rows", passed["row"]): passed["row"],
            ngettext("{count} column", "{count} columns", passed["column"]): passed["column"],
        }
        left = _(", ").join(part for part, count in parts.items() if count)
        said = [
            ngettext(
                "{count} pupil is marked, from {found}",
                "{count} pupils are marked, from {found}",
                count,
                found=listed(self.places),
            )
        ]
        said.append(
            _("missing: {found}", found=listed(missing)) if missing else _("nobody is missing")
        )
        if self.strangers:
            said.append(
                _(
                    "not on the class list: {found}",
                    found=listed([one.name for one in self.strangers]),
                )
            )
        if self.account.bad_rows:
            said.append(_("rows that cannot be read: {count}", count=self.account.bad_rows))
        said.append(_("passed over: {found}", found=left) if left else _("nothing is passed over"))
        return _("{text}.", text=_("; ").join(said))


def mark_files(files: Files, given: Given) -> Marking:
    account, marker, replies = Account(), Marker(), given.replies
    pdfs = [*filter(is_pdf, files.sheets)]
    given = given._replace(hands=_hands_in([*files.hands, *pdfs], given, account))
    listed_pupils = class_list_in(files.class_list, replies, account) if files.class_list else []
    sources = [with_spelling(one, replies, account) for one in files.sheets if one not in pdfs]
    if not sources:
        raise InputError(_("The PDF has only the hands. Give the pupils' answers or marks too."))
    chats = chats_among(sources, files.homework)
    sheets = _sheets_in([one for one in sources if one not in chats], given, account, marker)
    entries = _entries_of(sheets, account, marker)
    named = {PurePath(source.name).stem: lines for source, lines in chats.items()}
    if len(named) < len(chats):
        named = {source.name: lines for source, lines in chats.items()}
    chat = mark_chats(named, files.homework if chats else (), replies, account, marker)
    if chats and sheets:
        message = _("{found} would be ranked with the homework. If it is other work, remove it.")
        account.doubts.append(
            Doubt(message.format(found=listed([one.table.name for one in sheets])))
        )
    entries += chat.entries
    register = Register(listed_pupils, replies)
    papers = latest_papers(register.respelled(entries), account) + register.absent
    account.doubts += register.doubts + register.offers()
    _note_namesakes(papers, account)
    if account.may_mark(anyway=True):
        _require_marks(papers, replies, account, bool(chat.titles))
    places = [*dict.fromkeys([*(one.table.name for one in sheets), *named])]
    return Marking(places, sheets, chat.titles, papers, register.strangers, account, marker)


def _sheets_in(
    sources: list[Source], given: Given, account: Account, marker: Marker
) -> list[Sheet]:
    sheets = []
    for table in tables_in(sources, given, account):
        keep_pupils(table, given.replies)
        sheets.append(read_columns(table, given, marker))
    _require_columns(sheets, given)
    return sheets_to_mark(sheets, given.replies, account) if sources else []


def class_list_in(source: Source, replies: Replies, account: Account) -> list[Pupil]:
    return read_class_list(with_spelling(source, replies, account), account)


def _hands_in(sources: list[Source], given: Given, account: Account) -> Versions:
    if len(sources) > 1:
        message = _("There are hands in more than one file: {found}. Remove all but one.")
        raise InputError(message.format(found=listed([source.name for source in sources])))
    if not sources:
        return {}
    source = with_spelling(sources[0], given.replies, account)
    return by_version(read_hands(source, given.stock, given.defaults.zero, account.notes.append))


def _require_columns(sheets: list[Sheet], given: Given) -> None:
    """Each that she names must be in some tab."""
    headings = {key: heading for one in sheets for key, heading in one.table.headings.items()}
    for role, name in given.columns.items():
        if name:
            chosen_column(headings, name, f"--{role}-column", several=role in ("name", "cards"))
    for reply in given.replies.unheard:
        if reply.subject == "column" and any(sheet.rows for sheet in sheets):
            chosen_column(headings, reply.name, "--column")
            raise none_fits(reply.name, headings, "--column")


def _entries_of(sheets: list[Sheet], account: Account, marker: Marker) -> list[Entry]:
    """Of several tabs, each is a class. A file that has just one gives it its own name."""
    tabs = {(sheet.table.file, sheet.table.name) for sheet in sheets}
    tabs_in = Counter(file for file, _name in tabs)
    entries = []
    for sheet in sheets:
        table = sheet.table
        name = "" if len(tabs) == 1 else table.file if tabs_in[table.file] == 1 else table.name
        if sheet.account.may_mark(anyway=True):
            entries += entries_in(sheet, name, marker)
        account.add(sheet.account, name, table.name if name else "")
    return entries


def _note_namesakes(papers: list[Paper], account: Account) -> None:
    counts = Counter(paper.pupil.key[0] for paper in papers)
    shared = {
        paper.pupil.key[0]: paper.pupil.name for paper in papers if counts[paper.pupil.key[0]] > 1
    }
    if shared:
        message = _(
            "Different pupils, by their number, class or email, have the same name: {found}"
        )
        account.notes.append(message.format(found=listed(shared.values())))


def _require_marks(
    papers: list[Paper], replies: Replies, account: Account, is_homework: bool
) -> None:
    for reply in replies.unheard:
        message = _('{option} names "{text}", which the files do not have.')
        raise InputError(message.format(option=f"--{reply.subject}", text=excerpt(reply.name)))
    if account.may_mark(anyway=False) and all(paper.score is None for paper in papers):
        nobody = _("Nobody has sent this homework back yet.")
        message = nobody if is_homework else _("No row of the sheet could be marked.")
        raise InputError(" ".join([message, *account.notes[-9:]]))
