"""Finding the steps in what an agent wrote."""

import re
from itertools import islice, zip_longest

from make24.engine.extraction.prose import SUM, WINDOW, answer_in, block_at, is_readable, operands
from make24.engine.extraction.turn import what_was_said

MOST_ACTIONS = 100  # far more than any hand has steps

_LABEL = r"(?:\b(?:action(?: input)?|move|(?<=\")step)|行动|动作)(?: ?[0-9]{1,2})?[*\"]{0,2} ?[:：]"
_ACTION = re.compile(
    rf"<(?P<tag>answer|action|steps?|move)>(?P<inside>[^<]*)(?:</(?P=tag)>|\Z)|{_LABEL}",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"^[ *]*(?:thought|observation|input|思考|观察)(?: ?[0-9]{1,2})?\**[:：]"
    r".*?(?=$|(?<=[.。!！])[ *]{0,3}(?:action|行动|动作)\**[:：])"
    r"|\bnext step\**[:：]\**",
    re.IGNORECASE | re.MULTILINE,
)


def steps_in(output: str) -> str:
    """What its tags hold or its labels lead to; or, if it has none, all that it said."""
    text = _ASIDE.sub("", what_was_said(output))
    marks = [*islice(_ACTION.finditer(text), MOST_ACTIONS)]
    actions = []
    for found, following in zip_longest(marks, marks[1:]):
        if found["tag"]:
            actions.append(found["inside"].strip())
            continue
        end = min(found.end() + WINDOW, following.start() if following else len(text))
        block, _length = block_at(text[found.end() : end])
        # An action that has no numbers only names the tool for the input that follows.
        if "<" not in block and (re.search("[0-9]", block) or not following):
            actions.append(answer_in(block))
    if len(marks) == len(actions) == 1 and _sums_up(marks[0], actions[0]):
        lines = text[: marks[0].start()].splitlines()[-MOST_ACTIONS:]
        actions[:0] = [line for line in lines if SUM.search(line) and is_readable(line)]
    return "\n".join(actions) if actions else text


def _sums_up(mark: re.Match[str], action: str) -> bool:
    """Whether it is a final answer, to which the steps above it lead."""
    return (mark["tag"] or "").lower() == "answer" and action.count("=") < 2 < len(operands(action))
