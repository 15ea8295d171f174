import asyncio
import csv
import json
import os
import re
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from io import BytesIO
from types import SimpleNamespace

import httpx
import openpyxl
import pytest
from browsing import running_server
from hosting import Party
from killing import kill_often, server_process
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from make24 import solve
from make24.game import names
from make24.game.room import seats
from make24.server import limits, listening
from make24.server.rooms import Rooms
from make24.server.store import Store


class Client:
    def __init__(self, socket):
        self.socket = socket

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def until(self, wanted, **fields):
        """The next message of this type, or state in this phase. `seen` holds those before it."""
        self.seen = []
        while True:
            message = json.loads(self.socket.recv(timeout=10))
            if (
                wanted in (message["type"], message.get("phase"))
                and message.items() >= fields.items()
            ):
                return message
            self.seen.append(message)

    def answer(self, state, text=None):
        self.send("answer", round=state["round"], text=text or str(solve(state["cards"])[0]))


class Room:
    def __init__(self, http, stack, **settings):
        self._http, self._stack = http, stack
        response = http.post("/api/rooms", json=settings)
        assert response.status_code == 201
        self.host_token = response.json()["host_token"]
        self.path = f"/api/rooms/{response.json()['code']}"

    def connect(self, **options):
        url = str(self._http.base_url.join(self.path)).replace("http", "ws")
        return Client(
            self._stack.enter_context(connect(url, proxy=None, max_queue=None, **options))
        )

    def join(self, name=None, token=None):
        client = self.connect()
        client.send("join", name=name, token=token)
        client.token = client.until("welcome")["token"]
        return client

    def start(self):
        host = self.join(token=self.host_token)
        host.send("start")
        return host

    def results(self, token):
        return self._http.get(
            f"{self.path}/results.csv", headers={"Authorization": f"Bearer {token}"}
        )


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server, trust_env=False) as client:
        yield client


@pytest.fixture
def new_room(http):
    with ExitStack() as stack:
        yield lambda **settings: Room(http, stack, **settings)


def on_a_new_loop(work):
    """In a thread, as Playwright may have a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def scores(state):
    return {player["name"]: player["score"] for player in state["players"]}


def test_a_race_has_one_winner_a_round_and_outlives_its_host(new_room):
    room = new_room(rounds=2)
    mei, tom = room.join("Mei"), room.join("Tom")
    room.start().socket.close()
    for number in 1, 2:
        state = mei.until("round", round=number)
        mei.answer(state)
        assert mei.until("verdict")["correct"]
        tom.answer(state)
        assert tom.until("error")
        result = mei.until("result")
        assert (result["winner"], len(result["solutions"])) == ("Mei", len(solve(state["cards"])))
    over = mei.until("over")
    assert (over["winner"], scores(over)) == ("Mei", {"Mei": 20, "Tom": 0})
    room.start()
    assert scores(mei.until("round")) == {"Mei": 0, "Tom": 0}


def test_a_wrong_answer_locks_a_racer_out(new_room):
    room = new_room()
    mei = room.join("Mei", room.host_token)
    mei.send("start")
    state = mei.until("round")
    mei.answer(state, "999")
    assert mei.until("verdict")["reason"] == "wrong_cards"
    mei.answer(state)
    assert "Wait 3 seconds" in mei.until("error")["message"]


def test_no_solution_is_sent_until_the_round_ends_and_the_clock_knocks_out(new_room):
    room = new_room(mode="contest", lives=1, seconds=1)
    mei, tom = room.join("Mei"), room.join("Tom")
    host = room.start()
    mei.answer(mei.until("round"))
    tom.send("hint", round=1)
    assert tom.until("result")["solutions"]
    assert not re.search(r"[\d)] ?[+*/×÷]", json.dumps(tom.seen, ensure_ascii=False))
    assert "error" in [message["type"] for message in tom.seen]
    assert host.until("over")["winner"] == "Mei"


def test_an_answer_to_an_old_round_counts_for_nothing(new_room):
    room = new_room()
    mei = room.join("Mei")
    room.start()
    mei.answer(mei.until("round"))
    mei.answer(mei.until("round", round=2) | {"round": 1})
    mei.until("error")
    assert scores(room.join(token=mei.token).until("round")) == {"Mei": 10}


def test_only_the_host_starts_removes_and_downloads(new_room):
    room = new_room()
    mei, tom = room.join("Mei"), room.join("Tom")
    for kind in "start", "remove", "next":
        mei.send(kind, name="Tom", token=room.host_token)
        assert "Only the host" in mei.until("error")["message"]
    assert room.results(mei.token).status_code == 403
    room.join(token=room.host_token).send("remove", name="Tom")
    assert tom.until("error")["final"]
    again = room.connect()
    again.send("join", token=tom.token)
    assert again.until("error")["final"]


def test_names_and_answers_stay_text_in_the_results(new_room):
    room = new_room(mode="contest", rounds=1)
    player = room.join('=HYPERLINK("x","张\x1b")')
    room.start()
    player.answer(player.until("round"), "-999+1")
    player.until("over")
    table = room.results(room.host_token).content
    assert table.startswith(b"\xef\xbb\xbf")
    (row,) = csv.DictReader(table.decode("utf-8-sig").splitlines())
    assert (row["name"], row["answer"]) == ('\'=HYPERLINK("x","张")', "'-999+1")
    assert (row["outcome"], row["points"]) == ("wrong", "0")


def test_a_foreign_origin_is_refused_and_a_policy_is_sent(new_room, http, server):
    assert "default-src 'self'" in http.get("/").headers["content-security-policy"]
    assert http.post("/api/rooms", headers={"Origin": "http://other.example"}).status_code == 403
    new_room().connect(origin=server)
    with pytest.raises(InvalidStatus):
        new_room().connect(origin="http://other.example")


@pytest.mark.parametrize(
    "body",
    [
        *(
            "[]",
            "{",
            "[" * 5000,
            '{"rounds": 0}',
            '{"rounds": true}',
            '{"mode": []}',
            '{"seconds": NaN}',
        ),
        *('{"target": 9973}', '{"hand_size": 8}', '{"level": "\\ud800"}', b"\xff"),
    ],
    ids=lambda body: ascii(body[:20]),
)
def test_bad_settings_get_a_message(http, body):
    response = http.post("/api/rooms", content=body)
    assert response.status_code == 400 and response.json()["message"]


def test_rubbish_gets_an_error_and_harms_nobody(new_room):
    room = new_room()
    mei, noisy = room.join("Mei"), room.connect()
    rubbish = [b"\0", "", "[" * 5000, '{"type": []}', '{"type": "answer"}', '{"type": "join"}']
    for message in *rubbish, '{"type": "join", "name": "Mei"}', '{"type": "join", "name": 5}':
        noisy.socket.send(message)
        assert noisy.until("error")["message"]
    room.start()
    for fields in {"text": 5}, {"round": [], "text": "1"}, {"round": 1, "text": "1" * 201}:
        mei.send("answer", **fields)
        assert mei.until("error")["message"]


def test_size_and_rate_limits(new_room, http):
    assert http.post("/api/rooms", content=" " * (limits.MAX_BYTES + 1)).status_code == 413
    large, fast = new_room().join("Large"), new_room().join("Fast")
    with pytest.raises(ConnectionClosed):
        large.socket.send(" " * (limits.MAX_BYTES + 1))
        large.until("never")
    with pytest.raises(ConnectionClosed):
        for _ in range(10 * limits.MESSAGE_BURST):
            fast.send("hint")
        fast.until("never")


def test_an_address_that_asks_too_often_is_told_to_wait(http, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    monkeypatch.setattr(limits, "REQUEST_BURST", 20)
    statuses = [http.get("/api/solve?cards=4 6").status_code for _ in range(25)]
    assert (statuses[0], statuses[-1]) == (200, 429)


def test_a_room_takes_a_school_from_one_address(new_room, monkeypatch):
    monkeypatch.setattr("make24.game.room.timing.GATHER_SECONDS", 60)
    room = new_room()
    assert seats.MAX_PLAYERS >= 200
    for number in range(seats.MAX_PLAYERS):
        room.join(f"Pupil {number}").socket.close()
    assert len(room.join("Late").until("state")["players"]) == seats.MAX_PLAYERS


def test_a_full_server_gives_up_only_unused_rooms(new_room, http, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROOMS", 2)
    new_room().join("Mei")
    unused = new_room()
    new_room().join("Tom")
    assert "has ended" in unused.connect().until("error")["message"]
    assert http.post("/api/rooms").status_code == 503


def test_idle_rooms_and_silent_clients_are_closed(monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1)
    monkeypatch.setattr(limits, "JOIN_SECONDS", 0.3)
    with (
        running_server() as url,
        httpx.Client(base_url=url, trust_env=False) as http,
        ExitStack() as stack,
    ):
        room = Room(http, stack)
        mei, silent = room.join("Mei"), room.connect()
        assert "Join" in silent.until("error")["message"]
        assert "has ended" in mei.until("error")["message"]


def test_a_client_that_stops_reading_is_dropped_and_the_rest_play_on(new_room, http, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**6)
    monkeypatch.setattr(names, "MAX_NAME", 4000)  # Large states fill its buffers sooner.
    monkeypatch.setattr("make24.game.room.timing.GATHER_SECONDS", 0)
    room = new_room()
    mei, *others = (room.join(name * 4000) for name in "MABCDEFGH")
    with socket.create_connection((http.base_url.host, http.base_url.port)) as stalled:
        stalled.sendall(
            f"GET {room.path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        stalled.recv(1000)
        join = b'{"type": "join", "name": "Stalled"}'
        stalled.sendall(bytes([0x81, 0x80 | len(join), 0, 0, 0, 0]) + join)
        for other in others:
            other.socket.close()
        host = room.join(token=room.host_token)
        for _ in range(900):
            room.join(token=others[0].token).socket.close()  # news, for everyone
            online = {p["name"]: p["online"] for p in host.until("state")["players"]}
            if online.get("Stalled") is False:
                break
        assert online["Stalled"] is False
    host.send("start")
    mei.answer(mei.until("round"))
    assert mei.until("verdict")["correct"]


def test_a_wrong_answer_in_a_race_sends_the_others_nothing(new_room, monkeypatch):
    monkeypatch.setattr("make24.game.room.timing.GATHER_SECONDS", 0)
    room = new_room()
    mei, bo = room.join("Mei"), room.join("Bo")
    host = room.start()
    state = host.until("round")
    mei.answer(state, "999")
    mei.until("verdict")
    bo.answer(state)
    assert host.until("result")["winner"] == "Bo"
    assert host.seen == []


def test_the_solver_page_takes_hands_in_either_language(http):
    (solution,) = http.get("/api/solve?cards=3388").json()["solutions"]
    assert solution["text"] == "8 ÷ (3 - 8 ÷ 3)"
    assert "最多 8 张" in http.get("/api/solve?cards=1 2 3 4 5 6 7 8 9&lang=zh").json()["message"]


def test_a_port_in_use_gets_a_message(make24, http):
    status, _, err = make24("serve", "--port", http.base_url.port)
    assert status == 2 and "--port" in err


def test_a_room_in_use_is_not_idle(monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1)
    with (
        running_server() as url,
        httpx.Client(base_url=url, trust_env=False) as http,
        ExitStack() as stack,
    ):
        mei = Room(http, stack).join("Mei")
        for _ in range(10):
            time.sleep(0.15)
            mei.send("hint")
            assert not mei.until("error").get("final")


@contextmanager
def real_server(home, *options):
    with (
        server_process(home, *options) as (process, url),
        httpx.Client(base_url=url, trust_env=False) as http,
        ExitStack() as stack,
    ):
        yield process, http, stack


def test_a_match_is_finished_after_a_kill_in_mid_round(tmp_path):
    with real_server(tmp_path) as (process, http, stack):
        room = Room(http, stack, rounds=2)
        mei = room.join("Mei", room.host_token)
        mei.send("start")
        mei.answer(mei.until("round"))
        mei.until("result")
        mei.send("next", round=1, phase="result")
        cut_short = mei.until("round")
        process.kill()
    assert os.name == "nt" or {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {
        0o600
    }
    with real_server(tmp_path) as (_process, room._http, room._stack):
        mei = room.join(token=mei.token)
        assert scores(mei.until("state", paused=True)) == {"Mei": 10}
        mei.send("start")
        again = mei.until("round", round=2)
        assert again["cards"] != cut_short["cards"]
        mei.answer(again)
        mei.until("result")
        mei.send("next", round=2, phase="result")
        assert scores(mei.until("over")) == {"Mei": 20}


def test_kills_under_load_lose_no_finished_round(tmp_path):
    finished, lost = kill_often(tmp_path, kills=3, room_count=3, class_size=3)
    assert finished and not lost


def test_memory_keeps_nothing_and_a_second_server_says_that_it_cannot_save(tmp_path):
    with real_server(tmp_path, "--memory") as (_process, http, stack):
        Room(http, stack).join("Mei")
    assert not [*tmp_path.iterdir()]
    with real_server(tmp_path) as (_first, http, stack):
        Room(http, stack)
        with real_server(tmp_path) as (second, http, stack):
            Room(http, stack).join("Mei")
            assert "another make24 server" in second.stderr.readline()


def test_a_damaged_file_is_left_as_it_is_and_games_go_on(tmp_path, capsys):
    (path := tmp_path / "rooms.sqlite3").write_text("my notes " * 99)
    with (
        running_server(saved_in=path) as url,
        httpx.Client(base_url=url, trust_env=False) as http,
        ExitStack() as stack,
    ):
        Room(http, stack).join("Mei")
    assert path.read_text() == "my notes " * 99 and "will not be saved" in capsys.readouterr().out


@pytest.fixture
def disk(monkeypatch):
    """While `disk.full` is set, SQLite refuses every write as it does on a full disk."""
    disk = SimpleNamespace(full=False)

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            if disk.full and statement.split()[0] in ("INSERT", "REPLACE", "UPDATE"):
                raise sqlite3.OperationalError("database or disk is full")
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))
    return disk


@contextmanager
def saving_server(path):
    with (
        running_server(saved_in=path) as url,
        httpx.Client(base_url=url, trust_env=False) as http,
        ExitStack() as stack,
    ):
        yield http, stack


def test_a_round_won_on_a_full_disk_is_saved_at_the_stop_if_there_is_room(tmp_path, disk, capsys):
    path = tmp_path / "rooms.sqlite3"
    with saving_server(path) as (http, stack):
        room = Room(http, stack, rounds=1)
        mei = room.join("Mei", room.host_token)
        disk.full = True
        mei.send("start")
        mei.answer(mei.until("round"))
        mei.until("result")
        mei.send("next", round=1, phase="result")
        mei.until("over")
        disk.full = False
    refused, recovered = capsys.readouterr().out.splitlines()
    assert "disk is full" in refused and recovered == "Rooms are being saved again."
    with saving_server(path) as (room._http, room._stack):
        assert scores(room.join(token=mei.token).until("state")) == {"Mei": 10}


def test_a_failed_save_is_tried_again_with_no_other_to_prompt_it(tmp_path, disk, monkeypatch):
    monkeypatch.setattr("make24.server.store.RETRY_SECONDS", 0.01)

    async def play():
        notes = asyncio.Queue()
        rooms = Rooms(store := Store(tmp_path / "rooms.sqlite3", notes.put_nowait))
        disk.full = True
        await rooms.add(Party().room)
        disk.full = False
        async with asyncio.timeout(20):
            told = [await notes.get(), await notes.get()]
        await store.close()
        return told

    assert on_a_new_loop(play())[1] == "Rooms are being saved again."


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE other (x); PRAGMA user_version = 1",
        "PRAGMA journal_mode = WAL; CREATE TABLE parts (x); PRAGMA user_version = 9",
    ],
)
def test_a_file_that_is_left_as_it_is_keeps_every_byte(tmp_path, script):
    (home := tmp_path / "copy").mkdir()
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
        db.executescript(script)
        before = {
            path.name: path.read_bytes()
            for path in tmp_path.glob("rooms*")
            if "shm" not in path.name
        }
    for name, content in before.items():  # as a kill leaves them
        (home / name).write_bytes(content)
    notes = []
    assert not [*Store(home / "rooms.sqlite3", notes.append).open()]
    assert "left as it is" in notes[0]
    assert {name: (home / name).read_bytes() for name in before} == before


def test_after_a_full_disk_saving_catches_up_and_a_day_later_the_names_are_gone(
    tmp_path, monkeypatch
):
    path, notes, party = tmp_path / "rooms.sqlite3", [], Party()

    async def play():
        store = Store(path, notes.append)
        rooms = Rooms(store)
        code = await rooms.add(party.room)
        party.start(*(f"Pupil {n}" for n in range(200)))
        store._db.execute("PRAGMA max_page_count = 1")
        store.save(code, party.room, (refused := asyncio.Event()).set)
        await refused.wait()
        store._db.execute("PRAGMA max_page_count = 10000")
        await rooms.add(Party().room)  # Another room, so that the pupils are not offered again.
        await store.close()
        return code

    code = on_a_new_loop(play())
    assert "full" in notes[0] and notes[1:] == ["Rooms are being saved again."]
    rooms = Rooms(Store(path, notes.append))
    assert len(rooms.get(code).room.seats.names) == 200
    monkeypatch.setattr("make24.server.rooms.time", lambda: time.time() + 24 * 3600 + 1)
    rooms.close_idle_rooms()
    on_a_new_loop(rooms.store.close())
    assert not rooms.get(code) and b"Pupil" not in path.read_bytes()


def test_a_workbook_of_results_keeps_names_and_answers_as_written(new_room, http):
    room = new_room(mode="contest", hands=["8 2 2"], target=2)
    player = room.join("007")
    room.start()
    player.answer(player.until("round", cards=[8, 2, 2], target=2), "8/2/2")
    player.until("result")
    reply = http.get(
        f"{room.path}/results.xlsx",
        headers={"Authorization": f"Bearer {room.host_token}"},
        timeout=30,
    )
    _header, row = openpyxl.load_workbook(BytesIO(reply.content)).active.values
    assert (row[1], row[5], row[8]) == ("007", "8/2/2", 10)


def test_an_upload_has_a_limit(http):
    assert http.post("/api/mark", content=b" " * (limits.MAX_UPLOAD + 1)).status_code == 413


def test_the_default_routes_address_comes_first(monkeypatch):
    cards = [
        SimpleNamespace(ips=[SimpleNamespace(ip=ip)])
        for ip in ("192.168.56.1", "172.20.3.4", "127.0.0.1")
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: cards)
    monkeypatch.setattr(listening, "_routed_address", lambda: "172.20.3.4")
    assert listening._lan_addresses() == ["172.20.3.4", "192.168.56.1"]
