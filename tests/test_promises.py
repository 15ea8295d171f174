"""What release 788255d offered and stored. The files in released/ are as it wrote them."""

import inspect
import json
import pickle
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import make24 as library
from make24.terminal.scores import scores_path

RELEASED = Path(__file__).with_name("released")
COMMANDS = json.loads((RELEASED / "commands.json").read_text("utf-8"))
CALLS = json.loads((RELEASED / "calls.json").read_text("utf-8"))


@pytest.mark.parametrize("line", COMMANDS["printed"])
def test_commands_print_what_they_did(make24, line):
    assert make24(*shlex.split(line)).out == COMMANDS["printed"][line]


@pytest.mark.parametrize("name", COMMANDS["options"])
def test_every_option_is_still_there(make24, capsys, name):
    with pytest.raises(SystemExit):
        make24(name, "--help")
    assert set(COMMANDS["options"][name]) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


@pytest.mark.parametrize("name", CALLS)
def test_functions_take_the_arguments_that_they_did(name):
    function = getattr(library, name, None) or getattr(library.rewards, name)
    positional, keywords = CALLS[name]
    signature = inspect.signature(function)
    assert list(signature.parameters)[: len(positional)] == positional
    signature.bind(**dict.fromkeys(positional + keywords))


def test_a_pickled_error_still_loads():
    assert isinstance(pickle.loads((RELEASED / "error.pickle").read_bytes()), library.InputError)


def test_a_released_score_file_opens_whole_and_new_games_join_its_records(make24):
    scores_path().parent.mkdir()
    shutil.copy(RELEASED / "scores.sqlite3", scores_path())
    assert make24("scores").out == COMMANDS["scores"]
    subprocess.run([sys.executable, "-m", "make24", "play"], input=b"y\n999\n", capture_output=True)
    assert make24("scores").out.startswith("make24 play\n  Games: 2 ")
