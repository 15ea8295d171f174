"""What commands show: the puzzle, JSON, and signs of life during a long job."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.text.language import _

T = TypeVar("T")


def heading(puzzle: Puzzle) -> str:
    """The puzzle as it was read, so that a misreading shows."""
    return _(
        "Cards: {cards}  Target: {target}", cards=hand_text(puzzle.cards), target=puzzle.target
    )


def print_json(fields: dict[str, object]) -> None:
    import json  # Not at start-up, which is most of the time that `make24 solve` takes.

    print(json.dumps(fields))


@contextmanager
def working() -> Iterator[None]:
    """Say on a terminal that a search is still going, once it has taken a second."""
    if not sys.stderr.isatty():
        yield
        return
    from threading import Timer

    notice = Timer(1, print, [_("Working... (Ctrl-C stops)")], {"file": sys.stderr})
    notice.start()
    try:
        yield
    finally:
        notice.cancel()


def progress(items: Iterable[T], total: int) -> Iterable[T]:
    """The items, with a progress bar on a terminal if they take over a second."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, delay=1, leave=False, unit="")
