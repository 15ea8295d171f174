"""The match: one state machine for any number of players, and any kind of game.

    lobby -> round -> result -> round -> ... -> result -> over

Times are seconds on any one clock, and are always passed in.
"""

from collections.abc import Iterator
from copy import copy
from math import ceil
from typing import TypeVar

from make24.engine.judge.checker import judge, miss_of
from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle.rules import Rules
from make24.game.dealing.deal import Deal
from make24.game.kind import Kind, Source
from make24.game.rounds import Ending, Outcome, Phase, Player, Round, State, Turn
from make24.game.settings import Settings
from make24.text.errors import InputError
from make24.text.language import _, ngettext

HINT_COST = 3

T = TypeVar("T")


class NotYet(InputError):
    """A move that is refused only for now, by a pause or a lockout."""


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
        self.last_round = settings.rounds  # 0 for no limit. Breaking a tie moves it.
        self.finalists: list[str] = []  # the only players of the next round, if it breaks a tie
        self.amended: set[int] = set()  # the rounds that have changed while off the table
        self.contested = False  # whether more than one player has played
        self.extra_seconds: dict[str, int] = {}  # for each hand, of those who have longer
        self.timeouts = 0  # how often time has run out for some, while others played on
        self.ends: float | None = None  # by its own clock, which starts with its first round
        self.state: object = kind.match_state()
        self._now = 0.0  # as of the last tick or answer
        self._source = source
        self._upcoming: Deal | None = None
        for team in settings.teams:
            self.join(team)

    def state_as(self, shape: type[State]) -> State:
        assert isinstance(self.state, shape)
        return self.state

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
        all_played = 0 < self.last_round <= len(self.rounds)
        if self.phase == "round" or all_played or self.kind.done(self):
            return False
        return bool(self.players) and not self.decided

    @property
    def admits(self) -> bool:
        """Whether a newcomer may play. Whoever comes once a knockout has begun must wait."""
        return self.phase != "over" and not (self.settings.lives and self.rounds)

    def places(self) -> dict[str, int]:
        """Each player's place, the best first. Equal players share one.

        Lasting longer comes before scoring more, unless the host has cut short a round that only
        some had answered. That costs the rest no life, so a player can last by doing nothing.
        """
        lasting_counts = not self.settings.lives or not any(map(_spared_some, self.rounds))
        standings = {}
        for name, player in self.players.items():
            lasted = self._rounds_lasted(name)
            standings[name] = (lasted, player.score) if lasting_counts else (player.score, lasted)
        best_first = sorted(standings, key=standings.__getitem__, reverse=True)
        shared: dict[tuple[int, int], int] = {}
        return {
            name: shared.setdefault(standings[name], position)
            for position, name in enumerate(best_first, 1)
        }

    def _rounds_lasted(self, name: str) -> int:
        if not self.is_out(name):
            return len(self.rounds) + 1
        return max((played.number for played in self.rounds if name in played.turns), default=0)

    @property
    def deadline(self) -> float | None:
        """When the time will next run out for someone, if it will."""
        if self.under_way and self.ends is not None:
            return self.ends
        if self.phase != "round" or self.kind.pace.clock != "ends_round":
            return None
        if self.current.ends is None or not self.extra_seconds:
            return self.current.ends
        return self.current.ends + min(self._still_playing().values(), default=0)

    def _still_playing(self) -> dict[str, int]:
        """Those who may still answer, each with her extra seconds."""
        names = filter(self.may_answer, self.current.turns)
        return {name: self.extra_seconds.get(name, 0) for name in names}

    def seconds_left(self, now: float, name: str = "") -> float | None:
        """On the room's clock, or on this player's own."""
        if self.under_way and self.ends is not None:
            return max(0, self.ends - now)
        if self.phase != "round" or self.current.ends is None:
            return None
        return max(0, self.current.ends + self.extra_seconds.get(name, 0) - now)

    def points_of(self, name: str) -> int:
        return sum(played.turns[name].gain for played in self.rounds if name in played.turns)

    def wait_of(self, name: str, now: float) -> float:
        """The seconds for which a lockout or a head start still holds a player back."""
        return max(0, self.players[name].locked_until - now) if self.phase == "round" else 0

    def may_answer(self, name: str) -> bool:
        """Whether the player has a try left in the round in play."""
        if self.phase != "round" or name not in self.current.turns:
            return False
        return self.current.turns[name].outcome in self.kind.scoring.open_outcomes

    def join(self, name: str) -> None:
        if not self.admits:
            raise InputError(_("The match has already started."))
        if name in self.players:
            raise InputError(_("That name is taken. Choose another."))
        self.players[name] = Player(self.settings.lives, self.points_of(name))
        if self.phase == "round":
            only_extra_time_is_left = any(
                t.outcome == "missed" for t in self.current.turns.values()
            )
            if not only_extra_time_is_left:
                self.current.turns[name] = Turn()
            self.contested |= len(self.players) > 1

    def rename(self, old: str, new: str) -> None:
        if any(new in played.turns for played in self.rounds):  # someone who has left
            raise InputError(_("That name is taken. Choose another."))
        self.players = _rekeyed(self.players, old, new)
        self.extra_seconds = _rekeyed(self.extra_seconds, old, new)
        for played in self.rounds:
            played.turns = _rekeyed(played.turns, old, new)
            self.amended.add(played.number)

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
        turns = {name: Turn() for name in self.finalists or self.survivors}
        self.finalists = []
        ends = now + settings.seconds if settings.seconds else None
        if self.kind.pace.clock == "ends_match":
            self.ends = ends if self.ends is None else self.ends
            ends = None
        self.number = len(self.rounds) + 1
        state = self.kind.round_state()
        self.rounds.append(Round(self.number, self._upcoming, now, ends, turns, state=state))
        self._upcoming = None
        self.phase = "round"
        self.contested |= len(turns) > 1
        self.give_head_start()
        if settings.unsolvable == "penalty" and not self.current.deal.level:
            self.end_round("unsolvable")
        self.kind.begin(self)
        return self.current

    def give_head_start(self) -> None:
        for name, player in self.players.items():
            delay = self.settings.head_start if name in self.settings.teams[1:] else 0
            player.locked_until = self.current.began + delay

    def turn_to(self, number: int) -> None:
        """Put a hand that has been dealt back on the table. Its clock does not run again."""
        self.current.ends = None
        self.kind.put_aside(self)
        self.amended.add(self.number)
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

    def answer(self, name: str, number: int | None, text: str, now: float) -> Verdict:
        """Judge a player's answer to the round with this number."""
        turn = self._open_turn(name, number, now)
        if wait := ceil(self.wait_of(name, now)):
            raise NotYet(ngettext("Wait {count} second.", "Wait {count} seconds.", wait))
        whole = self.kind.go_on(self, text)
        if isinstance(whole, Verdict):
            return whole
        text = whole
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

    def hint(self, name: str, number: int | None, now: float, have: int | None = None) -> str:
        """The player's next hint. Asking again for one, or past the last, is free."""
        turn = self._open_turn(name, number, now)
        if not self.settings.hints:
            raise InputError(_("This game has no hints."))
        if have in (None, turn.hints) or not turn.hints:
            turn.hints = min(turn.hints + 1, len(self.current.hints))
        return str(self.current.hints[turn.hints - 1])

    def tick(self, now: float) -> None:
        """End the turns whose time is up, and with the last of them the round."""
        self._now = now if self.deadline is None else min(now, self.deadline)
        if self.deadline is None or now < self.deadline:
            return
        if self.ends is not None:
            return self.end()
        playing = self._still_playing()
        late = [name for name in playing if not self.seconds_left(now, name)]
        if len(late) == len(playing):
            return self.end_round()
        for name in late:
            self.fail(name, "missed")
        self.timeouts += 1

    def end_round(self, ending: Ending = "missed") -> None:
        if self.phase == "round":
            self.kind.scoring.close(self, ending)
            self.current.ending = ending
            self.current.lasted = max(0, self._now - self.current.began)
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
            if self.settings.lives and turn.outcome in ("wrong", "missed"):
                self.players[name].lives += 1
        self.number = len(self.rounds)
        self.phase = "result" if self.rounds else "lobby"

    def as_it_stood(self) -> "Match":
        """A copy from before the round in play."""
        before = copy(self)
        before.rounds = [*self.rounds]
        before.players = {name: copy(player) for name, player in self.players.items()}
        before.call_off_round()
        return before

    def give_extra_time(self, name: str, seconds: int, now: float) -> None:
        """If her time has run out while another plays on, she is back in the round."""
        self.extra_seconds[name] = seconds
        turn = self.current.turns.get(name) if self.seconds_left(now, name) else None
        if turn and turn.outcome == "missed":
            self._undo_failure(name)

    def undo_timeout(self, name: str) -> None:
        """Reopen a round that the clock has just ended for its one player."""
        self._undo_failure(name)
        self.current.ending = ""
        self.phase = "round"

    def _undo_failure(self, name: str) -> None:
        self.current.turns[name].outcome = ""
        if self.settings.lives:
            self.players[name].lives += 1

    def pay(self, name: str) -> None:
        turn = self.current.turns[name]
        turn.points = max(1, self.stock.deck.points(turn.miss) - HINT_COST * turn.hints)
        self.players[name].score += turn.points

    def fail(self, name: str, outcome: Outcome) -> None:
        self.current.turns[name].outcome = outcome
        self.players[name].lives = max(0, self.players[name].lives - 1)

    def fail_the_rest(self, ending: Ending) -> None:
        """Whoever has not scored has lost the round, and a life unless it was skipped."""
        for name, turn in self.current.turns.items():
            if turn.outcome:
                continue
            outcome: Outcome = ending if turn.reason in ("", "unreadable") else "wrong"
            if ending == "skipped":
                turn.outcome = outcome
            else:
                self.fail(name, outcome)

    def _open_turn(self, name: str, number: int | None, now: float) -> Turn:
        self.tick(now)
        if number is None:
            raise InputError(_('"{name}" is missing, or cannot be read.', name="round"))
        if self.phase != "round" or number != self.number:
            raise InputError(_("That round is not being played."))
        if not self.may_answer(name):
            raise InputError(_("You have no more tries in this round."))
        return self.current.turns[name]

    def _end_round_if_all_answered(self) -> None:
        if self.phase == "round" and all(turn.outcome for turn in self.current.turns.values()):
            self.end_round()


def _spared_some(played: Round) -> bool:
    outcomes = {turn.outcome for turn in played.turns.values()}
    return "skipped" in outcomes and len(outcomes) > 1


def _rekeyed(by_name: dict[str, T], old: str, new: str) -> dict[str, T]:
    return {new if name == old else name: value for name, value in by_name.items()}
