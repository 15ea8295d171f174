"""Matches against a rival or a friend, and the sprint."""

from datetime import date
from random import Random

import pytest
from hosting import alone

from benchmark.rivals import Player, career
from make24 import check, difficulty
from make24.engine.puzzle.notation import read_puzzle
from make24.game.coaching.player_file import NOBODY, file_of, joined, read_players
from make24.game.racing.runs import Played, Run, code_of, run_in

MEIS = Run(
    "race",
    (
        Played(read_puzzle("1 2 3 4"), 10, "1 * 2 * 3 * 4"),
        Played(read_puzzle("6 6 6 6"), 20, "6 * 6 - 6 - 6"),
        Played(read_puzzle("3 3 8 8"), 30),
    ),
    name="Mei",
)


def score(party):
    race = party.host.state["race"]
    return race["yours"], race["theirs"]


@pytest.mark.parametrize("deck", ["standard", "signed", "krypto"])
def test_the_rival_answers_at_its_time_and_is_right(deck):
    party = alone(kind="rival", rival=3, seconds=0, deck=deck)
    state = party.host.state
    party.wait(state["race"]["to_beat"] - 0.1)
    assert score(party) == (0, 0) and "taken" not in party.host.state["race"]
    party.wait(0.5)
    assert score(party) == (0, 1)
    taken = party.host.state["race"]["taken"]
    assert check(taken, state["hand"], state["target"], deck=deck).correct


def test_the_first_to_five_wins_and_a_wrong_answer_costs_only_time():
    party = alone(kind="rival", rival=1, seconds=0)
    she = party.host
    for _hand in range(5):
        she.send("answer", text="99")
        assert she.state["phase"] == "round"
        party.wait(1), she.solve(), she.send("next")
    assert she.state["phase"] == "over" and score(party) == (5, 0) and she.state["race"]["won"]
    assert [hand.seconds for hand in run_in(she.state["result"]).hands] == [1] * 5


def test_a_hand_that_the_clock_ends_first_goes_to_nobody():
    party = alone(kind="rival", rival=1, seconds=1)
    party.wait(1.5)
    assert party.host.state["phase"] == "result" and score(party) == (0, 0)


def test_the_rivals_times_do_not_depend_on_how_she_plays():
    def times(does_well):
        party = alone(kind="rival", rival=5, seconds=0)
        for _hand in range(4):
            yield party.host.state["race"]["to_beat"]
            party.host.solve() if does_well else party.wait(1000)
            party.host.send("next")

    assert [*times(does_well=True)] == [*times(does_well=False)]


def test_a_restart_holds_the_rival_too():
    party = alone(kind="rival", rival=2, seconds=0)
    to_beat = party.host.state["race"]["to_beat"]
    party.restart()
    party.wait(10 * to_beat)
    party.host.send("start")
    assert party.host.state["race"]["to_beat"] == to_beat
    party.host.solve()
    assert score(party) == (1, 0)


def test_a_challenge_deals_her_hands_and_the_quicker_takes_each():
    party = alone(kind="challenge", code=f"Beat me! {code_of(MEIS)}")
    she = party.host
    assert sorted(she.state["hand"].split()) == [*"234A"] and she.state["race"]["opponent"] == "Mei"
    party.wait(9), she.solve(), she.send("next")
    party.wait(21)
    assert she.state["race"]["taken"] == "6 * 6 - 6 - 6"
    she.send("next"), party.wait(500), she.solve(), she.send("next")  # Mei never found this one.
    assert score(party) == (2, 1) and she.state["race"]["times"] == [10, 20, None]
    back = run_in(she.state["result"])
    assert [hand.puzzle.cards for hand in back.hands] == [hand.puzzle.cards for hand in MEIS.hands]


def test_a_sprint_has_one_clock_that_a_skip_shortens_and_her_best_is_raced():
    party = alone(kind="sprint", seconds=60)
    she = party.host
    party.wait(10), she.solve(), party.wait(10), she.solve()
    she.send("next")
    party.wait(34)
    assert she.state["phase"] == "round"
    party.wait(1.5)
    assert she.state["phase"] == "over" and score(party) == (2, 0)
    again = alone(kind="sprint", seconds=60, code=she.state["result"])
    assert again.host.state["race"]["pace"] == pytest.approx([50, 40], abs=0.5)
    friend = alone(kind="challenge", code=she.state["result"])
    friend.wait(61)
    assert friend.host.state["phase"] == "over" and score(friend) == (0, 2)


@pytest.mark.parametrize(("factor", "equal"), [(10, 1), (2.9, 5), (0.6, 10)])
def test_a_few_matches_find_a_rival_of_her_own_speed(factor, equal):
    *_earlier, last = career(Player("", factor), Random(1), matches=10)
    assert abs(last.settings.rival - equal) <= 1


def test_a_file_carries_the_rivals_beaten_and_the_better_sprint():
    def player(rivals, score):
        runs = {"180": {"score": score, "code": code_of(MEIS._replace(seconds=score))}}
        return NOBODY._replace(rivals=rivals, runs=runs)

    [loaded] = read_players(file_of([player([1, 4], 9)]))
    both = joined(player([2, 4], 7), loaded, date(2026, 3, 14))
    assert (sorted(both.rivals), both.runs) == ([1, 2, 4], player([], 9).runs)


def test_the_hardest_level_is_far_above_the_top_quarter():
    party = alone(kind="solo", level="hardest", seconds=0)
    for _hand in range(5):
        assert difficulty(party.host.state["hand"]) >= 20
        party.host.solve(), party.host.send("next")


@pytest.mark.parametrize(
    ("answer", "first_words"),
    [("(1+2+3)*4", "There is a 4, so look for 6."), ("1*2*(3*4)", "Look for 2 × 12.")],
)
def test_the_explanation_starts_from_her_own_way(answer, first_words):
    she = alone(kind="solo", hands=["1 2 3 4"]).host
    she.send("answer", text=answer)
    assert she.state["explanation"][0]["text"] == first_words
