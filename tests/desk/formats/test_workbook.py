"""What we take from private names of openpyxl, which any release of it could change."""

from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from make24.desk.formats.cells import Formula
from make24.desk.formats.files import Source
from make24.desk.formats.workbook import read_xlsx


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def rows_of(data, title="Sheet"):
    read = read_xlsx(Source.holding("book.xlsx", data)).tabs[title]
    return [cells for _number, cells in read()]


def with_format(data, old, new):
    """The workbook with one built-in number format in place of another."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as before, ZipFile(file, "w") as after:
        for name in before.namelist():
            part = before.read(name)
            after.writestr(name, part.replace(b'numFmtId="%d"' % old, b'numFmtId="%d"' % new))
    return file.getvalue()


def test_each_sheet_has_its_own_merged_cells_and_formulas():
    book = Workbook()
    book.active.append(["Mei", "=4*6"])
    other = book.create_sheet("Other")
    other.append(["Tom", 1])
    other.append([None, 2])
    other.merge_cells("A1:A2")
    assert rows_of(saved(book)) == [["Mei", Formula("=4*6", None)]]
    assert rows_of(saved(book), "Other") == [["Tom", 1], ["Tom", 2]]


@pytest.mark.parametrize("chinese_format", [27, 31, 36, 50, 58])
def test_a_chinese_date_is_a_date_beside_other_dates_and_numbers(chinese_format):
    book = Workbook()
    book.active.append([36526] * 3)  # Excel's count of days for 1 January 2000
    book.active["A1"].number_format = "0"  # the built-in format 1
    book.active["B1"].number_format = "yyyy-mm-dd"
    data = with_format(saved(book), 1, chinese_format)
    assert rows_of(data) == [[datetime(2000, 1, 1), datetime(2000, 1, 1), 36526]]
