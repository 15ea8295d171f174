import os
import re

import pytest

from make24 import solve_one

if os.name != "posix":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from virtual_terminal import Terminal


def start(*args, question="(Y/N)", yes="y\r", **options):
    terminal = Terminal("play", "--seed", "1", *args, **options)
    terminal.wait_for(question)
    terminal.type(yes)
    terminal.wait_for(">")
    return terminal


def solution_on(terminal):
    top_row = re.search(r"╮\n(.*)", terminal.text)[1]
    return str(solve_one(top_row.replace("│", " ")))


def test_a_typo_can_be_mended_while_the_clock_runs():
    terminal = start("--seconds", "60")
    assert "d70000" in {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
    terminal.type(solution_on(terminal) + "+\r")
    terminal.wait_for("A number is missing")
    terminal.wait_for("s > ", times=2)
    terminal.type("\x7f\r")
    terminal.wait_for("Lives: 3  Score: 10")


def test_the_clock_ends_a_round_in_mid_word_and_late_typing_is_dropped():
    terminal = start("--seconds", "1")
    terminal.type("8*")
    terminal.wait_for("Time is up!")
    terminal.type("3\ry\r")
    terminal.wait_for("Another round?")
    terminal.type("\rn\r")
    terminal.wait_for("Lives: 2  Score: 0", times=2)
    assert "Round 2" not in terminal.text


def test_chinese_with_full_width_typing():
    terminal = start("--lang", "zh", "--seconds", "0", question="Y/N", yes="是\r")
    terminal.type("".join(chr(ord(c) + 0xFEE0) for c in solution_on(terminal) if c != " ") + "\r")
    terminal.wait_for("答对了")


def test_a_narrow_window_without_colour():
    terminal = start(columns=30, NO_COLOR="1")
    assert re.search(r"^( \w+[♠♥♦♣] *){4}$", terminal.text, re.MULTILINE)
    cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
    terminal.type("\x03")
    terminal.wait_for("Game over.")
