import json
import os
import signal
import subprocess
import sys

import pytest

from make24.cli import COMMANDS

COMMAND = [sys.executable, "-m", "make24"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def test_solve_shows_the_hand_as_read_and_its_solutions(make24):
    assert make24("solve", 3, 3, 8, 8) == (0, "Cards: 3 3 8 8  Target: 24\n8 / (3 - 8 / 3)\n", "")
    assert make24("solve", "1111", "--lang", "zh") == (1, "牌：A A A A  目标：24\nno ans\n", "")


@pytest.mark.parametrize(
    ("args", "fields"),
    [
        ("solve 3388", {"cards": [3, 3, 8, 8], "target": 24, "solutions": ["8 / (3 - 8 / 3)"]}),
        ("solve 0 24 --zero --first", {"cards": [0, 24], "solutions": ["24 + 0"]}),
        ("solve 1111 --nearest", {"value": 4}),
        ("solve 9 5 --nearest --target 2", {"value": "9/5", "solutions": ["9 / 5"]}),
        ("check -1+5*5*1 --cards 1155", {"correct": True, "reason": "correct"}),
        ("check -A+5*5*A --cards 1155 --rules WHOLE", {"reason": "negative_step"}),
        ("census", {"hands": 1820, "solvable": 1362, "ordered": 28561, "ordered_solvable": 22615}),
        ("census --hand-size 2 --min-card 4 --max-card 6", {"hands": 6, "solvable": 1}),
    ],
)
def test_json(make24, args, fields):
    assert json.loads(make24(*args.split(), "--json").out).items() >= fields.items()


def test_a_wrong_answer_exits_1(make24):
    status, out, _ = make24("check", "3*8", "--cards", "3 3 8 8")
    assert (status, out.splitlines()[-1]) == (1, "You did not use 3, 8.")


def test_a_stream_reports_a_bad_line_and_goes_on(make24):
    status, out, err = make24("solve", stdin="\ufeff2 6 J 0\n\n1 2 Z\n1111\n")
    assert status == 2
    assert out.startswith("Cards: 2 6 J 10") and out.endswith("no ans\n")
    assert err.startswith("make24: Line 3:")


def test_a_stream_takes_hands_across_lines(make24):
    _, out, err = make24("solve", "--hand-size", 4, "--json", stdin="26J0\n3 3\n8 8 1\n")
    hands = [json.loads(line)["cards"] for line in out.splitlines()]
    assert hands == [[2, 6, 11, 10], [3, 3, 8, 8]]
    assert "middle of a hand: 1" in err


def test_a_seed_repeats_a_random_hand(make24):
    hands = [make24("solve", "--random", "--seed", seed, "--json").out for seed in (1, 1, 2)]
    assert hands[0] == hands[1] != hands[2]


@pytest.mark.parametrize(
    "args",
    [
        "solve 1 2 \x1b[2J",
        "solve 1 2 3 4 5 6 7 8",
        "solve 1 2 --target " + "9" * 5000,
        "solve 1 2 --rules",
        "solve 1 2 --frist",
        "solve 1 2 --lang fr",
        "check 1+2",
        "census --max-card 1000000",
        "slove",
    ],
    ids=lambda args: args[:20],
)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_bad_input_gets_one_line_and_status_2(make24, args, lang):
    status, out, err = make24("--lang", lang, *args.split())
    assert (status, out) == (2, "")
    assert err[:-1].isprintable() and len(err) < 200
    assert err.isascii() == (lang == "en")


def test_a_bare_command_shows_what_to_try_in_the_users_language(make24, monkeypatch):
    assert "make24 solve 3 3 8 8" in make24().out
    monkeypatch.setenv("LANGUAGE", "zh-Hans")
    assert "试一试" in make24().out


@pytest.mark.parametrize("name", COMMANDS)
def test_help_is_translated(make24, capsys, name):
    with pytest.raises(SystemExit):
        make24(name, "--help", "--lang", "zh")
    assert capsys.readouterr().out.startswith("用法：")


@pytest.mark.parametrize("encoding", ["gbk", "cp1252", "ascii"])
def test_a_narrow_console_does_not_crash(monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    done = subprocess.run([*COMMAND, "check", "♠", "--cards", "1 2", "--lang", "zh"], **PIPES)
    assert (done.returncode, done.stderr) == (1, b"")


@posix
@pytest.mark.parametrize("ending", ["interrupt", "closed pipe"])
def test_a_stream_answers_as_hands_arrive_and_ends_quietly(monkeypatch, ending):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with subprocess.Popen([*COMMAND, "solve"], bufsize=0, **PIPES) as process:
        process.stdin.write(b"3388\n")
        assert process.stdout.readline().startswith(b"Cards")
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(b"3388\n")
        assert process.stderr.read() == b""


def test_solve_imports_no_third_party_module():
    script = (
        "import sys; before = set(sys.modules);"
        "from make24.cli import main; main(['solve', '3388']);"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split()[-1] == b"{'make24'}"
