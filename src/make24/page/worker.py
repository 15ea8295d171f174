"""The game inside a browser's worker, for the edition with no server. See tools/site/worker.js."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from time import monotonic

from make24.engine.puzzle import MAX_LISTED_HAND
from make24.game.room.opening import new_code, new_room
from make24.game.room.outbox import Letter
from make24.game.room.results import table_for
from make24.game.room.room import ENDED, Room
from make24.game.room.saving import SavedParts, changed_parts, restored
from make24.page import routes
from make24.page.services import Query, Reply, json_reply
from make24.text.errors import InputError
from make24.text.language import _, language
from make24.text.objects import read_object


class Host:
    """Holds this page's rooms. A client is the number of one of the page's lines."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._rooms: dict[str, Room] = {}
        # Each screen on her way to a hand asks the same.
        self._progress = lru_cache(maxsize=1)(partial(routes.SERVICES["progress"].reply, {}))

    def request(self, asked: str, body: Iterable[int]) -> tuple[int, bytes, str]:
        """Answer as the server's routes do, with a status, a body and its media type."""
        ask = json.loads(asked)
        language.set(ask["lang"])
        try:
            return 200, *self._reply(ask["path"], ask.get("query", {}), bytes(body))
        except InputError as refusal:
            return 400, *json_reply(message=str(refusal))

    def receive(self, sent: str) -> None:
        """Take a line's message, or the news that it has closed."""
        event = json.loads(sent)
        language.set(event["lang"])
        line = event["line"]
        message = event.get("message")
        if room := self._room(event["code"], event.get("saved")):
            now = monotonic()
            letters = room.handle(line, message, now) if message else room.drop(line, now)
            self._save()
            self._deliver(letters)
        elif message:
            self._deliver([Letter([line], {"type": "error", "message": _(ENDED), "final": True})])

    def tick(self) -> float | None:
        """Do what is due, and give the seconds until something else is."""
        for room in self._rooms.values():
            letters = room.tick(monotonic())
            self._save()
            self._deliver(letters)
        due = [time for room in self._rooms.values() if (time := room.next_deadline) is not None]
        return min(due) - monotonic() if due else None

    def _reply(self, path: str, query: Query, body: bytes) -> Reply:
        if path == routes.ROOMS:
            return self._create_room(body)
        if path == "progress":
            return self._progress(body, language.get())
        if found := re.fullmatch(routes.pattern(routes.RESULTS.path), path):
            code, file_format = found.groups()
            rows = table_for(file_format, self._rooms[code].matches, query.get("match"))
            table = json.dumps(rows).encode()
            return routes.RESULTS.reply({"format": file_format}, table, language.get())
        return routes.SERVICES[path].reply(query, body, language.get())

    def _create_room(self, body: bytes) -> Reply:
        room = new_room(read_object(body), date.today(), MAX_LISTED_HAND)
        list(room.match.prepare())
        code = new_code(self._rooms)
        self._rooms[code] = room
        return json_reply(code=code, host_token=room.seats.host_token)

    def _room(self, code: str, saved: SavedParts | None) -> Room | None:
        """The page hands back what it keeps, if that is newer: after a reload, or another tab."""
        if saved:
            self._rooms.pop(code, None)
            with suppress(InputError):
                self._rooms[code] = restored(saved)
        return self._rooms.get(code)

    def _save(self) -> None:
        for code, room in self._rooms.items():
            if room.unsaved:
                self._post(json.dumps({"code": code, "parts": changed_parts(room)}))

    def _deliver(self, letters: list[Letter]) -> None:
        for lines, message in letters:
            self._post(json.dumps({"lines": lines, "message": message}))
