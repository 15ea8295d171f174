"""Rewards for training language models, in the calling conventions of TRL and verl.

Each finds the answer as `make24 batch check --extract` does, and gives 1.0 if it is correct and
0.0 if not. Nothing that a model writes raises; a puzzle that cannot be read raises InputError.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from make24.desk.formats.columns import PUZZLE_NAMES, answer_text, find_columns, puzzle_in
from make24.engine.extraction import extract
from make24.engine.judge.checker import judge
from make24.engine.puzzle import Puzzle
from make24.errors import InputError

__all__ = ["compute_score", "trl_reward"]


def trl_reward(
    prompts: object = None, completions: Sequence[object] = (), **columns: Any
) -> list[float]:
    """A reward for each completion, plain or chat. The puzzle is in the dataset's columns."""
    found = find_columns({name: name for name in columns}, PUZZLE_NAMES)
    rows = ({name: columns[name][i] for name in found.values()} for i in range(len(completions)))
    return [_reward(c, puzzle_in(row, found)) for c, row in zip(completions, rows, strict=True)]


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: Mapping[str, object],
    extra_info: object = None,
    **other: object,  # verl passes more when it also has a reward model.
) -> float:
    """The reward for one output. `ground_truth` holds `numbers` and `target`."""
    found = find_columns({name: name for name in ground_truth}, PUZZLE_NAMES)
    return _reward(solution_str, puzzle_in(ground_truth, found))


def _reward(output: object, puzzle: Puzzle) -> float:
    try:
        return float(judge(extract(answer_text(output)), puzzle).correct)
    except InputError:  # a claim of no solution, for a hand too large to search
        return 0.0
