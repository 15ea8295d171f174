"""The unit of time: the textbook search, on Fractions, proving that a hand has no solution."""

from collections.abc import Iterator
from fractions import Fraction


def yardstick() -> str:
    assert not _solvable(tuple(map(Fraction, (2, 3, 5, 7, 11))), 9973)
    return "no ans"


def _solvable(values: tuple[Fraction, ...], target: int) -> bool:
    """Replace every pair of values by each thing that it makes, until one value is left."""
    if len(values) == 1:
        return values[0] == target
    for second, y in enumerate(values):
        for first, x in enumerate(values[:second]):
            others = values[:first] + values[first + 1 : second] + values[second + 1 :]
            for made in _results(x, y):
                if _solvable((*others, made), target):
                    return True
    return False


def _results(x: Fraction, y: Fraction) -> Iterator[Fraction]:
    yield from (x + y, x * y, x - y, y - x)
    yield from (top / bottom for top, bottom in ((x, y), (y, x)) if bottom)
