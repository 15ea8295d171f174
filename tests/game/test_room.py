import json
from contextlib import suppress
from itertools import product
from unittest.mock import ANY

import pytest
from hosting import Party
from hypothesis import given, settings
from hypothesis import strategies as st

from make24 import InputError
from make24.game.room.results import results_table
from make24.game.room.room import MAX_DEVICES
from make24.game.room.saving import changed_parts, restored
from make24.text.language import speaking

ABSURD = [10**400, 1e308, float("inf"), float("nan")]
MOVES = ["join", "rejoin", "right", "right", "wrong", "remove", "drop", "wait", "next", "start"]
MOVES += ["pause", "lock", "restart"]


@settings(max_examples=150)
@given(
    st.sampled_from(["race", "contest"]),
    st.integers(0, 2),
    st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from("abcd")), min_size=20, max_size=80),
)
def test_no_sequence_of_events_makes_a_room_unfair(mode, lives, events):
    party = Party(kind=mode, lives=lives, seconds=10, rounds=4)
    players = dict(zip("ab", party.start("a", "b"), strict=True))
    for move, name in events:
        player = players.get(name)
        if move == "join":
            if (new := party.join(name)).inbox[0]["type"] == "welcome":
                players[name] = new
        elif move == "wait":
            party.wait(3)
        elif move in ("remove", "next", "start", "pause", "lock"):
            party.host.send(move, name=name, on=name == "a")
        elif move == "restart":
            finished = results_table(party.room.matches)
            party.restart()
            assert results_table(party.room.matches) == finished
        elif player and move == "rejoin":
            if (again := party.join(token=player.token)).inbox[0]["type"] == "welcome":
                players[name] = again
        elif player and move == "drop":
            player.drop()
        elif player and player.state["cards"]:
            player.solve() if move == "right" else player.send("answer", text="999")

        match = party.room.match
        for seated, score in party.column("score").items():
            turns = [played.turns[seated] for played in match.rounds if seated in played.turns]
            assert score == sum(turn.points for turn in turns)
        for played in match.rounds:
            right = [who for who, turn in played.turns.items() if turn.outcome == "right"]
            present = [who for who in right if who in match.players]
            assert played.winner(match.players) in (present or [None])
            assert mode == "contest" or len(right) <= 1
    for client in party.host, *players.values():
        for message in client.inbox:
            if message.get("phase") == "round":
                assert not {"solutions", "answer"} & message.keys()


def test_a_removed_winner_is_no_longer_the_winner():
    party = Party(kind="contest")
    mei, tom, _bo = party.start("Mei", "Tom", "Bo")
    mei.solve()
    party.wait(1)
    tom.solve()
    party.host.send("remove", name="Mei")
    party.host.send("next")
    assert party.host.state["winner"] == "Tom"


def test_equal_players_share_a_place_and_nobody_wins_alone():
    party = Party(kind="contest", rounds=1)
    mei, tom, bo = party.start("Mei", "Tom", "Bo")
    mei.solve(), tom.solve(), bo.send("answer", text="999")
    party.wait(5)
    assert party.column("place") == {"Mei": 1, "Tom": 1, "Bo": 3}
    assert (party.host.state["phase"], party.host.state["winner"]) == ("over", None)


def test_a_latecomer_plays_at_once_except_in_a_knockout():
    party = Party(kind="contest")
    party.start("Mei")
    assert party.join("Late").solve()["correct"]
    party = Party(kind="contest", lives=3)
    party.start("Mei", "Tom")
    assert party.join("Late").solve()["type"] == "error"
    assert party.column("place") == {"Mei": 1, "Tom": 1, "Late": 0}
    party.host.send("end"), party.host.send("start")
    assert party.column("may_answer")["Late"]


def test_only_the_host_starts_skips_and_removes():
    party = Party()
    (mei,) = party.start("Mei")
    for kind in "start", "next", "remove":
        assert "Only the host" in mei.send(kind, name="Mei")["message"]


def test_a_double_tap_on_next_skips_one_thing():
    party = Party()
    party.start("Mei")
    for _tap in range(2):
        party.host.send("next", round=1, phase="round")
    assert (party.host.state["round"], party.host.state["phase"]) == (1, "result")


def test_the_oldest_of_too_many_windows_is_closed():
    party = Party()
    first = party.join("Mei")
    others = [party.join(token=first.token) for _ in range(MAX_DEVICES)]
    assert first.inbox[-1]["final"] and first.inbox[-1]["elsewhere"]
    assert not any(other.inbox[-1].get("final") for other in others)


def test_a_round_ends_at_the_bell_and_the_next_follows_four_seconds_later():
    party = Party(seconds=10)
    party.start("Mei")
    stages = []
    for seconds in 9.9, 0.2, 3.8, 0.2:
        party.wait(seconds)
        stages.append((party.host.state["round"], party.host.state["phase"]))
    assert stages == [(1, "round"), (1, "result"), (1, "result"), (2, "round")]


def test_each_client_reads_the_rules_in_its_own_language():
    party = Party()
    with speaking("zh"):
        mei = party.join("Mei")
    party.start()
    assert "每张牌用一次" in mei.state["rules"][0]
    assert "Use each card once" in party.host.state["rules"][0]


def test_a_pause_stops_the_clock_and_the_answers():
    party = Party(seconds=10)
    (mei,) = party.start("Mei")
    party.wait(4)
    party.host.send("pause")
    party.wait(100)
    assert (mei.state["paused"], party.join(token=mei.token).state["seconds_left"]) == (True, 6)
    assert "paused" in mei.solve()["message"]
    party.host.send("start")
    party.wait(5.9)
    assert (mei.state["phase"], mei.state["paused"]) == ("round", False)
    party.wait(0.2)
    party.host.send("pause")  # which holds the result
    party.wait(100)
    assert (mei.state["round"], mei.state["phase"]) == (1, "result")


def test_a_restart_plays_the_round_that_was_cut_short_again_with_a_new_hand():
    party = Party(kind="contest", lives=3)
    mei, tom = party.start("Mei", "Tom")
    mei.solve(), tom.solve()
    party.wait(5)
    tom.send("answer", text="999"), party.join("Late")
    party.host.send("lock")
    party.restart()
    assert party.host.state["paused"] and party.host.state["restarted"]
    assert party.column("score") == {"Mei": 10, "Tom": 10, "Late": 0}
    assert set(party.column("lives").values()) == {3}
    party.host.send("start")
    back = party.join(token=mei.token)
    assert back.state["round"] == 2 and back.state["cards"] != mei.state["cards"]
    assert back.solve()["correct"]


@pytest.mark.parametrize("part", ["room", "1.1"])
def test_a_saved_room_with_any_field_damaged_is_refused_or_still_works(part):
    party = Party(kind="duel", teams=["Mei", "Tom"])
    party.start()
    fields = json.loads(party.saved[part])
    for name, rubbish in product(fields, [None, -1, "x", [], {"a": 1}, [[1]], *ABSURD]):
        with suppress(InputError):
            room = restored(party.saved | {part: json.dumps(fields | {name: rubbish})})
            assert room.handle(1, {"type": "join", "token": room.seats.host_token}, 0)
            room.handle(1, {"type": "start"}, 0)
            json.dumps([room.tick(1), room.next_deadline, changed_parts(room)], allow_nan=False)
    with pytest.raises(InputError, match="newer"):
        restored(
            party.saved | {"room": party.saved["room"].replace('"version": 3', '"version": 4')}
        )


def test_results_outlive_a_removal_and_a_rematch_and_keep_what_was_written():
    party = Party(kind="contest")
    mei, tom = party.start("Mei", "Tom")
    mei.solve(), tom.send("answer", text="8//2")
    party.host.send("end")
    party.host.send("remove", name="Mei")
    party.host.send("start")
    _header, first, second = results_table(party.room.matches, 1)
    assert (first[1], first[-1], second[1], second[5]) == ("Mei", 10, "Tom", "8//2")
    assert (party.host.state["match"], len(results_table(party.room.matches))) == (2, 1)


def test_ties_are_named_in_full_and_no_points_win_nothing():
    party = Party(kind="contest", rounds=1)
    for player in party.start(*"abcdefghijk"):
        player.solve()
    party.wait(5)
    assert party.host.state["winners"] == [*"abcdefghijk"]
    party.host.send("start")
    party.host.send("end")
    assert party.host.state["winners"] == []


def test_nobody_joins_a_knockout_that_is_decided():
    party = Party(kind="contest", lives=1)
    mei, tom = party.start("Mei", "Tom")
    tom.send("answer", text="999")
    late = party.join("Late")
    assert late.solve()["type"] == "error" and mei.solve()["correct"]
    party.wait(5)
    assert (party.host.state["phase"], party.host.state["winner"]) == ("over", "Mei")


def test_a_knockout_ends_when_the_last_rival_is_removed():
    party = Party(kind="contest", lives=3)
    mei, _tom = party.start("Mei", "Tom")
    party.host.send("remove", name="Tom")
    mei.solve()
    party.wait(5)
    assert party.host.state["phase"] == "over"


def test_ending_a_round_early_costs_no_life():
    party = Party(kind="contest", lives=2)
    party.start("Mei", "Tom")
    party.host.send("next")
    assert (party.host.state["ending"], party.column("lives")) == ("skipped", {"Mei": 2, "Tom": 2})


def test_who_may_take_a_seat(monkeypatch):
    monkeypatch.setattr("make24.game.room.seats.MAX_PLAYERS", 3)
    party = Party()
    ben, mei, _tom = (party.join(name) for name in ("Ben", "Mei", "Tom"))

    def told(name):
        return party.join(name).inbox[0].get("message", "welcome")

    assert "taken" in told("ben") and "taken" in told("Ｂｅｎ") and "full" in told("Bo")
    mei.drop()
    assert told("Bo") == "welcome"
    party.host.send("remove", name="Tom")
    assert "removed" in told("TOM")
    party.host.send("lock")
    assert "locked" in told("Al") and party.join(token=ben.token).state
    party.host.send("lock", on=False)
    assert told("Tom") == "welcome"


def test_joining_twice_with_one_ticket_takes_one_seat():
    party = Party()
    assert party.join("Mei", ticket="t").token == party.join("Mei", ticket="t").token
    assert party.column("online") == {"Mei": True}


def test_a_rematch_has_new_hands():
    party = Party(rounds=10, level="easy", max_card=9)
    party.start("Mei")
    for _match in range(4):
        party.wait(1000)
        party.host.send("start")
    hands = [played.deal.puzzle.key for match in party.room.matches for played in match.rounds]
    assert len(set(hands)) == len(hands) == 41


def test_a_hint_is_paid_for_once_and_comes_back_after_a_reload():
    party = Party(kind="contest")
    (mei,) = party.start("Mei")
    assert mei.send("hint", have=0) == mei.send("hint", have=0)
    back = party.join(token=mei.token)
    assert back.inbox[-1]["hints"] == [mei.send("hint", have=0)["message"]]
    back.solve()
    assert party.column("score") == {"Mei": 7}


def test_a_right_answer_that_comes_second_is_told_so_kindly():
    party = Party()
    mei, tom = party.start("Mei", "Tom")
    mei.solve()
    assert tom.solve() == {"type": "error", "message": ANY, "round": 1}
    assert "That is right" in tom.inbox[-1]["message"]


def test_a_latecomer_is_told_every_rule_in_force():
    party = Party(kind="contest", lives=2, unsolvable="call", deck="faces-10")
    party.start("Mei")
    rules = " ".join(party.join("Late").state["rules"])
    assert all(words in rules for words in ("2 lives", "no solution", "count as 10", "Tapping"))


@pytest.mark.parametrize(
    ("mode", "points"), [("race", {"a": 0, "b": 7, "c": 0}), ("contest", {"a": 5, "b": 7, "c": 0})]
)
def test_nearness_scores_in_countdown_and_the_nearest_takes_a_race(mode, points):
    hands = ["100 50 3 2 7 9 = 160"]
    party = Party(kind=mode, deck="countdown", rules="countdown", hands=hands)
    for player, text in zip(party.start(*"abc"), ["100+50", "100+50+7", "100+50-2"], strict=True):
        assert player.send("answer", text=text)["reason"] == "wrong_value"
    party.host.send("next") if mode == "race" else None
    assert (party.host.state["winner"], party.column("score")) == ("b", points)


def test_an_answer_to_the_last_match_does_not_count_in_the_rematch():
    party = Party(hands=["4 6"])
    (mei,) = party.start("Mei")
    party.host.send("end")
    party.host.send("start")
    assert mei.send("answer", text="4 * 6", match=1)["type"] == "error"
    assert party.column("score") == {"Mei": 0}
    assert mei.send("answer", text="4 * 6", match=2)["correct"]


@pytest.mark.parametrize(("mode", "again"), [("race", True), ("contest", False)])
def test_the_state_says_who_may_answer(mode, again):
    party = Party(kind=mode, deck="countdown", rules="countdown", hands=["100 3 2 = 103"])
    mei, _tom = party.start("Mei", "Tom")
    mei.send("answer", text="100 + 2")
    assert party.column("may_answer") == {"Mei": again, "Tom": True}
    party.host.send("pause")
    assert party.column("may_answer") == {"Mei": False, "Tom": False}
