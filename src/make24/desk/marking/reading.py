"""Reading a sheet: profile its columns, propose a layout, and check it against the cells."""

from contextlib import suppress
from typing import NamedTuple

from make24.desk import Notes
from make24.desk.formats.columns import NAMES, Column, chosen_column, find_columns, listed, names_in
from make24.desk.formats.files import Source
from make24.desk.marking import words
from make24.desk.marking.answers import AnswerFinder
from make24.desk.marking.checking import check
from make24.desk.marking.evidence import Marker
from make24.desk.marking.headings import is_only_a_number, question_number
from make24.desk.marking.layout import ROLE_LABELS, ROLES, Given, Layout, Role
from make24.desk.marking.listed_hands import HandMatcher
from make24.desk.marking.own_marks import find_ticks, find_total
from make24.desk.marking.posing import BESIDE_CARDS, described
from make24.desk.marking.pupils import Pupil, find_names_by_cells, find_pupils, pupil_in
from make24.desk.marking.sheet import Sheet
from make24.desk.marking.submissions import submissions
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.game.dealing.lists import read_own_hand
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import one_of

OPTION_ROLES: tuple[Role, ...] = ("name", "cards", "target", "rules", "deck", "answer")


class Reading(NamedTuple):
    sheet: Sheet
    layout: Layout
    pupils: list[Pupil]  # of each row
    submissions: list[list[int]]
    marker: Marker


def read_sheet(source: Source, given: Given, note: Notes) -> Reading:
    """Nothing is marked yet. If the layout has doubts, ask before marking by it."""
    sheet = Sheet(source, names_in([*given.columns.values(), *given.corrections]), note)
    layout = Layout()
    marker = Marker()
    chosen_hands = _take_corrections(sheet, layout, given)
    _take_named_columns(sheet, layout, given)
    find_pupils(sheet, layout)
    if not layout.columns("total") or layout.columns("answer") or layout.columns("ticks"):
        AnswerFinder(sheet, layout, given, marker).find(chosen_hands)
        find_ticks(sheet, layout)
    if given.hands:
        HandMatcher(sheet, layout, given, marker).match()
    if not layout.questions:
        layout.long = False
        find_total(sheet, layout)
    _number_questions(sheet, layout)
    find_names_by_cells(sheet, layout)
    for key in layout.columns("class") + (layout.columns("name") if layout.long else []):
        sheet.fill_down(key, note)
    check(sheet, layout, [*chosen_hands], marker, note)
    pupils = [pupil_in(sheet, layout, row) for row in range(len(sheet.lines))]
    papers = submissions(sheet, layout, pupils)
    layout.roles = {key: layout.roles.get(key, "ignore") for key in sheet.columns}
    return Reading(sheet, layout, pupils, papers, marker)


def _take_corrections(sheet: Sheet, layout: Layout, given: Given) -> dict[str, Puzzle]:
    """Returns the hands that she has chosen for columns."""
    hands = {}
    for name, choice in given.corrections.items():
        (key,) = chosen_column(sheet.headings, name, "--column").keys
        if any(map(str.isdigit, choice)) or " " in choice.strip():
            hands[key] = read_own_hand(choice, given.stock, given.defaults.zero, MAX_HAND)
            choice = "answer"
        layout.roles[key] = one_of(choice, ROLES, excerpt(name))
    return hands


def _take_named_columns(sheet: Sheet, layout: Layout, given: Given) -> None:
    """Those of her options; and those with the names that `batch` knows, if they hold hands."""
    if name := given.columns.get("name"):
        keys = chosen_column(sheet.headings, name, "--name-column", several=True).keys
        layout.roles |= dict.fromkeys(keys, "name")
    sample = sheet.rows[0]
    roles = [role for role in NAMES if given.columns.get(role)]
    found = find_columns(sheet.headings, roles, given.columns, sample)
    for role in NAMES:
        with suppress(InputError):  # Where several fit, the cells will decide.
            both = find_columns(sheet.headings, ["cards", role], given.columns, sample)
            found = both | found
    for role in OPTION_ROLES:
        if role not in found or (layout.columns(role) and role != "answer"):
            continue
        key = _as_one_column(sheet, layout, found[role])
        column = sheet.columns[key]
        if role == "cards" and column.share(is_only_a_number) > 0.8:
            layout.roles.setdefault(key, "question")
        elif role == "answer" and not (given.columns.get(role) or found[role].path):
            continue
        elif role not in BESIDE_CARDS or layout.columns("cards"):
            layout.roles.setdefault(key, role)


def _as_one_column(sheet: Sheet, layout: Layout, column: Column) -> str:
    """A field inside a cell, or a column for each card, becomes a column like any other."""
    key = str(column)
    if key not in sheet.columns:
        sheet.add_column(key, "", [column.of(row) for row in sheet.rows])
        layout.roles |= dict.fromkeys(column.keys, "ignore")
    return key


def _number_questions(sheet: Sheet, layout: Layout) -> None:
    """By the sheet's own numbers if they are all different, and else by its order."""
    if layout.long:
        for key, column in sheet.columns.items():
            is_named = words.role_named(column.heading) == "question" and key not in layout.roles
            counts_rows = len(column.different) == len(column.texts)
            if is_named and not counts_rows and not layout.columns("question"):
                layout.roles[key] = "question"
        return
    questions = layout.questions
    numbers = [one.number or question_number(sheet.columns[one.key].heading) for one in questions]
    well_numbered = None not in numbers and len(set(numbers)) == len(numbers)
    for place, question in enumerate(questions):
        question.number = numbers[place] if well_numbered else place + 1


def how_it_was_read(reading: Reading) -> list[str]:
    """In words: each role's columns, and each question with its cards."""
    layout = reading.layout
    lines = []
    for role in ROLES:
        keys = [key for key in layout.columns(role) if role != "ignore" or _is_there(reading, key)]
        if role == "answer":
            lines += [
                _question_in_words(one.key, one.hands)
                for one in layout.questions
                if one.key in keys
            ]
        elif keys:
            lines.append(_("{label}: {value}", label=_(ROLE_LABELS[role]), value=listed(keys)))
    return lines


def _is_there(reading: Reading, key: str) -> bool:
    column = reading.sheet.columns[key]
    return bool(column.heading or column.filled)


def _question_in_words(key: str, hands: list[Puzzle]) -> str:
    cards = excerpt(" | ".join(map(described, hands[:9])), 120) or "?"
    return _("{label}: {value}", label=_("Answers"), value=f"{excerpt(key)} → {cards}")
