"""A room: what each client may do, and the pace of its match. It knows no socket and no clock.

Each method takes the time and returns the letters to send. Call `tick` at `next_deadline`.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import date

from make24.engine.judge.checker import verdict_fields
from make24.errors import InputError
from make24.game.dealing.deal import Deal
from make24.game.lesson import Lesson
from make24.game.match import Match
from make24.game.room import seats, timing, views
from make24.game.room.outbox import Client, Letter, Message, Outbox, Visitor
from make24.game.schedule import seed_for
from make24.game.settings import Settings
from make24.text.language import N_, _, language

EARLY = 1e-6  # A deadline loses its last bits on the way to the caller's time and back.
MAX_ANSWER = 200
MAX_DEVICES = 4  # connections with one token
MAX_MATCHES = 200
ENDED = N_("This room has ended, or the code is wrong.")
REMOVED = N_("You are no longer in this room.")

Move = Callable[[Client, Message], None]


class Room:
    def __init__(self, settings: Settings, solo: bool, today: date, seed: object = None) -> None:
        self.settings, self.solo, self.today = settings, solo, today
        self.matches: list[Match] = []
        self.seats = seats.Seats()
        self.paused = False
        self.unsaved = True  # whether something has changed that must outlive a restart
        self.now = 0.0  # the room's own time, which stands still in a pause
        self.add_match(seed=seed)
        self._outbox = Outbox()
        self._wall = self._lost = 0.0  # the caller's time, and how far the room's is behind
        self._dealing: Iterator[None] | None = None
        self._result_ends: float | None = None
        self._publish_at: float | None = None  # by the caller's time
        self._published: Message = {}
        self._stage = self._current_stage()

    @property
    def match(self) -> Match:
        return self.matches[-1]

    @property
    def private(self) -> bool:
        """Whether all its players are at the host's own screen."""
        return self.solo or bool(self.settings.teams)

    @property
    def unused(self) -> bool:
        return not self._outbox.visitors and (
            self.solo or not (self.seats.names or self.match.rounds)
        )

    @property
    def next_deadline(self) -> float | None:
        times = self.now if self._dealing else None, self.match.deadline, self._result_ends
        due = [time + self._lost for time in times if time is not None and not self.paused]
        return min(due + ([] if self._publish_at is None else [self._publish_at]), default=None)

    def has_joined(self, client: Client) -> bool:
        return client in self._outbox.visitors

    def add_match(self, played: Iterable[Deal] = (), seed: object = None) -> Match:
        kind = Lesson if self.settings.mode == "board" else Match
        self.matches.append(kind(self.settings, seed_for(self.settings, self.today, seed), played))
        return self.match

    def handle(self, client: Client, message: Message, now: float) -> list[Letter]:
        """Act on a client's message. Replies are in the current language."""
        self._set_time(now)
        kind = message.get("type")
        try:
            self._move_for(client, kind)(client, message)
            if kind != "ping" and (kind != "answer" or self.private):
                self._publish_soon()
                self.unsaved |= kind != "join"
        except InputError as refusal:
            self._outbox.send(client, type="error", message=str(refusal), **_about(message))
        return self._letters()

    def drop(self, client: Client, now: float) -> list[Letter]:
        """A connection has gone. Its player keeps the seat and the score, to come back to."""
        self._set_time(now)
        if self._outbox.visitors.pop(client, None):
            self._publish_soon()
        return self._letters()

    def tick(self, now: float) -> list[Letter]:
        self._set_time(now)
        if not self.paused:
            self.match.tick(self.now + EARLY)
            if self._dealing:
                self._deal_a_little(self._dealing)
            elif self._result_ends is not None and self.now + EARLY >= self._result_ends:
                self._move_on()
        return self._letters()

    def close(self) -> list[Letter]:
        for client in list(self._outbox.visitors):
            self._outbox.dismiss(client, ENDED)
        return self._outbox.collect()

    def come_back(self) -> None:
        """After being restored: paused, and with nothing new to announce."""
        self.paused, self.unsaved, self._stage = True, False, self._current_stage()

    def _set_time(self, wall: float) -> None:
        self._wall = wall
        if self.paused:
            self._lost = wall - self.now
        else:
            self.now = wall - self._lost

    def _move_for(self, client: Client, kind: object) -> Move:
        anyones = {
            "join": self._join,
            "answer": self._answer,
            "hint": self._hint,
            "ping": self._ping,
        }
        hosts = {
            "start": self._start,
            "pause": self._pause,
            "next": self._next,
            "end": self._end,
            "lock": self._lock,
            "remove": self._remove,
        }
        if isinstance(self.match, Lesson):
            hosts |= dict.fromkeys(("answer", "back", "clock", "award", "reveal"), self._teach)
        if not isinstance(kind, str) or not (move := hosts.get(kind) or anyones.get(kind)):
            raise InputError(_("That type of message is not known."))
        if kind != "join" and not self.has_joined(client):
            raise InputError(_("Join the room first."))
        if kind in hosts and self._outbox.visitors[client].token != self.seats.host_token:
            raise InputError(_("Only the host can do that."))
        return move

    def _join(self, client: Client, message: Message) -> None:
        if self.has_joined(client):
            raise InputError(_("You have already joined."))
        offered = message.get("token")
        if offered and not self.seats.knows(offered):
            return self._outbox.dismiss(client, REMOVED)
        token = str(offered or self.seats.token_for(message.get("ticket")))
        host = token == self.seats.host_token
        if self.private and not host:
            raise InputError(_("This room is full."))
        wants_a_seat = not host or (message.get("name") and not self.settings.teams)
        if token not in self.seats.names and wants_a_seat:
            self._seat(token, self.seats.vet(message.get("name")))
        if len(devices := self._outbox.devices(token)) >= MAX_DEVICES:
            self._outbox.dismiss(devices[0], N_("The room is open in too many windows."))
        self._outbox.visitors[client] = Visitor(token, language.get())
        name = self.seats.names.get(token)
        self._outbox.send(client, type="welcome", token=token, name=name, host=host)
        self._outbox.send(client, **self._facts(), **views.wording(self.match))
        self._published = {}  # This client is now ahead of the others.
        if self.match.phase == "round" and name in self.match.current.turns:
            self._send_hints(client, name)

    def _seat(self, token: str, name: str) -> None:
        if len(self.seats.names) >= seats.MAX_PLAYERS:
            here = {self.seats.host_token, *(v.token for v in self._outbox.visitors.values())}
            if not (gone := [old for old in self.seats.names if old not in here]):
                raise InputError(_("This room is full."))
            self._unseat(min(gone, key=lambda old: self.match.points_of(self.seats.names[old])))
        self.seats.names[token], self.unsaved = name, True
        if not self.match.decided:  # Or else the player waits for a rematch.
            self.match.join(name)

    def _unseat(self, token: str) -> None:
        if (name := self.seats.names.pop(token)) in self.match.players:
            self.match.leave(name)
        for device in self._outbox.devices(token):
            self._outbox.dismiss(device, REMOVED)

    def _ping(self, client: Client, message: Message) -> None:
        self._outbox.send(client, type="pong", now=round(self._wall, 2))

    def _answer(self, client: Client, message: Message) -> None:
        text, name, match = _answer_in(message), self._player_for(client, message), self.match
        match.tick(self.now)
        just_ended = match.phase == "result" and message.get("round") == match.number
        if just_ended and match.judge(text):
            raise InputError(_("That is right, but it came just too late."))
        verdict = match.answer(name, message.get("round"), text, self.now)
        if match.current.turns[name].outcome:  # A wrong answer in a race is no news to the others.
            self._publish_soon()
        wait = max(0, match.players[name].locked_until - self.now)
        fields = verdict_fields(verdict, match.current.deal.puzzle)
        self._outbox.send(client, type="verdict", **fields, wait=wait, **_about(message))

    def _hint(self, client: Client, message: Message) -> None:
        name = self._player_for(client, message)
        self.match.hint(name, message.get("round"), self.now, message.get("have"))
        self._send_hints(client, name)

    def _send_hints(self, client: Client, name: str) -> None:
        current = self.match.current
        if count := current.turns[name].hints:
            paid = [*map(str, current.hints[:count])]
            self._outbox.send(
                client, type="hint", message=paid[-1], hints=paid, round=current.number
            )

    def _player_for(self, client: Client, message: Message) -> str:
        """Who makes a move in a round, if one can be made."""
        name = self.seats.names.get(self._outbox.visitors[client].token)
        if message.get("name") in self.settings.teams:
            name = str(message["name"])
        if not name:
            raise InputError(_("Join with a name to play."))
        if message.get("match", len(self.matches)) != len(self.matches):
            raise InputError(_("That round is not being played."))
        if self.paused:
            raise InputError(_("The game is paused."))
        return name

    def _start(self, client: Client, message: Message) -> None:
        under_way = self._dealing or self.match.phase in ("round", "result")
        if under_way and not self.paused:
            raise InputError(_("The match has already started."))
        if not self.seats.names and not self.settings.teams:
            raise InputError(_("Wait for a player to join."))
        if self.match.phase == "over":
            self._rematch()
        self.paused = False
        held = self.match.phase == "round" or (self.match.phase == "result" and self.private)
        if not held and not self._dealing:
            self._move_on()

    def _rematch(self) -> None:
        if len(self.matches) >= MAX_MATCHES:
            raise InputError(
                _("This room has had {most} matches. Create a new one.", most=MAX_MATCHES)
            )
        self.add_match([played.deal for match in self.matches for played in match.rounds])
        for name in self.seats.names.values():
            self.match.join(name)
        self._stage = self._current_stage()  # Its lobby is never shown.

    def _pause(self, client: Client, message: Message) -> None:
        self.match.tick(self.now)
        self.paused = self.paused or self.match.phase in ("round", "result")
        self._publish_at = self._wall

    def _next(self, client: Client, message: Message) -> None:
        """Cut short a round or its result. It names which, so that a double tap skips one."""
        match = self.match
        if (message.get("round"), message.get("phase")) != (
            match.number,
            match.phase,
        ) or self._dealing:
            return
        if match.phase in ("round", "result"):
            self.paused = False
            if isinstance(match, Lesson) and match.behind:
                return match.turn_to(match.number + 1)
            was_playing = match.phase == "round"
            match.end_round("missed" if self.solo else "skipped")  # Alone, it is giving up.
            if was_playing:
                match.current.ending = "skipped"
            if not was_playing or isinstance(match, Lesson):
                self._move_on()

    def _end(self, client: Client, message: Message) -> None:
        if self.match.rounds:
            self.match.end()
            self.paused, self._dealing = False, None

    def _teach(self, client: Client, message: Message) -> None:
        lesson, kind, on = self.match, message["type"], message.get("on") is not False
        assert isinstance(lesson, Lesson)
        self._publish_at = self._wall
        if not lesson.rounds or message.get("round") != lesson.number or self._dealing:
            raise InputError(_("That round is not being played."))
        if kind == "back":
            if (number := lesson.number - (lesson.phase == "round")) > 0:
                self.paused = False
                lesson.turn_to(number)
        elif lesson.phase != "round":
            raise InputError(_("That round is not being played."))
        elif kind == "answer":
            lesson.called = _answer_in(message)
        elif kind == "clock":
            lesson.set_clock(on, self.now)
        elif kind == "award":
            lesson.award(message.get("name"), on)
        else:
            lesson.reveal(on)

    def _lock(self, client: Client, message: Message) -> None:
        """Unlocking also lets back in those who were removed."""
        self.seats.locked = message.get("on") is not False
        if not self.seats.locked:
            self.seats.barred.clear()

    def _remove(self, client: Client, message: Message) -> None:
        token = self.seats.token_of(message.get("name"))
        if token and token != self.seats.host_token:
            self.seats.barred = [*self.seats.barred[-seats.MAX_PLAYERS :], self.seats.names[token]]
            self._unseat(token)

    def _move_on(self) -> None:
        self._result_ends = None
        if self.match.has_next:
            self._dealing = self.match.prepare()
        else:
            self.match.advance(self.now)

    def _deal_a_little(self, dealing: Iterator[None]) -> None:
        """Look at one hand, so that a long search holds up no other room."""
        try:
            next(dealing)
            return
        except StopIteration:
            self.match.advance(self.now)
        except InputError:  # A rare hand may not be found.
            self.match.end()
        self._dealing = None

    def _current_stage(self) -> tuple[int, int, str]:
        return len(self.matches), self.match.number, self.match.phase

    def _publish_soon(self) -> None:
        if self._publish_at is None:
            self._publish_at = self._wall + (0 if self.private else timing.GATHER_SECONDS)

    def _letters(self) -> list[Letter]:
        """What is waiting to be sent, with the state if it is due."""
        if self._dealing and isinstance(self.match, Lesson):
            self._publish_at = None  # A board has no result to show between its hands.
        elif self._stage != self._current_stage():
            self._stage, self._publish_at, self.unsaved = self._current_stage(), self._wall, True
            moves_on = self.match.phase == "result" and not self.private
            self._result_ends = self.now + timing.RESULT_SECONDS if moves_on else None
        if self._publish_at is not None and self._wall >= self._publish_at:
            self._publish_at, state = None, self._facts()
            if (
                news := state | {"seconds_left": None, "now": None}
            ) != self._published or self.private:
                self._published = news
                self._outbox.send_all(lambda: state | views.wording(self.match))
        return self._outbox.collect()

    def _facts(self) -> Message:
        online = {visitor.token for visitor in self._outbox.visitors.values()}
        seated = {name: token in online for token, name in self.seats.names.items()}
        seated |= dict.fromkeys(self.settings.teams, True)
        day = {"day": self.today.isoformat()} if self.settings.daily else {}
        room = {"match": len(self.matches), "paused": self.paused, "locked": self.seats.locked}
        sent = {"now": round(self._wall, 2)}  # by which a client can tell how late this arrives
        return views.state(self.match, seated, self.solo, self.now) | room | day | sent


def _answer_in(message: Message) -> str:
    if isinstance(text := message.get("text"), str) and len(text) <= MAX_ANSWER:
        return text
    raise InputError(_("An answer is text of up to {most} characters.", most=MAX_ANSWER))


def _about(message: Message) -> Message:
    """The round that a reply is about, so that a client never shows it under the next."""
    return {"round": message["round"]} if type(message.get("round")) is int else {}
