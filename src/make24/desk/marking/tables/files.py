"""Every table in the teacher's files, named after its tab or its file."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from make24.desk.formats.columns import names_in
from make24.desk.formats.files import Source, TwoSpellings, suffix_of, text_lines
from make24.desk.formats.grids import Grid
from make24.desk.formats.tables import (
    OBJECTS,
    READ_SUFFIXES,
    WORKBOOKS,
    book_in,
    delimited_grid,
    read_table,
)
from make24.desk.marking.account import Account, Doubt, choice
from make24.desk.marking.chats.lists import is_a_list, list_table
from make24.desk.marking.given import Given, Replies
from make24.desk.marking.tables.finding import tables_among
from make24.desk.marking.tables.table import Row, Table, row_of
from make24.text.errors import InputError
from make24.text.language import _

TEXTS = (".csv", ".tsv", ".txt", ".text", ".md", ".log", "")
MAX_CELLS = 2_000_000  # of a file


def with_spelling(source: Source, replies: Replies, account: Account) -> Source:
    """With the encoding that she chose, or the only likely one. Else she is asked."""
    if reply := replies.to("encoding", source.name):
        return source._replace(encoding=reply.what)
    if source.suffix not in TEXTS:
        return source
    try:
        return source.with_encoding()
    except TwoSpellings as doubt:
        choices = [
            choice(word, "encoding", [source.name], way) for way, word in doubt.words.items()
        ]
        account.doubts.append(Doubt(doubt.question, choices))
        return source._replace(encoding=next(iter(doubt.words)))


def tables_in(sources: Sequence[Source], given: Given, account: Account) -> list[Table]:
    """No two tabs get the same name."""
    stems = Counter(PurePath(source.name).stem for source in sources)
    tables = []
    for source in sources:
        stem = PurePath(source.name).stem
        file = stem if stems[stem] == 1 else source.name
        found = [*_tables_of(source, file, given, account)]
        if not found:
            account.pass_over_tab(source.name, _("The file is empty."))
        tables += [replace(table, file=file) for table in found]
    files_with = Counter(name for name, _file in {(table.name, table.file) for table in tables})
    for table in tables:
        if files_with[table.name] > 1 and table.name != table.file:
            table.name = f"{table.file} {table.name}"
    return tables


def _tables_of(source: Source, file: str, given: Given, account: Account) -> Iterator[Table]:
    named = names_in(
        [*given.columns.values(), *(one.name for one in given.replies.about("column"))]
    )
    suffix = suffix_of(source.name, (*READ_SUFFIXES, ".txt"))
    if suffix in WORKBOOKS:
        book = book_in(source)
        for title in book.hidden:
            account.pass_over_tab(title, _("it is hidden."))
        tabs: dict[str, list[Row]] = {}
        for title, grid in book.tabs.items():
            used = sum(len(rows) * len(rows[0].cells) for rows in tabs.values())
            if rows := _rows_in(grid, MAX_CELLS - used):
                tabs[title] = rows
        for title, rows in tabs.items():
            yield from tables_among(title if len(tabs) > 1 else file, rows, named, {})
    elif suffix in OBJECTS:
        yield _json_table(source, file, named)
    elif suffix == ".txt" and is_a_list(lines := [*text_lines(source)]):
        yield list_table(file, lines, given)
    elif rows := _rows_in(grid := delimited_grid(source), MAX_CELLS):
        yield from tables_among(file, rows, named, {line: len(cells) for line, cells in grid()})


def _rows_in(grid: Grid, most_cells: int) -> list[Row]:
    """Those that say something, all of one length, without the columns that are empty."""
    sparse = []
    places: set[int] = set()
    for line, cells in grid():
        if filled := {place: cell for place, cell in enumerate(cells) if cell not in (None, "")}:
            sparse.append((line, filled))
            places.update(filled)
            _limit_cells(len(sparse) * len(places), most_cells)
    in_order = sorted(places)
    rows = (row_of(line, map(filled.get, in_order)) for line, filled in sparse)
    return [row._replace(places=in_order) for row in rows if any(row.texts)]


def _json_table(source: Source, file: str, named: Collection[str]) -> Table:
    read = read_table(source, named.__contains__, lambda _note: None)
    _limit_cells(read.size * len(read.headings), MAX_CELLS)
    table = Table(file, read.headings, [])
    for line, row, problem in read.entries():
        if problem:
            table.account.refuse_row(line, problem)
        else:
            table.rows.append(row_of(line, map(row.get, read.headings)))
    return table


def _limit_cells(count: int, most: int) -> None:
    if count > most:
        raise InputError(_("Too many cells: the most is {most}.", most=MAX_CELLS))
