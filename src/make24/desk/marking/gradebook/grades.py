"""The results: each pupil's score, ranks and prize, and how each class and question went."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from statistics import mean
from typing import NamedTuple

from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.columns.pupils import Pupil, class_key
from make24.desk.marking.gradebook.homework import Grid, method_grid, reminder
from make24.desk.marking.gradebook.prizes import Prizes, prizes_for, ranks
from make24.desk.marking.job import Marking
from make24.desk.marking.papers.paper import Mark, Paper, by_homework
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
    "gave_up": N_("Gave up"),
    "unreadable": N_("Cannot be read"),
    "division_by_zero": N_("Divides by zero"),
    "false_step": N_("A step is worked out wrongly"),
    "wrong_cards": N_("Does not use the cards given"),
    "fraction_step": N_("A step gives a fraction"),
    "negative_step": N_("A step goes below zero"),
    "wrong_value": N_("Does not make the target"),
    "has_solution": N_("Says that there is no solution"),
}


Label = int | str  # of a question: 3; or "2.3" for the third hand of the second homework


class Grade(NamedTuple):
    pupil: Pupil
    version: str
    marks: Sequence[Mark]
    out_of: int | None
    score: float | None = None  # A pupil who is missing has none of these.
    rank: int | None = None
    class_rank: int | None = None
    prize: int | None = None
    homework: Sequence[Paper | None] = ()  # her part of each


class Asked(NamedTuple):
    """One hand of a question, and how those who had it did."""

    number: Label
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
    numbers: dict[Hashable, Label]  # to show for each `Mark.question`, in the order of the grid
    questions: list[Asked]
    hardest: list[tuple[Label, float]]  # a question's number, and the share who were right
    classes: list[ClassResult]  # the best first; none if no pupil has a class
    has_prizes: bool
    account: str  # in a sentence
    homework: list[str]  # the title of each
    methods: Grid
    reminder: str

    @property
    def in_order(self) -> list[Grade]:
        return sorted(self.grades, key=lambda grade: grade.rank or len(self.grades) + 1)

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
        if self.homework:
            fields["helped"] = sum(mark.helped for mark in grade.marks)
        if self.homework[1:]:
            papers = zip(self.homework, grade.homework, strict=True)
            fields["homework"] = [
                {"title": title, "score": one and one.score} for title, one in papers
            ]
        return fields

    @property
    def summary(self) -> list[str]:
        average = mean(grade.score for grade in self.grades if grade.score is not None)
        lines = [_("{label}: {value}", label=_("Average"), value=f"{average:.1f}")]
        if self.hardest:
            hands = Counter(one.number for one in self.questions)
            cards = {
                one.number: f": {one.cards}"
                for one in self.questions
                if one.cards and hands[one.number] == 1
            }
            named = _("; ").join(
                f"{number}{cards.get(number, '')} ({share:.0%})" for number, share in self.hardest
            )
            lines.append(
                _("The hardest questions, and the share who were right: {found}", found=named)
            )
        if self.methods[1:] and self.methods[0][2:]:
            lines.append(_("To teach next: {title}", title=self.methods[0][1]))
        return lines


def gradebook(marking: Marking, prizes: Prizes = (), out_of: int | None = None) -> Gradebook:
    papers = marking.papers
    scores = {at: _score(one, out_of) for at, one in enumerate(papers) if one.score is not None}
    if not scores:
        raise InputError(_("No row of the sheet could be marked."))
    classmates: dict[str, dict[int, float]] = defaultdict(dict)
    for place, score in scores.items():
        classmates[class_key(papers[place].pupil.class_name)][place] = score
    class_ranks: dict[int, int] = {}
    for own in classmates.values():
        class_ranks.update(zip(own, ranks([*own.values()]), strict=True))
    if marking.homework[1:]:  # A week that she missed does not lower her full marks.
        out_of = out_of or sum({m.question: m.out_of for one in papers for m in one.marks}.values())
    grades = [
        Grade(
            one.pupil,
            one.version,
            one.marks,
            out_of or sum(mark.out_of for mark in one.marks) or None,
            homework=by_homework(one.marks, len(marking.homework)) if marking.homework[1:] else (),
        )
        for one in papers
    ]
    present = [*scores.values()]
    for place, rank, prize in zip(scores, ranks(present), prizes_for(present, prizes), strict=True):
        grades[place] = grades[place]._replace(
            score=scores[place], rank=rank, class_rank=class_ranks[place], prize=prize
        )
    classes = [
        ClassResult(
            papers[min(own)].pupil.class_name,
            len(own),
            round(mean(own.values()), 2),
            max(own.values()),
        )
        for own in classmates.values()
        if any(classmates)
    ]
    classes.sort(key=lambda result: -result.average)
    by_question: dict[Hashable, list[Mark]] = defaultdict(list)
    for place in scores:
        for mark in papers[place].marks:
            by_question[mark.question].append(mark)
    numbers = _numbers([*by_question])
    questions = [
        asked
        for question, number in numbers.items()
        for asked in _outcomes(number, by_question[question], marking.marker)
    ]
    hardest = _hardest(questions)
    return Gradebook(
        grades,
        numbers,
        questions,
        hardest,
        classes,
        bool(prizes),
        marking.in_a_sentence,
        marking.homework,
        method_grid(papers) if marking.homework else [],
        reminder(papers, marking.homework),
    )


def _score(paper: Paper, out_of: int | None) -> float:
    score = paper.score or 0
    if out_of and score > out_of:
        message = _("{name} has {score}, which is more than the full marks of {most}.")
        raise InputError(message.format(name=excerpt(paper.pupil.name), score=score, most=out_of))
    return score


def _numbers(questions: list[Hashable]) -> dict[Hashable, Label]:
    pairs = [one for one in questions if isinstance(one, tuple) and isinstance(one[0], int)]
    if pairs and len(pairs) == len(questions):
        return {pair: "{}.{}".format(*pair) for pair in sorted(pairs)}
    own = [question for question in questions if isinstance(question, int)]
    if len(own) == len(questions):
        return {number: number for number in sorted(own)}
    return {question: place for place, question in enumerate(questions, 1)}


def _outcomes(number: Label, marks: list[Mark], marker: Marker) -> list[Asked]:
    by_hand = defaultdict(list)
    for mark in marks:
        by_hand[mark.puzzle].append(mark.reason)
    return [
        _outcome(number, puzzle, Counter(reasons), marker) for puzzle, reasons in by_hand.items()
    ]


def _outcome(number: Label, puzzle: Puzzle | None, reasons: Counter[str], marker: Marker) -> Asked:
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


def _hardest(questions: list[Asked]) -> list[tuple[Label, float]]:
    """Only those that were harder than the easiest."""
    right: Counter[Label] = Counter()
    asked: Counter[Label] = Counter()
    for question in questions:
        right[question.number] += question.right
        asked[question.number] += question.out_of
    shares = sorted(
        ((number, right[number] / asked[number]) for number in asked), key=lambda one: one[1]
    )
    return [one for one in shares[:HARDEST] if one[1] < shares[-1][1]]
