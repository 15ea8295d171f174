"""The results: each pupil's score, ranks and prize, and how each class and question went."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from statistics import mean
from typing import NamedTuple

from make24.desk import Notes
from make24.desk.marking.evidence import Marker
from make24.desk.marking.papers import Mark, Paper, papers_of
from make24.desk.marking.prizes import Prizes, prizes_for, ranks
from make24.desk.marking.pupils import Pupil, class_key
from make24.desk.marking.reading import Reading
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.engine.solver.expression import schoolbook
from make24.text.errors import InputError
from make24.text.language import N_, _
from make24.text.quoting import excerpt

HARDEST = 3  # questions that are named
MAX_OUT_OF = 1_000_000
MISTAKES = {
    "blank": N_("No answer"),
    "wrong": N_("Wrong"),
    "unreadable": N_("Cannot be read"),
    "division_by_zero": N_("Divides by zero"),
    "false_step": N_("A step is worked out wrongly"),
    "wrong_cards": N_("Does not use the cards given"),
    "fraction_step": N_("A step gives a fraction"),
    "negative_step": N_("A step goes below zero"),
    "wrong_value": N_("Does not make the target"),
    "has_solution": N_("Says that there is no solution"),
}


class Grade(NamedTuple):
    pupil: Pupil
    version: str
    marks: list[Mark]
    score: float
    out_of: int | None
    rank: int
    class_rank: int
    prize: int | None


class Asked(NamedTuple):
    """One hand of a question, and how those who had it did."""

    number: int
    cards: str
    right: int
    out_of: int
    mistake: str
    solution: str


class ClassResult(NamedTuple):
    name: str
    pupils: int
    average: float
    best: float


class Gradebook(NamedTuple):
    grades: list[Grade]  # in the file's order
    numbers: dict[Hashable, int]  # to show for each `Mark.question`, in the order of the grid
    questions: list[Asked]
    hardest: list[tuple[int, float]]  # a question's number, and the share who were right
    classes: list[ClassResult]  # the best first; none without a column of classes
    has_prizes: bool
    bad_rows: int

    @property
    def in_order(self) -> list[Grade]:
        return sorted(self.grades, key=lambda grade: grade.rank)

    def as_json(self, grade: Grade) -> dict[str, object]:
        fields: dict[str, object] = {
            "name": grade.pupil.name,
            "score": grade.score,
            "out_of": grade.out_of,
            "rank": grade.rank,
            "reasons": [mark.reason for mark in grade.marks],
        }
        if self.classes:
            fields |= {"class": grade.pupil.class_name, "class_rank": grade.class_rank}
        if self.has_prizes:
            fields["prize"] = grade.prize
        return fields

    @property
    def summary(self) -> list[str]:
        average = mean(grade.score for grade in self.grades)
        lines = [
            _(
                "Pupils: {count}. Average: {average}",
                count=len(self.grades),
                average=f"{average:.1f}",
            )
        ]
        if self.hardest:
            named = _(", ").join(f"{number} ({share:.0%})" for number, share in self.hardest)
            lines.append(
                _("The hardest questions, and the share who were right: {found}", found=named)
            )
        return lines


def gradebook(
    reading: Reading, note: Notes, prizes: Prizes = (), out_of: int | None = None
) -> Gradebook:
    papers, bad_rows = papers_of(reading, note)
    scores = [_score(paper, out_of) for paper in papers]
    classmates = defaultdict(list)
    for place, paper in enumerate(papers):
        classmates[class_key(paper.pupil.class_name)].append(place)
    class_ranks: dict[int, int] = {}
    for places in classmates.values():
        class_ranks.update(zip(places, ranks([scores[place] for place in places]), strict=True))
    standings = zip(papers, scores, ranks(scores), prizes_for(scores, prizes), strict=True)
    grades = [
        Grade(
            paper.pupil,
            paper.version,
            paper.marks,
            score,
            out_of or sum(mark.out_of for mark in paper.marks) or None,
            rank,
            class_ranks[place],
            prize,
        )
        for place, (paper, score, rank, prize) in enumerate(standings)
    ]
    classes = [_class_result([grades[place] for place in places]) for places in classmates.values()]
    classes.sort(key=lambda result: -result.average)
    by_question: dict[Hashable, list[Mark]] = defaultdict(list)
    for paper in papers:
        for mark in paper.marks:
            by_question[mark.question].append(mark)
    numbers = _numbers([*by_question])
    questions = [
        asked
        for question, number in numbers.items()
        for asked in _outcomes(number, by_question[question], reading.marker)
    ]
    has_classes = bool(reading.layout.columns("class"))
    hardest = _hardest(questions)
    return Gradebook(
        grades, numbers, questions, hardest, classes if has_classes else [], bool(prizes), bad_rows
    )


def _score(paper: Paper, out_of: int | None) -> float:
    score = sum(mark.points for mark in paper.marks) if paper.total is None else paper.total
    if out_of and score > out_of:
        message = _("{name} has {score}, which is more than the full marks of {most}.")
        raise InputError(message.format(name=excerpt(paper.pupil.name), score=score, most=out_of))
    return score


def _class_result(grades: list[Grade]) -> ClassResult:
    scores = [grade.score for grade in grades]
    return ClassResult(grades[0].pupil.class_name, len(scores), round(mean(scores), 2), max(scores))


def _numbers(questions: list[Hashable]) -> dict[Hashable, int]:
    own = [question for question in questions if isinstance(question, int)]
    if len(own) == len(questions):
        return {number: number for number in sorted(own)}
    return {question: place for place, question in enumerate(questions, 1)}


def _outcomes(number: int, marks: list[Mark], marker: Marker) -> list[Asked]:
    by_hand = defaultdict(list)
    for mark in marks:
        by_hand[mark.puzzle].append(mark.reason)
    return [
        _outcome(number, puzzle, Counter(reasons), marker) for puzzle, reasons in by_hand.items()
    ]


def _outcome(number: int, puzzle: Puzzle | None, reasons: Counter[str], marker: Marker) -> Asked:
    count = reasons.total()
    right = reasons.pop("correct", 0)
    if len(reasons) > 1:
        del reasons["blank"]
    mistake = "".join(
        f"{_(MISTAKES[reason])} ({times})" for reason, times in reasons.most_common(1)
    )
    if not puzzle:
        return Asked(number, "", right, count, mistake, "")
    solution = marker.solution(puzzle)
    shown = schoolbook(solution) if solution else _("No solution")
    return Asked(number, cards_of(puzzle), right, count, mistake, shown)


def cards_of(puzzle: Puzzle | None) -> str:
    if not puzzle:
        return ""
    return hand_text(puzzle) if puzzle.target == 24 else f"{hand_text(puzzle)} → {puzzle.target}"


def _hardest(questions: list[Asked]) -> list[tuple[int, float]]:
    """Only those that were harder than the easiest."""
    right: Counter[int] = Counter()
    asked: Counter[int] = Counter()
    for question in questions:
        right[question.number] += question.right
        asked[question.number] += question.out_of
    shares = sorted(
        ((number, right[number] / asked[number]) for number in asked), key=lambda one: one[1]
    )
    return [one for one in shares[:HARDEST] if one[1] < shares[-1][1]]
