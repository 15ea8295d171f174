"""A pupil's marked work."""

from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.columns.pupils import Pupil
from make24.engine.judge.checker import points_for
from make24.engine.judge.verdict import Reason
from make24.engine.judge.words import gives_up
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import POINTS
from make24.text.language import _

Sign = Literal["✓", "☑", "≈", "✗", "–"]


class Mark(NamedTuple):
    question: Hashable  # its number, or else its hand
    puzzle: Puzzle | None  # None for the teacher's own mark
    answer: str
    reason: Reason | Literal["wrong", "gave_up"]
    message: str
    points: int = 0
    helped: bool = False

    def won(self) -> "Mark":
        return self._replace(points=self.out_of)

    @property
    def out_of(self) -> int:
        return POINTS if self.puzzle and self.puzzle.deck.near_points else 1

    @property
    def sign(self) -> Sign:
        if self.reason == "correct":
            return "☑" if self.helped else "✓"
        if self.points:
            return "≈"
        return "–" if self.reason == "blank" else "✗"


def judged(question: Hashable, puzzle: Puzzle | None, answer: str, marker: Marker) -> Mark:
    if not (answer and puzzle):
        return Mark(question, puzzle, "", "blank", _("No answer"))
    if gives_up(answer):
        return Mark(question, puzzle, answer, "gave_up", _("Gave up"))
    verdict = marker.verdict(answer, puzzle)
    points = points_for(verdict, puzzle) if puzzle.deck.near_points else int(verdict.correct)
    return Mark(question, puzzle, answer, verdict.reason, verdict.message, points)


class Paper(NamedTuple):
    pupil: Pupil
    marks: Sequence[Mark] = ()
    total: float | None = None  # the teacher's own
    version: str = ""

    @property
    def score(self) -> float | None:
        """None if she is missing."""
        if any(mark.reason != "blank" for mark in self.marks):
            return sum(mark.points for mark in self.marks)
        return self.total


def by_homework(marks: Sequence[Mark], count: int) -> list[Paper | None]:
    """Her part of each of several homeworks; None for one that she did not do."""
    own: list[list[Mark]] = [[] for _homework in range(count)]
    for mark in marks:
        if isinstance(mark.question, tuple) and isinstance(place := mark.question[0], int):
            own[place - 1].append(mark)
    papers = [Paper(Pupil(""), part) for part in own]
    return [None if paper.score is None else paper for paper in papers]


def missing_from(papers: Sequence[Paper], homeworks: int) -> list[str]:
    """The names of those who have not done the work; of several homeworks, the latest."""
    if homeworks > 1:
        return [one.pupil.name for one in papers if not by_homework(one.marks, homeworks)[-1]]
    return [paper.pupil.name for paper in papers if paper.score is None]


class Entry(NamedTuple):
    """What one row says: a whole paper, or one of its answers."""

    paper: Paper
    line: int
    place: str = ""  # its tab, where there are several; or its sender
    line_name: str = ""  # for a reply
    block: str = ""  # of those that stand side by side
    is_hers: bool = False  # The teacher has said that it is no namesake's.
    part: Hashable = None  # which answer, if it is only one
    attempt: float = 0
    time: str = ""
    time_key: str = ""  # of the column that has the time
