"""Finding the answer in a language model's output, in time linear in its length.

Where to look never depends on whether an answer is right, so offering several gains nothing.
"""

import re

from make24.engine.extraction.denials import calls_it_wrong
from make24.engine.extraction.marks import Mark, last_mark, plain_ending
from make24.engine.extraction.prose import (
    SUM,
    WINDOW,
    answer_in,
    final_arithmetic,
    stated_result,
)
from make24.engine.extraction.retractions import another_answer, from_denial
from make24.engine.extraction.turn import what_was_said
from make24.engine.judge.tokens import Unreadable, kinds_of, tokenize
from make24.engine.judge.words import claims_no_solution

_LONE_NUMBER = re.compile(r"[$\s]*(-?[0-9]+(?:/[0-9]+)?)[$\s.。,}]*")


def extract(output: str) -> str:
    """The model's last word: its last marked answer or, failing that, the arithmetic it ends on."""
    text = what_was_said(output)
    if plain := plain_ending(text):
        return plain
    mark = last_mark(text)
    if not mark:
        return final_arithmetic(text)
    before, after = text[: mark.start], text[mark.end :]
    if calls_it_wrong(before):
        return final_arithmetic(after) if SUM.search(after) else _denied(text, mark)
    answer = answer_in(mark.content)
    if number := _LONE_NUMBER.fullmatch(answer):
        answer = _equation_for(number[1], before, after) or answer
    if not after.strip():
        return answer
    if (since := from_denial(answer, after)) is not None:
        return final_arithmetic(since) if since else _denied(text, mark)
    return another_answer(answer, after) or answer


def _denied(text: str, mark: Mark) -> str:
    """The answer among the words that deny it, which the judge cannot read."""
    return text[max(0, mark.start - 30) : mark.end + 100].strip() + " [denied]"


def _equation_for(number: str, before: str, after: str) -> str | None:
    """The equation beside a mark that holds only its result."""
    for beside in before, after[:WINDOW]:
        if SUM.search(equation := final_arithmetic(beside)):
            result = stated_result(equation)
            if not result:
                return f"{equation} = {number}"
            if result == re.findall("[0-9]+", number):
                return equation
    return None


def strictly(output: str) -> str | None:
    """The answer, if it is all that the turn's only <answer> tag holds, and is one expression."""
    text = what_was_said(output)
    if text.count("<answer>") != 1 or text.count("</answer>") != 1:
        return None
    inside, closed, _after = text.partition("<answer>")[2].partition("</answer>")
    if not closed:
        return None
    answer = extract(output)
    if answer != answer_in(inside):
        return None
    if claims_no_solution(answer):
        return None if SUM.search(inside) else answer
    try:
        one = re.fullmatch(r"[-+*/()nf]+(?:=-?n(?:/n)?)?", kinds_of(tokenize(inside.strip())))
    except Unreadable:
        return None
    return answer if one else None
