"""What each of the two jobs of `batch` makes of one row. These run in other processes too."""

from collections.abc import Callable

from make24.desk.formats.cells import PuzzleDefaults, answer_text, puzzle_in, samples_in
from make24.engine.extraction import extract
from make24.engine.judge.checker import judge, verdict_fields
from make24.engine.judge.spelling import MAX_LENGTH, PLAIN
from make24.engine.puzzle import MAX_HAND
from make24.errors import InputError
from make24.game.dealing.facts import described, solved

CellsByRole = dict[str, object]  # by role


# The new columns; the puzzle, the same for every order of its cards; and the answer, the same for
# every spelling. A plain tuple, as a named one is slow to send between processes.
Result = tuple[dict[str, object], str, str]


def solve_row(defaults: PuzzleDefaults, describing: bool, cells: CellsByRole) -> list[Result]:
    puzzle = puzzle_in(cells, defaults, MAX_HAND)
    return [(described(puzzle) if describing else solved(puzzle), "", "")]


def mark_row(defaults: PuzzleDefaults, extracting: bool, cells: CellsByRole) -> list[Result]:
    """A result for each output in the row."""
    puzzle = puzzle_in(cells, defaults)
    samples = samples_in(cells["answer"])
    key = f"{sorted(puzzle.cards)}{puzzle.target}{puzzle.rules.name}"
    results = []
    for number, sample in enumerate(samples or [cells["answer"]]):
        answer = extract(answer_text(sample)) if extracting else answer_text(sample)
        added = verdict_fields(judge(answer, puzzle), puzzle)
        if extracting:
            added["extracted"] = answer
        if samples:
            added["sample"] = number
        spelled = answer if answer.isascii() else answer.translate(PLAIN)
        vote = "".join(spelled[:MAX_LENGTH].split()).removesuffix(f"={puzzle.target}")
        results.append((added, key, vote))
    return results


def guarded(job: Callable[[CellsByRole], list[Result]], cells: CellsByRole | str) -> list[Result]:
    """The job's results, or the row's error. In place of cells comes an error that is known."""
    try:
        return [({"error": cells}, "", "")] if isinstance(cells, str) else job(cells)
    except InputError as error:
        return [({"error": str(error)}, "", "")]
