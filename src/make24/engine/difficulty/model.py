"""How long a person takes to solve a hand.

Each step has a cost, the sum of the weights of its features. A hand's ease is the sum of
exp(-cost) over all the ways of reaching the target, so one obvious way or many middling ones make
it easy. `tools/fit_difficulty.py` fits the weights to people's times.
"""

from bisect import bisect
from functools import cache
from itertools import islice
from math import exp, log, log1p

from make24.engine.difficulty.weights import LEVEL_LIMITS, WEIGHTS
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.search import Search, Way, playable_hands
from make24.engine.solver.values import ONE, ZERO, Value

Features = dict[str, float]

LEVELS = ("easy", "medium", "hard", "expert")
MAX_SECONDS = 3600
# By hand size, how many last steps to follow at each stage: a large hand has millions of ways.
MOST_WAYS = {6: 16, 7: 12, 8: 10}


def expected_seconds(puzzle: Puzzle) -> float | None:
    """The time that a person would need on average, or None if there is no solution."""
    search = Search(puzzle.rules.whole)
    most_ways = MOST_WAYS.get(len(puzzle.cards))

    @cache
    def ease(hand: Hand, value: Value, last: bool = False) -> float:
        if len(hand) == 1:
            return value == (hand[0], 1)
        total = 0.0
        for way in islice(search.ways(hand, value), most_ways):
            cost = _weigh(step_features(way, value, puzzle.target, last))
            total += exp(-cost) * ease(*way[:2]) * ease(*way[3:])
        return total

    hands, target = playable_hands(puzzle), (puzzle.target, 1)
    total = sum(ease(hand, target, True) for hand in hands if search.reaches(hand, target))
    if not total:
        return None
    thinking = _weigh(hand_features(puzzle.hand, puzzle.target)) - WEIGHTS["slope"] * log(total)
    # Rounded, because the last bits of exp and log differ from machine to machine.
    return round(min(WEIGHTS["reading"] + exp(min(thinking, 20)), MAX_SECONDS), 3)


def level_of(seconds: float) -> str:
    return LEVELS[bisect(LEVEL_LIMITS, seconds)]


def step_features(way: Way, result: Value, target: int, last: bool) -> Features:
    left, x, op, right, y = way
    place = "last" if last else "first" if len(left) + len(right) == 2 else "middle"
    features: Features = {f"{place} {op}": 1}
    if last and len(left) > 1 < len(right):
        features[f"last {op} of two results"] = 1
    if result[1] > 1 or x[1] > 1 or y[1] > 1:
        return features | {"fraction": 1}
    small, large, made = min(x[0], y[0]), max(x[0], y[0]), result[0]
    if (ZERO if op in "+-" else ONE) in (x, y):
        features[f"idle {op}"] = 1
    else:
        features[f"{op} smaller"] = log1p(small)
        features[f"{op} larger"] = log1p(large)
        if last and op == "*":
            features[f"last * by {min(small, 4)}"] = 1
    if x == y:
        features[f"{op} of twins"] = 1
    if not last:
        if made > target:
            features["overshoot"] = log((made + 1) / (target + 1))
            features["above the target"] = 1
        elif made == target:
            features["makes the target"] = 1
        elif made and target % made == 0:
            features[f"{place} makes a factor"] = 1
        features[f"{place} makes an odd number"] = made % 2
    return features


def hand_features(hand: Hand, target: int) -> Features:
    factors = {card for card in hand if card > 1 and target % card == 0}
    return {
        "hand": 1,
        "different cards": len(set(hand)),
        "size of the cards": sum(map(log1p, hand)) / len(hand),
        "ones": hand.count(1),
        "factors of the target": len(factors),
        "odd cards": sum(card % 2 for card in hand),
    }


def _weigh(features: Features) -> float:
    return sum(WEIGHTS.get(name, 0) * amount for name, amount in features.items())
