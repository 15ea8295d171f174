"""Who has won, whatever the players and the host have done."""

from itertools import permutations

from hosting import Party
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.game.room.results import results_table, table_for

ANSWERS = {"right": "100 + 3", "near": "100 + 2", "far": "100 - 2", "wrong": "2 + 3"}
ROUND = st.tuples(
    st.lists(st.sampled_from([*ANSWERS, "silent"]), min_size=4, max_size=4),
    st.sampled_from(["bell", "bell", "cut short", "latecomer"]),
)


@settings(max_examples=200)
@given(
    st.sampled_from(["race", "contest"]), st.integers(0, 3), st.lists(ROUND, min_size=1, max_size=6)
)
def test_nobody_outranks_one_who_lasted_as_long_and_scored_more(mode, lives, rounds):
    hands = ["100 3 2 = 103"] * len(rounds)
    party = Party(
        kind=mode, lives=lives, seconds=10, deck="countdown", rules="countdown", hands=hands
    )
    players = party.start(*"abcd")
    lasted = dict.fromkeys("abcd", 0)
    for number, (answers, event) in enumerate(rounds):
        if party.host.state["phase"] == "over":
            break
        for player, answer in zip(players, answers, strict=True):
            if answer != "silent":
                player.send("answer", text=ANSWERS[answer])
        if event == "latecomer":
            party.join(f"late {number}").send("answer", text=ANSWERS["right"])
        if event == "cut short":
            party.host.send("next", phase="round")
        while party.host.state["phase"] == "round":
            party.wait(1)
        for name, out in party.column("out").items():
            lasted[name] = lasted.get(name, number) + (not out)
        party.host.send("next")
    state = party.host.state
    assert state["phase"] == "over"
    ranked = [player for player in state["players"] if player["place"]]
    for one, other in permutations(ranked, 2):
        if lasted[one["name"]] >= lasted[other["name"]] and one["score"] > other["score"]:
            assert one["place"] < other["place"]
    assert bool(state["winners"]) == any(player["score"] for player in state["players"])
    if state["settings"]["lives"]:
        assert {player["name"] for player in ranked} == set("abcd")


def test_never_answering_does_not_win_a_knockout_whose_rounds_are_cut_short():
    party = Party(kind="contest", lives=1)
    mei, _idle = party.start("Mei", "Idle")
    mei.solve()
    party.host.send("next"), party.host.send("next")
    mei.send("answer", text="999")
    party.host.send("next"), party.host.send("next")
    assert party.host.state["winner"] == "Mei"


def test_the_last_one_left_wins_a_knockout_that_ran_its_course():
    hands = ["100 3 2 = 103"] * 4
    party = Party(kind="contest", lives=1, deck="countdown", rules="countdown", hands=hands)
    mei, tom = party.start("Mei", "Tom")
    party.host.send("next"), party.host.send("next")  # A hand that nobody answered changes nothing.
    for answer in "100 + 3", "100 + 3", "2 + 3":
        mei.send("answer", text=answer), tom.send("answer", text="100 - 3")
        party.wait(5)
    assert (party.host.state["winner"], party.column("score")) == ("Tom", {"Tom": 15, "Mei": 20})


def test_a_wrong_answer_is_recorded_as_wrong_when_the_host_ends_the_round():
    party = Party()
    party.start("Mei", "Tom")[0].send("answer", text="999")
    party.host.send("next")
    assert [row[6] for row in results_table(party.room.matches)[1:]] == ["wrong", "skipped"]


def test_a_round_whose_winner_was_removed_was_still_won():
    party = Party()
    party.start("Mei", "Tom")[0].solve()
    party.host.send("remove", name="Mei")
    party.wait(1)
    assert (party.host.state["winner"], party.host.state["scored"]) == (None, True)


def test_a_knockouts_podium_says_why_only_where_its_order_is_not_that_of_the_points():
    party = Party(kind="contest", lives=1)
    mei, tom = party.start("Mei", "Tom")
    mei.solve(), tom.send("hint"), tom.send("hint"), tom.solve()
    party.wait(5)
    tom.send("hint"), tom.send("hint"), tom.solve(), mei.send("answer", text="999")
    party.wait(5)
    assert party.column("score") == {"Tom": 8, "Mei": 10}
    assert "lasting longer" in party.host.state["order"]
    party.host.send("start"), party.host.send("end")
    assert "order" not in party.host.state


def test_totals_and_places_in_mid_round_are_those_of_the_rows():
    party = Party(kind="contest")
    mei, tom = party.start("Mei", "Tom")
    mei.solve(), party.host.send("next"), party.host.send("next")
    tom.solve()
    rows = table_for("xlsx", party.room.matches, None)[1:]
    assert [(row[1], *row[-3:]) for row in rows] == [("Mei", 10, 10, 1), ("Tom", 0, 0, 2)]
    assert party.column("score") == {"Mei": 10, "Tom": 10}


def test_a_seat_that_is_handed_over_goes_once_to_her_new_device_with_her_score():
    party = Party()
    mei, tom = party.start("Mei", "Tom")
    mei.solve(), party.host.send("lock")
    assert (
        tom.send("hand_over", name="Mei")["type"] == party.join("Mei").inbox[0]["type"] == "error"
    )
    party.host.send("hand_over", name="Mei")
    party.restart()
    assert party.join("ｍei").inbox[0]["name"] == "Mei"
    assert party.column("score") == {"Mei": 10, "Tom": 0}
    for refused in party.join("Mei"), party.join(token=mei.token):
        assert refused.inbox[0]["type"] == "error"
