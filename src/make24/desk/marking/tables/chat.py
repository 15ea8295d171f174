"""A list that was passed round a group chat, as a table of names and answers."""

import re
from collections.abc import Sequence

from make24.desk.marking.account import Account
from make24.desk.marking.cells import is_an_answer, is_arithmetic
from make24.desk.marking.headings import mentions_cards
from make24.desk.marking.tables.table import Table, row_of
from make24.engine.judge.spelling import PLAIN
from make24.text.errors import InputError
from make24.text.language import _

LONGEST_LINE = 2000

_ITEM = re.compile(r"\s*[0-9]{1,4}\s*[.、)．]\s*(?=.*[^\W\d_])")
_ANSWER = re.compile(
    r"(?i)(?:[(\[] ?)*(?:(?<![0-9])-)?(?:(?<![0-9.])[0-9.]+|(?<![a-z])[ajqk])"
    r"[ )\]]*(?:[-+*/x=:加减乘除][上去以]?) ?(?:[-0-9(\[]|[ajqk](?![a-wyz]))"
)
_UP_TO_ITS_END = re.compile(r"(?i).*(?:[0-9]|[-+*/x(] ?[ajqk](?![a-z]))(?: ?[)\]])*")
_AFTER_A_NAME = " :：,，、;；-—"


def is_a_chat(lines: Sequence[str]) -> bool:
    """Not a table, whose cells have tabs between them or whose rows are not numbered."""
    return not any("\t" in line.strip() for line in lines) and any(map(_ITEM.match, lines))


def chat_table(title: str, lines: Sequence[str]) -> Table:
    """A row for each item. The line with the cards heads the answers."""
    account = Account()
    opening: list[str] = []
    items: list[tuple[int, str, str]] = []
    for number, whole in enumerate(lines, 1):
        line = whole.strip()[:LONGEST_LINE]
        item = _ITEM.match(line)
        is_a_hand = mentions_cards(line) and not is_arithmetic(line)
        if is_a_hand and not (items and item):
            opening.append(line)
        elif item:
            items.append((number, *_name_and_answer(line[item.end() :])))
        elif items and is_arithmetic(line) and _name_and_answer(f"a {line}")[0] == "a":
            first, name, answer = items.pop()  # Her steps go on, a line each.
            items.append((first, name, f"{answer}\n{line}".strip()))
        elif line:
            account.pass_over_row(number, line, _("it is no item of the list."))
    if len(set(opening)) > 1:
        raise InputError(_("This list has several hands. Mark a list for each, or use a sheet."))
    heading = opening[0] if opening else _("Answer")
    rows = [row_of(number, cells) for number, *cells in items]
    return Table(title, {_("Name"): _("Name"), heading: heading}, rows, [], account, is_a_list=True)


def _name_and_answer(text: str) -> tuple[str, str]:
    """A name may start with a number or a class, such as 4-1, but has a letter."""
    letter = re.search(r"[^\W\d_]", text)
    start = letter.end() if letter else 0
    if found := _ANSWER.search(text.translate(PLAIN), start):
        whole = _UP_TO_ITS_END.match(text.translate(PLAIN), found.start())
        end = whole.end() if whole else len(text)  # Thanks, or a smiley, may follow it.
        return text[: found.start()].strip(_AFTER_A_NAME), text[found.start() : end]
    for gap in re.finditer(f"[{re.escape(_AFTER_A_NAME)}]+|(?=[无無不])", text[start:60]):
        if is_an_answer(answer := text[start + gap.end() :]):
            return text[: start + gap.start()], answer
    said = re.fullmatch(r"([\u4e00-\u9fff]{2,4})\W+([\u4e00-\u9fff]{2}.*)", text)
    return (said[1], said[2]) if said else (text, "")
