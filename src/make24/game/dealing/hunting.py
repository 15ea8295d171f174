"""Finding the solvable or unsolvable puzzles of a stock, each once and in random order.

Limits are in the search's own units of effort, so that a seed deals alike on any machine.
"""

from collections.abc import Container, Generator, Iterator
from math import comb, inf
from random import Random

from make24.engine.difficulty.model import hardness_by
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.expression import Expression, needs_minus
from make24.engine.solver.search import Exhausted, Search
from make24.engine.solver.values import combine
from make24.game.dealing.building import build, form_of
from make24.game.dealing.deal import Deal, rated
from make24.game.dealing.shuffle import below, pick, shuffled_range
from make24.game.dealing.stock import Stock
from make24.text.values import Exact

# By hand size, how many misses in a row to allow. A stock no larger is looked through.
PATIENCE = {2: 20_000, 3: 20_000, 4: 10_000, 5: 2_000, 6: 300, 7: 40, 8: 12}
# For drawing a hand, and for each table of three cards in a deck too large to have them all cached.
HAND_EFFORT, TABLE_EFFORT, CACHED_RANKS = 200, 250, 25
MOST_FOR_A_HAND = 200_000
MOST_FOR_A_FIND = 1_000_000
FEWEST_SLOW_CARDS = 7  # A built hand of so many is rated by the way that it was built.
BUILDING_TRIES = 3000
LISTABLE = 50_000  # puzzles that are worth looking through, once some are known to fit


# The ways to find solvable hands, from the fairest to the quickest.
METHODS = range(3)
BY_CHANCE, BY_FITTING, BY_BUILDING = METHODS


def is_small(stock: Stock) -> bool:
    """Whether a hunt looks at every puzzle before it gives up."""
    return stock.puzzles <= PATIENCE[stock.hand_size]


class Hunt:
    """Yields None for each miss, so that a server can attend to other rooms in between."""

    def __init__(
        self, stock: Stock, chance: Random, solvable: bool, taken: Container[object]
    ) -> None:
        self.effort = 0
        self._stock, self._chance, self._solvable, self._taken = stock, chance, solvable, taken
        self._found: set[object] = set()

    def deals(self, method: int = BY_CHANCE) -> Iterator[Deal | None]:
        """Where one method gives up, the next takes over."""
        stock = self._stock
        fit_after = PATIENCE[stock.hand_size] // 100 if method == BY_CHANCE else -1
        helped = self._solvable and can_build(stock) and not is_small(stock)
        if method != BY_BUILDING and (yield from self._walk(fit_after if helped else inf, False)):
            return
        if self._solvable and can_build(stock):
            yield from self._build()
        if self._solvable and stock.puzzles <= LISTABLE:
            yield from self._walk(inf, patient=bool(self._found or self._taken))

    def _walk(self, fit_after: float, patient: bool) -> Generator[Deal | None, None, bool]:
        """Look at puzzles in random order. Returns whether that was all of them."""
        stock, misses, last_find = self._stock, 0, self.effort
        patience, helped = PATIENCE[stock.hand_size], fit_after < inf
        hurried = self._solvable and not patient and not is_small(stock)
        tables = comb(stock.hand_size, 3) * (
            len(stock.ranks) > CACHED_RANKS and not stock.deck.tiles
        )
        for number in shuffled_range(self._chance, stock.puzzles):
            index, offset = divmod(number, len(stock.targets))
            hand, target = stock.hand(index), stock.targets[offset]
            if misses > fit_after:
                hand = self._with_a_fitting_card(hand, target)
            # A hand that is slow to decide is passed over.
            search = Search(stock.rules.whole, MOST_FOR_A_HAND if hurried else inf)
            try:
                deal = self._examine(Puzzle(hand, target, stock.rules, stock.deck), search)
            except Exhausted:
                deal = None
            self.effort += search.effort + HAND_EFFORT + tables * TABLE_EFFORT
            misses, last_find = (0, self.effort) if deal else (misses + 1, last_find)
            yield deal
            tired = self.effort - last_find > MOST_FOR_A_FIND * (1 if helped else 2)
            if not (patient or is_small(stock)) and (tired or (helped and misses > patience)):
                return False
        return not helped

    def _examine(self, puzzle: Puzzle, search: Search) -> Deal | None:
        if not self._is_new(puzzle) or not self._stock.allows(puzzle.cards, puzzle.target):
            return None
        deal = rated(puzzle, search)
        if (deal.hardness is not None) != self._solvable:
            return None
        if puzzle.signed and (solution := deal.solution) and needs_minus(solution):
            return None
        self._found.add(puzzle.key)
        return deal

    def _is_new(self, puzzle: Puzzle) -> bool:
        return puzzle.key not in self._taken and puzzle.key not in self._found

    def _build(self) -> Iterator[Deal | None]:
        stock, misses = self._stock, 0
        while (misses := misses + 1) < BUILDING_TRIES:
            deal, target = None, int(pick(self._chance, stock.targets))
            if built := build(stock.ranks, stock.hand_size, target, self._chance):
                puzzle = Puzzle(tuple(sorted(built[0])), target, stock.rules, stock.deck)
                if self._is_new(puzzle):
                    self._found.add(puzzle.key)
                    known, misses = Expression(form_of(*built)), 0
                    deal = Deal(puzzle, hardness_by(puzzle, built[1]), known=known)
            if deal and stock.hand_size < FEWEST_SLOW_CARDS:
                deal = rated(deal.puzzle, search := Search(stock.rules.whole))
                self.effort += search.effort
            yield deal

    def _with_a_fitting_card(self, hand: Hand, target: Exact) -> Hand:
        """The hand with one card changed so that it makes the target, if that is easily done."""
        needed = {target.as_integer_ratio()}
        for card in hand[1:]:
            needed = combine(sorted(needed)[:50], {card.as_integer_ratio()}, whole=True)
            self.effort += len(needed)
        cards = sorted(card for card, _one in needed if card in self._stock.ranks)
        return tuple(sorted((cards[below(self._chance, len(cards))], *hand[1:]))) if cards else hand


def can_build(stock: Stock) -> bool:
    lowest = stock.targets[0]
    return not stock.deck.pile and stock.ranks[0] > 0 and isinstance(lowest, int) and lowest >= 0
