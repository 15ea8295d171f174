"""A pupil who has longer than the rest, and results that wait for the host."""

import pytest
from hosting import Party


def contest(**options):
    party = Party(kind="contest", seconds=10, **options)
    players = [party.join(name) for name in ("Mei", "Tom")]
    party.host.send("extra_time", name="Mei", seconds=20)
    party.host.send("start")
    return party, *players


def test_only_she_may_answer_in_her_extra_time_and_nobody_sees_a_solution_before():
    party, mei, tom = contest(lives=2)
    party.wait(15)
    assert tom.state["phase"] == "round" and "solutions" not in tom.state
    assert party.column("may_answer") == {"Mei": True, "Tom": False}
    assert party.column("lives") == {"Mei": 2, "Tom": 1}
    assert "too late" in tom.solve()["message"]
    assert mei.solve()["correct"]
    assert tom.state["phase"] == "result"
    assert party.column("score") == {"Mei": 10, "Tom": 0}
    assert party.column("lives") == {"Mei": 2, "Tom": 1}


@pytest.mark.parametrize("move", ["next", "end"])
def test_cutting_her_time_short_costs_her_no_life_and_brings_nobody_back(move):
    party, _mei, _tom = contest(lives=1)
    party.wait(15)
    party.host.send(move)
    assert party.column("lives") == {"Mei": 1, "Tom": 0}
    assert party.column("place") == {"Mei": 1, "Tom": 2}


def test_a_pause_stops_her_clock_and_a_latecomer_misses_nothing():
    party, mei, _tom = contest()
    party.wait(15)
    party.join("Bo")
    party.host.send("pause")
    party.wait(100)
    party.host.send("start")
    party.wait(14)
    assert mei.solve()["correct"]
    assert party.column("outcome") == {"Mei": "right", "Tom": "missed", "Bo": ""}


def test_time_that_is_given_late_lets_him_back_in():
    party, _mei, tom = contest(lives=1)
    party.wait(15)
    party.host.send("extra_time", name="Tom", seconds=20)
    assert tom.solve()["correct"]
    assert party.column("lives") == {"Mei": 1, "Tom": 1}


def test_her_own_clock_ends_the_round():
    party, mei, _tom = contest()
    assert [one.get("seconds_left") for one in mei.state["players"]] == [30, None]
    party.wait(29.9)
    assert mei.state["phase"] == "round"
    party.wait(0.2)
    assert mei.state["phase"] == "result"


def test_the_round_does_not_wait_for_her_once_she_has_answered():
    party, mei, _tom = contest()
    mei.solve()
    party.wait(10.1)
    assert mei.state["phase"] == "result"


def test_it_lasts_through_a_new_name_a_restart_and_a_rematch_and_a_lost_life_comes_back():
    party, mei, _tom = contest(lives=2)
    party.host.send("hold_results")
    mei.send("rename", name="Meimei")
    party.wait(15)
    party.restart()
    assert party.column("lives") == {"Meimei": 2, "Tom": 2}
    for move in "start", "end", "start":
        party.host.send(move)
    state = party.host.state
    assert state["match"] == 2 and state["results_wait"]
    assert [one.get("extra_seconds") for one in state["players"]] == [20, None]


@pytest.mark.parametrize("seconds", [-1, 3601, "x", None, 1.5])
def test_only_the_host_of_a_timed_contest_gives_it_and_only_in_whole_seconds(seconds):
    party, mei, _tom = contest()
    assert party.host.send("extra_time", name="Tom", seconds=seconds)["type"] == "error"
    assert mei.send("extra_time", name="Mei", seconds=99)["type"] == "error"
    race = Party()
    race.join("Mei")
    assert race.host.send("extra_time", name="Mei", seconds=5)["type"] == "error"


@pytest.mark.parametrize("way_on", [{"type": "next"}, {"type": "hold_results", "on": False}])
def test_a_result_waits_for_the_host_even_through_a_pause(way_on):
    party = Party()
    [mei] = party.start("Mei")
    mei.solve()
    for move in "hold_results", "pause", "start":
        party.host.send(move)
    party.wait(600)
    assert (mei.state["round"], mei.state["phase"]) == (1, "result")
    party.host.send(**way_on)
    party.wait(5)
    assert (mei.state["round"], mei.state["phase"]) == (2, "round")
