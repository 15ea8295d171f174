"""All the rooms of a server, by code: their clocks, their connections, and how long they live."""

import asyncio
import json
from collections import deque
from time import monotonic, time

from make24.game.messages import Message
from make24.game.room.opening import new_code
from make24.game.room.outbox import Letter
from make24.game.room.room import Room
from make24.server import limits
from make24.server.connection import Connection
from make24.server.store import Store
from make24.text.values import HALF_WIDTH


class LiveRoom:
    """A room on the event loop, which tells it the time, saves it and delivers its letters."""

    def __init__(self, code: str, room: Room, store: Store, last_used: float) -> None:
        self.room = room
        self.last_used = self._last_saved = last_used
        self._code = code
        self._store = store
        self._held: deque[list[Letter]] = deque()  # for each save that is under way
        self._timer: asyncio.TimerHandle | None = None
        self._due: float | None = None
        self._closed = False

    def handle(self, client: Connection, message: Message) -> None:
        letters = self.room.handle(client, message, monotonic())
        client.joined = self.room.has_joined(client)
        if client.joined and message.get("type") != "ping":
            self.last_used = time()
            if self.last_used > self._last_saved + limits.IDLE_SECONDS / 100:
                self.room.unsaved = True
        self.deliver(letters)

    def drop(self, client: Connection) -> None:
        self.deliver(self.room.drop(client, monotonic()))

    def close(self) -> None:
        self._closed = True
        self.deliver(self.room.close())

    def deliver(self, letters: list[Letter]) -> None:
        """Nobody hears of a result before it is saved, so a kill takes back none."""
        if self.room.unsaved and not self._closed:
            self._held.append(letters)
            self._last_saved = time()
            self._store.save(self._code, self.room, lambda: _send(self._held.popleft()))
        elif self._held and not self._may_go_ahead(letters):
            self._held[-1] += letters
        else:
            _send(letters)
        self._wake_at(None if self._closed else self.room.next_deadline)

    def _may_go_ahead(self, letters: list[Letter]) -> bool:
        """A lone refusal tells of no result. It waits only for an earlier reply to its client."""
        if len(letters) != 1 or letters[0].message["type"] != "error":
            return False
        return all(letter.to != letters[0].to for held in self._held for letter in held)

    def _tick(self) -> None:
        self._due = None
        self.deliver(self.room.tick(monotonic()))

    def _wake_at(self, due: float | None) -> None:
        if due != self._due:
            self._due = due
            if self._timer:
                self._timer.cancel()
            if due is not None:
                self._timer = asyncio.get_running_loop().call_later(due - monotonic(), self._tick)


def _send(letters: list[Letter]) -> None:
    for clients, message in letters:
        text = json.dumps(message, separators=(",", ":"))
        for client in clients:
            client.send_json(text)
            if message.get("final"):
                client.close()


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._by_code = {
            code: LiveRoom(code, room, store, used) for code, room, used in store.open()
        }

    def get(self, code: str) -> LiveRoom | None:
        return self._by_code.get(code.translate(HALF_WIDTH).strip().upper())

    async def add(self, room: Room) -> str | None:
        """The room's code once it is saved, or None if the server is full even of rooms in use."""
        if len(self._by_code) >= limits.MAX_ROOMS:
            unused = [code for code, old in self._by_code.items() if old.room.unused]
            if not (spare := unused or self._idle(limits.DISPENSABLE_SECONDS)):
                return None
            self._close(spare[:1])
        code = new_code(self._by_code)
        saved = asyncio.Event()
        self._by_code[code] = LiveRoom(code, room, self.store, time())
        self.store.save(code, room, saved.set)
        await saved.wait()
        return code

    def close_idle_rooms(self) -> None:
        # By the wall clock, which goes on while a laptop sleeps.
        self._close(self._idle(limits.IDLE_SECONDS), time() - 1.02 * limits.IDLE_SECONDS)

    async def keep_closing_idle_rooms(self) -> None:
        while True:
            await asyncio.sleep(min(60, limits.IDLE_SECONDS / 60))
            self.close_idle_rooms()

    def _idle(self, seconds: float) -> list[str]:
        return [code for code, room in self._by_code.items() if time() - room.last_used > seconds]

    def _close(self, codes: list[str], unused_since: float = 0) -> None:
        for code in codes:
            self._by_code.pop(code).close()
        self.store.erase(codes, unused_since)
