"""Laying out the sheets, and after them their keys."""

from typing import NamedTuple

from make24.desk.worksheet.hands import Sheet
from make24.desk.worksheet.paper import OUR_FONT, Paper, load_font
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.engine.solver.expression import schoolbook
from make24.engine.solver.solving import solutions
from make24.game.dealer import LEVEL_NAMES, Deal
from make24.text.language import _

HEADER_HEIGHT = 100
CARD_WIDTH, CARD_HEIGHT = 34, 42
HANDWRITING = 22  # the least space between lines to write on: nearly 8 mm
KEY_LINE = 14
MOST_SOLUTIONS, SIMPLEST_FEW = 12, 6


class Worksheet(NamedTuple):
    title: str
    seed: str
    sheets: list[Sheet]
    example: str


def worked_example(puzzle: Puzzle) -> str:
    steps = ",  ".join(map(schoolbook, solutions(puzzle)[0].steps))
    return _("Example for {cards}:  {steps}", cards=hand_text(puzzle.cards), steps=steps)


def draw(paper: Paper, worksheet: Worksheet) -> None:
    for draw_part in _draw_sheet, _draw_key:
        for number, sheet in enumerate(worksheet.sheets, 1):
            version = _("Version {number}", number=number) if worksheet.sheets[1:] else ""
            draw_part(paper, worksheet, sheet, version)
    paper.canvas.save()


def _draw_sheet(paper: Paper, worksheet: Worksheet, sheet: Sheet, version: str) -> None:
    steps = max(3, *(len(deal.puzzle.cards) - 1 for deal in sheet))
    space = paper.top - HEADER_HEIGHT - paper.bottom
    rows = int(space // (CARD_HEIGHT + steps * HANDWRITING + 10))
    for page, first in enumerate(range(0, len(sheet), 2 * rows), 1):
        _draw_header(paper, worksheet, sheet, version)
        for place, deal in enumerate(sheet[first : first + 2 * rows]):
            row, column = divmod(place, 2)
            x = paper.left + column * (paper.width / 2 + 10)
            y = paper.top - HEADER_HEIGHT - row * space / rows
            end = x + paper.width / 2 - 10
            paper.write(f"{first + place + 1}.", x, y - 26, 12, room=24)
            _draw_cards(paper, deal.puzzle.cards, x + 26, end, y - CARD_HEIGHT)
            for step in range(1, steps + 1):
                spacing = (space / rows - CARD_HEIGHT - 10) / steps
                paper.rule(x + 26, end, y - CARD_HEIGHT - step * spacing)
        paper.end_page(_footer(worksheet, version, page))


def _draw_header(paper: Paper, worksheet: Worksheet, sheet: Sheet, version: str) -> None:
    _draw_title(paper, worksheet.title, version)
    x, y = paper.left, paper.top - 46
    for label, share in (_("Name"), 0.34), (_("Class"), 0.22), (_("Date"), 0.24), (_("Score"), 0.2):
        paper.write(label, x, y, 11)
        start, x = x + paper.measure(label, 11) + 4, x + share * paper.width
        paper.rule(start, x - 10, y - 2, grey=0)
    first = sheet[0].puzzle
    rules = [*first.rules.sentences(first.target), "A=1  J=11  Q=12  K=13"]
    paper.write("  ".join(rules), paper.left, y - 22, 10)
    notes = [worksheet.example] if worksheet.example else []
    if not all(deal.level for deal in sheet):
        notes.append(_('If it cannot be done, write "no solution".'))
    paper.write("      ".join(notes), paper.left, y - 38, 10)


def _draw_title(paper: Paper, title: str, version: str) -> None:
    paper.write(title, paper.left, paper.top - 16, 20, room=paper.width - (90 if version else 0))
    paper.write(version, paper.right, paper.top - 16, 14, align=1)


def _draw_cards(paper: Paper, cards: Hand, start: float, end: float, y: float) -> None:
    names, canvas = hand_text(cards).split(), paper.canvas
    wanted = max(CARD_WIDTH, *(paper.measure(name, 14) + 6 for name in names))
    width = min(wanted, (end - start) / len(cards) - 5)
    canvas.setStrokeGray(0)
    canvas.setLineWidth(0.9)
    for place, name in enumerate(names):
        x = start + place * (width + 5)
        canvas.roundRect(x, y, width, CARD_HEIGHT, 4)
        paper.write(name, x + width / 2, y + 21, 18, room=width - 4, align=0.5)
        canvas.setFont(load_font(OUR_FONT).fontName, 13)  # A teacher's font may have no suits.
        canvas.drawCentredString(x + width / 2, y + 6, "♠♡♣♢"[(sum(cards) + place) % 4])


def _draw_key(paper: Paper, worksheet: Worksheet, sheet: Sheet, version: str) -> None:
    title, page, y = _("Answer key: {title}", title=worksheet.title), 1, paper.top - 44
    _draw_title(paper, title, version)
    start = paper.left + 160
    for number, deal in enumerate(sheet, 1):
        answers = _answers(deal)
        column = max(115, *(paper.measure(answer, 10) + 16 for answer in answers))
        columns = max(1, int((paper.right - start) // column))
        height = -(-len(answers) // columns) * KEY_LINE
        if y - height < paper.bottom - KEY_LINE:
            paper.end_page(_footer(worksheet, version, page))
            _draw_title(paper, title, version)
            page, y = page + 1, paper.top - 44
        paper.write(f"{number}.  {hand_text(deal.puzzle.cards)}", paper.left, y, 11, room=105)
        paper.write(_(LEVEL_NAMES[deal.level]) if deal.level else "", paper.left + 110, y, 9)
        for place, answer in enumerate(answers):
            row, across = divmod(place, columns)
            paper.write(
                answer, start + across * column, y - row * KEY_LINE, 10, room=paper.right - start
            )
        y -= height + 7
        paper.rule(paper.left, paper.right, y + KEY_LINE - 1, grey=0.75)
    paper.end_page(_footer(worksheet, version, page))


def _answers(deal: Deal) -> list[str]:
    found = solutions(deal.puzzle)
    if len(found) <= MOST_SOLUTIONS:
        return [*map(schoolbook, found)] or [_("No solution")]
    return [*map(schoolbook, found[:SIMPLEST_FEW]), _("({count} in all)", count=len(found))]


def _footer(worksheet: Worksheet, version: str, page: int) -> str:
    parts = "make24", _("Seed {seed}", seed=worksheet.seed), version, _("Page {page}", page=page)
    return "   ·   ".join(filter(None, parts))
