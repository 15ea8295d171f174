"""A room: who has a seat, and where each client's message goes. It knows no socket and no clock.

Each method takes the time and returns the letters to send. Call `tick` at `next_deadline`.
"""

from collections import deque
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from make24.game import moves
from make24.game.match import Match, NotYet
from make24.game.messages import Message, State, id_of, refusal_of
from make24.game.moves import Move, type_of
from make24.game.room import answering
from make24.game.room.outbox import Client, Letter, Outbox, Visitor
from make24.game.room.publishing import Publisher
from make24.game.room.seats import Seats
from make24.game.room.series import Series
from make24.game.room.state import facts
from make24.game.settings import Settings
from make24.game.shapes import read_as
from make24.text.errors import InputError
from make24.text.language import N_, _, language, speaking

MAX_DEVICES = 4  # connections with one token
REMEMBERED_MOVES = 32
ELSEWHERE = N_("This game is open in another window.")
ENDED = N_("This room has ended, or the code is wrong.")
REMOVED = N_("You are no longer in this room.")


class Handler(NamedTuple):
    shape: type[Move]
    act: Callable[[Client, Any], None]  # It is given a move of that shape.
    host_only: bool = False


class Room:
    def __init__(self, settings: Settings, today: date, seed: object = None) -> None:
        self.series = Series(settings, today, seed)
        self.seats = Seats()
        self.unsaved = True  # whether something has changed that must outlive a restart
        self.saved_matches = 0  # how many of the earlier matches need no more saving
        self._made: dict[str, deque[str]] = {}  # the ids of each token's latest moves
        self._clock = self.series.clock
        self._outbox = Outbox()
        self._publisher = Publisher(self.series, self._outbox, self._facts)
        self.handlers = {type_of(handler.shape): handler for handler in self._all_handlers()}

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
        move_id = id_of(message)
        later = False
        try:
            self._act_once(client, message, move_id)
        except InputError as refusal:
            later = bool(move_id) and isinstance(refusal, NotYet)
            if not later:
                self._outbox.send(client, refusal_of(message, str(refusal)))
        letters = self._letters()
        if move_id:
            letters.append(Letter([client], {"type": "receipt", "id": move_id, "later": later}))
        return letters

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

    def _act_once(self, client: Client, message: Message, move_id: str) -> None:
        handler = self._handler_for(client, message.get("type"))
        move = read_as(handler.shape, message)
        visitor = self._outbox.visitors.get(client)
        if not (move_id and visitor):
            return handler.act(client, move)
        made = self._made.setdefault(visitor.token, deque(maxlen=REMEMBERED_MOVES))
        if move_id not in made:
            handler.act(client, move)
            made.append(move_id)
        elif isinstance(move, moves.Answer) and handler.act == self._answer:
            name = self._player_for(client, move.name)
            self._outbox.send(client, answering.verdict_again(self.series, name, move))

    def _all_handlers(self) -> list[Handler]:
        """The kind's own come last, and so replace any of the same type."""
        return [
            Handler(moves.Join, self._join),
            Handler(moves.Answer, self._answer),
            Handler(moves.Hint, self._hint),
            Handler(moves.Ping, self._ping),
            Handler(moves.Rename, self._rename),
            Handler(moves.Start, self._start, host_only=True),
            Handler(moves.Pause, self._pause, host_only=True),
            Handler(moves.Next, self._next, host_only=True),
            Handler(moves.End, self._end, host_only=True),
            Handler(moves.Lock, self._lock, host_only=True),
            Handler(moves.Remove, self._remove, host_only=True),
            Handler(moves.HandOver, self._hand_over, host_only=True),
            Handler(moves.ExtraTime, self._extra_time, host_only=True),
            Handler(moves.HoldResults, self._hold_results, host_only=True),
            *(Handler(shape, self._own_move, host_only=True) for shape in self.series.kind.moves),
        ]

    def _handler_for(self, client: Client, name: object) -> Handler:
        handler = self.handlers.get(name) if isinstance(name, str) else None
        if not handler:
            raise InputError(_("That type of message is not known."))
        if name != "join" and not self.has_joined(client):
            raise InputError(_("Join the room first."))
        if handler.host_only and self._outbox.visitors[client].token != self.seats.host_token:
            raise InputError(_("Only the host can do that."))
        return handler

    def _join(self, client: Client, move: moves.Join) -> None:
        if self.has_joined(client):
            raise InputError(_("You have already joined."))
        if move.token and not self.seats.knows(move.token):
            return self._outbox.dismiss(client, REMOVED)
        token = move.token or self.seats.token_for(move.ticket)
        is_host = token == self.seats.host_token
        if self.series.private and not is_host:
            raise InputError(_("This room is full."))
        if not self.seats.knows(token) and (old := self.seats.claim(move.name, token)):
            self._part_with(old)
            self.unsaved = True
        host_plays = move.name and not self.series.settings.teams
        if token not in self.seats.names and (host_plays or not is_host):
            self._seat(token, self.seats.vet(move.name, token))
        self.seats.hand_over(self.seats.names.get(token, ""), on=False)  # She has a device.
        devices = self._outbox.devices(token)
        if len(devices) >= MAX_DEVICES:
            self._outbox.dismiss(devices[0], ELSEWHERE, elsewhere=True)
        self._outbox.visitors[client] = Visitor(token, language.get())
        self._welcome(client)
        self._publisher.soon()

    def _welcome(self, client: Client) -> None:
        token, tongue = self._outbox.visitors[client]
        name = self.seats.names.get(token)
        is_host = token == self.seats.host_token
        with speaking(tongue):
            self._outbox.send(
                client, {"type": "welcome", "token": token, "name": name, "host": is_host}
            )
            self._outbox.send(client, self._publisher.for_a_newcomer())
            self._outbox.send(client, answering.hints_paid_for(self.series, name))

    def _seat(self, token: str, name: str) -> None:
        if self.seats.full:
            self._unseat(self._least_missed())
        self.seats.names[token] = name
        self.unsaved = True
        if self.match.admits:  # Or else the player waits for a rematch.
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
        self.seats.hand_over(name, on=False)
        self.match.extra_seconds.pop(name, None)
        if name in self.match.players:
            self.match.leave(name)
        self._part_with(token)

    def _part_with(self, token: str) -> None:
        self._made.pop(token, None)
        for device in self._outbox.devices(token):
            self._outbox.dismiss(device, REMOVED)

    def _ping(self, client: Client, move: moves.Ping) -> None:
        self._outbox.send(client, {"type": "pong", "now": round(self._clock.wall, 2)})

    def _rename(self, client: Client, move: moves.Rename) -> None:
        token = self._outbox.visitors[client].token
        old = self._player_for(client)
        new = self.seats.vet(move.name, token)
        if new != old:
            self.match.rename(old, new)
            self.seats.hand_over(old, on=False)
            self.seats.names[token] = new
        for device in self._outbox.devices(token):
            self._welcome(device)
        self._changed()

    def _answer(self, client: Client, move: moves.Answer) -> None:
        name = self._player_for(client, move.name)
        self._outbox.send(client, answering.answer(self.series, name, move))
        if self.series.private:
            self._changed()
        elif self.match.current.turns[name].outcome:  # A wrong one in a race is no news to others.
            self._publisher.soon()

    def _hint(self, client: Client, move: moves.Hint) -> None:
        name = self._player_for(client, move.name)
        answering.hint(self.series, name, move)
        self._outbox.send(client, answering.hints_paid_for(self.series, name))
        self._changed()

    def _player_for(self, client: Client, named: str = "") -> str:
        """Whose move it is. At one screen, the move names her."""
        name = self.seats.names.get(self._outbox.visitors[client].token)
        if named in self.series.settings.teams:
            name = named
        if not name:
            raise InputError(_("Join with a name to play."))
        return name

    def _start(self, client: Client, move: moves.Start) -> None:
        if not self.seats.names and not self.series.settings.teams:
            raise InputError(_("Wait for a player to join."))
        # One that waited for the network, or was tapped twice, must not start something else.
        ended_since = self.match.phase == "over" and move.phase != "over"
        if move.move_id and (self.series.running or ended_since):
            return
        self.series.start(self.seats.names.values())
        self._changed()

    def _pause(self, client: Client, move: moves.Pause) -> None:
        self.series.pause()
        self._changed()
        self._publisher.at_once()

    def _next(self, client: Client, move: moves.Next) -> None:
        if self.series.is_about_this_match(move):
            self.series.cut_short(move)
        self._changed()

    def _end(self, client: Client, move: moves.End) -> None:
        if self.series.is_about_this_match(move):
            self.series.end()
        self._changed()

    def _own_move(self, client: Client, move: Move) -> None:
        self._publisher.at_once()  # A screen whose move is refused may be out of date.
        self.series.make(move)
        self._changed()

    def _lock(self, client: Client, move: moves.Lock) -> None:
        self.seats.lock(move.on)
        self._changed()
        self._publisher.at_once()

    def _extra_time(self, client: Client, move: moves.ExtraTime) -> None:
        if token := self.seats.token_of(move.name):
            self.series.give_extra_time(self.seats.names[token], move.seconds)
        self._changed()

    def _hold_results(self, client: Client, move: moves.HoldResults) -> None:
        self.series.hold_results(move.on)
        self._changed()
        self._publisher.at_once()  # or the host's switch would flick back until the state came

    def _remove(self, client: Client, move: moves.Remove) -> None:
        token = self.seats.token_of(move.name)
        if token and token != self.seats.host_token:
            self.seats.bar(self.seats.names[token])
            self._unseat(token)
        self._changed()

    def _hand_over(self, client: Client, move: moves.HandOver) -> None:
        if self.seats.token_of(move.name) not in (None, self.seats.host_token):
            self.seats.hand_over(move.name, on=True)
        self._changed()
        self._publisher.at_once()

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
        return facts(self.series, online, self.seats)
