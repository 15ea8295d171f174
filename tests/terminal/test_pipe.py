import subprocess
import sys
from datetime import date

import pytest

from make24 import solve_one

PLAY = [sys.executable, "-m", "make24", "play"]


def play(typed, *args):
    done = subprocess.run([*PLAY, *args], input=typed, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_three_wrong_answers_end_the_game():
    lines = play("\n99\nY\n99\nwhat\nyes\n99\nunread\n")
    assert sum(line.startswith("Cards: ") for line in lines) == 3
    assert sum(line.startswith("Solutions: ") for line in lines) == 3
    assert lines[-1] == "Lives: 0  Score: 0"


def test_the_end_of_input_means_no():
    assert play("")[-1] == play("y\n")[-1] == "Lives: 3  Score: 0"


def test_the_daily_hands_are_the_same_every_time_and_the_first_try_counts(make24):
    first, second = (play("y\n99\n" * 6, "--daily") for _try in range(2))
    assert first.pop(-2).startswith(f"Result: make24 {date.today()} ⬜⬜⬜⬜⬜ 0/5 in ")
    assert first == [line for line in second if "Only the first try counts" not in line] != second
    assert f"The daily puzzle for {date.today()}." in first
    assert "Games: 1  Right: 0 of 5" in make24("scores").out


def test_the_clock_runs_on_a_pipe_and_a_kill_loses_no_finished_round(make24):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PLAY, "--seconds", "1"], **pipes) as game:

        def after(typed, awaited):
            print(typed, file=game.stdin, flush=True)
            return next(line for line in game.stdout if line.startswith(awaited))

        cards = after("y", "Cards: ").removeprefix("Cards: ")
        assert after(solve_one(cards), "Lives") == "Lives: 3  Score: 10\n"
        assert after("y", "Lives") == "Lives: 2  Score: 10\n"
        game.kill()
    scores = make24("scores").out
    assert "make24 play --seconds 1\n" in scores and "Right: 1 of 2 (50%)" in scores


def test_options_that_no_hand_meets_are_refused_before_the_game(make24):
    status, out, err = make24("play", "--max-card", 2, "--classic")
    assert (status, out) == (2, "") and "No hand" in err


@pytest.mark.parametrize("typed", ["quit", "q", " QUIT ", "退出", "ｑｕｉｔ"])
def test_quitting_costs_no_life(typed):
    lines = play(f"y\n{typed}\ny\n99\n", "--max-card", "9")
    assert lines[-1] == "Lives: 3  Score: 0" and "".join(lines).count("Cards: ") == 1
    assert any('"skip"' in line and '"quit"' in line for line in lines)


def test_skip_gives_a_hand_up_and_a_lone_card_or_a_true_step_costs_nothing():
    lines = play("y\n12\nQ+Q=24\nskip\n", "--min-card", "12", "--max-card", "12")
    assert "That leaves 12 12 24. Go on, or start again." in lines
    assert lines[-1] == "Lives: 2  Score: 0"


def test_a_rival_takes_each_skipped_hand_and_the_result_line_is_a_challenge():
    lines = play("y\nskip\n" * 5, "--rival", "2", "--seed", "1")
    assert "Dot wins!" in lines and lines[-2] == "You: 0  Rival: 5"
    again = play("y\nskip\n" * 5, "--code", lines[-1])
    cards = [[line for line in game if line.startswith("Cards: ")] for game in (lines, again)]
    assert len(cards[0]) == 5 and cards[0] == cards[1]


@pytest.mark.parametrize(("reply", "joins"), [("n", False), ("y", True)])
def test_one_childs_file_joins_anothers_history_only_after_a_question(
    make24, tmp_path, reply, joins
):
    for name, seed in ("Mia", "1"), ("Leo", "2"):
        play("y\n99\n", "--player", name, "--seed", seed)
    assert "Mia" in make24("scores", "--save", tmp_path / "mia.json", "--player", "Mai").err
    make24("scores", "--save", tmp_path / "mia.json", "--player", "Mia")
    load = [*PLAY[:-1], "scores", "--load", tmp_path / "mia.json", "--player", "Leo"]
    said = subprocess.run(load, input=reply, capture_output=True, text=True).stdout
    assert "Add the hands of Mia to those of Leo?" in said
    assert ("New hands loaded: 1" in said) == joins
