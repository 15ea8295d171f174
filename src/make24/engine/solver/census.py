"""Counting the hands of a deck, and their solutions."""

from collections import Counter
from collections.abc import Iterable
from math import factorial, prod

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.puzzle.rules import Rules
from make24.engine.solver.solving import solutions


def census(hands: Iterable[Hand], target: int, rules: Rules, listing: str) -> dict[str, int]:
    """Totals over different hands. The "ordered" ones count each order of the cards apart."""
    totals = dict.fromkeys(("hands", "solvable", "solutions", "ordered", "ordered_solvable"), 0)
    for hand in hands:
        count = len(solutions(Puzzle(hand, target, rules), listing))
        orders = factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
        totals["hands"] += 1
        totals["ordered"] += orders
        if count:
            totals["solvable"] += 1
            totals["solutions"] += count
            totals["ordered_solvable"] += orders
    return totals
