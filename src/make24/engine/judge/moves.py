"""The legal steps on two of the numbers that are left, and whether the game can still be won."""

from collections.abc import Iterator
from itertools import permutations

from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.puzzle.faces import spaced
from make24.engine.solver.expression import OPERATIONS, Step, needs_minus
from make24.engine.solver.search import Search
from make24.engine.solver.solving import any_solution
from make24.text.language import _
from make24.text.quoting import excerpt


def judge_moves(puzzle: Puzzle) -> list[Verdict]:
    prospects = Prospects(puzzle)
    return [
        prospects.verdict(left, f"{step.question} = {step.result}")
        for step, left in _legal_steps(puzzle.cards, puzzle.rules.whole)
    ]


def _legal_steps(numbers: Hand, whole: bool) -> Iterator[tuple[Step, Hand]]:
    """Each different step, and what it leaves. A sum or a product has the larger number first."""
    for a, b in dict.fromkeys(permutations(numbers, 2)):
        others = [*numbers]
        others.remove(a)
        others.remove(b)
        for op, work_out in OPERATIONS.items():
            if (op in "+*" and a < b) or (op == "/" and not b):
                continue
            result = work_out(a, b)
            if not whole or (result >= 0 and result.denominator == 1):
                yield Step(a, op, b, result), (*others, result)


class Prospects:
    """Knows which numbers can still make a puzzle's target, by steps on two numbers each."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._search = Search(puzzle.rules.whole)
        self._known: dict[Hand, bool] = {}

    def verdict(self, left: Hand, step: str) -> Verdict:
        """On a legal step that leaves these numbers."""
        if self.can_finish(left):
            return Verdict("correct", _("Correct!"), left, step)
        message = _(
            "{target} can no longer be made from {numbers}.",
            target=self._puzzle.target,
            numbers=spaced(map(excerpt, left)),
        )
        return Verdict("dead_end", message, left, step)

    def can_finish(self, left: Hand) -> bool:
        numbers = tuple(sorted(left))
        if numbers not in self._known:
            self._known[numbers] = self._find_out(numbers)
        return self._known[numbers]

    def _find_out(self, numbers: Hand) -> bool:
        if len(numbers) == 1:
            return numbers[0] == self._puzzle.target
        solution = any_solution(self._puzzle._replace(cards=numbers, names=()), self._search)
        if not solution or not needs_minus(solution):
            return bool(solution)
        # The search sees no signs, and a leading minus is no step. Another way may need none.
        return any(self.can_finish(left) for _step, left in _legal_steps(numbers, whole=False))
