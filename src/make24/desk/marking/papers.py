"""Marking by a layout: each pupil's paper, from the rows that count."""

from collections import defaultdict
from collections.abc import Hashable
from datetime import date
from typing import Literal, NamedTuple

from make24.desk import Notes
from make24.desk.formats.columns import listed, plain
from make24.desk.marking.layout import Question
from make24.desk.marking.profiles import number_in, tick_in
from make24.desk.marking.pupils import Pupil, is_nameless
from make24.desk.marking.reading import Reading
from make24.desk.marking.submissions import asked_in
from make24.engine.judge.checker import points_for
from make24.engine.judge.verdict import Reason, Verdict
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import POINTS
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

Sign = Literal["✓", "≈", "✗", "–"]


class Mark(NamedTuple):
    question: Hashable  # its number, or else its hand
    puzzle: Puzzle | None  # None for the teacher's own mark
    answer: str
    reason: Reason | Literal["wrong"]
    message: str
    points: int

    @property
    def out_of(self) -> int:
        return POINTS if self.puzzle and self.puzzle.deck.near_points else 1

    @property
    def sign(self) -> Sign:
        if self.reason == "correct":
            return "✓"
        if self.points:
            return "≈"
        return "–" if self.reason == "blank" else "✗"


class Paper(NamedTuple):
    pupil: Pupil
    version: str
    marks: list[Mark]
    total: float | None = None  # the teacher's own


def papers_of(reading: Reading, note: Notes) -> tuple[list[Paper], int]:
    """In the file's order; and how many rows could not be marked."""
    sheet, _layout, pupils, submissions, _marker = reading
    bad_rows = [*sheet.bad_rows]
    papers: dict[object, Paper] = {}
    for *earlier, row in submissions:
        pupil = pupils[row]
        try:
            paper = _paper_in(reading, row)
        except InputError as problem:
            bad_rows.append(on_line(sheet.lines[row], problem))
            continue
        if not paper:
            note(
                on_line(
                    sheet.lines[row],
                    _("passing over {name}, with nothing to mark.", name=excerpt(pupil.name)),
                )
            )
            continue
        if pupil.key in papers:
            papers[pupil.key].marks.extend(paper.marks)
        else:
            papers[pupil.key] = paper
        for replaced in earlier:
            note(_replacement(reading, replaced, row))
    for message in bad_rows + _namesakes([paper.pupil for paper in papers.values()]):
        note(message)
    if not papers:
        raise InputError(
            f"{_('No row of the sheet could be marked.')} {''.join(bad_rows[:1])}".strip()
        )
    return [*papers.values()], len(bad_rows)


def _paper_in(reading: Reading, row: int) -> Paper | None:
    sheet, layout, pupils, _submissions, _marker = reading
    key = layout.column("version")
    version = sheet.columns[key].texts[row] if key else ""
    if not layout.questions:
        text = plain(sheet.columns[layout.columns("total")[0]].texts[row])
        total = number_in(text)
        if total is None and any(map(str.isdigit, text)):
            raise InputError(_('"{text}" is not a number.', text=excerpt(text)))
        return None if total is None else Paper(pupils[row], version, [], total)
    unanswered = not any(sheet.columns[one.key].texts[row] for one in layout.questions)
    if unanswered and is_nameless(sheet, layout, row):
        return None
    marks = [mark for one in layout.questions if (mark := _mark(reading, one, row, unanswered))]
    return Paper(pupils[row], version, marks) if marks else None


def _mark(reading: Reading, question: Question, row: int, unanswered: bool) -> Mark | None:
    sheet, layout, _pupils, _submissions, marker = reading
    column = sheet.columns[question.key]
    text = column.texts[row]
    asked = asked_in(sheet, layout, row) if layout.long else question.number
    puzzle = question.puzzles[row] if question.puzzles else None
    if isinstance(puzzle, str):
        if not (unanswered and layout.columns("version")):  # Someone who was away has no version.
            raise InputError(puzzle)
        puzzle = question.hands[0] if question.hands else None
    elif not puzzle and question.puzzles:
        return None if layout.long else Mark(asked, None, "", "blank", _("No answer"), 0)
    if not text:
        return Mark(asked, puzzle, "", "blank", _("No answer"), 0)
    if not puzzle:
        if tick_in(text):
            return Mark(asked, None, text, "correct", _("Right"), 1)
        return Mark(asked, None, text, "wrong", _("Wrong"), 0)
    if isinstance(column.cells[row], date):
        verdict = Verdict("unreadable", _("The spreadsheet has turned this answer into a date."))
    else:
        verdict = marker.verdict(text, puzzle)
    points = points_for(verdict, puzzle) if puzzle.deck.near_points else int(verdict.correct)
    return Mark(asked, puzzle, text, verdict.reason, verdict.message, points)


def _replacement(reading: Reading, earlier: int, later: int) -> str:
    try:
        paper = _paper_in(reading, earlier)
    except InputError:
        paper = None
    lost = [f"{mark.sign} {excerpt(mark.answer)}".strip() for mark in paper.marks] if paper else []
    message = _("{name} answered twice. Line {second} counts, and line {first} does not: {found}")
    return message.format(
        name=excerpt(reading.pupils[later].name),
        first=reading.sheet.lines[earlier],
        second=reading.sheet.lines[later],
        found=listed(lost or [str(paper.total if paper else "")]),
    )


def _namesakes(pupils: list[Pupil]) -> list[str]:
    named = defaultdict(list)
    for pupil in pupils:
        named[pupil.key[0]].append(pupil.name)
    shared = [names[0] for names in named.values() if len(names) > 1]
    message = _("Different pupils, by their number, class or email, have the same name: {found}")
    return [message.format(found=listed(shared))] if shared else []
