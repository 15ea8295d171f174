"""Dealing the hands that are wanted, without repeating one until there is no other."""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice, zip_longest
from random import Random

from make24.engine.method.methods import ANY_METHOD
from make24.engine.puzzle.faces import fields_with_rules
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal, Wanted, fits
from make24.game.dealing.hunting import BY_CHANCE, FEWEST_SLOW_CARDS, Hunt, is_small
from make24.game.dealing.levels import Scale, read_level, scale_for
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import whole_number

MAX_COUNT = 1_000_000
MOST_REFUSED = 300  # in a row, after which a large stock is taken to have no more that fit


class Dealer:
    def __init__(self, stock: Stock, chance: Random, played: Iterable[Deal] = ()) -> None:
        self.repeats = 0
        self._stock = stock
        self._chance = chance
        self._piles: dict[Wanted, Iterator[Deal | None]] = {}
        self._dealt = {deal.puzzle.key: deal for deal in played}  # the longest ago first

    def deal(self, wanted: Wanted) -> Deal:
        return next(filter(None, self.hunt(wanted)))

    def fresh(self, wanted: Wanted) -> Iterator[Deal]:
        """Such hands as have not been dealt, until there are no more."""
        return filter(None, self._pile(wanted))

    def found(self, *choices: Wanted) -> Generator[None, None, Deal]:
        """As `hunt`, for a caller that looks at the hand before dealing it."""
        hunt = self.hunt(*choices)
        while not (deal := next(hunt)):
            yield None
        return deal

    def hunt(self, *choices: Wanted) -> Iterator[Deal | None]:
        """Look for a hand of the first choice that has one left. Stop at the first Deal.

        Each miss yields None, so that a server can attend to other rooms in between.
        """
        for wanted in choices:
            if wanted not in self._piles:
                self._piles[wanted] = self._pile(wanted)
            # Not `yield from`, which would close the pile when the caller stops.
            for deal in self._piles[wanted]:  # noqa: UP028
                yield deal
        for key, old in self._dealt.items():
            if any(fits(old, wanted) for wanted in choices):
                self._dealt[key] = self._dealt.pop(key)
                self.repeats += 1
                yield old
                return
        raise no_hand(self._stock)

    def _pile(self, wanted: Wanted) -> Iterator[Deal | None]:
        stock = self._stock
        solvable = wanted != UNSOLVABLE
        scale = Scale()
        if solvable:
            scale = yield from scale_for(stock)
        if scale.empty:
            return
        # Where any level will do, chance is quick enough for all but the largest hands.
        by_chance = wanted == SOLVABLE and stock.hand_size < FEWEST_SLOW_CARDS
        method = BY_CHANCE if by_chance else scale.method
        refused = 0
        for found in Hunt(stock, self._chance, solvable, self._dealt).deals(method):
            if found is None:
                yield None
                continue
            deal = scale.graded(found)
            if fits(deal, wanted):
                refused = 0
                yield self._hand_out(deal)
                continue
            refused += 1
            if refused > MOST_REFUSED and not is_small(stock):
                return
            yield None

    def _hand_out(self, deal: Deal) -> Deal:
        named = deal._replace(puzzle=self._stock.named(deal.puzzle, self._chance))
        self._dealt[named.puzzle.key] = named
        return named


def no_hand(stock: Stock) -> InputError:
    advice = _("Try another level, target or highest card.")
    if stock.method != ANY_METHOD:
        advice = _("Try another pattern, need, level or highest card.")
    if is_small(stock):
        return InputError(_("No hand fits these options. {advice}", advice=advice))
    return InputError(
        _("Hands that fit these options are too rare to find. {advice}", advice=advice)
    )


def different_deals(
    stocks: list[Stock], count: object, level: object, seed: object
) -> list[dict[str, object]]:
    """Deals from each stock in turn, as JSON gives them."""
    needed = whole_number(count, 0, MAX_COUNT, "count")
    wanted = read_level(level) or SOLVABLE
    chance = seeded(seed)
    piles = [Dealer(stock, chance).fresh(wanted) for stock in stocks]
    deals = filter(None, chain.from_iterable(zip_longest(*piles)))
    found = [deal_fields(deal) for deal in islice(deals, needed)]
    if len(found) < needed:
        message = _(
            "Too few hands were found for these options: only {count} of the {wanted} needed."
        )
        if all(map(is_small, stocks)):
            message = _("Too few puzzles fit these options: only {count} of the {wanted} needed.")
        raise InputError(message.format(wanted=needed, count=len(found)))
    return found


def deal_fields(deal: Deal) -> dict[str, object]:
    """As `deal --json` gives it."""
    return fields_with_rules(deal.puzzle) | {"level": deal.level}
