"""What lessons and practice share: no clock, no lives, and help that costs nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from make24.game.coaching.advice import Tapped, advise, require_playable
from make24.game.kinds.alone import Work
from make24.game.kinds.solo import SOLO
from make24.game.match import Match
from make24.game.messages import AdviceView, Extras
from make24.game.moves import Move
from make24.game.settings import Settings
from make24.game.views import line_views
from make24.text.errors import InputError
from make24.text.language import _


@dataclass
class Helping(Work):
    taps: list[Tapped] | None = None  # the steps after which help was last asked for


@dataclass(kw_only=True)
class Help(Move):
    taps: list[Tapped]


def ask_for_help(match: Match, move: Help, now: float) -> None:
    if match.phase != "round":
        raise InputError(_("That round is not being played."))
    require_playable(match.current.deal.puzzle, move.taps)
    match.current.state_as(Helping).taps = move.taps
    for turn in match.current.turns.values():
        turn.hints = 1


def coached_view(match: Match) -> Extras:
    taps = match.current.state_as(Helping).taps if match.phase == "round" else None
    if taps is None:
        return SOLO.view(match)
    deal = match.current.deal
    kept, lines = advise(deal.puzzle, deal.method, taps)
    advice: AdviceView = {
        "taps": [[*tap] for tap in taps],
        "kept": kept,
        "lines": line_views(lines),
    }
    return {**SOLO.view(match), "advice": advice}


def _sentences(match: Match) -> Iterator[str]:
    yield _("Try things out. Undo takes a step back.")


def unhurried(settings: Settings) -> Settings:
    return settings._replace(seconds=0, lives=0, hints=False, unsolvable="skip")


COACHED = replace(
    SOLO,
    scoring=replace(SOLO.scoring, sentences=_sentences),
    adjust=unhurried,
    round_state=Helping,
    moves={**SOLO.moves, Help: ask_for_help},
    view=coached_view,
    coached=True,
    endless=False,
)
