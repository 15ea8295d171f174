"""Laying out the sheets, and after them their keys."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from make24.desk.worksheet.cards import CARD_HEIGHT, draw_hand, draw_number, draw_target
from make24.desk.worksheet.hands import Sheet, example_for, key_of
from make24.desk.worksheet.paper import Paper
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import card_names, hand_text, legend, spaced
from make24.engine.solver.expression import schoolbook
from make24.game.dealing.deal import Deal
from make24.game.dealing.levels import LEVEL_NAMES
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import Stock
from make24.text.language import _

HEADER_HEIGHT = 100
COMPACT_ROWS = 20
HANDWRITING = 22  # the least space between lines to write on: nearly 8 mm
KEY_LINE = 14
MOST_SOLUTIONS = 12
SIMPLEST_FEW = 6


class Worksheet(NamedTuple):
    title: str
    seed: str
    stock: Stock
    sheets: list[Sheet]
    numerals: bool
    minutes: int | None = None
    example: Deal | None = None
    has_key: bool = True

    @property
    def time_limit(self) -> str:
        return _("Time limit: {minutes} min", minutes=self.minutes) if self.minutes else ""

    def with_example(self) -> "Worksheet":
        chance = seeded(f"{self.seed} example")
        return self._replace(example=example_for(self.sheets, self.stock, chance))

    def notes_for(self, sheet: Sheet) -> Iterator[str]:
        """What a pupil is told after the rules."""
        if (example := self.example) and (solution := example.solution):
            cards, steps = spaced(example.puzzle.cards), map(schoolbook, solution.steps)
            yield _("Example for {cards}:  {steps}", cards=cards, steps=",  ".join(steps))
        if not all(deal.level for deal in sheet):
            yield _('If it cannot be done, write "no solution".')

    def versions(self) -> Iterator[tuple[str, Sheet]]:
        for number, sheet in enumerate(self.sheets, 1):
            version = _("Version {number}", number=number) if len(self.sheets) > 1 else ""
            yield version, sheet


def draw_cards(paper: Paper, worksheet: Worksheet) -> None:
    """Each hand as cards, with a line for each step."""
    steps = max(3, *(len(deal.puzzle.cards) - 1 for sheet in worksheet.sheets for deal in sheet))
    rows = int(
        (paper.top - HEADER_HEIGHT - paper.bottom) // (CARD_HEIGHT + steps * HANDWRITING + 10)
    )

    def draw_one(puzzle: Puzzle, x: float, end: float, y: float, height: float) -> None:
        fixed = worksheet.stock.target is not None
        stop = end if fixed else draw_target(paper, puzzle, end, y - CARD_HEIGHT)
        draw_hand(paper, puzzle, x, stop, y - CARD_HEIGHT, worksheet.numerals)
        for step in range(1, steps + 1):
            paper.rule(x, end, y - CARD_HEIGHT - step * (height - CARD_HEIGHT - 10) / steps)

    _draw_sheets(paper, worksheet, rows, draw_one)


def draw_compact(paper: Paper, worksheet: Worksheet) -> None:
    """Each hand as numbers, beside one line."""

    def draw_one(puzzle: Puzzle, x: float, end: float, y: float, height: float) -> None:
        names = card_names(puzzle)
        fixed = worksheet.stock.target is not None
        room = min(max(20, *(paper.measure(name, 13) + 5 for name in names)), 120 / len(names))
        for place, name in enumerate(names):
            draw_number(paper, name, x + (place + 0.5) * room, y - 21.5, 13, room - 3)
        goal = "" if fixed else f"= {puzzle.target}"
        paper.write(goal, end, y - 26, 11, align=1)
        paper.rule(x + len(names) * room + 4, end - paper.measure(goal, 11) - 2, y - 28)

    _draw_sheets(paper, worksheet, COMPACT_ROWS, draw_one)


def _draw_sheets(
    paper: Paper,
    worksheet: Worksheet,
    rows: int,
    draw_one: Callable[[Puzzle, float, float, float, float], None],
) -> None:
    height = (paper.top - HEADER_HEIGHT - paper.bottom) / rows
    for version, sheet in worksheet.versions():
        for page, first in enumerate(range(0, len(sheet), 2 * rows), 1):
            deals = sheet[first : first + 2 * rows]
            _draw_header(paper, worksheet, sheet, deals, version)
            for place, deal in enumerate(deals):
                row, column = divmod(place, 2)
                x = paper.left + column * (paper.width / 2 + 10)
                y = paper.top - HEADER_HEIGHT - row * height
                paper.write(f"{first + place + 1}.", x, y - 26, 10, room=22)
                draw_one(deal.puzzle, x + 26, x + paper.width / 2 - 10, y, height)
            paper.end_page(footer(worksheet, version, page))
    for version, sheet in worksheet.versions() if worksheet.has_key else ():
        _draw_key(paper, worksheet, sheet, version)


def _draw_header(
    paper: Paper, worksheet: Worksheet, sheet: Sheet, on_page: Sheet, version: str
) -> None:
    _draw_title(paper, worksheet.title, version, worksheet.time_limit)
    y = paper.top - 46
    _draw_blanks(paper, y)
    rules = [*worksheet.stock.sentences, legend(deal.puzzle for deal in on_page)]
    if paper.measure("  ".join(rules), 9) <= paper.width:
        paper.write("  ".join(rules), paper.left, y - 22, 10)
    else:
        paper.write("  ".join(rules[:2]), paper.left, y - 17, 9)
        paper.write("  ".join(rules[2:]), paper.left, y - 28, 9)
    paper.write("      ".join(worksheet.notes_for(sheet)), paper.left, y - 40, 10)


def _draw_blanks(paper: Paper, y: float) -> None:
    """The lines to fill in, which share the room that their labels leave."""
    shares = [
        (_("Name"), 0.36),
        (_("Class"), 0.15),
        (_("Pupil number"), 0.17),
        (_("Date"), 0.19),
        (_("Score"), 0.13),
    ]
    before, after = 3, 7  # the gaps at the ends of a line
    labels = sum(paper.measure(label, 10) + before + after for label, _share in shares)
    room = paper.width + after - labels
    x = paper.left
    for label, share in shares:
        paper.write(label, x, y, 10)
        x += paper.measure(label, 10) + before
        paper.rule(x, x + share * room, y - 2, grey=0)
        x += share * room + after


def _draw_title(paper: Paper, title: str, version: str, time_limit: str = "") -> None:
    y = paper.top - 16
    beside = [(text, size) for text, size in ((version, 14), (time_limit, 11)) if text]
    end = paper.right - sum(paper.measure(text, size) + 16 for text, size in beside)
    paper.write(title, paper.left, y, 20, room=end - paper.left)
    for text, size in reversed(beside):
        paper.write(text, end + 16, y, size)
        end += paper.measure(text, size) + 16


def _draw_key(paper: Paper, worksheet: Worksheet, sheet: Sheet, version: str) -> None:
    title = _("Answer key: {title}", title=worksheet.title)
    page = 1
    y = paper.top - 44
    _draw_title(paper, title, version)
    start = paper.left + 160
    for number, deal in enumerate(sheet, 1):
        answers = answers_for(deal, MOST_SOLUTIONS, SIMPLEST_FEW)
        column = max(115, *(paper.measure(answer, 10) + 16 for answer in answers))
        columns = max(1, int((paper.right - start) // column))
        height = ceil(len(answers) / columns) * KEY_LINE
        if y - height < paper.bottom - KEY_LINE:
            paper.end_page(footer(worksheet, version, page))
            _draw_title(paper, title, version)
            page += 1
            y = paper.top - 44
        goal = "" if worksheet.stock.target is not None else f" = {deal.puzzle.target}"
        paper.write(f"{number}.  {hand_text(deal.puzzle)}{goal}", paper.left, y, 11, room=105)
        paper.write(_(LEVEL_NAMES[deal.level]) if deal.level else "", paper.left + 110, y, 9)
        for place, answer in enumerate(answers):
            row, across = divmod(place, columns)
            paper.write(
                answer, start + across * column, y - row * KEY_LINE, 10, room=paper.right - start
            )
        y -= height + 7
        paper.rule(paper.left, paper.right, y + KEY_LINE - 1, grey=0.75)
    paper.end_page(footer(worksheet, version, page))


def answers_for(deal: Deal, most: int, few: int) -> list[str]:
    """All the solutions or, if there are more than `most`, a few and the count.

    The way that the sheet teaches comes first, and may be another spelling of one of them.
    """
    found = key_of(deal)
    taught = [_("Taught: {way}", way=schoolbook(way))] if (way := deal.taught) else []
    if len(found) <= most:
        return [*taught, *map(schoolbook, found)] or [_("No solution")]
    return [*taught, *map(schoolbook, found[:few]), _("({count} in all)", count=len(found))]


def footer(worksheet: Worksheet, version: str, page: int) -> str:
    parts = "make24", _("Seed {seed}", seed=worksheet.seed), version, _("Page {page}", page=page)
    return "   ·   ".join(filter(None, parts))
