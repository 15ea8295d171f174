"""The hands of practice, on one scale from the easiest sum of two cards to the hardest four.

Four cards stand at their `hardness`. The model is not calibrated for fewer, so those stand below
by plain measures of their steps. Rating them all takes seconds, so ladder.json has the result:
tools/ladder.py writes it, and a test checks it.
"""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Literal, NamedTuple, cast

from make24.engine.method.explanation import Made, easiest_making, steps_of
from make24.engine.method.methods import Method
from make24.engine.method.patterns import needs, pattern_of
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import Step
from make24.game.coaching.history import hand_code, puzzle_of
from make24.game.dealing.deal import rated

PATH = Path(__file__).with_name("ladder.json")

# What a hand exercises: for four cards, the end of its easiest way. Lessons have these names.
Topic = Literal[
    "add",
    "take-away",
    "times",
    "divide",
    "three-cards",
    "3x8",
    "4x6",
    "2x12",
    "spare-cards",
    "sum",
    "difference",
    "quotient",
    "fractions",
]
TWO_CARD_TOPICS: dict[str, Topic] = {"+": "add", "-": "take-away", "*": "times", "/": "divide"}

TWO_CARDS = -7.0  # the heights at which each size of hand starts
THREE_CARDS = -4.3
FOUR_CARDS = -1.2  # A few are easier.
TOP = 3.5  # A few are harder.
THREE_CARD_TARGETS = (5, 8, 10, 12, 24)


class Rung(NamedTuple):
    height: float
    topic: Topic


@cache
def ladder() -> dict[str, Rung]:
    """By the hand's code, the easiest first."""
    return {code: Rung(*rung) for code, rung in json.loads(PATH.read_bytes()).items()}


def rung_of(code: str) -> Rung | None:
    """None for a hand with no solution."""
    if code in ladder() or len(code.partition("=")[0]) == 4:
        return ladder().get(code)
    return _measured(code)


def measured_ladder() -> dict[str, Rung]:
    rungs = {code: rung for code in _codes() if (rung := _measured(code))}
    return dict(sorted(rungs.items(), key=lambda item: (item[1], item[0])))


def _codes() -> Iterator[str]:
    puzzles = [Puzzle(hand) for hand in combinations_with_replacement(range(1, 14), 4)]
    for hand in combinations_with_replacement(range(1, 10), 3):
        puzzles += [Puzzle(hand, target) for target in THREE_CARD_TARGETS]
    for small, large in combinations_with_replacement(range(1, 13), 2):
        targets = {small + large, large - small}
        if small > 1 and large <= 10:
            targets.add(small * large)
        if small > 1 and not large % small:
            targets.add(large // small)
        puzzles += [Puzzle((small, large), target) for target in targets]
    return filter(None, map(hand_code, puzzles))


@lru_cache(maxsize=4096)
def _measured(code: str) -> Rung | None:
    puzzle = puzzle_of(code)
    made = easiest_making(puzzle, Method(needs=("add", "multiply")))
    if not made or not made.step:
        return None
    effort = sum(map(_effort, steps_of(made)))
    if len(puzzle.cards) == 2:
        return Rung(round(TWO_CARDS + effort, 2), TWO_CARD_TOPICS[made.step.op])
    if len(puzzle.cards) == 3:
        return Rung(round(THREE_CARDS + 0.7 * effort, 2), "three-cards")
    return Rung(round(rated(puzzle).hardness or 0, 2), _topic(puzzle, made))


def _effort(step: Step) -> float:
    """From 0 to 3. Adding comes before taking away, times and dividing; small before large."""
    small, large = sorted((float(step.left), float(step.right)))
    if step.op == "+":
        effort = 0.08 * small + 0.04 * large + (0.3 if small + large > 10 else 0)
    elif step.op == "-":
        effort = 0.3 + 0.08 * small + 0.04 * large + (0.3 if large > 10 else 0)
    elif small == 1:
        effort = 0.8
    elif step.op == "*":
        effort = 1.4 + 0.016 * small * large
    else:
        effort = 1.8 + 0.04 * large
    return min(effort, 3)


def _topic(puzzle: Puzzle, made: Made) -> Topic:
    assert made.step
    if needs(puzzle) == "fraction":
        return "fractions"
    return cast(Topic, pattern_of(made.step) or "spare-cards")
