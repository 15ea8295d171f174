"""Marking chats that have codes: a paper for each line that was sent back, or item of a list."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import median_low
from typing import NamedTuple

from make24.desk.marking.account import Account, Doubt, choice
from make24.desk.marking.cells import is_arithmetic
from make24.desk.marking.chats.answers import Hands
from make24.desk.marking.chats.lists import Item, lists_in, name_and_answers, placed_answers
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
from make24.text.values import name_key

MOST_OFFERS = 20  # to mark answers that stand outside a list

Place = tuple[int, int]  # of a line: its file, and its number


@dataclass(eq=False)
class Assignment:
    """A homework; or, in a chat that has none, a game whose results were sent."""

    title: str
    hands: Hands
    set_at: Place | None = None
    answered_at: list[Place] = field(default_factory=list)

    @property
    def place(self) -> Place:
        """Without the teacher's message, where most of its replies are. One may be late."""
        return self.set_at or median_low(self.answered_at or [(0, 0)])


class Work(NamedTuple):
    assignment: Assignment
    line: Line
    name: str
    marks: list[Mark]  # whose questions count from 1


class Chats(NamedTuple):
    titles: list[str]  # of their homeworks, the earliest first
    entries: list[Entry]


def mark_chats(
    chats: Mapping[str, Sequence[str]],
    kept: Sequence[Run],
    replies: Replies,
    account: Account,
    marker: Marker,
) -> Chats:
    """`chats` are by name. `kept` is homework that she has set, whose message they may lack."""
    lines = [line for file, texts in enumerate(chats.values()) for line in lines_of(texts, file)]
    sent, used = runs_in(lines, account)
    assignments: dict[Hashable, Assignment] = {}

    def assignment_of(run: Run) -> Assignment:
        if (key := _key(run)) not in assignments:
            assignments[key] = Assignment("", Hands([hand.puzzle for hand in run.hands], marker))
        known = assignments[key]
        known.title = max(known.title, run.title, key=len)  # A line may have only its start.
        return known

    for run in kept:
        assignment_of(run)
    works = []
    for run, line in _worth_marking(sent, account):
        assignment = assignment_of(run)
        if is_to_do(run):
            assignment.set_at = assignment.set_at or line.place
        else:
            assignment.answered_at.append(line.place)
            works.append(_from_a_line(assignment, Sent(run, line), account))
    rest = [line for place, line in enumerate(lines) if place not in used]
    works += _PaperReader([*assignments.values()], marker, account).works_in(rest, replies)
    marked = [one for one in assignments.values() if one.set_at or one.answered_at]
    marked.sort(key=lambda assignment: assignment.place)
    numbers = {one: number * (len(marked) > 1) for number, one in enumerate(marked, 1)}
    classes = [*chats] if _are_classes(works) else [""] * len(chats)
    works.sort(key=lambda work: work.line.place)
    entries = [_entry(work, numbers[work.assignment], classes[work.line.file]) for work in works]
    return Chats([one.title or _("Homework") for one in marked], entries)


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


def _from_a_line(assignment: Assignment, sent: Sent, account: Account) -> Work:
    run, line = sent
    name = run.name or line.sender or _("(line {number})", number=line.number)
    done = run.done if run.game == "homework" else len(run.hands)
    if done < len(run.hands):
        message = _("{name} stopped after {done} of {count} hands.")
        account.notes.append(
            on_line(
                line.number, message.format(name=excerpt(name), done=done, count=len(run.hands))
            )
        )
    marks = []
    for number, (puzzle, _seconds, answer, helped) in enumerate(run.hands, 1):
        if answer:  # Reading the code has judged it.
            message = _("Correct, with help.") if helped else _("Correct!")
            marks.append(Mark(number, puzzle, answer, "correct", message, helped=helped).won())
        elif number > done:
            marks.append(Mark(number, puzzle, "", "blank", _("No answer")))
        else:
            marks.append(Mark(number, puzzle, "", "gave_up", _("Gave up")))
    return Work(assignment, line, name, marks)


class _PaperReader:
    """Reads the answers that were typed in from paper."""

    def __init__(self, assignments: list[Assignment], marker: Marker, account: Account) -> None:
        self._assignments = assignments
        self._marker = marker
        self._account = account
        self._owners = [one for one in assignments for _puzzle in one.hands.puzzles]
        self._all = Hands([puzzle for one in assignments for puzzle in one.hands.puzzles], marker)
        self._fits: dict[str, Counter[Assignment]] = {}

    def works_in(self, lines: list[Line], replies: Replies) -> Iterator[Work]:
        if not self._assignments:
            return
        lists, others = lists_in(lines, self._all)
        seen = set()  # Each post repeats the list.
        for items in lists + [[item] for item in self._outside_a_list(others, replies)]:
            assignment = self._assignment_of(items)
            for item in items:
                if (key := (assignment, item.line.file, item.name, item.text)) in seen:
                    continue
                seen.add(key)
                if assignment:
                    assignment.answered_at.append(item.line.place)
                    yield Work(
                        assignment, item.line, item.name, self._marks(item, assignment.hands)
                    )
                else:
                    self._account.pass_over_row(
                        item.line.number,
                        item.line.text,
                        _("its list has no answer to this homework."),
                    )

    def _fitting(self, text: str) -> Counter[Assignment]:
        """How many of its answers, or of their steps together, use each homework's cards."""
        if text not in self._fits:
            answers = (one for one in self._all.answers_in(text) if one.place is not None)
            self._fits[text] = Counter(
                self._owners[at]
                for one in answers
                for at in self._all.used_by(one.text) or [one.place or 0]
            )
        return self._fits[text]

    def _assignment_of(self, items: list[Item]) -> Assignment | None:
        """That whose cards the list uses most. If all give up, the latest that was set."""
        fits = sum((self._fitting(item.text) for item in items), Counter[Assignment]())
        if not fits and any(is_arithmetic(item.text) for item in items):
            return None
        place = items[0].line.place
        candidates = [*fits] or self._assignments[::-1]
        return max(
            candidates, key=lambda one: (fits[one], one.place if one.place < place else (-1, 0))
        )

    def _marks(self, item: Item, hands: Hands) -> list[Mark]:
        placed = placed_answers(item, hands, self._account)
        if item.text and not placed:
            message = _('{name} wrote only "{text}", and counts as missing.')
            message = message.format(name=excerpt(item.name), text=excerpt(item.text))
            self._account.notes.append(on_line(item.line.number, message))
        numbered = enumerate(hands.puzzles)
        return [judged(at + 1, one, placed.get(at, ""), self._marker) for at, one in numbered]

    def _outside_a_list(self, lines: list[Line], replies: Replies) -> Iterator[Item]:
        """They may be a pupil's or the teacher's, and a sender's name is seldom a pupil's."""
        offers = []
        for item in self._loose_answers(lines):
            number = item.line.number
            if (reply := replies.to("row", str(number))) and reply.what == "pupil":
                yield item
            elif self._fitting(item.text):
                self._account.pass_over_row(number, item.text, _("it is no item of the list."))
                name, text = excerpt(item.name), excerpt(item.text)
                message = _('{name} sent answers outside the list: "{text}"', name=name, text=text)
                yes = choice(_("Mark them for {name}", name=name), "row", [number], "pupil")
                offers += [] if reply else [Doubt(on_line(number, message), [yes], weight="offer")]
        self._account.doubts += offers[:MOST_OFFERS]

    def _loose_answers(self, lines: list[Line]) -> Iterator[Item]:
        """Lines of answers that follow one another, under any name that stands before them."""
        item = before = None
        for line in (line for line in lines if not line.is_quoted):
            name, answers = (
                name_and_answers(line.text, self._all) if is_arithmetic(line.text) else ("", "")
            )
            follows = before is not None and (before.file, before.message) == (
                line.file,
                line.message,
            )
            if item and follows and answers and not name.strip("0123456789."):
                item = item._replace(text=f"{item.text}\n{line.text}")
            else:
                yield from filter(None, [item])
                above = before.text if before and follows and not item else ""
                names = (one for one in (name, above) if 1 < len(one) <= 12 and one.count(" ") < 2)
                who = next(names, line.sender or _("(line {number})", number=line.number))
                item = Item(line, who, answers) if answers else None
            before = line
        yield from filter(None, [item])


def _are_classes(works: list[Work]) -> bool:
    """Files in which mostly different pupils do one homework. Others are weeks of one class."""
    pupils: dict[Assignment, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for work in works:
        pupils[work.assignment][work.line.file].add(name_key(work.name))
    pairs = [pair for by_file in pupils.values() for pair in combinations(by_file.values(), 2)]
    return bool(pairs) and all(
        2 * len(one & other) <= min(len(one), len(other)) for one, other in pairs
    )


def _entry(work: Work, homework: int, class_name: str) -> Entry:
    """`homework` is its number among several, or 0."""
    marks = [mark._replace(question=(homework, mark.question)) for mark in work.marks]
    paper = Paper(Pupil(work.name, "", class_name), marks if homework else work.marks)
    return Entry(paper, work.line.number, work.line.sender, part=homework or None, is_hers=True)
