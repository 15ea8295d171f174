"""The race: the first right answer takes the round, and a wrong one locks its player out."""

from collections.abc import Iterator

from make24.game.kind import Kind, Scoring
from make24.game.match import Match
from make24.game.rounds import Ending
from make24.game.settings import Settings
from make24.game.sources import usual_hands
from make24.text.language import _

LOCKOUT_SECONDS = 3


def _take(match: Match, name: str, now: float) -> None:
    outcome = match.current.turns[name].outcome
    if outcome == "right":
        match.pay(name)
        match.end_round()
    elif outcome != "near":
        match.players[name].locked_until = now + LOCKOUT_SECONDS


def _close(match: Match, ending: Ending) -> None:
    """If nobody was exact, the nearest score."""
    turns = match.current.turns
    misses = [turn.miss for turn in turns.values() if turn.outcome in ("right", "near")]
    nearest = min(misses, default=0)
    for name, turn in turns.items():
        if turn.outcome == "near" and turn.miss == nearest:
            match.pay(name)
    match.fail_the_rest(ending)


def _sentences(match: Match) -> Iterator[str]:
    yield _("The first right answer takes the round.")
    if match.stock.deck.near_points:
        yield _("If nobody is exact, the nearest takes it.")
    yield _(
        "A wrong answer that you send locks you out for {seconds} seconds.", seconds=LOCKOUT_SECONDS
    )
    yield _("Tapping cards to try things out costs nothing.")


def _adjust(settings: Settings) -> Settings:
    return settings._replace(lives=0)


RACE = Kind(
    name="race",
    seating="devices",
    hands=usual_hands,
    # A player who is near may try to get nearer.
    scoring=Scoring(_take, _close, _sentences, open_outcomes=("", "near")),
    adjust=_adjust,
)
