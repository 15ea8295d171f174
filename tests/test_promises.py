"""What each release offered and stored. Each wrote its own folder in released/.

released/record.py made them: it ran the release's commands and calls, played games in
its terminal, against its server and in Chromium, and then restarted its server to see what each
saved room showed. page/test_promises.py opens what the browser kept. JSON may gain fields.
"""

import inspect
import json
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module

import pytest
from browsing import running_server
from released.comparing import (
    RELEASED,
    as_far_as,
    copy_rooms,
    options_in,
    outcome_of,
    read_output,
    recorded,
    reopen,
    talking_to,
    value_of,
)

import make24 as library

RELEASES = "788255d", "8ef5453", "35288c4"
COMMANDS = {release: recorded(release, "commands") for release in RELEASES}
CALLS = {release: recorded(release, "calls") for release in RELEASES}
LIBRARY = {release: recorded(release, "library") for release in RELEASES[1:]}
ROOMS = {release: recorded(release, "rooms") for release in RELEASES[1:]}


def each(records, part):
    return [(release, one) for release, record in records.items() for one in record.get(part, ())]


def assert_kept(released, today):
    assert as_far_as(released, today) == released


def shape_only(value, fields, inside=False):
    """With only the types of whatever is in these fields."""
    if isinstance(value, dict):
        return {
            key: shape_only(item, fields, inside or key in fields) for key, item in value.items()
        }
    if isinstance(value, list):
        return [shape_only(item, fields, inside) for item in value]
    return type(value).__name__ if inside else value


@pytest.mark.parametrize("line", COMMANDS["788255d"]["printed"])
def test_commands_print_what_they_did(make24, line):
    released = COMMANDS["788255d"]["printed"][line]
    assert_kept(read_output(released), read_output(make24(*shlex.split(line)).out))


@pytest.mark.parametrize(("release", "line"), each(COMMANDS, "samples"))
def test_commands_print_write_and_exit_as_they_did(make24, tmp_path, release, line):
    (folder := tmp_path / "out").mkdir()
    released = COMMANDS[release]["samples"][line]
    today = outcome_of(release, line, make24, folder)
    changed = ("interval",) if release == "8ef5453" else ()  # Its intervals were too narrow.
    if "dataset" in line:  # Which hands a seed deals is no promise.
        changed = "content", "cards", "level", "solution"
    assert_kept(shape_only(released, changed), shape_only(today, changed))


@pytest.mark.parametrize(("release", "name"), each(COMMANDS, "options"))
def test_every_option_is_still_there(make24, capsys, release, name):
    with pytest.raises(SystemExit):
        make24(name, "--help")
    assert set(COMMANDS[release]["options"][name]) <= set(options_in(capsys.readouterr().out))


@pytest.mark.parametrize(("release", "module"), each(LIBRARY, "names"))
def test_every_public_name_is_still_public(release, module):
    today = import_module(module)
    for name in LIBRARY[release]["names"][module]:
        assert name in today.__all__ and hasattr(today, name)


@pytest.mark.parametrize(
    ("release", "name"), [(one, name) for one in RELEASES for name in CALLS[one]]
)
def test_functions_take_the_arguments_that_they_did(release, name):
    function = getattr(library, name, None) or getattr(library.rewards, name)
    positional, keywords = CALLS[release][name]
    signature = inspect.signature(function)
    assert list(signature.parameters)[: len(positional)] == positional
    assert set(keywords) <= set(signature.parameters)
    signature.bind(*positional, **dict.fromkeys(keywords))
    signature.bind(**dict.fromkeys(positional + keywords))


@pytest.mark.parametrize(("release", "call"), each(LIBRARY, "values"))
def test_calls_return_what_they_did(release, call):
    assert_kept(LIBRARY[release]["values"][call], value_of(call))


@pytest.mark.parametrize(
    ("release", "options"),
    [
        ("788255d", ""),
        *((one, " --seconds 0 --deck faces-10 --min-card 2") for one in RELEASES[1:]),
    ],
)
def test_a_released_score_file_opens_whole_and_new_games_join_its_records(
    make24, tmp_path, release, options
):
    (home := tmp_path / "home").mkdir()
    shutil.copy(RELEASED / release / "scores.sqlite3", home)
    best_games, *_progress = COMMANDS[release]["scores"].split("\n\n")
    assert make24("scores").out.strip() == best_games.strip()
    command = [sys.executable, "-m", "make24", "play", *options.split()]
    subprocess.run(command, input=b"y\n999\n", capture_output=True)
    title, games, *_rest = make24("scores").out.splitlines()
    assert sorted(title.split()) == sorted(f"make24 play{options}".split())
    assert games.startswith("  Games: 2 ")


def hands_played(make24, *options):
    return re.search(r"Hands played: (\d+)", make24("scores", *options).out)[1]


def test_released_players_open_whole_and_take_more_hands(make24, tmp_path):
    (home := tmp_path / "home").mkdir()
    shutil.copy(RELEASED / "35288c4" / "players.sqlite3", home)
    assert f"Hands played: {hands_played(make24)}\n" in COMMANDS["35288c4"]["scores"]
    assert hands_played(make24, "--player", "Ann") == "2"
    command = [sys.executable, "-m", "make24", "practice", "--player", "Ann"]
    subprocess.run(command, input=b"y\nskip\n", capture_output=True)
    assert hands_played(make24, "--player", "Ann") == "3"


@pytest.mark.parametrize("saved_by", ["terminal", "browser"])
def test_a_released_players_file_loads_whole(make24, tmp_path, saved_by):
    path = RELEASED / "35288c4" / f"player-{saved_by}.json"
    released = json.loads(path.read_bytes())
    assert make24("scores", "--load", path).status == 0
    make24("scores", "--player", "Ann", "--save", tmp_path / "again.json")
    assert_kept(released | {"version": 2}, json.loads((tmp_path / "again.json").read_bytes()))


@pytest.mark.parametrize("release", ROOMS)
def test_a_releases_rooms_open_whole_and_play_on(tmp_path, release):
    with running_server(saved_in=copy_rooms(release, tmp_path / "rooms.sqlite3")) as address:
        for kind, room in ROOMS[release].items():
            released = dict(room)
            code, tokens = released.pop("code"), released.pop("tokens")
            with talking_to(address) as server:
                assert as_far_as(released, reopen(server, code, tokens)) == released, kind


# The public part of the release's docs/protocol.md.


@pytest.fixture
def api(server):
    with talking_to(server) as api:
        yield api


def test_the_public_messages_play_a_match_and_a_rematch(api):
    code, token = api.create(hands=["3 3 8 8", "1 2 3 = 6"], seconds=600)
    host, tom = api.join(code, token=token, name="Mei"), api.join(code, name="Tom")
    nobody_has_scored = [{"name": "Mei", "score": 0}, {"name": "Tom", "score": 0}]
    lobby = {"phase": "lobby", "round": 0, "cards": [], "target": 24, "paused": False}
    lobby |= {"seconds_left": None, "winner": None, "players": nobody_has_scored}
    assert_kept(lobby, tom.first_state)

    host.send("start")
    state = tom.until("state", phase="round", round=1, cards=[3, 3, 8, 8], target=24, winner=None)
    assert 500 < state["seconds_left"] <= 600
    host.send("answer", round=1, text="3*8")
    assert host.until("verdict", correct=False, reason="wrong_cards")["message"]
    host.send("pause")
    tom.until("state", paused=True)
    tom.send("answer", round=1, text="8/(3-8/3)")
    assert tom.until("error")["message"]
    host.send("start")
    tom.until("state", paused=False)
    tom.send("answer", round=1, text="8/(3-8/3)")
    assert tom.until("verdict", correct=True, reason="correct")["message"]
    tom.until("state", phase="result", winner="Tom")

    tom.until("state", phase="round", round=2, cards=[1, 2, 3], target=6)
    tom = api.join(code, token=tom.welcome["token"])
    tom.send("answer", round=1, text="1+2+3")
    assert tom.until("error")["message"]
    tom.send("answer", round=2, text="1+2+3")
    over = tom.until("state", phase="over", winner="Tom")
    assert_kept([{"name": "Tom", "score": 20}, {"name": "Mei", "score": 0}], over["players"])
    host.send("start")
    assert_kept(nobody_has_scored, tom.until("state", phase="round", round=1)["players"])


@pytest.mark.parametrize(
    ("settings", "size", "allowed", "targets"),
    [
        ({}, 4, range(1, 14), [24]),
        ({"mode": "contest", "rounds": 100, "lives": 99, "level": "hard"}, 4, range(1, 14), [24]),
        ({"mode": "race", "seconds": 0, "deck": "faces-10", "rules": "whole"}, 4, range(11), [24]),
        (
            {"target": "10-12", "hand_size": 3, "min_card": 2, "max_card": 6},
            3,
            range(2, 7),
            [10, 11, 12],
        ),
        ({"target": "1/2", "hand_size": 2, "seconds": 3600}, 2, range(1, 14), ["1/2"]),
        ({"deck": "countdown", "large": 0, "target": 100}, 6, range(1, 11), [100]),
    ],
)
def test_the_public_settings_choose_the_game(api, settings, size, allowed, targets):
    code, token = api.create(**settings)
    host = api.join(code, token=token, name="Mei")
    host.send("start")
    state = host.until("state", phase="round")
    assert len(state["cards"]) == size and set(state["cards"]) <= set(allowed)
    assert state["target"] in targets
    if "deck" not in settings:
        assert state["seconds_left"] == pytest.approx(settings.get("seconds", 60), abs=10)


def test_refusals_have_their_statuses_and_a_message_in_the_language_asked_for(api):
    english, chinese = (
        api.http.post(f"/api/rooms?lang={lang}", json={"rounds": 101}) for lang in ("en", "zh")
    )
    assert english.status_code == chinese.status_code == 400
    assert english.json()["message"].isascii() and not chinese.json()["message"].isascii()
    foreign = api.http.post("/api/rooms", json={}, headers={"Origin": "http://other.example"})
    assert foreign.status_code == 403 and foreign.json()["message"]
    assert api.http.post("/api/rooms", content=" " * 100_000).status_code == 413
    assert not api.connect("NONE", lang="zh").until("error")["message"].isascii()
