"""Reading a file as rows, whatever its format and however it was saved."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from make24.desk.formats.columns import Names, plain
from make24.desk.formats.files import MAX_LINE, Source, suffix_of, text_lines
from make24.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.quoting import on_line

SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl")
MAX_COLUMNS = 16_384  # as in Excel
HEADER_WITHIN = 50  # rows that are not empty
UNREAD = "make24_input"  # the column that keeps a line that is not JSON

Cells = Sequence[object]
Grid = Callable[[], Iterator[tuple[int, Cells]]]  # numbered rows, read afresh at each call


class Entry(NamedTuple):
    line: int
    row: dict[str, object]
    problem: str | None = None


class Table(NamedTuple):
    """A file that has been read through once, to learn its columns before any is written."""

    headings: dict[str, str]  # by key, which differs only where a heading is blank or repeated
    size: int
    entries: Iterator[Entry]
    whole: bool  # whether the rows are all that the file holds


def read_table(source: Source, names: Names) -> Table:
    suffix = suffix_of(source.name, SUFFIXES)
    if suffix == ".jsonl":
        return _json_table(source)
    if suffix == ".xlsx":
        from make24.desk.formats.workbook import sheets  # openpyxl is slow to import.

        return _grid_table(sheets(source), names, delimited=False)._replace(whole=False)
    delimiters = "\t,;" if suffix == ".tsv" else ",;\t|，；"
    return _grid_table([partial(_csv_rows, source, d) for d in delimiters], names, True)


def _json_table(source: Source) -> Table:
    headings: dict[str, str] = {}
    size = 0
    for entry in _json_entries(source):
        headings.update(zip(entry.row, entry.row, strict=True))
        _limit_columns(len(headings))
        size += 1
    if headings.keys() <= {UNREAD}:
        raise InputError(_("{path} has no line that is a JSON object.", path=source.name))
    return Table(headings, size, _json_entries(source), whole=True)


def _json_entries(source: Source) -> Iterator[Entry]:
    for number, line in enumerate(text_lines(source), 1):
        if line.strip():
            try:
                yield Entry(number, read_object(line))
            except InputError as problem:
                yield Entry(number, {UNREAD: line.strip()}, str(problem))


def _csv_rows(source: Source, delimiter: str) -> Iterator[tuple[int, Cells]]:
    csv.field_size_limit(MAX_LINE)
    # Strict, or a quotation mark that is never closed would swallow the rows below it.
    lines = text_lines(source)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise _BadQuotes(on_line(start, _("a quotation mark is not closed properly."))) from None


class _BadQuotes(InputError):
    """Under the wrong delimiter this is no fault of the file's."""


def _filled(grid: Grid) -> Iterator[tuple[int, Cells]]:
    """The rows that are not empty, without their empty cells at the end."""
    for number, cells in grid():
        end = len(cells)
        while end and (cells[end - 1] is None or not str(cells[end - 1]).strip()):
            end -= 1
        if end:
            yield number, cells[:end]


def _grid_table(grids: Iterable[Grid], names: Names, delimited: bool) -> Table:
    """The table under the likeliest header: the row with most names that we know, then widest."""
    known = {plain(name) for wanted in names.values() for name in wanted}
    candidates = []
    for grid in grids:
        try:
            for above, (_line, cells) in enumerate(islice(_filled(grid), HEADER_WITHIN)):
                candidates.append(
                    (sum(plain(c) in known for c in cells), len(cells), above, grid, cells)
                )
        except _BadQuotes:
            candidates.append((0, 0, 0, grid, ()))
    if not candidates:
        raise InputError(_("The file is empty."))
    *_rank, above, grid, header = max(candidates, key=lambda candidate: candidate[:2])

    size, width = 0, len(header)
    for _line, cells in islice(_filled(grid), above + 1, None):
        size, width = size + 1, max(width, len(cells))
    _limit_columns(width)
    headings = _keyed([*header, *[None] * (width - len(header))])

    def entries() -> Iterator[Entry]:
        problem = _("There are more cells than headings. Put quotes around text with commas.")
        for line, cells in islice(_filled(grid), above + 1, None):
            row = dict.fromkeys(headings, "" if delimited else None) | dict(
                zip(headings, cells, strict=False)
            )
            split = delimited and len(cells) > len(header)
            yield Entry(line, row, problem if split else None)

    return Table(headings, size, entries(), whole=not above)


def _keyed(header: Cells) -> dict[str, str]:
    headings: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        heading = "" if cell is None else str(cell)
        key = heading or f"column_{place}"
        while key in headings:
            key += f"_{place}"
        headings[key] = heading
    return headings


def _limit_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(_("Too many columns: the most is {most}.", most=MAX_COLUMNS))
