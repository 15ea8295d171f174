"""Killing a real server under load. `python tests/killing.py COUNT` does so more than the tests."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from random import Random
from tempfile import TemporaryDirectory

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from make24 import solve_one


@contextmanager
def server_process(home, *options):
    """Yields the process and its address, and ends in a kill."""
    command = [sys.executable, "-m", "make24", "serve", "--port", "0", "--lang", "en", *options]
    env, pipe = os.environ | {"MAKE24_HOME": str(home)}, subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as server:
        try:
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.kill()


async def _play(url, code, seat, seen):
    """Answer at once and, as the host, skip each result. `seen` has each round's scores."""
    async with connect(f"{url.replace('http', 'ws')}api/rooms/{code}", proxy=None) as socket:
        await socket.send(json.dumps({"type": "join", **seat}))
        async for text in socket:
            message, move = json.loads(text), None
            if message["type"] == "welcome":
                seat["token"], host, acted = message["token"], message["host"], None
            elif message["type"] == "state" and acted != (
                stage := [message[k] for k in ("match", "round", "phase")]
            ):
                acted = stage
                if message["phase"] == "result":
                    seen[code, *stage[:2]] = {
                        p["name"]: p["points"] for p in message["players"] if p["points"]
                    }
                if host and (message["paused"] or message["phase"] in ("lobby", "over")):
                    move = {"type": "start"}
                elif message["phase"] == "round":
                    move = {"type": "answer", "text": str(solve_one(message["cards"]))}
                elif host:
                    move = {"type": "next", "phase": "result"}
            if move:
                await asyncio.sleep(0.1)  # within the limit on messages
                await socket.send(json.dumps(move | {"round": message["round"]}))


async def _until_killed(server, url, rooms, seen, seconds):
    async def play(code, seat):
        with suppress(WebSocketException, OSError):
            await _play(url, code, seat, seen)

    games = asyncio.gather(*(play(code, seat) for code, seats in rooms.items() for seat in seats))
    await asyncio.sleep(seconds)
    server.kill()
    await games


def kill_often(home, kills, room_count, class_size):
    """Gives how many finished rounds the players saw, and how many of those the server lost."""
    chance, rooms, seen = Random(24), {}, {}
    for _kill in range(kills):
        with server_process(home) as (server, url), httpx.Client(trust_env=False) as http:
            while len(rooms) < room_count:
                room = http.post(f"{url}api/rooms", json={"mode": "contest", "rounds": 100}).json()
                seats = [{"name": f"P{n}", "ticket": f"{n}"} for n in range(class_size)]
                seats[0]["token"] = room["host_token"]
                rooms[room["code"]] = seats
            http.get(url)
            asyncio.run(_until_killed(server, url, rooms, seen, chance.uniform(0.5, 2)))
    kept = {}
    with server_process(home) as (_server, url), httpx.Client(trust_env=False) as http:
        for code, match in {key[:2] for key in seen}:
            host = {"Authorization": f"Bearer {rooms[code][0]['token']}"}
            table = http.get(f"{url}api/rooms/{code}/results.csv?match={match}", headers=host).text
            for number, name, *_rest, points in (row.split(",") for row in table.splitlines()[1:]):
                if int(points):
                    kept.setdefault((code, match, int(number)), {})[name] = int(points)
    return len(seen), sum(kept.get(key, {}) != points for key, points in seen.items())


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(
            "Finished rounds: {}. Lost: {}.".format(*kill_often(folder, int(sys.argv[1]), 10, 10))
        )
