"""Patterns and needs, against every way to part a hand and work each part out."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, islice

import pytest
from brute_force import parts_of, splits, values

import make24
from make24.engine.method.explanation import explain
from make24.engine.method.patterns import needs, pattern_of, patterns, read_needs, read_pattern
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.rules import COUNTDOWN
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import read_stock


@cache
def whole_values(hand, operations="+-*/"):
    if len(hand) == 1:
        return {hand[0]}
    made = set()
    for left, right in splits(hand):
        for a in whole_values(left, operations):
            for b in whole_values(right, operations):
                results = {"+": a + b, "-": a - b, "*": a * b, "/": Fraction(a, b) if b else -1}
                made |= {results[op] for op in operations}
    return {int(value) for value in made if value >= 0 and value.denominator == 1}


def expected_patterns(hand, target):
    found = set()
    for left, right in splits(hand):
        for a in whole_values(left):
            for b in whole_values(right):
                if a.denominator > 1 or b.denominator > 1:
                    continue
                if a + b == target and a and b:
                    found.add("sum")
                if a - b == target and b:
                    found.add("difference")
                if a * b == target and min(a, b) > 1:
                    found.add(f"{min(a, b)}x{max(a, b)}")
                if b > 1 and a == target * b:
                    found.add("quotient")
    return found


def expected_need(hand, target):
    if target in whole_values(hand, "+-"):
        return "add"
    return "multiply" if target in whole_values(hand) else "fraction"


@pytest.mark.parametrize(("size", "targets"), [(2, range(40)), (3, (0, 1, 10, 24, 36)), (4, (24,))])
def test_every_hand_agrees_with_the_brute_force(size, targets):
    for hand in combinations_with_replacement(range(1, 14), size):
        for target in targets:
            puzzle = Puzzle(hand, target)
            assert set(patterns(puzzle)) == expected_patterns(hand, target), puzzle
            if make24.solve_one(hand, target):
                assert needs(puzzle) == expected_need(hand, target), puzzle


def test_cards_that_are_fractions_need_only_whole_results():
    for others in combinations_with_replacement((Fraction(1, 3), 2, 3, 6, 12), 3):
        hand = tuple(sorted((Fraction(1, 2), *others)))
        assert set(patterns(Puzzle(hand))) == expected_patterns(hand, 24), hand
        if 24 in values(hand) and 24 not in whole_values(hand, "+-"):
            assert needs(Puzzle(hand)) == expected_need(hand, 24), hand


@cache
def integers(hand):
    if len(hand) == 1:
        return set(hand)
    pairs = [(a, b) for x, y in splits(hand) for a in integers(x) for b in integers(y)]
    quotients = {a // b for a, b in pairs if b and not a % b}
    return quotients | {value for a, b in pairs for value in (a + b, a - b, a * b)}


@pytest.mark.parametrize("target", [24, -24])
def test_with_signs_a_pattern_is_the_step_as_it_is_written(target):
    hands = combinations_with_replacement((-9, -8, -3, -2, 1, 3, 5, 6), 4)
    for hand in (hand for hand in hands if min(hand) < 0):
        pairs = {(a, b) for x, y in splits(hand) for a in integers(x) for b in integers(y)}
        expected = {"sum" for a, b in pairs if a + b == target and a and b}
        expected |= {"difference" for a, b in pairs if a - b == target and b}
        expected |= {"quotient" for a, b in pairs if abs(b) > 1 and a == target * b}
        expected |= {
            f"{abs(a)}x{abs(b)}" for a, b in pairs if a * b == target and 1 < abs(a) <= abs(b)
        }
        assert set(patterns(Puzzle(hand, target))) == expected, hand


@pytest.mark.parametrize("deck", ["standard", "signed", "fractions"])
@pytest.mark.parametrize("pattern", ["3x8", "difference", "quotient"])
def test_what_is_taught_is_right_and_ends_in_the_pattern(deck, pattern):
    dealer = Dealer(read_stock(deck=deck, pattern=pattern), seeded(2))
    for deal in islice(dealer.fresh("solvable"), 40):
        assert make24.check(str(deal.taught), deal.puzzle.cards), deal.taught
        assert pattern_of(explain(deal.puzzle, deal.method)[-1].step) == pattern, deal.puzzle


def test_a_product_picks_its_target_from_a_range():
    rows = make24.puzzles(10, target="1-1000", pattern="3x8", seed=2)
    assert [row["target"] for row in rows] == [24] * 10


def test_where_cards_may_be_left_out_any_part_of_the_hand_counts():
    hand = (3, 8, 25, 50)
    expected = set().union(*(expected_patterns(part, 24) for part in parts_of(hand)))
    assert "3x8" in expected
    assert set(patterns(Puzzle(hand, 24, COUNTDOWN))) == expected


def test_the_counts_for_cards_up_to_nine():
    hands = combinations_with_replacement(range(1, 10), 4)
    counts = Counter(name for hand in hands for name in patterns(Puzzle(hand)))
    expected = {"3x8": 200, "4x6": 201, "2x12": 116, "sum": 193, "difference": 151, "quotient": 85}
    assert counts == expected


@pytest.mark.parametrize("text", ["3x8", "8×3", " 3 X 8 ", "3*8", "３ｘ８"])
def test_a_pattern_is_read_as_people_write_it(text):
    assert read_pattern(text) == "3x8"


@pytest.mark.parametrize("given", ["multiply,add", "ADD， multiply", ["add", "multiply", "add"]])
def test_needs_are_read_as_people_write_them(given):
    assert read_needs(given) == ("add", "multiply")


@pytest.mark.parametrize("bad", ["", "1x24", "3x", "3x8x1", 38, "sums"])
def test_anything_else_is_refused(bad):
    for read in read_pattern, read_needs:
        with pytest.raises(make24.InputError):
            read(bad)
