"""The hands of a worksheet as rows of a table."""

from collections.abc import Iterator

from make24.desk.worksheet.hands import Sheet
from make24.engine.puzzle.faces import spaced
from make24.engine.solver.solving import solutions


def rows(sheets: list[Sheet]) -> Iterator[tuple[object, ...]]:
    yield "version", "number", "cards", "target", "rules", "level", "solution"
    for version, sheet in enumerate(sheets, 1):
        for number, deal in enumerate(sheet, 1):
            puzzle = deal.puzzle
            asked = spaced(puzzle.cards), puzzle.target, puzzle.rules.name
            solution = next(iter(solutions(deal.puzzle)), "no ans")
            yield version, number, *asked, deal.level, str(solution)
