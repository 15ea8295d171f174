"""`make24 census`: totals over every hand of a deck."""

from argparse import Namespace
from functools import partial
from operator import add

from make24.cli.options import Parser, stock_of
from make24.cli.output import print_json, progress
from make24.desk.cores import spread
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.census import TOTALS, census
from make24.errors import InputError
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
    parser.dealing(MAX_LISTED_HAND)
    parser.listing()
    parser.jobs()
    parser.json()


def run(options: Namespace) -> int:
    stock = stock_of(options, target=options.target or 24)
    if stock.target is None:
        raise InputError(_("A census takes one target."))
    if stock.hand_count > MAX_HANDS:
        raise InputError(_("Too many hands to count: the most is {most}.", most=MAX_HANDS))
    work = partial(census, Puzzle((), stock.target, stock.rules), options.listing)
    extra_cards = max(0, stock.hand_size - 4)
    chunk = max(1, 200 // 8**extra_cards)  # Larger hands take far longer each.
    counts = spread(work, stock.hands(), options.jobs, chunk=chunk)
    sums = [0] * len(TOTALS)
    for added in progress(counts, stock.hand_count):
        sums = [*map(add, sums, added)]
    totals = dict(zip(TOTALS, sums, strict=True))
    if options.json:
        print_json({**totals})
    else:
        print(*(_(label, count=totals[name]) for name, label in LABELS.items()), sep="\n")
    return 0
