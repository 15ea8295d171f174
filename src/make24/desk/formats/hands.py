"""A file of a teacher's own hands: a list, or a table such as `worksheet` writes."""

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
    native,
    plain,
    require_columns,
)
from make24.desk.formats.files import Source, text_lines
from make24.desk.formats.reading import SUFFIXES, Table, filled_rows, read_table
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.faces import spaced
from make24.errors import InputError
from make24.game.dealing.lists import MAX_HANDS, read_list
from make24.game.dealing.stock import Stock
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import number_in

NUMBER = ("number", "no", "no.", "序号", "题号")
VERSION = ("version", "版本", "卷", "卷别")


class Question(NamedTuple):
    line: int
    puzzle: Puzzle
    version: str = ""
    number: int | None = None


def read_hands(source: Source, stock: Stock, zero: bool, note: Notes) -> list[Question]:
    if source.suffix in (*SUFFIXES, ".xls", ".ods", ".et", ".numbers"):
        table = read_table(source, is_known, note)
        columns = find_columns(table.headings, PUZZLE_ROLES, {}, table.sample)
        if "cards" in columns and _is_a_table(table):
            return _from_table(
                table,
                columns,
                PuzzleDefaults(stock.target, stock.rules.name, stock.deck.name, zero),
            )
        if table.sample:
            require_columns(columns, PUZZLE_ROLES, table.headings)
    lines: Iterable[tuple[int, str]]
    if source.suffix == ".xlsx":
        rows = filled_rows(source)
        lines = [(n, spaced(native(shown(c)) for c in cells if c is not None)) for n, cells in rows]
    else:
        lines = enumerate(text_lines(source), 1)
    return [Question(*numbered) for numbered in read_list(lines, stock, zero, note)]


def cell_under(names: tuple[str, ...], table: Table, row: Row) -> str:
    cells = (row.get(key) for key, heading in table.headings.items() if plain(heading) in names)
    return plain(native(shown(next(cells, None))) or "")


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
            version = cell_under(VERSION, table, row)
            number = cell_under(NUMBER, table, row)
            puzzle = puzzle_in(cells, defaults, MAX_LISTED_HAND)
            questions.append(Question(line, puzzle, version, number_in(number)))
        except InputError as error:
            raise InputError(on_line(line, error)) from None
    if not questions:
        raise InputError(_("There are no hands. Write one on each line, such as 3 3 8 8."))
    return questions
