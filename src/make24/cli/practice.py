"""`make24 practice`: hands that fit the player."""

from argparse import Namespace
from datetime import date

from make24.cli.options import Parser
from make24.game.coaching.skill import Skill
from make24.game.kind import Occasion
from make24.game.kinds import checked, new_match
from make24.game.kinds.practice import AGAIN, PRACTICE, SITTING
from make24.game.settings import Settings
from make24.terminal import report
from make24.terminal.game import console_here
from make24.terminal.players import saved_skill
from make24.terminal.practice import practise
from make24.text.errors import InputError
from make24.text.language import _

MAX_COUNT = 10_000


def add_options(parser: Parser) -> None:
    parser.player()
    parser.number("--count", SITTING, 1, MAX_COUNT, _("how many hands"))
    parser.flag("--again", _("try the hands that you missed"))
    parser.seed()


def run(options: Namespace) -> int:
    try:
        skill = saved_skill(options.player)
    except InputError as problem:
        if options.again:
            raise
        report(_("{problem} Practice starts afresh.", problem=problem))
        skill = Skill()
    kind = AGAIN if options.again else PRACTICE
    settings = checked(Settings(kind.name, skill=skill.text))
    # A room has at most 100 rounds, but a terminal need not stop there.
    rounds = min(options.count, len(skill.missed)) if options.again else options.count
    match = new_match(settings._replace(rounds=rounds), Occasion(date.today(), options.seed))
    practise(match, console_here(), options.player)
    return 0
