import csv
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path

import brute_force
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from make24 import InputError, check, nearest, solve, solve_one

with (Path(__file__).parents[2] / "cases" / "hands.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))
DECK = list(combinations_with_replacement(range(1, 14), 4))

any_rules = st.sampled_from(["standard", "whole", "countdown"])
targets = st.sampled_from([0, 1, 2, 24]) | st.integers(0, 40)


def hands(most):
    return st.lists(st.integers(0, 4) | st.integers(0, 13), min_size=2, max_size=most)


def test_a_hand_that_needs_fractions_has_no_whole_number_solution():
    (solution,) = solve("3 3 8 8")
    assert str(solution) == "8 / (3 - 8 / 3)"
    assert solution.value == 24 and isinstance(solution.value, Fraction)
    assert solution.steps == ("8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24")
    assert solve("3 3 8 8", rules="whole") == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why it is here"])
@pytest.mark.parametrize("listing", ["distinct", "algebraic"])
def test_hands_that_other_solvers_miscount(case, listing):
    found = solve(case["cards"], int(case["target"]), rules=case["rules"], listing=listing)
    assert len(found) == int(case[listing])


def test_the_known_totals():
    assert sum(len(solve(hand)) for hand in DECK) == 3017
    assert sum(len(solve(hand, listing="algebraic")) for hand in DECK) == 4078
    assert sum(solve_one(hand) is not None for hand in DECK) == 1362
    assert sum(solve_one(hand, rules="whole") is not None for hand in DECK) == 1346


def test_the_solutions_are_those_of_the_published_table(public_data):
    def cores(texts):
        return {brute_force.cores(brute_force.parse(str(text))) for text in texts}

    lines = (public_data / "solutions-24.tsv").read_text().splitlines()
    assert len(lines) == 1362
    for cards, count, *published in (line.split("\t") for line in lines):
        assert len(solve(cards)) == int(count)
        assert cores(solve(cards)) == cores(published), cards


@settings(max_examples=150)
@given(hands(4), targets, any_rules)
@example([1, 1, 2, 2, 3], 6, "standard")
@example([0, 1, 2, 2, 4], 0, "whole")
@example([1, 2, 3, 4, 6], 24, "countdown")
def test_listings_agree_with_brute_force(cards, target, rules):
    expected = brute_force.algebraic(cards, target, rules)
    listed = solve(cards, target, rules=rules, listing="algebraic")
    assert len(listed) == len(expected)
    assert {brute_force.parse(str(solution)) for solution in listed} == expected
    assert (solve_one(cards, target, rules=rules) is not None) == bool(expected)

    forms = [brute_force.parse(str(solution)) for solution in solve(cards, target, rules=rules)]
    assert set(forms) <= expected
    shown = [brute_force.cores(form) for form in forms]
    assert all(brute_force.cores(form) & frozenset().union(*shown) for form in expected)
    untied = [cores for cores in shown if len(cores) == 1]
    assert set(untied) == {c for c in map(brute_force.cores, expected) if len(c) == 1}
    assert len(untied) == len(set(untied))


@given(hands(4), st.integers(0, 400), any_rules)
def test_nearest_agrees_with_brute_force(cards, target, rules):
    found = nearest(cards, target, rules=rules)
    assert found.value == brute_force.nearest(cards, target, rules)
    assert check(str(found), cards, target, rules=rules).reason in ("correct", "wrong_value")


def test_nearest_takes_the_lower_value_in_a_tie():
    assert nearest([5, 3], 5).value == 2  # 5 - 3 and 5 + 3 both miss by 3.


@settings(max_examples=60)
@given(hands(5), targets, any_rules)
def test_every_solution_and_its_steps_check_as_correct(cards, target, rules):
    for solution in solve(cards, target, rules=rules)[:20]:
        assert check(str(solution), cards, target, rules=rules)
        assert check("\n".join(solution.steps), cards, target, rules=rules)


@given(hands(5), targets, st.randoms())
def test_card_order_changes_nothing(cards, target, chance):
    assert solve(chance.sample(cards, len(cards)), target) == solve(cards, target)


def test_eight_cards_give_one_solution_but_no_listing():
    assert check(str(solve_one(range(1, 9), 2026)), range(1, 9), 2026)
    with pytest.raises(InputError, match="--first"):
        solve(range(1, 9))


def test_threads_get_the_same_solutions(request):
    request.addfinalizer(partial(sys.setswitchinterval, sys.getswitchinterval()))
    sys.setswitchinterval(1e-6)  # so that one thread meets what another has half done
    for target in range(30, 60):
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(partial(solve, target=target), DECK[::5]))
        assert found == [solve(hand, target) for hand in DECK[::5]]


@pytest.mark.parametrize(
    ("cards", "target", "rules"),
    [
        ((1, 2, 3, 4, 5), 24, "standard"),
        ((2, 3, 5, 7, 11), 9, "whole"),
        ((1, 1, 2, 2, 3, 3), 47, "whole"),
    ],
)
def test_larger_hands_agree_with_brute_force(cards, target, rules):
    listed = solve(cards, target, rules=rules, listing="algebraic")
    assert {brute_force.parse(str(one)) for one in listed} == brute_force.algebraic(
        cards, target, rules
    )


def test_six_cards_have_every_solution_that_brute_force_has():
    listed = solve("2 3 5 7 11 13", listing="algebraic")
    expected = brute_force.forms((2, 3, 5, 7, 11, 13), 24)
    assert {brute_force.parse(str(one)) for one in listed} == expected
    assert len(solve("1 2 3 4 5 6")) == 737


def test_nearest_can_be_a_fraction_far_from_any_other():
    assert nearest("1 7 10 11").value == brute_force.nearest((1, 7, 10, 11), 24, "standard")
    assert nearest("1 7 10 11").value == Fraction(77, 3)


def test_solutions_come_in_the_order_that_the_docs_state():
    def order(solution):
        text = str(solution)
        fractional = any("/" in step.rpartition("=")[2] for step in solution.steps)
        return fractional, *map(text.count, " (/-")

    for cards, rules in ("2 3 5 7 11", "standard"), ("1 2 3 4 6", "countdown"):
        orders = [*map(order, solve(cards, rules=rules))]
        assert orders == sorted(orders) and len(set(orders)) > 5


@pytest.mark.parametrize("cards", [(1, 7, 10, 11), (2, 5, 5, 13), (9, 11, 13, 97)])
def test_nearest_comes_by_every_kind_of_last_step(cards):
    for target in range(60):
        assert nearest(cards, target).value == brute_force.nearest(cards, target, "standard")


def test_the_nearest_value_can_be_tiny():
    cards = [999983, 524287, 786433, 917503, 611953]
    assert nearest(cards, 0).value == min(map(abs, brute_force.values(tuple(sorted(cards)))))


@pytest.mark.parametrize("target", [54, -54])
def test_a_card_and_its_negative_change_places_to_save_a_leading_minus(target):
    # 6 * (3 - -6) is 54 and -6 * (3 + 6) is -54, so neither needs a minus of its own.
    (solution,) = solve([3, 6, -6], target)
    assert eval(str(solution)) == target
    assert not str(solution).startswith("-(")
