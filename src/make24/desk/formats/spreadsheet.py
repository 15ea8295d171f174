"""Writing CSV that opens properly in Excel, with users' text kept as text."""

import codecs
import csv
from collections.abc import Iterable
from typing import BinaryIO

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def write_csv(file: BinaryIO, rows: Iterable[Iterable[object]], delimiter: str = ",") -> None:
    # Without the byte-order mark, Excel garbles Chinese.
    text = codecs.getwriter("utf-8-sig")(file, "backslashreplace")
    csv.writer(text, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)


def _guarded(cell: object) -> object:
    """The cell, after an apostrophe if a spreadsheet would take it for a formula."""
    if isinstance(cell, str) and cell.lstrip(" \n").startswith(_FORMULA_STARTS):
        is_number = cell[0] == "-" and cell[1:].replace(".", "", 1).isdecimal()
        return cell if is_number else "'" + cell
    return cell
