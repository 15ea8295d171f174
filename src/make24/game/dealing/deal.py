"""A dealt puzzle, its rating, and whether it is what a caller wants.

However a hand is found, it is rated once, here, and is dealt only if it `fits`.
"""

from typing import NamedTuple

from make24.engine.difficulty.model import QUICK_WAYS, hardness, seconds_for
from make24.engine.method.methods import ANY_METHOD, Method, easiest_solution
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import Expression, needs_minus
from make24.engine.solver.search import Search, playable_hands
from make24.engine.solver.solving import simplest_solution
from make24.game.dealing.stock import Stock

Wanted = str  # a level, SOLVABLE for any level, or UNSOLVABLE
SOLVABLE = "solvable"
UNSOLVABLE = "unsolvable"


class Deal(NamedTuple):
    """A puzzle, and how hard it is; None if it has no solution."""

    puzzle: Puzzle
    hardness: float | None
    level: str | None = None
    known: Expression | None = None  # a solution, where finding one again would be slow
    method: Method = ANY_METHOD  # what it was dealt to teach

    @property
    def seconds(self) -> float | None:
        return None if self.hardness is None else seconds_for(self.hardness)

    @property
    def solution(self) -> Expression | None:
        if self.hardness is None:
            return None
        return self.taught or self.known or simplest_solution(self.puzzle)

    @property
    def taught(self) -> Expression | None:
        """The easiest solution by its method, if it was dealt for one."""
        return None if self.method == ANY_METHOD else easiest_solution(self.puzzle, self.method)


def rated(puzzle: Puzzle, search: Search | None = None) -> Deal:
    return Deal(puzzle, hardness(puzzle, search or Search(puzzle.rules.whole), QUICK_WAYS))


def candidate(stock: Stock, puzzle: Puzzle, search: Search, solvable: bool) -> Deal | None:
    """The puzzle, rated, if it is among the stock's solvable or unsolvable ones, as asked."""
    if not stock.allows(puzzle.cards, puzzle.target):
        return None
    if solvable and stock.method != ANY_METHOD:  # Asking this first saves most of the rating.
        reached = any(search.reaches(hand, puzzle.goal) for hand in playable_hands(puzzle))
        if not reached or not stock.method.admits(puzzle):
            return None
    deal = rated(puzzle, search)
    has_solution = deal.hardness is not None
    if has_solution != solvable:
        return None
    if puzzle.signed and (solution := deal.solution) and needs_minus(solution):
        return None
    return deal._replace(method=stock.method)


def fits(deal: Deal, wanted: Wanted) -> bool:
    """Whether a graded hand is admitted: the one filter for games, worksheets and data sets."""
    if deal.level is None:
        return wanted == UNSOLVABLE
    return wanted in (SOLVABLE, deal.level)
