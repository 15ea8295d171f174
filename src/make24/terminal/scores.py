"""The scores file: SQLite, in the user's data folder. docs/game.md describes the format."""

import json
import sqlite3
from collections import defaultdict
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from pathlib import Path
from statistics import median
from typing import NamedTuple

from make24.engine.puzzle.faces import spaced
from make24.game.kinds import KINDS
from make24.game.rounds import Round, Turn
from make24.game.settings import Settings
from make24.terminal.backlog import Backlog
from make24.terminal.database import opened, version_of
from make24.text.errors import InputError
from make24.text.home import home
from make24.text.values import name_key

VERSION = 1
SCHEMA = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY, started TEXT NOT NULL, options TEXT NOT NULL)",
    """CREATE TABLE rounds (
        game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, cards TEXT NOT NULL,
        outcome TEXT NOT NULL, seconds REAL, hints INTEGER NOT NULL, points INTEGER NOT NULL,
        PRIMARY KEY (game, number))""",
)
# Records are grouped by their options' JSON. These are always in it, and others only if changed.
OPTIONS = "seconds lives level rules target hand_size max_card unsolvable".split()  # noqa: SIM905
KIND_FLAGS = ("classic", "daily")
LATER_OPTIONS = ("deck", "min_card", "large", "pattern", "needs")
HERS = "coalesce(json_extract(options, '$.player'), '') = ?"  # The first player has no name.


class Record(NamedTuple):
    """All the games played with one set of options."""

    options: dict[str, object]
    games: int
    best: list[tuple[int, str]]  # score and date
    rounds: int  # those that could have been won
    right: int
    seconds: float | None  # the median for a right answer


def scores_path() -> Path:
    return home() / "scores.sqlite3"


class Scorebook:
    """Saves the rounds of one game."""

    def __init__(self, settings: Settings, player: str = "") -> None:
        changed = [n for n in LATER_OPTIONS if getattr(settings, n) != getattr(Settings(), n)]
        options = {name: getattr(settings, name) for name in OPTIONS}
        options |= {name: settings.kind == name for name in KIND_FLAGS}
        options |= {name: getattr(settings, name) for name in changed}
        # A daily puzzle's lives are fixed, and its records are filed under the usual number.
        if KINDS[settings.kind].once_a_day:
            options["lives"] = Settings().lives
        if player:
            options["player"] = name_key(player)
        started = datetime.now().astimezone()
        self._game = started.isoformat(timespec="seconds"), json.dumps(options)
        self._id: int | None = None
        self._backlog = Backlog(self._write)

    def save(self, played: Round, turn: Turn) -> None:
        result = turn.outcome, turn.seconds, turn.hints, turn.points
        self._backlog.add((played.number, spaced(played.deal.puzzle.cards), *result))

    def flush(self) -> None:
        self._backlog.flush()

    def _write(self, rounds: list[tuple[object, ...]]) -> None:
        with _opened(write=True) as db:
            game = (
                self._id
                or db.execute("INSERT INTO games VALUES (NULL, ?, ?)", self._game).lastrowid
            )
            rows = [(game, *row) for row in rounds]
            db.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        self._id = game


class DailyTry(NamedTuple):
    hands: int
    score: int


def daily_tries(player: str) -> dict[str, DailyTry]:
    """Her first at each day's puzzle, by its day."""
    query = f"""SELECT substr(started, 1, 10), count(*), sum(points)
        FROM games JOIN rounds ON game = id
        WHERE {HERS} AND json_extract(options, '$.daily') GROUP BY id ORDER BY id DESC"""
    with suppress(InputError):
        if scores_path().exists():
            with _opened(write=False) as db:
                rows = db.execute(query, [name_key(player)]) if version_of(db) else []
                return {day: DailyTry(hands, score) for day, hands, score in rows}
    return {}


def records(player: str = "") -> list[Record]:
    """A record for each set of options, the most recently played first."""
    if not scores_path().exists():
        return []
    scores, outcomes = defaultdict(list), defaultdict(list)
    with _opened(write=False) as db:
        if not version_of(db):
            return []
        joined = f"FROM games JOIN rounds ON game = id WHERE {HERS}"
        hers = [name_key(player)]
        query = f"SELECT options, sum(points), substr(started, 1, 10) {joined} GROUP BY id"
        for options, score, day in db.execute(f"{query} ORDER BY id DESC", hers):
            scores[options].append((score, day))
        query = f"SELECT options, outcome, seconds {joined} AND outcome != 'unsolvable'"
        for options, *outcome in db.execute(query, hers):
            outcomes[options].append(outcome)
        found = []
        for options, games in scores.items():
            times = [seconds for outcome, seconds in outcomes[options] if outcome == "right"]
            record = Record(
                dict(json.loads(options)),
                games=len(games),
                best=sorted(games, reverse=True)[:5],
                rounds=len(outcomes[options]),
                right=len(times),
                seconds=median(times) if times else None,
            )
            found.append(record)
        return found


def erase_games(player: str) -> None:
    if scores_path().exists():
        with _opened(write=True) as db:
            hers = [name_key(player)]
            db.execute(
                f"DELETE FROM rounds WHERE game IN (SELECT id FROM games WHERE {HERS})", hers
            )
            db.execute(f"DELETE FROM games WHERE {HERS}", hers)


def _opened(write: bool) -> AbstractContextManager[sqlite3.Connection]:
    return opened(scores_path(), VERSION, SCHEMA, write)
