"""Cards to cut out. Printed on both sides (long edge), each has its solution behind it."""

from math import ceil

from make24.desk.worksheet.cards import draw_number
from make24.desk.worksheet.layout import Worksheet, answers_for, footer
from make24.desk.worksheet.paper import Paper
from make24.engine.puzzle.faces import card_names, legend
from make24.game.dealing.deal import Deal
from make24.game.dealing.levels import LEVEL_NAMES
from make24.text.language import _

ACROSS, DOWN = 3, 4
MOST_ON_A_BACK = 6


def draw_cutouts(paper: Paper, worksheet: Worksheet) -> None:
    width = paper.width / ACROSS
    height = (paper.top - paper.bottom) / DOWN
    # A hand with no solution has no level, so a level on the other fronts would give it away.
    all_solvable = all(deal.level for sheet in worksheet.sheets for deal in sheet)
    side_with_level = _draw_front if all_solvable else _draw_back
    for version, sheet in worksheet.versions():
        for page, first in enumerate(range(0, len(sheet), ACROSS * DOWN), 1):
            for draw_side in (_draw_front, _draw_back) if worksheet.has_key else (_draw_front,):
                for place, deal in enumerate(sheet[first : first + ACROSS * DOWN]):
                    row, column = divmod(place, ACROSS)
                    if draw_side is _draw_back:
                        column = ACROSS - 1 - column
                    x = paper.left + column * width
                    y = paper.top - (row + 1) * height
                    paper.write(f"{first + place + 1}", x + 8, y + height - 16, 9)
                    if deal.level and draw_side is side_with_level:
                        level = _(LEVEL_NAMES[deal.level])
                        paper.write(level, x + width - 8, y + height - 16, 9, align=1)
                    draw_side(paper, deal, x, y, width, height)
                if worksheet.minutes and draw_side is _draw_front:
                    paper.write(worksheet.time_limit, paper.right, paper.top + 6, 11, align=1)
                paper.end_page(footer(worksheet, version, page))


def _draw_front(paper: Paper, deal: Deal, x: float, y: float, width: float, height: float) -> None:
    puzzle = deal.puzzle
    middle = x + width / 2
    paper.box(x, y, width, height, 0, weight=0.4)
    paper.write(
        _("Make {target}", target=puzzle.target), middle, y + 22, 12, room=width - 16, align=0.5
    )
    paper.write(legend([puzzle]), middle, y + 8, 8, align=0.5)
    names = card_names(puzzle)
    across = ceil(len(names) / 2)
    room = (width - 20) / across
    for place, name in enumerate(names):
        row, column = divmod(place, across)
        in_row = min(across, len(names) - row * across)
        at = middle + (column - (in_row - 1) / 2) * room, y + height * (0.7 - 0.31 * row)
        draw_number(paper, name, *at, 36, room - 10)


def _draw_back(paper: Paper, deal: Deal, x: float, y: float, width: float, height: float) -> None:
    """With no border, as the two sides of a page never line up exactly."""
    lines = answers_for(deal, MOST_ON_A_BACK, MOST_ON_A_BACK - 1)
    for place, line in enumerate(lines):
        down = (place - (len(lines) - 1) / 2) * 18
        paper.write(line, x + width / 2, y + height / 2 - down, 12, room=width - 24, align=0.5)
