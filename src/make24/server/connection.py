"""One client's WebSocket. Sending never waits, so a stalled client holds up nobody."""

import asyncio
import gc
import itertools
import json
from collections.abc import Callable
from contextlib import suppress
from time import thread_time

from starlette.websockets import WebSocket, WebSocketDisconnect

from make24.game.messages import Message
from make24.server import limits
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object

# Each message replaces some long-lived objects without adding to their number, so Python would let
# them pile up unexamined, and then stop every room for a tenth of a second to look at them.
MESSAGES_A_COLLECTION = 50
_messages = itertools.count(1)


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self.joined = False
        self._socket = socket
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None closes
        self._closing = asyncio.Event()

    def send(self, **fields: object) -> None:
        self.send_json(json.dumps(fields))

    def send_json(self, text: str) -> None:
        if self._outbox.qsize() >= limits.MAX_UNSENT:
            self._closing.set()
        if not self._closing.is_set():
            self._outbox.put_nowait(text)

    def close(self) -> None:
        """Close once what is waiting has been sent."""
        self._closing.set()

    async def serve(self, handle: Callable[["Connection", Message], None]) -> None:
        """Pass each message to `handle`, until either side closes."""
        writer = asyncio.create_task(self._write())
        reader = asyncio.create_task(self._read(handle))
        try:
            await self._closing.wait()
            self._outbox.put_nowait(None)
            await asyncio.wait([writer], timeout=1)
        finally:
            reader.cancel()
            writer.cancel()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The client has gone.
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _read(self, handle: Callable[["Connection", Message], None]) -> None:
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        join_by = asyncio.get_running_loop().time() + limits.JOIN_SECONDS
        try:
            while True:
                async with asyncio.timeout_at(None if self.joined else join_by):
                    event = await self._socket.receive()
                if event["type"] == "websocket.disconnect" or self._closing.is_set():
                    return
                if not allowance.spend():
                    self.send(type="error", message=_("Too many messages. Slow down."))
                    return
                began = thread_time()
                try:
                    handle(self, read_object(event.get("text") or ""))
                except InputError as refusal:
                    self.send(type="error", message=str(refusal))
                allowance.spend_time(began)
                if next(_messages) % MESSAGES_A_COLLECTION == 0:
                    gc.collect(1)
                await asyncio.sleep(0)  # A burst of messages takes turns with everyone else.
        except TimeoutError:
            self.send(type="error", message=_("Join the room first."))
        finally:
            self._closing.set()
