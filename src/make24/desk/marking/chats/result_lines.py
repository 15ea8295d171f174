"""The codes in a chat: the homework that was set, the lines sent back, and damaged ones."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from make24.desk.marking.account import Account
from make24.desk.marking.chats.messages import Line
from make24.game.racing.packing import DAMAGED, bare, whole_codes
from make24.game.racing.runs import Run, names_her, run_in
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH

_CODE_OR_WORDS = re.compile(r"(?<![A-Z0-9])M24[A-Z][A-Z0-9]*|MAKE24 .{0,300}?[0-9]+/[0-9]+")
_WORDS = re.compile(r"MAKE24(.*?)([0-9]+)/[0-9]+[^A-Z0-9]*$")


class Sent(NamedTuple):
    run: Run
    line: Line


def runs_in(lines: Sequence[Line], account: Account) -> tuple[list[Sent], set[int]]:
    """Each code where it first stands, so a line that is sent again or quoted counts once.

    And the places of the lines that have any part of one.
    """
    texts = [bare(line.text) for line in lines]
    starts = [0, *accumulate(map(len, texts))]
    found: dict[str, Sent] = {}
    whole = set()
    used: set[int] = set()
    for start, code in whole_codes("".join(texts)):
        first, last = (bisect_right(starts, at) - 1 for at in (start, start + len(code) - 1))
        used.update(range(first, last + 1))
        before = texts[first][: start - starts[first]]
        if not before and first and "MAKE24" in texts[first - 1] and first - 1 not in used:
            used.add(first - 1)  # The code was too long to stay on the line of its words.
            before = texts[first - 1]
        whole |= {code, before[before.rfind("MAKE24") :] + code}
        try:
            run = run_in(code)
            _require_its_own_words(run, lines[first].text if texts[first] != code else "")
            found.setdefault(code, Sent(run, lines[first]))
        except InputError as problem:
            _refuse(lines[first], problem, account)
    in_order = sorted(whole)
    for place, line in enumerate(lines):
        if place not in used and (parts := [*_parts_of_a_line(line)]):
            used.add(place)
            if not line.is_quoted and not _starts_one_of(parts[-1], in_order):
                _refuse(line, _(DAMAGED), account)
    return [*found.values()], used


def _require_its_own_words(run: Run, text: str) -> None:
    """The code alone is marked. Words that say otherwise were changed, or are someone else's."""
    said = text.translate(HALF_WIDTH).upper()
    words = _WORDS.search(said[max(0, said.rfind("MAKE24")) :].partition("M24")[0][-400:])
    if not words or run.game != "homework":
        return
    if int(words[2][:9]) != run.solved or not names_her(words[1], run):
        raise InputError(_("Its name or score is not that of its code."))


def _parts_of_a_line(line: Line) -> Iterator[str]:
    return map(bare, _CODE_OR_WORDS.findall(line.text.translate(HALF_WIDTH).upper()))


def _starts_one_of(part: str, in_order: list[str]) -> bool:
    """As the start of a line does that a reply has quoted, or that she has sent again whole."""
    place = bisect_left(in_order, part)
    is_telling = len(part) > len("M24A000") + 20 or not part.startswith("M24")
    return is_telling and place < len(in_order) and in_order[place].startswith(part)


def _refuse(line: Line, problem: object, account: Account) -> None:
    text = excerpt(line.text, 60)
    message = _('"{text}" earns nothing. {problem}', text=text, problem=problem)
    if line.sender:
        message = _("From {name}: {text}", name=excerpt(line.sender), text=message)
    account.refuse_row(line.number, message)
