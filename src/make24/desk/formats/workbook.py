"""Excel workbooks, in and out.

`_markup` and `_learn_chinese_dates` use private names of openpyxl, so pyproject.toml bounds its
version. Before raising the bound, run tests/desk/formats/test_workbook.py.
"""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from make24.desk.formats.cells import Formula
from make24.desk.formats.empty_cells import without_empty_cells
from make24.desk.formats.files import MAX_COLUMNS, Source
from make24.desk.formats.grids import Book, Grid, NumberedRows, reading, unmerged
from make24.text.errors import InputError
from make24.text.language import _

MAX_UNPACKED = 1_000_000_000  # bytes
# Excel's own limits
MAX_ROWS = 1_048_576
MAX_CELL = 32_767  # characters

_NOT_XML = "[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
# Also an underscore that Excel would take for the start of an escape, such as _x0041_ for A.
_TO_ESCAPE = re.compile(f"{_NOT_XML}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_NOT_XML}))")

_MARKUP = re.compile(rb'<(?:\w+:)?(?:mergeCell [^>]{0,40}?ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"|f[ >])')
CHINESE_DATES = {*range(27, 37), *range(50, 59)}  # built-in formats that openpyxl does not know


def read_xlsx(source: Source) -> Book:
    with source.open() as file, reading(source):
        _require_readable(file)
        source = Source.holding(source.name, without_empty_cells(ZipFile(file)))
    with _opened(source, data_only=True) as book:
        tabs: dict[str, Grid] = {
            sheet.title: partial(_rows, source, sheet.title, *_markup(sheet))
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
        hidden = [sheet.title for sheet in book.worksheets if sheet.title not in tabs]
        return Book(tabs, hidden, book.active.title if book.active else "")


def _markup(sheet: Any) -> tuple[bool, set[bytes]]:
    """Whether a sheet has formulas, and its merged ranges, which openpyxl skips in this mode."""
    found = set()
    tail = b""
    with sheet._get_source() as xml:
        while piece := xml.read(1 << 20):
            found.update(_MARKUP.findall(tail + piece))
            tail = piece[-100:]
    return b"" in found, found - {b""}


@contextmanager
def _opened(source: Source, data_only: bool) -> Iterator[Workbook]:
    warnings.filterwarnings("ignore", module="openpyxl")  # of styles and the like that it skips
    with source.open() as file, reading(source):
        book = load_workbook(file, read_only=True, data_only=data_only)
        _learn_chinese_dates(book)
        with closing(book):
            yield book


def _learn_chinese_dates(book: Any) -> None:
    """Have cells in these formats read as dates, not as counts of days."""
    styles = enumerate(book._cell_styles)
    chinese = {place for place, style in styles if style.numFmtId in CHINESE_DATES}
    book._date_formats = {*book._date_formats, *chinese}


def _require_readable(file: BinaryIO) -> None:
    if file.read(4) == b"\xd0\xcf\x11\xe0":
        raise ValueError(_("it is an old .xls, or has a password. Save it as a plain .xlsx."))
    archive = ZipFile(file)
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise ValueError(_("it unpacks to over {most} bytes", most=MAX_UNPACKED))
    if b"purl.oclc.org/ooxml" in archive.read("_rels/.rels"):
        raise ValueError(_("it is Strict Open XML. Save it as an ordinary Excel Workbook (.xlsx)."))


def _rows(source: Source, title: str, has_formulas: bool, merged: set[bytes]) -> NumberedRows:
    # openpyxl gives either a cell's formula or its saved value, so read the sheet twice over.
    with ExitStack() as books:
        kinds = (True, False) if has_formulas else (True,)
        copies: list[Any] = [books.enter_context(_opened(source, kind))[title] for kind in kinds]
        for sheet in copies:
            sheet.reset_dimensions()  # Some programs write wrong ones.
        rows = enumerate(zip(*(sheet.rows for sheet in copies), strict=True), 1)
        filled = ((number, _values(row[0], row[-1])) for number, row in rows if row[0])
        bounds = (range_boundaries(cells.decode()) for cells in merged)
        yield from unmerged(filled, [[end or 0 for end in ends] for ends in bounds])


def _values(saved: Sequence[Any], typed: Sequence[Any]) -> list[object]:
    pairs = zip(saved, typed, strict=True)
    return [None if one is EMPTY_CELL else _value(one, other) for one, other in pairs]


def _value(saved: Any, typed: Any) -> object:
    value = unescape(saved.value) if isinstance(saved.value, str) else saved.value
    shows_nothing = value in (None, "") and saved.data_type in ("s", "str")
    if typed.data_type != "f" or shows_nothing:
        return value
    return Formula(getattr(typed.value, "text", typed.value), value)


class Styled(NamedTuple):
    value: object
    style: str  # the name of one that the workbook has


def write_workbook(file: BinaryIO, rows: Iterable[Iterable[object]]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    add_rows(sheet, rows)
    book.save(file)


def add_rows(sheet: Any, rows: Iterable[Iterable[object]]) -> None:
    """Fill a sheet of a write-only workbook. Text is never a formula."""

    def cell_for(value: Any) -> object:
        value, style = value if isinstance(value, Styled) else (value, "")
        is_text = isinstance(value, str)
        if is_text:
            value = _TO_ESCAPE.sub(_excel_escape, value)
            if len(value) > MAX_CELL:  # openpyxl would cut it short without a word.
                raise _too_large()
        if not (style or (is_text and value[:1] in "=#")):
            return value
        cell = WriteOnlyCell(sheet, value)
        if is_text:
            cell.data_type = "s"
        if style:
            cell.style = style
        return cell

    try:
        for number, row in enumerate(rows, 1):
            if number > MAX_ROWS:
                raise _too_large()
            cells = [*map(cell_for, row)]
            if len(cells) > MAX_COLUMNS:
                message = _("A workbook takes {most} columns. Use .csv or .jsonl.")
                raise InputError(message.format(most=MAX_COLUMNS))
            sheet.append(cells)
    except BaseException:
        with suppress(Exception):
            sheet.close()  # Or else its writer complains when Python exits.
        raise


def _excel_escape(character: re.Match[str]) -> str:
    return f"_x{ord(character[0]):04X}_"


def _too_large() -> InputError:
    message = _(
        "A workbook takes {rows} rows, and {most} characters in a cell. Use .csv or .jsonl."
    )
    return InputError(message.format(rows=MAX_ROWS, most=MAX_CELL))
