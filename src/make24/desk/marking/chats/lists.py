"""A numbered list that was passed round a group chat (a 接龙): each pupil's name and answers."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from make24.desk.marking.account import Account
from make24.desk.marking.cells import is_an_answer, is_arithmetic
from make24.desk.marking.chats.answers import SAID, Hands, as_read
from make24.desk.marking.chats.messages import Line, lines_of
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.given import Given
from make24.desk.marking.headings import mentions_cards, offers_in
from make24.desk.marking.tables.table import Table, row_of
from make24.engine.judge.spelling import PLAIN
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.text.language import _

LONGEST_LINE = 4000

_ITEM = re.compile(r"[0-9]{1,4} ?[.、)．] ?(?=.*[^\W\d_])")
_ANSWER = re.compile(
    r"(?:[(\[] ?)*(?:(?<![0-9])-)?(?:(?<![0-9.])[0-9.]+|(?<![a-z])[ajqk])"
    r"[ )\]]*(?:[-+*/x=:加减乘除][上去以]?) ?(?:[-0-9(\[]|[ajqk](?![a-wyz]))"
    r"|[①-⑳]|第[0-9]+题|(?<![a-z])q[0-9]+[:.]|\([0-9]{1,2}\)(?![班级])"
    r"|(?<= )[0-9]{1,2}[.)、](?!\w*班)"
)
_NO_NAME = re.compile(r"(?<![a-wyz])[ajqkx](?![a-wyz])|[加减乘除][上去以]?|等于|第.题|[\W\d_]")
_AFTER_A_NAME = " :：,，、;；-—"


class Item(NamedTuple):
    line: Line
    name: str
    text: str


def is_a_list(texts: Sequence[str]) -> bool:
    """Not a table, whose cells have tabs between them or whose rows are not numbered."""
    is_numbered = any(_ITEM.match(line.text) for line in lines_of(texts))
    return is_numbered and not any("\t" in text.strip() for text in texts)


def items_in(lines: Sequence[Line]) -> tuple[list[Item], list[Line]]:
    """Each once, as every post repeats the list; and the lines that are in no list of answers."""
    items: dict[tuple[str, str], Item] = {}
    others = []
    for _message, own in groupby(lines, lambda line: line.message):
        found: list[Item] = []
        for line in own:
            text = line.text[:LONGEST_LINE]
            number = _ITEM.match(text)
            rest = text[number.end() :] if number else text
            if line.is_quoted or (
                mentions_cards(text) and not _has_answers(text) and not (found and number)
            ):
                others.append(line)
            elif found and _has_only_answers(rest):
                found[-1] = found[-1]._replace(text=f"{found[-1].text}\n{text}".strip())
            elif number:
                found.append(Item(line, *_name_and_answers(rest)))
            else:
                others.append(line)
        is_of_answers = any(_has_answers(item.text) for item in found)
        for item in found:
            if is_of_answers:
                items.setdefault((item.name, item.text), item)
            else:
                others.append(item.line)
    return [*items.values()], others


def _has_answers(text: str) -> bool:
    return is_arithmetic(text) or bool(SAID.search(as_read(text))) or is_an_answer(text)


def _has_only_answers(text: str) -> bool:
    is_an_initial = re.match(r"[A-Za-z] [0-9(]", text) and not mentions_cards(text[:9])
    return (
        _has_answers(text)
        and not is_an_initial
        and not _NO_NAME.sub("", SAID.sub("", as_read(text)))
    )


def _name_and_answers(text: str) -> tuple[str, str]:
    """A name may start with a number or a class, such as 4-1, but has a letter."""
    letter = re.search(r"[^\W\d_]", text)
    start = letter.end() if letter else 0
    said = text.translate(PLAIN).lower().replace("’", "'")
    starts = [found.start() for one in (_ANSWER, SAID) if (found := one.search(said, start))]
    gaps = re.finditer(f"[{re.escape(_AFTER_A_NAME)}]+", text[:60])
    starts += [
        gap.end()
        for gap in gaps
        if gap.start() >= start
        and not is_arithmetic(text[gap.end() :])
        and is_an_answer(text[gap.end() :])
    ]
    if starts:
        return text[: min(starts)].strip(_AFTER_A_NAME), text[min(starts) :]
    words = re.fullmatch(r"([\u4e00-\u9fff]{2,4})\W+([\u4e00-\u9fff]{2}.*)", text)
    return (words[1], words[2]) if words else (text, "")


def list_table(title: str, texts: Sequence[str], given: Given) -> Table:
    """For a chat with no homework in it. Its lines with cards, or her hands, head the answers."""
    account = Account()
    items, others = items_in(lines_of(texts))
    headings: dict[str, Puzzle] = {}
    for line in others:
        offers = (
            []
            if is_arithmetic(line.text)
            else offers_in(line.text, given.stock, given.defaults.zero)
        )
        usual = [one.puzzle for one in offers if len(one.puzzle.cards) == given.stock.hand_size]
        if len(usual) > 1 and usual[0].cards[1:] != usual[1].cards[:-1]:
            headings |= {f"{hand_text(one)} = {one.target}": one for one in usual}
        elif offers:
            headings[line.text] = offers[0].puzzle
        else:
            account.pass_over_row(line.number, line.text, _("it is no item of the list."))
    if not headings:
        listed = next(iter(given.hands.values()), {})
        headings = {f"Q{number}": puzzle for number, puzzle in listed.items()}
    hands = Hands([*headings.values()], Marker())
    papers = [hands.placed(hands.answers_in(item.text)) or {0: item.text} for item in items]
    keys = [*headings] or [f"Q{n + 1}" for n in range(1 + max(map(max, papers), default=0))]
    rows = [
        row_of(item.line.number, [item.name, *(paper.get(at, "") for at in range(len(keys)))])
        for item, paper in zip(items, papers, strict=True)
    ]
    return Table(title, {key: key for key in (_("Name"), *keys)}, rows, [], account, is_a_list=True)
