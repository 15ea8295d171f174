"""Which of the teacher's files are chats that have homework or result lines in them."""

import re
from collections.abc import Sequence

from make24.desk.formats.files import Source, text_lines
from make24.desk.marking.chats.answers import Hands
from make24.desk.marking.chats.lists import is_a_list, items_in
from make24.desk.marking.chats.messages import lines_of
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.tables.files import TEXTS
from make24.game.racing.packing import bare, whole_codes
from make24.game.racing.runs import Run, run_in
from make24.text.errors import InputError
from make24.text.language import _

MAX_CHAT = 50_000_000  # characters of a text

_DAMAGED_LINE = re.compile(r"(?i)\bM24[A-Z][0-9A-Z]{20}|make24 .{0,200}?[0-9]/[0-9]+ M")


def chats_among(sources: Sequence[Source], kept: Sequence[Run]) -> dict[Source, list[str]]:
    """The lines of each. A list with no code is one too, if it answers homework that we have."""
    texts = {source: _lines(source) for source in sources if source.suffix in TEXTS}
    codes = {
        source: {code for _at, code in whole_codes(bare("".join(texts[source])))}
        for source in texts
    }
    coded = {one for one in texts if codes[one] or any(map(_DAMAGED_LINE.search, texts[one]))}
    lists = [
        one for one in texts if one not in coded and one.suffix == ".txt" and is_a_list(texts[one])
    ]
    if lists:
        runs = [*kept, *filter(None, (_run(code) for own in codes.values() for code in own))]
        hands = Hands([*dict.fromkeys(hand.puzzle for run in runs for hand in run.hands)], Marker())
        coded |= {one for one in lists if _answers(hands, texts[one])}
    return {source: lines for source, lines in texts.items() if source in coded}


def _lines(source: Source) -> list[str]:
    lines, size = [], 0
    for line in text_lines(source):
        lines.append(line)
        if (size := size + len(line)) > MAX_CHAT:
            raise InputError(_("That is too long: use at most {most} characters.", most=MAX_CHAT))
    return lines


def _run(code: str) -> Run | None:
    try:
        return run_in(code)
    except InputError:  # Marking its chat will say what is wrong.
        return None


def _answers(hands: Hands, texts: list[str]) -> bool:
    """Most of its answers use these hands."""
    items, _others = items_in(lines_of(texts))
    fits = [bool(hands.used_by(one.text)) for item in items for one in hands.answers_in(item.text)]
    return 2 * sum(fits) > len(fits)
