"""Which hand each round of a match gets."""

from collections.abc import Iterable, Iterator
from datetime import date

from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.levels import grading, levels_near
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.shuffle import seeded
from make24.game.settings import DAILY_LEVELS, Settings

POINTS_A_LEVEL = 30
UNSOLVABLE_SHARE = 0.2  # about that of a real deck


def seed_for(settings: Settings, today: date, chosen: object = None) -> object:
    """The daily game is dealt from its date."""
    return f"daily {today.isoformat()}" if settings.daily else chosen


class Schedule:
    def __init__(self, settings: Settings, seed: object, played: Iterable[Deal] = ()) -> None:
        """Hands that were `played` before are avoided."""
        self._settings, self._stock = settings, settings.stock
        self._chance = seeded(seed)
        self._dealer = Dealer(self._stock, self._chance, () if settings.daily else played)
        daily = map(self._dealer.deal, DAILY_LEVELS if settings.daily else ())
        self._daily = sorted(daily, key=lambda deal: deal.seconds or 0)

    def hunt(self, played: int, best_score: int) -> Iterator[Deal | None]:
        """As `Dealer.hunt`, for the round after those played."""
        settings, stock = self._settings, self._stock
        if settings.hands:
            yield from grading(read_own_hand(settings.hands[played], stock), stock)
            return
        if not played:  # Refuse a game that nobody could score in, whatever its first hand.
            probe = Dealer(stock, seeded(0)).hunt(settings.level or SOLVABLE)
            while not next(probe):
                yield None
        if settings.daily:
            yield self._daily[played]
        elif settings.classic:
            yield from grading(stock.random_puzzle(self._chance), stock)
        else:
            ramp = levels_near(best_score // POINTS_A_LEVEL)
            kinds = [settings.level] if settings.level else ramp
            if settings.unsolvable != "skip" and self._chance.random() < UNSOLVABLE_SHARE:
                kinds.insert(0, UNSOLVABLE)
            yield from self._dealer.hunt(*kinds)
