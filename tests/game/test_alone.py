"""Playing alone: what counts as her own, going on from a step, and trying hands again."""

import pytest
from hosting import alone

from make24.game.coaching.skill import Skill
from make24.game.kinds.practice import attempts_in


def test_a_slip_is_kept_through_a_restart_and_the_hand_counts_as_helped():
    party = alone(kind="solo")
    party.host.send("shown", slip="7*8"), party.host.send("shown", slip="(1/2)*8")
    party.restart()
    party.host.send("start"), party.host.solve()
    assert party.host.state["attempts"][0].endswith(" sh1 7*8") and party.host.state["helped"]
    assert party.host.state["explanation"] and party.column("score") == {"She": 10}


def test_a_lesson_is_not_passed_with_results_that_she_was_shown():
    she = alone(kind="lesson", lesson="add").host
    she.send("next"), she.solve(), she.send("next")
    for was_shown, solved in (True, 0), (False, 1):
        was_shown and she.send("shown")
        she.solve(), she.send("next")
        assert she.state["lesson"]["solved"] == solved


def test_a_hand_that_she_chose_is_kept_as_one_that_does_not_count():
    she = alone(kind="solo", hands=["3 3 8 8"]).host
    she.solve()
    assert she.state["attempts"] == ["3388 ar1"]


@pytest.mark.parametrize(
    "lines",
    [
        ["3*8=24", "5-4=1", "24*1=24"],
        ["3*8=24", "24*(5-4)"],
        ["3*8=24", "3*8=24, 5-4=1", "24*1"],
        ["3+4", "3*8*(5-4)"],
        ["3*8=24", "5+4=9", "5-4=1", "24*1"],
        ["3+4=7", "3*8", "24/(5-4)"],
        ["8", "5-4=1", "oops", "*3=3", "3*8"],
    ],
)
def test_true_steps_cost_no_life_and_she_goes_on_from_them_or_starts_again(lines):
    party = alone(kind="solo", hands=["3 4 5 8"], lives=3)
    for line in lines[:-1]:
        assert not party.host.send("answer", text=line)["correct"]
        party.restart()
        party.host.send("start")
    assert party.host.send("answer", text=lines[-1])["correct"]
    assert (party.column("lives"), party.column("score")) == ({"She": 3}, {"She": 10})


@pytest.mark.parametrize("lines", [["3*8=25"], ["3+8=24"], ["3*9=27"], ["3*8=24", "24+5+4"]])
def test_a_false_step_or_a_wrong_end_still_costs_one(lines):
    party = alone(kind="solo", hands=["3 4 5 8"], lives=3)
    for line in lines:
        party.host.send("answer", text=line)
    assert party.column("lives") == {"She": 2}


def test_two_equal_steps_are_two():
    she = alone(kind="solo", hands=["2 2 6 6"]).host
    assert [she.send("answer", text=line)["correct"] for line in ("2*6", "2*6", "12+12")][-1]


def test_trying_again_reaches_every_missed_hand_even_if_she_misses_them_again():
    skill, met = Skill(missed=[f"1{card}={card + 1}" for card in range(1, 7)]), []
    for _sitting in range(2):
        party = alone(kind="again", skill=skill.text, rounds=3)
        for _hand in range(3):
            met.append(party.host.state["cards"][1])
            party.host.send("next"), party.host.send("next")
        assert party.host.state["waiting"] == 6
        for attempt in attempts_in(party.room.match):
            skill.learn(attempt)
    assert met == [1, 2, 3, 4, 5, 6]
