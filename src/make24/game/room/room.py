"""A room: who has a seat, and where each client's message goes. It knows no socket and no clock.

Each method takes the time and returns the letters to send. Call `tick` at `next_deadline`.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from make24.engine.judge.verdict import Verdict
from make24.errors import InputError
from make24.game.kind import Move
from make24.game.match import Match
from make24.game.messages import Message, MoveName, State, answer_in, refusal_of, switched_on
from make24.game.room.outbox import Client, Letter, Outbox, Visitor
from make24.game.room.publishing import Publisher
from make24.game.room.seats import Seats
from make24.game.room.series import Series
from make24.game.room.state import facts
from make24.game.settings import Settings
from make24.game.views import verdict_view
from make24.text.language import N_, _, language

MAX_DEVICES = 4  # connections with one token
ENDED = N_("This room has ended, or the code is wrong.")
REMOVED = N_("You are no longer in this room.")


class Handler(NamedTuple):
    act: Callable[[Client, Message], None]
    host_only: bool = False


class Room:
    def __init__(self, settings: Settings, today: date, seed: object = None) -> None:
        self.series = Series(settings, today, seed)
        self.seats = Seats()
        self.unsaved = True  # whether something has changed that must outlive a restart
        self._clock = self.series.clock
        self._outbox = Outbox()
        self._publisher = Publisher(self.series, self._outbox, self._facts)

    @property
    def matches(self) -> list[Match]:
        return self.series.matches

    @property
    def match(self) -> Match:
        return self.series.match

    @property
    def unused(self) -> bool:
        """Whether it may make way for a new room."""
        if self._outbox.visitors:
            return False
        return self.series.kind.seating == "alone" or not (self.seats.names or self.match.rounds)

    @property
    def next_deadline(self) -> float | None:
        times = self.series.next_deadline, self._publisher.due
        return min((time for time in times if time is not None), default=None)

    def has_joined(self, client: Client) -> bool:
        return client in self._outbox.visitors

    def handle(self, client: Client, message: Message, now: float) -> list[Letter]:
        """Act on a client's message. Replies are in the current language."""
        self._clock.set(now)
        try:
            self._handler_for(client, message.get("type")).act(client, message)
        except InputError as refusal:
            self._outbox.send(client, refusal_of(message, str(refusal)))
        return self._letters()

    def drop(self, client: Client, now: float) -> list[Letter]:
        """A connection has gone. Its player keeps the seat and the score, to come back to.

        For someone who plays alone, the clock waits too.
        """
        self._clock.set(now)
        if self._outbox.visitors.pop(client, None):
            self._publisher.soon()
            if self.series.kind.seating == "alone" and not self._outbox.visitors:
                self.series.pause()
                self.unsaved = True
        return self._letters()

    def tick(self, now: float) -> list[Letter]:
        self._clock.set(now)
        self.series.tick()
        return self._letters()

    def close(self) -> list[Letter]:
        for client in list(self._outbox.visitors):
            self._outbox.dismiss(client, ENDED)
        return self._outbox.collect()

    def come_back(self) -> None:
        """After being restored."""
        self.series.come_back()
        self.unsaved = False

    def _handler_for(self, client: Client, name: object) -> Handler:
        handlers: dict[MoveName, Handler] = {
            "join": Handler(self._join),
            "answer": Handler(self._answer),
            "hint": Handler(self._hint),
            "ping": Handler(self._ping),
            "start": Handler(self._start, host_only=True),
            "pause": Handler(self._pause, host_only=True),
            "next": Handler(self._next, host_only=True),
            "end": Handler(self._end, host_only=True),
            "lock": Handler(self._lock, host_only=True),
            "remove": Handler(self._remove, host_only=True),
        }
        for own_name, move in self.series.kind.moves.items():
            handlers[own_name] = Handler(partial(self._own_move, move), host_only=True)
        handler = next((handlers[known] for known in handlers if known == name), None)
        if not handler:
            raise InputError(_("That type of message is not known."))
        if name != "join" and not self.has_joined(client):
            raise InputError(_("Join the room first."))
        if handler.host_only and self._outbox.visitors[client].token != self.seats.host_token:
            raise InputError(_("Only the host can do that."))
        return handler

    def _join(self, client: Client, message: Message) -> None:
        if self.has_joined(client):
            raise InputError(_("You have already joined."))
        offered = message.get("token")
        if offered and not self.seats.knows(offered):
            return self._outbox.dismiss(client, REMOVED)
        token = str(offered or self.seats.token_for(message.get("ticket")))
        is_host = token == self.seats.host_token
        if self.series.private and not is_host:
            raise InputError(_("This room is full."))
        host_plays = message.get("name") and not self.series.settings.teams
        if token not in self.seats.names and (host_plays or not is_host):
            self._seat(token, self.seats.vet(message.get("name")))
        devices = self._outbox.devices(token)
        if len(devices) >= MAX_DEVICES:
            self._outbox.dismiss(devices[0], N_("The room is open in too many windows."))
        self._outbox.visitors[client] = Visitor(token, language.get())
        name = self.seats.names.get(token)
        self._outbox.send(
            client, {"type": "welcome", "token": token, "name": name, "host": is_host}
        )
        self._outbox.send(client, self._publisher.for_a_newcomer())
        if self.match.phase == "round" and name in self.match.current.turns:
            self._send_hints(client, name)
        self._publisher.soon()

    def _seat(self, token: str, name: str) -> None:
        if self.seats.full:
            self._unseat(self._least_missed())
        self.seats.names[token] = name
        self.unsaved = True
        if not self.match.decided:  # Or else the player waits for a rematch.
            self.match.join(name)

    def _least_missed(self) -> str:
        """The token of the absent player with the fewest points."""
        here = {self.seats.host_token, *self._outbox.tokens}
        gone = [token for token in self.seats.names if token not in here]
        if not gone:
            raise InputError(_("This room is full."))
        return min(gone, key=lambda token: self.match.points_of(self.seats.names[token]))

    def _unseat(self, token: str) -> None:
        name = self.seats.names.pop(token)
        if name in self.match.players:
            self.match.leave(name)
        for device in self._outbox.devices(token):
            self._outbox.dismiss(device, REMOVED)

    def _ping(self, client: Client, message: Message) -> None:
        self._outbox.send(client, {"type": "pong", "now": round(self._clock.wall, 2)})

    def _answer(self, client: Client, message: Message) -> None:
        text = answer_in(message)
        name = self._player_for(client, message)
        match, now = self.match, self._clock.now
        match.tick(now)
        just_ended = match.phase == "result" and message.get("round") == match.number
        if just_ended and match.judge(text):
            raise InputError(_("That is right, but it came just too late."))
        verdict = match.answer(name, message.get("round"), text, now)
        if self.series.private:
            self._changed()
        elif match.current.turns[name].outcome:  # A wrong answer in a race is no news to others.
            self._publisher.soon()
        self._send_verdict(client, name, verdict)

    def _send_verdict(self, client: Client, name: str, verdict: Verdict) -> None:
        current = self.match.current
        wait = max(0, self.match.players[name].locked_until - self._clock.now)
        view = verdict_view(verdict, current.deal.puzzle)
        self._outbox.send(
            client, {"type": "verdict", **view, "wait": wait, "round": current.number}
        )

    def _hint(self, client: Client, message: Message) -> None:
        name = self._player_for(client, message)
        self.match.hint(name, message.get("round"), self._clock.now, message.get("have"))
        self._send_hints(client, name)
        self._changed()

    def _send_hints(self, client: Client, name: str) -> None:
        current = self.match.current
        count = current.turns[name].hints
        if count and self.series.settings.hints:
            paid = [*map(str, current.hints[:count])]
            self._outbox.send(
                client,
                {"type": "hint", "message": paid[-1], "hints": paid, "round": current.number},
            )

    def _player_for(self, client: Client, message: Message) -> str:
        """Who makes a move in a round, if one can be made."""
        name = self.seats.names.get(self._outbox.visitors[client].token)
        if message.get("name") in self.series.settings.teams:
            name = str(message["name"])
        if not name:
            raise InputError(_("Join with a name to play."))
        if message.get("match", len(self.matches)) != len(self.matches):
            raise InputError(_("That round is not being played."))
        if self._clock.paused:
            raise InputError(_("The game is paused."))
        return name

    def _start(self, client: Client, message: Message) -> None:
        if not self.seats.names and not self.series.settings.teams:
            raise InputError(_("Wait for a player to join."))
        self.series.start(self.seats.names.values())
        self._changed()

    def _pause(self, client: Client, message: Message) -> None:
        self.series.pause()
        self._changed()
        self._publisher.at_once()

    def _next(self, client: Client, message: Message) -> None:
        self.series.cut_short(message.get("round"), message.get("phase"))
        self._changed()

    def _end(self, client: Client, message: Message) -> None:
        self.series.end()
        self._changed()

    def _own_move(self, move: Move, client: Client, message: Message) -> None:
        self._publisher.at_once()  # A screen whose move is refused may be out of date.
        self.series.make(move, message)
        self._changed()

    def _lock(self, client: Client, message: Message) -> None:
        self.seats.lock(switched_on(message))
        self._changed()

    def _remove(self, client: Client, message: Message) -> None:
        token = self.seats.token_of(message.get("name"))
        if token and token != self.seats.host_token:
            self.seats.bar(self.seats.names[token])
            self._unseat(token)
        self._changed()

    def _changed(self) -> None:
        self.unsaved = True
        self._publisher.soon()

    def _letters(self) -> list[Letter]:
        """What is waiting to be sent, with the state if it is due."""
        if self.series.has_nothing_to_show:
            self._publisher.cancel()
        elif self.series.note_stage():
            self.unsaved = True
            self._publisher.at_once()
        self._publisher.send_if_due()
        return self._outbox.collect()

    def _facts(self) -> State:
        here = self._outbox.tokens
        online = {name: token in here for token, name in self.seats.names.items()}
        online |= dict.fromkeys(self.series.settings.teams, True)
        return facts(self.series, online, self.seats.locked)
