"""How long a person takes to solve a hand.

Each step has a cost, the sum of the weights of its features. A hand's ease is the sum of
exp(-cost) over all the ways of reaching the target, so one obvious way or many middling ones make
it easy. `tools/fit_difficulty.py` fits the weights to people's times.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import islice
from math import exp, log, log1p
from operator import itemgetter

from make24.engine.difficulty.weights import WEIGHTS
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.forms import FAMILY, Form, card_form
from make24.engine.solver.search import Search, Way, playable_hands
from make24.engine.solver.values import ONE, ZERO, Value
from make24.text.values import Exact, magnitude

Features = dict[str, float]
Costed = tuple[float, Form]

LEVELS = ("easy", "medium", "hard", "expert")
MAX_SECONDS = 3600
# By hand size, how many last steps to follow at each stage: a large hand has millions of ways.
MOST_WAYS = {6: 16, 7: 12, 8: 10}
QUICK_WAYS = {5: 8, 6: 3, 7: 2, 8: 2}  # enough to tell levels apart
STEP_EFFORT = 25


def expected_seconds(puzzle: Puzzle) -> float | None:
    """The time that a person would need on average, or None if there is no solution."""
    found = hardness(puzzle, Search(puzzle.rules.whole), MOST_WAYS)
    return None if found is None else seconds_for(found)


def hardness(puzzle: Puzzle, search: Search, most_ways: Mapping[int, int]) -> float | None:
    """The logarithm of the time spent thinking, or None if there is no solution."""
    most, target = most_ways.get(len(puzzle.cards)), magnitude(puzzle.target)
    known: dict[tuple[Hand, Value], float] = {}

    def ease(hand: Hand, value: Value, last: bool = False) -> float:
        if len(hand) == 1:
            return value == hand[0].as_integer_ratio()
        if last or (hand, value) not in known:
            total = 0.0
            for way in islice(search.ways(hand, value), most):
                search.effort += STEP_EFFORT
                total += exp(-_cost(way, value, target, last)) * ease(*way[:2]) * ease(*way[3:])
            if last:
                return total
            known[hand, value] = total
        return known[hand, value]

    total = sum(ease(hand, puzzle.goal, True) for hand in _solving_hands(puzzle, search, most))
    return _hardness_of(puzzle, total) if total else None


def hardness_by(puzzle: Puzzle, ways: Iterable[tuple[Way, Value]]) -> float:
    """As `hardness`, where these steps, the last first, are the only way that is known."""
    target = magnitude(puzzle.target)
    costs = (_cost(way, value, target, not place) for place, (way, value) in enumerate(ways))
    return _hardness_of(puzzle, exp(-sum(costs)))


def seconds_for(hardness: float) -> float:
    # Rounded, because the last bits of exp and log differ from machine to machine.
    return round(min(WEIGHTS["reading"] + exp(min(hardness, 20)), MAX_SECONDS), 3)


def _any_step(way: Way, last: bool) -> bool:
    return True


def easiest_way(puzzle: Puzzle, allows: Callable[[Way, bool], bool] = _any_step) -> Form | None:
    """The way that a person would find first, with its steps as they are done, and no text.

    `allows` is given each step, and whether it is the last.
    """
    search = Search(puzzle.rules.whole)
    most = QUICK_WAYS.get(len(puzzle.cards))

    @cache
    def easiest(hand: Hand, value: Value, last: bool = False) -> Costed | None:
        if len(hand) == 1:
            return 0, card_form(hand[0])
        ways = (costed(way, value, last) for way in search.ways(hand, value) if allows(way, last))
        return _cheapest(ways, most and 2 * most)

    def costed(way: Way, value: Value, last: bool) -> Costed | None:
        left = easiest(*way[:2])
        right = left and easiest(*way[3:])
        if not left or not right:
            return None
        op = way[2]
        plus, minus = ((left[1], right[1]), ()) if op in "+*" else ((left[1],), (right[1],))
        cost = _cost(way, value, magnitude(puzzle.target), last) + left[0] + right[0]
        return cost, Form("", value, FAMILY[op], plus, minus)

    hands = _solving_hands(puzzle, search, None)
    found = _cheapest((easiest(hand, puzzle.goal, True) for hand in hands), most)
    return found[1] if found else None


def _cheapest(ways: Iterable[Costed | None], most: int | None) -> Costed | None:
    return min(islice(filter(None, ways), most), key=itemgetter(0), default=None)


def _solving_hands(puzzle: Puzzle, search: Search, most: int | None) -> Iterable[Hand]:
    return islice((h for h in playable_hands(puzzle) if search.reaches(h, puzzle.goal)), most)


def _hardness_of(puzzle: Puzzle, ease: float) -> float:
    return _weigh(hand_features(puzzle.magnitudes, magnitude(puzzle.target))) - WEIGHTS[
        "slope"
    ] * log(ease)


def _cost(way: Way, result: Value, target: Exact, last: bool) -> float:
    return _weigh(step_features(way, result, target, last))


def step_features(way: Way, result: Value, target: Exact, last: bool) -> Features:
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


def hand_features(hand: Hand, target: Exact) -> Features:
    factors = {card for card in hand if card > 1 and target % card == 0}
    return {
        "hand": 1,
        "different cards": len(set(hand)),
        "size of the cards": sum(map(log1p, hand)) / len(hand),
        "ones": hand.count(1),
        "factors of the target": len(factors),
        "odd cards": sum(card % 2 == 1 for card in hand),
    }


def _weigh(features: Features) -> float:
    return sum([WEIGHTS.get(name, 0) * amount for name, amount in features.items()])
