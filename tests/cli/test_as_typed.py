"""Commands as people really type them."""

import os
import subprocess
import sys

import pytest

from make24 import check


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("solve 1 2 3 4 -t 10", "solve 1 2 3 4 --target 10"),
        ("solve -t10 1 2 3 4", "solve 1 2 3 4 --target 10"),
        ("3 3 8 8", "solve 3 3 8 8"),
        ("a 5 5 5 --steps", "solve A 5 5 5 --steps"),
        ("QQQQ", "solve Q Q Q Q"),
        ("check 1*2*3*4 --cards 1 2 3 4", "check 1*2*3*4 --cards 1,2,3,4"),
        ("check --cards 1 2 3 4 1*2*3*4", "check 1*2*3*4 --cards 1,2,3,4"),
        ("check --cards 1,2,3,4 24", "check 24 --cards 1,2,3,4"),
    ],
)
def test_it_does_what_was_meant(make24, typed, meant):
    assert make24(*typed.split()) == make24(*meant.split())
    assert make24(*typed.split()).out


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("solve 1 2 3 4 -t 10 --deck signed", "an option or a card"),
        ("solve 1 2 3 4 -j", "unrecognized"),
        ("check --cards 1 2 3 4", "required: answer"),
        ("teach", "command must be"),
    ],
)
def test_what_is_unclear_is_refused(make24, typed, words):
    status, out, err = make24(*typed.split())
    assert (status, out) == (2, "") and words in err


def test_a_hand_that_may_lack_a_space_says_how_it_was_read(make24):
    assert "3 cards: 3, 3, 88" in make24("solve", "3", "3", "88").err
    assert not make24("solve", "1", "1", "1", "13").err


def test_redirected_streams_are_utf_8_whatever_the_locale():
    narrow = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "make24", "solve", "--lang", "zh"]
    done = subprocess.run(
        command, input="４，６".encode(), capture_output=True, env=os.environ | narrow
    )
    assert done.stdout.decode().startswith("牌：4 6")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("5-1/5=4 4/5\n4 4/5*5=24", "correct"),
        ("1÷5=1/5，5-1/5=4又4/5，4又4/5×5=24", "correct"),
        ("5-1/5=4⅘, 5×4⅘=24", "correct"),
        ("5-1/5=4 4/5, 24/5*5=24", "correct"),
        ("5-1/5=4 3/5, 4 3/5*5=24", "false_step"),
        ("4 4/5*5", "unreadable"),
    ],
)
def test_a_result_may_be_a_mixed_number(answer, reason):
    assert check(answer, "1 5 5 5").reason == reason


def test_two_steps_that_look_like_a_mixed_number_are_still_two():
    assert check("6+6=12 1/2=1/2 12/(1/2)=24", "1 2 6 6")


def test_a_message_shows_no_escaped_line_break():
    assert "\\" not in check("(5-1/5\n*5", "1 5 5 5").message
