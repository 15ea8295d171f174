"""Excel workbooks, in and out."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, BinaryIO
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from make24.desk.formats.columns import Formula
from make24.desk.formats.files import Source
from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

MAX_UNPACKED = 1_000_000_000  # bytes
MAX_ROWS, MAX_CELL = 1_048_576, 32_767  # Excel's own limits

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def sheets(source: Source) -> list[Callable[[], Iterator[tuple[int, Sequence[object]]]]]:
    with _opened(source, data_only=True) as book:
        return [partial(_rows, source, sheet.title) for sheet in book.worksheets]


@contextmanager
def _opened(source: Source, data_only: bool) -> Iterator[Workbook]:
    warnings.filterwarnings("ignore", module="openpyxl")  # of styles and the like that it skips
    with source.open() as file:
        try:
            if sum(part.file_size for part in ZipFile(file).infolist()) > MAX_UNPACKED:
                raise ValueError(_("it unpacks to over {most} bytes", most=MAX_UNPACKED))
            with closing(load_workbook(file, read_only=True, data_only=data_only)) as book:
                yield book
        except InputError:
            raise
        except Exception as problem:  # A damaged workbook can fail anywhere in the parser.
            message = _("{path} cannot be read as a workbook: {problem}")
            raise InputError(
                message.format(path=source.name, problem=excerpt(problem, 80))
            ) from None


def _rows(source: Source, title: str) -> Iterator[tuple[int, Sequence[object]]]:
    # openpyxl gives either a cell's formula or its saved value, so read the sheet twice over.
    with _opened(source, data_only=False) as typed, _opened(source, data_only=True) as saved:
        both: list[Any] = [typed[title], saved[title]]
        for sheet in both:
            sheet.reset_dimensions()  # Some programs write wrong ones.
        for number, (cells, values) in enumerate(zip(both[0].rows, both[1].values, strict=True), 1):
            yield (
                number,
                [
                    Formula(getattr(cell.value, "text", cell.value), value)
                    if cell.data_type == "f"
                    else value
                    for cell, value in zip(cells, values, strict=True)
                ],
            )


def write_workbook(file: BinaryIO, rows: Iterable[Iterable[object]]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def cell_for(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = _NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", value)  # Excel's own escape
        if len(text) > MAX_CELL:  # openpyxl would cut it short without a word.
            raise _too_large()
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"  # never a formula
        return cell

    try:
        for number, row in enumerate(rows, 1):
            if number > MAX_ROWS:
                raise _too_large()
            sheet.append([*map(cell_for, row)])
    except BaseException:
        sheet.close()  # Or else its writer complains when Python exits.
        raise
    book.save(file)


def _too_large() -> InputError:
    message = _(
        "A workbook takes {rows} rows, and {most} characters in a cell. Use .csv or .jsonl."
    )
    return InputError(message.format(rows=MAX_ROWS, most=MAX_CELL))
