"""The next moves, and which solution an answer is, against the brute force."""

import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations
from pathlib import Path
from random import Random

import brute_force
import pytest

from make24 import check, check_steps, moves, puzzles, solve
from make24.engine.puzzle.decks import DECKS

HANDS = [*combinations_with_replacement(range(1, 14), 4)]


def next_steps(numbers, whole):
    for i, j in permutations(range(len(numbers)), 2):
        a, b = numbers[i], numbers[j]
        others = [n for place, n in enumerate(numbers) if place not in (i, j)]
        results = {"+": a + b, "-": a - b, "*": a * b} | ({"/": Fraction(a) / b} if b else {})
        for op, result in results.items():
            if not whole or (result >= 0 and result.denominator == 1):
                pair = tuple(sorted((a, b))) if op in "+*" else (a, b)
                yield (op, pair), tuple(sorted([*others, result]))


@cache
def can_win(numbers, target, rules):
    if numbers == (target,) or (rules == "countdown" and target in numbers):
        return True
    steps = dict(next_steps(numbers, rules != "standard"))
    return any(can_win(left, target, rules) for left in steps.values())


def assert_agree(cards, target=24, rules="standard"):
    steps = dict(next_steps(cards, rules != "standard"))
    found = moves(cards, target, rules=rules)
    assert sorted((tuple(sorted(move.left)), move.correct) for move in found) == sorted(
        (left, can_win(left, target, rules)) for left in steps.values()
    )
    for move in found:
        [verdict] = check_steps(move.step, cards, target, rules=rules)
        assert (verdict.reason, verdict.left, verdict.step) == (move.reason, move.left, move.step)
    return found


def test_every_first_move_of_every_hand():
    for cards in HANDS:
        assert_agree(cards)


def dealt(deck, count):
    for row in puzzles(count, deck=deck, seed=1):
        cards = tuple(map(Fraction, row["cards"]))
        yield cards, Fraction(row["target"]), DECKS[deck].rules.name


@pytest.mark.parametrize("deck", DECKS)
def test_an_agent_that_follows_correct_moves_always_finishes(deck):
    chance = Random(1)
    for cards, target, rules in dealt(deck, 12):
        left, steps = cards, []
        while left != (target,) and not (rules == "countdown" and target in left):
            small = len(left) <= 4  # enough for the brute force
            found = assert_agree(left, target, rules) if small else moves(left, target, rules=rules)
            move = chance.choice([move for move in found if move.correct])
            left = move.left
            steps.append(move.step)
        assert not steps or check("\n".join(steps), cards, target, rules=rules)


def test_a_sign_can_be_mended_by_spare_cards():
    assert_agree((-24, 1, 1, 1))
    assert_agree((-3, 3, 8, 1), -24)


def spelled(tree):
    return (
        f"({spelled(tree[1])} {tree[0]} {spelled(tree[2])})" if type(tree) is tuple else str(tree)
    )


def test_every_spelling_of_every_solution_is_the_listed_one_with_its_core():
    for cards in HANDS:
        listed = {brute_force.cores(brute_force.parse(str(one))): one for one in solve(cards)}
        trees = brute_force.trees_worth(cards, Fraction(24)) if listed else []
        for tree in trees:
            core = brute_force.cores(brute_force.normal(tree))
            assert check(spelled(tree), cards).solution == listed[core], spelled(tree)


@pytest.mark.parametrize("deck", DECKS)
def test_in_every_deck_each_listed_solution_is_itself_and_no_other_is_found(deck):
    for cards, target, rules in dealt(deck, 4):
        listed = solve(cards, target, rules=rules)
        for one in listed[:40]:
            assert check(str(one), cards, target, rules=rules).solution == one
        for one in solve(cards, target, rules=rules, listing="algebraic")[:80]:
            assert check(str(one), cards, target, rules=rules).solution in listed


@pytest.mark.parametrize(
    "answer",
    [
        "8/3 = 8/3, 3 - 8/3 = 1/3, 8 ÷ 1/3 = 24",
        r"24 = \frac{8}{3 - \frac{8}{3}}",
        "-8 / (8/3 - 3)",
        "-(8 / -(3 - 8/3))",
    ],
)
def test_steps_latex_and_minus_signs_are_only_spellings(answer):
    assert str(check(answer, "3 3 8 8").solution) == "8 / (3 - 8 / 3)"


def test_there_is_none_for_a_wrong_answer_a_claim_or_a_hand_too_large_to_list():
    assert check("3*8", "3 3 8 8").solution is None
    assert check("no solution", "1 1 1 1").solution is None
    assert check("+".join("3" * 8), [3] * 8).solution is None


def test_the_example_agent_wins():
    example = Path(__file__).parents[3] / "examples" / "agent.py"
    assert subprocess.check_output([sys.executable, example], text=True).endswith("Won.\n")


def test_different_moves_are_different_verdicts():
    legal = moves("4 9 10 13")
    assert len(set(legal)) == len(legal) == 6 * 6  # six pairs, with + × and both ways of − ÷
    assert legal == moves("4 9 10 13")
    assert not set(moves("4 6 1")) & set(moves("4 6 1 1"))
