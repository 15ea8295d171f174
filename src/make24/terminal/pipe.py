"""Playing in plain lines, where input or output is not a terminal."""

import sys
from collections.abc import Callable
from queue import Empty, Queue
from threading import Thread

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.text.language import _


class Pipe:
    def __init__(self) -> None:
        # A thread reads, because Windows cannot wait on a pipe with a timeout.
        self._lines: Queue[str] = Queue(maxsize=1)
        Thread(target=self._read_lines, daemon=True).start()

    def say(self, text: str, style: str = "") -> None:
        print(text, flush=True)

    def show_cards(self, puzzle: Puzzle) -> None:
        self.say(_("Cards: {cards}", cards=hand_text(puzzle)))

    def ask(self, question: str) -> str:
        self.say(question)
        return self._next_line(None)

    def read_answer(self, seconds_left: Callable[[], float | None], draft: str) -> str | None:
        self.say(_("Your answer:"))
        try:
            return self._next_line(seconds_left())
        except Empty:
            return None

    def _next_line(self, seconds: float | None) -> str:
        if line := self._lines.get(timeout=seconds):
            return line.strip("\r\n\ufeff")
        raise EOFError

    def _read_lines(self) -> None:
        # Unbuffered: Python aborts at exit if a thread holds the lock of sys.stdin's buffer.
        try:
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stream:
                for line in stream:
                    self._lines.put(line.decode(sys.stdin.encoding, "replace"))
        finally:
            self._lines.put("")
