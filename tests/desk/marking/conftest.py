import json
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook

CASES = Path(__file__).parents[2] / "cases"


@pytest.fixture
def mark(make24, tmp_path, monkeypatch):
    """Mark a case by its name, lines of CSV, or tabs of them. Gives status, pupils and notes."""
    for folder in "sheets", "more-sheets":
        shutil.copytree(CASES / folder, tmp_path / "sheets", dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path / "sheets")

    def mark(sheet, *options):
        if isinstance(sheet, dict):
            book = Workbook()
            book.remove(book.active)
            for title, rows in sheet.items():
                tab = book.create_sheet(title)
                for row in rows:
                    tab.append(row.split(",") if isinstance(row, str) else row)
            book.save(sheet := "sheet.xlsx")
        elif not isinstance(sheet, str):
            Path("sheet.csv").write_text("\n".join(sheet), "utf-8")
            sheet = "sheet.csv"
        status, out, err = make24("mark", sheet, *options, "--json")
        return status, [*map(json.loads, out.splitlines())], err

    return mark
