"""Finding the steps in what an agent wrote."""

import re
from itertools import islice, zip_longest

from make24.engine.extraction.prose import (
    SUM,
    WINDOW,
    answer_in,
    block_at,
    final_arithmetic,
    is_readable,
    operands,
)
from make24.engine.extraction.turn import what_was_said

MOST_ACTIONS = 100  # far more than any hand has steps

_LABEL = (
    r"(?:\b(?:action(?: input)?|move|next step|(?<=\")step)|行动|动作)"
    r"(?: ?[0-9]{1,2})?[*\"]{0,2} ?[:：]"
)
_ACTION = re.compile(
    rf"<(?P<tag>answer|action|steps?|move)>(?P<inside>[^<]*)(?:</(?P=tag)>|\Z)|{_LABEL}",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"^[ *]*(?:thought|observation|input|思考|观察)(?: ?[0-9]{1,2})?\**[:：]"
    r".*?(?=$|(?<=[.。!！])[ *]{0,3}(?:action|行动|动作)\**[:：])",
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
    if not actions:
        return text
    return "\n".join([*_steps_above(marks[0], actions[0]), *actions])


def _steps_above(mark: re.Match[str], action: str) -> list[str]:
    """Those that a "next step" goes on from, or all of those that a whole answer sums up."""
    above = mark.string[: mark.start()]
    if mark[0].lower().startswith("next"):
        lines = above.splitlines()[-MOST_ACTIONS:]
        return [line for line in lines if SUM.search(line) and is_readable(line)]
    if (mark["tag"] or "").lower() != "answer" or action.count("=") > 1:
        return []
    steps = final_arithmetic(above).splitlines()
    return steps if len(steps) == len(operands(action)) - 1 > 1 else []
