"""Counting verdicts by group and puzzle, and the summary that follows from them."""

import sqlite3
import weakref
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any

from make24.desk.research.estimates import difference_interval, mean, pass_at, share_interval
from make24.engine.judge.verdict import REASONS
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


@dataclass
class Group:
    number: int
    by: dict[str, object]
    reasons: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        return _label(self.by)


class Tally:
    """Add every verdict, then ask for the figures."""

    def __init__(self, columns: Sequence[str]) -> None:
        self._columns = columns
        self._groups: dict[tuple[str, ...], Group] = {}
        self._waiting: list[tuple[int, str, bytes, bool]] = []

    @cached_property
    def _db(self) -> sqlite3.Connection:
        """A temporary database spills to disk, so a million answers take no more memory."""
        db = sqlite3.connect("")
        db.execute("CREATE TABLE answers (team, puzzle, vote, correct)")
        weakref.finalize(self, db.close)
        return db

    def add(self, by: Sequence[object], puzzle: str, vote: str, reason: str) -> None:
        key = tuple([name_key("" if value is None else str(value)) for value in by])
        if not (group := self._groups.get(key)):
            values = (value.strip() if isinstance(value, str) else value for value in by)
            group = self._groups[key] = Group(
                len(self._groups), dict(zip(self._columns, values, strict=True))
            )
        group.reasons[reason] += 1
        self._waiting.append(
            (group.number, puzzle, vote.encode(errors="replace"), reason == "correct")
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
        rows = self._db.execute(SOLVED.format("team", "team, puzzle"))
        for group, (_team, *counts) in zip(self._groups.values(), rows, strict=False):
            accuracy = out_of(group.reasons["correct"], group.reasons.total())
            solved = _("Puzzles solved at least once: {count}", count=out_of(*counts))
            yield f"{group}: {accuracy}  {solved}"

    def summary(self) -> dict[str, list[dict[str, Any]]]:
        self._flush()
        self._db.executescript(BY_PUZZLE)
        groups = [*self._groups.values()]
        pairs = [*self._pairs(groups)] if len(groups) <= MOST_PAIRED else []
        return {"groups": [*map(self._figures, groups)], "pairs": pairs}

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
            "reasons": dict(group.reasons.most_common()),
        }

    def _flush(self) -> None:
        self._db.executemany("INSERT INTO answers VALUES (?, ?, ?, ?)", self._waiting)
        self._waiting.clear()


def summary_tables(summary: dict[str, list[dict[str, Any]]]) -> Iterator[list[list[str]]]:
    """The summary for people: a column for each group, then a row for each pair."""
    groups = summary["groups"]
    pairs = summary["pairs"]
    ks = sorted({k for group in groups for k in group["pass_at"]}, key=int)
    reasons = [r for r in reversed(REASONS) if any(r in group["reasons"] for group in groups)]
    yield [
        ["", *(_label(group["by"]) for group in groups)],
        [_("Puzzles"), *(str(group["puzzles"]) for group in groups)],
        [_("Samples"), *(str(group["samples"]) for group in groups)],
        [_("Accuracy"), *(f"{group['accuracy']:.1%}" for group in groups)],
        [_("95% interval"), *("{:.1%} – {:.1%}".format(*group["interval"]) for group in groups)],
        *(
            [f"pass@{k}", *(f"{g['pass_at'][k]:.1%}" if k in g["pass_at"] else "" for g in groups)]
            for k in ks
        ),
        [_("Majority vote"), *(f"{group['majority']:.1%}" for group in groups)],
        *([reason, *(str(g["reasons"].get(reason, 0)) for g in groups)] for reason in reasons),
    ]
    if pairs:
        yield [["", _("Puzzles"), _("Difference"), _("95% interval")]] + [
            [
                f"{_label(pair['a'])} − {_label(pair['b'])}",
                str(pair["puzzles"]),
                f"{pair['difference']:+.1%}",
                "{:+.1%} – {:+.1%}".format(*pair["interval"]),
            ]
            for pair in pairs
        ]


def _label(by: dict[str, object]) -> str:
    return " / ".join(excerpt("" if value is None else value, 100) or "-" for value in by.values())


def out_of(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"
