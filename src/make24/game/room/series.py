"""A room's matches, one after another, and what moves them on: the clock, or the host."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from make24.game.dealing.deal import Deal
from make24.game.kind import Occasion
from make24.game.kinds import KINDS, new_match
from make24.game.match import Match
from make24.game.moves import Move
from make24.game.room import timing
from make24.game.rounds import Phase
from make24.game.settings import MAX_SECONDS, Settings
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import whole_number

MAX_MATCHES = 200


class Series:
    def __init__(self, settings: Settings, today: date, seed: object = None) -> None:
        self.settings = settings
        self.kind = KINDS[settings.kind]
        self.today = today
        self.clock = timing.Clock()
        self.matches: list[Match] = []
        self.add_match(seed=seed)
        self.restarted = False  # whether the pause is that of a restart in mid-match
        self.results_wait = False  # for the host, on separate devices too
        self._dealing: Iterator[None] | None = None
        self._result_ends: float | None = None
        self._noted = self._stage

    @property
    def match(self) -> Match:
        return self.matches[-1]

    @property
    def private(self) -> bool:
        """Whether all its players are at the host's own screen."""
        return self.kind.seating != "devices"

    @property
    def offers_extra_time(self) -> bool:
        return self.kind.pace.extra_time and bool(self.settings.seconds)

    @property
    def _waits_at_results(self) -> bool:
        return self.private or self.results_wait

    @property
    def running(self) -> bool:
        return bool(self._dealing or self.match.under_way) and not self.clock.paused

    @property
    def has_nothing_to_show(self) -> bool:
        """Between two hands of a game that shows no results."""
        between = bool(self._dealing) or self.match.phase == "result"
        return between and not self.kind.pace.shows_results

    @property
    def next_deadline(self) -> float | None:
        """When `tick` has something to do, by the caller's time."""
        if self.clock.paused:
            return None
        times = [self.match.deadline, self._result_ends]
        if self._dealing or self.has_nothing_to_show:
            times.append(self.clock.now)
        due = [self.clock.on_the_wall(time) for time in times if time is not None]
        return min(due, default=None)

    def add_match(self, played: Sequence[Deal] = (), seed: object = None) -> Match:
        self.matches.append(new_match(self.settings, Occasion(self.today, seed, played)))
        return self.match

    def note_stage(self) -> bool:
        """Whether the game has moved on since last noted. A result's time starts."""
        if self._noted == self._stage:
            return False
        self._noted = self._stage
        self._time_the_result()
        return True

    def hold_results(self, on: bool) -> None:
        self.results_wait = on
        self._time_the_result()

    def give_extra_time(self, name: str, seconds: int) -> None:
        """For each hand, from the one on the table, and in later matches too."""
        if not self.offers_extra_time:
            raise InputError(_("Extra time is only for a contest with a clock."))
        extra = whole_number(seconds, 0, MAX_SECONDS, _("Extra seconds"))
        self.match.give_extra_time(name, extra, self.clock.now)

    def _time_the_result(self) -> None:
        passes = self.match.phase == "result" and not self._waits_at_results
        self._result_ends = self.clock.now + timing.RESULT_SECONDS if passes else None

    def come_back(self) -> None:
        """After being restored: paused, and with nothing new to announce."""
        self.clock.paused = True
        self._noted = self._stage

    def tick(self) -> None:
        if self.clock.paused:
            return
        now = self.clock.now + timing.EARLY
        self.match.tick(now)
        result_is_over = self._result_ends is not None and now >= self._result_ends
        if self._dealing:
            self._deal_a_little(self._dealing)
        elif self.has_nothing_to_show or result_is_over:
            self._move_on()

    def start(self, names: Iterable[str]) -> None:
        """Start, resume, or begin a rematch between these players."""
        if self.running:
            raise InputError(_("The match has already started."))
        if self.match.phase == "over":
            self._rematch()
        for name in names:
            if self.match.admits and name not in self.match.players:
                self.match.join(name)
        self.clock.paused = False
        waits_for_the_host = self.match.phase == "result" and self._waits_at_results
        if self.match.phase != "round" and not waits_for_the_host and not self._dealing:
            self._move_on()

    def pause(self) -> None:
        self.match.tick(self.clock.now)
        if self.match.under_way and not self.clock.paused:
            self.clock.paused = True
            self.restarted = False

    def cut_short(self, move: Move) -> None:
        """End a round or its result. The host says which, so that a double tap ends only one."""
        match = self.match
        match.tick(self.clock.now)
        is_about_now = (move.round, move.phase) == (match.number, match.phase)
        if not is_about_now or self._dealing or not match.under_way:
            return
        self.clock.paused = False
        if match.number < len(match.rounds):
            match.turn_to(match.number + 1)
        elif match.phase == "result":
            self._move_on()
        else:
            match.end_round(self.kind.pace.cut_short)
            match.current.ending = "skipped"

    def end(self) -> None:
        if self.match.rounds:
            self.match.end()
            self.clock.paused = False
            self._dealing = None

    def make(self, move: Move) -> None:
        """Make one of the kind's own moves. One that leaves the round also ends a pause."""
        match = self.match
        on_the_table = move.round == match.number and not (
            self._dealing or self.has_nothing_to_show
        )
        in_time = on_the_table or type(move) in self.kind.timeless
        if not (match.rounds and in_time and self.is_about_this_match(move)):
            raise InputError(_("That round is not being played."))
        before = self._stage
        self.kind.moves[type(move)](match, move, self.clock.now)
        if self._stage != before:
            self.clock.paused = False

    def is_about_this_match(self, move: Move) -> bool:
        return move.match in (None, len(self.matches))

    @property
    def _stage(self) -> tuple[int, int, Phase, int]:
        return len(self.matches), self.match.number, self.match.phase, self.match.timeouts

    def _rematch(self) -> None:
        if len(self.matches) >= MAX_MATCHES:
            message = _("This room has had {most} matches. Create a new one.", most=MAX_MATCHES)
            raise InputError(message)
        extra_seconds = self.match.extra_seconds
        self.add_match([played.deal for match in self.matches for played in match.rounds])
        self.match.extra_seconds = extra_seconds
        self._noted = self._stage  # Its lobby is never shown.

    def _move_on(self) -> None:
        self._result_ends = None
        if self.match.has_next:
            self._dealing = self.match.prepare()
        else:
            self.match.advance(self.clock.now)

    def _deal_a_little(self, dealing: Iterator[None]) -> None:
        """Look at one hand, so that a long search holds up no other room."""
        try:
            next(dealing)
            return
        except StopIteration:
            self.match.advance(self.clock.now)
        except InputError:  # A rare hand may not be found.
            self.match.end()
        self._dealing = None
