"""Finding the solvable or unsolvable puzzles of a stock, each once and in random order.

Limits are in the search's own units of effort, so that a seed deals alike on any machine.
"""

from collections.abc import Container, Generator, Iterator
from math import comb, inf
from random import Random

from make24.engine.difficulty.model import hardness_by
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.expression import Expression
from make24.engine.solver.search import Exhausted, Search
from make24.engine.solver.values import combine
from make24.game.dealing.building import build, form_of
from make24.game.dealing.deal import Deal, candidate
from make24.game.dealing.shuffle import below, pick, shuffled_range
from make24.game.dealing.stock import Stock
from make24.text.values import Exact

# By hand size, how many misses in a row to allow. A stock no larger is looked through.
PATIENCE = {2: 20_000, 3: 20_000, 4: 10_000, 5: 2_000, 6: 300, 7: 40, 8: 12}
HAND_EFFORT = 200  # for drawing a hand
TABLE_EFFORT = 250  # for each table of three cards that is not cached
CACHED_RANKS = 25  # A deck with more has too many such tables to cache them all.
MOST_FOR_A_HAND = 200_000
MOST_FOR_A_FIND = 1_000_000
FEWEST_SLOW_CARDS = 7  # A built hand of so many is rated by the way that it was built.
BUILDING_TRIES = 2999  # misses in a row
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
        self._stock = stock
        self._chance = chance
        self._solvable = solvable
        self._taken = taken
        self._found: set[object] = set()

    def deals(self, method: int = BY_CHANCE) -> Iterator[Deal | None]:
        """Where one method gives up, the next takes over."""
        stock = self._stock
        may_build = self._solvable and can_build(stock)
        if method != BY_BUILDING:
            saw_all = yield from self._walk(self._misses_before_fitting(method), patient=False)
            if saw_all:
                return
        if may_build:
            yield from self._build()
        if self._solvable and stock.puzzles <= LISTABLE:
            some_exist = bool(self._found or self._taken)
            yield from self._walk(fit_after=inf, patient=some_exist)

    def _misses_before_fitting(self, method: int) -> float:
        if not self._solvable or not has_shortcuts(self._stock):
            return inf
        if method == BY_CHANCE:
            return PATIENCE[self._stock.hand_size] // 100
        return -1

    def _walk(self, fit_after: float, patient: bool) -> Generator[Deal | None, None, bool]:
        """Look at puzzles in random order. Returns whether that was all of them."""
        stock = self._stock
        may_fit = fit_after < inf
        may_give_up = not patient and not is_small(stock)
        most_misses = PATIENCE[stock.hand_size] if may_fit else inf
        most_for_a_find = MOST_FOR_A_FIND if may_fit else 2 * MOST_FOR_A_FIND
        most_for_a_hand = MOST_FOR_A_HAND if may_give_up and self._solvable else inf
        drawing_effort = _drawing_effort(stock)
        misses = 0
        last_find = self.effort
        for number in shuffled_range(self._chance, stock.puzzles):
            index, offset = divmod(number, len(stock.targets))
            hand = stock.hand(index)
            target = stock.targets[offset]
            if misses > fit_after:
                hand = self._with_a_fitting_card(hand, target)
            deal = self._examine(Puzzle(hand, target, stock.rules, stock.deck), most_for_a_hand)
            self.effort += drawing_effort
            if deal:
                misses = 0
                last_find = self.effort
            else:
                misses += 1
            yield deal
            tired = self.effort - last_find > most_for_a_find or misses > most_misses
            if may_give_up and tired:
                return False
        return not may_fit

    def _examine(self, puzzle: Puzzle, most_effort: float = inf) -> Deal | None:
        """The puzzle, if it is a new candidate. One that is slow to decide is passed over."""
        if not self._is_new(puzzle):
            return None
        search = Search(puzzle.rules.whole, most_effort)
        try:
            deal = candidate(self._stock, puzzle, search, self._solvable)
        except Exhausted:
            deal = None
        self.effort += search.effort
        if deal:
            self._found.add(puzzle.key)
        return deal

    def _is_new(self, puzzle: Puzzle) -> bool:
        return puzzle.key not in self._taken and puzzle.key not in self._found

    def _build(self) -> Iterator[Deal | None]:
        misses = 0
        while misses < BUILDING_TRIES:
            deal = self._build_one()
            misses = 0 if deal else misses + 1
            yield deal

    def _build_one(self) -> Deal | None:
        stock = self._stock
        target = int(pick(self._chance, stock.targets))
        built = build(stock.ranks, stock.hand_size, target, self._chance)
        if built is None:
            return None
        cards, steps = built
        puzzle = Puzzle(tuple(sorted(cards)), target, stock.rules, stock.deck)
        if stock.hand_size < FEWEST_SLOW_CARDS:
            return self._examine(puzzle)
        if not self._is_new(puzzle) or not stock.method.admits(puzzle):
            return None
        self._found.add(puzzle.key)
        known = Expression(form_of(cards, steps))
        return Deal(puzzle, hardness_by(puzzle, steps), known=known, method=stock.method)

    def _with_a_fitting_card(self, hand: Hand, target: Exact) -> Hand:
        """The hand with one card changed so that it makes the target, if that is easily done."""
        needed = {target.as_integer_ratio()}
        for card in hand[1:]:
            needed = combine(sorted(needed)[:50], {card.as_integer_ratio()}, whole=True)
            self.effort += len(needed)
        cards = sorted(card for card, _one in needed if card in self._stock.ranks)
        if not cards:
            return hand
        fitting = cards[below(self._chance, len(cards))]
        return tuple(sorted((fitting, *hand[1:])))


def _drawing_effort(stock: Stock) -> int:
    """What a hand costs beyond the effort that its search counts."""
    if len(stock.ranks) <= CACHED_RANKS or stock.deck.tiles:
        return HAND_EFFORT
    return HAND_EFFORT + comb(stock.hand_size, 3) * TABLE_EFFORT


def has_shortcuts(stock: Stock) -> bool:
    """Whether fitting and building are both possible and worth while."""
    return can_build(stock) and not is_small(stock)


def can_build(stock: Stock) -> bool:
    if stock.method.needs == ("fraction",):  # A built hand has whole steps.
        return False
    lowest = stock.targets[0]
    return not stock.deck.pile and stock.ranks[0] > 0 and isinstance(lowest, int) and lowest >= 0
