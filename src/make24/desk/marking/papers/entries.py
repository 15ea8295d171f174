"""Marking a sheet's rows, by the roles of its columns."""

from collections import defaultdict
from collections.abc import Hashable
from datetime import date

from make24.desk.formats.columns import listed, plain
from make24.desk.marking.account import Doubt, choice
from make24.desk.marking.cells import is_an_answer, number_in, tick_in
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.columns.pupils import Pupil, pupils_in
from make24.desk.marking.columns.sheet import Column, Question, Sheet, passing_over
from make24.desk.marking.headings import question_number
from make24.desk.marking.papers.namesakes import ask_what_tells_apart
from make24.desk.marking.papers.paper import Entry, Mark, Paper, judged
from make24.engine.puzzle import Puzzle
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt


def entries_in(sheet: Sheet, class_name: str, marker: Marker) -> list[Entry]:
    """`class_name` is for the rows that give none, and says which of several tabs this is."""
    entries: dict[int, Entry] = {}
    worded = defaultdict(list)
    marked = sheet.having("answer", "ticks", "total")
    version, attempt, time = sheet.first("version"), sheet.first("attempt"), sheet.first("time")
    for at, (row, pupil) in enumerate(zip(sheet.rows, pupils_in(sheet, class_name), strict=True)):
        if not pupil and not any(column.texts[at] for column in marked):
            sheet.account.pass_over_row(row.line, row.start, _("it has no name and no marks."))
            continue
        pupil = pupil or Pupil(_("(line {number})", number=row.line), "", class_name)
        is_missing = row.role == "missing"
        if not is_missing and (word := _word_for_marks(sheet, marked, at)):
            worded[word].append((pupil.name, sheet.table.line_name(row)))
            is_missing = True
        try:
            paper = Paper(pupil) if is_missing else _paper_in(sheet, pupil, at, marker)
        except InputError as problem:
            sheet.account.refuse_row(row.line, problem)
            continue
        entries[at] = Entry(
            paper._replace(version=version.texts[at] if version else ""),
            row.line,
            class_name,
            line_name=sheet.table.line_name(row),
            block=sheet.table.block,
            is_hers=row.role == "pupil",
            part=_part_in(sheet, at),
            attempt=(attempt and number_in(attempt.texts[at])) or 0,
            time=time.texts[at] if time else "",
            time_key=time.key if time else "",
        )
    for word, rows in worded.items():
        _ask_about_a_word(sheet, word, rows)
    ask_what_tells_apart(sheet, entries)
    return [*entries.values()]


def _word_for_marks(sheet: Sheet, marked: list[Column], at: int) -> str:
    """Such as "absent" or "full marks", where a row has nothing else. We do not know words."""
    texts = [text for column in marked if (text := column.texts[at])]
    if not sheet.questions:
        return next((plain(text) for text in texts if number_in(text) is None), "")
    was_sent = sheet.answers and (sheet.having("time") or sheet.long)
    if was_sent or sheet.rows[at].role == "pupil":
        return ""
    is_work = (
        is_an_answer(text) or tick_in(text) is not None or text[0].isdigit() for text in texts
    )
    return "" if any(is_work) or not texts else plain(texts[0])


def _ask_about_a_word(sheet: Sheet, word: str, rows: list[tuple[str, str]]) -> None:
    names, lines = zip(*rows, strict=True)
    message = _('{found}: "{text}" stands in place of marks. Does it mean that she was away?')
    message = message.format(found=listed(names), text=excerpt(word))
    choices = [choice(_("Yes: missing"), "row", lines, "missing")]
    if sheet.questions:
        choices.append(choice(_("No: it scores 0"), "row", lines, "pupil"))
    else:
        message += " " + _("If not, type the marks into the sheet, and give it again.")
    sheet.ask(Doubt(message, choices))


def _paper_in(sheet: Sheet, pupil: Pupil, at: int, marker: Marker) -> Paper:
    if not sheet.questions:
        points = [number_in(one.texts[at]) or 0 for one in sheet.having("total") if one.texts[at]]
        return Paper(pupil, total=round(sum(points), 9) if points else None)
    is_blank = not any(question.column.texts[at] for question in sheet.questions)
    marks = []
    for question in sheet.questions:
        puzzle = question.puzzles[at] if question.puzzles else None
        if isinstance(puzzle, str) and not is_blank:  # Someone who was away has no version.
            raise InputError(puzzle)
        if isinstance(puzzle, Puzzle) or not (sheet.long and is_blank):
            marks.append(_mark(sheet, question, at, marker))
    return Paper(pupil, marks)


def _mark(sheet: Sheet, question: Question, at: int, marker: Marker) -> Mark:
    column = question.column
    text = column.texts[at]
    asked = _asked_in(sheet, at) if sheet.long else question.number
    if column.role == "ticks" and text:
        tick = tick_in(text)
        is_asked = any(doubt.key == column.key for doubt in sheet.account.doubts)
        if tick is None and not is_asked and sheet.rows[at].role != "pupil":
            message = _(
                '{column} has "{text}" among its ticks. Mend that cell, or pass over the column.'
            )
            message = message.format(column=excerpt(column.key), text=excerpt(text))
            sheet.ask(Doubt(message, [passing_over([column])], column.key, weight="block"))
        if tick:
            return Mark(asked, None, text, "correct", _("Right"), 1)
        return Mark(asked, None, text, "wrong", _("Wrong"))
    puzzle = question.puzzles[at] if question.puzzles else None
    puzzle = puzzle if isinstance(puzzle, Puzzle) else None
    if isinstance(column.cells[at], date):
        message = _("The spreadsheet has turned this answer into a date.")
        return Mark(asked, puzzle, text, "unreadable", message)
    return judged(asked, puzzle, text, marker)


def _asked_in(sheet: Sheet, at: int) -> Hashable:
    """With a row for each answer, what tells this row's question from the others."""
    question = sheet.questions[0]
    if (numbers := sheet.first("question")) and (number := question_number(numbers.texts[at])):
        return number
    if question.puzzles and isinstance(puzzle := question.puzzles[at], Puzzle):
        return puzzle.key, puzzle.rules
    return question.holder.texts[at] if question.holder else at


def _part_in(sheet: Sheet, at: int) -> Hashable:
    """Two rounds may each have a question 1. With times, another hand may be another try."""
    if not sheet.long:
        return None
    puzzles = sheet.questions[0].puzzles
    is_timed = sheet.having("time", "attempt")
    return _asked_in(sheet, at), puzzles[at] if puzzles and not is_timed else None
