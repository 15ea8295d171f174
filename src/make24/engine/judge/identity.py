"""Which of a puzzle's listed solutions a right answer is, however it was spelled."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from make24.engine.judge.parser import Side
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.solver.expression import OPERATIONS, Expression
from make24.engine.solver.forms import FAMILY, INVERSE, Form, card_form, gather
from make24.engine.solver.listing import listed_form
from make24.engine.solver.solving import signed
from make24.text.values import Exact, magnitude


class Tree(NamedTuple):
    """A card has no `op`. A leading minus has no `left`."""

    value: Exact
    op: str = ""
    left: "Tree | None" = None
    right: "Tree | None" = None


def listed_solution(work: Sequence[Side], puzzle: Puzzle) -> Expression | None:
    if len(puzzle.cards) > MAX_LISTED_HAND:
        return None
    return signed(listed_form(_form(tree_of(work, puzzle)), puzzle), puzzle)


def tree_of(work: Sequence[Side], puzzle: Puzzle) -> Tree:
    """The steps as one expression. Of two equal numbers, the older is used first."""
    unused = [*map(Tree, puzzle.cards)]
    for side in work:
        stack: list[Tree] = []
        for item in side.postfix:
            if not isinstance(item, str):
                stack.append(unused.pop([tree.value for tree in unused].index(item)))
            elif item == "negate":
                operand = stack.pop()
                stack.append(Tree(-operand.value, "-", None, operand))
            else:
                right, left = stack.pop(), stack.pop()
                stack.append(Tree(OPERATIONS[item](left.value, right.value), item, left, right))
        unused += stack
    return unused[-1]


def _form(tree: Tree) -> Form:
    """Without signs, as the solver has it: a negative sum is turned round."""
    if not tree.op:
        return card_form(magnitude(tree.value))
    if not tree.left and tree.right:
        return _form(tree.right)
    family = FAMILY[tree.op]
    ups: list[Form] = []
    downs: list[Form] = []
    for part, up in _parts(tree, family, up=family == "*" or tree.value >= 0):
        turned = family == "+" and part.value < 0
        (ups if up != turned else downs).append(_form(part))
    return gather(family, ups, downs, magnitude(tree.value).as_integer_ratio())


def _parts(tree: Tree, family: str, up: bool) -> Iterator[tuple[Tree, bool]]:
    """The terms of a sum or the factors of a product, and whether each is added or multiplied."""
    if tree.right and not tree.left:
        yield from _parts(tree.right, family, up if family == "*" else not up)
    elif tree.left and tree.right and FAMILY[tree.op] == family:
        yield from _parts(tree.left, family, up)
        yield from _parts(tree.right, family, up if tree.op in INVERSE else not up)
    else:
        yield tree, up
