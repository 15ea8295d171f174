"""The codes in a chat: the homework that was set, the lines sent back, and damaged ones."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from make24.desk.marking.account import Account
from make24.desk.marking.chats.messages import Line
from make24.game.racing.packing import bare, whole_codes
from make24.game.racing.runs import Run, has_own_words, run_in
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH

LONGEST_WORDS = 400  # characters of a result line before its code
TELLING = 30  # characters of a code, which no other starts with

WORDS_OF_A_LINE = re.compile(r"(?i)make24 .{0,300}?: ?[0-9]+/[0-9]+")
_PART = re.compile(rf"{WORDS_OF_A_LINE.pattern}|(?<![A-Z0-9])M24[A-Z][A-Z0-9]*")


class Sent(NamedTuple):
    run: Run
    line: Line


def runs_in(lines: Sequence[Line], account: Account) -> tuple[list[Sent], set[int]]:
    """Each code where it first stands, so a line that is sent again or quoted counts once.

    And the places of the lines that have any part of one.
    """
    texts = [bare(line.text) for line in lines]
    starts = [0, *accumulate(map(len, texts))]
    everything = "".join(texts)
    found: dict[tuple[str, str], Sent] = {}
    whole = set()
    used: set[int] = set()
    end = 0
    for start, code in whole_codes(everything):
        before = everything[max(end, start - LONGEST_WORDS) : start]
        words = _words_in(before)
        end = start + len(code)
        first, last = (bisect_right(starts, at) - 1 for at in (start - len(words), end - 1))
        used.update(range(first, last + 1))
        whole |= {code, words + code}
        try:
            run = run_in(code)
            if words and run.game == "homework" and not has_own_words(words, run):
                raise InputError(_("Its name or score is not that of its code."))
            sender = "" if run.name or not run.done else lines[first].sender
            found.setdefault((code, sender), Sent(run, lines[first]))
        except InputError as problem:
            _refuse(lines[first], problem, account)
    in_order = sorted(whole)
    for place, line in enumerate(lines):
        parts = [*map(bare, _PART.findall(line.text.translate(HALF_WIDTH)))]
        is_telling = (
            place in used
            or len(parts) > 1
            or any(len(one) > TELLING or one[1] == "A" for one in parts)
        )
        if parts and not (is_telling and all(_is_part_of(part, in_order) for part in parts)):
            _refuse(line, _("It is cut short or altered. Ask for it again."), account)
        used.update([place] * bool(parts))
    return [*found.values()], used


def _words_in(before: str) -> str:
    """Those of a result line, if they stand right before its code."""
    if not re.search(r"[0-9]/[0-9]+$", before[-20:]) or "MAKE24" not in before:
        return ""
    return before[before.rindex("MAKE24") :]


def _is_part_of(part: str, in_order: list[str]) -> bool:
    """Of a whole line: this one, one that a reply quotes, or one that she has sent again."""
    place = bisect_left(in_order, part)
    neighbours = in_order[max(0, place - 1) : place + 1]
    return any(whole.startswith(part) or part.startswith(whole) for whole in neighbours)


def _refuse(line: Line, problem: object, account: Account) -> None:
    message = _('"{text}" earns nothing. {problem}', text=excerpt(line.text, 60), problem=problem)
    if line.sender:
        message = _("From {name}: {text}", name=excerpt(line.sender), text=message)
    account.refuse_row(line.number, message)
