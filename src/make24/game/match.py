"""The match: one state machine for any number of players.

    lobby -> round -> result -> round -> ... -> result -> over

Times are seconds on any one clock, and are always passed in.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from make24.engine.judge.checker import judge
from make24.engine.judge.verdict import Verdict
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import solutions
from make24.errors import InputError
from make24.game.dealer import Deal
from make24.game.hints import hints_for
from make24.game.schedule import Schedule
from make24.game.settings import Settings
from make24.text.language import _

POINTS = 10
HINT_COST = 3
LOCKOUT_SECONDS = 3


@dataclass
class Player:
    lives: int
    score: int = 0
    locked_until: float = float("-inf")


@dataclass(slots=True)
class Turn:
    """What one player did in one round."""

    outcome: str = ""  # once settled: right, wrong, missed, or unsolvable for a penalty deal
    answer: str = ""
    seconds: float | None = None
    hints: int = 0
    points: int = 0


@dataclass
class Round:
    number: int
    deal: Deal
    began: float
    turns: dict[str, Turn] = field(default_factory=dict)
    winner: str | None = None  # the first to be right

    @cached_property
    def solutions(self) -> list[Expression]:
        return solutions(self.deal.puzzle)


class Match:
    """A move that the rules do not allow raises InputError, and changes no score."""

    def __init__(self, settings: Settings, seed: object) -> None:
        self.settings = settings
        self.phase = "lobby"
        self.players: dict[str, Player] = {}
        self.rounds: list[Round] = []
        self._schedule = Schedule(settings, seed)
        self._upcoming: Deal | None = None

    def is_out(self, name: str) -> bool:
        return bool(self.settings.lives) and not self.players[name].lives

    @property
    def survivors(self) -> list[str]:
        return [name for name in self.players if not self.is_out(name)]

    @property
    def has_next(self) -> bool:
        """Whether another round can begin now. A knockout ends with one player left."""
        if self.phase not in ("lobby", "result") or 0 < self.settings.rounds <= len(self.rounds):
            return False
        return len(self.survivors) >= (2 if len(self.survivors) < len(self.players) else 1)

    def standing(self, name: str) -> tuple[int, int]:
        """Higher is better: the rounds that a player lasted, then the score."""
        lasted = len(self.rounds) + 1
        if self.is_out(name):
            lasted = next(r.number for r in reversed(self.rounds) if name in r.turns)
        return lasted, self.players[name].score

    @property
    def deadline(self) -> float | None:
        """None unless a timed round is being played."""
        if self.phase != "round" or not self.settings.seconds:
            return None
        return self.rounds[-1].began + self.settings.seconds

    def seconds_left(self, now: float) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - now)

    def join(self, name: str) -> None:
        """Add a player, at any time before the end. Coming late earns no extra lives."""
        if self.phase == "over":
            raise InputError(_("The match is over."))
        if name in self.players:
            raise InputError(_("That name is taken. Choose another."))
        lives = (self.players[other].lives for other in self.survivors)
        self.players[name] = Player(min(lives, default=self.settings.lives))
        if self.phase == "round":
            self.rounds[-1].turns[name] = Turn()

    def leave(self, name: str) -> None:
        del self.players[name]
        for played in self.rounds:
            played.turns.pop(name, None)
            if played.winner == name:
                right = [other for other, turn in played.turns.items() if turn.outcome == "right"]
                played.winner = min(right, key=lambda n: played.turns[n].seconds or 0, default=None)
        self._end_round_if_settled()

    def prepare(self) -> Iterator[None]:
        """Find the next hand in small steps. `begin` does whatever is left of this."""
        best = max((player.score for player in self.players.values()), default=0)
        hunt = self._schedule.hunt(len(self.rounds), best)
        while not self._upcoming:
            self._upcoming = next(hunt)
            yield

    def advance(self, now: float) -> None:
        """Go to what comes next: a round's result, another round, or the end."""
        if self.phase == "round":
            self.end_round()
        elif self.has_next:
            self.begin(now)
        else:
            self.end()

    def begin(self, now: float) -> Round:
        if not self.has_next:
            raise InputError(_("A round cannot start now."))
        list(self.prepare())
        assert self._upcoming
        turns = {name: Turn() for name in self.survivors}
        self.rounds.append(current := Round(len(self.rounds) + 1, self._upcoming, now, turns))
        self.phase, self._upcoming = "round", None
        for player in self.players.values():
            player.locked_until = now
        if self.settings.unsolvable == "penalty" and not current.deal.level:
            self.end_round("unsolvable")
        return current

    def answer(self, name: str, number: object, text: str, now: float) -> Verdict:
        """Judge a player's answer to the round with this number."""
        turn, player = self._open_turn(name, number, now), self.players[name]
        if now < player.locked_until:
            raise InputError(
                _("Wait {seconds} seconds after a wrong answer.", seconds=LOCKOUT_SECONDS)
            )
        current, race = self.rounds[-1], self.settings.mode == "race"
        verdict = judge(text, current.deal.puzzle, solvable=current.deal.seconds is not None)
        if verdict.reason == "unreadable" and not self.settings.classic:
            return verdict  # a typo, which the player may mend
        turn.answer, turn.seconds = text, now - current.began
        if verdict:
            turn.outcome, turn.points = "right", POINTS - HINT_COST * turn.hints
            player.score += turn.points
            current.winner = current.winner or name
            if race:
                self.end_round()
        elif race:
            player.locked_until = now + LOCKOUT_SECONDS
        else:
            self._fail(name, "wrong")
        self._end_round_if_settled()
        return verdict

    def hint(self, name: str, number: object, now: float) -> str:
        """The player's next hint or, free of charge, the last one again."""
        turn = self._open_turn(name, number, now)
        if not self.settings.hints:
            raise InputError(_("This game has no hints."))
        hints = hints_for(self.rounds[-1].solutions)
        turn.hints = min(turn.hints + 1, len(hints))
        return hints[turn.hints - 1]

    def tick(self, now: float) -> None:
        """End the round if its time is up."""
        if self.seconds_left(now) == 0:
            self.end_round()

    def end_round(self, outcome: str = "missed") -> None:
        """End the round. Whoever has not answered rightly has lost it."""
        if self.phase == "round":
            self.phase = "result"
            for name, turn in self.rounds[-1].turns.items():
                if not turn.outcome:
                    self._fail(name, "wrong" if turn.answer else outcome)

    def end(self) -> None:
        """End the match. A round in play is called off, and costs nobody any more."""
        self.phase = "over"

    def _open_turn(self, name: str, number: object, now: float) -> Turn:
        self.tick(now)
        if self.phase != "round" or number != len(self.rounds):
            raise InputError(_("That round is not being played."))
        turn = self.rounds[-1].turns.get(name)
        if turn is None or turn.outcome:
            raise InputError(_("You have no more tries in this round."))
        return turn

    def _fail(self, name: str, outcome: str) -> None:
        self.rounds[-1].turns[name].outcome = outcome
        self.players[name].lives = max(0, self.players[name].lives - 1)

    def _end_round_if_settled(self) -> None:
        if self.phase == "round" and all(t.outcome for t in self.rounds[-1].turns.values()):
            self.end_round()
