"""Counting the hands of a deck, and their solutions."""

from collections import Counter
from math import factorial, prod

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.solving import solutions
from make24.text.values import magnitude

TOTALS = ("hands", "solvable", "solutions", "ordered", "ordered_solvable")


def census(usual: Puzzle, listing: str, hand: Hand) -> tuple[int, ...]:
    """What one hand adds to each total. The "ordered" ones count each order of its cards apart."""
    count = len(solutions(usual._replace(cards=tuple(map(magnitude, hand))), listing))
    orders = factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
    return 1, int(count > 0), count, orders, orders if count else 0
