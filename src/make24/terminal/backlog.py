"""What a game has still to save."""

from collections.abc import Callable
from typing import Generic, TypeVar

from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _

Row = TypeVar("Row")


class Backlog(Generic[Row]):
    """Saves each row as it comes. If it cannot, it says so once and tries again with the next."""

    def __init__(self, write: Callable[[list[Row]], None]) -> None:
        self._write = write
        self._unsaved: list[Row] = []

    def add(self, row: Row) -> None:
        self._unsaved.append(row)
        self.flush(quietly=len(self._unsaved) > 1)

    def flush(self, quietly: bool = True) -> None:
        if not self._unsaved:
            return
        try:
            self._write(self._unsaved)
            self._unsaved = []
        except InputError as problem:
            if not quietly:
                report(_("{problem} Saving will be tried again after each round.", problem=problem))
