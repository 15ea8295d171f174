"""What commands show: the puzzle, JSON, and signs of life during a long job."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.text.language import _
from make24.text.quoting import printable

if TYPE_CHECKING:
    from pathlib import Path

T = TypeVar("T")


def heading(puzzle: Puzzle) -> str:
    """The puzzle as it was read, so that a misreading shows."""
    return _("Cards: {cards}  Target: {target}", cards=hand_text(puzzle), target=puzzle.target)


def print_json(fields: dict[str, object]) -> None:
    import json  # Not at start-up, which is most of the time that `make24 solve` takes.

    print(json.dumps(fields))


@contextmanager
def working() -> Iterator[None]:
    """Say on a terminal that a search is still going, once it has taken a second."""
    if not sys.stderr.isatty():
        yield
        return
    seconds = 0

    def say() -> None:
        nonlocal seconds
        seconds += 1
        print(
            _("Working... {n} s (Ctrl-C stops)", n=seconds), end="\r", file=sys.stderr, flush=True
        )

    try:
        with _every_second(say):
            yield
    finally:
        rubbing_out = " " * 40 + "\r" if seconds else ""
        print(rubbing_out, end="", file=sys.stderr, flush=True)


@contextmanager
def _every_second(act: Callable[[], object]) -> Iterator[None]:
    from contextvars import copy_context
    from threading import Event, Thread

    def repeat() -> None:
        while not done.wait(1):
            act()

    done = Event()
    thread = Thread(target=copy_context().run, args=[repeat], daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def writing(path: "Path", *inputs: "Path | None") -> Iterator[BinaryIO]:
    """A file that appears only once it is complete, even if the terminal is closed."""
    import signal

    from make24.desk.formats.files import replacing, require_writable

    require_writable(path, inputs)
    endings = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    fatal = [ending for ending in endings if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in fatal:
        signal.signal(ending, lambda number, _frame: sys.exit(128 + number))
    try:
        with replacing(path) as file:
            yield file
    finally:
        for ending in fatal:
            signal.signal(ending, signal.SIG_DFL)


def table_text(rows: Sequence[Sequence[object]]) -> str:
    """Aligned columns: the first to the left, the others to the right."""
    from prompt_toolkit.utils import get_cwidth as width

    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for first, *others in cells:
        right = (
            " " * (most - width(cell) + 2) + cell
            for cell, most in zip(others, widths[1:], strict=True)
        )
        lines.append(first + " " * (widths[0] - width(first)) + "".join(right))
    return "\n".join(lines)


def progress(items: Iterable[T], total: int) -> Iterator[T]:
    """The items, with a progress bar on a terminal if they take over a second."""
    if not sys.stderr.isatty():
        yield from items
        return
    from tqdm import tqdm

    bar = tqdm(total=total, delay=1, leave=False, unit="", miniters=0)
    with bar, _every_second(lambda: bar.update(0)):  # One item may take long.
        for item in items:
            yield item
            bar.update()
