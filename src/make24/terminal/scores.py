"""The scores file: SQLite, in the user's data folder. docs/game.md describes the format."""

import json
import sqlite3
import stat
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from statistics import median
from typing import NamedTuple

from make24.engine.puzzle.faces import spaced
from make24.errors import InputError
from make24.game.kinds import kind_of
from make24.game.rounds import Round, Turn
from make24.game.settings import Settings
from make24.terminal import report
from make24.text.home import home
from make24.text.language import _

VERSION = 1
SCHEMA = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY, started TEXT NOT NULL, options TEXT NOT NULL)",
    """CREATE TABLE rounds (
        game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, cards TEXT NOT NULL,
        outcome TEXT NOT NULL, seconds REAL, hints INTEGER NOT NULL, points INTEGER NOT NULL,
        PRIMARY KEY (game, number))""",
    f"PRAGMA user_version = {VERSION}",
)
# Records are grouped by their options' JSON. These are always in it, and others only if changed.
OPTIONS = "seconds lives level rules target hand_size max_card unsolvable classic daily".split()  # noqa: SIM905
LATER_OPTIONS = ("deck", "min_card", "large", "pattern", "needs")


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
    """Saves the rounds of one game. If it cannot, it says so once and tries again next round."""

    def __init__(self, settings: Settings) -> None:
        changed = [n for n in LATER_OPTIONS if getattr(settings, n) != getattr(Settings(), n)]
        options = {name: getattr(settings, name) for name in (*OPTIONS, *changed)}
        once_a_day = kind_of(settings).once_a_day
        if once_a_day:  # Its lives are fixed, and its records are filed under the usual number.
            options["lives"] = Settings().lives
        started = datetime.now().astimezone()
        self._game = started.isoformat(timespec="seconds"), json.dumps(options)
        self._id: int | None = None
        self._unsaved: list[tuple[object, ...]] = []
        self.counts = not (once_a_day and _played_daily(started.date()))

    def save(self, played: Round, turn: Turn) -> None:
        if self.counts:
            result = turn.outcome, turn.seconds, turn.hints, turn.points
            self._unsaved.append((played.number, spaced(played.deal.puzzle.cards), *result))
            self.flush(quietly=len(self._unsaved) > 1)

    def flush(self, quietly: bool = True) -> None:
        if not self._unsaved:
            return
        try:
            with _opened(write=True) as db:
                game = (
                    self._id
                    or db.execute("INSERT INTO games VALUES (NULL, ?, ?)", self._game).lastrowid
                )
                rows = [(game, *row) for row in self._unsaved]
                db.executemany("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            self._id = game
            self._unsaved = []
        except InputError as problem:
            if not quietly:
                report(_("{problem} Saving will be tried again after each round.", problem=problem))


def _played_daily(day: date) -> bool:
    query = "SELECT 1 FROM games WHERE started LIKE ? AND options LIKE '%\"daily\": true%'"
    with suppress(InputError):
        if scores_path().exists():
            with _opened(write=False) as db:
                return bool(_version(db) and db.execute(query, [f"{day}%"]).fetchone())
    return False


def records() -> list[Record]:
    """A record for each set of options, the most recently played first."""
    if not scores_path().exists():
        return []
    scores, outcomes = defaultdict(list), defaultdict(list)
    with _opened(write=False) as db:
        if not _version(db):
            return []
        joined = "FROM games JOIN rounds ON game = id"
        query = f"SELECT options, sum(points), substr(started, 1, 10) {joined} GROUP BY id"
        for options, score, day in db.execute(f"{query} ORDER BY id DESC"):
            scores[options].append((score, day))
        query = f"SELECT options, outcome, seconds {joined} WHERE outcome != 'unsolvable'"
        for options, *outcome in db.execute(query):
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


@contextmanager
def _opened(write: bool) -> Iterator[sqlite3.Connection]:
    """The file inside one transaction, if it is sound and of a version that we know."""
    path = scores_path()
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not path.stat().st_mode & stat.S_IWUSR:  # Root would write anyway.
                raise PermissionError(_("it is read-only"))
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")  # Another game waits its turn.
            version = _version(db)
            if version > VERSION:
                raise sqlite3.DatabaseError(_("it was made by a newer make24"))
            foreign = not version and db.execute("SELECT 1 FROM sqlite_master").fetchone()
            if foreign or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError(_("it is damaged"))
            if write and not version:
                for statement in SCHEMA:
                    db.execute(statement)
            yield db
            db.execute("COMMIT")
    except (sqlite3.Error, OSError, ValueError, TypeError) as problem:
        message = _("The scores in {path} cannot be used, and are left as they are: {problem}.")
        raise InputError(message.format(path=path, problem=problem)) from None


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
