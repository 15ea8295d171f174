"""Solving a puzzle: every solution, any one, or the nearest miss."""

import gc
from collections.abc import Iterator, Sequence
from math import inf

from make24.engine.puzzle import MAX_HAND, MAX_LISTED_HAND, Hand, Puzzle
from make24.engine.solver.expression import Expression, needs_minus
from make24.engine.solver.forms import Form, complexity
from make24.engine.solver.listing import algebraic_forms, distinct_forms, first_form
from make24.engine.solver.search import Exhausted, Search, playable_hands
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import Exact, magnitude, one_of

EFFORT_BEFORE_SIEVING = 200_000
MOST_TARGETS = 10_000
LISTINGS = ("distinct", "algebraic")


def solutions(puzzle: Puzzle, listing: str = "distinct") -> list[Expression]:
    """Every solution, simplest first."""
    distinct = one_of(listing, LISTINGS, _("The listing")) == "distinct"
    if len(puzzle.cards) > MAX_LISTED_HAND:
        message = _("Listing takes up to {most} cards. For one solution, use --first or solve_one.")
        raise InputError(message.format(most=MAX_LISTED_HAND))
    # Forms make no cycles, and looking for some among so many would take a third of the time.
    if pausing := len(puzzle.cards) > 5 and gc.isenabled():
        gc.disable()
    try:
        forms = sorted((distinct_forms if distinct else algebraic_forms)(puzzle), key=complexity)
        if not (forms and puzzle.signed):
            return [*map(Expression, forms)]
        return sorted((signed(form, puzzle) for form in forms), key=needs_minus)
    finally:
        if pausing:
            gc.enable()


def signed(form: Form, puzzle: Puzzle) -> Expression:
    """A form that was found without signs, with those of the puzzle."""
    if puzzle.signed:
        from make24.engine.solver.signs import with_signs

        form = with_signs(form, puzzle.cards, -1 if puzzle.target < 0 else 1)
    return Expression(form)


def any_solution(puzzle: Puzzle, search: Search | None = None) -> Expression | None:
    """The first solution that the search comes to, if there is one."""
    search = search or Search(puzzle.rules.whole)
    for hand in playable_hands(puzzle):
        if _reaches(search, hand, puzzle):
            return signed(first_form(search, hand, puzzle.goal), puzzle)
    return None


def simplest_solution(puzzle: Puzzle, search: Search | None = None) -> Expression | None:
    """The simplest solution or, among too many cards to list quickly, any."""
    if len(puzzle.cards) < 6:
        return next(iter(solutions(puzzle)), None)
    return any_solution(puzzle, search)


def for_each_target(
    puzzle: Puzzle, targets: Sequence[Exact], most: int = MOST_TARGETS
) -> Iterator[tuple[Puzzle, Expression | None]]:
    """The puzzle with each target in turn, and one solution if there is any."""
    if len(targets) > most:
        raise InputError(_("Too many targets: the most is {most}.", most=most))
    search = Search(puzzle.rules.whole)
    puzzles = (puzzle._replace(target=target) for target in targets)
    return ((one, simplest_solution(one, search)) for one in puzzles)


def nearest_solution(puzzle: Puzzle) -> Expression:
    """A solution or, failing that, an expression as near to the target as any."""
    from make24.engine.solver.closest import closest

    search = Search(puzzle.rules.whole)
    exact = any_solution(puzzle, search)
    return exact or signed(closest(search, playable_hands(puzzle), puzzle.target), puzzle)


def _reaches(search: Search, hand: Hand, puzzle: Puzzle) -> bool:
    if len(hand) == MAX_HAND and search.allowed == inf and not search.whole:
        from make24.engine.solver.sieve import may_reach

        search.allowed = EFFORT_BEFORE_SIEVING
        try:
            return search.reaches(hand, puzzle.goal)
        except Exhausted:
            if not may_reach(search, hand, magnitude(puzzle.target)):
                return False
        finally:
            search.allowed = inf
    return search.reaches(hand, puzzle.goal)
