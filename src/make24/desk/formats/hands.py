"""A file of a teacher's own hands: a list, a table, or the PDF of a worksheet."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from make24.desk import Notes
from make24.desk.formats.cells import PuzzleDefaults, puzzle_in, shown
from make24.desk.formats.columns import (
    PUZZLE_ROLES,
    Column,
    Row,
    find_columns,
    is_known,
    listed,
    native,
    plain,
)
from make24.desk.formats.files import Source, text_lines
from make24.desk.formats.pdf import is_pdf, sheets_in
from make24.desk.formats.tables import READ_SUFFIXES, WORKBOOKS, Table, filled_rows, read_table
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.faces import spaced
from make24.game.dealing.lists import MAX_HANDS, read_list
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import number_in

NUMBER = ("number", "no", "no.", "序号", "题号")
VERSION = ("version", "版本", "卷", "卷别")
WORKSHEET_HEADINGS = ("version", "number", "cards", "target", "rules", "level", "solution")

_AROUND_A_VERSION = re.compile(r"(?:version|版本|第|卷|v\.?(?= ?[0-9]))?[ :]*(.*?) ?(?:套|卷)?")
_DIGITS = "一二三四五六七八九"
_CHINESE_NUMBER = re.compile(
    f"(?:([{_DIGITS}])百零?)?(?:([{_DIGITS}]?)(十))?([{_DIGITS}])?"  # up to 九百九十九
)


class Question(NamedTuple):
    line: int
    puzzle: Puzzle
    version: str = ""
    number: int | None = None


def read_hands(source: Source, stock: Stock, zero: bool, note: Notes) -> list[Question]:
    """The hands in a file. A worksheet's are exactly as it printed them, whatever the options."""
    if is_pdf(source):
        return _from_pdf(source)
    if source.suffix in (*READ_SUFFIXES, ".et", ".numbers"):
        table = read_table(source, is_known, note)
        columns = _columns_of(table)
        if "cards" in columns and _is_a_table(table):
            # A worksheet writes a ten as 10, and released ones wrote zero as a bare 0.
            zero = zero or set(WORKSHEET_HEADINGS) <= set(map(plain, table.headings.values()))
            return _from_table(
                table,
                columns,
                PuzzleDefaults(stock.target, stock.rules.name, stock.deck.name, zero),
            )
        if table.sample:
            raise _unclear_columns(table)
    lines: Iterable[tuple[int, str]]
    if source.suffix in WORKBOOKS:
        rows = filled_rows(source)
        lines = [(n, spaced(native(shown(c)) for c in cells if c is not None)) for n, cells in rows]
    else:
        lines = enumerate(text_lines(source), 1)
    return [Question(*numbered) for numbered in read_list(lines, stock, zero, note)]


def version_in(cell: object) -> str:
    """The version that a cell names: "2" for Version 2 or 第二套, "b" for B卷, and else ""."""
    text = "" if (value := native(shown(cell))) is None else plain(value)
    found = _AROUND_A_VERSION.fullmatch(text)
    name = found[1] if found else ""
    if re.fullmatch("[a-z]", name):
        return name
    number = chinese_number(name) or number_in(name)
    return "" if number is None else str(number)


def cell_under(names: tuple[str, ...], table: Table, row: Row) -> str:
    cells = (row.get(key) for key, heading in table.headings.items() if plain(heading) in names)
    return plain(native(shown(next(cells, None))) or "")


def chinese_number(text: str) -> int:
    """0 if the text is not one."""
    if not (found := _CHINESE_NUMBER.fullmatch(text)):
        return 0
    hundreds, tens, ten, units = found.groups()
    if ten and not tens:  # 十二 is short for 一十二.
        tens = "一"
    places = (hundreds, 100), (tens, 10), (units, 1)
    return sum((_DIGITS.index(digit) + 1) * worth for digit, worth in places if digit)


def _from_pdf(source: Source) -> list[Question]:
    """A PDF has no lines, so each hand has its place among all of them."""
    questions: list[Question] = []
    for version, sheet in enumerate(sheets_in(source), 1):
        for number, puzzle in enumerate(sheet, 1):
            questions.append(Question(len(questions) + 1, puzzle, str(version), number))
    return questions


def _columns_of(table: Table) -> dict[str, Column]:
    try:
        return find_columns(table.headings, PUZZLE_ROLES, {}, table.sample)
    except InputError:  # It names an option to choose a column, and a file of hands has none.
        raise _unclear_columns(table) from None


def _unclear_columns(table: Table) -> InputError:
    message = _(
        'A table of hands needs one column called "cards", and at most one each for the target,'
        " rules and deck. Found: {found}."
    )
    return InputError(message.format(found=listed(table.headings)))


def _is_a_table(table: Table) -> bool:
    """Not a list of hands such as 3,3,8,8 under the one word "Cards"."""
    first = next(table.entries(), None)
    return first is None or not first.problem or bool(table.sample)


def _from_table(
    table: Table, columns: Mapping[str, Column], defaults: PuzzleDefaults
) -> list[Question]:
    if table.size > MAX_HANDS:
        raise InputError(_("Too many hands: the most is {most}.", most=MAX_HANDS))
    questions = []
    for line, row, problem in table.entries():
        try:
            if problem:
                raise InputError(problem)
            values = {key: shown(cell) for key, cell in row.items()}
            cells = {role: column.of(values) for role, column in columns.items()}
            written = cell_under(VERSION, table, row)
            version = version_in(written) or written  # "Red" and "Blue" must not become one.
            number = cell_under(NUMBER, table, row)
            puzzle = puzzle_in(cells, defaults, MAX_LISTED_HAND)
            questions.append(Question(line, puzzle, version, number_in(number)))
        except InputError as error:
            raise InputError(on_line(line, error)) from None
    if not questions:
        raise InputError(_("There are no hands. Write one on each line, such as 3 3 8 8."))
    return questions
