"""Hints towards the solution that a person would find first."""

from typing import NamedTuple

from make24.engine.method.explanation import easiest_making, has_spare_cards, steps_of
from make24.engine.method.methods import ANY_METHOD, Method
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import Step, schoolbook
from make24.text.language import N_, _


class Hint(NamedTuple):
    """`str()` gives it in the reader's language."""

    message: str
    step: Step | None = None

    def __str__(self) -> str:
        return _(self.message, step=schoolbook(self.step and self.step.question))


def hints_for(puzzle: Puzzle, method: Method = ANY_METHOD) -> list[Hint]:
    """The step that reaches the target, then the first of the others."""
    made = easiest_making(puzzle, method)
    if not made:
        return [Hint(N_("Not every hand has a solution."))]
    steps = [*steps_of(made)]
    if not steps:
        return [Hint(N_("One card is enough."))]
    reaching = made
    while has_spare_cards(reaching) and reaching.parts[0].step:  # A final × 1 is no help.
        reaching = reaching.parts[0]
    last = reaching.step or steps[-1]
    steps.remove(last)
    if last.op in "+*" and last.left > last.right:  # as the times tables have it
        last = last._replace(left=last.right, right=last.left)
    hints = [Hint(N_("Hint: aim for {step}"), last)]
    if reaching is not made and len(reaching.places) == 2:
        return [*hints, Hint(N_("Hint: the other cards change nothing."))]
    return hints + [Hint(N_("Hint: start with {step}"), step) for step in steps[:1]]
