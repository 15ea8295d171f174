"""Judging unfinished work a step at a time, up to the first step that loses the game."""

import re

from make24.engine.judge.checker import judge
from make24.engine.judge.following import Attempt, Follower, first_to_mend
from make24.engine.judge.steps import WrittenStep, layouts
from make24.engine.judge.tokens import Unreadable, tokenizations
from make24.engine.judge.verdict import Verdict
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import Hand, Left, Puzzle
from make24.engine.puzzle.faces import spaced
from make24.engine.solver.search import Search, playable_hands
from make24.text.language import _
from make24.text.quoting import excerpt


def judge_steps(text: str, puzzle: Puzzle) -> list[Verdict]:
    if claims_no_solution(text, puzzle.target):
        claim = judge(text, puzzle)
        return [Verdict(claim.reason, claim.message, Left(puzzle.cards))]
    if not text.strip():
        return []
    try:
        readings = [
            _follow(text, steps, puzzle)
            for steps in layouts(text, tokenizations(text, puzzle.deck.letters))
        ]
        return max(readings, key=_correct_steps)
    except Unreadable as problem:
        # The steps before the one that cannot be read still count.
        before = re.sub(
            r"[\n,;，；。][^\n,;，；。]*\Z|\A[^\n,;，；。]*\Z", "", text[: problem.position]
        )
        verdicts = judge_steps(before, puzzle)
        if not all(verdicts):
            return verdicts
        left = verdicts[-1].left if verdicts else Left(puzzle.cards)
        return [*verdicts, Verdict("unreadable", str(problem), left)]


def _correct_steps(verdicts: list[Verdict]) -> int:
    return sum(1 for verdict in verdicts if verdict.correct)


def _follow(text: str, steps: list[WrittenStep], puzzle: Puzzle) -> list[Verdict]:
    follower = Follower(text, puzzle)
    attempts = [Attempt(puzzle.cards)]
    verdicts: list[Verdict] = []
    for step in steps:
        attempts = follower.step(attempts, step, restarts=True)
        legal = [attempt for attempt in attempts if attempt.fault is None and attempt.slip is None]
        alive = [attempt for attempt in legal if _can_finish(attempt.left, puzzle)]
        if not alive:
            last = (legal or attempts)[0]
            if (fault := first_to_mend([last.fault, last.slip])) is None:
                message = _("{target} can no longer be made from {numbers}.")
                numbers = spaced(map(excerpt, last.left))
                fault = Verdict("dead_end", message.format(target=puzzle.target, numbers=numbers))
            return [*verdicts, Verdict(fault.reason, fault.message, Left(last.left))]
        attempts = alive
        verdicts.append(Verdict("correct", _("Correct!"), Left(alive[0].left)))
    return verdicts


def _can_finish(left: Hand, puzzle: Puzzle) -> bool:
    """Signs do not matter, as an answer may start with a minus."""
    if len(left) == 1:
        return left[0] == puzzle.target
    rest = Puzzle(left, puzzle.target, puzzle.rules)
    search = Search(puzzle.rules.whole)
    return any(search.reaches(hand, rest.goal) for hand in playable_hands(rest))
