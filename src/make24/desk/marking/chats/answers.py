"""One pupil's answers to several hands, typed on one line or many, each put to its hand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make24.desk.formats.hands import chinese_number
from make24.desk.marking.cells import is_an_answer, is_arithmetic
from make24.desk.marking.columns.evidence import Marker, numbers_of, numbers_used
from make24.engine.judge.spelling import PLAIN
from make24.engine.judge.words import GIVING_UP
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle

_WORDS = rf"(?<![a-z])(?:{GIVING_UP}|no solution|impossible|[无無]解)(?![^\W\d①-⑳不])"
_LABEL = r"第(?P<ordinal>[0-9一二三四五六七八九十]{1,3})题|(?<![a-z])q(?P<q>[0-9]{1,3})[:.]|[①-⑳]"
_ARITHMETIC = (
    r"(?:[-0-9()\[\]{}【】+*/=.: ]|(?<![a-wyz])[ajqkx](?![a-wyz])|[加减乘除][上去以]?|等于"
    r"|plus|minus|times|divided by)+"
)
_PIECE = re.compile(f"(?P<words>{_WORDS})|(?P<label>{_LABEL})|{_ARITHMETIC}")
_OPENS = r"[0-9(\[{【]|[ajqk](?![a-wyz])"
_GAP = re.compile(rf"(?<=[0-9)\]}}】ajqk])(?= +(?:{_OPENS})|\([0-9]{{1,2}}\)(?:[0-9(]|$))")
_NUMBERING = re.compile(r"\(?([0-9]{1,3})[).:] ?")
_UP_TO_ITS_END = re.compile(r".*[0-9ajqk](?: ?[)\]}】])*")  # Thanks, or a smiley, may follow it.


class Piece(NamedTuple):
    """An answer, or one step of one."""

    text: str
    label: int | None = None  # the number that she gave it
    start: int = 0  # in her text, with its label
    place: int | None = None  # of the hand whose cards it uses


class Hands:
    """Those that were set, by their cards."""

    def __init__(self, puzzles: Sequence[Puzzle], marker: Marker) -> None:
        self.puzzles = puzzles
        self._marker = marker
        self._like = puzzles[0] if puzzles else Puzzle(())
        self._targets = {str(puzzle.target) for puzzle in puzzles} or {"24"}
        self._places: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for place, puzzle in enumerate(puzzles):
            self._places[numbers_of(puzzle)].append(place)

    def used_by(self, text: str) -> list[int]:
        return self._places.get(numbers_used(text, self._like), [])

    def pieces_in(self, text: str) -> Iterator[Piece]:
        label: tuple[int, int] | None = None  # its number, and where it starts
        plain, end = text.translate(PLAIN).lower().replace("’", "'"), 0
        for found in _PIECE.finditer(plain):
            if label and plain[label[1]] == "(" and plain[end : found.start()].isalpha():
                label = None  # It was part of a name, as in 四(2)小刚.
            if found["label"]:
                said = found["ordinal"] or found["q"] or str(ord(found[0]) - ord("①") + 1)
                label = int(said) if said.isdecimal() else chinese_number(said), found.start()
                continue
            end = found.start()
            for raw in [found[0]] if found["words"] else _GAP.split(found[0]):
                start, end = end + len(raw) - len(raw.lstrip(" :")), end + len(raw)
                part = raw.strip(" :")
                numbered = _NUMBERING.match(part)
                if numbered and self._is_a_label(part, numbered):
                    label, part = (int(numbered[1]), start), part[numbered.end() :]
                if is_an_answer(part):
                    whole = None if found["words"] else _UP_TO_ITS_END.match(part)
                    yield Piece(whole[0].upper() if whole else part, *(label or (None, start)))
                    label = None

    def _is_a_label(self, part: str, numbered: re.Match[str]) -> bool:
        """Not the start of 12:4×8, of 0.2×5, or of (1)×24; nor a pupil's number."""
        is_followed = not part.startswith(tuple("+*/x="), numbered.end())
        could_be = 0 < int(numbered[1]) <= max(1, len(self.puzzles))
        is_a_decimal = "=" in part and re.match(r"[0-9]+\.[0-9] ?[-+*/x]", part)
        rest = part[numbered.end() :]
        is_a_step = is_a_decimal and not self.used_by(rest)
        return is_followed and could_be and not (self.used_by(part) or is_a_step)

    def answers_in(self, text: str) -> list[Piece]:
        pieces = [*self.pieces_in(text)]
        answers = []
        at = 0
        while at < len(pieces):
            first, *others = pieces[at : at + MAX_LISTED_HAND]
            texts = [first.text]
            for piece in others:
                if piece.label or not (is_arithmetic(piece.text) and is_arithmetic(first.text)):
                    break
                between = "\n" if "=" in texts[-1] else " "
                texts.append(texts[-1] + between + piece.text)
            count, place = self._right_one(texts, first.label) or self._wrong_one(
                texts, pieces[at:][:9]
            )
            answers.append(first._replace(text=texts[count - 1], place=place))
            at += count
        return answers

    def _right_one(self, texts: list[str], label: int | None) -> tuple[int, int] | None:
        """The fewest steps that the judge takes for the solution of a hand; and that hand."""
        first = Counter(numbers_used(texts[0], self._like))
        possible = (
            self.used_by(texts[0])
            if len(texts) == 1
            else [
                place
                for cards, own in self._places.items()
                if not first - Counter(cards)
                for place in own
            ]
        )
        possible = sorted(possible, key=lambda place: place + 1 != label)
        for count, text in enumerate(texts, 1):
            for place in possible:
                if self._marker.verdict(text, self.puzzles[place]):
                    return count, place
        return None

    def _wrong_one(self, texts: list[str], pieces: list[Piece]) -> tuple[int, int | None]:
        """Its steps go on until they have used a hand's cards, or have made the target."""
        for count, text in enumerate(texts, 1):
            result = re.search(r"= ?(-?[0-9/.]+)$", text)
            places = self.used_by(text)
            is_last = count == len(texts) or self.used_by(pieces[count].text)
            if places or is_last or not result or result[1] in self._targets:
                break
        return count, next(iter(places), None)

    def placed(self, answers: list[Piece]) -> tuple[dict[int, str], bool]:
        """By its cards if they are a hand's; else by its number, or after the answer before it.

        And whether two answers to one hand would get different marks, as two pupils' might.
        """
        by_place: dict[int, list[str]] = defaultdict(list)
        spoken_for = {answer.place for answer in answers}
        last = -1
        for text, label, _start, place in answers:
            if place is None and label:
                place = label - 1
            elif place is None:
                after = range(last + 1, len(self.puzzles) or last + 2)
                place = next((at for at in after if at not in spoken_for), None)
            if place is not None and place < (len(self.puzzles) or place + 1):
                by_place[last := place].append(text)
        clash = any(
            len({bool(self._marker.verdict(text, self.puzzles[place])) for text in texts}) > 1
            for place, texts in by_place.items()
            if self.puzzles and texts[1:]
        )
        return {place: texts[0] for place, texts in by_place.items()}, clash
