"""A room's table of results, as a file for its host."""

import json
from collections.abc import Iterable
from io import BytesIO
from typing import Any

from openpyxl import Workbook

from make24.desk.formats.spreadsheet import write_csv
from make24.desk.formats.workbook import add_rows
from make24.page.services import Query, Reply
from make24.text.language import N_, TRANSLATED, _, language

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WORDS = {
    "round": N_("Round"),
    "name": N_("Name"),
    "cards": N_("Cards"),
    "target": N_("Target"),
    "rules": N_("Rules"),
    "answer": N_("Answer"),
    "outcome": N_("Mark"),
    "seconds": N_("Seconds"),
    "points": N_("Score"),
    "total": N_("Total"),
    "place": N_("Rank"),
    "right": N_("Right"),
    "near": N_("Near"),
    "wrong": N_("Wrong"),
    "missed": N_("No answer"),
    "skipped": N_("Ended early"),
    "unsolvable": N_("No solution"),
    "standard": N_("Fractions allowed"),
    "whole": N_("Whole numbers"),
    "countdown": N_("Whole, not every card"),
}


def results(query: Query, body: bytes) -> Reply:
    """No client calls this: the room's front end does. CSV is for programs, and stays English."""
    rows = json.loads(body)
    file = BytesIO()
    if query.get("format") == "csv":
        write_csv(file, rows)
        return Reply(file.getvalue(), "text/csv")
    headings, *others = rows
    records = [dict(zip(headings, row, strict=True)) for row in others]
    book = Workbook(write_only=True)
    _add_sheet(book, _("Rounds"), [[*map(_word, headings)], *map(_worded, records)])
    _add_sheet(book, _("Standings"), [(_("Rank"), _("Name"), _("Total")), *_standings(records)])
    book.save(file)
    return Reply(file.getvalue(), XLSX)


def _add_sheet(book: Workbook, title: str, rows: Iterable[Iterable[object]]) -> None:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    add_rows(sheet, rows)


def _standings(records: list[dict[str, Any]]) -> list[tuple[Any, ...]]:
    """A row for each player. Those who were removed come last."""
    rows = dict.fromkeys((one["place"], one["name"], one["total"]) for one in records)
    return sorted(rows, key=lambda row: row[0] or float("inf"))


def _worded(record: dict[str, Any]) -> list[object]:
    """What players wrote stays as it is."""
    return [_word(cell) if key in ("rules", "outcome") else cell for key, cell in record.items()]


def _word(word: str) -> str:
    return _(WORDS[word]) if word in WORDS and language.get() in TRANSLATED else word
