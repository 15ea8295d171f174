"""`make24 census`: totals over every hand of a deck, or a row for each."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from operator import add
from pathlib import Path
from typing import TypeVar

from make24.cli.options import Parser, stock_of
from make24.cli.output import print_json, progress, writing
from make24.desk.formats.files import suffix_of
from make24.desk.formats.tables import SUFFIXES
from make24.desk.formats.writing import as_json, write_rows
from make24.desk.parallel import spread
from make24.engine.puzzle import MAX_LISTED_HAND, Hand
from make24.game.dealing.census import TOTALS, census_counts, census_row
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError
from make24.text.language import N_, _

T = TypeVar("T")

MAX_HANDS = 100_000_000

LABELS = {
    "hands": N_("Hands: {count}"),
    "solvable": N_("Solvable hands: {count}"),
    "solutions": N_("Solutions: {count}"),
    "ordered": N_("Hands, counting each order of the cards: {count}"),
    "ordered_solvable": N_("Solvable hands, counting each order: {count}"),
}


def add_options(parser: Parser) -> None:
    parser.flag("--list", _("give a row of facts for each hand, in place of the totals"))
    help = _("the file to write (default: JSON Lines on standard output)")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=help)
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
    if options.output and not options.list:
        raise InputError(_("--output goes with --list."))
    if options.list:
        _list_hands(stock, options)
    else:
        _print_totals(stock, options)
    return 0


def _for_each_hand(
    work: Callable[[Stock, str, Hand], T | None], stock: Stock, options: Namespace
) -> Iterator[T]:
    """What the work makes of each hand that fits. If none does, that is an error."""
    extra_cards = max(0, stock.hand_size - 4)
    chunk = max(1, 200 // 8**extra_cards)  # Larger hands take far longer each.
    results = spread(
        partial(work, stock, options.listing), stock.hands(), options.jobs, chunk=chunk
    )
    found = filter(None, progress(results, stock.hand_count))
    first = next(found, None)
    if first is None:
        raise InputError(_("No hand fits these options. {advice}", advice="").strip())
    return chain([first], found)


def _print_totals(stock: Stock, options: Namespace) -> None:
    sums = [0] * len(TOTALS)
    for added in _for_each_hand(census_counts, stock, options):
        sums = [*map(add, sums, added)]
    totals = dict(zip(TOTALS, sums, strict=True))
    if options.json:
        print_json({**totals})
    else:
        print(*(_(label, count=totals[name]) for name, label in LABELS.items()), sep="\n")


def _list_hands(stock: Stock, options: Namespace) -> None:
    if not options.output:
        for row in _for_each_hand(census_row, stock, options):
            print(as_json(row))
        return
    suffix = suffix_of(options.output, SUFFIXES)
    with writing(options.output) as file:
        rows = _for_each_hand(census_row, stock, options)
        first = next(rows)
        write_rows(file, suffix, {name: name for name in first}, chain([first], rows))
