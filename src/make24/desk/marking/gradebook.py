"""Marking a sheet: each pupil's score and rank, and how each question went."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from make24.desk import Notes
from make24.desk.formats.cells import answer_text
from make24.desk.formats.columns import listed, plain
from make24.desk.marking.sheet import Answer, Pupil
from make24.engine.judge.checker import judge
from make24.engine.judge.verdict import Reason, Verdict
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.engine.solver.expression import Expression, schoolbook
from make24.engine.solver.solving import simplest_solution
from make24.errors import InputError
from make24.text.language import N_, _
from make24.text.quoting import excerpt

Sign = Literal["✓", "✗", "–"]

MISTAKES: dict[Reason, str] = {
    "blank": N_("No answer"),
    "unreadable": N_("Cannot be read"),
    "division_by_zero": N_("Divides by zero"),
    "false_step": N_("A step is worked out wrongly"),
    "wrong_cards": N_("Does not use the cards given"),
    "fraction_step": N_("A step gives a fraction"),
    "negative_step": N_("A step goes below zero"),
    "wrong_value": N_("Does not make the target"),
    "has_solution": N_("Says that there is no solution"),
}


class Marked(NamedTuple):
    line: int
    question: int
    answer: str
    verdict: Verdict

    @property
    def sign(self) -> Sign:
        if self.verdict.correct:
            return "✓"
        return "–" if self.verdict.reason == "blank" else "✗"


class Grade(NamedTuple):
    pupil: Pupil
    marks: list[Marked]
    score: int
    rank: int

    def as_json(self) -> dict[str, object]:
        figures = {"score": self.score, "out_of": len(self.marks), "rank": self.rank}
        return {
            "name": self.pupil.name,
            **figures,
            "reasons": [m.verdict.reason for m in self.marks],
        }


class Asked(NamedTuple):
    """A question, and how the class did on it."""

    number: int
    cards: str
    right: int
    out_of: int
    mistake: str
    solution: str


class Gradebook(NamedTuple):
    grades: list[Grade]  # in the file's order
    questions: list[Asked]  # `Marked.question` is a place in this list


def gradebook(answers: Iterable[Answer], note: Notes) -> Gradebook:
    """Of two submissions, the later in the file counts."""
    places: dict[object, int] = {}
    asked: list[tuple[int, Puzzle, Expression | None]] = []
    pupils: dict[object, tuple[Pupil, dict[object, Marked]]] = {}
    replaced: dict[tuple[str, int, int], list[str]] = defaultdict(list)
    for line, pupil, number, puzzle, written in answers:
        place = places.setdefault((number, puzzle.key, puzzle.rules), len(places))
        if place == len(asked):
            asked.append((number or place + 1, puzzle, simplest_solution(puzzle)))
        pupil, marks = pupils.setdefault(pupil.key, (pupil, {}))
        question = number or ("place", place)
        if earlier := marks.get(question):
            replaced[pupil.name, earlier.line, line].append(
                f"{earlier.sign} {excerpt(earlier.answer)}".strip()
            )
        text = answer_text(written)
        _number, first_asked, solution = asked[place]
        marks[question] = Marked(line, place, text, _verdict(written, text, first_asked, solution))
    for (name, first, second), lost in replaced.items():
        message = _(
            "{name} answered twice. Line {second} counts, and line {first} does not: {found}"
        )
        note(message.format(name=excerpt(name), first=first, second=second, found=listed(lost)))
    if not pupils:
        raise InputError(_("No row of the sheet could be marked."))
    papers = [(pupil, [*marks.values()]) for pupil, marks in pupils.values()]
    scores = [sum(1 for mark in marks if mark.verdict) for _pupil, marks in papers]
    ordered = sorted(scores)
    grades = [
        Grade(*paper, score, 1 + len(scores) - bisect_right(ordered, score))
        for paper, score in zip(papers, scores, strict=True)
    ]
    by_question: list[list[Marked]] = [[] for _question in asked]
    for grade in grades:
        for mark in grade.marks:
            by_question[mark.question].append(mark)
    return Gradebook(
        grades, [_outcome(*one, marks) for one, marks in zip(asked, by_question, strict=True)]
    )


def _verdict(written: object, text: str, puzzle: Puzzle, solution: Expression | None) -> Verdict:
    if plain(text) in ("", "(空)", "(跳过)"):  # as Wenjuanxing writes a question that was left out
        return Verdict("blank", _(MISTAKES["blank"]))
    if isinstance(written, date):
        return Verdict("unreadable", _("The spreadsheet has turned this answer into a date."))
    return judge(text, puzzle, solvable=solution is not None)


def _outcome(
    number: int, puzzle: Puzzle, solution: Expression | None, marks: list[Marked]
) -> Asked:
    reasons = Counter(mark.verdict.reason for mark in marks)
    right = reasons.pop("correct", 0)
    if len(reasons) > 1:
        del reasons["blank"]
    mistake = ""
    if reasons:
        commonest, count = reasons.most_common(1)[0]
        mistake = f"{_(MISTAKES[commonest])} ({count})"
    cards = hand_text(puzzle) if puzzle.target == 24 else f"{hand_text(puzzle)} → {puzzle.target}"
    return Asked(
        number,
        cards,
        right,
        len(marks),
        mistake,
        schoolbook(solution) if solution else _("No solution"),
    )
