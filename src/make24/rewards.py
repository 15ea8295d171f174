"""Rewards for training language models, in the calling conventions of TRL and verl.

Each finds the answer as `make24 batch check --extract` does, and gives 1.0 if it is correct,
`format_score` if it is readable but wrong, and else 0.0. With `format_needs_cards`, a wrong answer
must also use the cards. With `strict`, only one expression in one closed <answer> tag is paid.
Nothing that a model writes raises; a bad puzzle raises InputError.
"""

import warnings
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from make24.desk.formats.cells import PuzzleDefaults, puzzle_in
from make24.desk.formats.columns import (
    NAMES,
    PUZZLE_ROLES,
    Column,
    Row,
    find_columns,
    is_empty,
    listed,
    native,
    plain,
    possible_target,
    unpacked,
)
from make24.desk.logs.prompts import stated_in
from make24.desk.logs.replies import answer_text
from make24.engine.extraction import extract, strictly
from make24.engine.judge.checker import judge, uses_the_cards
from make24.engine.puzzle import Puzzle
from make24.text.errors import InputError
from make24.text.language import _

__all__ = ["compute_score", "trl_reward"]


class _Terms(NamedTuple):
    format_score: float
    format_needs_cards: bool
    strict: bool


def trl_reward(
    prompts: object = None,
    completions: Sequence[object] = (),
    *,
    format_score: float = 0.0,
    format_needs_cards: bool = False,
    strict: bool = False,
    **columns: Any,
) -> list[float | None]:
    """A reward for each completion, plain or chat; None for a row with no cards, of another task.

    The puzzle is in the dataset's columns. `target`, `rules` and `deck` may each be one value.
    With no target, that is the one which the prompt states for these cards, or else 24.
    """
    lists = {
        name: cells
        for name, given in columns.items()
        if hasattr(cells := native(given), "__len__") and not isinstance(cells, str)
    }
    single = {name: given for name, given in columns.items() if name not in lists}
    defaults = PuzzleDefaults(single.get("target"), single.get("rules"), single.get("deck"))
    first = {
        name: next((cell for cell in cells if cell is not None), None)
        for name, cells in lists.items()
    }
    found = _columns_of(first, defaults) if completions else {}
    used = {key: lists[key] for column in found.values() for key in column.keys}
    for name, cells in used.items():
        if len(cells) != len(completions):
            message = _('The column "{text}" has {count} rows, for {wanted} completions.')
            raise InputError(message.format(text=name, count=len(cells), wanted=len(completions)))
    terms = _Terms(format_score, format_needs_cards, strict)
    asked = native(prompts) if isinstance(native(prompts), list) else []
    rewards: list[float | None] = []
    for place, completion in enumerate(completions):
        row = {name: cells[place] for name, cells in used.items()}
        by_role = {role: column.of(row) for role, column in found.items()}
        if by_role["cards"] is None:
            rewards.append(None)
            continue
        puzzle = puzzle_in(by_role, defaults)
        if is_empty(by_role.get("target")) and defaults.target is None and asked[place:]:
            puzzle = stated_in(asked[place], puzzle)
        rewards.append(_reward(completion, puzzle, terms))
    return rewards


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: object = None,
    extra_info: object = None,
    *,
    format_score: float = 0.0,
    format_needs_cards: bool = False,
    strict: bool = False,
    rules: str | None = None,
    target: object = None,
    deck: str | None = None,
    **other: object,  # verl passes more when it also has a reward model.
) -> float:
    """The reward for one output. `ground_truth` holds `numbers` and `target`, or is the cards."""
    truth = unpacked(ground_truth)
    defaults = PuzzleDefaults(target, rules, deck)
    if is_empty(truth):
        raise InputError(_("The ground truth is missing."))
    row = truth if isinstance(truth, Mapping) else {"cards": truth}
    cells = {role: column.of(row) for role, column in _columns_of(row, defaults).items()}
    for role, given in defaults._asdict().items():
        own = native(cells.get(role))
        if not is_empty(given) and not is_empty(own) and plain(own) != plain(given):
            _warn_once(
                _(
                    '{role}="{given}" replaces the "{own}" of the ground truth.',
                    role=role,
                    given=given,
                    own=own,
                )
            )
            del cells[role]
    terms = _Terms(format_score, format_needs_cards, strict)
    return _reward(solution_str, puzzle_in(cells, defaults), terms)


def _columns_of(row: Row, defaults: PuzzleDefaults) -> dict[str, Column]:
    names = {name: str(name) for name in row}
    found = find_columns(names, PUZZLE_ROLES, {}, row)
    if "cards" not in found:
        message = _("No column is called {wanted}. Found: {found}.")
        raise InputError(
            message.format(wanted=NAMES["cards"][0].replace(" ", "/"), found=listed(names) or "-")
        )
    if "target" not in found and defaults.target is None and (name := possible_target(row, ())):
        _warn_once(
            _('Taking 24 for the target. If "{text}" holds it, rename that to "target".', text=name)
        )
    return found


@cache
def _warn_once(message: str) -> None:
    warnings.warn(message, stacklevel=4)


def _reward(output: object, puzzle: Puzzle, terms: _Terms) -> float:
    format_score, format_needs_cards, strict = terms
    if not isinstance(format_score, int | float) or not format_score < 1:
        raise InputError(_("format_score must be a number below 1."))
    try:
        answer = (strictly if strict else extract)(answer_text(output)) or ""
        verdict = judge(answer, puzzle, one_working=True)
    except InputError:  # deep nesting, or a claim of no solution for a hand too large to search
        return 0.0
    if verdict.correct:
        return 1.0
    if verdict.reason == "unreadable" or (
        format_needs_cards and not uses_the_cards(answer, puzzle)
    ):
        return 0.0
    return float(format_score)
