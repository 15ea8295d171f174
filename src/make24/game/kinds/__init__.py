"""The table of the kinds of game, and the one place where settings are turned into one."""

from make24.engine.puzzle import MAX_LISTED_HAND
from make24.game.kind import Kind, Occasion
from make24.game.kinds.board import BOARD
from make24.game.kinds.classic import CLASSIC
from make24.game.kinds.contest import CONTEST
from make24.game.kinds.daily import DAILY
from make24.game.kinds.duel import DUEL
from make24.game.kinds.lesson import LESSON
from make24.game.kinds.practice import AGAIN, PRACTICE
from make24.game.kinds.race import RACE
from make24.game.kinds.solo import SOLO
from make24.game.match import Match
from make24.game.settings import Settings, fitted_to_own_hands, within_limits
from make24.text.language import _
from make24.text.values import one_of

MODES = {kind.name: kind for kind in (RACE, CONTEST, BOARD, LESSON, PRACTICE, AGAIN)}


def kind_of(settings: Settings) -> Kind:
    """The mode names the kind, except that some flags choose a form of the race or the contest."""
    kind = MODES[settings.mode]
    if kind.seating != "devices":
        return kind
    if settings.daily:
        return DAILY
    if settings.classic:
        return CLASSIC
    if settings.solo:
        return SOLO
    return DUEL if settings.teams else kind


def names_two_kinds(settings: Settings) -> bool:
    """Whether `kind_of` would have to pass over the mode or a flag."""
    if settings.solo:
        return settings.mode in (RACE.name, BOARD.name) or bool(settings.teams)
    return settings.daily or (bool(settings.teams) and settings.mode == CONTEST.name)


def checked(wanted: Settings, most_cards: int = MAX_LISTED_HAND) -> Settings:
    """The settings checked against their limits, and with what their kind of game implies."""
    mode = one_of(wanted.mode, tuple(MODES), _("The mode"))
    settings = within_limits(wanted._replace(mode=mode), most_cards)
    return fitted_to_own_hands(kind_of(settings).adjust(settings), most_cards)


def new_match(settings: Settings, occasion: Occasion) -> Match:
    kind = kind_of(settings)
    return Match(settings, kind, kind.hands(settings, occasion))
