"""A table as columns, each with the role that it is read in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from make24.desk.formats.columns import plain
from make24.desk.marking import words
from make24.desk.marking.account import Choice, Doubt, choice
from make24.desk.marking.cells import Kind, is_arithmetic, kind_among, sample_of
from make24.desk.marking.given import Role
from make24.desk.marking.headings import question_number
from make24.desk.marking.tables.table import Table
from make24.engine.puzzle import Puzzle
from make24.text.language import _
from make24.text.quoting import excerpt


class Column:
    def __init__(self, key: str, heading: str, cells: Sequence[object], texts: list[str]) -> None:
        self.key = key
        self.heading = plain(heading)
        self.cells = cells
        self.texts = texts  # of each row; empty if the cell says nothing
        self.filled = [text for text in texts if text]
        self.named = words.role_named(heading)  # what its heading's words suggest
        self.number = question_number(heading)
        self.role: Role | None = None
        self.is_chosen = False  # by the teacher

    @cached_property
    def different(self) -> list[str]:
        return [*dict.fromkeys(map(plain, dict.fromkeys(self.filled)))]

    @cached_property
    def kind(self) -> Kind:
        return kind_among(self.filled)

    @cached_property
    def has_arithmetic(self) -> bool:
        return self.kind != "times" and any(map(is_arithmetic, self.filled))

    def share(self, test: Callable[[str], object]) -> float:
        """Of a sample of the filled cells."""
        sample = sample_of(self.filled)
        return sum(1 for text in sample if test(plain(text))) / max(1, len(sample))

    def as_choice(self, role: Role) -> Choice:
        example = f" ({excerpt(self.filled[0], 16)})" if self.filled else ""
        return choice(excerpt(self.key) + example, "column", [self.key], role)


def passing_over(columns: Iterable[Column], label: str = "") -> Choice:
    return choice(label or _("Pass it over"), "column", [one.key for one in columns], "ignore")


@dataclass
class Question:
    """A column of answers or ticks. With a row for each answer, it holds all the questions."""

    column: Column
    number: int | None = None
    puzzles: list[Puzzle | str | None] = field(default_factory=list)  # each row's, or its problem
    offers: list[Puzzle] = field(default_factory=list)  # those that its heading may mean
    holder: Column | None = None  # the column that has its hands
    doubt: Doubt | None = None  # of which hand is meant

    @property
    def hands(self) -> list[Puzzle]:
        return [*dict.fromkeys(one for one in self.puzzles if isinstance(one, Puzzle))]


class Sheet:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows = rows = table.rows
        self.account = table.account
        self.columns = {
            key: Column(
                key, heading, [row.cells[at] for row in rows], [row.texts[at] for row in rows]
            )
            for at, (key, heading) in enumerate(table.headings.items())
        }
        self.questions: list[Question] = []
        self.long = False  # with a row for each answer, not for each pupil
        self.lacks = ""  # why it has nothing to mark, if so

    def having(self, *roles: Role | None) -> list[Column]:
        return [column for column in self.columns.values() if column.role in roles]

    def first(self, role: Role) -> Column | None:
        return next(iter(self.having(role)), None)

    @property
    def free(self) -> list[Column]:
        return self.having(None)

    @property
    def answers(self) -> list[Question]:
        return [question for question in self.questions if question.column.role == "answer"]

    def ask(self, doubt: Doubt) -> None:
        self.account.doubts.append(doubt)
