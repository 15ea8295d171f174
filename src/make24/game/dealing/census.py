"""What each hand of a stock adds to its census. A hand that is not of its method adds None."""

from collections import Counter
from math import factorial, prod

from make24.engine.method.methods import ANY_METHOD
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.puzzle.faces import fields_with_rules
from make24.engine.solver.solving import any_solution, solutions
from make24.game.dealing.facts import described
from make24.game.dealing.stock import Stock
from make24.text.values import magnitude

TOTALS = ("hands", "solvable", "solutions", "ordered", "ordered_solvable")


def census_counts(stock: Stock, listing: str, hand: Hand) -> tuple[int, ...] | None:
    """A count for each total. The "ordered" ones count each order of the cards apart."""
    if not (puzzle := _admitted(stock, hand)):
        return None
    count = len(solutions(puzzle._replace(cards=tuple(map(magnitude, hand))), listing))
    orders = factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
    return 1, int(count > 0), count, orders, orders if count else 0


def census_row(stock: Stock, listing: str, hand: Hand) -> dict[str, object] | None:
    if not (puzzle := _admitted(stock, hand)):
        return None
    return fields_with_rules(puzzle) | described(puzzle, stock, listing)


def _admitted(stock: Stock, hand: Hand) -> Puzzle | None:
    puzzle = Puzzle(hand, stock.targets[0], stock.rules, stock.deck)
    if stock.method == ANY_METHOD or (any_solution(puzzle) and stock.method.admits(puzzle)):
        return puzzle
    return None
