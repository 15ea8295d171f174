"""Looking at commands, calls and rooms in one way, both to record a release and to check it."""

import json
import re
import shlex
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

import make24

RELEASED = Path(__file__).parent

PUBLIC_STATE = "phase round cards target paused seconds_left winner".split()
# Private to the page, but they show what was saved.
SAVED_STATE = "match locked day marks results_wait".split()
SAVED_BOARD = "hint steps found worth fines".split()


def recorded(release, name):
    return json.loads((RELEASED / release / f"{name}.json").read_text("utf-8"))


def as_far_as(released, today):
    """Today's JSON without the fields that have been added since, to compare with the released."""
    if isinstance(released, dict) and isinstance(today, dict):
        return {name: as_far_as(released[name], today[name]) for name in released if name in today}
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        return [as_far_as(*pair) for pair in zip(released, today, strict=True)]
    return today


def read_output(text):
    """Lines of text, with those that are JSON objects parsed."""
    return [json.loads(line) if line.startswith('{"') else line for line in text.splitlines()]


def outcome_of(release, line, run, folder):
    """What a command gives. `run` takes its arguments, and returns its status and output first."""
    arguments = [word.format(given=RELEASED / release, out=folder) for word in shlex.split(line)]
    status, printed, *_errors = run(*arguments)
    written = {}
    for path in sorted(folder.iterdir()):
        if path.suffix == ".json":
            written[path.name] = json.loads(path.read_text("utf-8"))
        elif path.suffix in (".csv", ".jsonl"):
            written[path.name] = read_output(path.read_text("utf-8-sig"))
        elif path.suffix in (".pdf", ".xlsx"):
            written[path.name] = path.read_bytes()[:4].hex()
    printed = printed.replace(str(folder), "{out}")
    return {"status": status, "printed": read_output(printed), "written": written}


def options_in(help_text):
    """Each flag, and each word that a flag offers, such as "--paper a4"."""
    usage = help_text.partition("\n\n")[0]
    flags = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", help_text))
    for flag, words in re.findall(r"(--[a-z-]+)\s+([a-z0-9-]+(?:\|[a-z0-9-]+)+)", usage):
        flags |= {f"{flag} {word}" for word in words.split("|")}
    return sorted(flags)


def value_of(call):
    """The result of a call on the library, as JSON."""
    names = {name: getattr(make24, name) for name in [*make24.__all__, "rewards"]}
    return json.loads(json.dumps(eval(call, names), default=str))


def copy_rooms(release, path):
    """The released rooms, last used just now, since a room is erased a day after its last use."""
    shutil.copy(RELEASED / release / "rooms.sqlite3", path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE parts SET saved = ?", [time.time()])
    return path


class Client:
    def __init__(self, socket):
        self.socket = socket

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def until(self, type, **fields):
        """The next message of this type that has these fields."""
        while True:
            message = json.loads(self.socket.recv(timeout=20))
            if message["type"] == type and message.items() >= fields.items():
                return message
            assert message["type"] != "error", message

    def solve(self, state, **fields):
        solution = make24.solve_one(state["cards"], state["target"])
        self.send("answer", round=state["round"], text=str(solution), **fields)
        return self.until("verdict")


class Server:
    def __init__(self, http, stack):
        self.http, self._stack = http, stack

    def create(self, **settings):
        """Returns the code and the host's token."""
        reply = self.http.post("/api/rooms", json=settings)
        assert reply.status_code == 201, reply.text
        return reply.json()["code"], reply.json()["host_token"]

    def connect(self, code, lang="en"):
        address = f"ws://{self.http.base_url.netloc.decode()}/api/rooms/{code}?lang={lang}"
        return Client(self._stack.enter_context(connect(address, proxy=None, max_queue=None)))

    def join(self, code, **seat):
        client = self.connect(code)
        client.send("join", **seat)
        client.welcome = client.until("welcome")
        client.first_state = client.until("state")
        return client


@contextmanager
def talking_to(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=20) as http, ExitStack() as stack:
        yield Server(http, stack)


def facts_of(state):
    facts = {name: state[name] for name in PUBLIC_STATE}
    facts |= {name: state[name] for name in SAVED_STATE if name in state}
    if "board" in state:
        facts["board"] = {name: state["board"][name] for name in SAVED_BOARD}
    if "lesson" in state:
        facts["lesson"] = {name: state["lesson"][name] for name in ("name", "stage", "solved")}
    kept = "name", "score", "lives", "extra_seconds"
    facts["players"] = [
        {name: player[name] for name in kept if name in player} for player in state["players"]
    ]
    return facts


def reopen(server, code, tokens):
    """What a saved room shows to its seats, the host's first, and how it plays on."""
    host, *guests = clients = [server.join(code, token=token) for token in tokens]
    state = host.first_state
    results = [
        server.http.get(
            f"/api/rooms/{code}/results.csv?match={match}",
            headers={"Authorization": f"Bearer {tokens[0]}"},
        ).content.decode("utf-8-sig")
        for match in range(1, state["match"] + 1)
    ]
    return {
        "names": [client.welcome["name"] for client in clients],
        "state": facts_of(state),
        "results": [table.splitlines() for table in results],
        "played on": _play_on(host, guests, state),
    }


def _play_on(host, guests, saved):
    """Resume, or start a rematch, and win a hand. The cards may be newly dealt, so are left out."""
    host.send("start")
    if saved["phase"] == "result" and (not guests or "results_wait" in saved):  # It waits.
        host.send("next", round=saved["round"], phase="result")
    if saved["phase"] == "over" and "lesson" in saved:  # It starts with an example.
        host.until("state", phase="result")
        host.send("next", round=1, phase="result")
    state = host.until("state", phase="round", paused=False)
    names = sorted(player["name"] for player in state["players"])
    if "board" in state:
        host.send("award", round=state["round"], name=names[0], on=False)
        host.send("next", round=state["round"], phase="round")
        state = host.until("state", round=state["round"] + 1)
    else:
        team = {} if guests or host.welcome["name"] else {"name": names[0]}
        assert (guests[0] if guests else host).solve(state, **team)["correct"]
        host.send("next", round=state["round"], phase="round")
        state = host.until("state", phase="result")
    facts = facts_of(state)
    dealt_in_advance = "day" in state or saved["phase"] == "round"
    wanted = ["match", "round", "players", *(["cards"] if dealt_in_advance else [])]
    return {name: facts[name] for name in wanted}
