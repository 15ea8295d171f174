"""Whatever we list, the judge accepts."""

import re
from fractions import Fraction
from random import Random

import pytest

from make24 import check, check_steps, solve, solve_one
from make24.engine.puzzle.decks import DECKS
from make24.engine.solver.expression import schoolbook

HANDS = 25  # of each deck


def spellings(text, letters):
    """As we print it, and as it is typed: unspaced, with letters, and with other signs."""
    faces = {str(value): letter for letter, value in letters.items()}
    tight = text.replace(" ", "")
    lettered = re.sub("[0-9]+", lambda number: faces.get(number[0], number[0]), tight)
    yield from (text, schoolbook(text), tight, text.replace(" / ", ":").replace(" * ", "x"))
    yield from (lettered, lettered.lower(), f"**{lettered.lower()}**")


def value_of(solution):
    return eval(re.sub("[0-9]+", r"Fraction(\g<0>)", str(solution)), {"Fraction": Fraction})


def drawn(deck, chance):
    ranks = range(1, deck.max_card + 1)
    ordinary, special = deck.pile(ranks) if deck.pile else ([*ranks] * 4, [])
    return chance.sample([*ordinary, *special], 4), chance.choice(deck.targets[:24])


@pytest.mark.parametrize("name", DECKS)
def test_every_listed_solution_and_its_steps_are_correct(name):
    deck, chance, judged = DECKS[name], Random(24), 0
    while judged < HANDS:
        cards, target = drawn(deck, chance)
        solutions = solve(cards, target, deck=name, listing="algebraic")
        judged += bool(solutions)
        for solution in solutions:
            assert value_of(solution) == target
            steps = ", ".join(solution.steps)
            if not str(solution).startswith("-"):  # That minus is no step on two numbers.
                assert all(check_steps(steps, cards, target, deck=name)), (cards, steps)
            for text in *spellings(str(solution), deck.letters), *spellings(steps, deck.letters):
                assert check(text, cards, target, deck=name), (cards, text)


def test_our_steps_are_correct_in_large_hands_where_many_numbers_look_alike():
    chance = Random(24)
    alike = [1, 2, 3, 24, -1, -1, -2, -3, Fraction(1, 2), Fraction(-1, 2), Fraction(3, 2)]
    for _hand in range(60):
        cards = chance.choices(alike, k=chance.randint(5, 8))
        if solution := solve_one(cards):
            for text in str(solution), ", ".join(solution.steps):
                assert check(text, cards), (cards, text)


@pytest.mark.parametrize(
    ("cards", "target", "steps"),
    [
        ("-1 -3 3 -1", "1/2", "(-1)-(-3)=2, 3-(-1)=4, 2/4=0.5"),
        ("-1 3/2 -3 3/2", "2", "(-3)+(3/2)=-3/2, (-3/2)/(3/2)=-1, -((-1)+(-1))=2"),
        (
            "3/2 1/3 -1 1/3 -1",
            "-1",
            "(1/3)*(-1)=-1/3, (-1/3)*(-1)=1/3, (1/3)+(1/3)=2/3, -((2/3)*(3/2))=-1",
        ),
    ],
)
def test_a_last_step_may_be_turned_round_or_look_like_the_target(cards, target, steps):
    assert check(steps, cards, Fraction(target))
    assert {v.reason for v in check_steps(steps, cards, Fraction(target))} <= {
        "correct",
        "dead_end",
    }
