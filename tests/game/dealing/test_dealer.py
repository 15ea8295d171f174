import json
from itertools import combinations_with_replacement

import brute_force
import pytest

from make24 import InputError, deal, difficulty, solve_one
from make24.game.dealing.shuffle import hand_count, nth_hand, seeded, shuffled_range


def dealt(make24, args):
    return [json.loads(line) for line in make24("deal", "--json", *args.split()).out.splitlines()]


def test_a_shuffle_reaches_every_hand_once():
    hands = [nth_hand(n, 3, 9) for n in shuffled_range(seeded(1), hand_count(3, 9))]
    assert sorted(hands) == list(combinations_with_replacement(range(1, 10), 3)) != hands


def test_no_hand_repeats_until_all_have_been_dealt(make24):
    deck = combinations_with_replacement(range(1, 6), 3)
    solvable = {hand for hand in deck if 24 in brute_force.trees(hand, False)}
    count = len(solvable)
    hands = [
        tuple(p["cards"]) for p in dealt(make24, f"--hand-size 3 --max-card 5 --count {2 * count}")
    ]
    assert set(hands[:count]) == set(hands[count:]) == solvable


def test_levels_are_in_order_of_time():
    levels = "easy", "medium", "hard", "expert"
    times = [sorted(difficulty(deal(level=level, seed=n)) for n in range(10)) for level in levels]
    flat = [seconds for level in times for seconds in level]
    assert flat == sorted(flat)


def test_the_library_and_the_command_deal_alike_from_a_seed(make24):
    assert deal(seed=7) == tuple(dealt(make24, "--seed 7")[0]["cards"]) != deal(seed=8)


def test_training_puzzles_are_solvable_and_in_range(make24):
    puzzles = dealt(make24, "--count 30 --hand-size 3 --max-card 100 --target 10-99 --seed 1")
    assert len({puzzle["target"] for puzzle in puzzles}) > 10
    for puzzle in puzzles:
        assert 10 <= puzzle["target"] <= 99 and max(puzzle["cards"]) <= 100
        assert puzzle["target"] in brute_force.trees(tuple(puzzle["cards"]), False)


def test_hands_are_found_where_chance_alone_would_miss():
    assert solve_one(deal(max_card=1_000_000, seed=1))


@pytest.mark.parametrize(
    "options",
    [
        {"max_card": 2},
        {"max_card": 4, "hand_size": 2, "target": 7, "level": "expert"},
        {"level": 3},
    ],
)
def test_options_that_no_hand_meets_are_refused(options):
    with pytest.raises(InputError):
        deal(**options)
