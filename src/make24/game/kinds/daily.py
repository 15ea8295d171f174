"""The daily puzzle: five hands from easy to hard, dealt from the date and so the same for all."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from make24.game.dealing.deal import Deal
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.shuffle import seeded
from make24.game.kind import Occasion, Source
from make24.game.kinds.alone import as_played
from make24.game.kinds.solo import SOLO
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.racing.runs import Run, code_of
from make24.game.settings import Settings
from make24.text.errors import InputError
from make24.text.language import N_, _

LEVELS = ("easy", "medium", "medium", "hard", "expert")
FIXED = N_("The daily hands are the same for everyone, and cannot be changed.")


@dataclass
class Dated:
    day: str = ""


def daily_run(match: Match) -> Run:
    hands = tuple(as_played(played) for played in match.rounds if played.ending)
    return Run("race", hands, match.settings.seconds, title=match.state_as(Dated).day)


def _view(match: Match) -> Extras:
    view = SOLO.view(match)
    if view.get("marks"):
        run = daily_run(match)
        view |= {"result": code_of(run), "time_taken": run.time_taken}
    return view


def _hands(settings: Settings, occasion: Occasion) -> Source:
    if occasion.seed:
        raise InputError(_(FIXED))
    dealer = Dealer(settings.stock, seeded(f"daily {occasion.today.isoformat()}"))
    deals = sorted(map(dealer.deal, LEVELS), key=lambda deal: deal.seconds or 0)

    def next_hand(match: Match) -> Iterator[Deal]:
        match.state_as(Dated).day = occasion.today.isoformat()
        yield deals[len(match.rounds)]

    return next_hand


def _adjust(settings: Settings) -> Settings:
    usual = Settings()
    other_hands = settings.stock != usual.stock or settings.level or settings.hands
    if other_hands or settings.unsolvable != usual.unsolvable:
        raise InputError(_(FIXED))
    # A life for each hand, so that all are played.
    return settings._replace(rounds=len(LEVELS), lives=len(LEVELS))


DAILY = replace(
    SOLO,
    name="daily",
    hands=_hands,
    adjust=_adjust,
    match_state=Dated,
    view=_view,
    activity="d",
    once_a_day=True,
    endless=False,
)
