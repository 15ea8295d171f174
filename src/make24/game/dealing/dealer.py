"""Dealing hands of a wanted kind, without repeating one until there is no other."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from random import Random

from make24.engine.puzzle.faces import puzzle_fields
from make24.engine.puzzle.rules import STANDARD
from make24.errors import InputError
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal, fits
from make24.game.dealing.hunting import BY_CHANCE, FEWEST_SLOW_CARDS, Hunt, is_small
from make24.game.dealing.levels import Scale, read_level, scale_for
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import Stock
from make24.text.language import _
from make24.text.values import whole_number

MAX_COUNT = 1_000_000
WRONG_LEVELS = 300  # in a row, after which a large stock is taken to have no more of a level


class Dealer:
    def __init__(self, stock: Stock, chance: Random, played: Iterable[Deal] = ()) -> None:
        self.repeats = 0
        self._stock = stock
        self._chance = chance
        self._piles: dict[str, Iterator[Deal | None]] = {}
        self._dealt = {deal.puzzle.key: deal for deal in played}  # the longest ago first

    def deal(self, kind: str) -> Deal:
        return next(filter(None, self.hunt(kind)))

    def fresh(self, kind: str) -> Iterator[Deal]:
        """Hands of the kind that have not been dealt, until there are no more."""
        return filter(None, self._pile(kind))

    def hunt(self, *kinds: str) -> Iterator[Deal | None]:
        """Look for a hand of the first kind that has one left. Stop at the first Deal.

        Each miss yields None, so that a server can attend to other rooms in between.
        """
        for kind in kinds:
            if kind not in self._piles:
                self._piles[kind] = self._pile(kind)
            # Not `yield from`, which would close the pile when the caller stops.
            for deal in self._piles[kind]:  # noqa: UP028
                yield deal
        for key, old in self._dealt.items():
            if any(fits(old, kind) for kind in kinds):
                self._dealt[key] = self._dealt.pop(key)
                self.repeats += 1
                yield old
                return
        raise no_hand(self._stock)

    def _pile(self, kind: str) -> Iterator[Deal | None]:
        stock, misses = self._stock, 0
        scale = Scale() if kind == UNSOLVABLE else (yield from scale_for(stock))
        hunt = Hunt(stock, self._chance, kind != UNSOLVABLE, self._dealt)
        # Where any level will do, chance is quick enough for all but the largest hands.
        by_chance = kind == SOLVABLE and stock.hand_size < FEWEST_SLOW_CARDS
        for found in () if scale.empty else hunt.deals(BY_CHANCE if by_chance else scale.method):
            if found and fits(deal := scale.graded(found), kind):
                deal, misses = deal._replace(puzzle=stock.named(deal.puzzle, self._chance)), 0
                self._dealt[deal.puzzle.key] = deal
                yield deal
            elif (misses := misses + bool(found)) > WRONG_LEVELS and not is_small(stock):
                return
            else:
                yield None


def no_hand(stock: Stock) -> InputError:
    advice = _("Try another level, target or highest card.")
    if is_small(stock):
        return InputError(_("No hand fits these options. {advice}", advice=advice))
    return InputError(
        _("Hands that fit these options are too rare to find. {advice}", advice=advice)
    )


def different_deals(
    stocks: list[Stock], count: object, level: object, seed: object
) -> list[dict[str, object]]:
    """Deals from each stock in turn, as JSON gives them."""
    wanted, kind, chance = (
        whole_number(count, 0, MAX_COUNT, "count"),
        read_level(level),
        seeded(seed),
    )
    piles = [Dealer(stock, chance).fresh(kind or SOLVABLE) for stock in stocks]
    deals = filter(None, chain.from_iterable(zip_longest(*piles)))
    if len(found := [*map(deal_fields, islice(deals, wanted))]) < wanted:
        message = _(
            "{wanted} hands are needed, but only {count} that fit these options were found."
        )
        if all(map(is_small, stocks)):
            message = _("{wanted} puzzles are needed, but only {count} fit these options.")
        raise InputError(message.format(wanted=wanted, count=len(found)))
    return found


def deal_fields(deal: Deal) -> dict[str, object]:
    """As `deal --json` gives it. Other rules are named, so that `batch` marks by them."""
    puzzle = deal.puzzle
    usual = puzzle.rules == STANDARD and puzzle.deck.rules == STANDARD
    return (
        puzzle_fields(puzzle)
        | {"level": deal.level}
        | ({} if usual else {"rules": puzzle.rules.name})
    )
