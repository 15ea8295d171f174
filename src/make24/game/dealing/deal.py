"""A dealt puzzle with its rating, and the hands that a caller may ask for."""

from typing import NamedTuple

from make24.engine.difficulty.model import QUICK_WAYS, hardness, seconds_for
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import Expression
from make24.engine.solver.search import Search
from make24.engine.solver.solving import simplest_solution

SOLVABLE, UNSOLVABLE = "solvable", "unsolvable"


class Deal(NamedTuple):
    """A puzzle, and how hard it is; None if it has no solution."""

    puzzle: Puzzle
    hardness: float | None
    level: str | None = None
    known: Expression | None = None  # a solution, where finding one again would be slow

    @property
    def seconds(self) -> float | None:
        return None if self.hardness is None else seconds_for(self.hardness)

    @property
    def solution(self) -> Expression | None:
        return self.known if self.hardness is None or self.known else simplest_solution(self.puzzle)


def rated(puzzle: Puzzle, search: Search | None = None) -> Deal:
    return Deal(puzzle, hardness(puzzle, search or Search(puzzle.rules.whole), QUICK_WAYS))


def fits(deal: Deal, kind: str) -> bool:
    return kind in ((deal.level, SOLVABLE) if deal.level else (UNSOLVABLE,))
