"""Whether a marked answer stands.

It does, unless the model then gives another answer, or denies it in the same or the next sentence.
"""

import re
from collections import Counter

from make24.engine.extraction.prose import WINDOW, is_answer, operands, sentences_of, sums_in
from make24.engine.extraction.stances import (
    after_denial,
    claim_in,
    denial_of_mark,
    offers_an_answer,
)
from make24.engine.judge.tokens import Unreadable, tokenize


def from_denial(after: str) -> str | None:
    """None unless the text after a mark denies it in time. Then what follows, if it answers."""
    first_line, _newline, rest = after[:WINDOW].partition("\n")
    goes_on = re.match(r"[\s$*`)\]\\]*[,，(（≠!\\—–-]?\s*(?:[a-z0-9]|[\u4e00-\u9fff])", first_line)
    sentences = [one for one in sentences_of(f"{first_line}\n{rest}") if re.search(r"\w", one)]
    for sentence in sentences[: 2 if goes_on else 1]:
        if denial := denial_of_mark(sentence):
            place = max(0, after.find(sentence))
            beyond = after[place + denial.end() :]
            return beyond if is_answer(beyond[-WINDOW:]) else ""
    return None


def another_answer(answer: str, after: str) -> str | None:
    """The last answer that the text after a mark gives. Checking the marked one gives none."""
    for sentence in reversed(sentences_of(after[-WINDOW:])):
        if (claim := claim_in(sentence)) and len(sentence.split()) + (not sentence.isascii()) > 1:
            return claim
        rest = after_denial(sentence)
        for arithmetic in reversed(sums_in(sentence if rest is None else rest)):
            if _working(arithmetic) == _working(answer):
                return None
            if _is_a_rival(arithmetic, answer, offers_an_answer(sentence)):
                return arithmetic
    return None


def _working(arithmetic: str) -> list[tuple[str, object]] | None:
    """The longest side of an equation, the same in any spelling."""
    try:
        sides: list[list[tuple[str, object]]] = [[]]
        for token in tokenize(arithmetic):
            if token.kind == "=":
                sides.append([])
            elif token.kind != ",":
                sides[-1].append((token.kind, token.number))
        return max(sides, key=len)
    except Unreadable:
        return None


def _is_a_rival(arithmetic: str, answer: str, offered: bool) -> bool:
    """Whether it is a whole answer, and not one step of a check."""
    if _working(arithmetic) is None:
        return False
    steps = [operands(step) for step in re.split(r"[\n,;，；]", answer) if sums_in(step)]
    if not steps:  # It claimed that there is no solution.
        return offered
    numbers = operands(arithmetic)
    cards_used = 1 + sum(len(step) - 1 for step in steps)
    same_numbers = Counter(numbers) == Counter(steps[0])
    return len(numbers) >= cards_used and (offered or same_numbers or len(numbers) > 2)
