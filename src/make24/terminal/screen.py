"""Playing on a terminal: drawn cards, and a clock that can interrupt typing."""

import asyncio
import shutil
import sys
import time
from collections.abc import Callable
from math import ceil

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.formatted_text import FormattedText, StyleAndTextTuples
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.keys import Keys

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import card_faces, hand_text
from make24.text.language import _

STYLES = {"heading": "bold", "good": "bold ansigreen", "bad": "bold ansired", "note": "ansiyellow"}
QUIET_SECONDS = 1  # After a timeout, a pause this long means that the player has stopped typing.


class Screen:
    """Colour goes through prompt_toolkit, which honours NO_COLOR."""

    def __init__(self) -> None:
        self._session: PromptSession[str] = PromptSession()
        self._session.output.enable_cpr = False  # type: ignore[attr-defined]
        self._interrupted = False

    def say(self, text: str, style: str = "") -> None:
        self._print([(STYLES.get(style, ""), text)])

    def show_cards(self, puzzle: Puzzle) -> None:
        if "♠".encode(sys.stdout.encoding, "ignore"):
            self._print(draw(puzzle, shutil.get_terminal_size().columns))
        else:
            self.say(_("Cards: {cards}", cards=hand_text(puzzle)), "heading")

    def ask(self, question: str) -> str:
        interrupted = self._interrupted
        self._interrupted = False
        if interrupted:
            self._discard_late_typing()
        while True:
            reply = self._session.prompt(question + " ", refresh_interval=0)
            if reply or not interrupted:  # A bare Enter could still belong to the lost answer.
                return reply

    def read_answer(self, seconds_left: Callable[[], float | None], draft: str) -> str | None:
        def clock() -> StyleAndTextTuples:
            if (left := seconds_left()) is None:
                return [("bold", "> ")]
            style = STYLES["bad" if left <= 3 else "good"]
            return [(style, _("{n} s", n=f"{ceil(left):>2}")), ("bold", " > ")]

        async def read() -> str:
            async with asyncio.timeout(seconds_left()):
                # More frequent redraws would disturb input methods.
                return await self._session.prompt_async(clock, default=draft, refresh_interval=1)

        try:
            return asyncio.run(read())
        except TimeoutError:
            self._interrupted = True
            return None

    def _discard_late_typing(self) -> None:
        keyboard = self._session.input
        last_key = time.monotonic()
        clear_typeahead(keyboard)
        with keyboard.raw_mode():
            while time.monotonic() < last_key + QUIET_SECONDS:
                time.sleep(0.02)
                for press in keyboard.read_keys():
                    if press.key == Keys.ControlC:
                        raise KeyboardInterrupt
                    last_key = time.monotonic()

    def _print(self, text: StyleAndTextTuples) -> None:
        print_formatted_text(FormattedText(text), output=self._session.output)


def draw(puzzle: Puzzle, columns: int) -> StyleAndTextTuples:
    """The cards side by side or, in a window too narrow for that, as small tokens."""
    shown = card_faces(puzzle)
    width = max(7, *(len(face.name) for face in shown))
    narrow = len(shown) * (width + 3) > columns
    rows = [" {name}{suit} "]
    if not narrow:
        edge, blank = "─" * width, " " * width
        rows = [f"╭{edge}╮", "│{name:<{w}}│", f"│{blank}│", "│{suit:^{w}}│"]
        rows += [f"│{blank}│", "│{name:>{w}}│", f"╰{edge}╯"]
        if not puzzle.deck.suited:
            margin = [] if puzzle.deck.tiles else [f"│{blank}│"]
            rows = [rows[0], *margin, "│{name:^{w}}│", *margin, rows[-1]]
    picture: StyleAndTextTuples = []
    for row in rows:
        for face in shown:
            style = f"bold bg:#ffffff {'#d70000' if face.red else '#000000'}"
            picture += [(style, row.format(name=face.name, suit=face.suit, w=width)), ("", " ")]
        picture[-1] = ("", "\n")
    return picture[:-1]
