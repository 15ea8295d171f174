"""Turning a request's settings into a kind of game, and what any kind may have of its own."""

import json
from dataclasses import dataclass, replace
from datetime import date

import pytest
from hosting import Party

from make24 import InputError
from make24.game.kinds import KINDS
from make24.game.moves import Move
from make24.game.room.opening import new_room
from make24.game.room.saving import restored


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


def alone(**options):
    party = Party(**options)
    party.host = party.join("She", token=party.host.token)
    party.start()
    return party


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
