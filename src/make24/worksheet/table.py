"""The hands of a worksheet as rows of a table."""

from collections.abc import Iterator

from make24.engine.puzzle import spaced
from make24.engine.solver import solutions
from make24.worksheet.hands import Sheet


def rows(sheets: list[Sheet]) -> Iterator[tuple[object, ...]]:
    yield "version", "number", "cards", "target", "rules", "level", "solution"
    for version, sheet in enumerate(sheets, 1):
        for number, deal in enumerate(sheet, 1):
            cards, target, rules = deal.puzzle
            solution = next(iter(solutions(deal.puzzle)), "no ans")
            yield version, number, spaced(cards), target, rules, deal.level, str(solution)
