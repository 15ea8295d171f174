"""`make24 deal`: solvable hands, for play or for training."""

import sys
from argparse import Namespace
from contextlib import nullcontext

from make24.cli.options import Parser, stock_of
from make24.cli.output import heading, print_json, working
from make24.engine.puzzle import MAX_HAND
from make24.game.dealing.deal import SOLVABLE
from make24.game.dealing.dealer import MAX_COUNT, Dealer, deal_fields
from make24.game.dealing.levels import LEVEL_NAMES
from make24.game.dealing.shuffle import seeded
from make24.terminal import report
from make24.text.language import _, ngettext


def add_options(parser: Parser) -> None:
    parser.number("--count", 1, 1, MAX_COUNT, _("how many hands"))
    parser.level(_("only hands of this level"))
    parser.dealing(MAX_HAND)
    parser.seed()
    parser.json()


def run(options: Namespace) -> int:
    dealer = Dealer(stock_of(options), seeded(options.seed))
    # On a terminal the hands themselves show progress, unless one is slow.
    on_terminal = sys.stdout.isatty()
    around_each = working if on_terminal else nullcontext
    around_all = nullcontext if on_terminal else working
    with around_all():
        for count in range(options.count):
            repeats_before = dealer.repeats
            with around_each():
                deal = dealer.deal(options.level or SOLVABLE)
            if repeats_before == 0 and dealer.repeats > 0:
                report(
                    ngettext(
                        "Only {count} hand was found. The rest are repeats.",
                        "Only {count} different hands were found. The rest are repeats.",
                        count,
                    )
                )
            if options.json:
                print_json(deal_fields(deal))
            else:
                print(f"{heading(deal.puzzle)}  ({_(LEVEL_NAMES[deal.level or ''])})")
    return 0
