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
from make24.desk.marking.headings import mentions_cards, question_number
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
            sheet.table.line_name(row),
            _part_in(sheet, at),
            (attempt and number_in(attempt.texts[at])) or 0,
            *((time.texts[at], time.key) if time else ("", "")),
        )
    for word, rows in worded.items():
        _ask_about_a_word(sheet, word, rows)
    _check_for_namesakes(sheet, entries)
    return [*entries.values()]


def _word_for_marks(sheet: Sheet, marked: list[Column], at: int) -> str:
    """Such as "absent" or "full marks", where a row has nothing else. We do not know words."""
    texts = [text for column in marked if (text := column.texts[at])]
    if not sheet.questions:
        return next((plain(text) for text in texts if number_in(text) is None), "")
    was_sent = sheet.answers and (sheet.having("time") or sheet.long or sheet.table.is_a_list)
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
    return _asked_in(sheet, at), puzzles[at] if puzzles and not sheet.having(
        "time", "attempt"
    ) else None


def _check_for_namesakes(sheet: Sheet, entries: dict[int, Entry]) -> None:
    """Two rows with one name may be two tries, or two pupils."""
    rows = defaultdict(list)
    for at, entry in entries.items():
        rows[entry.paper.pupil.key, entry.part].append(at)
    repeated = sorted((group for group in rows.values() if len(group) > 1), key=len, reverse=True)
    if not repeated:
        return
    name = excerpt(entries[repeated[0][0]].paper.pupil.name)
    if len(repeated[0]) > 2 and len(rows) < len(entries) / 2 and not sheet.having("attempt"):
        message = _(
            'Many rows have the name "{name}". Which column tells the pupils apart?', name=name
        )
        choices = [column.as_choice("name") for column in sheet.having("ignore") if column.filled]
        return sheet.ask(Doubt(message, choices, option="--name-column"))
    if sheet.having("id", "email"):
        return
    for column in sheet.having("ignore"):
        differing = [group for group in repeated if len({column.texts[at] for at in group}) > 1]
        if differing and (role := _would_tell_apart(column, sheet)):
            message = _(
                "Two rows have the name {name}, but differ in {column}. Are they two pupils?"
            )
            name = excerpt(entries[differing[0][0]].paper.pupil.name)
            yes = choice(_("Two pupils"), "column", [column.key], role)
            choices = [yes, passing_over([column], _("One pupil"))]
            return sheet.ask(
                Doubt(message.format(name=name, column=excerpt(column.key)), choices, column.key)
            )
    if not sheet.having("answer", "time", "attempt"):  # Nobody hands in a paper twice.
        for group in repeated:
            if not any(sheet.rows[at].role for at in group):
                lines = [entries[at].line_name for at in group]
                message = _("Lines {found} have the name {name}. Are they two pupils?")
                message = message.format(
                    found=listed([str(entries[at].line) for at in group]),
                    name=excerpt(entries[group[0]].paper.pupil.name),
                )
                yes = choice(_("Two pupils"), "row", lines, "namesake")
                sheet.ask(Doubt(message, [yes, choice(_("One pupil"), "row", lines, "pupil")]))


def _would_tell_apart(column: Column, sheet: Sheet) -> str | None:
    """A column whose heading we do not know may be the class, or the pupil's number."""
    rows, different = len(column.texts), len(column.different)
    if (
        column.is_chosen
        or column.named
        or len(column.filled) < rows
        or mentions_cards(column.heading)
    ):
        return None
    if column.kind == "text":
        is_no_duration = column.share(
            lambda text: not text.split()[0].isdecimal() and text[-1] not in "秒分"
        )
        return (
            "class"
            if is_no_duration and different <= max(2, rows / 2) and not sheet.having("class")
            else None
        )
    is_a_count = [*map(number_in, column.different)] == [*range(1, rows + 1)]
    are_numbers = all(map(str.isdecimal, column.different)) and different == rows
    return "id" if are_numbers and not (is_a_count and sheet.having("time")) else None
