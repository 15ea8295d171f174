"""Load on the server: full classes racing in many rooms, over loopback."""

import asyncio
import gc
import json
import os
import subprocess
import sys
from collections import Counter, deque
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from make24 import solve_one
from make24.server.listening import allow_many_connections

CLASS_SIZE = 40
ANSWERS, EVERY = 12, 5  # each player answers every 5 seconds for a minute
THINKING_SECONDS = 10  # Until a round is this old every answer is wrong, and then all are right.


class Player:
    def __init__(self, name: str, socket: ClientConnection) -> None:
        self.name, self.socket = name, socket
        self.state: dict[str, Any] = {}
        self.round_began = 0.0
        self.waiting: deque[float] = deque()
        self.delays: list[float] = []
        self.verdicts = 0
        self.won: list[int] = []  # the rounds in which this player was told "correct"
        self.winners: dict[int, str] = {}  # as announced

    async def listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                message = json.loads(text)
                if message["type"] == "state":
                    if message["round"] != self.state.get("round"):
                        self.round_began = monotonic()
                    if message["phase"] == "result":
                        self.winners[message["round"]] = message["winner"]
                    self.state = message
                elif self.waiting:  # a verdict or, between rounds, a refusal
                    self.delays.append(monotonic() - self.waiting.popleft())
                    self.verdicts += message["type"] == "verdict"
                    self.won += [self.state["round"]] if message.get("correct") else []

    async def play(self, first: float) -> None:
        for turn in range(ANSWERS):
            await asyncio.sleep(first + turn * EVERY - monotonic())
            cards = self.state["cards"]
            knows = monotonic() - self.round_began > THINKING_SECONDS
            text = str(solve_one(cards)) if knows else "+".join(map(str, cards)) + "-1"
            self.waiting.append(monotonic())
            with suppress(ConnectionClosed):
                await self.send(type="answer", round=self.state["round"], text=text)

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))


async def _fill_room(url: str, listeners: list[asyncio.Task[None]]) -> list[Player]:
    async with httpx.AsyncClient(trust_env=False) as http:
        room = (await http.post(f"{url}api/rooms", json={"rounds": 100})).json()
    players = []
    for seat in range(CLASS_SIZE):
        address = f"{url.replace('http', 'ws')}api/rooms/{room['code']}"
        player = Player(f"Player {seat}", await connect(address, proxy=None, ping_interval=None))
        await player.send(type="join", name=player.name, token=None if seat else room["host_token"])
        listeners.append(asyncio.create_task(player.listen()))
        players.append(player)
    return players


async def _play(url: str, count: int, server: psutil.Process) -> None:
    listeners: list[asyncio.Task[None]] = []
    rooms = [await _fill_room(url, listeners) for _room in range(count)]
    for room in rooms:
        await room[0].send(type="start")
    gc.disable()  # or our pauses, with every player in one process, would count as the server's
    chance, began, games = Random(24), monotonic() + 2, []
    for number, room in enumerate(rooms):
        together = chance.random()  # In every other room, the whole class answers at one instant.
        for player in room:
            games.append(player.play(began + EVERY * (together if number % 2 else chance.random())))
    playing, peak, cpu = asyncio.gather(*games), 0, sum(server.cpu_times()[:2])
    while not playing.done():
        peak = max(peak, server.memory_info().rss)
        await asyncio.sleep(0.25)
    await playing
    cpu = (sum(server.cpu_times()[:2]) - cpu) / (monotonic() - began)
    await asyncio.sleep(2)  # Whatever has had no reply by then is lost.
    _report(rooms, peak, cpu)


def _report(rooms: list[list[Player]], peak: int, cpu: float) -> None:
    players = [player for room in rooms for player in room]
    delays = sorted(delay * 1000 for player in players for delay in player.delays)
    rounds = sound = 0
    for room in rooms:
        told = Counter(number for player in room for number in player.won)
        winners = {number: player.name for player in room for number in player.won}
        for number in told.keys() | room[0].winners.keys():
            agreed = {player.winners.get(number) for player in room} == {winners.get(number)}
            rounds, sound = rounds + 1, sound + (told[number] == 1 and agreed)
    print(
        f"\n{len(players):,} players in {len(rooms)} rooms",
        f"Answers: {len(players) * ANSWERS:,}, of which {sum(p.verdicts for p in players):,} had a"
        f" verdict and {len(players) * ANSWERS - len(delays)} no reply",
        f"Replies: median {delays[len(delays) // 2]:.1f} ms, 99% within"
        f" {delays[len(delays) * 99 // 100]:.1f} ms (limit 100), slowest {delays[-1]:.0f} ms",
        f"Rounds with exactly one winner: {sound} of {rounds}",
        f"Server: {peak / 1e6:.0f} MB, {cpu:.0%} of one CPU",
        sep="\n  ",
    )


def print_load(rooms: int) -> None:
    allow_many_connections()
    command = [sys.executable, "-m", "make24", "serve", "--port", "0", "--lang", "en"]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"MAKE24_HOME": home}
        ) as server,
    ):
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            asyncio.run(_play(url, rooms, psutil.Process(server.pid)))
        finally:
            server.terminate()
