"""The last steps that good players look for, and the arithmetic that a hand needs.

As in the search, signs are set aside: (-3) × (-8) has the pattern 3x8.
"""

import re
from collections.abc import Iterator
from typing import Literal, get_args

from make24.engine.puzzle import MAX_TARGET, Hand, Puzzle
from make24.engine.solver.search import Search, Way, playable_hands, splits
from make24.engine.solver.values import ONE, ZERO, Value
from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH, magnitude, one_of

Need = Literal["add", "multiply", "fraction"]
NEEDS: tuple[Need, ...] = get_args(Need)

PRODUCT = "product"  # to ask for any AxB
FAMILIES = {"*": PRODUCT, "+": "sum", "-": "difference", "/": "quotient"}
_FACTORS = re.compile(r"([0-9]{1,10})\s*[x×*·]\s*([0-9]{1,10})")


def changes_nothing(way: Way) -> bool:
    """Adding or taking 0, or multiplying or dividing by 1."""
    _left, x, op, _right, y = way
    idle = ZERO if op in "+-" else ONE
    return y == idle or (op in "+*" and x == idle)


def pattern_of(way: Way) -> str | None:
    """The pattern that a last step is, if it is one."""
    _left, x, op, _right, y = way
    if x[1] > 1 or y[1] > 1 or changes_nothing(way):
        return None
    if op != "*":
        return FAMILIES[op]
    small, large = sorted((x[0], y[0]))
    return f"{small}x{large}" if small else None  # 0 × anything would be endless patterns.


def is_of_pattern(way: Way, pattern: str) -> bool:
    found = pattern_of(way)
    return found is not None and pattern in (found, FAMILIES[way[2]])


def patterns(puzzle: Puzzle) -> list[str]:
    """The products, the one with the closest factors first, then sum, difference and quotient."""
    found = set(map(pattern_of, _pattern_steps(puzzle)))
    products = [name for name in found if name and name[0].isdigit()]
    products.sort(key=lambda name: int(name.partition("x")[0]), reverse=True)
    return products + [name for name in FAMILIES.values() if name in found]


def has_pattern(puzzle: Puzzle, pattern: str) -> bool:
    return any(is_of_pattern(way, pattern) for way in _pattern_steps(puzzle))


def needs(puzzle: Puzzle) -> Need:
    """The least that solves a hand which is known to have a solution."""
    hands = playable_hands(puzzle)
    if any(magnitude(puzzle.target) in _signed_sums(hand) for hand in hands):
        return "add"
    search = _whole_search(puzzle)
    whole_target = puzzle.goal[1] == 1
    if whole_target and any(_by_whole_steps(search, hand, puzzle.goal) for hand in hands):
        return "multiply"
    return "fraction"


def _signed_sums(hand: Hand) -> set[object]:
    sums = {hand[0]}
    for card in hand[1:]:
        sums = {magnitude(total + sign * card) for total in sums for sign in (1, -1)}
    return {*sums}


def _pattern_steps(puzzle: Puzzle) -> Iterator[Way]:
    if puzzle.goal[1] > 1:
        return
    search = _whole_search(puzzle)
    for hand in playable_hands(puzzle):
        for parting in splits(hand):
            for way in search.ways_across([parting], puzzle.goal):
                if pattern_of(way) and _has_whole_sides(search, way):
                    yield way
                    if way[1] == ZERO and way[2] == "/":
                        break  # The rest are 0 with every value of the other cards.


def _whole_search(puzzle: Puzzle) -> Search:
    """A search of whole steps cannot take a card that is a fraction, so then we check each step."""
    return Search(whole=all(card.denominator == 1 for card in puzzle.cards))


def _has_whole_sides(search: Search, way: Way) -> bool:
    if search.whole:
        return True
    return all(len(hand) == 1 or _by_whole_steps(search, hand, value) for hand, value in sides(way))


def _by_whole_steps(search: Search, hand: Hand, value: Value) -> bool:
    if value[1] > 1 or len(hand) == 1:
        return False
    return any(_has_whole_sides(search, way) for way in search.ways(hand, value))


def sides(way: Way) -> tuple[tuple[Hand, Value], tuple[Hand, Value]]:
    left, x, _op, right, y = way
    return (left, x), (right, y)


def read_pattern(text: object) -> str:
    """A pattern in its usual spelling: 8×3 is 3x8."""
    word = text.translate(HALF_WIDTH).strip().lower() if isinstance(text, str) else ""
    if word in FAMILIES.values():
        return word
    if factors := _FACTORS.fullmatch(word):
        small, large = sorted(map(int, factors.groups()))
        if small > 1 and small * large <= MAX_TARGET:
            return f"{small}x{large}"
    message = _('A pattern is two factors, such as 3x8, or one of {choices}; not "{text}".')
    raise InputError(message.format(choices=", ".join(FAMILIES.values()), text=excerpt(text)))


def made_by(pattern: str) -> int | None:
    """The one target that a pattern makes, if it names its factors."""
    factors = _FACTORS.fullmatch(pattern)
    return int(factors[1]) * int(factors[2]) if factors else None


def read_needs(given: object) -> tuple[Need, ...]:
    """One or more needs, as a list or as text with commas, in their usual order."""
    words = given
    if isinstance(given, str):
        words = re.findall(r"[^\s,;、]+", given.translate(HALF_WIDTH))
    if not isinstance(words, list | tuple | set) or not words:
        words = [given]
    chosen = {one_of(word, NEEDS, _("What a hand needs")) for word in words}
    return tuple(need for need in NEEDS if need in chosen)
