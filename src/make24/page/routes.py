"""Every route under /api/, for the server, the browser's worker and the site's build alike."""

import re
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Literal, NamedTuple

from make24.page import players, racing, services
from make24.page.services import Query, Reply
from make24.text.language import speaking

Work = Literal[
    # The same for every request in a language. The server answers at once, and the site has the
    # reply built in, so that it need not wait for Python.
    "constant",
    # Needs only what is loaded at the start. The server does it in another process.
    "game",
    # As "game", but needs the libraries for PDFs and workbooks, which the site must first unpack.
    "desk",
]
Function = Callable[[Query, bytes], Reply]


class Service(NamedTuple):
    path: str
    methods: tuple[str, ...]
    function: Function
    work: Work

    def reply(self, query: Query, body: bytes, lang: str) -> Reply:
        with speaking(lang):
            return self.function(query, body)


def _from_desk(name: str, module: str) -> Function:
    """A function whose module is slow to import, and so waits until it is called."""
    return partial(_call_desk, module, name)


def _call_desk(module: str, name: str, query: Query, body: bytes) -> Reply:
    function: Function = getattr(import_module(f"make24.page.{module}"), name)
    return function(query, body)


MAX_UPLOAD = 14_000_000  # bytes that a server takes in one request: 10 MB of files, in base64

GET = ("GET",)
POST = ("POST",)
GET_OR_POST = ("GET", "POST")

# What needs no room. An entry here is all that it takes to offer one in every edition.
SERVICES = {
    service.path: service
    for service in (
        Service("decks", GET, services.decks, "constant"),
        Service("lessons", GET, services.lessons, "constant"),
        Service("presets", GET, services.presets, "constant"),
        Service("rivals", GET, racing.rivals, "constant"),
        Service("messages", GET, services.messages, "constant"),
        Service("solve", GET_OR_POST, services.solve, "game"),
        Service("check", GET_OR_POST, services.check, "game"),
        Service("explain", GET_OR_POST, services.explanation, "game"),
        Service("sprint-key", POST, racing.sprint_key, "game"),
        Service("result-line", POST, racing.line, "game"),
        Service("challenge", POST, racing.challenge, "game"),
        Service("homework", POST, racing.her_homework, "game"),
        Service("example", GET, services.example, "game"),
        Service("hands", GET_OR_POST, services.hands, "game"),
        Service("progress", POST, players.progress, "game"),
        Service("player-file", POST, players.player_file, "game"),
        Service("worksheet", GET_OR_POST, _from_desk("worksheet", "worksheets"), "desk"),
        Service("mark", GET_OR_POST, _from_desk("mark", "marking"), "desk"),
        Service("new-homework", POST, _from_desk("new_homework", "homework"), "desk"),
        Service("qr", POST, _from_desk("qr_picture", "homework"), "desk"),
        Service("class-list", POST, _from_desk("class_list", "marking"), "desk"),
    )
}

# What needs a room is answered by whoever holds the rooms: server/app.py, or worker.py.
ROOMS = "rooms"
ROOM = "rooms/{code}"
INVITATION = "rooms/{code}/invitation"
QR_CODE = "rooms/{code}/qr.svg"
# The holder gives this one the room's table of results as its body.
RESULTS = Service("rooms/{code}/results.{format}", GET, _from_desk("results", "results"), "desk")


def pattern(path: str) -> str:
    """A regular expression for a path, with a group for each {field}, in Python or JavaScript."""
    fixed_parts = re.split(r"\{\w+\}", path)
    return r"(\w+)".join(map(re.escape, fixed_parts))


def desk_pattern() -> str:
    """A regular expression for just the paths that need the desk."""
    paths = [service.path for service in (*SERVICES.values(), RESULTS) if service.work == "desk"]
    return f"^(?:{'|'.join(map(pattern, paths))})$"
