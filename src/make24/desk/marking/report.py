"""A gradebook as a workbook that is ready to print."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties

from make24.desk.formats.workbook import MAX_CELL, Styled, add_rows
from make24.desk.marking.gradebook import Gradebook
from make24.text.language import _

MOST_IN_A_GRID = 60  # questions
COLOURS = {"heading": "DDE5E2", "✓": "C6EFCE", "✗": "FFC7CE", "–": "EDEDED"}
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
    has_numbers = any(grade.pupil.number for grade in marked.grades)
    grid = marked.questions if len(marked.questions) <= MOST_IN_A_GRID else []
    columns = [(_("Pupil number"), 12)] if has_numbers else []
    columns += [(_("Name"), 20), (_("Score"), 8), (_("Out of"), 8), (_("Rank"), 7)]
    columns += [(str(question.number), 4) for question in grid]
    _add_sheet(book, _("Scores"), columns, _scores(marked, has_numbers, len(grid)))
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
    columns += [(_("Commonest mistake"), 32), (_("A solution"), 26)]
    _add_sheet(book, _("Questions"), columns, _questions(marked))
    _add_sheet(book, _("Notes"), [(_("Notes"), 100)], ([Styled(note, "text")] for note in notes))
    book.save(file)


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


def _scores(marked: Gradebook, has_numbers: bool, questions: int) -> Iterator[list[object]]:
    for pupil, marks, score, rank in marked.grades:
        signs = {mark.question: Styled(mark.sign, mark.sign) for mark in marks}
        cells: list[object] = [pupil.number] if has_numbers else []
        cells += [pupil.name, score, len(marks), rank]
        yield [*(Styled(cell, "text") for cell in cells), *map(signs.get, range(questions))]


def _answers(marked: Gradebook) -> Iterator[list[object]]:
    for grade in marked.grades:
        for mark in grade.marks:
            question = marked.questions[mark.question]
            answer = Styled(mark.answer[: MAX_CELL // 8], mark.sign)
            reason = mark.verdict.message if mark.verdict else Styled(mark.verdict.message, "text")
            yield [
                grade.pupil.name,
                f"{question.number}.  {question.cards}",
                answer,
                mark.sign,
                reason,
            ]


def _questions(marked: Gradebook) -> Iterator[list[object]]:
    for one in marked.questions:
        cells = [Styled(cell, "text") for cell in one]
        yield [*cells[:4], Styled(one.right / max(1, one.out_of), "share"), *cells[4:]]
