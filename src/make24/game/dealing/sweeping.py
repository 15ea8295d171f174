"""Dealing a great many different puzzles from a stock, in any number of processes.

Each hand has its own seeded order of targets. A first pass over the hands takes one fitting target
from each, and later passes take more, so that every puzzle that exists is found in the end.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.search import Search, playable_hands
from make24.game.dealing.deal import UNSOLVABLE, Deal, Wanted, candidate, fits
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.hunting import BY_BUILDING, LISTABLE, is_small
from make24.game.dealing.levels import Scale, scale_of
from make24.game.dealing.shuffle import seeded, shuffled_range
from make24.game.dealing.stock import Stock
from make24.text.values import Exact

T = TypeVar("T")
R = TypeVar("R")

TARGETS_TO_TRY = 1000  # for a hand too large for a table of all its values
MOST_MISSES = 3000  # hands in a row, after which the dealer builds the rest
# By hand size, how many targets are cheaper to try one by one than a table of all its values.
TARGETS_WITHOUT_A_TABLE = {2: 1, 3: 1, 4: 200}

Bookmark = tuple[int, int]  # the index of a hand, and how many of its targets have been tried


class Spread(Protocol):
    """As `map`, perhaps over several processes, each of which takes `chunk` items at a time."""

    def __call__(
        self, work: Callable[[T], R], items: Iterable[T], *, chunk: int
    ) -> Iterator[R]: ...


class _Sweep(NamedTuple):
    """All that a process needs to look at a hand."""

    stock: Stock
    wanted: Wanted
    seed: str
    scale: Scale


def swept(stock: Stock, wanted: Wanted, seed: str, spread: Spread) -> Generator[Deal, None, None]:
    """The puzzles that are wanted, each once, until there are no more to be found."""
    sweep = _Sweep(stock, wanted, seed, scale_of(stock))
    chance = seeded(f"{seed} {stock.hand_size} {wanted}")
    given: set[object] = set()
    if not _too_rare(sweep):
        saw_all = yield from _passes(sweep, chance, spread, given)
        if saw_all:
            return
    for deal in Dealer(stock, chance).fresh(wanted):
        if deal.puzzle.key not in given:
            yield deal


def _too_rare(sweep: _Sweep) -> bool:
    """Whether the sample for the levels has shown that going through the hands is hopeless."""
    if sweep.wanted == UNSOLVABLE:
        return False
    if sweep.scale.empty:
        return not is_small(sweep.stock)
    return sweep.scale.method == BY_BUILDING


def _passes(
    sweep: _Sweep, chance: Random, spread: Spread, given: set[object]
) -> Generator[Deal, None, bool]:
    """Go over the hands until none has more, adding to `given`. Returns False on giving up."""
    stock = sweep.stock
    chunk = 100 if stock.hand_size < 5 else 4
    hands: Iterable[Bookmark] = ((index, 0) for index in shuffled_range(chance, stock.hand_count))
    taken = 0  # from each hand that is still in the sweep
    misses = 0
    while taken < len(stock.targets):
        share = max(1, taken)
        may_give_up = taken == 0 and stock.hand_count > LISTABLE
        unfinished = []
        for deals, bookmark in spread(partial(_next_deals, sweep, share), hands, chunk=chunk):
            misses = 0 if deals else misses + 1
            if may_give_up and misses > MOST_MISSES:
                return False
            if len(deals) == share:
                unfinished.append(bookmark)
            for deal in deals:
                given.add(deal.puzzle.key)
                yield deal
        if not unfinished:
            break
        hands = unfinished
        taken += share
    return True


def _next_deals(sweep: _Sweep, share: int, bookmark: Bookmark) -> tuple[list[Deal], Bookmark]:
    """Up to `share` more deals of one hand, and where to go on from."""
    stock = sweep.stock
    index, tried = bookmark
    hand = stock.hand(index)
    search = Search(stock.rules.whole)
    targets = _possible_targets(sweep, hand, search)
    order = shuffled_range(seeded(f"{sweep.seed} {index}"), len(targets))
    deals = []
    for place in islice(order, tried, TARGETS_TO_TRY):
        tried += 1
        puzzle = Puzzle(hand, targets[place], stock.rules, stock.deck)
        if deal := _dealt(sweep, puzzle, search):
            deals.append(deal)
            if len(deals) == share:
                break
    return deals, (index, tried)


def _dealt(sweep: _Sweep, puzzle: Puzzle, search: Search) -> Deal | None:
    solvable = sweep.wanted != UNSOLVABLE
    # Only a short cut: one way to the target is found much sooner than a rating.
    if not solvable and any(search.reaches(part, puzzle.goal) for part in playable_hands(puzzle)):
        return None
    found = candidate(sweep.stock, puzzle, search, solvable)
    if found is None:
        return None
    deal = sweep.scale.graded(found)
    return deal if fits(deal, sweep.wanted) else None


def _possible_targets(sweep: _Sweep, hand: Hand, search: Search) -> Sequence[Exact]:
    """The stock's targets or, where a table is cheaper than trying them all, only those in it."""
    targets = sweep.stock.targets
    if sweep.wanted == UNSOLVABLE or len(targets) <= TARGETS_WITHOUT_A_TABLE.get(len(hand), inf):
        return targets
    parts = playable_hands(Puzzle(hand, 0, sweep.stock.rules))
    made = {top for part in parts for top, bottom in search.table(part) if bottom == 1}
    either_sign = made | {-number for number in made}
    return sorted(number for number in either_sign if number in targets)
