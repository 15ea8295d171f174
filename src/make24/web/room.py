"""A room: who is in it, what each may do, and the clock that drives its match."""

import asyncio
import json
import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from time import monotonic

from make24.engine.checker import as_fields
from make24.errors import InputError
from make24.game.match import Match
from make24.game.schedule import seed_for
from make24.game.settings import Settings
from make24.language import N_, _
from make24.web import limits
from make24.web.connection import Connection, Message
from make24.web.views import state

RESULT_SECONDS = 4
GATHER_SECONDS = 0.2  # Changes within a phase are sent together, or n answers would cost n².
ENDED = N_("This room has ended, or the code is wrong.")
REMOVED = N_("You are no longer in this room.")


class Room:
    def __init__(self, settings: Settings, solo: bool) -> None:
        self.match = _new_match(settings)
        self.host_token = secrets.token_urlsafe(16)
        self.last_used = monotonic()
        self.connections: list[Connection] = []
        self._solo = solo
        self._names: dict[str, str] = {}  # by token
        self._driver: asyncio.Task[None] | None = None
        self._move_on = asyncio.Event()
        self._pending: asyncio.TimerHandle | None = None
        self._published: Message = {}

    @property
    def unused(self) -> bool:
        return not self.connections and (self._solo or not self._names)

    def handle(self, client: Connection, message: Message) -> None:
        kind = message.get("type")
        moves: dict[object, Callable[[Connection, Message], None]] = {
            "join": self._join,
            "answer": self._answer,
            "hint": self._hint,
            "start": self._start,
            "next": self._next,
            "remove": self._remove,
        }
        if not isinstance(kind, str) or kind not in moves:
            raise InputError(_("That type of message is not known."))
        if kind != "join" and not client.token:
            raise InputError(_("Join the room first."))
        if kind in ("start", "next", "remove") and client.token != self.host_token:
            raise InputError(_("Only the host can do that."))
        self.last_used, phase = monotonic(), self.match.phase
        moves[kind](client, message)
        if self.match.phase != phase:
            self._move_on.set()
        else:
            self._publish_soon()

    def leave(self, client: Connection) -> None:
        """A player keeps the seat and the score, to come back to."""
        if client in self.connections:
            self.connections.remove(client)
            self._publish_soon()

    def close(self) -> None:
        if self._driver:
            self._driver.cancel()
        for client in self.connections:
            client.dismiss(ENDED)

    def _join(self, client: Connection, message: Message) -> None:
        token = message.get("token") or ""
        if client.token:
            raise InputError(_("You have already joined."))
        if not isinstance(token, str) or token not in ("", self.host_token, *self._names):
            return client.dismiss(REMOVED)
        host = token == self.host_token
        if token not in self._names and (not host or message.get("name")):
            name = _read_name(message.get("name"))
            if len(self._names) >= limits.MAX_PLAYERS or (self._solo and not host):
                raise InputError(_("This room is full."))
            if name in self._names.values():
                raise InputError(_("That name is taken. Choose another."))
            if self.match.phase != "over":  # Or else the player waits for a rematch.
                self.match.join(name)
            token = token or secrets.token_urlsafe(16)
            self._names[token] = name
        devices = [other for other in self.connections if other.token == token]
        if len(devices) >= limits.MAX_DEVICES:
            devices[0].dismiss(N_("The room is open in too many windows."))
            self.leave(devices[0])
        client.token = token
        self.connections.append(client)
        client.send(type="welcome", token=token, name=self._names.get(token), host=host)
        client.send(**self._state())
        self._published = {}  # This client is now ahead of the others.

    def _answer(self, client: Connection, message: Message) -> None:
        text = message.get("text")
        if not isinstance(text, str) or len(text) > limits.MAX_ANSWER:
            raise InputError(
                _("An answer is text of up to {most} characters.", most=limits.MAX_ANSWER)
            )
        name, now = self._name_of(client), monotonic()
        verdict = self.match.answer(name, message.get("round"), text, now)
        wait = max(0, self.match.players[name].locked_until - now)
        client.send(type="verdict", **as_fields(verdict), wait=wait)

    def _hint(self, client: Connection, message: Message) -> None:
        hint = self.match.hint(self._name_of(client), message.get("round"), monotonic())
        client.send(type="hint", message=hint)

    def _start(self, client: Connection, message: Message) -> None:
        if self._driver and not self._driver.done():
            raise InputError(_("The match has already started."))
        if not self._names:
            raise InputError(_("Wait for a player to join."))
        if self.match.phase == "over":
            self.match = _new_match(self.match.settings)
            for name in self._names.values():
                self.match.join(name)
        self._driver = asyncio.create_task(self._drive(self.match))

    def _next(self, client: Connection, message: Message) -> None:
        """Cut short a round or its result. It names which, so that a double tap skips one."""
        if (message.get("round"), message.get("phase")) == (
            len(self.match.rounds),
            self.match.phase,
        ):
            self._move_on.set()

    def _remove(self, client: Connection, message: Message) -> None:
        for token, name in list(self._names.items()):
            if name == message.get("name") and token != self.host_token:
                del self._names[token]
                if name in self.match.players:
                    self.match.leave(name)
                for device in [other for other in self.connections if other.token == token]:
                    device.dismiss(REMOVED)
                    self.leave(device)

    def _name_of(self, client: Connection) -> str:
        if client.token not in self._names:
            raise InputError(_("Join with a name to play."))
        return self._names[client.token]

    async def _drive(self, match: Match) -> None:
        # The players may all be removed while a hand is sought, or a rare hand not be found.
        with suppress(InputError):
            while match.has_next:
                for _step in match.prepare():
                    await asyncio.sleep(0)
                match.begin(monotonic())
                if match.phase == "round":
                    await self._show_for(match.seconds_left(monotonic()))
                    match.end_round()
                await self._show_for(None if self._solo else RESULT_SECONDS)
        match.end()
        self._publish()

    async def _show_for(self, seconds: float | None) -> None:
        self._move_on.clear()
        self._publish()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._move_on.wait()

    def _publish_soon(self) -> None:
        if not self._pending:
            self._pending = asyncio.get_running_loop().call_later(GATHER_SECONDS, self._publish)

    def _publish(self) -> None:
        if self._pending:
            self._pending.cancel()
            self._pending = None
        fields = self._state()
        # A wrong answer in a race, the commonest message of all, is no news to the others.
        if (news := fields | {"seconds_left": None}) != self._published:
            self._published, text = news, json.dumps(fields)
            for client in self.connections:
                client.send_json(text)

    def _state(self) -> Message:
        online = {client.token for client in self.connections}
        seats = {name: token in online for token, name in self._names.items()}
        return state(self.match, seats, self._solo, monotonic())


def _new_match(settings: Settings) -> Match:
    return Match(settings, seed_for(settings, date.today()))


def _read_name(name: object) -> str:
    """A nickname without invisible characters, which could make two names look alike."""
    words = unicodedata.normalize("NFC", name).split() if isinstance(name, str) else []
    visible = "".join(filter(str.isprintable, " ".join(words))).strip()
    if not 1 <= len(visible) <= limits.MAX_NAME:
        raise InputError(_("Choose a name of 1 to {most} characters.", most=limits.MAX_NAME))
    return visible
