"""The two jobs: what each adds to a row, and its summary."""

import sqlite3
from collections import Counter
from collections.abc import Iterator

from make24.desk.formats.columns import NAMES, PUZZLE_NAMES, Row, answer_text
from make24.engine.extraction import extract
from make24.engine.judge.checker import judge
from make24.engine.judge.verdict import REASONS, as_fields
from make24.engine.puzzle import MAX_CHECKED_HAND, MAX_HAND, MAX_LISTED_HAND, Puzzle
from make24.engine.solver.solving import any_solution, solutions
from make24.text.language import _
from make24.text.quoting import excerpt


class Solving:
    names = PUZZLE_NAMES
    fields = ("solvable", "count", "solution")
    most_cards = MAX_HAND

    def __init__(self) -> None:
        self._solvable: Counter[bool] = Counter()

    def do(self, puzzle: Puzzle, cells: Row) -> Row:
        if len(puzzle.cards) > MAX_LISTED_HAND:
            best = any_solution(puzzle)
            count = None if best else 0
        else:
            found = solutions(puzzle)
            best, count = next(iter(found), None), len(found)
        self._solvable[bool(best)] += 1
        return {"solvable": bool(best), "count": count, "solution": best and str(best)}

    def summary(self) -> Iterator[str]:
        yield _(
            "Solvable hands: {count}", count=_out_of(self._solvable[True], self._solvable.total())
        )


class Marking:
    names = NAMES
    most_cards = MAX_CHECKED_HAND

    def __init__(self, extracting: bool) -> None:
        self._extracting = extracting
        self.fields = ("correct", "reason", "message", *(["extracted"] if extracting else []))
        self._reasons: Counter[str] = Counter()
        self._marked_by: Counter[str] = Counter()
        self._right_by: Counter[str] = Counter()
        # A temporary database spills to disk, so a million different puzzles take no more memory.
        self._puzzles = sqlite3.connect("")
        self._puzzles.execute("CREATE TABLE seen (puzzle TEXT PRIMARY KEY, solved) WITHOUT ROWID")

    def do(self, puzzle: Puzzle, cells: Row) -> Row:
        answer = answer_text(cells["answer"])
        found = {"extracted": (answer := extract(answer))} if self._extracting else {}
        verdict = judge(answer, puzzle)
        self._reasons[verdict.reason] += 1
        self._puzzles.execute(
            "INSERT INTO seen VALUES (?, ?) ON CONFLICT (puzzle) DO UPDATE"
            " SET solved = solved OR excluded.solved",
            (f"{puzzle.hand}{puzzle.target}{puzzle.rules.name}", verdict.correct),
        )
        if "by" in cells:
            who = answer_text(cells["by"]).strip()
            self._marked_by[who] += 1
            self._right_by[who] += verdict.correct
        return as_fields(verdict) | found

    def summary(self) -> Iterator[str]:
        yield _("Accuracy: {count}", count=_out_of(self._reasons["correct"], self._reasons.total()))
        yield from (f"  {r}: {self._reasons[r]}" for r in reversed(REASONS) if self._reasons[r])
        solved, puzzles = self._puzzles.execute(
            "SELECT total(solved), count(*) FROM seen"
        ).fetchone()
        self._puzzles.close()
        yield _("Puzzles solved at least once: {count}", count=_out_of(int(solved), puzzles))
        for who, marked in self._marked_by.items():
            yield f"{excerpt(who, 100) or '-'}: {_out_of(self._right_by[who], marked)}"


def _out_of(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"
