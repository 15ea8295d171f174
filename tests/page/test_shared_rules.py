"""The rules that the page must know at once. Each file of cases runs against both languages."""

import json
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import pytest
from hosting import Party

from make24 import InputError, check_steps
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.rules import RULES
from make24.game.coaching.advice import require_playable
from make24.game.coaching.first_try import counts
from make24.game.coaching.history import line_for, read_history

GAMES = {
    "standard": {"kind": "solo"},
    "whole": {"kind": "solo", "rules": "whole"},
    "coached": {"kind": "lesson", "lesson": "fractions"},
}
TAP = """async ([steps, settings]) => {
    const { Board } = await import("./parts/table/board.js");
    const { SIGNS } = await import("./parts/table/table.js");
    return steps.map(([left, op, right, game]) => {
        const table = document.getElementById("table").content.firstElementChild.cloneNode(true);
        const faces = [left, right].map((value) => ({ value }));
        const board = new Board(faces, settings[game], { table, send() {}, say() {} });
        board.tap(0), board.choose(SIGNS[op]), board.tap(1);
        return board.taps.length ? board.label(1).replace("−", "-") : null;
    });
}"""


def cases(name):
    path = Path(__file__).parents[1] / "cases" / f"{name}.jsonl"
    return [*map(json.loads, path.read_text("utf-8").splitlines())]


LINES = cases("lines")
TRIES = cases("first-tries")
STEPS = {
    (*case["step"], game): case["result"] if game in case["legal"] else None
    for case in cases("steps")
    for game in case["legal"] + case["illegal"]
}


@pytest.mark.parametrize("case", TRIES, ids=lambda case: case["about"])
def test_python_knows_which_try_counts(case):
    assert counts(case["first"], case["day"], case["game"], case["today"]) == case["counts"]


def test_the_page_knows_which_try_counts(server, visit):
    judge = """async (cases) => {
        const { isFirstTry } = await import("./player/records.js");
        return cases.map(({ first, day, game, today }) => isFirstTry(first, day, game, today));
    }"""
    assert visit(server).evaluate(judge, TRIES) == [case["counts"] for case in TRIES]


@pytest.mark.parametrize(("left", "op", "right", "game"), STEPS)
def test_python_knows_which_step_is_legal(left, op, right, game):
    cards, result = (Fraction(left), Fraction(right)), STEPS[left, op, right, game]
    if game != "coached":
        (verdict,) = check_steps(f"({left}) {op} ({right})", cards, rules=game)
        made = str(verdict.left[-1]) if verdict.reason in ("correct", "dead_end") else None
        assert made == result
    if game == "standard":  # Help is only for games in which no step goes below zero.
        return
    puzzle = Puzzle(cards, 24, RULES["whole" if game == "whole" else "standard"])
    if result is None:
        with pytest.raises(InputError):
            require_playable(puzzle, [(0, op, 1)])
    else:
        require_playable(puzzle, [(0, op, 1)])


def test_the_page_knows_which_step_is_legal(server, visit):
    settings = {name: Party(**game).host.state["settings"] for name, game in GAMES.items()}
    assert visit(server).evaluate(TAP, [[*map(list, STEPS)], settings]) == [*STEPS.values()]


@pytest.mark.parametrize("case", LINES, ids=lambda case: case["about"])
def test_python_writes_a_line_that_sorts_last_and_has_its_true_day(case):
    when = datetime.fromisoformat(case["when"])
    assert line_for("3388 pr9", when, case["latest"], "k3") == case["line"]
    assert read_history([case["line"]])[0].day == str(when.date())


def test_the_page_writes_the_same_lines(server, visit):
    write = """async (cases) => {
        const { lineFor } = await import("./player/history.js");
        return cases.map(({ when, latest }) => lineFor("3388 pr9", when, latest, "k3"));
    }"""
    assert visit(server).evaluate(write, LINES) == [case["line"] for case in LINES]
