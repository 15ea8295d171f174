"""Lessons and their help, played through a room."""

import json
from datetime import date

import pytest

import make24
from make24.engine.method.methods import ANY_METHOD
from make24.engine.puzzle import Puzzle
from make24.game.coaching.advice import advise, require_playable
from make24.game.coaching.lessons import LESSONS
from make24.game.kinds.coached import Help
from make24.game.room.opening import new_room
from make24.game.room.saving import changed_parts, restored
from make24.game.shapes import read_as


class Pupil:
    def __init__(self, **settings):
        self.room = new_room({"solo": True, **settings}, date(2026, 1, 1), 6)
        self.now = 0
        self.parts = {}
        self.join()
        self.send("start")

    def join(self):
        self.send("join", token=self.room.seats.host_token, name="Mei")

    def send(self, type, **fields):
        stage = {"round": self.room.match.number, "phase": self.room.match.phase}
        letters = self.room.handle("phone", {"type": type, **stage, **fields}, self.now)
        while (due := self.room.next_deadline) is not None and due <= self.now:
            letters += self.room.tick(self.now)
        for _to, message in letters:
            assert message["type"] != "error", message
            if message["type"] == "state":
                self.state = json.loads(json.dumps(message))
        self.parts |= changed_parts(self.room)

    def solve(self):
        rules = self.state["settings"]["rules"]
        target = self.room.match.current.deal.puzzle.target
        self.send("answer", text=str(make24.solve_one(self.state["cards"], target, rules=rules)))
        self.send("next")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_one_hand_guides_one_and_is_passed_with_three(name):
    pupil = Pupil(mode="lesson", lesson=name)
    assert (pupil.state["phase"], pupil.state["lesson"]["stage"]) == ("result", "watch")
    assert pupil.state["explanation"][-1]["step"]["result"] == str(pupil.state["target"])
    pupil.send("next")
    stages = []
    while pupil.state["phase"] != "over":
        assert pupil.state["seconds_left"] is None and not pupil.state["settings"]["negatives"]
        assert pupil.state["settings"]["whole"] == (name not in ("half", "fractions"))
        stages.append(pupil.state["lesson"]["stage"])
        pupil.solve()
    assert stages == ["guided", "own", "own", "own"]
    assert pupil.state["lesson"]["passed"]


@pytest.mark.parametrize("name", LESSONS)
def test_with_help_every_time_it_ends_unpassed_and_no_hand_came_twice(name):
    pupil = Pupil(mode="lesson", lesson=name)
    pupil.send("next")
    while pupil.state["phase"] != "over":
        pupil.send("help", taps=[])
        assert any("step" in line for line in pupil.state["advice"]["lines"])
        pupil.solve()
    assert not pupil.state["lesson"]["passed"]
    assert len({played.deal.puzzle.key for played in pupil.room.match.rounds}) == 8


@pytest.mark.parametrize("name", ["3x8", "4x6", "2x12"])
def test_a_lesson_on_a_product_ends_each_explanation_with_it(name):
    pupil = Pupil(mode="lesson", lesson=name)
    while pupil.state["phase"] != "over":
        if pupil.state["phase"] == "result":
            factors = pupil.state["explanation"][-1]["step"]["question"].split(" × ")
            assert sorted(factors) == sorted(name.split("x"))
        pupil.send("next")


def test_a_saved_lesson_goes_on_and_remembers_the_help():
    pupil = Pupil(mode="lesson", lesson="3x8")
    pupil.send("next")
    pupil.solve()
    pupil.send("help", taps=[])
    pupil.room = restored(pupil.parts)
    pupil.join()
    pupil.send("start")
    pupil.solve()
    assert (pupil.state["round"], pupil.state["lesson"]["solved"]) == (4, 0)


def test_the_clock_of_a_solo_round_stops_while_nobody_is_there():
    pupil = Pupil(seconds=30)
    pupil.room.drop("phone", 10)
    pupil.now = 500
    pupil.join()
    pupil.send("start")
    assert (pupil.state["phase"], pupil.state["seconds_left"]) == ("round", 20)


def test_with_no_lives_a_solo_game_is_ten_hands():
    pupil = Pupil(lives=0, seconds=0)
    while pupil.state["phase"] != "over":
        pupil.send("next")
    assert pupil.state["round"] == 10


def test_advice_names_the_first_step_that_lost_and_not_a_later_one():
    puzzle = Puzzle((4, 6, 7, 8))
    kept, lines = advise(puzzle, ANY_METHOD, [(0, "*", 1), (2, "+", 3), (1, "-", 3)])
    assert (kept, lines[0].text) == (1, "7 + 8 = 15 was the wrong turn.")


def test_advice_goes_on_from_the_places_where_the_numbers_lie():
    kept, lines = advise(Puzzle((4, 6, 7, 8)), ANY_METHOD, [(1, "+", 0), (0, "-", 2)])
    assert (kept, [(line.text, line.places) for line in lines]) == (2, [("3 × 8 = 24.", (2, 3))])


@pytest.mark.parametrize(
    "taps",
    [
        None,
        "0+1",
        [[0, "+", 0]],
        [[0, "^", 1]],
        [[0, "+", 9]],
        [[0, "-", 1]],
        [[[], "+", 1]],
        [[0]],
    ],
)
def test_steps_that_cannot_be_played_are_refused(taps):
    with pytest.raises(make24.InputError):
        require_playable(Puzzle((4, 6, 7, 8)), read_as(Help, {"taps": taps}).taps)


def test_its_opening_hands_are_kept_as_only_seen_and_the_next_lesson_is_named():
    pupil = Pupil(mode="lesson", lesson="add")
    assert pupil.state["lesson"]["next"] == "take-away"
    kept = []
    for _hand in range(3):
        pupil.state["phase"] == "round" and pupil.send("next")
        kept.append(pupil.state["attempts"][pupil.state["round"] - 1].split()[-1])
        pupil.send("next")
    assert kept == ["lh0", "lh0", "lm0"]
