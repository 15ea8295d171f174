"""Which fields of a log hold its puzzles."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from make24.desk.formats.cells import PuzzleDefaults, as_written, puzzle_in, shown
from make24.desk.formats.columns import (
    NAMES,
    PUZZLE_ROLES,
    Column,
    Row,
    chosen_column,
    find_columns,
    is_empty,
    native,
    none_fits,
    several_fit,
)
from make24.desk.formats.tables import Table
from make24.desk.logs.prompts import from_prompt, is_a_prompt, stated_in
from make24.desk.logs.replies import FIRST_ITEMS, answer_text, fields_in, samples_at
from make24.engine.extraction import extract
from make24.engine.extraction.prose import SUM
from make24.engine.judge.checker import judge, uses_the_cards
from make24.engine.puzzle import MAX_CHECKED_HAND, Puzzle
from make24.engine.puzzle.notation import written_target
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import Exact

Posed = Sequence[tuple[Row, Puzzle]]


class Puzzles:
    """How to read a row's puzzle. It is sent to other processes."""

    def __init__(self, columns: dict[str, Column], defaults: PuzzleDefaults, in_prompts: bool):
        self.columns = columns
        self.defaults = defaults
        self.in_prompts = in_prompts

    def cells_of(self, row: Row) -> dict[str, Any]:
        return {role: column.of(row) for role, column in self.columns.items()}

    def read(self, cells: Mapping[str, Any], most: int = MAX_CHECKED_HAND) -> Puzzle:
        if self.in_prompts:
            cells = from_prompt(cells, self.defaults.target)
        return puzzle_in(cells, self.defaults, most)

    def among(self, rows: Sequence[Row]) -> Iterator[tuple[Row, Puzzle]]:
        """Of the rows that have one."""
        for row in rows:
            with suppress(InputError):
                cells = {role: shown(cell) for role, cell in self.cells_of(row).items()}
                yield row, self.read(cells)


def field_chosen(table: Table, name: str, option: str) -> Column:
    """A path that no row has is refused, as it would score nothing and say nothing."""
    column = chosen_column(table.headings, name, option, several=option == "--cards-column")
    values = (one.value for entry in table.entries() for one in samples_at(column, entry.row))
    if column.path and all(value is None for value in values):
        fields = dict.fromkeys(str(one) for row in table.some_rows for one in fields_in(row))
        near = [field for field in fields if field.startswith(column.keys[0])]
        raise none_fits(name, sorted(near, key=len) or fields, option)
    return column


def texts_at(column: Column, row: Row, most: int | None = FIRST_ITEMS) -> list[str]:
    """Those of its first few samples."""
    row = {key: as_written(row.get(key)) for key in column.keys}
    with suppress(InputError):
        return [answer_text(one.value) for one in samples_at(column, row)[:most]]
    return []


class PuzzleFinder:
    def __init__(self, table: Table, chosen: Mapping[str, str | None], defaults: PuzzleDefaults):
        self._table = table
        self._rows = table.some_rows
        self._chosen = chosen
        self._defaults = defaults
        self.fields = [*dict.fromkeys(field for row in self._rows for field in fields_in(row))]

    def puzzles(self) -> Puzzles:
        table = self._table
        chosen = {role: name for role, name in self._chosen.items() if role in PUZZLE_ROLES}
        for role, name in chosen.items():
            if name:
                field_chosen(table, name, f"--{role}-column")
        headings = {key: name for key, name in table.headings.items() if not self._is_a_key(key)}
        columns = find_columns(headings, PUZZLE_ROLES, chosen, table.sample)
        if "cards" not in columns:
            cards = self._cards_by_their_looks()
            columns = find_columns(headings, PUZZLE_ROLES, chosen, table.sample, {"cards": cards})
        return self._reading(columns)

    def _reading(self, columns: dict[str, Column]) -> Puzzles:
        prompts = sum(is_a_prompt(columns["cards"].of(row)) for row in self._rows)
        return Puzzles(columns, self._defaults, 2 * prompts > len(self._rows))

    def _is_a_key(self, key: str) -> bool:
        """Some harnesses call the right answer "target"."""
        if key != "target" or key in self._chosen.values():
            return False
        texts = [text for row in self._rows for text in texts_at(Column((key,)), row) if text]
        return bool(texts) and not any(map(_number, texts)) and any(map(SUM.search, texts))

    def _cards_by_their_looks(self) -> Column:
        """Token numbers look like cards too, so the answers say which are."""
        readings = [self._reading({"cards": field}) for field in self.fields]
        hands = {one: self._hands_read_by(one) for one in readings}
        hands = {one: read for one, read in hands.items() if 2 * len(read) > len(self._rows)}
        used = {
            one: sum(self._is_answered(row, puzzle) for row, puzzle in read)
            for one, read in hands.items()
        }
        most = max(used.values(), default=0)
        likely = [one for one in hands if 2 * used[one] >= most]
        plain = [one for one in likely if not one.in_prompts]
        different = {tuple(puzzle.key[0] for _row, puzzle in hands[one]) for one in plain}
        if len(different) == 1 and (most or not any(self._answers)):
            return plain[0].columns["cards"]
        names = [str(one.columns["cards"]) for one in likely]
        if len(likely) > 1:
            raise several_fit(names, "--cards-column")
        if likely:
            message = _('If the cards are in "{text}", add --cards-column {text}.')
            raise InputError(message.format(text=excerpt(names[0], 80)))
        wanted = NAMES["cards"][0].replace(" ", "/")
        raise none_fits(wanted, self._table.headings, "--cards-column")

    def _hands_read_by(self, puzzles: Puzzles) -> list[tuple[Row, Puzzle]]:
        """Not a year or a count, which could be read as 2 0 2 6; nor a date."""
        cards = puzzles.columns["cards"]
        rows = [
            row
            for row in self._rows
            if isinstance(cell := native(cards.of(row)), list)
            or (isinstance(cell, str) and re.search(r"[ ,，、]", cell.strip()))
        ]
        return [*puzzles.among(rows)]

    @cached_property
    def _answers(self) -> list[set[str]]:
        """For each row, the arithmetic in any of its fields."""
        return [
            {
                answer
                for field in self.fields
                for text in texts_at(field, row)
                if SUM.search(text) and SUM.search(answer := extract(text))
            }
            for row in self._rows
        ]

    def _answers_in(self, row: Row) -> set[str]:
        return next(own for one, own in zip(self._rows, self._answers, strict=True) if one is row)

    def _is_answered(self, row: Row, puzzle: Puzzle) -> bool:
        return any(uses_the_cards(answer, puzzle) for answer in self._answers_in(row))

    def ask_about_the_target(self, puzzles: Puzzles) -> None:
        """Where 24 is only assumed, and a prompt or the answers point to another number."""
        if "target" in puzzles.columns or self._defaults.target is not None or puzzles.in_prompts:
            return
        posed = [*puzzles.among(self._rows)]
        made = [self._values_made(row, puzzle) for row, puzzle in posed]
        solved = sum(puzzle.target in own for (_row, puzzle), own in zip(posed, made, strict=True))
        for field in self.fields:
            if (target := _other_target_in(field, posed)) is not None:
                message = _('"{text}" asks for {target}. Add --cards-column {text}, or --target.')
                raise InputError(message.format(text=excerpt(field, 80), target=target))
            met = (
                _number(field.of(row)) in own - {puzzle.target}
                for (row, puzzle), own in zip(posed, made, strict=True)
            )
            if sum(met) > solved:
                message = _(
                    'The answers make the number in "{text}", not 24. Add --target-column {text},'
                    " or --target 24."
                )
                raise InputError(message.format(text=excerpt(field, 80)))

    def _values_made(self, row: Row, puzzle: Puzzle) -> set[Exact]:
        verdicts = (judge(answer, puzzle, True) for answer in self._answers_in(row))
        return {one.left[-1] for one in verdicts if one.reason in ("correct", "wrong_value")}


def _other_target_in(field: Column, posed: Posed) -> Exact | None:
    """A model's own text may restate its puzzle, so one with an answer is no prompt."""
    for row, puzzle in posed:
        if is_a_prompt(prompt := field.of(row)) and (stated := stated_in(prompt, puzzle)) != puzzle:
            answers = map(extract, texts_at(field, row))
            if not any(uses_the_cards(answer, puzzle) for answer in answers):
                return stated.target
    return None


def _number(cell: object) -> Any:
    with suppress(InputError):
        if isinstance(cell := native(shown(cell)), int | str) and not is_empty(cell):
            return None if isinstance(cell, bool) or len(str(cell)) > 20 else written_target(cell)
    return None
