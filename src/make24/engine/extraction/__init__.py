"""Finding the answer in a language model's output, in time linear in its length.

Where to look never depends on whether an answer is right, so offering several gains nothing.
"""

from make24.engine.extraction.marks import last_mark
from make24.engine.extraction.prose import after_retraction, answer_in, final_arithmetic
from make24.engine.extraction.turn import what_was_said


def extract(output: str) -> str:
    """The model's last word: its last marked answer or, failing that, the arithmetic it ends on."""
    text = what_was_said(output)
    mark = last_mark(text)
    if retracted := after_retraction(text[mark.end :] if mark else ""):
        return final_arithmetic(retracted)
    return answer_in(mark.content) if mark else final_arithmetic(text)
