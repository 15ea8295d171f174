from datetime import datetime
from itertools import count
from random import Random

import pytest
from chancing import check_nothing_is_lost

from make24.game.coaching.history import Attempt, read_history
from make24.game.coaching.player_file import read_players
from make24.game.coaching.skill import skill_after
from make24.terminal import players

NUMBERS = count()


class Computer:
    def __init__(self, home, make24, monkeypatch):
        self.home, self.make24, self.patch = home, make24, monkeypatch

    def sit_down(self):
        self.patch.setenv("MAKE24_HOME", str(self.home))

    def play(self, hand, result, when):
        self.sit_down()
        self.patch.setattr(players, "datetime", type("Clock", (datetime,), {"now": lambda: when}))
        players.Diary("Ann").save(Attempt(hand, "p", result))

    def save(self):
        """Always over one file, which the other computer writes too, and then a copy of her own."""
        self.sit_down()
        shared, own = (self.home.parent / f"{name}.json" for name in ("shared", next(NUMBERS)))
        before = shared.exists() and read_players(shared.read_bytes())[0].history
        for file in shared, own:
            assert self.make24("scores", "--player", "Ann", "--save", file).status == 0
        assert set(read_players(shared.read_bytes())[0].history) == {*(before or ()), *self.lines()}
        return own

    def load(self, file):
        self.sit_down()
        assert self.make24("scores", "--load", file).status == 0

    def lines(self):
        self.sit_down()
        history = players.saved_player("Ann").history
        assert players.saved_skill("Ann") == skill_after("", read_history(history))
        return history


@pytest.mark.parametrize("seed", range(8))
def test_no_hand_is_lost_or_doubled(make24, monkeypatch, tmp_path, seed):
    computers = [Computer(tmp_path / name, make24, monkeypatch) for name in "ab"]
    check_nothing_is_lost(computers, Random(seed), 50)
