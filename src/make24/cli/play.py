"""`make24 play`: the options of the terminal game."""

from argparse import Namespace
from contextlib import suppress
from datetime import date

from make24.cli.options import Parser
from make24.cli.output import working
from make24.engine.puzzle import MAX_LISTED_HAND
from make24.game.kind import Kind, Occasion
from make24.game.kinds import checked, new_match, usual_settings
from make24.game.kinds.challenge import CHALLENGE
from make24.game.kinds.classic import CLASSIC
from make24.game.kinds.daily import DAILY
from make24.game.kinds.homework import HOMEWORK
from make24.game.kinds.rival import RIVAL
from make24.game.kinds.solo import SOLO
from make24.game.kinds.sprint import SPRINT, key_of
from make24.game.racing.homework import is_to_do
from make24.game.racing.rivals import RIVALS, rival_for
from make24.game.racing.runs import run_in
from make24.game.settings import GAME_LEVELS, MAX_LIVES, MAX_SECONDS, UNSOLVABLE_RULES, Settings
from make24.terminal.game import console_here, play
from make24.terminal.homework import as_she_left_it, do_homework
from make24.terminal.players import saved_player, saved_skill
from make24.terminal.race import race
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import written_number

KIND_OPTIONS = {
    "classic": CLASSIC,
    "daily": DAILY,
    "rival": RIVAL,
    "sprint": SPRINT,
    "code": CHALLENGE,
}
SUITS_HER = "auto"


def add_options(parser: Parser) -> None:
    parser.number(
        "--lives", None, 0, MAX_LIVES, _("lives to start with; 0 is no limit (default: 3)")
    )
    help = _("time for a hand; 0 is untimed (default: 10, or the deck's). In a sprint, for it all")
    parser.number("--seconds", None, 0, MAX_SECONDS, help)
    help = _("only hands of this level (default: easy, then harder with the score)")
    parser.choice("--level", None, GAME_LEVELS, help)
    help = _("hands with no solution: skip them, call them to score, or pay a life")
    parser.choice("--unsolvable", None, UNSOLVABLE_RULES, help)
    parser.flag("--classic", _("random cards, the penalty rule, no hints, and typos are wrong"))
    parser.flag("--daily", _("today's five hands, the same for everyone"))
    help = _("race a rival from 1 (slowest) to 10; with no number, the one that suits you")
    parser.add_argument("--rival", nargs="?", const=SUITS_HER, metavar="N", help=help)
    parser.flag("--sprint", _("as many hands as you can in three minutes"))
    parser.add_argument(
        "--code", metavar="TEXT", help=_("play a challenge or do homework: paste its whole message")
    )
    parser.dealing(MAX_LISTED_HAND)
    parser.player()
    parser.seed()


def run(options: Namespace) -> int:
    kind = _kind_in(options)
    settings = _settings(kind, options)
    match = new_match(settings, Occasion(date.today(), options.seed))
    with working():
        list(match.prepare())  # Options that no hand can meet are refused before the rules.
    course = do_homework if kind is HOMEWORK else race if kind.counts_hands else play
    course(match, console_here(), options.player)
    return 0


def _kind_in(options: Namespace) -> Kind:
    chosen = [name for name in KIND_OPTIONS if getattr(options, name) not in (None, False)]
    if len(chosen) > 1:
        raise InputError(_("These settings belong to different kinds of game."))
    if options.code and is_to_do(run_in(options.code)):
        return HOMEWORK
    return KIND_OPTIONS[chosen[0]] if chosen else SOLO


def _settings(kind: Kind, options: Namespace) -> Settings:
    given = {
        name: value
        for name, value in vars(options).items()
        if name in Settings._fields and value is not None
    }
    if kind in (CHALLENGE, HOMEWORK) and len(given) > 1:
        raise InputError(_("A code brings its own hands and clock, so it takes no other options."))
    if kind.counts_hands and (given.get("lives") or given.get("unsolvable", "skip") != "skip"):
        raise InputError(_("A race has no lives, and no hands without a solution."))
    if kind is HOMEWORK:
        given["code"] = as_she_left_it(run_in(options.code), options.player)
    if kind is RIVAL:
        given["rival"] = _rival_in(options)
    settings = checked(usual_settings(kind, options.deck, Settings())._replace(**given))
    if kind is SPRINT:
        with suppress(InputError, KeyError):  # She has no best, or saving will say what is wrong.
            best = saved_player(options.player).runs[key_of(settings)]["code"]
            return checked(settings._replace(code=best))
    return settings


def _rival_in(options: Namespace) -> int:
    if options.rival == SUITS_HER:
        return rival_for(saved_skill(options.player).slowness).number
    return written_number(options.rival, 1, len(RIVALS), "--rival")
