"""Choosing the hands of each version of a worksheet."""

from collections.abc import Iterable
from itertools import chain, cycle, islice
from random import Random

from make24.desk import Notes
from make24.desk.formats.hands import Question
from make24.engine.difficulty.model import LEVELS
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import solutions
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal, fits
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.hunting import is_small
from make24.game.dealing.levels import graded, levels_near
from make24.game.dealing.lists import MAX_HANDS
from make24.game.dealing.shuffle import shuffled_range
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import on_line

Sheet = list[Deal]


def dealt_sheets(
    stock: Stock,
    chance: Random,
    level: str | None,
    count: int,
    unsolvable: int,
    versions: int,
    played: Iterable[Deal] = (),
) -> list[Sheet]:
    """Sheets of `count` hands, easy to hard, with the unsolvable ones scattered among them."""
    if min(count * versions, stock.puzzles) > MAX_HANDS:
        raise InputError(_("Too many hands: the most is {most} over all versions.", most=MAX_HANDS))
    dealer = Dealer(stock, chance, played)
    solvable = count - unsolvable
    piles = {kind: dealer.fresh(kind) for kind in (*LEVELS, UNSOLVABLE)}
    deals: list[Deal] = []
    for place in range(solvable):
        kinds = [level] if level else levels_near(place * len(LEVELS) // solvable)
        deals += islice(chain(*(piles[kind] for kind in kinds)), versions)
    traps = list(islice(piles[UNSOLVABLE], unsolvable * versions))
    if is_small(stock):
        message = _("Too few hands fit these options: only {count} of the {wanted} needed.")
    else:
        message = _(
            "Too few hands were found for these options: only {count} of the {wanted} needed."
        )
    _require(solvable * versions, deals, message)
    message = _("Too few hands with no solution were found: only {count} of the {wanted} needed.")
    _require(unsolvable * versions, traps, message)

    sheets = _matched(deals, versions)
    for sheet in sheets:
        for place in sorted(islice(shuffled_range(chance, count), unsolvable)):
            sheet.insert(place, traps.pop())
    return sheets


def own_sheets(
    own: list[Question],
    stock: Stock,
    level: str | None,
    count: int | None,
    versions: int,
    note: Notes,
) -> list[Sheet]:
    """The teacher's hands: in the order given or, for several versions, shared out evenly."""
    puzzles: dict[object, Puzzle] = {}
    for line, puzzle, *_place in own:
        if puzzles.setdefault(puzzle.key, puzzle) is not puzzle:
            note(on_line(line, _("leaving out a repeated hand.")))
    deals = [graded(puzzle, stock) for puzzle in puzzles.values()]
    deals = [deal for deal in deals if not level or fits(deal, level)]
    wanted = (count or max(1, len(deals) // versions)) * versions
    _require(
        wanted, deals, _("Too few hands fit these options: only {count} of the {wanted} needed.")
    )
    if wanted < len(puzzles):
        note(_("Using {wanted} of your {count} hands.", wanted=wanted, count=len(puzzles)))
    return _matched(deals[:wanted], versions) if versions > 1 else [deals[:wanted]]


def example_for(sheets: list[Sheet], stock: Stock, chance: Random) -> Deal | None:
    """An easy hand that is on none of the sheets, from a larger deck if they use up this one."""
    used = {deal.puzzle.key for sheet in sheets for deal in sheet}
    for ranks in stock.ranks, range(stock.ranks[0], stock.ranks.stop + 13):
        dealer = Dealer(stock._replace(ranks=ranks), chance)
        for deal in chain(dealer.fresh("easy"), dealer.fresh(SOLVABLE)):
            if deal.puzzle.key not in used:
                return deal
    return None


def key_of(deal: Deal) -> list[Expression]:
    """Every solution; but only one for seven cards, which have thousands."""
    if len(deal.puzzle.cards) < MAX_LISTED_HAND:
        return solutions(deal.puzzle)
    return [one] if (one := deal.solution) else []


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
