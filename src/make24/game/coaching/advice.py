"""Advice on a hand that is partly played: which step lost it, or how to go on."""

from collections.abc import Sequence
from typing import NamedTuple

from make24.engine.difficulty.model import easiest_way
from make24.engine.method.explanation import Line, explain
from make24.engine.method.methods import Method
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import OPERATIONS, Step, schoolbook
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import Exact

Table = dict[int, Exact]  # the numbers that are left, by place
Tapped = tuple[int, str, int]  # a place, an operation, and the place where the result then lies


class Advice(NamedTuple):
    kept: int  # how many of the player's steps to keep
    lines: list[Line]  # what to do after those; or, if some must go, why


def has_a_negative(puzzle: Puzzle) -> bool:
    """Only then may a step with help go below zero."""
    return min(*puzzle.cards, puzzle.target) < 0


def require_playable(puzzle: Puzzle, taps: Sequence[Tapped]) -> None:
    """The page refuses such a tap itself. tests/cases/steps.jsonl runs against both."""
    try:
        _played(puzzle, taps)
    except (ValueError, KeyError, ZeroDivisionError):
        raise InputError(_("Those steps cannot be played with these cards.")) from None


def advise(puzzle: Puzzle, method: Method, taps: Sequence[Tapped]) -> Advice:
    """The puzzle has a solution."""
    tables, steps = _played(puzzle, taps)
    for kept, (table, step) in enumerate(zip(tables[1:], steps, strict=True)):
        if not _can_finish(_rest(puzzle, table), method):
            equation = schoolbook(f"{step.question} = {step.result}")
            lines = (
                _("{step} was the wrong turn.", step=equation),
                _("After it, you can't make {target}.", target=puzzle.target),
            )
            return Advice(kept, [Line(text, ()) for text in lines])
    places = [*tables[-1]]
    return Advice(
        len(taps),
        [
            line._replace(places=tuple(places[index] for index in line.places))
            for line in explain(_rest(puzzle, tables[-1]), method)
        ],
    )


def _played(puzzle: Puzzle, taps: Sequence[Tapped]) -> tuple[list[Table], list[Step]]:
    """The table at first and after each step, and the steps."""
    tables = [dict(enumerate(puzzle.cards))]
    steps = []
    for first, op, second in taps:
        table = dict(tables[-1])
        left = table.pop(first)
        right = table[second]
        table[second] = OPERATIONS[op](left, right)
        is_too_low = table[second] < 0 and not has_a_negative(puzzle)
        if is_too_low or (puzzle.rules.whole and table[second].denominator > 1):
            raise ValueError
        steps.append(Step(left, op, right, table[second]))
        tables.append(table)
    return tables, steps


def _rest(puzzle: Puzzle, table: Table) -> Puzzle:
    return Puzzle(tuple(table.values()), puzzle.target, puzzle.rules)


def _can_finish(rest: Puzzle, method: Method) -> bool:
    """By any pattern, but only with the operations that the player has been given."""
    return easiest_way(rest, Method(needs=("add",) if method.only_adds else ()).allows) is not None
