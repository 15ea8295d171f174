"""Saved rooms: SQLite, written by one thread. If it fails, it says why and the games go on."""

import asyncio
import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from time import time
from typing import Any

from make24.game.room.room import Room
from make24.game.room.saving import SavedParts, changed_parts, restored
from make24.text.errors import InputError
from make24.text.language import _

VERSION = 1  # of the table. Each room has its own.
RETRY_SECONDS = 2
SCHEMA = f"""
    BEGIN;
    CREATE TABLE parts (
        code TEXT NOT NULL, part TEXT NOT NULL, body TEXT NOT NULL, saved REAL NOT NULL,
        PRIMARY KEY (code, part));
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
# One statement for a whole batch, as this thread must win Python's lock back after each.
WRITE = """
    REPLACE INTO parts SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        json_extract(value, '$[2]'), ? FROM json_each(?)
"""


class Store:
    """With no path, or a file that cannot be used, it keeps nothing."""

    def __init__(self, path: Path | None, report: Callable[[str], None]) -> None:
        self._path = path
        self._report = report
        self._db: sqlite3.Connection | None = None
        self._thread = ThreadPoolExecutor(1)
        self._unwritten: dict[tuple[str, str], str] = {}
        self._waiting: list[Callable[[], None]] = []
        self._writer: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._failing = False

    def open(self) -> Iterator[tuple[str, Room, float]]:
        """Each room that was saved, with its code and the time of its last use."""
        rooms: dict[str, SavedParts] = defaultdict(dict)
        used: dict[str, float] = {}
        if not self._path:
            return
        try:
            for code, part, body, saved in _saved_rows(self._path):
                rooms[code][part] = body
                used[code] = max(min(float(saved), time()), used.get(code, 0))
            self._db = _connect(self._path)
        except (sqlite3.Error, OSError, ValueError, TypeError) as problem:
            busy = getattr(problem, "sqlite_errorname", "") == "SQLITE_BUSY"
            why = _("another make24 server is using it") if busy else problem
            message = _(
                "Rooms will not be saved. {path} cannot be used, and is left as it is: {problem}."
            )
            self._report(message.format(path=self._path, problem=why))
            return
        for code, parts in rooms.items():
            try:
                yield code, restored(parts), used[code]
            except InputError as damage:
                self._report(f"{code}: {damage}")

    def save(self, code: str, room: Room, then: Callable[[], None]) -> None:
        """Call `then` once the room is on disk, or is known not to be."""
        if not self._db:
            room.unsaved = False
            return then()
        self._unwritten.update({(code, part): body for part, body in changed_parts(room).items()})
        self._write_soon(then)

    def _write_soon(self, then: Callable[[], None] = lambda: None) -> None:
        self._waiting.append(then)
        if not self._writer:
            self._writer = asyncio.create_task(self._write())

    def erase(self, codes: list[str], unused_since: float = 0) -> None:
        """Erase these rooms, and any that was last saved before a time."""
        self._unwritten = {
            key: body for key, body in self._unwritten.items() if key[0] not in codes
        }
        if self._db:
            self._thread.submit(_erase, self._db, codes, unused_since)

    async def close(self) -> None:
        if self._unwritten:
            self._write_soon()
        if self._writer:
            await self._writer
        if self._retry:
            self._retry.cancel()
        self._thread.shutdown()
        if self._db:
            self._db.close()

    async def _write(self) -> None:
        assert self._db
        while self._waiting:
            batch = self._unwritten
            waiting = self._waiting
            self._unwritten = {}
            self._waiting = []
            rows = json.dumps([(*key, body) for key, body in batch.items()])
            try:
                await asyncio.wrap_future(
                    self._thread.submit(self._db.execute, WRITE, (time(), rows))
                )
                if self._failing:
                    self._report(_("Rooms are being saved again."))
                self._failing = False
            except sqlite3.Error as problem:
                if not self._failing:
                    message = _(
                        "Rooms cannot be saved in {path} for now: {problem}. The games go on."
                    )
                    self._report(message.format(path=self._path, problem=problem))
                self._failing = True
                self._unwritten = batch | self._unwritten
            for then in waiting:
                then()
        self._writer = None
        if self._retry:
            self._retry.cancel()
        if self._failing:  # A match that is over asks for no more saves.
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._write_soon)


def _saved_rows(path: Path) -> list[Any]:
    """Check and read the file, without changing a byte of one that we may not be able to use."""
    if not path.exists():
        return []
    # On closing, a connection that can write would merge a log that a kill left into the file.
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
    with closing(
        sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", timeout=0.5, uri=True)
    ) as db:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise sqlite3.DatabaseError(_("it was made by a newer make24"))
        foreign = not version and db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if foreign or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError(_("it is damaged"))
        return db.execute("SELECT code, part, body, saved FROM parts").fetchall() if version else []


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():  # It holds children's names. SQLite gives its log the same mode.
        path.touch(0o600)
    db = sqlite3.connect(path, timeout=0.5, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # which a kill releases, unlike a lock file
        version = db.execute("PRAGMA user_version").fetchone()[0]
        os.chmod(path, path.stat().st_mode & 0o700)
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"
        )
        db.executescript("BEGIN EXCLUSIVE; COMMIT" if version else SCHEMA)
    except BaseException:
        db.close()
        raise
    return db


def _erase(db: sqlite3.Connection, codes: list[str], unused_since: float) -> None:
    erased = db.execute(
        "DELETE FROM parts WHERE code IN (SELECT value FROM json_each(?))"
        " OR code IN (SELECT code FROM parts GROUP BY code HAVING max(saved) < ?)",
        (json.dumps(codes), unused_since),
    )
    if erased.rowcount:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the names would linger in the log
