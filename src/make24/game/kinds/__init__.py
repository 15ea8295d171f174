"""The table of the kinds of game."""

from make24.engine.puzzle import MAX_LISTED_HAND
from make24.game.kind import Kind, Occasion
from make24.game.kinds.board import BOARD
from make24.game.kinds.challenge import CHALLENGE, SPRINT_CHALLENGE
from make24.game.kinds.classic import CLASSIC
from make24.game.kinds.contest import CONTEST
from make24.game.kinds.daily import DAILY
from make24.game.kinds.duel import DUEL
from make24.game.kinds.homework import HOMEWORK
from make24.game.kinds.lesson import LESSON
from make24.game.kinds.practice import AGAIN, PRACTICE
from make24.game.kinds.race import RACE
from make24.game.kinds.rival import RIVAL
from make24.game.kinds.solo import SOLO
from make24.game.kinds.sprint import SPRINT
from make24.game.match import Match
from make24.game.settings import Settings, fitted_to_own_hands, usual_for, within_limits
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import one_of

_ALL = (
    *(RACE, CONTEST, DUEL, BOARD),
    *(SOLO, DAILY, CLASSIC, LESSON, PRACTICE, AGAIN),
    *(RIVAL, SPRINT, CHALLENGE, SPRINT_CHALLENGE, HOMEWORK),
)
KINDS = {kind.name: kind for kind in _ALL}


def read_kind(name: object) -> Kind:
    return KINDS[one_of(name, KINDS, _("The mode"))]


def usual_settings(kind: Kind, deck: object, usual: Settings) -> Settings:
    """The defaults, with those that a deck and a kind bring."""
    settings = usual_for(deck, usual)._replace(kind=kind.name)
    return settings if kind.usual_seconds is None else settings._replace(seconds=kind.usual_seconds)


def checked(wanted: Settings, most_cards: int = MAX_LISTED_HAND) -> Settings:
    """The settings checked against their limits, and with what their kind of game implies."""
    kind = read_kind(wanted.kind)
    settings = within_limits(wanted._replace(kind=kind.name), most_cards)
    if settings.teams and kind.seating != "one_screen":
        raise InputError(_("These settings belong to different kinds of game."))
    adjusted = within_limits(kind.adjust(settings), most_cards)  # A code brings its own hand size.
    return fitted_to_own_hands(adjusted, most_cards)


def new_match(settings: Settings, occasion: Occasion) -> Match:
    kind = KINDS[settings.kind]
    return Match(settings, kind, kind.hands(settings, occasion))
