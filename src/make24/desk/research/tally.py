"""Counting verdicts by group and puzzle, and the summary that follows from them."""

import sqlite3
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from make24.desk.research.estimates import difference_interval, mean, pass_at, share_interval
from make24.engine.difficulty.model import LEVELS
from make24.engine.judge.verdict import REASONS
from make24.game.dealing.deal import UNSOLVABLE
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import name_key

USUAL_K = {1, 2, 3, 5, 10, 20, 25, 50, 100, 200, 500, 1000, *(2**n for n in range(14))}
MOST_PAIRED = 60  # groups

# Answers that tie for the most votes share the puzzle.
BY_PUZZLE = """
    CREATE TABLE puzzles AS
    SELECT team, puzzle, sum(votes) AS samples, sum(won) AS won,
        avg(CASE WHEN votes = most THEN 1.0 * won / votes END) AS majority
    FROM (SELECT team, puzzle, count(*) AS votes, sum(correct) AS won,
              max(count(*)) OVER (PARTITION BY team, puzzle) AS most
          FROM answers GROUP BY team, puzzle, vote)
    GROUP BY team, puzzle;
    CREATE INDEX by_team ON puzzles (team, puzzle);
"""
SOLVED = """
    SELECT {0}, sum(won), count(*)
    FROM (SELECT team, max(correct) AS won FROM answers GROUP BY {1}) GROUP BY 1
"""
DIFFERENCES = """
    SELECT 1.0 * a.won / a.samples - 1.0 * b.won / b.samples, count(*)
    FROM puzzles a JOIN puzzles b USING (puzzle) WHERE a.team = ? AND b.team = ? GROUP BY 1
"""
# A puzzle with no solution, or with too many cards to list them, has no `solutions`.
DIVERSITY = """
    SELECT avg(found), avg(1.0 * found / solutions)
    FROM (SELECT count(DISTINCT same_as) AS found, max(solutions) AS solutions
          FROM answers WHERE team = ? GROUP BY puzzle HAVING max(solutions) > 0)
"""
DIVERSITY_FIELDS = ("distinct", "coverage")
_LEVEL_ORDER = (*LEVELS, UNSOLVABLE)


class Found(NamedTuple):
    """Which solution an answer is."""

    same_as: str | None = None
    solutions: int = 0  # at least so many exist; they are all counted only for a right answer


@dataclass
class Group:
    number: int
    by: dict[str, object]
    reasons: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        return label_of(self.by)


class Tally:
    """Add every verdict, then ask for the figures."""

    def __init__(self, columns: Sequence[str], diversity: bool = False) -> None:
        self._columns = columns
        self._diversity = diversity
        self._groups: dict[tuple[str, ...], Group] = {}
        self._waiting: list[tuple[object, ...]] = []

    @cached_property
    def _db(self) -> sqlite3.Connection:
        """A temporary database spills to disk, so a million answers take no more memory."""
        db = sqlite3.connect("")
        db.execute("CREATE TABLE answers (team, puzzle, vote, correct, same_as, solutions)")
        weakref.finalize(self, db.close)
        return db

    def add(self, by: Sequence[object], puzzle: str, vote: str, reason: str, found: Found) -> None:
        key = tuple([name_key("" if value is None else str(value)) for value in by])
        if not (group := self._groups.get(key)):
            values = (value.strip() if isinstance(value, str) else value for value in by)
            group = self._groups[key] = Group(
                len(self._groups), dict(zip(self._columns, values, strict=True))
            )
        group.reasons[reason] += 1
        self._waiting.append(
            (group.number, puzzle, vote.encode(errors="replace"), reason == "correct", *found)
        )
        if len(self._waiting) >= 2000:
            self._flush()

    def lines(self) -> Iterator[str]:
        """The short summary."""
        self._flush()
        reasons = sum((group.reasons for group in self._groups.values()), Counter[str]())
        yield _("Accuracy: {count}", count=out_of(reasons["correct"], reasons.total()))
        yield from (f"  {r}: {reasons[r]}" for r in reversed(REASONS) if reasons[r])
        for _all, *counts in self._db.execute(SOLVED.format("NULL", "puzzle")):
            yield _("Puzzles solved at least once: {count}", count=out_of(*counts))
        if not self._columns:
            return
        rows = self._db.execute(SOLVED.format("team", "team, puzzle")).fetchall()
        for group in self._in_order():
            _team, *counts = rows[group.number]
            accuracy = out_of(group.reasons["correct"], group.reasons.total())
            solved = _("Puzzles solved at least once: {count}", count=out_of(*counts))
            yield f"{group}: {accuracy}  {solved}"

    def summary(self) -> dict[str, list[dict[str, Any]]]:
        self._flush()
        self._db.executescript(BY_PUZZLE)
        if self._diversity:
            self._db.execute("CREATE INDEX of_team ON answers (team, puzzle)")
        groups = self._in_order()
        pairs = [*self._pairs(groups)] if len(groups) <= MOST_PAIRED else []
        return {"groups": [*map(self._figures, groups)], "pairs": pairs}

    def _in_order(self) -> list[Group]:
        """Levels go from easy to hard. Any other column's values stay as they first came."""
        if not any(value in LEVELS for key in self._groups for value in key):
            return [*self._groups.values()]
        places = [_places(values) for values in zip(*self._groups, strict=True)]

        def place(key: tuple[str, ...]) -> list[int]:
            return [column[value] for column, value in zip(places, key, strict=True)]

        return [self._groups[key] for key in sorted(self._groups, key=place)]

    def _pairs(self, groups: list[Group]) -> Iterator[dict[str, Any]]:
        """How each two groups differ, over the puzzles that they share."""
        for a, b in combinations(groups, 2):
            if shared := dict(self._db.execute(DIFFERENCES, (a.number, b.number))):
                figures = {"difference": mean(shared), "interval": difference_interval(shared)}
                yield {"a": a.by, "b": b.by, "puzzles": sum(shared.values()), **figures}

    def _figures(self, group: Group) -> dict[str, Any]:
        query = (
            "SELECT samples, won, count(*), sum(majority) FROM puzzles WHERE team = ? GROUP BY 1, 2"
        )
        kinds = self._db.execute(query, [group.number]).fetchall()
        puzzles = sum(count for _samples, _right, count, _majority in kinds)
        fewest = min(samples for samples, _right, _count, _majority in kinds)
        won_by_vote = sum(majority for _samples, _right, _count, majority in kinds)

        def chances(k: int) -> dict[float, int]:
            found: dict[float, int] = defaultdict(int)
            for samples, right, count, _majority in kinds:
                found[pass_at(k, samples, right)] += count
            return found

        return {
            "by": group.by,
            "puzzles": puzzles,
            "samples": group.reasons.total(),
            "accuracy": mean(chances(1)),
            "interval": share_interval(chances(1), group.reasons.total()),
            "pass_at": {
                str(k): mean(chances(k)) for k in sorted({*USUAL_K, fewest}) if k <= fewest
            },
            "majority": won_by_vote / puzzles,
            **self._diversity_of(group),
            "reasons": dict(group.reasons.most_common()),
        }

    def _diversity_of(self, group: Group) -> dict[str, float | None]:
        if not self._diversity:
            return {}
        figures = self._db.execute(DIVERSITY, [group.number]).fetchone()
        return dict(zip(DIVERSITY_FIELDS, figures, strict=True))

    def _flush(self) -> None:
        self._db.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)", self._waiting)
        self._waiting.clear()


def _places(values: Sequence[str]) -> dict[str, int]:
    return {value: place for place, value in enumerate(dict.fromkeys((*_LEVEL_ORDER, *values)))}


def label_of(by: dict[str, object]) -> str:
    return " / ".join(excerpt("" if value is None else value, 100) or "-" for value in by.values())


def out_of(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"
