"""Doing a job on every row of a file."""

from collections.abc import Iterator, Mapping

from make24.desk import Notes
from make24.desk.formats.columns import Formula, Row, find_columns, plain, puzzle_in
from make24.desk.formats.files import Source
from make24.desk.formats.reading import read_table
from make24.desk.marking.jobs import Marking, Solving
from make24.engine.puzzle import Puzzle
from make24.errors import InputError
from make24.text.quoting import on_line

MOST_REPORTED = 10  # bad rows; the output has them all


class Batch:
    """A file whose columns have been found. `chosen` names a column for any of the job's roles."""

    def __init__(
        self,
        source: Source,
        job: Solving | Marking,
        chosen: Mapping[str, str | None],
        usual: Puzzle,
        zero: bool,
    ) -> None:
        names = {**job.names, **{role: (name,) for role, name in chosen.items() if name}}
        self.table = read_table(source, names)
        self.bad_rows = 0
        self._job, self._usual, self._zero = job, usual, zero
        self._columns = find_columns(self.table.headings, names)
        self._ours = {name: self._free_name(name) for name in (*job.fields, "error")}
        self.headings = self.table.headings | {name: name for name in self._ours.values()}

    def rows(self, note: Notes) -> Iterator[Row]:
        """Each row with the job's columns added."""
        job, columns = self._job, self._columns
        for line, row, problem in self.table.entries:
            for key, cell in row.items():
                if isinstance(cell, Formula):
                    row[key] = cell.text if key == columns.get("answer") else cell.value
            try:
                if problem:
                    raise InputError(problem)
                puzzle = puzzle_in(row, columns, self._usual, self._zero, job.most_cards)
                added = job.do(puzzle, {role: row.get(key) for role, key in columns.items()})
            except InputError as error:
                added = {"error": str(error)}
                self.bad_rows += 1
                if self.bad_rows <= MOST_REPORTED:
                    note(on_line(line, error))
            yield row | {self._ours[name]: value for name, value in added.items()}

    def _free_name(self, name: str) -> str:
        while name in map(plain, self.table.headings):
            name = f"make24_{name}"
        return name
