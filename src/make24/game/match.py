"""The match: one state machine for any number of players.

    lobby -> round -> result -> round -> ... -> result -> over

Times are seconds on any one clock, and are always passed in.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from operator import itemgetter

from make24.engine.judge.checker import judge, miss_of
from make24.engine.judge.verdict import Verdict
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import solutions
from make24.errors import InputError
from make24.game.coaching.hints import Hint, hints_for
from make24.game.dealing.deal import Deal
from make24.game.schedule import Schedule
from make24.game.settings import Settings
from make24.text.language import _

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

    # Once settled: right, near, wrong, missed, skipped by the host, or unsolvable for a penalty.
    outcome: str = ""
    answer: str = ""
    reason: str = ""
    seconds: float | None = None
    hints: int = 0
    points: int = 0
    miss: int = 0  # how far from the target, where nearness scores


@dataclass
class Round:
    number: int
    deal: Deal
    began: float
    ends: float | None
    turns: dict[str, Turn] = field(default_factory=dict)
    ending: str = ""  # the outcome for those who had not answered; empty until it has ended
    shown: int = 0  # on a class board, how many pieces of help

    @cached_property
    def solutions(self) -> list[Expression]:
        return solutions(self.deal.puzzle)

    @cached_property
    def hints(self) -> list[Hint]:
        return hints_for(self.deal.puzzle)

    def winner(self, among: Container[str]) -> str | None:
        """The first to be right or, failing that, the first of the nearest."""
        scorers = [
            (t.miss, t.seconds or 0, n) for n, t in self.turns.items() if t.points and n in among
        ]
        return min(scorers, key=itemgetter(0, 1))[2] if scorers else None


class Match:
    """A move that the rules do not allow raises InputError, and changes no score."""

    def __init__(self, settings: Settings, seed: object, played: Iterable[Deal] = ()) -> None:
        self.settings, self.stock = settings, settings.stock
        self.phase = "lobby"
        self.players: dict[str, Player] = {}
        self.rounds: list[Round] = []
        self.contested = False  # whether more than one player has played
        self._schedule = Schedule(settings, seed, played)
        self._upcoming: Deal | None = None
        for team in settings.teams:
            self.join(team)

    @property
    def number(self) -> int:
        """Of the round that is on the table."""
        return len(self.rounds)

    @property
    def current(self) -> Round:
        return self.rounds[self.number - 1]

    def is_out(self, name: str) -> bool:
        return bool(self.settings.lives) and not self.players[name].lives

    @property
    def survivors(self) -> list[str]:
        return [name for name in self.players if not self.is_out(name)]

    @property
    def decided(self) -> bool:
        """Whether the match is over, or a knockout has too few players left to go on."""
        knockout = self.settings.lives and self.rounds
        return self.phase == "over" or bool(knockout and len(self.survivors) <= self.contested)

    @property
    def has_next(self) -> bool:
        """Whether another round can begin now."""
        if self.phase == "round" or 0 < self.settings.rounds <= len(self.rounds):
            return False
        return bool(self.players) and not self.decided

    def standing(self, name: str) -> tuple[int, int]:
        """Higher is better: the rounds that a player lasted, then the score."""
        lasted = len(self.rounds) + 1
        if self.is_out(name):
            lasted = next((r.number for r in reversed(self.rounds) if name in r.turns), 0)
        return lasted, self.players[name].score

    @property
    def deadline(self) -> float | None:
        """When the round will end by itself, if it will."""
        return self.current.ends if self.phase == "round" else None

    def seconds_left(self, now: float) -> float | None:
        ends = self.current.ends if self.phase == "round" else None
        return None if ends is None else max(0, ends - now)

    def points_of(self, name: str) -> int:
        return sum(played.turns[name].points for played in self.rounds if name in played.turns)

    def join(self, name: str) -> None:
        """Add a player, at any time before it is decided. Coming late earns no extra lives."""
        if self.decided:
            raise InputError(_("The match is over."))
        if name in self.players:
            raise InputError(_("That name is taken. Choose another."))
        lives = (self.players[other].lives for other in self.survivors)
        self.players[name] = Player(min(lives, default=self.settings.lives), self.points_of(name))
        if self.phase == "round":
            self.current.turns[name] = Turn()
            self.contested |= len(self.players) > 1

    def leave(self, name: str) -> None:
        """The player's finished rounds stay in the results."""
        del self.players[name]
        if self.phase == "round":
            self.current.turns.pop(name, None)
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
        settings, turns = self.settings, {name: Turn() for name in self.survivors}
        ends = now + settings.seconds if settings.seconds else None
        self.rounds.append(current := Round(len(self.rounds) + 1, self._upcoming, now, ends, turns))
        self.phase, self._upcoming = "round", None
        self.contested |= len(turns) > 1
        for name, player in self.players.items():
            player.locked_until = now + settings.head_start * (name in settings.teams[1:])
        if settings.unsolvable == "penalty" and not current.deal.level:
            self.end_round("unsolvable")
        return current

    def judge(self, text: str) -> Verdict:
        deal = self.current.deal
        return judge(text, deal.puzzle, solvable=deal.hardness is not None)

    def answer(self, name: str, number: object, text: str, now: float) -> Verdict:
        """Judge a player's answer to the round with this number."""
        turn, player = self._open_turn(name, number, now), self.players[name]
        if now < player.locked_until:
            raise InputError(_("Wait {seconds} seconds.", seconds=ceil(player.locked_until - now)))
        verdict, race = self.judge(text), self.settings.mode == "race"
        miss = miss_of(verdict, self.current.deal.puzzle)
        scores = miss is not None and self.stock.deck.points(miss)
        if turn.outcome == "near" and (miss is None or miss >= turn.miss):
            return verdict  # The nearer answer stands.
        turn.answer, turn.reason, turn.seconds = text, verdict.reason, now - self.current.began
        if verdict.reason == "unreadable" and not self.settings.classic:
            return verdict  # a typo, which the player may mend
        if scores:
            turn.outcome, turn.miss = "right" if verdict else "near", ceil(miss or 0)
            if verdict or not race:
                self._pay(name)
            if verdict and race:
                self.end_round()
        elif race:
            player.locked_until = now + LOCKOUT_SECONDS
        else:
            self._fail(name, "wrong")
        self._end_round_if_settled()
        return verdict

    def hint(self, name: str, number: object, now: float, have: object = None) -> str:
        """The player's next hint. Asking again for one, or past the last, is free."""
        turn = self._open_turn(name, number, now)
        if not self.settings.hints:
            raise InputError(_("This game has no hints."))
        if have in (None, turn.hints) or not turn.hints:
            turn.hints = min(turn.hints + 1, len(self.current.hints))
        return str(self.current.hints[turn.hints - 1])

    def tick(self, now: float) -> None:
        """End the round if its time is up."""
        if self.deadline is not None and now >= self.deadline:
            self.end_round()

    def end_round(self, outcome: str = "missed") -> None:
        """Whoever has not answered has lost the round, unless it was "skipped"."""
        if self.phase != "round":
            return
        self.phase, self.current.ending, turns = "result", outcome, self.current.turns
        nearest = min((t.miss for t in turns.values() if t.outcome in ("right", "near")), default=0)
        for name, turn in turns.items():
            if turn.outcome == "near" and turn.miss == nearest and not turn.points:
                self._pay(name)
            elif not turn.outcome and outcome == "skipped":
                turn.outcome = outcome
            elif not turn.outcome:
                self._fail(name, outcome if turn.reason in ("", "unreadable") else "wrong")

    def end(self) -> None:
        """End the match. A round in play stops there, and costs nobody any more."""
        self.end_round("skipped")
        self.phase = "over"

    def call_off_round(self) -> None:
        """Go back to before the round in play, as if it had not begun."""
        if self.phase == "round":
            for name, turn in self.rounds.pop().turns.items():
                self.players[name].score -= turn.points
                self.players[name].lives += bool(self.settings.lives) and turn.outcome == "wrong"
            self.phase = "result" if self.rounds else "lobby"

    def _open_turn(self, name: str, number: object, now: float) -> Turn:
        self.tick(now)
        if self.phase != "round" or number != self.number:
            raise InputError(_("That round is not being played."))
        turn = self.current.turns.get(name)
        # In a race, a player who is near may try to get nearer.
        if turn is None or turn.outcome not in (
            ("", "near") if self.settings.mode == "race" else ("",)
        ):
            raise InputError(_("You have no more tries in this round."))
        return turn

    def _pay(self, name: str) -> None:
        turn = self.current.turns[name]
        turn.points = max(1, self.stock.deck.points(turn.miss) - HINT_COST * turn.hints)
        self.players[name].score += turn.points

    def _fail(self, name: str, outcome: str) -> None:
        self.current.turns[name].outcome = outcome
        self.players[name].lives = max(0, self.players[name].lives - 1)

    def _end_round_if_settled(self) -> None:
        if self.phase == "round" and all(turn.outcome for turn in self.current.turns.values()):
            self.end_round()
