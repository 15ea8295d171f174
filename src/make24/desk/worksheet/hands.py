"""Choosing the hands of each version of a worksheet."""

import re
from collections.abc import Iterable
from itertools import chain, cycle, islice
from random import Random

from make24.desk import Notes
from make24.engine.difficulty.model import LEVELS
from make24.engine.puzzle import MAX_LISTED_HAND, Hand, Puzzle
from make24.engine.puzzle.reading import card_words, read_hand
from make24.errors import InputError
from make24.game.dealer import SOLVABLE, UNSOLVABLE, Deal, Dealer, is_small, levels_near, rated
from make24.game.deck import Deck
from make24.game.shuffle import shuffled_range
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

Sheet = list[Deal]

MAX_HANDS = 10_000  # over all versions


def dealt_sheets(
    deck: Deck, chance: Random, level: str | None, count: int, unsolvable: int, versions: int
) -> list[Sheet]:
    """Sheets of `count` hands, easy to hard, with the unsolvable ones scattered among them."""
    if min(count * versions, deck.puzzles) > MAX_HANDS:
        raise _too_many()
    dealer, solvable = Dealer(deck, chance), count - unsolvable
    piles = {kind: dealer.fresh(kind) for kind in (*LEVELS, UNSOLVABLE)}
    deals: list[Deal] = []
    for place in range(solvable):
        kinds = [level] if level else levels_near(place * len(LEVELS) // solvable)
        deals += islice(chain(*(piles[kind] for kind in kinds)), versions)
    traps = list(islice(piles[UNSOLVABLE], unsolvable * versions))
    if is_small(deck):
        message = _("{wanted} hands are needed, but only {count} fit these options.")
    else:
        message = _(
            "{wanted} hands are needed, but only {count} that fit these options were found."
        )
    _require(solvable * versions, deals, message)
    message = _("{wanted} hands with no solution are needed, but only {count} were found.")
    _require(unsolvable * versions, traps, message)

    sheets = _matched(deals, versions)
    for sheet in sheets:
        for place in sorted(islice(shuffled_range(chance, count), unsolvable)):
            sheet.insert(place, traps.pop())
    return sheets


def own_sheets(
    puzzles: list[Puzzle], level: str | None, count: int | None, versions: int, note: Notes
) -> list[Sheet]:
    """The teacher's hands: in the order given or, for several versions, shared out evenly."""
    deals = [deal for deal in map(rated, puzzles) if not level or deal.fits(level)]
    wanted = (count or max(1, len(deals) // versions)) * versions
    _require(wanted, deals, _("{wanted} hands are needed, but only {count} fit these options."))
    if wanted < len(puzzles):
        note(_("Using {wanted} of your {count} hands.", wanted=wanted, count=len(puzzles)))
    return _matched(deals[:wanted], versions) if versions > 1 else [deals[:wanted]]


def read_own_hands(lines: Iterable[str], zero: bool, note: Notes) -> list[Hand]:
    """A hand a line. Titles, comments and repeats are left out."""
    hands: dict[Hand, Hand] = {}
    for number, line in enumerate(lines, 1):
        if not card_words(text := line.partition("#")[0]):
            continue
        try:
            hand = read_hand(text, zero=zero, most=MAX_LISTED_HAND)
        except InputError as problem:
            if hands or not re.search(r"[^\W\d_]{2}", text):  # A title has words.
                raise InputError(on_line(number, problem)) from None
            note(on_line(number, _('taking "{text}" for a title.', text=excerpt(text.strip()))))
            continue
        if hands.setdefault(tuple(sorted(hand)), hand) is not hand:
            note(on_line(number, _("leaving out a repeated hand.")))
        if len(hands) > MAX_HANDS:
            raise _too_many()
    if not hands:
        raise InputError(_("The file has no hands. Write one on each line, such as 3 3 8 8."))
    return list(hands.values())


def example_for(sheets: list[Sheet], deck: Deck, chance: Random) -> Puzzle | None:
    """An easy hand that is on none of the sheets, from a larger deck if they use up this one."""
    used = {deal.puzzle.hand for sheet in sheets for deal in sheet}
    for max_card in deck.max_card, deck.max_card + 13:
        dealer = Dealer(deck._replace(max_card=max_card), chance)
        for deal in chain(dealer.fresh("easy"), dealer.fresh(SOLVABLE)):
            if deal.puzzle.hand not in used:
                return deal.puzzle
    return None


def _too_many() -> InputError:
    return InputError(_("Too many hands: the most is {most} over all versions.", most=MAX_HANDS))


def _require(wanted: int, deals: list[Deal], message: str) -> None:
    if len(deals) < wanted:
        raise InputError(message.format(wanted=wanted, count=len(deals)))


def _matched(deals: list[Deal], versions: int) -> list[Sheet]:
    """Share the hands out in order of difficulty, turning back each time as teams are picked."""
    sheets: list[Sheet] = [[] for _version in range(versions)]
    there_and_back = cycle([*sheets, *reversed(sheets)])
    for deal in sorted(deals, key=lambda deal: deal.seconds or 0):
        next(there_and_back).append(deal)
    return sheets
