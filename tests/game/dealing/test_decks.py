import json
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, islice

import brute_force
import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24 import InputError, check, deal, nearest, puzzles, solve, solve_one
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.faces import card_faces
from make24.engine.puzzle.notation import read_puzzle
from make24.game.coaching.hints import hints_for
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import read_stock

# From the table in docs/rules.md.
FRACTIONS = [*map(Fraction, "1/2 3/2 1/3 2/3 1/4 3/4 1/5 2/5 1/6 1/8".split())]
PILES = {
    "standard": [*range(1, 14)] * 4,
    "faces-10": [*range(1, 10)] * 4 + [10] * 16,
    "faces-1": [*range(2, 11)] * 4 + [1] * 16,
    "signed": [*range(1, 14), *range(-13, 0)] * 2,
    "fractions": [*range(1, 13)] * 4 + FRACTIONS * 2,
    "krypto": [*range(1, 7)] * 3 + [*range(7, 11)] * 4 + [*range(11, 18)] * 2 + [*range(18, 26)],
    "countdown": [*range(1, 11)] * 2 + [25, 50, 75, 100],
}
CARDS = st.sampled_from([*range(-8, 9), Fraction(1, 2), Fraction(-2, 3), Fraction(3, 4)])


def exactly(text):
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", str(text)))


@given(st.lists(CARDS, min_size=2, max_size=4), CARDS | st.sampled_from([24, -24]))
def test_signs_and_fractions_agree_with_brute_force(cards, target):
    values = brute_force.values(tuple(sorted(cards)))
    found = solve(cards, target)
    assert bool(found) == bool({target, -target} & values) == bool(solve_one(cards, target))
    assert len(found) == len(solve([*map(abs, cards)], abs(target)))
    minus = [str(one).startswith("-") for one in found]
    assert minus == sorted(minus) and (target in values or all(minus))
    for one in found:
        assert exactly(one) == one.value == target
        assert check(str(one), cards, target) and check("\n".join(one.steps), cards, target)
    either = values | {-value for value in values}
    assert nearest(cards, target).value == min(either, key=lambda v: (abs(v - target), v))


@pytest.mark.parametrize(
    ("answer", "reason"),
    [("3*(10+4+(-6))", "correct"), ("3×(10+4−6)", "correct"), ("3*(10+4+6)", "wrong_cards")],
)
def test_a_negative_card_carries_its_sign(answer, reason):
    assert check(answer, "3 10 4 (−6)").reason == reason


def test_letters_are_worth_what_the_deck_says():
    assert check("J+Q+3+A", "J Q 3 A", deck="faces-10") and check(
        "11+K+2+A", "11 K 2 A", deck="faces-10"
    )
    assert check("4*6*J*K", "4 6 j k", deck="faces-1")
    assert solve("1 2 3 4 5 15", deck="krypto")[0].value == 15
    assert solve("0.5 ½ 24 1")[0].value == 24


@pytest.mark.parametrize("name", DECKS)
def test_each_deck_deals_solvable_hands_from_its_own_pile_at_every_level(name):
    dealt = puzzles(60, deck=name, seed=1)
    levels = Counter(one["level"] for one in dealt)
    assert len(levels) == 4 and max(levels.values()) <= 30
    for one in dealt:
        cards = [*map(Fraction, one["cards"])]
        target = one["target"]
        drawn = Counter(cards)
        if name == "krypto":
            drawn[target] += 1
        assert drawn <= Counter(PILES[name])
        assert name != "signed" or min(cards) < 0
        assert name != "fractions" or any(card.denominator > 1 for card in cards)
        if name != "standard":
            assert read_puzzle(" ".join(one["faces"]), target, deck=name).cards == tuple(cards)
        if len(cards) == 4:
            assert target in brute_force.values(tuple(cards))
        solution = solve_one(cards, target, deck=name)
        assert exactly(solution) == target and check(str(solution), cards, target, deck=name)


def test_the_fractions_deck_has_every_hand_of_its_pile_with_one_or_two_fractions():
    hands = {tuple(sorted(hand)) for hand in combinations(PILES["fractions"], 3)}
    allowed = {hand for hand in hands if sum(card in FRACTIONS for card in hand) in (1, 2)}
    assert sorted(read_stock(deck="fractions", hand_size=3).hands()) == sorted(allowed)


@pytest.mark.parametrize(
    "options",
    [{"max_card": 100}, {"hand_size": 3}, {"hand_size": 7}, {"max_card": 9}, {"max_card": 10**6}],
)
def test_levels_are_relative_to_the_options(options):
    levels = Counter(one["level"] for one in puzzles(60, seed=2, **options))
    assert len(levels) == 4 and max(levels.values()) <= 30


def test_large_picks_how_many_large_tiles():
    assert {
        sum(card > 10 for card in one["cards"]) for one in puzzles(9, deck="countdown", large=3)
    } == {3}
    assert min(deal(min_card=7, seed=1)) >= 7


def test_hands_are_built_where_they_are_too_rare_to_find():
    stock = read_stock(hand_size=8, max_card=10**6, target=999_999_937)
    for found in islice(Dealer(stock, seeded(1)).fresh("expert"), 10):
        assert check(str(found.solution), found.puzzle.cards, 999_999_937)


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ("solve 1/0 2 3", "divides by zero"),
        ("solve -6 2 3 --rules whole", '"whole" rules'),
        ("deal --deck fractions --rules countdown", '"countdown" rules'),
        ("deal --deck krypto --min-card 24", "no hand"),
        ("deal --deck countdown --large 4 --hand-size 3", "no hand"),
        ("deal --large 2", "Only the countdown deck"),
        ("deal --target 9-3", "lower target first"),
    ],
)
def test_bad_decks_and_options_get_a_clear_error(make24, args, told):
    status, _, err = make24(*args.split())
    assert status == 2 and told in err


def test_a_census_counts_the_hands_of_the_deck(make24):
    hands = {tuple(sorted(hand)) for hand in combinations([1, 2, -1, -2] * 2, 3) if min(hand) < 0}
    totals = json.loads(
        make24(*"census --deck signed --max-card 2 --hand-size 3 --json".split()).out
    )
    assert totals["hands"] == len(hands)


def test_a_second_hint_never_repeats_the_first():
    for hand in combinations_with_replacement(range(1, 14, 2), 3):
        for card in 8, 12:
            steps = [hint.step for hint in hints_for(read_puzzle([*hand, card])) if hint.step]
            assert len({(step.op, *sorted([step.left, step.right])) for step in steps}) == len(
                steps
            )
    assert "12 × 12" not in " ".join(map(str, hints_for(read_puzzle("8 9 Q Q"))))


def test_deal_says_when_it_starts_to_repeat(make24):
    assert (
        "Only 4 different" in make24("deal", "--count", 9, "--hand-size", 2, "--max-card", 12).err
    )
    with pytest.raises(InputError, match="only 1362"):
        puzzles(2000)


@pytest.mark.parametrize(
    "text", ["2♥ 3♠ Q♦ 4", "♥2 ♠3 ♦Q 4", "2♥3♠q♦4♣", "２♥️，3♤，-Q♢，4", "2 ♥ 3 ♠ 12 ♦ 4 ♣"]
)
def test_in_the_signed_deck_a_red_card_is_negative(text):
    assert read_puzzle(text, deck="signed").cards == (-2, 3, -12, 4)
    assert read_puzzle("2♥ 3♠ Q♦ 4").cards == (2, 3, 12, 4)


@pytest.mark.parametrize("text", ["-2♠ 3 4 5", "♥2 3♠ 4 5♦"])
def test_a_suit_that_could_mean_either_sign_is_refused(text):
    with pytest.raises(InputError):
        read_puzzle(text, deck="signed")


def test_in_the_signed_deck_no_positive_card_is_red():
    assert not any(face.red for face in card_faces(read_puzzle("1 2 3 4", deck="signed")))
