"""Hints towards a solution."""

from make24.engine.solver.expression import Expression, schoolbook, working
from make24.text.language import _


def hints_for(solutions: list[Expression]) -> list[str]:
    """The last step of the simplest solution, then its first."""
    if not solutions:
        return [_("Not every hand has a solution.")]
    steps = working(solutions[0])
    if not steps:
        return [_("One card is enough.")]
    last = next(step for step in steps if step.result == solutions[0].value)  # not a final × 1
    if last.op in "+*" and last.left > last.right:  # as the times tables have it
        last = last._replace(left=last.right, right=last.left)
    return [
        _("Hint: aim for {step}", step=schoolbook(last.question)),
        _("Hint: start with {step}", step=schoolbook(steps[0].question)),
    ][: len(steps)]
