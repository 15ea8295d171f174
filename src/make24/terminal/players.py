"""The players' file: each one's history, and what else came with her from a browser."""

import json
import secrets
import sqlite3
from contextlib import AbstractContextManager
from datetime import date, datetime, time
from pathlib import Path

from make24.game.coaching.history import (
    TIME_DIGITS,
    Attempt,
    line_for,
    merged,
    read_history,
    sound_part,
)
from make24.game.coaching.player_file import NOBODY, PlayerFile, joined, read_players
from make24.game.coaching.skill import Skill, read_skill, skill_after
from make24.terminal.backlog import Backlog
from make24.terminal.database import opened, version_of
from make24.text.errors import InputError
from make24.text.home import home
from make24.text.values import name_key

VERSION = 2
SCHEMA = (
    # `skill` sums up her history as far as the row `upto`, so that a sitting starts at once.
    """CREATE TABLE players (key TEXT PRIMARY KEY, file TEXT NOT NULL,
        skill TEXT NOT NULL DEFAULT '', upto INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE history (player TEXT NOT NULL, line TEXT NOT NULL, UNIQUE (player, line))",
)
# Version 1 had the same tables, but no tags on its lines, and it rated a hand that she had seen.
UPGRADE = ("UPDATE players SET skill = '', upto = 0",)


def players_path() -> Path:
    return home() / "players.sqlite3"


def saved_player(name: str) -> PlayerFile:
    """Ben and ben are one player. Someone who is new has nothing saved."""
    if not players_path().exists():
        return NOBODY._replace(name=name)
    with _opened(write=False) as db:
        return _player(db, name) if version_of(db) else NOBODY._replace(name=name)


def saved_skill(name: str) -> Skill:
    if not players_path().exists():
        return Skill()
    with _opened(write=False) as db:
        return _skill(db, name) if version_of(db) else Skill()


def loaded_first_try(name: str) -> dict[str, object] | None:
    """Her latest at the daily puzzle, in any file that she has loaded."""
    try:
        return saved_player(name).daily
    except InputError:  # Saving her first hand will say what is wrong.
        return None


def player_names() -> list[str]:
    if not players_path().exists():
        return []
    with _opened(write=False) as db:
        files = db.execute("SELECT file FROM players").fetchall() if version_of(db) else []
        return sorted(filter(None, (read_players(file)[0].name for (file,) in files)))


def load_player(name: str, loaded: PlayerFile) -> int:
    """Add a file to what a player has. Returns how many of its hands were new."""
    with _opened(write=True) as db:
        ours = _player(db, name)
        whole = joined(ours, loaded, date.today())
        read_history(whole.history)  # Together they may be more than we can read.
        db.execute("REPLACE INTO players (key, file) VALUES (?, ?)", _row(whole))
        _add_lines(db, name, loaded.history)
        return len(whole.history) - len(ours.history)


def erase_player(name: str) -> None:
    if players_path().exists():
        with _opened(write=True) as db:
            db.execute("DELETE FROM players WHERE key = ?", [name_key(name)])
            db.execute("DELETE FROM history WHERE player = ?", [name_key(name)])


class Diary:
    """Saves each hand as it ends."""

    def __init__(self, name: str, once_a_day: bool = False) -> None:
        self._name = name
        # A daily puzzle that goes on past midnight is still that of one day.
        self._latest = datetime.combine(date.today(), time.max) if once_a_day else datetime.max
        self._backlog = Backlog(self._write)

    def save(self, attempt: Attempt | None) -> None:
        if attempt:
            self._backlog.add((attempt, min(datetime.now(), self._latest)))

    def flush(self) -> None:
        self._backlog.flush()

    def _write(self, hands: list[tuple[Attempt, datetime]]) -> None:
        with _opened(write=True) as db:
            newcomer = _row(NOBODY._replace(name=self._name))
            db.execute("INSERT OR IGNORE INTO players (key, file) VALUES (?, ?)", newcomer)
            for attempt, when in hands:
                line = line_for(attempt.text, when, _latest(db, self._name), secrets.token_hex(3))
                _add_lines(db, self._name, [line])


def _player(db: sqlite3.Connection, name: str) -> PlayerFile:
    key = [name_key(name)]
    row = db.execute("SELECT file FROM players WHERE key = ?", key).fetchone()
    player = read_players(row[0])[0] if row else NOBODY._replace(name=name)
    lines = db.execute("SELECT line FROM history WHERE player = ? ORDER BY rowid", key)
    history = merged(str(line) for (line,) in lines)
    damaged = set(sound_part(history)[1])
    return player._replace(history=[line for line in history if line not in damaged])


def _latest(db: sqlite3.Connection, name: str) -> int:
    query = "SELECT line FROM history WHERE player = ? AND line GLOB ? ORDER BY line DESC LIMIT 1"
    row = db.execute(query, [name_key(name), "[0-9]" * TIME_DIGITS + "*"]).fetchone()
    return int(row[0][:TIME_DIGITS]) if row else 0


def _skill(db: sqlite3.Connection, name: str) -> Skill:
    key = name_key(name)
    kept = db.execute("SELECT skill, upto FROM players WHERE key = ?", [key]).fetchone()
    text, upto = kept if kept and version_of(db) == VERSION else ("", 0)
    try:
        read_skill(text)
    except InputError:  # Her history can make it again.
        text, upto = "", 0
    query = "SELECT line FROM history WHERE rowid > ? AND player = ? ORDER BY rowid"
    since = merged(str(line) for (line,) in db.execute(query, [upto, key]))
    attempts, _damaged = sound_part(since)
    return skill_after(text, attempts)


def _row(player: PlayerFile) -> tuple[str, str]:
    return name_key(player.name), json.dumps(player._replace(history=[]).as_json())


def _add_lines(db: sqlite3.Connection, name: str, lines: list[str]) -> None:
    key = name_key(name)
    db.executemany("INSERT OR IGNORE INTO history VALUES (?, ?)", [(key, line) for line in lines])
    last = "SELECT coalesce(max(rowid), 0) FROM history WHERE player = key"
    skill = _skill(db, name).text
    db.execute(f"UPDATE players SET skill = ?, upto = ({last}) WHERE key = ?", [skill, key])


def _opened(write: bool) -> AbstractContextManager[sqlite3.Connection]:
    return opened(players_path(), VERSION, SCHEMA, write, UPGRADE)
