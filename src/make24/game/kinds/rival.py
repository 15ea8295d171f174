"""A match against one of the ten rivals. The first to five hands wins."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from make24.engine.method.own_way import text_of
from make24.game.dealing.deal import Deal
from make24.game.dealing.shuffle import below, seeded
from make24.game.kind import Occasion, Source
from make24.game.kinds import against
from make24.game.kinds.against import AGAINST
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.racing.rivals import RIVALS, Rival
from make24.game.settings import MAX_ROUNDS, Settings
from make24.game.sources import dealt_hands
from make24.text.language import _
from make24.text.values import whole_number

TO_WIN = 5
RIVALS_A_LEVEL = 3


@dataclass
class Luck:
    seed: int = 0  # of all the rival's times, drawn before the first hand


def rival_in(match: Match) -> Rival:
    return RIVALS[match.settings.rival - 1]


def _hands(settings: Settings, occasion: Occasion) -> Source:
    def level_for(match: Match, chance: Random) -> int:
        """A stronger rival brings harder hands among the easy ones."""
        return below(chance, (settings.rival - 1) // RIVALS_A_LEVEL + 1)

    dealt_hand = dealt_hands(settings, occasion, level_for)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        if not match.rounds:
            match.state_as(Luck).seed = below(seeded(occasion.seed), 10**9)
        return dealt_hand(match)

    return next_hand


def _begin(match: Match) -> None:
    chance = seeded(f"{match.state_as(Luck).seed} {match.number}")
    against.set_time_to_beat(match, rival_in(match).seconds_on(match.current.deal, chance))


def _view(match: Match) -> Extras:
    rival = rival_in(match)
    made = match.current.easiest if against.has_just_lost(match) else None
    return against.race_view(
        match, _(rival.name), text_of(made) if made else "", rival.number, TO_WIN
    )


def _is_won(match: Match) -> bool:
    return max(against.score_of(match)) >= TO_WIN


def _adjust(settings: Settings) -> Settings:
    number = whole_number(settings.rival, 1, len(RIVALS), _("The rival"))
    rounds = (
        MAX_ROUNDS if settings.seconds else 2 * TO_WIN - 1
    )  # A clock may leave hands to nobody.
    return against.for_a_race(settings)._replace(rival=number, rounds=rounds, code="")


RIVAL = replace(
    AGAINST,
    name="rival",
    hands=_hands,
    adjust=_adjust,
    match_state=Luck,
    begin=_begin,
    view=_view,
    done=_is_won,
)
