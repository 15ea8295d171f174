"""The classic game: cards as they fall, no hints, and no second chance for a typo."""

from collections.abc import Iterator
from dataclasses import replace

from make24.game.dealing.deal import Deal
from make24.game.dealing.levels import grading
from make24.game.dealing.shuffle import seeded
from make24.game.kind import Occasion, Source, as_it_is
from make24.game.kinds.solo import SOLO
from make24.game.match import Match
from make24.game.settings import Settings
from make24.game.sources import refuse_if_hopeless
from make24.text.errors import InputError
from make24.text.language import _


def _hands(settings: Settings, occasion: Occasion) -> Source:
    chance = seeded(occasion.seed)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        yield from refuse_if_hopeless(match)
        yield from grading(match.stock.random_puzzle(chance), match.stock)

    return next_hand


def _adjust(settings: Settings) -> Settings:
    if settings.level or settings.unsolvable == "call":
        raise InputError(_("The classic game has no levels, and no calling of unsolvable hands."))
    if not settings.lives:
        raise InputError(_("The classic game needs lives."))
    if settings.pattern or settings.needs:
        raise InputError(_("The classic game deals cards as they fall, of any pattern."))
    return settings._replace(unsolvable="penalty", hints=False)


CLASSIC = replace(
    SOLO,
    name="classic",
    hands=_hands,
    scoring=replace(SOLO.scoring, forgives_typos=False),
    adjust=_adjust,
    go_on=as_it_is,
)
