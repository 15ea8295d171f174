"""Writing CSV that opens properly in Excel, with users' text kept as text."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import BinaryIO

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")
_HARMLESS = re.compile(r"[-+][0-9., ]*(?:[eE][-+]?[0-9]+)?%?|-+")  # such as -5% and +3


def write_csv(file: BinaryIO, rows: Iterable[Iterable[object]], delimiter: str = ",") -> None:
    # Without the byte-order mark, Excel garbles Chinese.
    text = codecs.getwriter("utf-8-sig")(file, "backslashreplace")
    csv.writer(text, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)


def _guarded(cell: object) -> object:
    """The cell, after an apostrophe if a spreadsheet would take it for a formula."""
    if isinstance(cell, str) and cell.lstrip(" \n").startswith(_FORMULA_STARTS):
        return cell if _HARMLESS.fullmatch(cell) else "'" + cell
    return cell
