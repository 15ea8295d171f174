"""A workbook's tabs as numbered rows of cells, whichever library has read them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from make24.desk.formats.files import Source
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

Cells = Sequence[object]
NumberedRows = Iterator[tuple[int, Cells]]
Grid = Callable[[], NumberedRows]  # read afresh at each call


class Book(NamedTuple):
    tabs: dict[str, Grid]  # those that are shown, by title
    hidden: list[str]
    opens_at: str = ""

    @property
    def open_first(self) -> dict[str, Grid]:
        return dict(sorted(self.tabs.items(), key=lambda tab: tab[0] != self.opens_at))


@contextmanager
def reading(source: Source) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as problem:  # A damaged workbook can fail anywhere in the parser.
        message = _("{path} cannot be read as a workbook: {problem}")
        raise InputError(message.format(path=source.name, problem=excerpt(problem, 80))) from None


class _Merged(NamedTuple):
    left: int
    right: int
    bottom: int
    value: object


def unmerged(
    rows: Iterable[tuple[int, list[object]]], merged: Iterable[Sequence[int]]
) -> NumberedRows:
    """Each cell of a merged range holds its value, but a title stays one cell."""
    starting: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for left, top, right, bottom in merged:
        starting[top].append((left, right, bottom))
    open_ranges: list[_Merged] = []
    for number, row in rows:
        alone = number in starting and sum(1 for cell in row if cell is not None) < 2
        open_ranges = [one for one in open_ranges if one.bottom >= number]
        for left, right, bottom in starting.get(number, ()):
            if left <= len(row):
                open_ranges.append(_Merged(left, left if alone else right, bottom, row[left - 1]))
        if open_ranges and any(cell is not None for cell in row):
            for left, right, _bottom, value in open_ranges:
                row += [None] * (right - len(row))
                row[left - 1 : right] = [value] * (right - left + 1)
        yield number, row
