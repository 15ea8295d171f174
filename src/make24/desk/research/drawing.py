"""Drawing many different puzzles from a stock, alike in any number of processes.

Each hand has its own seeded order of targets. A first pass over the hands takes one fitting target
from each, and later passes take more, so that every puzzle that exists is found in the end.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import partial
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from make24.desk.cores import spread
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import needs_minus
from make24.engine.solver.search import Search, playable_hands
from make24.engine.solver.solving import simplest_solution
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, rated
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.hunting import BY_BUILDING, LISTABLE, is_small
from make24.game.dealing.levels import Scale, scale_of
from make24.game.dealing.shuffle import seeded, shuffled_range
from make24.game.dealing.stock import Stock
from make24.text.values import Exact

TARGETS_TO_TRY = 1000  # for a hand too large for a table of all its values
MISSES = 3000  # hands in a row, after which the dealer builds the rest


class Wanted(NamedTuple):
    stock: Stock
    kind: str
    seed: str
    scale: Scale


def drawn(stock: Stock, kind: str, seed: str, jobs: int) -> Generator[Puzzle, None, None]:
    """The puzzles of a kind, each once, until there are no more to be found."""
    wanted, chance = (
        Wanted(stock, kind, seed, scale_of(stock)),
        seeded(f"{seed} {stock.hand_size} {kind}"),
    )
    slow = kind != UNSOLVABLE and (
        wanted.scale.method == BY_BUILDING or (wanted.scale.empty and not is_small(stock))
    )
    given: set[object] = set()
    hands: Iterable[int] = () if slow else shuffled_range(chance, stock.hand_count)
    start, misses = 0, 0
    while hands and not slow:
        stop, more = max(1, 2 * start), []
        chunk = 100 if stock.hand_size < 5 else 4
        for index, found in spread(partial(_of_hand, wanted, start, stop), hands, jobs, chunk):
            more += [index] * (len(found) == stop - start and stop < len(stock.targets))
            misses = 0 if found else misses + 1
            if slow := misses > MISSES and not start and stock.hand_count > LISTABLE:
                break
            for puzzle in found:
                given.add(puzzle.key)
                yield puzzle
        hands, start = more, stop
    if slow:
        dealt = Dealer(stock, chance).fresh(kind)
        yield from (deal.puzzle for deal in dealt if deal.puzzle.key not in given)


def _of_hand(wanted: Wanted, start: int, stop: int, index: int) -> tuple[int, list[Puzzle]]:
    return index, [*islice(_fitting(wanted, index), start, stop)]


def _fitting(wanted: Wanted, index: int) -> Iterator[Puzzle]:
    stock, kind = wanted.stock, wanted.kind
    hand, search = stock.hand(index), Search(stock.rules.whole)
    chance = seeded(f"{wanted.seed} {index}")
    for target in _targets(wanted, Puzzle(hand, 0, stock.rules), search, chance):
        puzzle = Puzzle(hand, target, stock.rules, stock.deck)
        solvable = any(search.reaches(part, puzzle.goal) for part in playable_hands(puzzle))
        if solvable == (kind == UNSOLVABLE) or not stock.allows(hand, target):
            continue
        if solvable and puzzle.signed and (one := simplest_solution(puzzle)) and needs_minus(one):
            continue
        if kind in (SOLVABLE, UNSOLVABLE) or wanted.scale.graded(rated(puzzle)).level == kind:
            yield puzzle


def _targets(wanted: Wanted, puzzle: Puzzle, search: Search, chance: Random) -> Iterator[Exact]:
    """In random order. Where a table is cheaper than trying them all, only those in it."""
    targets = wanted.stock.targets
    if wanted.kind != UNSOLVABLE and len(targets) > {2: 1, 3: 1, 4: 200}.get(
        len(puzzle.cards), inf
    ):
        made = {n for part in playable_hands(puzzle) for n, d in search.table(part) if d == 1}
        targets = sorted({n * sign for n in made for sign in (1, -1) if n * sign in targets})
    return (
        targets[place] for place in islice(shuffled_range(chance, len(targets)), TARGETS_TO_TRY)
    )
