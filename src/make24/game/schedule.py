"""Which hand each round of a match gets."""

from collections.abc import Iterator
from datetime import date

from make24.engine.puzzle import Puzzle
from make24.game.dealer import SOLVABLE, UNSOLVABLE, Deal, Dealer, levels_near, rated
from make24.game.settings import DAILY_LEVELS, Settings
from make24.game.shuffle import random_hand, seeded

POINTS_A_LEVEL = 30
UNSOLVABLE_SHARE = 0.2  # about that of a real deck


def seed_for(settings: Settings, today: date, chosen: object = None) -> object:
    """The daily game is dealt from its date."""
    return f"daily {today.isoformat()}" if settings.daily else chosen


class Schedule:
    def __init__(self, settings: Settings, seed: object) -> None:
        self._settings = settings
        self._chance = seeded(seed)
        self._dealer = Dealer(settings.deck, self._chance)
        daily = map(self._dealer.deal, DAILY_LEVELS if settings.daily else ())
        self._daily = sorted(daily, key=lambda deal: deal.seconds or 0)

    def hunt(self, played: int, best_score: int) -> Iterator[Deal | None]:
        """As `Dealer.hunt`, for the round after those played."""
        settings = self._settings
        if settings.hands:
            yield rated([*settings.own_puzzles()][played])
            return
        if not played:  # Refuse a game that nobody could score in, whatever its first hand.
            probe = Dealer(settings.deck, seeded(0)).hunt(settings.level or SOLVABLE)
            while not next(probe):
                yield None
        if settings.daily:
            yield self._daily[played]
        elif settings.classic:
            cards = random_hand(self._chance, settings.hand_size, settings.max_card)
            yield rated(Puzzle(cards, settings.target, settings.deck.rules))
        else:
            ramp = levels_near(best_score // POINTS_A_LEVEL)
            kinds = [settings.level] if settings.level else ramp
            if settings.unsolvable != "skip" and self._chance.random() < UNSOLVABLE_SHARE:
                kinds.insert(0, UNSOLVABLE)
            yield from self._dealer.hunt(*kinds)
