"""Setting homework, and doing it in the terminal."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from chat_maker import homework_of, sent_back
from hypothesis import given
from hypothesis import strategies as st

from make24 import InputError, check, solve_one
from make24.game.coaching.lessons import LESSONS
from make24.game.racing.homework import key_of
from make24.game.racing.packing import Writer
from make24.game.racing.runs import code_of, run_in

# As the first release with homework wrote it. It must open in every later one.
STORED = "M24A020NNB837Q8309TAAEXO09C0ERO9A7HS5GAHUJ5Y1961BWGNZT395D3PY4G020X0EAW3"


def hands_in(message):
    return re.findall(r"(?m)^\([0-9]+\) (.*)$", message)


def play(message, keys, player="Mei"):
    command = [sys.executable, "-m", "make24", "play", "--code", message, "--player", player]
    return subprocess.run(command, input=keys, capture_output=True, encoding="utf-8").stdout


@pytest.fixture
def message(make24, tmp_path):
    (hands := tmp_path / "hands.txt").write_text("1 2 3 4\n3 3 8 8\n2 3 7 = 17")
    return make24("homework", "--hands", hands, "--title", "Week 3").out


def test_the_message_has_ten_hands_in_plain_text_and_in_its_code(make24):
    out = make24("homework", "--level", "easy", "--site", "https://example.org/24/").out
    run = run_in(out)
    assert len(hands_in(out)) == len({hand.puzzle.key for hand in run.hands}) == 10
    for text, hand in zip(hands_in(out), run.hands, strict=True):
        assert check(str(solve_one(hand.puzzle.cards)), text)
    assert f"https://example.org/24/#homework?{code_of(run)}" in out


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_can_be_set(make24, lesson):
    status, out, _ = make24("homework", "--lesson", lesson, "--count", 2, "--seed", 1)
    assert (status, len(run_in(out).hands)) == (0, 2)
    assert LESSONS[lesson].idea in out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--site example.org", "https://"),
        ("--site javascript:alert(1)", "https://"),
        ("--qr a.png", "--site"),
        ("--lesson 3x8 --target 36", "its own cards"),
        ("--hands none.txt", "no solution"),
        ("--hands none.txt --level easy", "not both"),
        ("--count 101", "100"),
    ],
)
def test_homework_that_cannot_be_done_is_not_set(make24, tmp_path, monkeypatch, options, words):
    monkeypatch.chdir(tmp_path)
    Path("none.txt").write_text("1 2 3 4\n1 1 1 1")
    status, out, err = make24("homework", *options.split())
    assert (status, out) == (2, "") and words in err


def test_she_can_stop_and_go_on_and_her_line_is_marked(make24, tmp_path, message):
    assert "Hands still to do: 2" in play(message, "y\n1+2+3+4\n1*2*3*4\ny\n?\nquit\n")
    assert "Round 1" in play(message, "y\nquit\n", player="Tom")
    out = play(message, "y\n?\n8/(3-8/3)\ny\n不会\n")
    assert re.findall("Round .*", out) == ["Round 2: make 24", "Round 3: make 17"]
    (chat := tmp_path / "chat.txt").write_text(out, "utf-8")
    mei = json.loads(make24("mark", chat, "--json").out)
    assert (mei["name"], mei["score"], mei["out_of"], mei["helped"]) == ("Mei", 2, 3, 1)
    assert "Round 1" in play(message, "y\nquit\n")  # Once it is done, she may try again.
    progress = make24("scores", "--player", "Mei").out
    assert "sprint" not in progress and "No games yet" not in progress


def test_a_line_that_was_sent_back_is_raced_against():
    line = sent_back(homework_of("Week 3", (1, 2, 3, 4)), "Tom", "r")
    assert "Racing: Tom" in play(line, "y\nquit\n")


@given(st.text(max_size=60), st.text(min_size=1, max_size=40))
def test_a_line_of_ten_hands_fits_and_keeps_its_homework(title, name):
    hands = [(card, 11, 12, 13) for card in (1, 2, 8, 9, 10, 11, 12)] + [(3, 3, 8, 8)] * 3
    homework = homework_of(title, *hands)
    line = sent_back(homework, name, "r" * 10)
    assert len(line) <= 200 and not set("*×+(") & set(line)
    assert key_of(run_in(line)) == key_of(homework)


def test_a_long_name_is_not_cut_for_a_long_title():
    name = "Alexandria Montgomery-Featherstonehaugh"
    line = sent_back(homework_of("周" * 60, *[(3, 3, 8, 8)] * 10), name, "r" * 10)
    assert run_in(line).name == name


def test_the_same_hands_under_another_title_are_another_homework():
    assert key_of(homework_of("Week 3", (1, 2, 3, 4))) != key_of(
        homework_of("Week 4", (1, 2, 3, 4))
    )


def test_a_stored_line_still_opens():
    run = run_in(STORED)
    assert (run.game, run.title, run.name, run.done) == ("homework", "第3周", "Mei", 3)
    assert [(hand.puzzle.cards, hand.mark) for hand in run.hands] == [
        ((1, 2, 3, 4), "🟩"),
        ((3, 3, 8, 8), "🟨"),
        ((4, 6), "⬜"),
    ]


@pytest.mark.parametrize(("count", "seconds"), [(10**9, 0), (101, 0), (1, 3601)])
def test_a_code_past_the_limits_of_a_game_is_refused(count, seconds):
    out = Writer()
    for value, room in (2, 16), (0, 16), (0, 16), (0, 2), (4, 16):
        out.choice(value, room)
    out.count(count)
    out.count(seconds)
    with pytest.raises(InputError):
        run_in(out.code())


@pytest.mark.parametrize(
    ("answer", "needs_them"), [("3+5×3×1", True), ("3 + 5 * 3 * A = 24", True), ("3+3×5×1", False)]
)
def test_an_answer_that_is_right_from_left_to_right_is_told_of_brackets(answer, needs_them):
    verdict = check(answer, "1 3 3 5")
    assert (verdict.reason, "brackets" in verdict.message) == ("wrong_value", needs_them)
