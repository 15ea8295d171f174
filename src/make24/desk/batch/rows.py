"""Doing a job on every row of a file."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import tee
from typing import Any, NamedTuple

from make24.desk import Notes
from make24.desk.batch.jobs import CellsByRole, Extras, guarded, mark_row, solve_row
from make24.desk.formats.cells import Formula, PuzzleDefaults, as_written, samples_in, shown
from make24.desk.formats.columns import (
    NAMES,
    PUZZLE_ROLES,
    Column,
    Row,
    chosen_column,
    fields_called,
    find_columns,
    is_known,
    names_in,
    plain,
    possible_target,
    require_columns,
    unpacked,
)
from make24.desk.formats.files import Source
from make24.desk.formats.json_rows import Entry
from make24.desk.formats.tables import read_table
from make24.desk.parallel import spread
from make24.desk.research.tally import Found, Tally
from make24.engine.puzzle.decks import read_deck
from make24.game.dealing.facts import DESCRIBED_FIELDS, SOLVED_FIELDS
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MOST_REPORTED = 10  # bad rows; the output has them all
LEVEL = "level"  # a column to group by, which we work out if the file has none
_MODELS_TEXT = re.compile(r"generat(?:ion|ed)|^pred(?:s|ictions?)?$|^model.(?:out|ans|resp)")
_MODELS_MARK = re.compile("<answer>|</think>")


class BatchOptions(NamedTuple):
    marking: bool
    defaults: PuzzleDefaults
    chosen: Mapping[str, str | None]  # a column for any role
    by: Sequence[str] = ()
    extracting: bool = False
    jobs: int = 1
    describing: bool = False
    diversity: bool = False


class Batch:
    """A file whose columns have been found."""

    def __init__(self, source: Source, options: BatchOptions, note: Notes) -> None:
        named = names_in([*options.chosen.values(), *options.by])
        self.table = table = read_table(
            source, lambda cell: is_known(cell) or plain(cell) in named, note
        )
        self.bad_rows = 0
        self.solvable: Counter[object] = Counter()
        self._options = options
        self._note = note
        roles = [*NAMES] if options.marking else PUZZLE_ROLES
        self._columns = find_columns(table.headings, roles, options.chosen, table.sample)
        require_columns(self._columns, roles, table.headings)
        self._doubt_the_answer_column()
        self._may_need_extracting = not options.extracting
        self._by = [*map(self._grouping, options.by)]
        rates = Column((LEVEL,)) in self._by and LEVEL not in table.headings
        self._extras = Extras(options.extracting, options.diversity, level=rates)
        self.tally = Tally([*map(str, self._by)], options.diversity)
        self._ours = {name: self._free_name(name) for name in (*self._fields(), "error")}
        self.headings = table.headings | {name: name for name in self._ours.values()}

    def rows(self) -> Iterator[Row]:
        """Each row with the job's columns added; or a row for each sample, if it has several."""
        options = self._options
        ours = self._ours
        job = (
            partial(mark_row, options.defaults, self._extras)
            if options.marking
            else partial(solve_row, options.defaults, options.describing)
        )
        entries, ahead = tee(self._entries())
        results = spread(
            partial(guarded, job),
            map(self._cells, ahead),
            options.jobs,
            500 if options.marking else 50,
        )
        for (line, row, _problem), outcomes in zip(entries, results, strict=True):
            for added, puzzle, vote, found in outcomes:
                kept = self._with_one_sample(row, added["sample"]) if "sample" in added else row
                if "error" in added:
                    self.bad_rows += 1
                    if self.bad_rows <= MOST_REPORTED:
                        self._note(on_line(line, added["error"]))
                elif options.marking:
                    if self._may_need_extracting and added["reason"] == "unreadable":
                        self._suggest_extracting(row)
                    grouped = row | {LEVEL: added[LEVEL]} if self._extras.level else row
                    group = [column.of(grouped) for column in self._by]
                    self.tally.add(group, puzzle, vote, str(added["reason"]), found or Found())
                else:
                    self.solvable[added["solvable"]] += 1
                yield kept | {ours[name]: value for name, value in added.items()}

    def _grouping(self, name: str) -> Column:
        headings = self.table.headings
        if plain(name) != LEVEL or LEVEL in map(plain, headings.values()):
            return chosen_column(headings, name, "--by")
        return next(iter(fields_called([LEVEL], self.table.sample)), Column((LEVEL,)))

    def _doubt_the_answer_column(self) -> None:
        """In many logs, "answer" is the reference, and the model's text is beside it."""
        if self._options.chosen.get("answer") or plain(self._columns.get("answer")) != "answer":
            return
        for heading in self.table.headings.values():
            if _MODELS_TEXT.search(plain(heading)):
                message = _('Marking "answer". If "{text}" is to be marked, add --answer-column.')
                self._note(message.format(text=excerpt(heading)))
                return

    def _suggest_extracting(self, row: Row) -> None:
        if _MODELS_MARK.search(str(self._columns["answer"].of(row))):
            self._note(_("These look like a language model's outputs. If so, add --extract."))
            self._may_need_extracting = False

    def _fields(self) -> list[str]:
        if not self._options.marking:
            return [*SOLVED_FIELDS, *(DESCRIBED_FIELDS if self._options.describing else ())]
        optional = {
            "points": "deck" in self._columns or read_deck(self._options.defaults.deck).near_points,
            "extracted": self._options.extracting,
            "same_as": self._options.diversity,
            LEVEL: self._extras.level,
            "sample": self._columns["answer"].keys[0] in self.table.nested
            or self._columns["answer"].path,
        }
        return ["correct", "reason", "message", *(name for name in optional if optional[name])]

    def _entries(self) -> Iterator[Entry]:
        answer = self._columns.get("answer", Column(()))
        assumed = "target" not in self._columns and self._options.defaults.target is None
        taken = {key for column in self._columns.values() for key in column.keys}
        for place, entry in enumerate(self.table.entries()):
            if not self.table.sample:  # JSON, which has one, holds no formulas.
                for key, cell in entry.row.items():
                    if isinstance(cell, Formula):
                        entry.row[key] = as_written(cell) if key in answer.keys else shown(cell)
            if assumed and place == 0 and (name := possible_target(entry.row, taken)):
                message = _('Taking 24 for the target. If "{text}" holds it, add --target-column.')
                self._note(message.format(text=excerpt(name)))
            yield entry

    def _cells(self, entry: Entry) -> CellsByRole | str:
        return entry.problem or {
            role: column.of(entry.row) for role, column in self._columns.items()
        }

    def _with_one_sample(self, row: dict[str, object], number: Any) -> dict[str, object]:
        column = self._columns["answer"]
        sample = (samples_in(column.of(row)) or [])[number]
        return dict(_replaced(row, (*column.keys, *column.path), sample))

    def _free_name(self, name: str) -> str:
        while name in map(plain, self.table.headings):
            name = f"make24_{name}"
        return name


def _replaced(holder: Any, path: Sequence[str], value: object) -> Any:
    if not path:
        return value
    copy = unpacked(holder).copy()
    key = int(path[0]) if isinstance(copy, list) else path[0]
    copy[key] = _replaced(copy[key], path[1:], value)
    return copy
