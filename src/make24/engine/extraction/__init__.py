"""Finding the answer in a language model's output, in time linear in its length.

Where to look never depends on whether an answer is right, so offering several gains nothing.
"""

import re

from make24.engine.extraction.marks import last_mark, plain_ending
from make24.engine.extraction.prose import after_retraction, answer_in, final_arithmetic
from make24.engine.extraction.turn import what_was_said
from make24.engine.judge.tokens import Unreadable, kinds_of, tokenize
from make24.engine.judge.words import claims_no_solution


def extract(output: str) -> str:
    """The model's last word: its last marked answer or, failing that, the arithmetic it ends on."""
    text = what_was_said(output)
    if plain := plain_ending(text):
        return plain
    mark = last_mark(text)
    if retracted := after_retraction(text[mark.end :] if mark else ""):
        return final_arithmetic(retracted)
    return answer_in(mark.content) if mark else final_arithmetic(text)


def strictly(output: str) -> str | None:
    """What is in the turn's only <answer> tag, if that is closed and holds one expression."""
    text = what_was_said(output)
    if text.count("<answer>") != 1 or text.count("</answer>") != 1:
        return None
    inside, closed, _after = text.partition("<answer>")[2].partition("</answer>")
    if not closed:
        return None
    inside = inside.strip()
    if claims_no_solution(inside):
        return inside
    try:
        one = re.fullmatch(r"[-+*/()nf]+(?:=-?n(?:/n)?)?", kinds_of(tokenize(inside)))
    except Unreadable:
        return None
    return inside if one else None
