"""Levels, which are the quarters of a fixed sample of the deck and options in use."""

from bisect import bisect, bisect_left
from collections.abc import Generator, Iterator
from typing import NamedTuple, cast

from make24.engine.difficulty.model import LEVELS, seconds_for
from make24.engine.difficulty.weights import LEVEL_LIMITS
from make24.engine.method.methods import ANY_METHOD
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.game.dealing.deal import Deal, rated
from make24.game.dealing.hunting import BY_BUILDING, BY_CHANCE, METHODS, Hunt, has_shortcuts
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import Stock
from make24.text.language import N_, _
from make24.text.values import one_of

LEVEL_NAMES = dict(zip(LEVELS, (N_("easy"), N_("medium"), N_("hard"), N_("expert")), strict=True))
LEAST_SAMPLE = 32
FULL_SAMPLE = 200
ENOUGH_EFFORT = 500_000  # after which the least sample will do
TOO_MUCH_EFFORT = 1_400_000  # for a method to need for the least sample
MOST_REMEMBERED = 4096


class Scale(NamedTuple):
    limits: tuple[float, ...] | None = None  # of hardness; None for the usual limits in seconds
    method: int = BY_CHANCE  # the first that proved quick enough
    empty: bool = False  # whether no solvable hand was found

    def graded(self, deal: Deal) -> Deal:
        if deal.hardness is None:
            return deal
        if self.limits is None:
            return deal._replace(level=usual_level(deal.hardness))
        return deal._replace(level=LEVELS[bisect_left(self.limits, deal.hardness)])


def usual_level(hardness: float) -> str:
    return LEVELS[bisect(LEVEL_LIMITS, seconds_for(hardness))]


_scales: dict[Stock, Scale] = {}


def scale_for(stock: Stock) -> Generator[None, None, Scale]:
    """Found in small steps, the first time. A hand's level does not depend on what it teaches."""
    stock = stock._replace(method=ANY_METHOD)
    usual = stock.deck == STANDARD_DECK and (stock.hand_size, stock.target) == (4, 24)
    if usual and stock.ranks[0] == 1 and 9 <= stock.ranks[-1] <= 13:  # People were timed on these.
        return Scale()
    if stock not in _scales:
        methods = METHODS if has_shortcuts(stock) else [BY_CHANCE]
        for method in methods:
            scale = yield from _sampled(stock, method)
            if scale:
                break
        if len(_scales) >= MOST_REMEMBERED:
            _scales.clear()
        _scales[stock] = scale or Scale(empty=True)
    return _scales[stock]


def scale_of(stock: Stock) -> Scale:
    steps = scale_for(stock)
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return cast(Scale, done.value)


def _sampled(stock: Stock, method: int) -> Generator[None, None, Scale | None]:
    """None if the method is too slow, and there is a quicker one."""
    hunt = Hunt(stock, seeded("levels"), solvable=True, taken=())
    sample = []
    may_give_up = method != BY_BUILDING and has_shortcuts(stock)
    for deal in hunt.deals(method):
        if deal and deal.hardness is not None:
            sample.append(deal.hardness)
        enough = LEAST_SAMPLE if hunt.effort > ENOUGH_EFFORT else FULL_SAMPLE
        if len(sample) >= enough:
            break
        if may_give_up and hunt.effort * LEAST_SAMPLE > TOO_MUCH_EFFORT * (len(sample) + 4):
            return None
        if sample and hunt.effort > 2 * TOO_MUCH_EFFORT:
            break
        yield
    if not sample:
        return Scale(empty=True)
    sample.sort()
    # A little above a hand's own figure, whose last bits differ from machine to machine.
    limits = tuple(sample[(len(sample) * quarter - 1) // 4] + 1e-9 for quarter in (1, 2, 3))
    return Scale(limits, method)


def grading(puzzle: Puzzle, stock: Stock) -> Iterator[Deal | None]:
    """Ends in a puzzle that was not dealt, with its level among those of its size."""
    deal = rated(puzzle)
    if deal.hardness is not None:
        alike = stock._replace(hand_size=len(puzzle.cards))
        scale = yield from scale_for(alike)
        deal = scale.graded(deal)
    yield deal._replace(method=stock.method)


def graded(puzzle: Puzzle, stock: Stock) -> Deal:
    return next(filter(None, grading(puzzle, stock)))


def read_level(level: object) -> str | None:
    return None if level is None else one_of(level, LEVELS, _("The level"))


def levels_near(wanted: int) -> list[str]:
    """All the levels: the one with this index, then those to fall back on."""
    return sorted(LEVELS, key=lambda level: abs(LEVELS.index(level) - wanted))
