"""What each of the two jobs of `batch` makes of one row. These run in other processes too."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from make24.desk.logs.puzzles import Puzzles
from make24.desk.logs.replies import answer_text
from make24.desk.research.tally import Found
from make24.engine.extraction import extract
from make24.engine.judge.checker import judge, verdict_fields
from make24.engine.judge.spelling import MAX_LENGTH, PLAIN
from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle import MAX_HAND, MAX_LISTED_HAND, Puzzle
from make24.engine.solver.solving import any_solution, solutions
from make24.game.dealing.deal import UNSOLVABLE
from make24.game.dealing.facts import described, level_of, solved
from make24.text.errors import InputError

CellsByRole = dict[str, Any]  # The answer's is a list of samples.

# The new columns; the puzzle, the same for every order of its cards; the answer, the same for
# every spelling; and which solution it is. A plain tuple, as a named one is slow to send.
Result = tuple[dict[str, object], str, str, Found | None]


class Extras(NamedTuple):
    """What marking does beside judging."""

    extracting: bool = False
    diversity: bool = False
    level: bool = False


def solve_row(puzzles: Puzzles, describing: bool, cells: CellsByRole) -> list[Result]:
    puzzle = puzzles.read(cells, MAX_HAND)
    return [(described(puzzle) if describing else solved(puzzle), "", "", None)]


def mark_row(puzzles: Puzzles, extras: Extras, cells: CellsByRole) -> list[Result]:
    """A result for each output in the row."""
    puzzle = puzzles.read(cells)
    key = f"{sorted(puzzle.cards)}{puzzle.target}{puzzle.rules.name}"
    results: list[Result] = []
    for sample in cells["answer"]:
        answer = extract(answer_text(sample)) if extras.extracting else answer_text(sample)
        verdict = judge(answer, puzzle, one_working=extras.extracting)
        added = verdict_fields(verdict, puzzle)
        found = _found(verdict, _in_order(puzzle)) if extras.diversity else None
        if extras.extracting:
            added["extracted"] = answer
        if found:
            added["same_as"] = found.same_as
        if extras.level:
            added["level"] = _level(_in_order(puzzle))
        spelled = answer if answer.isascii() else answer.translate(PLAIN)
        vote = "".join(spelled[:MAX_LENGTH].split()).removesuffix(f"={puzzle.target}")
        results.append((added, key, vote, found))
    return results


def _in_order(puzzle: Puzzle) -> Puzzle:
    return puzzle._replace(cards=tuple(sorted(puzzle.cards)), names=())


def _found(verdict: Verdict, puzzle: Puzzle) -> Found:
    """Solutions are counted only for a puzzle that has been solved, as that can be slow."""
    if solution := verdict.solution:
        return Found(str(solution), _count(puzzle))
    return Found(None, int(len(puzzle.cards) <= MAX_LISTED_HAND and _is_solvable(puzzle)))


@lru_cache(maxsize=20_000)
def _count(puzzle: Puzzle) -> int:
    return len(solutions(puzzle))


@lru_cache(maxsize=20_000)
def _is_solvable(puzzle: Puzzle) -> bool:
    return any_solution(puzzle) is not None


@lru_cache(maxsize=20_000)
def _level(puzzle: Puzzle) -> str | None:
    return (level_of(puzzle) or UNSOLVABLE) if len(puzzle.cards) <= MAX_HAND else None


def guarded(job: Callable[[CellsByRole], list[Result]], cells: CellsByRole | str) -> list[Result]:
    """The job's results, or the row's error. In place of cells comes an error that is known."""
    try:
        return [({"error": cells}, "", "", None)] if isinstance(cells, str) else job(cells)
    except InputError as error:
        return [({"error": str(error)}, "", "", None)]
