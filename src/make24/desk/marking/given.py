"""What the teacher says beside her files: her options, and her replies to our questions."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from make24.desk.formats.cells import PuzzleDefaults
from make24.engine.puzzle import Puzzle
from make24.game.dealing.stock import Stock
from make24.text.language import N_
from make24.text.values import name_key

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
OPTION_ROLES: tuple[Role, ...] = ("name", "cards", "target", "rules", "deck", "answer")

RowRole = Literal["pupil", "namesake", "missing", "class", "ignore"]
ROW_ROLES: tuple[RowRole, ...] = get_args(RowRole)

Subject = Literal["encoding", "tab", "row", "column", "pupil"]  # Each is an option of the command.
SUBJECTS: tuple[Subject, ...] = get_args(Subject)

Versions = Mapping[str, Mapping[int, Puzzle]]  # the hands that she gave, by version and number


class Reply(NamedTuple):
    """That the file, row, column or pupil of this name is `what`; or that this tab is marked."""

    subject: Subject
    name: str
    what: str = ""

    def within(self, tab: str) -> "Reply":
        """A row's name has its tab already."""
        return (
            self._replace(name=f"{tab}:{self.name}") if tab and self.subject == "column" else self
        )


class Replies:
    """Of two about one thing, the later counts. One that fits nothing stays `unheard`."""

    def __init__(self, replies: Iterable[Reply] = ()) -> None:
        self._all: dict[tuple[Subject, str], Reply] = {}
        for reply in replies:
            self._all.pop((reply.subject, name_key(reply.name)), None)
            self._all[reply.subject, name_key(reply.name)] = reply
        self.unheard = set(self._all.values())

    def about(self, subject: Subject) -> list[Reply]:
        return [reply for reply in self._all.values() if reply.subject == subject]

    def to(self, subject: Subject, name: str) -> Reply | None:
        if reply := self._all and self._all.get((subject, name_key(name))):
            self.unheard.discard(reply)
        return reply or None


class Given(NamedTuple):
    stock: Stock
    defaults: PuzzleDefaults
    columns: Mapping[str, str | None]  # by role, as --name-column and its like name them
    replies: Replies
    hands: Versions = MappingProxyType({})
