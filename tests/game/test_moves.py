"""Moves that come twice or late, names that are mended, and what a save costs."""

import pytest
from hosting import Party

from make24.game.room.saving import changed_parts


def alone():
    party = Party(kind="solo", lives=3, seconds=10)
    party.host = party.join("She", token=party.host.token)
    party.start()
    return party, party.host


def test_an_answer_sent_twice_gets_its_verdict_twice_and_scores_once():
    party = Party()
    mei, _tom = party.start("Mei", "Tom")
    first, second = (mei.send("answer", text=mei.solution, move_id="a") for _tap in range(2))
    assert first == second and first["correct"]
    assert party.column("score")["Mei"] == 10


def test_a_hosts_move_sent_twice_is_made_once():
    party = Party(kind="board", teams=["Red", "Blue"], seconds=60)
    party.start()
    for move_id in "a", "a", "b":
        assert party.host.send("clock", move_id=move_id)["type"] == "receipt"
    assert party.host.state["seconds_left"] == 120


def test_a_start_that_waited_for_the_network_does_not_begin_a_rematch():
    party = Party()
    party.start("Mei")
    party.host.send("end")
    party.host.send("start", phase="lobby", move_id="a")
    assert party.host.state["phase"] == "over"


def test_an_answer_in_a_pause_may_be_sent_again_after_it():
    party = Party()
    (mei,) = party.start("Mei")
    party.host.send("pause")
    assert mei.send("answer", text=mei.solution, move_id="a")["later"]
    party.host.send("start")
    assert mei.send("answer", text=mei.solution, move_id="a")["correct"]


def test_alone_a_slow_link_costs_no_life_but_in_a_room_the_bell_stands():
    party, she = alone()
    party.wait(12)
    assert she.send("answer", text=she.solution, seconds_left=4)["correct"]
    assert (party.column("lives"), party.column("score")) == ({"She": 3}, {"She": 10})
    assert she.state["attempts"][0].endswith("sr6")
    party = Party(seconds=10)
    (mei,) = party.start("Mei")
    party.wait(12)
    assert "too late" in mei.send("answer", text=mei.solution, seconds_left=4)["message"]


@pytest.mark.parametrize("left", [0, -1, 11])
def test_alone_an_answer_after_her_own_bell_is_late(left):
    party, she = alone()
    party.wait(12)
    assert "too late" in she.send("answer", text=she.solution, seconds_left=left)["message"]


@pytest.mark.parametrize(
    "fields",
    [
        {"seconds_left": "4"},
        {"seconds_left": float("nan")},
        {"round": True},
        {"round": 1.5},
        {"phase": "lunch"},
        {"text": None},
        {"text": 24},
    ],
)
def test_a_field_of_the_wrong_type_is_named_and_costs_nothing(fields):
    party, she = alone()
    (name,) = fields
    assert f'"{name}"' in she.send("answer", **{"text": "999"} | fields)["message"]
    assert party.column("lives") == {"She": 3}


def test_a_move_may_have_nulls_unknown_fields_and_whole_floats():
    _party, she = alone()
    assert she.send("answer", text=she.solution, round=1.0, name=None, colour=[])["correct"]


def test_a_lockout_is_in_the_state_and_waits_through_a_pause():
    party = Party()
    (mei,) = party.start("Mei")
    mei.send("answer", text="999")
    party.wait(1)
    party.host.send("pause")
    party.wait(60)
    assert party.join(token=mei.token).state["players"][0]["wait"] == 2


def test_a_mended_name_keeps_its_score_through_a_restart():
    party = Party()
    tmo, _mei = party.start("Tmo", "Mei")
    tmo.solve()
    party.wait(5)
    assert "taken" in tmo.send("rename", name="mei")["message"]
    assert tmo.send("rename", name="Tom")["name"] == "Tom"
    party.restart()
    assert party.column("score") == {"Tom": 10, "Mei": 0}


def test_recent_and_joined_emoji_are_names():
    party = Party()
    names = ["\U0001fae8", "\U0001fabf", "👩\u200d💻"]
    assert [party.join(name).inbox[0].get("name") for name in names] == names
    assert party.join("M\u200dei").inbox[0]["name"] == "Mei"


def test_a_save_does_not_grow_with_the_matches():
    party = Party(rounds=1)
    party.start(*"abcdefgh")
    sizes = []
    for _match in range(30):
        party.host.send("end"), party.host.send("start")
        sizes.append(sum(map(len, changed_parts(party.room).values())))
    assert sizes[-1] < 1.05 * sizes[0]
    party.restart()
    assert [len(match.rounds) for match in party.room.matches[:30]] == [1] * 30
