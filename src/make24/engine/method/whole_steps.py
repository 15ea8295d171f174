"""The last steps by which cards make a value, where every step gives a whole number.

The search sees neither signs nor whether a step between fractions comes out whole, so it only
proposes here, and each proposal is checked with the cards as they are.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.expression import OPERATIONS, Step
from make24.engine.solver.search import Search, splits
from make24.text.values import Exact, magnitude, ratio


class LastStep(NamedTuple):
    step: Step
    groups: tuple[Hand, Hand]  # the cards that make its left side, and its right


class WholeSteps:
    """A step may be negative only in a puzzle that has negative numbers."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._search = Search(whole=all(card.denominator == 1 for card in puzzle.cards))
        self._signs = (1, -1) if puzzle.signed else (1,)
        self._search_is_exact = self._search.whole and not puzzle.signed
        self._known: dict[tuple[Hand, Exact], bool] = {}

    def makes(self, hand: Hand, value: Exact) -> bool:
        if len(hand) == 1:
            return hand[0] == value
        if (hand, value) not in self._known:
            self._known[hand, value] = any(self.last_steps(hand, value))
        return self._known[hand, value]

    def last_steps(self, hand: Hand, value: Exact) -> Iterator[LastStep]:
        """The hand is sorted. Of 0 times anything, only the first few are given."""
        if value.denominator > 1:
            return
        for groups in splits(hand):
            for last in self._proposals(groups, value):
                step = last.step
                sides = zip(last.groups, (step.left, step.right), strict=True)
                if self._search_is_exact or all(self.makes(*side) for side in sides):
                    yield last
                    if not step.left and step.op == "/" and magnitude(step.right) > 1:
                        break

    def _proposals(self, groups: tuple[Hand, Hand], value: Exact) -> Iterator[LastStep]:
        small, large = (tuple(sorted(map(magnitude, group))) for group in groups)
        goal = magnitude(value).as_integer_ratio()
        for left, x, op, _right, y in self._search.ways_across([(small, large)], goal):
            orders = [groups if left == small else groups[::-1]]
            if small == large:
                orders.append(groups[::-1])
            for order, x_sign, y_sign in product(orders, self._signs, self._signs):
                first, second = x_sign * ratio(*x), y_sign * ratio(*y)
                for step in _steps_between(first, op, second, value):
                    yield LastStep(step, order)
                for step in _steps_between(second, op, first, value):
                    yield LastStep(step, order[::-1])


def _steps_between(left: Exact, like: str, right: Exact, value: Exact) -> Iterator[Step]:
    """With signs, what the search took for a sum may be a difference, and the reverse."""
    for op in "+-" if like in "+-" else like:
        if (right or op != "/") and OPERATIONS[op](left, right) == value:
            yield Step(left, op, right, value)
