import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from make24.engine.puzzle import Puzzle
from make24.game.dealing.deal import rated
from make24.game.rounds import Round, Turn
from make24.game.settings import Settings, usual_for
from make24.terminal.scores import Scorebook, records, scores_path

# Every later release must open this file. Never change it; add one for each new version.
VERSION_1 = """
CREATE TABLE games (id INTEGER PRIMARY KEY, started TEXT NOT NULL, options TEXT NOT NULL);
CREATE TABLE rounds (
    game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, cards TEXT NOT NULL,
    outcome TEXT NOT NULL, seconds REAL, hints INTEGER NOT NULL, points INTEGER NOT NULL,
    PRIMARY KEY (game, number));
INSERT INTO games VALUES (1, '2026-12-25T10:00:00+08:00', '{"seconds": 30, "lives": 3,
    "level": null, "rules": "standard", "target": 24, "hand_size": 4, "max_card": 13,
    "unsolvable": "penalty", "classic": false, "daily": false}');
INSERT INTO rounds VALUES (1, 1, '1 2 3 4', 'right', 2.0, 0, 10),
    (1, 2, '3 3 8 8', 'right', 5.0, 1, 7), (1, 3, '1 1 1 1', 'unsolvable', NULL, 0, 0),
    (1, 4, '1 5 5 5', 'missed', NULL, 0, 0);
PRAGMA user_version = 1;
"""


def store(script):
    scores_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(scores_path())) as db:
        db.executescript(script)


RIGHT = Turn("right", "4*6", "correct", 1.5, points=10)


def save_game(rounds=2):
    book = Scorebook(Settings())
    for number in range(rounds):
        book.save(Round(number, rated(Puzzle((4, 6))), 0, None), RIGHT)


def test_a_version_1_file_opens_whole_and_takes_more(make24):
    store(VERSION_1)
    save_game()
    assert make24("scores").out.splitlines()[3:] == [
        "make24 play --seconds 30 --unsolvable penalty",
        "  Games: 1  Right: 2 of 3 (67%)  Typical time: 3.5 s",
        "  1. Score: 17    2026-12-25",
    ]


def test_games_at_once_all_save():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(save_game, [5] * 4))
    (record,) = records()
    assert (record.games, record.right) == (4, 20)


@pytest.mark.parametrize("fault", ["rubbish", "torn", "foreign", "newer", "read-only"])
def test_a_file_that_cannot_be_used_is_left_untouched(make24, capsys, fault):
    scripts = {"foreign": "CREATE TABLE notes (x)", "newer": "PRAGMA user_version = 2"}
    store(scripts.get(fault, VERSION_1))
    path = scores_path()
    if fault in ("rubbish", "torn"):
        path.write_bytes(path.read_bytes()[: 4096 * (fault == "torn")].ljust(4096 * 4, b"x"))
    if fault == "read-only":
        path.chmod(0o444)
    before = path.read_bytes()
    save_game()
    assert capsys.readouterr().err.count("will be tried again") == 1
    assert make24("scores").status == (0 if fault == "read-only" else 2)
    assert path.read_bytes() == before


def test_no_games_yet(make24):
    assert make24("scores") == (0, "No games yet. Try: make24 play\n", "")


def test_saving_resumes_after_a_lock_and_catches_up(make24, monkeypatch):
    save_game(1)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))
    book, deal = Scorebook(Settings()), rated(Puzzle((4, 6)))
    with closing(sqlite3.connect(scores_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        book.save(Round(1, deal, 0, None), RIGHT)
    book.save(Round(2, deal, 0, None), RIGHT)
    assert "Games: 2  Right: 3 of 3" in make24("scores").out


def test_each_deck_has_its_own_records(make24):
    save_game(1)
    book = Scorebook(usual_for("countdown", Settings()))
    book.save(Round(1, rated(Puzzle((4, 6))), 0, None), RIGHT)
    commands = [line for line in make24("scores").out.splitlines() if line.startswith("make24")]
    assert commands == ["make24 play --deck countdown", "make24 play"]
