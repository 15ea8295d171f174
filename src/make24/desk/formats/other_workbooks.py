"""Reading .xls and .ods. Their library is compiled, so the edition in a browser goes without."""

from functools import partial
from typing import Any

from make24.desk.formats.cells import MaybeComputed
from make24.desk.formats.files import Source
from make24.desk.formats.grids import Book, Grid, NumberedRows, reading, unmerged
from make24.text.errors import InputError
from make24.text.language import _

MAX_AREA = 4_000_000  # cells of a tab, of which the library gives us the empty ones too


def read_xls_or_ods(source: Source) -> Book:
    try:
        from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
    except ImportError:
        message = _(
            "{path} cannot be opened here. Open it in your spreadsheet program, choose"
            " File, Save As, and Excel Workbook (.xlsx), and give that file."
        )
        raise InputError(message.format(path=source.name)) from None
    with source.open() as file, reading(source):
        try:
            book = CalamineWorkbook.from_filelike(file)
        except CalamineError:  # Some programs give a web page the ending .xls.
            raise ValueError(
                _("it is damaged, locked, or of another format. Save it as .xlsx.")
            ) from None
        sheets = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
        merges = source.suffix != ".ods"  # The library does not read those of .ods.
        tabs: dict[str, Grid] = {
            one.name: partial(
                _rows, book.get_sheet_by_name(one.name, load_merged_cells=merges), merges
            )
            for one in sheets
            if one.visible == SheetVisibleEnum.Visible
        }
    return Book(tabs, [one.name for one in sheets if one.name not in tabs])


def _rows(sheet: Any, merges: bool) -> NumberedRows:
    if (sheet.total_height + 1) * (sheet.total_width + 1) > MAX_AREA:
        raise InputError(
            _("Its cells are spread too far to be read in this format. Save it as .xlsx.")
        )
    ranges = sheet.merged_cell_ranges if merges else []
    merged = [(left + 1, top + 1, right + 1, low + 1) for (top, left), (low, right) in ranges]
    rows = sheet.to_python(skip_empty_area=False, empty_as_none=True)
    return unmerged(enumerate(([*map(_value, row)] for row in rows), 1), merged)


def _value(cell: Any) -> object:
    return MaybeComputed(cell) if type(cell) in (int, float) and cell % 1 == 0 else cell
