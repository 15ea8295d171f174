"""All the rooms of a server, by code: their clocks, their connections, and how long they live."""

import asyncio
import json
from time import monotonic

from make24.game.opening import new_code
from make24.game.post import Letter, Message
from make24.game.room import Room
from make24.server import limits
from make24.server.connection import Connection
from make24.text.values import HALF_WIDTH


class LiveRoom:
    """A room on the event loop, which tells it the time and delivers its letters."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.last_used = monotonic()
        self._timer: asyncio.TimerHandle | None = None
        self._due: float | None = None

    def handle(self, client: Connection, message: Message) -> None:
        self._deliver(self.room.handle(client, message, monotonic()))
        client.joined = self.room.has_joined(client)
        if client.joined:
            self.last_used = monotonic()

    def drop(self, client: Connection) -> None:
        self._deliver(self.room.drop(client, monotonic()))

    def close(self) -> None:
        self._deliver(self.room.close())
        self._wake_at(None)

    def _tick(self) -> None:
        self._due = None
        self._deliver(self.room.tick(monotonic()))

    def _deliver(self, letters: list[Letter]) -> None:
        for clients, message in letters:
            text = json.dumps(message)
            for client in clients:
                client.send_json(text)
                if message.get("final"):
                    client.close()
        self._wake_at(self.room.next_deadline)

    def _wake_at(self, due: float | None) -> None:
        if due != self._due:
            self._due = due
            if self._timer:
                self._timer.cancel()
            if due is not None:
                self._timer = asyncio.get_running_loop().call_later(due - monotonic(), self._tick)


class Rooms:
    def __init__(self) -> None:
        self._by_code: dict[str, LiveRoom] = {}

    def get(self, code: str) -> LiveRoom | None:
        return self._by_code.get(code.translate(HALF_WIDTH).strip().upper())

    def add(self, room: Room) -> str | None:
        """The room's code, or None if the server is full even of rooms in use."""
        if len(self._by_code) >= limits.MAX_ROOMS:
            unused = next((code for code, old in self._by_code.items() if old.room.unused), None)
            if not unused:
                return None
            self._by_code.pop(unused).close()
        self._by_code[code := new_code(self._by_code)] = LiveRoom(room)
        return code

    async def close_idle_rooms(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 60)
            for code, room in list(self._by_code.items()):
                if monotonic() - room.last_used > limits.IDLE_SECONDS:
                    self._by_code.pop(code).close()
