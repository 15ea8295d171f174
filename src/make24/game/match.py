"""The match: one state machine for any number of players, and any kind of game.

    lobby -> round -> result -> round -> ... -> result -> over

Times are seconds on any one clock, and are always passed in.
"""

from collections.abc import Iterator
from math import ceil

from make24.engine.judge.checker import judge, miss_of
from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle.rules import Rules
from make24.errors import InputError
from make24.game.dealing.deal import Deal
from make24.game.kind import Kind, Source
from make24.game.rounds import Ending, Outcome, Phase, Player, Round, Turn
from make24.game.settings import Settings
from make24.text.language import _

HINT_COST = 3


class Match:
    """A move that the rules do not allow raises InputError, and changes no score."""

    def __init__(self, settings: Settings, kind: Kind, source: Source) -> None:
        self.settings = settings
        self.stock = settings.stock
        self.kind = kind
        self.phase: Phase = "lobby"
        self.players: dict[str, Player] = {}
        self.rounds: list[Round] = []
        self.number = 0  # of the round on the table: the last, unless the host has gone back
        self.contested = False  # whether more than one player has played
        self._source = source
        self._upcoming: Deal | None = None
        for team in settings.teams:
            self.join(team)

    @property
    def current(self) -> Round:
        return self.rounds[self.number - 1]

    @property
    def rules(self) -> Rules:
        """Those of the hand on the table, as practice has easier ones for small hands."""
        return self.current.deal.puzzle.rules if self.rounds else self.stock.rules

    @property
    def under_way(self) -> bool:
        return self.phase in ("round", "result")

    def is_out(self, name: str) -> bool:
        return bool(self.settings.lives) and not self.players[name].lives

    @property
    def survivors(self) -> list[str]:
        return [name for name in self.players if not self.is_out(name)]

    @property
    def decided(self) -> bool:
        """Whether the match is over, or a knockout has too few players left to go on."""
        if self.phase == "over":
            return True
        if not self.settings.lives or not self.rounds:
            return False
        fewest_to_go_on = 2 if self.contested else 1
        return len(self.survivors) < fewest_to_go_on

    @property
    def has_next(self) -> bool:
        """Whether another round can begin now."""
        all_played = 0 < self.settings.rounds <= len(self.rounds)
        if self.phase == "round" or all_played or self.kind.done(self):
            return False
        return bool(self.players) and not self.decided

    def standing(self, name: str) -> tuple[int, int]:
        """Higher is better: the rounds that a player lasted, then the score."""
        lasted = len(self.rounds) + 1
        if self.is_out(name):
            lasted = max((one.number for one in self.rounds if name in one.turns), default=0)
        return lasted, self.players[name].score

    @property
    def deadline(self) -> float | None:
        """When the round will end by itself, if it will."""
        if self.phase == "round" and self.kind.pace.clock_ends_round:
            return self.current.ends
        return None

    def seconds_left(self, now: float) -> float | None:
        if self.phase != "round" or self.current.ends is None:
            return None
        return max(0, self.current.ends - now)

    def points_of(self, name: str) -> int:
        return sum(played.turns[name].points for played in self.rounds if name in played.turns)

    def may_answer(self, name: str) -> bool:
        """Whether the player has a try left in the round in play."""
        if self.phase != "round" or name not in self.current.turns:
            return False
        return self.current.turns[name].outcome in self.kind.scoring.open_outcomes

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
        self._end_round_if_all_answered()

    def prepare(self) -> Iterator[None]:
        """Find the next hand in small steps. `begin` does whatever is left of this."""
        hunt = self._source(self)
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
        settings = self.settings
        turns = {name: Turn() for name in self.survivors}
        ends = now + settings.seconds if settings.seconds else None
        self.number = len(self.rounds) + 1
        self.rounds.append(Round(self.number, self._upcoming, now, ends, turns))
        self._upcoming = None
        self.phase = "round"
        self.contested |= len(turns) > 1
        for name, player in self.players.items():
            held_back = name in settings.teams[1:]
            player.locked_until = now + settings.head_start if held_back else now
        if settings.unsolvable == "penalty" and not self.current.deal.level:
            self.end_round("unsolvable")
        self.kind.begin(self)
        return self.current

    def turn_to(self, number: int) -> None:
        """Put a hand that has been dealt back on the table. Its clock does not run again."""
        self.current.ends = None
        self.current.called = ""
        self.number = number
        self.phase = "round"

    def judge(self, text: str) -> Verdict:
        deal = self.current.deal
        return judge(text, deal.puzzle, solvable=deal.hardness is not None)

    def scoring_miss(self, verdict: Verdict) -> int | None:
        """How far from the target an answer is, if that is near enough to score."""
        miss = miss_of(verdict, self.current.deal.puzzle)
        if miss is None or not self.stock.deck.points(miss):
            return None
        return ceil(miss)

    def answer(self, name: str, number: object, text: str, now: float) -> Verdict:
        """Judge a player's answer to the round with this number."""
        turn = self._open_turn(name, number, now)
        wait = self.players[name].locked_until - now
        if wait > 0:
            raise InputError(_("Wait {seconds} seconds.", seconds=ceil(wait)))
        verdict = self.judge(text)
        miss = self.scoring_miss(verdict)
        if turn.outcome == "near" and (miss is None or miss >= turn.miss):
            return verdict  # The nearer answer stands.
        turn.answer = text
        turn.reason = verdict.reason
        turn.seconds = now - self.current.began
        if verdict.reason == "unreadable" and self.kind.scoring.forgives_typos:
            return verdict
        if miss is not None:
            turn.outcome = "right" if verdict else "near"
            turn.miss = miss
        self.kind.scoring.take(self, name, now)
        self._end_round_if_all_answered()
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

    def end_round(self, ending: Ending = "missed") -> None:
        if self.phase == "round":
            self.kind.scoring.close(self, ending)
            self.current.ending = ending
            self.phase = "result"

    def end(self) -> None:
        """End the match. A round in play stops there, and costs nobody any more."""
        self.end_round("skipped")
        self.phase = "over"

    def call_off_round(self) -> None:
        """Go back to before the round in play, as if it had not begun."""
        if self.phase != "round":
            return
        for name, turn in self.rounds.pop().turns.items():
            self.players[name].score -= turn.points
            if self.settings.lives and turn.outcome == "wrong":
                self.players[name].lives += 1
        self.number = len(self.rounds)
        self.phase = "result" if self.rounds else "lobby"

    def pay(self, name: str) -> None:
        turn = self.current.turns[name]
        turn.points = max(1, self.stock.deck.points(turn.miss) - HINT_COST * turn.hints)
        self.players[name].score += turn.points

    def fail(self, name: str, outcome: Outcome) -> None:
        self.current.turns[name].outcome = outcome
        self.players[name].lives = max(0, self.players[name].lives - 1)

    def fail_the_rest(self, ending: Ending) -> None:
        """Whoever has not scored has lost the round, unless it was skipped."""
        for name, turn in self.current.turns.items():
            if turn.outcome:
                continue
            if ending == "skipped":
                turn.outcome = ending
            elif turn.reason in ("", "unreadable"):
                self.fail(name, ending)
            else:
                self.fail(name, "wrong")

    def _open_turn(self, name: str, number: object, now: float) -> Turn:
        self.tick(now)
        if self.phase != "round" or number != self.number:
            raise InputError(_("That round is not being played."))
        if not self.may_answer(name):
            raise InputError(_("You have no more tries in this round."))
        return self.current.turns[name]

    def _end_round_if_all_answered(self) -> None:
        if self.phase == "round" and all(turn.outcome for turn in self.current.turns.values()):
            self.end_round()
