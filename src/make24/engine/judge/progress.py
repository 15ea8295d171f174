"""Judging unfinished work a step at a time, up to the first step that loses the game."""

import re

from make24.engine.judge.checker import judge
from make24.engine.judge.following import Attempt, Follower, first_to_mend
from make24.engine.judge.moves import Prospects
from make24.engine.judge.steps import WrittenStep, layouts
from make24.engine.judge.tokens import Unreadable, kinds_of, tokenizations
from make24.engine.judge.verdict import Verdict
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import Puzzle

_LAST_STEP = re.compile(r"[\n,;，；。][^\n,;，；。]*\Z|\A[^\n,;，；。]*\Z")


def judge_steps(text: str, puzzle: Puzzle) -> list[Verdict]:
    if claims_no_solution(text, puzzle.target):
        claim = judge(text, puzzle)
        return [Verdict(claim.reason, claim.message, puzzle.cards)]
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
        verdicts = judge_steps(_LAST_STEP.sub("", text[: problem.position]), puzzle)
        if not all(verdicts):
            return verdicts
        left = verdicts[-1].left if verdicts else puzzle.cards
        return [*verdicts, Verdict("unreadable", str(problem), left)]


def _correct_steps(verdicts: list[Verdict]) -> int:
    return sum(1 for verdict in verdicts if verdict.correct)


def _follow(text: str, steps: list[WrittenStep], puzzle: Puzzle) -> list[Verdict]:
    """Only a step that leaves fewer numbers than ever before is paid, so none is paid twice."""
    follower, prospects = Follower(text, puzzle), Prospects(puzzle)
    attempts = [Attempt(puzzle.cards)]
    verdicts: list[Verdict] = []
    left = puzzle.cards
    said = set()
    won = False
    for step in filter(_may_combine, steps):
        written = text[step.sides[0][0].start : step.sides[-1][-1].end]
        followed = follower.step(attempts, step, restarts=True)
        legal = _legal(followed)
        spelling = _spelling(step)
        if not legal and spelling in said:
            continue
        said.add(spelling)
        if not legal and verdicts:  # It may be the whole solution, which the steps so far began.
            afresh = _legal(follower.step([Attempt(puzzle.cards)], step, restarts=False))
            legal = [attempt for attempt in afresh if follower.conclusion(attempt) is None]
        if not legal:
            fault = first_to_mend([followed[0].fault, followed[0].slip])
            assert fault is not None
            return [*verdicts, Verdict(fault.reason, fault.message, left, written)]
        combining = [attempt for attempt in legal if len(attempt.work[-1].numbers) > 1]
        if not combining:  # as in 8/3 = 8/3, when that is one number
            continue
        meant = _most_likely(combining, step)
        attempts = [attempt for attempt in meant if prospects.can_finish(attempt.left)]
        if not attempts:
            return verdicts if won else [*verdicts, prospects.verdict(meant[0].left, written)]
        furthest = min(attempts, key=lambda attempt: len(attempt.left))
        if len(furthest.left) < len(left) and not won:
            left = furthest.left
            verdicts.append(prospects.verdict(left, written))
            won = follower.conclusion(furthest) is None
    return verdicts


def _legal(attempts: list[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.fault is None and attempt.slip is None]


def _spelling(step: WrittenStep) -> tuple[object, ...]:
    return tuple((token.kind, token.number) for side in step.sides for token in side)


def _may_combine(step: WrittenStep) -> bool:
    """After a result, even -7 may run on from it."""
    lone_number = r"\(*n\)*" if step.follows_a_result else r"[-(]*n\)*"
    return not all(re.fullmatch(lone_number, kinds_of(side)) for side in step.sides)


def _most_likely(attempts: list[Attempt], step: WrittenStep) -> list[Attempt]:
    """3 / 9 = 1/3 and 9 - 3 = 6 use the 3 and the 9 if they can, and (-3) is one number."""
    likeliest = attempts[0].work[-1]
    if re.search(r"\((?:-?n/n|-n)\)|\An-n\Z", kinds_of(step.sides[0])):
        return [attempt for attempt in attempts if attempt.work[-1].numbers == likeliest.numbers]
    return [attempt for attempt in attempts if attempt.work[-1].text == likeliest.text]
