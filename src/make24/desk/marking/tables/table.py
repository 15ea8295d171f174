"""A table: headings, and the rows under them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from make24.desk.marking.account import Account
from make24.desk.marking.cells import Kind, kind_among, written
from make24.desk.marking.given import RowRole

LABEL_WITHIN = 3  # filled cells of a row


class Row(NamedTuple):
    line: int
    cells: Sequence[object]
    texts: Sequence[str]  # empty where a cell says nothing
    places: Sequence[int] = ()  # of its cells in the file, counting from 0
    class_name: str = ""  # from a heading above it
    role: RowRole | None = None  # if she has said

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]

    @property
    def start(self) -> str:
        return " ".join(self.filled[:LABEL_WITHIN])

    def at(self, places: Sequence[int]) -> "Row":
        return self._replace(
            cells=[self.cells[place] for place in places],
            texts=[self.texts[place] for place in places],
            places=[self.places[place] for place in places],
        )


def row_of(line: int, cells: Iterable[object]) -> Row:
    cells = [*cells]
    return Row(line, cells, [*map(written, cells)], range(len(cells)))


def kinds_in(rows: Sequence[Row]) -> list[Kind]:
    return [kind_among(texts) for texts in zip(*(row.texts for row in rows), strict=True)]


@dataclass
class Table:
    name: str  # of its tab or file
    headings: dict[str, str]  # by key, which differs only where a heading is blank or repeated
    rows: list[Row]
    titles: list[Row] = field(default_factory=list)  # above the headings
    account: Account = field(default_factory=Account)
    is_a_list: bool = False  # from a chat, where every row is a pupil's
    block: str = ""  # a letter, if others stand beside it
    file: str = ""  # its name, without the ending

    def line_name(self, row: Row) -> str:
        """What a reply calls the row, in a way that no other tab's could be meant."""
        return f"{self.name}:{row.line}{self.block}"
