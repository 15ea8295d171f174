"""Parting an answer into its steps, and each step into the sides of its equation."""

import re
from collections.abc import Iterator

from make24.engine.judge.tokens import ARROW, BREAK, NOTE, OR, Token, Unreadable, ending, kinds_of
from make24.text.language import _

MAX_STEPS = 60  # twice what the largest hand needs

# A stated result, then the start of another step with only a space between.
_BEFORE_A_NUMBER = re.compile(r"=-?n(?:/n)?(?=n[-+*/])")
_BEFORE_A_BRACKET = re.compile(r"=-?n(?:/n)?(?=\([^,=]*=)")


class WrittenStep:
    __slots__ = ("alternative", "follows_a_result", "note", "sides")

    def __init__(self, alternative: bool, follows_a_result: bool) -> None:
        self.sides: list[list[Token]] = [[]]
        self.note: Token | None = None  # such as (left: 4 6)
        self.alternative = alternative  # whether a word says that another solution starts here
        self.follows_a_result = follows_a_result  # so that it may run on, as in 5×6=30, -7=23


def layouts(text: str, spellings: list[list[Token]]) -> Iterator[list[WrittenStep]]:
    """Each way to part an answer into steps."""
    for tokens in spellings:
        yield from _layouts(text, tokens)


def _layouts(text: str, tokens: list[Token]) -> Iterator[list[WrittenStep]]:
    """`=4 (3+3)=` may be a product or a new step, and then gives both."""
    kinds = kinds_of(tokens)

    def spaces(pattern: re.Pattern[str]) -> set[int]:
        places = (found.end() for found in pattern.finditer(kinds))
        return {at for at in places if tokens[at - 1].end < tokens[at].start}

    certain = spaces(_BEFORE_A_NUMBER)
    yield _steps(text, tokens, certain)
    if possible := spaces(_BEFORE_A_BRACKET):
        yield _steps(text, tokens, certain | possible)


def _steps(text: str, tokens: list[Token], breaks: set[int]) -> list[WrittenStep]:
    steps: list[WrittenStep] = []
    pending = BREAK  # the kinds of break since the last piece of arithmetic
    for place, token in enumerate(tokens):
        kind = token.kind
        has_result = bool(steps) and len(steps[-1].sides) > 1
        if kind == ARROW:
            kind = BREAK if has_result or pending else "="
        if kind == NOTE and steps:
            steps[-1].note = token
        if kind in (BREAK, OR, NOTE):
            pending += kind
            continue
        if pending or place in breaks:
            # A line that starts with "=" carries on the one above, as in an exercise book.
            carries_on = steps and (kind == "=" or not steps[-1].sides[-1])
            if not carries_on:
                alternative = bool(steps) and OR in pending
                steps.append(WrittenStep(alternative, has_result))
            pending = ""
        if kind != "=":
            steps[-1].sides[-1].append(token)
        elif steps[-1].sides[-1]:
            steps[-1].sides.append([])
        else:
            raise _lone_equals(text, token.end)
    if not steps:
        raise Unreadable(_("The answer is empty."))
    if len(steps) > MAX_STEPS:
        raise Unreadable(_("That is too long: use at most {most} steps.", most=MAX_STEPS))
    if not steps[-1].sides[-1]:
        raise _lone_equals(text, len(text.rstrip()))
    return steps


def _lone_equals(text: str, end: int) -> Unreadable:
    message = _('"=" needs something on both sides, in "{text}".', text=ending(text, end))
    return Unreadable(message, end - 1)
