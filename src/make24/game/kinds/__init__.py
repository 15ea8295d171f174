"""The table of the kinds of game."""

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
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import one_of

_ALL = RACE, CONTEST, SOLO, DAILY, CLASSIC, DUEL, BOARD, LESSON, PRACTICE, AGAIN
KINDS = {kind.name: kind for kind in _ALL}


def read_kind(name: object) -> Kind:
    return KINDS[one_of(name, KINDS, _("The mode"))]


def checked(wanted: Settings, most_cards: int = MAX_LISTED_HAND) -> Settings:
    """The settings checked against their limits, and with what their kind of game implies."""
    kind = read_kind(wanted.kind)
    settings = within_limits(wanted._replace(kind=kind.name), most_cards)
    if settings.teams and kind.seating != "one_screen":
        raise InputError(_("These settings belong to different kinds of game."))
    return fitted_to_own_hands(kind.adjust(settings), most_cards)


def new_match(settings: Settings, occasion: Occasion) -> Match:
    kind = KINDS[settings.kind]
    return Match(settings, kind, kind.hands(settings, occasion))
