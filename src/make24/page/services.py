"""What the page asks for besides a room, of the server and of the browser's worker alike."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from make24.engine.judge.checker import judge
from make24.engine.judge.verdict import as_fields
from make24.engine.puzzle import MAX_CHECKED_HAND, MAX_HAND, MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.reading import read_puzzle, written_target
from make24.engine.solver.expression import schoolbook
from make24.engine.solver.solving import any_solution, solutions
from make24.game.views import hand_fields
from make24.text.language import speaking

Query = Mapping[str, str]

MOST_SHOWN = 200  # solutions


class Reply(NamedTuple):
    body: bytes
    media_type: str = "application/json"


def json_reply(**fields: object) -> Reply:
    return Reply(json.dumps(fields).encode())


def solve(query: Query, body: bytes) -> Reply:
    """The simplest solutions and their count. A hand too large to list gets one, and no count."""
    puzzle = _puzzle(query, MAX_HAND)
    if len(puzzle.cards) > MAX_LISTED_HAND:
        found = [one] if (one := any_solution(puzzle)) else []
        count = None if found else 0
    else:
        count = len(found := solutions(puzzle))
    shown = [
        {"text": schoolbook(solution), "steps": [*map(schoolbook, solution.steps)]}
        for solution in found[:MOST_SHOWN]
    ]
    return json_reply(**hand_fields(puzzle), solutions=shown, count=count)


def check(query: Query, body: bytes) -> Reply:
    puzzle = _puzzle(query, MAX_CHECKED_HAND)
    return json_reply(**hand_fields(puzzle), **as_fields(judge(query.get("answer", ""), puzzle)))


def _puzzle(query: Query, most: int) -> Puzzle:
    target = written_target(query.get("target") or 24)
    return read_puzzle(query.get("cards", ""), target, query.get("rules") or "standard", most=most)


SERVICES = {"solve": solve, "check": check}


def call(name: str, query: Query, body: bytes, lang: str) -> Reply:
    with speaking(lang):
        return SERVICES[name](query, body)
