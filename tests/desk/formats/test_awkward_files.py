import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from make24 import InputError
from make24.desk.formats import empty_cells
from make24.desk.formats.files import Source
from make24.desk.formats.tables import read_table
from make24.desk.formats.workbook import read_xlsx, write_workbook

SHEET = "xl/worksheets/sheet1.xml"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def workbook(rows, strings="", prefix=""):
    """One with this XML for its rows and its shared text."""
    Workbook().save(blank := BytesIO())
    with ZipFile(blank) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    xmlns = f"xmlns:{prefix[:-1]}" if prefix else "xmlns"
    sheet = f'<worksheet {xmlns}="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    parts[SHEET] = re.sub("</?", rf"\g<0>{prefix}", sheet)
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{strings}</sst>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def rows_of(data):
    return dict(read_xlsx(Source.holding("book.xlsx", data)).tabs["Sheet"]())


def table_of(name, data):
    return read_table(Source.holding(name, data), lambda cell: cell == "cards", print)


@pytest.mark.parametrize("prefix", ["", "x:"])
@pytest.mark.parametrize("cell", ['<c r="B#" s="0"/>', '<c s="0" r="B#"><v/></c>', ""])
def test_empty_rows_never_reach_openpyxl(monkeypatch, prefix, cell):
    monkeypatch.setattr(empty_cells, "PIECE", 5001)
    empty = "".join(
        f'<row r="#" ht="9">{cell * 2}</row>'.replace("#", str(n)) for n in range(2, 900)
    )
    first, last = (f'<row r="{n}"><c r="A{n}"><v>{n}</v></c></row>' for n in (1, 900))
    data = workbook(first + empty + last, prefix=prefix)
    slim = ZipFile(BytesIO(empty_cells.without_empty_cells(ZipFile(BytesIO(data)))))
    assert slim.read(SHEET).count(b"row r=") == 2
    assert rows_of(data) == {1: [1], 900: [900]}


def test_cells_and_rows_that_do_not_say_where_they_are_keep_their_places():
    data = workbook('<row r="4"/><row><c r="B5" s="0"/><c s="0"/><c><v>7</v></c></row>')
    assert rows_of(data) == {5: [None, None, None, 7]}


@pytest.mark.parametrize("heading", ["cards", "unknown"])
def test_a_stray_cell_adds_one_column(heading):
    book = Workbook()
    for row in ["name", None, heading], ["Mei", None, "1 2 3 4"], ["Tom", None, "3 3 8 8"]:
        book.active.append(row)
    book.active["XFD3"] = "stray"
    book.save(file := BytesIO())
    table = table_of("book.xlsx", file.getvalue())
    assert [entry.row for entry in table.entries()] == [
        {"name": "Mei", heading: "1 2 3 4", "column_16384": None},
        {"name": "Tom", heading: "3 3 8 8", "column_16384": "stray"},
    ]


def test_batch_keeps_a_stray_cell(make24, tmp_path):
    book = Workbook()
    book.active["A1"], book.active["A2"], book.active["XFD2"] = "cards", "1 1 1 1", "stray"
    book.save(tmp_path / "in.xlsx")
    assert make24("batch", "solve", tmp_path / "in.xlsx", "-o", tmp_path / "out.xlsx").status == 0
    _header, row = load_workbook(tmp_path / "out.xlsx").active.values
    assert row[:3] == ("1 1 1 1", "stray", False)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ('"1,2" ,"a"  ', ["1,2", "a"]),
        (' "1,2"\t, "a\nb" ', ["1,2", "a\nb"]),
        ('"1\n2" ,"a"" ,\nb" ', ["1\n2", 'a" ,\nb']),
        ('"1,2" ,"a" b', ["1,2", '"a" b']),
    ],
)
def test_spaces_may_follow_a_closing_quote(text, cells):
    row, below = table_of("a.csv", f"cards,answer\n{text}\n3,c\n".encode()).entries()
    assert ([*row.row.values()], row.problem) == (cells, None)
    assert (below.line, below.row) == (3 + text.count("\n"), {"cards": "3", "answer": "c"})


def test_a_link_to_the_input_cannot_change_its_format(make24, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = json.dumps({"cards": "1 2 3 4"})
    Path("in.jsonl").write_text(text)
    Path("out.csv").symlink_to("in.jsonl")
    assert make24("batch", "solve", "in.jsonl", "-o", "out.csv").status == 2
    assert Path("in.jsonl").read_text() == text
    assert make24("batch", "solve", "in.jsonl", "-o", "in.jsonl").status == 0


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("_x0041_", "_x005F_x0041_"),
        ("_x0041_x0042_", "_x005F_x0041_x005F_x0042_"),
        ("_x0041\x01", "_x005F_x0041_x0001_"),
        ("_x005F_", "_x005F_x005F_"),
        ("a_x1_", "a_x1_"),
    ],
)
def test_text_that_looks_like_an_escape_stays_as_it_is(text, escaped):
    write_workbook(file := BytesIO(), [[text]])
    assert f">{escaped}<".encode() in ZipFile(file).read(SHEET)
    assert rows_of(file.getvalue()) == {1: [text]}
    shared = workbook('<row><c t="s"><v>0</v></c></row>', f"<si><t>{escaped}</t></si>")
    assert rows_of(shared) == {1: [text]}


def test_a_workbook_is_no_wider_than_excel_allows():
    write_workbook(BytesIO(), [[None] * 16_384])
    with pytest.raises(InputError, match="16384 columns"):
        write_workbook(BytesIO(), [[None] * 16_385])
