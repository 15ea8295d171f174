"""The record of a match: its players, its rounds, and each player's turn in a round."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar

from make24.engine.method.explanation import Line, Made, easiest_making, lines_for
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import solutions
from make24.game.coaching.hints import Hint, hints_for
from make24.game.dealing.deal import Deal

Phase = Literal["lobby", "round", "result", "over"]
# What becomes of those who have not answered. "skipped", by the host, costs them nothing;
# "unsolvable" is the penalty for a hand with no solution. Both types are "" until it is known.
Ending = Literal["", "missed", "skipped", "unsolvable"]
Outcome = Literal["right", "near", "wrong", Ending]
State = TypeVar("State")


@dataclass
class NoState:
    """That of a kind of game that keeps none."""


@dataclass
class Player:
    lives: int
    score: int = 0
    locked_until: float = float("-inf")


@dataclass(slots=True)
class Turn:
    """What one player did in one round."""

    outcome: Outcome = ""
    answer: str = ""
    reason: str = ""
    seconds: float | None = None
    hints: int = 0
    points: int = 0
    miss: int = 0  # how far from the target, where nearness scores
    fine: int = 0  # points that the host has taken away

    @property
    def gain(self) -> int:
        return self.points - self.fine

    @property
    def unaided(self) -> bool:
        """Whether the hand was solved with no hint."""
        return self.outcome == "right" and not self.hints


@dataclass
class Round:
    number: int
    deal: Deal
    began: float
    ends: float | None
    turns: dict[str, Turn] = field(default_factory=dict)
    ending: Ending = ""
    lasted: float = 0  # seconds, once it has ended
    state: object = field(default_factory=NoState)  # the kind's own

    def state_as(self, shape: type[State]) -> State:
        assert isinstance(self.state, shape)
        return self.state

    @property
    def was_left(self) -> bool:
        """In play, as the match ended. Alone, giving a hand up is missing it."""
        return any(turn.outcome == "skipped" for turn in self.turns.values())

    @cached_property
    def solutions(self) -> list[Expression]:
        return solutions(self.deal.puzzle)

    @cached_property
    def hints(self) -> list[Hint]:
        return hints_for(self.deal.puzzle, self.deal.method)

    @property
    def explanation(self) -> list[Line]:
        return lines_for(self.easiest, self.deal.puzzle)

    @cached_property
    def easiest(self) -> Made | None:
        return easiest_making(self.deal.puzzle, self.deal.method)

    def winner(self, among: Container[str]) -> str | None:
        """The first to be right or, failing that, the first of the nearest."""

        def nearest_then_first(name: str) -> tuple[int, float]:
            turn = self.turns[name]
            return turn.miss, turn.seconds or 0

        scorers = [name for name, turn in self.turns.items() if turn.points and name in among]
        return min(scorers, key=nearest_then_first, default=None)
