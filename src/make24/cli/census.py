"""`make24 census`: totals over every hand of a deck."""

from argparse import Namespace
from itertools import combinations_with_replacement

from make24.cli.options import Parser
from make24.cli.output import print_json, progress
from make24.engine.puzzle import MAX_CARD, MAX_LISTED_HAND
from make24.engine.puzzle.rules import RULES
from make24.engine.solver.census import census
from make24.errors import InputError
from make24.game.shuffle import hand_count
from make24.text.language import N_, _

MAX_HANDS = 100_000_000

LABELS = {
    "hands": N_("Hands: {count}"),
    "solvable": N_("Solvable hands: {count}"),
    "solutions": N_("Solutions: {count}"),
    "ordered": N_("Hands, counting each order of the cards: {count}"),
    "ordered_solvable": N_("Solvable hands, counting each order: {count}"),
}


def add_options(parser: Parser) -> None:
    parser.target()
    parser.rules()
    parser.deck(MAX_LISTED_HAND)
    parser.number("--min-card", 1, 0, MAX_CARD, _("the lowest card"))
    parser.listing()
    parser.json()


def run(options: Namespace) -> int:
    cards = range(options.min_card, options.max_card + 1)
    if not cards:
        raise InputError(_("--min-card is higher than --max-card."))
    count = hand_count(options.hand_size, len(cards))
    if count > MAX_HANDS:
        raise InputError(_("Too many hands to count: the most is {most}.", most=MAX_HANDS))
    hands = progress(combinations_with_replacement(cards, options.hand_size), count)
    totals = census(hands, options.target, RULES[options.rules], options.listing)
    if options.json:
        print_json({**totals})
    else:
        print(*(_(label, count=totals[name]) for name, label in LABELS.items()), sep="\n")
    return 0
