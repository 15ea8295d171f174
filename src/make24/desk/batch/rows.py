"""Doing a job on every row of a file."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import tee
from typing import NamedTuple

from make24.desk import Notes
from make24.desk.batch.jobs import CellsByRole, Extras, guarded, mark_row, solve_row
from make24.desk.formats.cells import Formula, PuzzleDefaults, as_written, shown
from make24.desk.formats.columns import (
    Column,
    Row,
    fields_called,
    is_known,
    names_in,
    plain,
    possible_target,
)
from make24.desk.formats.files import Source
from make24.desk.formats.json_rows import Entry
from make24.desk.formats.tables import read_table
from make24.desk.logs.answers import find_answers
from make24.desk.logs.puzzles import PuzzleFinder, field_chosen, texts_at
from make24.desk.logs.replies import Sample, answer_text, samples_at, with_only
from make24.desk.parallel import spread
from make24.desk.research.tally import Found, Tally
from make24.engine.puzzle.decks import read_deck
from make24.game.dealing.facts import DESCRIBED_FIELDS, SOLVED_FIELDS
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MOST_REPORTED = 10  # bad rows; the output has them all
LEVEL = "level"  # a column to group by, which we work out if the file has none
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


class _Read(NamedTuple):
    entry: Entry
    cells: CellsByRole | str  # or why there are none
    samples: Sequence[Sample] = ()


class Batch:
    """A file whose columns have been found."""

    def __init__(self, source: Source, options: BatchOptions, note: Notes) -> None:
        named = names_in([*options.chosen.values(), *options.by])
        self.table = table = read_table(
            source, lambda cell: is_known(cell) or plain(cell) in named, note
        )
        self.bad_rows = 0
        self.empty_answers = 0
        self.solvable: Counter[object] = Counter()
        self._options = options
        self._note = note
        finder = PuzzleFinder(table, options.chosen, options.defaults)
        self._puzzles = finder.puzzles()
        self._answers = Column(())
        if options.marking:
            finder.ask_about_the_target(self._puzzles)
            self._answers = find_answers(
                table, finder.fields, self._puzzles, options.chosen["answer"], options.extracting
            )
        self._may_need_extracting = not options.extracting
        self._by = [*map(self._grouping, options.by)]
        rates = Column((LEVEL,)) in self._by and LEVEL not in table.headings
        self._extras = Extras(options.extracting, options.diversity, level=rates)
        self.tally = Tally([*map(str, self._by)], options.diversity)
        self._ours = {name: self._free_name(name) for name in (*self._fields(), "error")}
        self.headings = table.headings | {name: name for name in self._ours.values()}
        self._ours.setdefault("sample", self._free_name("sample"))

    def judged(self) -> dict[str, str]:
        """Which fields are read, and the end of one answer, for a reader to check."""
        texts = (text for row in self.table.some_rows for text in texts_at(self._answers, row))
        example = next(filter(None, texts), "")
        return {
            "field": str(self._answers),
            "example": example if len(example) <= 80 else f"...{example[-80:]}",
            "cards": str(self._puzzles.columns["cards"]),
        }

    def rows(self) -> Iterator[Row]:
        """Each row with the job's columns added; or a row for each sample, if it has several."""
        options = self._options
        ours = self._ours
        job = (
            partial(mark_row, self._puzzles, self._extras)
            if options.marking
            else partial(solve_row, self._puzzles, options.describing)
        )
        reads, ahead = tee(map(self._read, self._entries()))
        results = spread(
            partial(guarded, job),
            (read.cells for read in ahead),
            options.jobs,
            500 if options.marking else 50,
        )
        for ((line, row, _problem), _cells, samples), outcomes in zip(reads, results, strict=True):
            for number, (added, puzzle, vote, found) in enumerate(outcomes):
                kept = row
                if "error" in added:
                    self.bad_rows += 1
                    if self.bad_rows <= MOST_REPORTED:
                        self._note(on_line(line, added["error"]))
                elif options.marking:
                    if (sample := samples[number]).places:
                        kept, added["sample"] = with_only(sample, self._answers, row), number
                    if added["reason"] == "unreadable":
                        self._notice_unreadable(sample)
                    grouped = row | {LEVEL: added[LEVEL]} if self._extras.level else row
                    group = [column.of(grouped) for column in self._by]
                    self.tally.add(group, puzzle, vote, str(added["reason"]), found or Found())
                else:
                    self.solvable[added["solvable"]] += 1
                yield kept | {ours[name]: value for name, value in added.items()}

    def _grouping(self, name: str) -> Column:
        headings = self.table.headings
        if plain(name) != LEVEL or LEVEL in map(plain, headings.values()):
            return field_chosen(self.table, name, "--by")
        return next(iter(fields_called([LEVEL], self.table.sample)), Column((LEVEL,)))

    def _notice_unreadable(self, sample: Sample) -> None:
        self.empty_answers += not isinstance(sample.value, str) and not answer_text(sample.value)
        if self._may_need_extracting and _MODELS_MARK.search(str(sample.value)):
            self._note(_("These look like a language model's outputs. If so, add --extract."))
            self._may_need_extracting = False

    def _fields(self) -> list[str]:
        if not self._options.marking:
            return [*SOLVED_FIELDS, *(DESCRIBED_FIELDS if self._options.describing else ())]
        optional = {
            "points": "deck" in self._puzzles.columns
            or read_deck(self._options.defaults.deck).near_points,
            "extracted": self._options.extracting,
            "same_as": self._options.diversity,
            LEVEL: self._extras.level,
            "sample": self._answers.keys[0] in self.table.nested
            or any(self._read(Entry(0, {**row})).samples[1:] for row in self.table.some_rows),
        }
        return ["correct", "reason", "message", *(name for name in optional if optional[name])]

    def _entries(self) -> Iterator[Entry]:
        answer, columns = self._answers, self._puzzles.columns
        assumed = "target" not in columns and self._options.defaults.target is None
        assumed = assumed and not self._puzzles.in_prompts
        taken = {key for column in (answer, *columns.values()) for key in column.keys}
        for place, entry in enumerate(self.table.entries()):
            if not self.table.sample:  # JSON, which has one, holds no formulas.
                for key, cell in entry.row.items():
                    if isinstance(cell, Formula):
                        entry.row[key] = as_written(cell) if key in answer.keys else shown(cell)
            if assumed and place == 0 and (name := possible_target(entry.row, taken)):
                message = _('Taking 24 for the target. If "{text}" holds it, add --target-column.')
                self._note(message.format(text=excerpt(name)))
            yield entry

    def _read(self, entry: Entry) -> _Read:
        if entry.problem:
            return _Read(entry, entry.problem)
        cells = self._puzzles.cells_of(entry.row)
        try:
            samples = samples_at(self._answers, entry.row) if self._options.marking else []
        except InputError as error:
            return _Read(entry, str(error))
        cells["answer"] = [sample.value for sample in samples]
        return _Read(entry, cells, samples)

    def _free_name(self, name: str) -> str:
        while name in map(plain, self.table.headings):
            name = f"make24_{name}"
        return name
