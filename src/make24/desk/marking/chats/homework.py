"""Marking a chat that has codes: a paper for each line that was sent back, or item of a list."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from make24.desk.marking.account import Account, Doubt, choice
from make24.desk.marking.cells import is_arithmetic
from make24.desk.marking.chats.answers import Hands
from make24.desk.marking.chats.lists import Item, items_in
from make24.desk.marking.chats.messages import Line, lines_of
from make24.desk.marking.chats.result_lines import Sent, runs_in
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.columns.pupils import Pupil
from make24.desk.marking.given import Replies
from make24.desk.marking.papers.paper import Entry, Mark, Paper, judged
from make24.game.racing.homework import is_to_do, key_of
from make24.game.racing.runs import Run
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MOST_OFFERS = 20  # to mark answers that stand outside a list


@dataclass(eq=False)
class Assignment:
    """A homework; or, in a chat that has none, a game whose results were sent."""

    title: str
    hands: Hands
    line: int  # at which the chat first has it
    is_in_the_chat: bool = True


class Work(NamedTuple):
    assignment: Assignment
    line: Line
    name: str
    marks: list[Mark]  # whose questions count from 1


class Chat(NamedTuple):
    titles: list[str]  # of its homeworks, the earliest first
    entries: list[Entry]


def mark_chat(
    texts: Sequence[str], kept: Sequence[Run], replies: Replies, account: Account, marker: Marker
) -> Chat:
    """`kept` is homework that she has set, whose message the chat need not have."""
    lines = lines_of(texts)
    sent, used = runs_in(lines, account)
    sent = _worth_marking(sent, account)
    assignments: dict[Hashable, Assignment] = {}
    for run, line in (*sent, *((run, None) for run in kept)):
        hands = Hands([hand.puzzle for hand in run.hands], marker)
        new = Assignment(run.title, hands, line.number if line else 0, bool(line))
        known = assignments.setdefault(_key(run), new)
        known.title = max(known.title, run.title, key=len)  # A line may have only its start.
    works = [_from_a_line(assignments[_key(one.run)], one) for one in sent if not is_to_do(one.run)]
    items, others = items_in([line for place, line in enumerate(lines) if place not in used])
    in_order = sorted(assignments.values(), key=lambda assignment: assignment.line)
    if in_order:
        items += _answers_outside_a_list(others, in_order, replies, account)
        works += _from_paper(items, in_order, marker, account)
    worked_on = {work.assignment for work in works}
    marked = [one for one in in_order if one.is_in_the_chat or one in worked_on]
    places = {assignment: place for place, assignment in enumerate(marked, 1)}
    works.sort(key=lambda work: work.line.number)
    entries = [_entry(work, places[work.assignment] if len(marked) > 1 else 0) for work in works]
    return Chat([one.title or _("Homework") for one in marked], entries)


def _worth_marking(sent: list[Sent], account: Account) -> list[Sent]:
    """Beside homework, the races that children send each other are none of the teacher's."""
    if all(one.run.game != "homework" for one in sent):
        return sent
    for run, line in sent:
        if run.game != "homework":
            account.pass_over_row(line.number, line.text, _("it is a race, and no homework."))
    return [one for one in sent if one.run.game == "homework"]


def _key(run: Run) -> Hashable:
    """A race may end before its last hand, and each sprint has hands of its own."""
    if run.game == "homework":
        return key_of(run)
    return run.seconds if run.game == "sprint" else run.hands[0].puzzle.key


def _from_a_line(assignment: Assignment, sent: Sent) -> Work:
    run, line = sent
    marks = []
    for number, hand in enumerate(run.hands, 1):
        if hand.answer:  # Reading the code has judged it.
            message = _("Correct, with help.") if hand.helped else _("Correct!")
            marks.append(
                Mark(number, hand.puzzle, hand.answer, "correct", message, helped=hand.helped).won()
            )
        elif run.game == "homework" and number > run.done:
            marks.append(Mark(number, hand.puzzle, "", "blank", _("No answer")))
        else:
            marks.append(Mark(number, hand.puzzle, "", "gave_up", _("Gave up")))
    name = run.name or line.sender or _("(line {number})", number=line.number)
    return Work(assignment, line, name, marks)


def _from_paper(
    items: list[Item], assignments: list[Assignment], marker: Marker, account: Account
) -> Iterator[Work]:
    """Each is of the homework whose cards it uses most; or else of the latest before it."""
    for line, name, text in items:

        def fit(assignment: Assignment, text: str = text, line: Line = line) -> tuple[int, int]:
            answers = assignment.hands.answers_in(text)
            fitting = sum(1 for answer in answers if assignment.hands.used_by(answer.text))
            return fitting, assignment.line if assignment.line < line.number else -assignment.line

        assignment = max(reversed(assignments), key=fit)
        hands = assignment.hands
        placed = hands.placed(hands.answers_in(text))
        if text and not placed:
            message = _('{name} wrote only "{text}", and counts as missing.')
            account.notes.append(
                on_line(line.number, message.format(name=excerpt(name), text=excerpt(text)))
            )
        marks = [
            judged(at + 1, one, placed.get(at, ""), marker) for at, one in enumerate(hands.puzzles)
        ]
        yield Work(assignment, line, name, marks)


def _answers_outside_a_list(
    lines: list[Line], assignments: list[Assignment], replies: Replies, account: Account
) -> list[Item]:
    """They may be a pupil's or the teacher's, and a sender's name is seldom a pupil's."""
    by_message: dict[int, Item] = {}
    for line in lines:
        if not line.is_quoted and is_arithmetic(line.text):
            place = line.message or line.number
            first, name, text = by_message.get(place, Item(line, line.sender, ""))
            by_message[place] = Item(first, name, f"{text}\n{line.text}".strip())
    chosen, offers = [], []
    for item in by_message.values():
        number = item.line.number
        name = item.name or _("(line {number})", number=number)
        if (reply := replies.to("row", str(number))) and reply.what == "pupil":
            chosen.append(item._replace(name=name))
        elif any(
            one.hands.used_by(a.text)
            for one in assignments
            for a in one.hands.answers_in(item.text)
        ):
            account.pass_over_row(number, item.text, _("it is no item of the list."))
            message = _(
                '{name} sent answers outside the list: "{text}"',
                name=excerpt(name),
                text=excerpt(item.text),
            )
            yes = choice(_("Mark them for {name}", name=excerpt(name)), "row", [number], "pupil")
            offers += [] if reply else [Doubt(on_line(number, message), [yes], weight="offer")]
    account.doubts += offers[:MOST_OFFERS]
    return chosen


def _entry(work: Work, homework: int) -> Entry:
    """`homework` is its number among several, or 0."""
    marks = [mark._replace(question=(homework, mark.question)) for mark in work.marks]
    paper = Paper(Pupil(work.name), marks if homework else work.marks)
    return Entry(paper, work.line.number, work.line.sender, part=homework or None, is_hers=True)
