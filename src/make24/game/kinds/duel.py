"""Two players: a race between people who sit face to face at one screen."""

from collections.abc import Iterator
from dataclasses import replace

from make24.game.kind import Pace
from make24.game.kinds.race import RACE
from make24.game.match import Match
from make24.game.messages import Extras, Message, switched_on
from make24.text.errors import InputError
from make24.text.language import _


def _pass(match: Match, message: Message, now: float) -> None:
    """Ask for another hand, or take that back. It takes both, or the slower could spoil each."""
    current, name = match.current, message.get("name")
    if match.phase != "round" or not isinstance(name, str) or name not in current.turns:
        raise InputError(_("That round is not being played."))
    if switched_on(message):
        current.passed.add(name)
    else:
        current.passed.discard(name)
    if current.passed == current.turns.keys():
        match.end_round("skipped")


def _view(match: Match) -> Extras:
    return {"passed": sorted(match.current.passed)} if match.phase == "round" else {}


def _sentences(match: Match) -> Iterator[str]:
    yield from RACE.scoring.sentences(match)
    yield _("A hand is skipped when you both tap Skip.")


DUEL = replace(
    RACE,
    name="duel",
    seating="one_screen",
    scoring=replace(RACE.scoring, sentences=_sentences),
    pace=Pace(presided=False),
    moves={"pass": _pass},
    view=_view,
)
