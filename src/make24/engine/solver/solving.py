"""Solving a puzzle: every solution, any one, or the nearest miss."""

from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.closest import closest
from make24.engine.solver.expression import Expression
from make24.engine.solver.forms import complexity
from make24.engine.solver.listing import algebraic_forms, distinct_forms, first_form
from make24.engine.solver.search import Search, playable_hands
from make24.errors import InputError
from make24.text.language import _
from make24.text.values import one_of

LISTINGS = ("distinct", "algebraic")


def solutions(puzzle: Puzzle, listing: str = "distinct") -> list[Expression]:
    """Every solution, simplest first."""
    distinct = one_of(listing, LISTINGS, _("The listing")) == "distinct"
    if len(puzzle.cards) > MAX_LISTED_HAND:
        message = _("Listing takes up to {most} cards. For one solution, use --first or solve_one.")
        raise InputError(message.format(most=MAX_LISTED_HAND))
    forms = distinct_forms(puzzle) if distinct else algebraic_forms(puzzle)
    return [Expression(form) for form in sorted(forms, key=complexity)]


def any_solution(puzzle: Puzzle) -> Expression | None:
    """The first solution that the search comes to, if there is one."""
    return _first(Search(puzzle.rules.whole), puzzle)


def nearest_solution(puzzle: Puzzle) -> Expression:
    """A solution or, failing that, an expression as near to the target as any."""
    search = Search(puzzle.rules.whole)
    if exact := _first(search, puzzle):
        return exact
    hand, value = closest(search, playable_hands(puzzle), puzzle.target)
    return Expression(first_form(search, hand, value))


def _first(search: Search, puzzle: Puzzle) -> Expression | None:
    target = (puzzle.target, 1)
    for hand in playable_hands(puzzle):
        if search.reaches(hand, target):
            return Expression(first_form(search, hand, target))
    return None
