"""One pupil's answers to several hands, typed on one line or many, each put to its hand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make24.desk.marking.cells import is_an_answer, is_arithmetic
from make24.desk.marking.columns.evidence import Marker, numbers_of, numbers_used
from make24.engine.judge.spelling import PLAIN
from make24.engine.judge.words import GIVING_UP
from make24.engine.puzzle import Puzzle

_CIRCLED = {ord("①") + place: f" ({place + 1}) " for place in range(20)}
SAID = re.compile(rf"(?<![a-z])(?:{GIVING_UP}|no solution|impossible|[无無]解)(?![a-z])")
_LABEL = r"第[0-9]{1,3}题|(?<![a-z])q[0-9]{1,3}[:.]"
_ARITHMETIC = (
    r"(?:[-0-9()\[\]+*/=.: ]|(?<![a-wyz])[ajqkx](?![a-wyz])|[加减乘除][上去以]?|等于"
    r"|plus|minus|times|divided by)+"
)
_PIECE = re.compile(f"(?P<words>{SAID.pattern})|{_LABEL}|{_ARITHMETIC}")
_GAP = re.compile(
    r"(?<=[0-9)\]ajqk])(?: +(?=[0-9(\[]|[ajqk](?![a-wyz]))|(?=\([0-9]{1,2}\)(?:[0-9(]|$)))"
)
_NUMBERING = re.compile(r"[第q(]?([0-9]{1,3})(?:[题).:] ?|$)")
_UP_TO_ITS_END = re.compile(r".*[0-9ajqk](?: ?[)\]])*")  # Thanks, or a smiley, may follow it.


def as_read(text: str) -> str:
    return text.translate(_CIRCLED).translate(PLAIN).lower().replace("’", "'")


class Piece(NamedTuple):
    text: str
    label: int | None = None


class Hands:
    """Those that were set, by their cards."""

    def __init__(self, puzzles: Sequence[Puzzle], marker: Marker) -> None:
        self.puzzles = puzzles
        self._marker = marker
        self._places: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for place, puzzle in enumerate(puzzles):
            self._places[numbers_of(puzzle)].append(place)

    def used_by(self, text: str) -> list[int]:
        like = self.puzzles[0] if self.puzzles else Puzzle(())
        return self._places.get(numbers_used(text, like), [])

    def answers_in(self, text: str) -> list[Piece]:
        """Steps that stand apart are joined, until they have used a hand's cards."""
        answers: list[Piece] = []
        for piece in self._pieces(text):
            before = answers[-1].text if answers else ""
            result = re.search(r"= ?(-?[0-9/]+)$", before)
            targets = {str(puzzle.target) for puzzle in self.puzzles} or {"24"}
            is_unfinished = result and result[1] not in targets and not self.used_by(before)
            goes_on = (
                piece.label is None and is_arithmetic(piece.text) and not self.used_by(piece.text)
            )
            if is_unfinished and goes_on:
                answers[-1] = answers[-1]._replace(text=f"{before}\n{piece.text}")
            else:
                answers.append(piece)
        return answers

    def _pieces(self, text: str) -> Iterator[Piece]:
        label = None
        for found in _PIECE.finditer(as_read(text)):
            for part in [found[0]] if found["words"] else _GAP.split(found[0].strip(" :")):
                numbered = _NUMBERING.match(part)
                rest = part[numbered.end() :] if numbered else part
                if numbered and not self.used_by(part) and not rest.startswith(tuple("+*/x=")):
                    label, part = int(numbered[1]), rest
                if is_an_answer(part):
                    whole = None if found["words"] else _UP_TO_ITS_END.match(part)
                    yield Piece((whole[0] if whole else part).upper() if whole else part, label)
                    label = None

    def placed(self, answers: list[Piece]) -> dict[int, str]:
        """By its cards if they are a hand's; else by its number, or after the answer before it."""
        placed: dict[int, str] = {}
        own = [self._place_of(answer, placed) for answer in answers]
        last = -1
        for (text, label), place in zip(answers, own, strict=True):
            if place is None:
                wanted = [label - 1] if label else []
                after = range(last + 1, len(self.puzzles) or last + 2)
                free = (at for at in (*wanted, *after) if at not in placed)
                place = next((at for at in free if at < (len(self.puzzles) or at + 1)), None)
                if place is None:
                    continue
                placed[place] = text
            last = place
        return placed

    def _place_of(self, answer: Piece, placed: dict[int, str]) -> int | None:
        """Two hands may have the same cards. A later answer to one hand mends an earlier."""

        def likelihood(place: int) -> tuple[bool, bool, bool]:
            is_right = bool(self._marker.verdict(answer.text, self.puzzles[place]))
            return is_right, place + 1 == answer.label, place not in placed

        place = max(self.used_by(answer.text), key=likelihood, default=None)
        if place is not None:
            placed[place] = answer.text
        return place
