"""`make24 play`: the options of the terminal game."""

from argparse import Namespace
from datetime import date

from make24.cli.options import Parser
from make24.cli.output import working
from make24.engine.puzzle import MAX_LISTED_HAND
from make24.game.kind import Occasion
from make24.game.kinds import checked, new_match
from make24.game.settings import MAX_LIVES, MAX_SECONDS, UNSOLVABLE_RULES, Settings, usual_for
from make24.terminal.game import console_here, play
from make24.text.errors import InputError
from make24.text.language import _

KIND_FLAGS = "classic", "daily"


def add_options(parser: Parser) -> None:
    usual = Settings()
    parser.number("--lives", usual.lives, 0, MAX_LIVES, _("lives to start with; 0 is no limit"))
    help = _("time for a hand; 0 is untimed (default: 10, or the deck's)")
    parser.number("--seconds", None, 0, MAX_SECONDS, help)
    parser.level(_("only hands of this level (default: easy, then harder with the score)"))
    help = _("hands with no solution: skip them, call them to score, or pay a life")
    parser.choice("--unsolvable", usual.unsolvable, UNSOLVABLE_RULES, help)
    parser.flag("--classic", _("random cards, the penalty rule, no hints, and typos are wrong"))
    parser.flag("--daily", _("today's five hands, the same for everyone"))
    parser.dealing(MAX_LISTED_HAND)
    parser.player()
    parser.seed()


def _kind_in(options: Namespace) -> str:
    chosen = [name for name in KIND_FLAGS if getattr(options, name)]
    if len(chosen) > 1:
        raise InputError(_("These settings belong to different kinds of game."))
    return chosen[0] if chosen else Settings().kind


def run(options: Namespace) -> int:
    given = {
        name: value
        for name, value in vars(options).items()
        if name in Settings._fields and value is not None
    }
    settings = checked(usual_for(options.deck, Settings(_kind_in(options)))._replace(**given))
    match = new_match(settings, Occasion(date.today(), options.seed))
    with working():
        list(match.prepare())  # Options that no hand can meet are refused before the rules.
    play(match, console_here(), options.player)
    return 0
