"""The last steps that good players look for, and the arithmetic that a hand needs.

A product is named without its signs: (-3) × (-8) has the pattern 3x8.
"""

import re
from collections.abc import Iterator
from itertools import product
from operator import mul
from typing import Literal, get_args

from make24.engine.method.whole_steps import LastStep, WholeSteps
from make24.engine.puzzle import MAX_TARGET, Hand, Puzzle
from make24.engine.solver.expression import Step
from make24.engine.solver.search import playable_hands
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH, Exact, magnitude, one_of

Need = Literal["add", "multiply", "fraction"]
NEEDS: tuple[Need, ...] = get_args(Need)

PRODUCT = "product"  # to ask for any AxB
FAMILIES = {"*": PRODUCT, "+": "sum", "-": "difference", "/": "quotient"}
_FACTORS = re.compile(r"([0-9]{1,10})\s*[x×*·]\s*([0-9]{1,10})")


def pattern_of(step: Step) -> str | None:
    """The pattern that a last step is, if it is one."""
    left, right = magnitude(step.left), magnitude(step.right)
    idle = 0 if step.op in "+-" else 1
    changes_nothing = right == idle or (step.op in "+*" and left == idle)
    if changes_nothing or step.negated or left.denominator > 1 or right.denominator > 1:
        return None
    if step.op != "*":
        return FAMILIES[step.op]
    small, large = sorted((left, right))
    return f"{small}x{large}" if small else None  # 0 × anything would be endless patterns.


def is_of_pattern(step: Step, pattern: str) -> bool:
    found = pattern_of(step)
    return found is not None and pattern in (found, FAMILIES[step.op])


def patterns(puzzle: Puzzle) -> list[str]:
    """The products, the one with the closest factors first, then sum, difference and quotient."""
    found = {pattern_of(last.step) for last in _last_steps(puzzle)}
    products = [name for name in found if name and name[0].isdigit()]
    products.sort(key=lambda name: int(name.partition("x")[0]), reverse=True)
    return products + [name for name in FAMILIES.values() if name in found]


def steps_of_pattern(puzzle: Puzzle, pattern: str) -> Iterator[LastStep]:
    return (last for last in _last_steps(puzzle) if is_of_pattern(last.step, pattern))


def needs(puzzle: Puzzle) -> Need:
    """The least that solves a hand which is known to have a solution."""
    hands = _hands(puzzle)
    if any(puzzle.target in _sums(hand) for hand in hands):
        return "add"
    # Without signs, as an answer may start with a minus.
    unsigned = puzzle._replace(cards=puzzle.magnitudes, target=magnitude(puzzle.target))
    return "multiply" if any(_last_steps(unsigned)) else "fraction"


def _sums(hand: Hand) -> set[Exact]:
    """Each card is added or taken away, and the first that is written is added."""
    all_signs = (signs for signs in product((1, -1), repeat=len(hand)) if 1 in signs)
    return {sum(map(mul, signs, hand)) for signs in all_signs}


def _last_steps(puzzle: Puzzle) -> Iterator[LastStep]:
    steps = WholeSteps(puzzle)
    for hand in _hands(puzzle):
        yield from steps.last_steps(hand, puzzle.target)


def _hands(puzzle: Puzzle) -> list[Hand]:
    """Rules that let cards be left out allow no negative ones."""
    return [tuple(sorted(puzzle.cards))] if puzzle.rules.every_card else playable_hands(puzzle)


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
