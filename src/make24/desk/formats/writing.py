"""Writing rows in the format that a file's name asks for."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import BinaryIO

from make24.desk.formats.columns import Row
from make24.desk.formats.spreadsheet import write_csv

EXACT_IN_EXCEL = 10**15

as_json = json.JSONEncoder(default=str).encode  # `default` is for a workbook's dates.


def write_rows(
    file: BinaryIO, suffix: str, headings: Mapping[str, str], rows: Iterable[Row]
) -> None:
    cells = ([_cell(row.get(key), suffix == ".xlsx") for key in headings] for row in rows)
    grid = chain[Iterable[object]]([list(headings.values())], cells)
    if suffix == ".jsonl":
        file.writelines(f"{as_json(row)}\n".encode() for row in rows)
    elif suffix == ".json":
        file.write(b"[")
        separator = ""
        for row in rows:
            file.write(f"{separator}\n{as_json(row)}".encode())
            separator = ","
        file.write(b"\n]\n")
    elif suffix == ".xlsx":
        from make24.desk.formats.workbook import write_workbook  # openpyxl is slow to import.

        write_workbook(file, grid)
    else:
        write_csv(file, grid, "\t" if suffix == ".tsv" else ",")


def _cell(value: object, workbook: bool) -> object:
    """The value, or its JSON if a cell cannot hold it."""
    inexact = isinstance(value, int | float) and not abs(value) < EXACT_IN_EXCEL
    if isinstance(value, list | dict) or inexact or (isinstance(value, bool) and not workbook):
        return json.dumps(value, ensure_ascii=False)
    return value
