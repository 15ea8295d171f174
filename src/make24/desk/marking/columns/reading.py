"""Giving every column a role: first those that she chose, then those that the cells show."""

from collections import defaultdict
from contextlib import suppress

from make24.desk.formats.columns import NAMES, chosen_column, find_columns, listed
from make24.desk.formats.columns import Column as Field
from make24.desk.marking.cells import written
from make24.desk.marking.columns.checking import check
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.columns.listed_hands import match_listed_hands
from make24.desk.marking.columns.posing import BESIDE_CARDS, Poser, described
from make24.desk.marking.columns.pupils import find_pupils
from make24.desk.marking.columns.questions import find_questions
from make24.desk.marking.columns.sheet import Column, Sheet
from make24.desk.marking.columns.totals import find_total
from make24.desk.marking.given import OPTION_ROLES, ROLE_LABELS, Given
from make24.desk.marking.headings import is_only_a_number
from make24.desk.marking.tables.table import Table
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.game.dealing.lists import read_own_hand
from make24.text.errors import InputError
from make24.text.language import N_, _
from make24.text.quoting import excerpt
from make24.text.values import one_of

HOLDING = {
    "empty": N_("Passed over, as empty"),
    "times": N_("Passed over, as times"),
    "numbers": N_("Passed over, as other marks or figures"),
    "ticks": N_("Passed over, as other marks or figures"),
    "arithmetic": N_("Passed over, as not the pupils' own answers"),
}


def read_columns(table: Table, given: Given, marker: Marker) -> Sheet:
    sheet = Sheet(table)
    if not table.rows:
        sheet.lacks = _("it has no pupils under its headings.")
        return sheet
    poser = Poser(sheet, given, marker, _take_her_choices(sheet, given))
    _take_named_columns(sheet, given)
    find_pupils(sheet)
    if not sheet.having("total") or sheet.having("answer", "ticks"):
        find_questions(sheet, poser)
    if given.hands:
        match_listed_hands(sheet, poser)
    find_total(sheet)
    _number_questions(sheet)
    for column in sheet.having("class") + (sheet.having("name") if sheet.long else []):
        _fill_down(sheet, column)
    check(sheet, poser)
    _account_for_columns(sheet)
    return sheet


def _take_her_choices(sheet: Sheet, given: Given) -> dict[str, Puzzle]:
    """Returns the hands that she has chosen for columns."""
    hands = {}
    for reply in given.replies.about("column"):
        for column in _columns_called(reply.name.removeprefix(f"{sheet.table.name}:"), sheet):
            given.replies.to("column", reply.name)
            what = reply.what
            if any(map(str.isdigit, what)) or " " in what.strip():
                hands[column.key] = read_own_hand(what, given.stock, given.defaults.zero, MAX_HAND)
                what = "answer"
            column.role = one_of(what, ROLE_LABELS, excerpt(reply.name))
            column.is_chosen = True
    for column in _columns_called(given.columns.get("name") or "", sheet, several=True):
        column.role, column.is_chosen = "name", True
    return hands


def _columns_called(name: str, sheet: Sheet, several: bool = False) -> list[Column]:
    """None, if it is a column of another tab."""
    with suppress(InputError):
        if name and not (found := chosen_column(sheet.table.headings, name, "", several)).path:
            return [sheet.columns[key] for key in found.keys]
    return []


def _take_named_columns(sheet: Sheet, given: Given) -> None:
    """Those of her options; and those with the names that `batch` knows, if they hold hands."""
    headings = sheet.table.headings
    sample = dict(zip(headings, sheet.rows[0].cells, strict=True))
    found: dict[str, Field] = {}
    for name in NAMES:
        for roles in ["cards", name], [name] * bool(given.columns.get(name)):
            with suppress(InputError):  # Where several fit, the cells will decide.
                found = find_columns(headings, roles, given.columns, sample) | found
    for role in OPTION_ROLES:
        is_chosen = bool(given.columns.get(role))
        if role not in found or (sheet.having(role) and role != "answer"):
            continue
        if role == "answer" and not (is_chosen or found[role].path):
            continue
        column = _as_one_column(sheet, found[role])
        if column.role or (role in BESIDE_CARDS and not sheet.having("cards")):
            continue
        is_numbers = role == "cards" and column.share(is_only_a_number) > 0.8
        column.role = "question" if is_numbers else role
        column.is_chosen = is_chosen or role == "answer"


def _as_one_column(sheet: Sheet, found: Field) -> Column:
    """A field inside a cell, or a column for each card, becomes a column like any other."""
    if (key := str(found)) not in sheet.columns:
        headings = sheet.table.headings
        cells = [found.of(dict(zip(headings, row.cells, strict=True))) for row in sheet.rows]
        sheet.columns[key] = Column(key, "", cells, [*map(written, cells)])
        for part in found.keys:
            sheet.columns[part].role = "ignore"
    return sheet.columns[key]


def _number_questions(sheet: Sheet) -> None:
    """By the sheet's own numbers if they are all different, and else by its order."""
    numbers = [question.number or question.column.number for question in sheet.questions]
    well_numbered = None not in numbers and len(set(numbers)) == len(numbers)
    for place, question in enumerate(sheet.questions):
        question.number = numbers[place] if well_numbered else place + 1


def _fill_down(sheet: Sheet, column: Column) -> None:
    """If each value is typed once, above a gap, it holds for the rows below it."""
    texts = column.texts
    if texts[0] and len(column.different) == len(column.filled) <= 0.7 * len(texts):
        for row in range(1, len(texts)):
            texts[row] = texts[row] or texts[row - 1]
        message = _("An empty cell under {column} is taken for the one above it.")
        sheet.account.notes.append(message.format(column=excerpt(column.key)))


def _account_for_columns(sheet: Sheet) -> None:
    for column in sheet.free:
        column.role = "ignore"
    sheet.account.passed_over["column"] = sum(1 for one in sheet.having("ignore") if one.filled)


def how_it_was_read(sheet: Sheet) -> list[str]:
    """In words: each question with its cards, and each other column with its role."""
    by_label = defaultdict(list)
    for column in sheet.columns.values():
        if column.role == "ignore" and not column.is_chosen:
            by_label[_(HOLDING.get(column.kind, N_("Passed over, as words")))].append(column.key)
        elif column.role and column.role != "answer":
            by_label[_(ROLE_LABELS[column.role])].append(column.key)
    lines = [(label, _(", ").join(map(excerpt, keys))) for label, keys in by_label.items()]
    for question in sheet.answers:
        cards = excerpt(" | ".join(map(described, question.hands[:9])), 120) or "?"
        lines.append((_("Answers"), f"{listed([question.column.key])} → {cards}"))
    return [_("{label}: {value}", label=label, value=value) for label, value in lines]
