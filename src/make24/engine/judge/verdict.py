"""The judgement of an answer."""

from collections.abc import Callable
from typing import Literal, get_args

from make24.engine.puzzle import Left
from make24.engine.solver.expression import Expression
from make24.text.values import Exact

# In order of precedence: a verdict on a whole answer gives the first that applies.
AnswerReason = Literal[
    "unreadable",
    "division_by_zero",
    "false_step",
    "wrong_cards",
    "fraction_step",
    "negative_step",
    "wrong_value",
    "has_solution",
    "correct",
]
REASONS: tuple[AnswerReason, ...] = get_args(AnswerReason)

# Only a step of unfinished work is a dead end, and only a question on a teacher's sheet is blank.
Reason = Literal[AnswerReason, "dead_end", "blank"]


class Verdict:
    """The judgement of an answer. It is true if the answer is correct."""

    __slots__ = ("_identify", "left", "message", "reason", "step")

    def __init__(
        self,
        reason: Reason,
        message: str,
        left: tuple[Exact, ...] = (),
        step: str = "",
        identify: Callable[[], Expression | None] | None = None,
    ) -> None:
        self.reason: Reason = reason
        self.message = message
        self.left = Left(left)  # the cards and results that are not yet used; the latest last
        self.step = step  # the one that is judged, where it is not a whole answer
        self._identify = identify

    @property
    def solution(self) -> Expression | None:
        """For a right answer, the expression that `solve` lists for it."""
        return self._identify() if self._identify else None

    @property
    def correct(self) -> bool:
        return self.reason == "correct"

    def __bool__(self) -> bool:
        return self.correct

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    def _compared(self) -> tuple[object, ...]:
        """The same step from other numbers is another move."""
        return self.reason, self.message, self.step, tuple(self.left) if self.step else ()

    def __repr__(self) -> str:
        step = f", step={self.step!r}" if self.step else ""
        return f"Verdict({self.reason!r}, {self.message!r}{step})"


def as_fields(verdict: Verdict) -> dict[str, object]:
    """A verdict as JSON and spreadsheets give it."""
    return {"correct": verdict.correct, "reason": verdict.reason, "message": verdict.message}
