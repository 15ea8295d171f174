"""`make24 deal`: solvable hands, for play or for training."""

import re
from argparse import Namespace

from make24.cli.options import Parser
from make24.cli.output import heading, print_json, working
from make24.engine.puzzle import MAX_HAND, MAX_TARGET
from make24.engine.puzzle.rules import RULES, STANDARD
from make24.errors import InputError
from make24.game.dealer import LEVEL_NAMES, SOLVABLE, Dealer
from make24.game.deck import Deck
from make24.game.shuffle import seeded
from make24.text.language import _
from make24.text.values import HALF_WIDTH, written_number

MAX_COUNT = 1_000_000


def add_options(parser: Parser) -> None:
    parser.number("--count", 1, 1, MAX_COUNT, _("how many hands"))
    parser.level(_("only hands of this level"))
    help = _("the number to make, or a range to draw it from (default: 24)")
    parser.add_argument("--target", type=_targets, default="24", metavar="N|LOW-HIGH", help=help)
    parser.rules()
    parser.deck(MAX_HAND)
    parser.seed()
    parser.json()


def _targets(text: str) -> range:
    ends = re.split(r"(?<=.)[-–~]", text.translate(HALF_WIDTH).strip(), maxsplit=1)
    low, high = (written_number(ends[end], 0, MAX_TARGET, "--target") for end in (0, -1))
    if low > high:
        raise InputError(_("Write the lower target first: {low}-{high}.", low=high, high=low))
    return range(low, high + 1)


def run(options: Namespace) -> int:
    deck = Deck(options.target, RULES[options.rules], options.hand_size, options.max_card)
    dealer = Dealer(deck, seeded(options.seed))
    for _count in range(options.count):
        with working():
            deal = dealer.deal(options.level or SOLVABLE)
        if options.json:
            cards, target, rules = deal.puzzle
            # Other rules are named, so that `make24 batch` marks these puzzles by them.
            named = {} if rules is STANDARD else {"rules": rules.name}
            print_json({"cards": cards, "target": target, "level": deal.level, **named})
        else:
            print(f"{heading(deal.puzzle)}  ({_(LEVEL_NAMES[deal.level or ''])})")
    return 0
