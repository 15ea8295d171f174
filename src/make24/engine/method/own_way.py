"""The way that a player found: as steps on her cards, as text, and explained."""

from make24.engine.judge.checker import working_of
from make24.engine.judge.identity import Tree
from make24.engine.method.explanation import Line, Made, joined, lines_for, negated, steps_of
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import schoolbook
from make24.text.language import _
from make24.text.values import Exact


def making_of(answer: str, puzzle: Puzzle) -> Made | None:
    """None unless it is right. Its minus signs come to at most one, in front."""
    if not (tree := working_of(answer, puzzle)):
        return None
    made, is_turned = _without_minuses(tree, dict(enumerate(puzzle.cards)))
    return negated(made) if is_turned else made


def _without_minuses(tree: Tree, cards: dict[int, Exact]) -> tuple[Made, bool]:
    """The tree's value or, if the flag is set, its opposite. It takes its cards out of `cards`."""
    if not tree.right:
        place = next(place for place, card in cards.items() if card == tree.value)
        return Made(cards.pop(place), (place,)), False
    if not tree.left:
        made, is_turned = _without_minuses(tree.right, cards)
        return made, not is_turned
    left, left_is_turned = _without_minuses(tree.left, cards)
    right, right_is_turned = _without_minuses(tree.right, cards)
    if tree.op in "*/":
        return joined(left, tree.op, right), left_is_turned != right_is_turned
    takes_away = right_is_turned != (tree.op == "-")
    if left_is_turned == takes_away:
        return joined(left, "+", right), left_is_turned
    return (joined(left, "-", right) if takes_away else joined(right, "-", left)), False


def text_of(made: Made) -> str:
    """One expression, whose brackets keep its steps apart."""
    if not made.step:
        is_plain = made.value >= 0 and made.value.denominator == 1
        return str(made.value) if is_plain else f"({made.value})"
    op = made.step.op
    left, right = made.parts
    first = _operand(left, "+-" if op in "*/" else "")
    second = _operand(right, "+-*/" if op in "*/" else "+-")
    return f"-({first} {op} {second})" if made.step.negated else f"{first} {op} {second}"


def _operand(made: Made, bracketed: str) -> str:
    return f"({text_of(made)})" if made.step and made.step.op in bracketed else text_of(made)


def lines_from(answer: str, easiest: Made | None, puzzle: Puzzle) -> list[Line]:
    """Her way if the answer is right, and then any easier one. Otherwise the easiest."""
    hers = making_of(answer, puzzle)
    lines = lines_for(hers or easiest, puzzle)
    if hers and easiest and _last_step(hers) != _last_step(easiest):
        lines.append(Line(_("Another way: {text}.", text=schoolbook(text_of(easiest))), ()))
    return lines


def _last_step(made: Made) -> object:
    """Any order of one sum or product is one way."""
    operations = {step.op for step in steps_of(made)}
    if not made.step or operations <= {"+", "-"} or operations <= {"*", "/"}:
        return operations <= {"+", "-"}
    return made.step.op, {made.step.left, made.step.right}
