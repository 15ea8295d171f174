"""How a sheet is read: a value that the teacher is shown, and can correct."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from make24.desk.formats.cells import PuzzleDefaults
from make24.engine.puzzle import Puzzle
from make24.game.dealing.stock import Stock
from make24.text.language import N_

Role = Literal[
    "name",
    "id",
    "class",
    "email",
    "time",
    "attempt",
    "version",
    "answer",
    "ticks",
    "total",
    "cards",
    "question",
    "target",
    "rules",
    "deck",
    "ignore",
]
ROLES: tuple[Role, ...] = get_args(Role)
ROLE_LABELS: dict[Role, str] = {
    "name": N_("Names"),
    "id": N_("Pupil number"),
    "class": N_("Class"),
    "email": N_("Email"),
    "time": N_("Time sent"),
    "attempt": N_("Attempt"),
    "version": N_("Version"),
    "answer": N_("Answers"),
    "ticks": N_("Ticks and crosses"),
    "total": N_("Total"),
    "cards": N_("Cards"),
    "question": N_("Question number"),
    "target": N_("Target"),
    "rules": N_("Rules"),
    "deck": N_("Deck"),
    "ignore": N_("Passed over"),
}

Versions = Mapping[str, Mapping[int, Puzzle]]  # the hands that she gave, by version and number


class Given(NamedTuple):
    """What the teacher says, beside the sheet."""

    stock: Stock
    defaults: PuzzleDefaults
    hands: Versions
    columns: Mapping[str, str | None]  # by role, as --name-column and its like name them
    corrections: Mapping[str, str]  # by column: a role, or the hand that it answers


@dataclass
class Question:
    """A column of answers or ticks. With a row for each answer, it holds all the questions."""

    key: str
    number: int | None = None
    puzzles: list[Puzzle | str | None] = field(default_factory=list)  # each row's, or its problem
    offers: list[Puzzle] = field(default_factory=list)  # others that she might choose
    from_heading: bool = False

    @property
    def hands(self) -> list[Puzzle]:
        return [*dict.fromkeys(one for one in self.puzzles if isinstance(one, Puzzle))]


class Doubt(NamedTuple):
    """A reason to ask before marking."""

    message: str
    key: str = ""  # of the column that it is about
    option: str = "--column"  # with which the command is answered
    blocking: bool = False  # Nothing can be marked, even if she says to go on.


@dataclass
class Layout:
    roles: dict[str, Role] = field(default_factory=dict)  # by column
    questions: list[Question] = field(default_factory=list)
    long: bool = False  # with a row for each answer, not for each pupil
    doubts: list[Doubt] = field(default_factory=list)

    def may_mark(self, anyway: bool) -> bool:
        return not any(doubt.blocking or not anyway for doubt in self.doubts)

    def columns(self, role: Role) -> list[str]:
        return [key for key, given in self.roles.items() if given == role]

    def column(self, role: Role) -> str | None:
        return next(iter(self.columns(role)), None)
