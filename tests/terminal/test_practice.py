import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from make24 import solve_one
from make24.game.coaching.history import read_history
from make24.game.coaching.skill import skill_after
from make24.terminal.players import players_path, saved_player, saved_skill

COMMAND = [sys.executable, "-m", "make24"]


def run(typed, *args):
    done = subprocess.run([*COMMAND, *map(str, args)], input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def practise(right, *args):
    """Solve or skip each hand, as `right` says, and then kill the game. Returns the hands."""
    hands = []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "practice", *args], **pipes) as game:

        def until(awaited):
            return next(line for line in game.stdout if awaited in line)

        until("(Y/N)")
        for solves in right:
            print("y", file=game.stdin, flush=True)
            target = until("Round ").split()[3]
            cards = until("Cards: ").removeprefix("Cards: ").strip()
            hands.append((cards, target))
            print(solve_one(cards, int(target)) if solves else "skip", file=game.stdin, flush=True)
            until("(Y/N)")
        game.kill()
    return hands


def test_a_sitting_is_ten_hands_and_ends_with_those_that_were_missed():
    lines = run("y\nskip\n" * 12, "practice", "--seed", 1).stdout.splitlines()
    assert sum(line.startswith("Cards: ") for line in lines) == 10
    assert lines[-11] == "These wait for you under make24 practice --again:"


def test_each_hand_is_saved_as_it_ends_for_its_own_player(make24):
    hands = practise([True, False, False], "--player", "Ann")
    assert "Hands played: 3" in make24("scores", "--player", "ANN").out
    assert "Hands played" not in make24("scores").out
    assert practise([True], "--player", "Ann", "--again") == hands[1:2]
    assert len(saved_skill("Ann").missed) == 1


def test_each_player_has_her_own_daily_try():
    run("y\n99\n", "play", "--daily", "--player", "Ann")
    assert "Only the first try" not in run("", "play", "--daily", "--player", "Ben").stdout
    assert "Only the first try" in run("", "play", "--daily", "--player", "ann").stdout


def test_a_history_is_saved_erased_and_loaded_once(make24, tmp_path):
    file = tmp_path / "ann.json"
    practise([True, False], "--player", "Ann")
    shown = make24("scores", "--player", "Ann").out
    make24("scores", "--player", "Ann", "--save", file)
    (tmp_path / "notes.txt").write_text("mine")
    assert make24("scores", "--player", "Ann", "--save", tmp_path / "notes.txt").status == 2
    assert "Nothing was erased" in run("n\n", "scores", "--player", "Ann", "--erase").stdout
    run("y\n", "scores", "--player", "Ann", "--erase")
    assert b"Ann" not in players_path().read_bytes()
    assert make24("scores", "--load", file).out == "Ann: New hands loaded: 2\n"
    assert make24("scores", "--load", file).out == "Ann: New hands loaded: 0\n"
    file.write_bytes(file.read_bytes()[:-9])
    assert make24("scores", "--load", file).status == 2
    assert make24("scores", "--player", "Ann").out == shown


def test_older_hands_from_a_file_take_their_place_in_the_rating(make24, tmp_path):
    practise([True, True])
    older = {"format": "make24 player", "version": 1, "history": ["200101080000 38=11 pm0"]}
    (tmp_path / "old.json").write_text(json.dumps(older))
    run("y\n", "scores", "--load", tmp_path / "old.json")
    practise([False])
    assert saved_skill("") == skill_after("", read_history(saved_player("").history))
    assert saved_skill("").recent[0] == "38=11"


def test_a_damaged_line_or_summary_costs_nothing_else(make24, tmp_path):
    practise([True])
    with closing(sqlite3.connect(players_path())) as db, db:
        db.execute("UPDATE players SET skill = 'x'")
        db.execute("INSERT INTO history VALUES ('', 'nonsense')")
    practise([True])
    make24("scores", "--save", tmp_path / "me.json")
    loaded = make24("scores", "--player", "Bo", "--load", tmp_path / "me.json")
    assert loaded.out == "Bo: New hands loaded: 2\n"


def test_a_name_of_only_dots_is_not_the_first_player(make24):
    assert make24("scores", "--player", "...").status == 2


def test_a_damaged_file_is_left_alone_and_practice_goes_on():
    players_path().parent.mkdir()
    players_path().write_bytes(b"not a database" * 99)
    done = run("y\nskip\n", "practice", "--count", 1)
    assert "left as they are" in done.stderr and "Here is how." in done.stdout
    assert players_path().read_bytes() == b"not a database" * 99


def write_player(path, name, count, day="260301"):
    history = [f"{day}08{n // 60:02}{n % 60:02} 3388 pm0" for n in range(count)]
    fields = {"format": "make24 player", "version": 1, "name": name, "history": history}
    path.write_text(json.dumps(fields))
    return path


def test_saving_keeps_the_hands_from_her_other_device(make24, tmp_path):
    make24("scores", "--load", write_player(tmp_path / "here.json", "Ann", 2, "260302"))
    file = write_player(tmp_path / "ann.json", "ann", 300)
    assert make24("scores", "--player", "Ann", "--save", file).out == "Hands saved: 302\n"
    assert len(json.loads(file.read_bytes())["history"]) == 302


@pytest.mark.parametrize("name", ["Ben", ""])
def test_saving_leaves_alone_a_file_that_may_be_another_childs(make24, tmp_path, name):
    make24("scores", "--load", write_player(tmp_path / "here.json", "", 2, "260302"))
    before = (file := write_player(tmp_path / "other.json", name, 3)).read_bytes()
    assert make24("scores", "--save", file).status == 2 and file.read_bytes() == before


def test_a_file_with_no_name_is_asked_about_unless_it_shares_a_hand(tmp_path):
    run("", "scores", "--load", write_player(tmp_path / "here.json", "", 2, "260302"))
    command = [*COMMAND, "scores", "--load", write_player(tmp_path / "whose.json", "", 3)]
    asked = subprocess.run(command, input="", capture_output=True, text=True)
    assert asked.returncode == 2 and "(Y/N)" in asked.stdout and "--player" in asked.stderr
    assert len(saved_player("").history) == 2
    run("", "scores", "--load", write_player(tmp_path / "more.json", "", 5, "260302"))
    assert len(saved_player("").history) == 5


def test_a_familys_file_loads_each_child_and_saving_one_keeps_the_others(make24, tmp_path):
    each = [json.loads(write_player(tmp_path / "x", n, 2).read_bytes()) for n in ("Ann", "Ben")]
    (file := tmp_path / "all.json").write_text(
        json.dumps({"format": "make24 players", "players": each})
    )
    assert make24("scores", "--load", file).out.count("New hands loaded: 2") == 2
    practise([False], "--player", "Ben")
    make24("scores", "--player", "Ben", "--save", file)
    saved = json.loads(file.read_bytes())["players"]
    assert {one["name"]: len(one["history"]) for one in saved} == {"Ann": 2, "Ben": 3}
