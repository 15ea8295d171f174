"""Reading a file as rows, whatever its format and however it was saved."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from io import StringIO
from itertools import islice, pairwise, starmap
from random import Random
from typing import Any, NamedTuple

from make24.desk import Notes
from make24.desk.formats.columns import Row
from make24.desk.formats.files import MAX_COLUMNS, MAX_LINE, Source, suffix_of, text_lines
from make24.desk.formats.grids import Book, Cells, Grid
from make24.desk.formats.json_rows import Entry, IsHeading, json_rows
from make24.desk.formats.parquet import parquet_rows
from make24.text.errors import InputError
from make24.text.language import N_, _
from make24.text.quoting import excerpt

SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".json")
WORKBOOKS = (".xlsx", ".xls", ".ods")
OBJECTS = (".jsonl", ".json", ".parquet")
READ_SUFFIXES = (*SUFFIXES, ".parquet", ".xls", ".ods")
TOO_MANY_CELLS = N_("There are more cells than headings. Put quotes around text with commas.")
HEADER_WITHIN = 50  # rows that are not empty
SOME_ROWS = 60  # by which the fields of a file are told apart
STRAY_BEYOND = 26  # empty cells, after which a cell does not make its row look like a header


class Table(NamedTuple):
    """A file that has been read through once, to learn its columns before any is written."""

    headings: dict[str, str]  # by key, which differs only where a heading is blank or repeated
    size: int
    entries: Callable[[], Iterator[Entry]]
    whole: bool  # whether the rows are all that the file holds
    sample: Row  # the first row, if it can have fields inside it
    some_rows: Sequence[Row]  # from all over the file, in order
    nested: Collection[str] = ()  # the keys under which some row has a list or an object


class _Reservoir:
    """Keeps a few of the rows that pass, each with the same chance."""

    def __init__(self) -> None:
        self._kept: list[tuple[int, Any]] = []
        self._seen = 0
        self._chance = Random(24).random

    def offer(self, line: int, row: object) -> None:
        self._seen += 1
        if self._seen <= SOME_ROWS:
            self._kept.append((line, row))
        elif (place := self._chance() * self._seen) < SOME_ROWS:
            self._kept[int(place)] = line, row

    def in_order(self) -> list[tuple[int, Any]]:
        return sorted(self._kept, key=lambda kept: kept[0])


class _Header(NamedTuple):
    """A row that could be a table's header."""

    title: str  # of its grid
    above: int  # how many filled rows come before it
    cells: Cells
    known: int  # how many of its cells are headings that we know


def read_table(source: Source, is_heading: IsHeading, note: Notes) -> Table:
    suffix = suffix_of(source.name, READ_SUFFIXES)
    if suffix == ".parquet":
        return _table_of_objects(source.name, partial(parquet_rows, source), whole=False)
    if suffix in OBJECTS:
        source = source._replace(encoding=source.encoding or "UTF-8")
        return _table_of_objects(source.name, *json_rows(source, is_heading))
    if suffix in WORKBOOKS:
        return _grid_table(book_in(source).open_first, is_heading, note)._replace(whole=False)
    return _grid_table(_by_delimiter(source), is_heading, None)


def book_in(source: Source) -> Book:
    # Either library is slow to import.
    if source.suffix == ".xlsx":
        from make24.desk.formats.workbook import read_xlsx

        return read_xlsx(source)
    from make24.desk.formats.other_workbooks import read_xls_or_ods

    return read_xls_or_ods(source)


def _by_delimiter(source: Source) -> dict[str, Grid]:
    source = source.with_encoding()
    delimiters = ",;\t|，；" if source.suffix == ".csv" else "\t,;"
    return {delimiter: partial(_csv_rows, source, delimiter) for delimiter in delimiters}


def delimited_grid(source: Source) -> Grid:
    """By the delimiter that splits the most rows, and the most of them alike."""

    def evenness(grid: Grid) -> tuple[int, int, int]:
        rows = islice((cells for _line, cells in grid() if any(cells)), HEADER_WITHIN)
        sizes = Counter(len(cells) for cells in rows if len(cells) > 1)
        size, count = sizes.most_common(1)[0] if sizes else (0, 0)
        return sizes.total() + count, count, size

    return max(_by_delimiter(source).values(), key=evenness)


def _table_of_objects(name: str, entries: Callable[[], Iterator[Entry]], whole: bool) -> Table:
    keys: dict[str, object] = {}
    nested = set()
    size = 0
    first = None
    some = _Reservoir()
    for line, row, problem in entries():
        keys.update(row)
        nested.update([key for key, value in row.items() if type(value) in (list, dict)])
        _limit_columns(len(keys))
        size += 1
        if not problem:
            first = first or row
            some.offer(line, row)
    if not first:
        raise InputError(_("{path} has no line that is a JSON object.", path=name))
    rows = [row for _line, row in some.in_order()]
    return Table({key: key for key in keys}, size, entries, whole, first, rows, nested)


def _csv_rows(source: Source, delimiter: str) -> Iterator[tuple[int, Cells]]:
    """A quotation mark that does not enclose a whole cell is a part of its text."""
    csv.field_size_limit(MAX_LINE)
    lines = text_lines(source)
    number = 1
    taken: list[str] = []  # the lines of the row that is being read
    again: deque[str] = deque()

    def next_line() -> str:
        taken.append(again.popleft() if again else next(lines, ""))
        return taken[-1]

    while True:
        try:
            # Strict, or a mark that is never closed would swallow the rows below it.
            for cells in csv.reader(
                iter(next_line, ""), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            text = "".join(taken)
            if (trimmed := _trimmed_after_quotes(text, delimiter)) != text:
                again.extendleft(reversed(StringIO(trimmed, newline="").readlines()))
            else:
                yield number, _loose_cells(taken[0], delimiter)
                number += 1
                again.extendleft(filter(None, taken[:0:-1]))
            taken.clear()


def _trimmed_after_quotes(row: str, delimiter: str) -> str:
    """The start of a row, without the spaces between a closing quote and the end of its cell."""
    end = re.escape(delimiter)
    opened = ' *"(?:[^"]|"")*+'
    # The other kinds of cell are matched too, so that a match only ever starts where a cell does.
    cell = rf'({opened}")[^\S\r\n{end}]*(?=[\r\n{end}]|\Z)|{opened}\Z|[^{end}]+'
    return re.sub(cell, lambda found: found[1] or found[0], row)


def _loose_cells(line: str, delimiter: str) -> Cells:
    end = re.escape(delimiter)
    cells = re.findall(f'(?: *"((?:[^"]|"")*+)"|([^{end}]*)){end}', line.rstrip("\r\n") + delimiter)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def filled_rows(source: Source) -> Iterator[tuple[int, Cells]]:
    """The rows of the first sheet that a workbook shows."""
    grids = islice(book_in(source).open_first.values(), 1)
    return (row for grid in grids for row in _filled(grid))


def _filled(grid: Grid) -> Iterator[tuple[int, Cells]]:
    """The rows that are not empty, without their empty cells at the end."""
    for number, cells in grid():
        end = len(cells)
        while end and (cells[end - 1] is None or not str(cells[end - 1]).strip()):
            end -= 1
        if end:
            yield number, cells[:end]


def _filled_places(cells: Cells) -> list[int]:
    return [place for place, cell in enumerate(cells) if cell is not None and str(cell).strip()]


def _width(cells: Cells) -> int:
    """How far a row goes, apart from stray cells far to its right."""
    places = _filled_places(cells)
    before_gaps = (one for one, other in pairwise(places) if other - one > STRAY_BEYOND)
    return next(before_gaps, places[-1]) + 1


def _grid_table(grids: Mapping[str, Grid], is_heading: IsHeading, note: Notes | None) -> Table:
    """The table under the likeliest header: the row with most names that we know, then widest.

    The grids are a workbook's sheets, of which `note` is told, or else a text's delimiters.
    """
    delimited = note is None
    candidates: list[_Header] = []
    for title, grid in grids.items():
        before: list[object] = []
        for above, (_line, cells) in enumerate(islice(_filled(grid), HEADER_WITHIN)):
            known = [cells[place] for place in _filled_places(cells) if is_heading(cells[place])]
            # A heading that is merged over two rows stands in both, and the table starts below.
            if not delimited and len(known) > 1 and known == before:
                candidates.pop()
            candidates.append(_Header(title, above, cells, len(known)))
            before = known
    if not candidates:
        raise InputError(_("The file is empty."))
    title, above, header, most_known = max(
        candidates, key=lambda one: (one.known, _width(one.cells))
    )
    likely_titles = {one.title for one in candidates if one.known and one.known >= most_known / 2}
    if note and len(likely_titles) > 1:
        note(_('Reading only the sheet "{text}".', text=excerpt(title)))
    grid = grids[title]
    size = 0
    used = set(_filled_places(header))  # A column with no heading and no cells is not one.
    some = _Reservoir()
    for line, cells in islice(_filled(grid), above + 1, None):
        size += 1
        some.offer(line, cells)
        used.update(_filled_places(cells))
    _limit_columns(len(used))
    places = sorted(used)
    headings = keyed({place: header[place] if place < len(header) else None for place in places})

    def entry(line: int, cells: Cells) -> Entry:
        row: dict[str, object] = dict.fromkeys(headings, "" if delimited else None)
        kept = (cells[place] for place in places if place < len(cells))
        row.update(zip(headings, kept, strict=False))
        split = delimited and len(cells) > len(header)
        return Entry(line, row, _(TOO_MANY_CELLS) if split else None)

    def entries() -> Iterator[Entry]:
        return starmap(entry, islice(_filled(grid), above + 1, None))

    rows = [one.row for one in starmap(entry, some.in_order()) if not one.problem]
    return Table(headings, size, entries, not above, {}, rows)


def keyed(cells: Mapping[int, object]) -> dict[str, str]:
    """The headings at these places, by key. A blank or repeated one's key says its place."""
    headings: dict[str, str] = {}
    for place, cell in cells.items():
        heading = "" if cell is None else str(cell)
        key = heading or f"column_{place + 1}"
        while key in headings:
            key += f"_{place + 1}"
        headings[key] = heading
    return headings


def _limit_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(_("Too many columns: the most is {most}.", most=MAX_COLUMNS))
