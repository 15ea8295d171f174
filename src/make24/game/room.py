"""A room: what each client may do, and the pace of its match. It knows no socket and no clock.

Each method takes the time and returns the letters to send. Call `tick` at `next_deadline`.
"""

from collections.abc import Callable, Iterator
from datetime import date

from make24.engine.judge.verdict import as_fields
from make24.errors import InputError
from make24.game import views
from make24.game.match import Match
from make24.game.post import Client, Letter, Message, Post, Visitor
from make24.game.schedule import seed_for
from make24.game.seats import Seats
from make24.game.settings import Settings
from make24.text.language import N_, _, language

RESULT_SECONDS = 4
GATHER_SECONDS = 0.2  # Changes within a phase are sent together, or n answers would cost n².
MAX_ANSWER = 200
MAX_DEVICES = 4  # connections with one token
ENDED = N_("This room has ended, or the code is wrong.")
REMOVED = N_("You are no longer in this room.")


class Room:
    def __init__(self, settings: Settings, solo: bool, today: date, seed: object = None) -> None:
        self.match = Match(settings, seed_for(settings, today, seed))
        self.seats = Seats()
        self.solo = solo
        self._today = today
        self._post = Post()
        self._now = 0.0
        self._dealing: Iterator[None] | None = None
        self._result_ends: float | None = None
        self._publish_at: float | None = None
        self._published: Message = {}
        self._stage = self._current_stage()

    @property
    def unused(self) -> bool:
        return not self._post.visitors and (self.solo or not self.seats.names)

    @property
    def next_deadline(self) -> float | None:
        if self._dealing:
            return self._now
        times = self.match.deadline, self._result_ends, self._publish_at
        return min((time for time in times if time is not None), default=None)

    def has_joined(self, client: Client) -> bool:
        return client in self._post.visitors

    def handle(self, client: Client, message: Message, now: float) -> list[Letter]:
        """Act on a client's message. Replies are in the current language."""
        self._now = now
        try:
            self._move_for(client, message.get("type"))(client, message)
            self._publish_soon()
        except InputError as refusal:
            self._post.send(client, type="error", message=str(refusal))
        return self._letters()

    def drop(self, client: Client, now: float) -> list[Letter]:
        """A connection has gone. Its player keeps the seat and the score, to come back to."""
        self._now = now
        if self._post.visitors.pop(client, None):
            self._publish_soon()
        return self._letters()

    def tick(self, now: float) -> list[Letter]:
        self._now = now
        self.match.tick(now)
        if self._dealing:
            self._deal_a_little(self._dealing)
        elif self._result_ends is not None and now >= self._result_ends:
            self._move_on()
        return self._letters()

    def close(self) -> list[Letter]:
        for client in list(self._post.visitors):
            self._post.dismiss(client, ENDED)
        return self._post.collect()

    def _move_for(self, client: Client, kind: object) -> Callable[[Client, Message], None]:
        anyones = {"join": self._join, "answer": self._answer, "hint": self._hint}
        hosts = {"start": self._start, "next": self._next, "remove": self._remove}
        if not isinstance(kind, str) or kind not in anyones | hosts:
            raise InputError(_("That type of message is not known."))
        if kind != "join" and not self.has_joined(client):
            raise InputError(_("Join the room first."))
        if kind in hosts and self._post.visitors[client].token != self.seats.host_token:
            raise InputError(_("Only the host can do that."))
        return (anyones | hosts)[kind]

    def _join(self, client: Client, message: Message) -> None:
        if self.has_joined(client):
            raise InputError(_("You have already joined."))
        offered = message.get("token")
        if offered and not self.seats.knows(offered):
            return self._post.dismiss(client, REMOVED)
        token = str(offered or "")
        host = token == self.seats.host_token
        if token not in self.seats.names and (not host or message.get("name")):
            if self.solo and not host:
                raise InputError(_("This room is full."))
            token = self.seats.add(message.get("name"), token)
            if self.match.phase != "over":  # Or else the player waits for a rematch.
                self.match.join(self.seats.names[token])
        if len(devices := self._post.devices(token)) >= MAX_DEVICES:
            self._post.dismiss(devices[0], N_("The room is open in too many windows."))
        self._post.visitors[client] = Visitor(token, language.get())
        name = self.seats.names.get(token)
        self._post.send(client, type="welcome", token=token, name=name, host=host)
        self._post.send(client, **self._state())
        self._published = {}  # This client is now ahead of the others.

    def _answer(self, client: Client, message: Message) -> None:
        text = message.get("text")
        if not isinstance(text, str) or len(text) > MAX_ANSWER:
            raise InputError(_("An answer is text of up to {most} characters.", most=MAX_ANSWER))
        name = self._name_of(client)
        verdict = self.match.answer(name, message.get("round"), text, self._now)
        wait = max(0, self.match.players[name].locked_until - self._now)
        self._post.send(client, type="verdict", **as_fields(verdict), wait=wait)

    def _hint(self, client: Client, message: Message) -> None:
        hint = self.match.hint(self._name_of(client), message.get("round"), self._now)
        self._post.send(client, type="hint", message=hint)

    def _start(self, client: Client, message: Message) -> None:
        if self._dealing or self.match.phase in ("round", "result"):
            raise InputError(_("The match has already started."))
        if not self.seats.names:
            raise InputError(_("Wait for a player to join."))
        if self.match.phase == "over":
            self.match = Match(self.match.settings, seed_for(self.match.settings, self._today))
            for name in self.seats.names.values():
                self.match.join(name)
            self._stage = self._current_stage()  # Its lobby is never shown.
        self._move_on()

    def _next(self, client: Client, message: Message) -> None:
        """Cut short a round or its result. It names which, so that a double tap skips one."""
        named = message.get("round"), message.get("phase")
        if named == self._current_stage() and self.match.phase in ("round", "result"):
            self._move_on()

    def _remove(self, client: Client, message: Message) -> None:
        token = self.seats.token_of(message.get("name"))
        if token and token != self.seats.host_token:
            if (name := self.seats.names.pop(token)) in self.match.players:
                self.match.leave(name)
            for device in self._post.devices(token):
                self._post.dismiss(device, REMOVED)

    def _name_of(self, client: Client) -> str:
        if not (name := self.seats.names.get(self._post.visitors[client].token)):
            raise InputError(_("Join with a name to play."))
        return name

    def _move_on(self) -> None:
        self._result_ends = None
        if self.match.has_next:
            self._dealing = self.match.prepare()
        else:
            self.match.advance(self._now)

    def _deal_a_little(self, dealing: Iterator[None]) -> None:
        """Look at one hand, so that a long search holds up no other room."""
        try:
            next(dealing)
            return
        except StopIteration:
            self.match.advance(self._now)
        except InputError:  # A rare hand may not be found.
            self.match.end()
        self._dealing = None

    def _current_stage(self) -> tuple[int, str]:
        return len(self.match.rounds), self.match.phase

    def _publish_soon(self) -> None:
        if self._publish_at is None:
            self._publish_at = self._now + GATHER_SECONDS

    def _letters(self) -> list[Letter]:
        """What is waiting to be sent, with the state if it is due."""
        if self._stage != self._current_stage():
            self._stage, self._publish_at = self._current_stage(), self._now
            moves_on = self.match.phase == "result" and not self.solo
            self._result_ends = self._now + RESULT_SECONDS if moves_on else None
        if self._publish_at is not None and self._now >= self._publish_at:
            self._publish_at, state = None, self._facts()
            # A wrong answer in a race, the commonest message of all, is no news to the others.
            if (news := state | {"seconds_left": None}) != self._published:
                self._published = news
                self._post.send_all(lambda: state | views.wording(self.match))
        return self._post.collect()

    def _facts(self) -> Message:
        online = {visitor.token for visitor in self._post.visitors.values()}
        seats = {name: token in online for token, name in self.seats.names.items()}
        day = {"day": self._today.isoformat()} if self.match.settings.daily else {}
        return views.state(self.match, seats, self.solo, self._now) | day

    def _state(self) -> Message:
        return self._facts() | views.wording(self.match)
