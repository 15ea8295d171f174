"""Finding the steps in what an agent wrote."""

import re

from make24.engine.extraction.prose import WINDOW, answer_in, block_at
from make24.engine.extraction.turn import what_was_said

_ACTION = re.compile(
    r"<(?P<tag>answer|action|steps?|move)>(?P<inside>[^<]*)(?:</(?P=tag)>|\Z)"
    r"|(?:\b(?:action(?: input)?|move|next step)|行动|动作)(?: ?[0-9]{1,2})?[*\"]{0,2} ?[:：]",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"^[ *]*(?:thought|observation|input|思考|观察)(?: ?[0-9]{1,2})?\**[:：].*$",
    re.IGNORECASE | re.MULTILINE,
)


def steps_in(output: str) -> str:
    """What its tags hold or its labels lead to; or, if it has none, all that it said."""
    text = _ASIDE.sub("", what_was_said(output))
    actions = []
    for found in _ACTION.finditer(text, 0, 25 * WINDOW):
        if found["tag"]:
            actions.append(found["inside"].strip())
        elif "<" not in (block := block_at(text[found.end() : found.end() + WINDOW])[0]):
            actions.append(answer_in(block))
    return "\n".join(actions) if actions else text
