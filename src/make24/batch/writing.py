"""Writing rows in the format that a file's name asks for."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path

from make24.batch.columns import Row
from make24.batch.reading import SUFFIXES
from make24.files import replacing, suffix_of
from make24.spreadsheet import write_csv

EXACT_IN_EXCEL = 10**15

_as_json = json.JSONEncoder(default=str).encode  # `default` is for a workbook's dates.


def write_rows(path: Path | None, headings: Mapping[str, str], rows: Iterable[Row]) -> None:
    """Write to a file or, as JSON Lines, to standard output."""
    if not path:
        for row in rows:
            print(_as_json(row))
        return
    suffix = suffix_of(path, SUFFIXES)
    cells = ([_cell(row.get(key), suffix == ".xlsx") for key in headings] for row in rows)
    grid = chain[Iterable[object]]([list(headings.values())], cells)
    with replacing(path) as file:
        if suffix == ".jsonl":
            file.writelines(f"{_as_json(row)}\n".encode() for row in rows)
        elif suffix == ".xlsx":
            from make24.batch.workbook import write_workbook  # openpyxl is slow to import.

            write_workbook(file, grid)
        else:
            write_csv(file, grid, "\t" if suffix == ".tsv" else ",")


def _cell(value: object, workbook: bool) -> object:
    """The value, or its JSON if a cell cannot hold it."""
    inexact = isinstance(value, int | float) and not abs(value) < EXACT_IN_EXCEL
    if isinstance(value, list | dict) or inexact or (isinstance(value, bool) and not workbook):
        return json.dumps(value, ensure_ascii=False)
    return value
