"""A gradebook as a workbook that is ready to print."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from make24.desk.formats.workbook import MAX_CELL, Styled, add_rows
from make24.desk.marking.gradebook.fields import fields_of
from make24.desk.marking.gradebook.grades import Grade, Gradebook, cards_of
from make24.text.language import _

MOST_IN_A_GRID = 60  # questions
COLOURS = {
    "heading": "DDE5E2",
    "✓": "C6EFCE",
    "☑": "FFEB9C",
    "≈": "FFEB9C",
    "✗": "FFC7CE",
    "–": "EDEDED",
}
RowsToWrite = Iterable[Iterable[object]]


def write_gradebook(file: BinaryIO, marked: Gradebook, notes: list[str]) -> None:
    book = Workbook(write_only=True)
    line = Side("thin", color="BBBBBB")
    for name, colour in (COLOURS | {"text": "FFFFFF", "share": "FFFFFF"}).items():
        style = NamedStyle(
            name, Font("Calibri", 11, bold=name == "heading"), PatternFill("solid", colour)
        )
        style.alignment = Alignment("left", "top", wrap_text=True)
        style.border = Border(bottom=line)
        style.number_format = "0%" if name == "share" else "General"
        book.add_named_style(style)
    _add_scores(book, marked)
    if marked.has_prizes:
        _add_prizes(book, marked)
    if marked.classes:
        columns = [(_("Class"), 16), (_("Pupils"), 9), (_("Average"), 10), (_("Highest"), 10)]
        _add_sheet(book, _("Classes"), columns, map(_as_text, marked.classes))
    if marked.methods:
        headings, *rows = marked.methods
        _add_sheet(book, _("Methods"), [(heading, 18) for heading in headings], map(_as_text, rows))
    if marked.questions:
        _add_answers_and_questions(book, marked)
    lines = (
        [Styled(note, "text")]
        for note in (marked.account, *marked.summary, marked.reminder, *notes)
        if note
    )
    _add_sheet(book, _("Notes"), [(_("Notes"), 100)], lines)
    book.save(file)


def _as_text(cells: Iterable[object]) -> list[object]:
    return [Styled(cell, "text") for cell in cells]


def _add_scores(book: Workbook, marked: Gradebook) -> None:
    fields = fields_of(marked)
    grid = (
        marked.numbers if len(marked.numbers) <= MOST_IN_A_GRID and not marked.homework[1:] else {}
    )

    def row(grade: Grade) -> list[object]:
        signs = {mark.question: Styled(mark.sign, mark.sign) for mark in grade.marks}
        return [*_as_text(field.of(grade) for field in fields), *map(signs.get, grid)]

    columns = [(field.heading, field.width) for field in fields]
    columns += [(str(number), 4) for number in grid.values()]
    _add_sheet(book, _("Scores"), columns, map(row, marked.in_order))


def _add_prizes(book: Workbook, marked: Gradebook) -> None:
    by_name = {field.name: field for field in fields_of(marked)}
    fields = [
        by_name[name] for name in ("prize", "class", "id", "name", "score") if name in by_name
    ]
    winners = (grade for grade in marked.in_order if grade.prize)
    rows = (_as_text(field.of(grade) for field in fields) for grade in winners)
    _add_sheet(book, _("Prizes"), [(field.heading, field.width + 4) for field in fields], rows)


def _add_answers_and_questions(book: Workbook, marked: Gradebook) -> None:
    columns = [
        (_("Name"), 18),
        (_("Question"), 18),
        (_("Answer"), 30),
        (_("Mark"), 6),
        (_("Reason"), 42),
    ]
    _add_sheet(book, _("Answers"), columns, _answers(marked))
    columns = [
        (_("Question"), 10),
        (_("Cards"), 16),
        (_("Right"), 8),
        (_("Out of"), 8),
        (_("Success rate"), 15),
    ]
    columns += [(_("Commonest mistake"), 32), (_("A solution"), 26), ("", 18)]
    _add_sheet(book, _("Questions"), columns, _questions(marked))


def _add_sheet(
    book: Workbook, title: str, columns: list[tuple[str, int]], rows: RowsToWrite
) -> None:
    sheet: Any = book.create_sheet(title)
    for place, (_heading, width) in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(place)].width = width
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0  # as many pages as it takes
    sheet.page_setup.paperSize = 9  # A4
    sheet.page_setup.orientation = "landscape" if sum(w for _h, w in columns) > 120 else "portrait"
    sheet.page_margins.left = sheet.page_margins.right = 0.5
    add_rows(
        sheet,
        chain[Iterable[object]]([[Styled(heading, "heading") for heading, _w in columns]], rows),
    )


def _answers(marked: Gradebook) -> Iterator[list[object]]:
    for grade in (grade for grade in marked.grades if grade.rank):
        who = f"{grade.pupil.class_name} {grade.pupil.name}".strip()
        for mark in grade.marks:
            question = f"{marked.numbers[mark.question]}.  {cards_of(mark.puzzle)}"
            answer = Styled(mark.answer[: MAX_CELL // 8], mark.sign)
            reason = mark.message if mark.sign == "✓" else Styled(mark.message, "text")
            yield [who, question, answer, mark.sign, reason]


def _questions(marked: Gradebook) -> Iterator[list[object]]:
    hardest = dict(marked.hardest)
    for one in marked.questions:
        cells = _as_text([*one, _("Among the hardest") if one.number in hardest else ""])
        yield [*cells[:4], Styled(one.right / max(1, one.out_of), "share"), *cells[4:]]
