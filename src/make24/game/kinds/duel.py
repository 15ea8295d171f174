"""Two players: a race between people who sit face to face at one screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from make24.game.kind import Pace
from make24.game.kinds.race import RACE
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.moves import Named, Switch
from make24.game.settings import Settings, read_teams
from make24.text.errors import InputError
from make24.text.language import _


@dataclass
class Skipping:
    passed: list[str] = field(default_factory=list)  # the players who want another hand


@dataclass(kw_only=True)
class Pass(Named, Switch): ...


def _pass(match: Match, move: Pass, now: float) -> None:
    """Ask for another hand, or take that back. It takes both, or the slower could spoil each."""
    if match.phase != "round" or move.name not in match.current.turns:
        raise InputError(_("That round is not being played."))
    state = match.current.state_as(Skipping)
    others = [name for name in state.passed if name != move.name]
    state.passed = sorted([*others, move.name]) if move.on else others
    if set(state.passed) == match.current.turns.keys():
        match.end_round("skipped")


def _view(match: Match) -> Extras:
    return {"passed": match.current.state_as(Skipping).passed} if match.phase == "round" else {}


def _sentences(match: Match) -> Iterator[str]:
    yield from RACE.scoring.sentences(match)
    yield _("A hand is skipped when you both tap Skip.")


def _adjust(settings: Settings) -> Settings:
    return RACE.adjust(settings._replace(teams=read_teams(settings.teams)))


DUEL = replace(
    RACE,
    name="duel",
    seating="one_screen",
    scoring=replace(RACE.scoring, sentences=_sentences),
    pace=Pace(presided=False),
    adjust=_adjust,
    round_state=Skipping,
    moves={Pass: _pass},
    view=_view,
)
