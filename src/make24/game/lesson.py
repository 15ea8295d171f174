"""The class board: a match between teams, in which only the teacher moves things on."""

from collections.abc import Iterable
from functools import lru_cache

from make24.engine.judge.checker import miss_of, verdict_fields
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import POINTS
from make24.engine.solver.expression import schoolbook
from make24.errors import InputError
from make24.game.coaching.hints import easiest_steps
from make24.game.dealing.deal import Deal
from make24.game.match import Match, Turn
from make24.game.settings import Settings
from make24.text.language import _

MORE_SECONDS = 30


class Lesson(Match):
    def __init__(self, settings: Settings, seed: object, played: Iterable[Deal] = ()) -> None:
        self.behind = 0  # how many hands the teacher has gone back
        self.called = ""  # the answer that the class is looking at
        super().__init__(settings, seed, played)

    @property
    def number(self) -> int:
        return len(self.rounds) - self.behind

    @property
    def deadline(self) -> None:
        return None

    def turn_to(self, number: int) -> None:
        """Show a hand that has been dealt. Its clock does not run again."""
        self.current.ends, self.called = None, ""
        self.phase, self.behind = "round", len(self.rounds) - number

    def end_round(self, outcome: str = "missed") -> None:
        if self.phase == "round":
            self.turn_to(len(self.rounds))
            self.phase = "result"

    def set_clock(self, on: bool, now: float) -> None:
        """Add time, or take the clock away."""
        self.current.ends = max(now, self.current.ends or now) + MORE_SECONDS if on else None

    def award(self, name: object, wanted: bool) -> None:
        """Give a team this round's points, or take them back."""
        if not isinstance(name, str) or not (turn := self.current.turns.get(name)):
            raise InputError(_("There is no such team."))
        if wanted and not turn.points:
            puzzle = self.current.deal.puzzle
            miss = miss_of(self.judge(self.called), puzzle)
            earned = 0 if miss is None else puzzle.deck.points(miss)
            turn.outcome, turn.points = "near" if 0 < earned < POINTS else "right", earned or POINTS
            turn.answer = self.called if earned else ""
        elif not wanted:
            self.current.turns[name] = Turn()
        self.players[name].score = self.points_of(name)

    def reveal(self, more: bool) -> None:
        """Show one more piece of help, or hide it all."""
        pieces = 1 + len(_steps(self.current.deal.puzzle)) + 1
        self.current.shown = min(self.current.shown + 1, pieces) if more else 0

    def board(self) -> dict[str, object]:
        """What the teacher has asked to see: a hint, one solution step by step, then all."""
        current = self.current
        steps = _steps(current.deal.puzzle) if current.shown else []
        stage = (
            "steps"
            if current.shown <= len(steps)
            else "all"
            if current.shown == len(steps) + 1
            else ""
        )
        fields: dict[str, object] = {
            "next_help": stage if current.shown else "hint",
            "hint": str(current.hints[0]) if current.shown else "",
            "steps": steps[: current.shown - 1],
            "called": self.called,
            "more_seconds": MORE_SECONDS,
        }
        if self.called:
            fields["verdict"] = verdict_fields(self.judge(self.called), current.deal.puzzle)
        return fields


@lru_cache(maxsize=64)
def _steps(puzzle: Puzzle) -> list[str]:
    return [schoolbook(f"{step.question} = {step.result}") for step in easiest_steps(puzzle) or ()]
