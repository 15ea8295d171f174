"""The usual sources of a match's hands: the host's own, or a dealer."""

from collections.abc import Iterator

from make24.engine.puzzle.decks import POINTS
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.levels import grading, levels_near
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.shuffle import seeded
from make24.game.kind import Occasion, Source
from make24.game.match import Match
from make24.game.settings import Settings

POINTS_A_LEVEL = 30
UNSOLVABLE_SHARE = 0.2  # about that of a real deck


def usual_hands(settings: Settings, occasion: Occasion) -> Source:
    dealt_hand = _dealt_hands(settings, occasion)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        """A tie can need one more hand than the host has."""
        return _own_hand(match) if len(match.rounds) < len(settings.hands) else dealt_hand(match)

    return next_hand


def refuse_if_hopeless(match: Match) -> Iterator[None]:
    """Refuse a game that nobody could score in, whatever its first hand."""
    if not match.rounds:
        probe = Dealer(match.stock, seeded(0)).hunt(match.settings.level or SOLVABLE)
        while not next(probe):
            yield None


def _own_hand(match: Match) -> Iterator[Deal | None]:
    text = match.settings.hands[len(match.rounds)]
    yield from grading(read_own_hand(text, match.stock), match.stock)


def _in_usual_points(match: Match, name: str) -> int:
    if match.settings.by_level:
        turns = (played.turns[name] for played in match.rounds if name in played.turns)
        return POINTS * sum(1 for turn in turns if turn.points)
    return max(0, match.players[name].score)


def _dealt_hands(settings: Settings, occasion: Occasion) -> Source:
    """Of the chosen level, or else of one that follows the best score up."""
    chance = seeded(occasion.seed)
    dealer = Dealer(settings.stock, chance, occasion.played)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        best_score = max((_in_usual_points(match, name) for name in match.players), default=0)
        yield from refuse_if_hopeless(match)
        levels = [settings.level] if settings.level else levels_near(best_score // POINTS_A_LEVEL)
        may_be_unsolvable = settings.unsolvable != "skip" and not match.finalists
        if may_be_unsolvable and chance.random() < UNSOLVABLE_SHARE:
            yield from dealer.hunt(UNSOLVABLE, *levels)
        else:
            yield from dealer.hunt(*levels)

    return next_hand
