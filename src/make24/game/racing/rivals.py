"""The ten rivals, how long each takes over a hand, and which one suits a player."""

from math import exp, log
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from make24.engine.difficulty.model import seconds_for
from make24.game.coaching.history import hand_code
from make24.game.coaching.ladder import rung_of
from make24.game.dealing.deal import Deal
from make24.text.language import N_

# How many times as long as the model's adults they take, in even ratios between these.
SLOWEST = 10
FASTEST = 0.6
NOISE = 0.5  # in the logarithm of a time. With less, a match would be decided before it began.
RAREST = 0.02  # the share of times that is cut from each end
LEAST_SECONDS = 2


class Rival(NamedTuple):
    number: int  # Players' records hold it.
    name: str
    face: str  # for a terminal

    @property
    def slowness(self) -> float:
        """The logarithm of its times against the model's."""
        return log(SLOWEST) + (self.number - 1) / (len(RIVALS) - 1) * log(FASTEST / SLOWEST)

    def seconds_on(self, deal: Deal, chance: Random) -> float:
        luck = NormalDist(0, NOISE).inv_cdf(RAREST + (1 - 2 * RAREST) * chance.random())
        return max(LEAST_SECONDS, round(_usual_seconds(deal) * exp(self.slowness + luck), 1))


RIVALS = (
    Rival(1, N_("Pip"), "[o.o]"),
    Rival(2, N_("Dot"), "[^.^]"),
    Rival(3, N_("Tinker"), "[o_O]"),
    Rival(4, N_("Widget"), "[^_^]"),
    Rival(5, N_("Cog"), "{o=o}"),
    Rival(6, N_("Sprocket"), "{0v0}"),
    Rival(7, N_("Bolt"), "<o_o>"),
    Rival(8, N_("Turbo"), "<=_=>"),
    Rival(9, N_("Comet"), "<*_*>"),
    Rival(10, N_("Zenith"), "<#_#>"),
)


def rival_for(slowness: float) -> Rival:
    """The one that is nearest to a player's own, whom she would beat about half the time."""
    return min(RIVALS, key=lambda rival: abs(rival.slowness - slowness))


def _usual_seconds(deal: Deal) -> float:
    """The model does not cover small hands, but the ladder does."""
    code = hand_code(deal.puzzle) if len(deal.puzzle.cards) < 4 else None
    rung = rung_of(code) if code else None
    return seconds_for(rung.height if rung else deal.hardness or 0)
