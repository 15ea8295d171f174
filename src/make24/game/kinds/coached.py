"""What lessons and practice share: no clock, no lives, and help that costs nothing."""

from collections.abc import Iterator
from dataclasses import replace

from make24.game.coaching.advice import advise, read_taps
from make24.game.kinds.solo import SOLO
from make24.game.match import Match
from make24.game.messages import Extras, Message
from make24.game.settings import Settings
from make24.game.views import line_views
from make24.text.errors import InputError
from make24.text.language import _


def _ask_for_help(match: Match, message: Message, now: float) -> None:
    if match.phase != "round":
        raise InputError(_("That round is not being played."))
    match.current.taps = read_taps(message.get("taps"), match.current.deal.puzzle)
    for turn in match.current.turns.values():
        turn.hints = 1


def coached_view(match: Match) -> Extras:
    if match.phase != "round" or match.current.taps is None:
        return SOLO.view(match)
    taps = match.current.taps
    deal = match.current.deal
    kept, lines = advise(deal.puzzle, deal.method, taps)
    return {"advice": {"taps": [[*tap] for tap in taps], "kept": kept, "lines": line_views(lines)}}


def _sentences(match: Match) -> Iterator[str]:
    yield _("Try things out. Undo takes a step back.")


def unhurried(settings: Settings) -> Settings:
    return settings._replace(solo=True, seconds=0, lives=0, hints=False, unsolvable="skip")


COACHED = replace(
    SOLO,
    scoring=replace(SOLO.scoring, sentences=_sentences),
    adjust=unhurried,
    moves={"help": _ask_for_help},
    view=coached_view,
    coached=True,
    endless=False,
)
