"""Judging an answer by its value and by the cards that it uses."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from make24.engine.judge.following import Attempt, Follower, merit
from make24.engine.judge.identity import Tree, tree_of
from make24.engine.judge.parser import Side
from make24.engine.judge.readings import Reading
from make24.engine.judge.spelling import PLAIN
from make24.engine.judge.steps import layouts
from make24.engine.judge.tokens import NUMBER, Token, Unreadable, tokenizations
from make24.engine.judge.verdict import Verdict, as_fields
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.solver.solving import any_solution
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import Exact, magnitude

_PLAIN = re.compile(r"([0-9(][-+*/()0-9 ]{0,99})(?:= ?([0-9]{1,10}))?")
_CHAIN = re.compile(r"(?i)(?=.*[-+].*[*/x])([-+*/x0-9ajqk]{5,70})(?:=.{1,12})?")
_PLAIN_TOKEN = re.compile(r" *(?:[0-9]+|[^ ])")


def judge(
    answer: str, puzzle: Puzzle, solvable: bool | None = None, one_working: bool = False
) -> Verdict:
    """Say whether an answer solves the puzzle and, if not, the first thing to mend.

    A caller that knows whether the puzzle is `solvable` saves a search for a claim that it is not.
    Either side of a child's equation may be her working. With `one_working`, only the one with more
    numbers is, or else the first, so that a model cannot answer two hands at once.
    """
    verdict = _judge_plain(answer, puzzle)
    if verdict is None:
        verdict = _judge_any(answer, puzzle, solvable, one_working)
    if verdict.reason == "wrong_value" and _is_right_from_left_to_right(answer, puzzle):
        advice = _("It needs brackets, as × and ÷ are done before + and −.")
        return Verdict(verdict.reason, f"{verdict.message} {advice}", verdict.left)
    return verdict


def _is_right_from_left_to_right(answer: str, puzzle: Puzzle) -> bool:
    """As on a simple calculator, which takes 3+5×3 for 24."""
    if (
        "(" in answer
        or len(answer) > 100
        or not (found := _CHAIN.fullmatch("".join(answer.translate(PLAIN).split())))
    ):
        return False
    first, *steps = re.findall(r"[-+*/x]?[^-+*/x]+", found[1].lower())
    bracketed = "(" * len(steps) + first + "".join(f"{step})" for step in steps)
    verdict = _judge_plain(bracketed, puzzle)
    return bool(_judge_any(bracketed, puzzle, True) if verdict is None else verdict)


def _judge_any(
    answer: str, puzzle: Puzzle, solvable: bool | None, one_working: bool = False
) -> Verdict:
    if claims_no_solution(answer, puzzle.target):
        return _judge_claim(puzzle, solvable)
    follower = Follower(answer, puzzle, one_working)
    verdicts = []
    try:
        for attempt in _attempts(answer, puzzle, follower):
            if verdict := follower.verdict(attempt):
                return verdict
            verdicts.append(verdict)
    except Unreadable as problem:
        verdicts.append(Verdict("unreadable", str(problem), puzzle.cards))
    return max(verdicts, key=merit)


def _attempts(answer: str, puzzle: Puzzle, follower: Follower) -> Iterator[Attempt]:
    """Where each way to read the answer ends."""
    for steps in layouts(answer, tokenizations(answer, puzzle.deck.letters)):
        attempts = [Attempt(puzzle.cards)]
        for step in steps:
            attempts = follower.step(attempts, step, restarts=True)
        yield from attempts


def uses_the_cards(answer: str, puzzle: Puzzle) -> bool:
    """Whether it combines the cards that it must and no others, whatever else is wrong with it."""
    most_left = 1 if puzzle.rules.every_card else len(puzzle.cards) - 1
    attempts = _attempts(answer, puzzle, Follower(answer, puzzle))
    try:
        return any(not attempt.strayed and len(attempt.left) <= most_left for attempt in attempts)
    except Unreadable:
        return False


def working_of(answer: str, puzzle: Puzzle) -> Tree | None:
    """The operations of a right answer, as they were written."""
    follower = Follower(answer, puzzle)
    try:
        right = filter(follower.verdict, _attempts(answer, puzzle, follower))
        return next((tree_of(attempt.work, puzzle) for attempt in right), None)
    except Unreadable:
        return None


def left_after(answer: str, puzzle: Puzzle) -> tuple[Exact, ...]:
    """The numbers that true but unfinished work leaves. Any other answer gives none."""
    attempts = _attempts(answer, puzzle, Follower(answer, puzzle))
    try:
        sound = (one.left for one in attempts if one.fault is None and one.slip is None)
        return next((left for left in sound if len(left) > 1), ())
    except Unreadable:
        return ()


def miss_of(verdict: Verdict, puzzle: Puzzle) -> Exact | None:
    """How far from the target an answer is, if it breaks no rule."""
    if verdict.reason == "wrong_value":
        return magnitude(verdict.left[-1] - puzzle.target)
    return 0 if verdict else None


def points_for(verdict: Verdict, puzzle: Puzzle) -> int:
    miss = miss_of(verdict, puzzle)
    return 0 if miss is None else puzzle.deck.points(miss)


def verdict_fields(verdict: Verdict, puzzle: Puzzle) -> dict[str, object]:
    """As `as_fields`, with the points in a game where nearness scores."""
    if not puzzle.deck.near_points:
        return as_fields(verdict)
    return as_fields(verdict) | {"points": points_for(verdict, puzzle)}


def _judge_plain(answer: str, puzzle: Puzzle) -> Verdict | None:
    """A shortcut for most answers: one expression in ASCII, with only one way to read it."""
    found = _PLAIN.fullmatch(answer)
    if not found or not puzzle.plain or found[2] not in (None, str(puzzle.target)):
        return None
    pieces = _PLAIN_TOKEN.findall(found[1])
    tokens = [*map(_plain_token, pieces, accumulate(map(len, pieces)))]
    try:
        side = Side(answer, tokens, {})
    except Unreadable:
        return None
    follower = Follower(answer, puzzle)
    attempt, _used_cards = follower.follow(Attempt(puzzle.cards), Reading((side,), side, False))
    return follower.verdict(attempt)


@lru_cache(maxsize=4096)
def _plain_token(spaced: str, end: int) -> Token:
    piece = spaced.strip()
    start = end - len(piece)
    return Token(NUMBER, start, end, int(piece)) if piece.isdigit() else Token(piece, start, end)


def _judge_claim(puzzle: Puzzle, solvable: bool | None) -> Verdict:
    if len(puzzle.cards) > MAX_HAND:
        message = _('"No solution" can be judged only for hands of up to {most} cards.')
        raise InputError(message.format(most=MAX_HAND))
    if solvable is None:
        solvable = any_solution(puzzle) is not None
    if solvable:
        return Verdict("has_solution", _("This hand does have a solution."), puzzle.cards)
    return Verdict("correct", _("Correct! This hand has no solution."), puzzle.cards)
