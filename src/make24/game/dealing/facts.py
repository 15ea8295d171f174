"""All that we know of a hand, as a row of `census --list` or `batch solve --describe`."""

from make24.engine.difficulty.model import expected_seconds
from make24.engine.method.patterns import needs, patterns
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.solving import any_solution, solutions
from make24.game.dealing.levels import graded
from make24.game.dealing.stock import Stock, read_stock

SOLVED_FIELDS = ("solvable", "count", "solution")
DESCRIBED_FIELDS = ("seconds", "level", "needs", "patterns")


def solved(puzzle: Puzzle, listing: str = "distinct") -> dict[str, object]:
    """A hand that is too large to list has no count, unless it is 0."""
    if len(puzzle.cards) > MAX_LISTED_HAND:
        best = any_solution(puzzle)
        count = None if best else 0
    else:
        found = solutions(puzzle, listing)
        best = next(iter(found), None)
        count = len(found)
    return {"solvable": bool(best), "count": count, "solution": best and str(best)}


def described(
    puzzle: Puzzle, stock: Stock | None = None, listing: str = "distinct"
) -> dict[str, object]:
    """The level is that among the stock's hands or, with no stock, among those of the deck."""
    facts = solved(puzzle, listing)
    if not facts["solvable"]:
        return facts | {"seconds": None, "level": None, "needs": None, "patterns": []}
    return facts | {
        "seconds": expected_seconds(puzzle),
        "level": level_of(puzzle, stock),
        "needs": needs(puzzle),
        "patterns": patterns(puzzle),
    }


def level_of(puzzle: Puzzle, stock: Stock | None = None) -> str | None:
    return graded(puzzle, stock or _usual_stock(puzzle)).level


def _usual_stock(puzzle: Puzzle) -> Stock:
    usual = read_stock(deck=puzzle.deck.name)._replace(rules=puzzle.rules)
    if puzzle.target in usual.targets:
        return usual
    return read_stock(deck=puzzle.deck.name, target=puzzle.target)._replace(rules=puzzle.rules)
