"""The usual sources of a match's hands: the host's own, or a dealer."""

from collections.abc import Callable, Iterator
from random import Random

from make24.engine.puzzle.decks import POINTS
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.levels import grading, levels_near
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.shuffle import seeded
from make24.game.kind import Occasion, Source
from make24.game.match import Match
from make24.game.settings import HARDEST, Settings

POINTS_A_LEVEL = 30
HARD_FOR_AN_ADULT = 20  # seconds, by the model
HARDEST_OF = 30  # expert hands, if none is that hard
UNSOLVABLE_SHARE = 0.2  # about that of a real deck


def usual_hands(settings: Settings, occasion: Occasion) -> Source:
    dealt_hand = dealt_hands(settings, occasion)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        """A tie can need one more hand than the host has."""
        return _own_hand(match) if len(match.rounds) < len(settings.hands) else dealt_hand(match)

    return next_hand


def refuse_if_hopeless(match: Match) -> Iterator[None]:
    """Refuse a game that nobody could score in, whatever its first hand."""
    if not match.rounds:
        probe = Dealer(match.stock, seeded(0)).hunt(*levels_of(match.settings) or [SOLVABLE])
        while not next(probe):
            yield None


def levels_of(settings: Settings) -> list[str]:
    """The one that was chosen, as a dealer knows it, or none."""
    return ["expert" if settings.level == HARDEST else settings.level] if settings.level else []


def _hardest_hand(dealer: Dealer) -> Iterator[Deal | None]:
    deals = []
    for _try in range(HARDEST_OF):
        deals.append(deal := (yield from dealer.found("expert")))
        if (deal.seconds or 0) >= HARD_FOR_AN_ADULT:
            break
    yield max(deals, key=lambda deal: deal.seconds or 0)


def _own_hand(match: Match) -> Iterator[Deal | None]:
    text = match.settings.hands[len(match.rounds)]
    yield from grading(read_own_hand(text, match.stock), match.stock)


def _in_usual_points(match: Match, name: str) -> int:
    if match.settings.by_level:
        turns = (played.turns[name] for played in match.rounds if name in played.turns)
        return POINTS * sum(1 for turn in turns if turn.points)
    return max(0, match.players[name].score)


def _by_the_best_score(match: Match, chance: Random) -> int:
    best_score = max((_in_usual_points(match, name) for name in match.players), default=0)
    return best_score // POINTS_A_LEVEL


def dealt_hands(
    settings: Settings,
    occasion: Occasion,
    level_for: Callable[[Match, Random], int] = _by_the_best_score,
) -> Source:
    """Of the chosen level, or else as near as may be to the one whose index `level_for` gives."""
    chance = seeded(occasion.seed)
    dealer = Dealer(settings.stock, chance, occasion.played)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        yield from refuse_if_hopeless(match)
        levels = levels_of(settings) or levels_near(level_for(match, chance))
        may_be_unsolvable = settings.unsolvable != "skip" and not match.finalists
        if may_be_unsolvable and chance.random() < UNSOLVABLE_SHARE:
            yield from dealer.hunt(UNSOLVABLE, *levels)
        elif settings.level == HARDEST:
            yield from _hardest_hand(dealer)
        else:
            yield from dealer.hunt(*levels)

    return next_hand
