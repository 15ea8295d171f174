"""Turning a request's settings into a kind of game, and what any kind may have of its own."""

import json
from dataclasses import dataclass, replace
from datetime import date

import pytest
from hosting import Party, alone

from make24 import InputError
from make24.game.kinds import KINDS, checked
from make24.game.moves import Move
from make24.game.room.opening import new_room
from make24.game.room.saving import restored
from make24.game.settings import Settings


@pytest.mark.parametrize(
    "fields",
    [
        {"daily": True},
        {"solo": True, "mode": "race"},
        {"solo": True, "teams": ["A", "B"]},
        {"mode": "contest", "teams": ["A", "B"]},
        {"mode": "board", "teams": ["A", "B"], "daily": True},
    ],
)
def test_settings_of_two_kinds_are_refused(fields):
    with pytest.raises(InputError, match="different kinds"):
        new_room(fields, date(2026, 1, 1), 6)


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({}, "race"),
        ({"mode": "Contest"}, "contest"),
        ({"solo": True}, "solo"),
        ({"solo": True, "mode": "contest"}, "solo"),
        ({"solo": True, "daily": True}, "daily"),
        ({"mode": "daily"}, "daily"),
        ({"teams": ["A", "B"]}, "duel"),
        ({"mode": "board", "teams": ["A", "B"]}, "board"),
        ({"solo": True, "mode": "practice"}, "practice"),
    ],
)
def test_a_mode_and_its_flags_become_one_name(fields, kind):
    assert new_room(fields, date(2026, 1, 1), 6).series.settings.kind == kind


def test_each_kinds_state_outlasts_a_restart():
    board, duel = (Party(kind=kind, teams=["a", "b"]) for kind in ("board", "duel"))
    board.start(), duel.start()
    for party, move, fields, shown in (
        (board, "answer", {"text": "3*8"}, "board"),
        (duel, "pass", {"name": "b"}, "passed"),
        (alone(kind="practice"), "help", {"taps": []}, "advice"),
    ):
        untouched = party.host.state.get(shown)
        party.host.send(move, **fields)
        before = party.host.state[shown]
        party.restart()
        assert party.host.state[shown] == before != untouched


@pytest.mark.parametrize("taps", [7, [[0, "+"]], [[0, "+", 9]]])
def test_a_saved_state_that_does_not_fit_is_refused(taps):
    saved = alone(kind="practice").saved
    saved["1.1"] = json.dumps(json.loads(saved["1.1"]) | {"state": {"taps": taps}})
    with pytest.raises(InputError, match="damaged"):
        restored(saved)


@dataclass
class Tally:
    cheers: int = 0


class Cheer(Move): ...


@pytest.fixture
def dash(monkeypatch):
    """A kind with a clock, a state and a move of its own, and no stop between its hands."""

    def cheer(match, move, now):
        match.state.cheers += 1

    solo = KINDS["solo"]
    pace = replace(solo.pace, clock="ends_match", shows_results=False)
    kind = replace(solo, name="dash", pace=pace, match_state=Tally, moves={Cheer: cheer})
    monkeypatch.setitem(KINDS, "dash", kind)
    return alone(kind="dash", seconds=100)


def test_a_matchs_own_clock_runs_across_its_hands_and_ends_it(dash):
    dash.wait(60)
    dash.host.solve()
    assert (dash.host.state["round"], dash.host.state["seconds_left"]) == (2, 40)
    dash.wait(39)
    assert dash.host.state["phase"] == "round"
    dash.wait(1)
    assert (dash.host.state["phase"], dash.column("score")) == ("over", {"She": 10})
    assert "result" not in {message.get("phase") for message in dash.host.inbox}


def test_a_matchs_own_clock_and_state_wait_through_a_pause_and_a_restart(dash):
    dash.wait(30)
    dash.host.send("cheer"), dash.host.send("pause")
    dash.wait(500)
    dash.restart()
    dash.host.send("start")
    assert (dash.host.state["seconds_left"], dash.room.match.state) == (70, Tally(cheers=1))


def test_on_separate_devices_a_change_to_the_kinds_own_view_is_news(monkeypatch):
    def cheer(match, move, now):
        match.state.cheers += 1

    own = {"match_state": Tally, "moves": {Cheer: cheer}, "view": lambda match: vars(match.state)}
    monkeypatch.setitem(KINDS, "race", replace(KINDS["race"], **own))
    party = Party()
    (mei,) = party.start("Mei")
    party.host.send("cheer")
    assert mei.state["cheers"] == 1


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("classic", one) for one in ({"level": "easy"}, {"unsolvable": "call"}, {"lives": 0})),
        *(("classic", one) for one in ({"pattern": "3x8"}, {"needs": "add"})),
        *(("daily", one) for one in ({"level": "easy"}, {"max_card": 9}, {"hands": ("4 6",)})),
        ("daily", {"unsolvable": "call"}),
    ],
)
def test_a_kind_refuses_each_setting_that_it_would_ignore(kind, options):
    with pytest.raises(InputError):
        checked(Settings(kind, **options))


def test_kinds_fix_their_lives_clock_and_hints():
    assert not checked(Settings("classic")).hints
    assert not checked(Settings("board", teams=("a", "b"))).lives
    practice = checked(Settings("practice", rounds=7))
    assert (practice.rounds, practice.seconds, practice.lives, practice.hints) == (7, 0, 0, False)


def test_a_game_alone_ends_with_a_square_for_each_hand():
    she = alone(kind="solo", rounds=3).host
    she.solve(), she.send("next")
    she.send("hint"), she.solve(), she.send("next")
    she.send("next"), she.send("next")
    assert (she.state["marks"], she.state["solved"]) == ("🟩🟨⬜", 2)


def test_a_sitting_ends_with_its_report_and_the_hands_that_were_missed():
    she = alone(kind="practice", rounds=2).host
    assert not she.state["remark"]
    missed = she.state["cards"]
    she.send("next"), she.send("next")
    she.solve(), she.send("next")
    assert she.state["report"][0] == "You solved 1 of 2."
    assert [hand["cards"] for hand in she.state["missed"]] == [missed]
