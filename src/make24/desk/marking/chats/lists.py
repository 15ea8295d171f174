"""A numbered list that was passed round a group chat (a 接龙): each pupil's name and answers."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from make24.desk.formats.columns import plain
from make24.desk.marking import words
from make24.desk.marking.account import Account, Doubt
from make24.desk.marking.cells import is_an_answer, is_arithmetic
from make24.desk.marking.chats.answers import Hands
from make24.desk.marking.chats.messages import NUMBERED, Line, lines_of
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.given import Given
from make24.desk.marking.headings import mentions_cards, offers_in
from make24.desk.marking.tables.table import Table, row_of
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

LONGEST_ITEM = 8000  # characters that are read

_NEXT_ITEM = re.compile(r"(?<=\S) (?=[0-9]{1,3}[.、] ?(?:[A-Z][a-z]|(?![不没无第])[一-鿿]{2}))")
_AFTER_A_NAME = re.compile(r"(?:(?: [0-9AJQK]{1,2}){3,})?[ :：,，、;；—-]*$")  # It may be a hand.
_A_LETTER = re.compile(r"(?![AJQK]\b)[^\W\d_]")
_BEFORE_MORE_WORDS = re.compile(r"([一-鿿]{1,3}[^\W\d班级a-zA-Z])[ :：,，]+([一-鿿\[].*)")


class Item(NamedTuple):
    line: Line
    name: str
    text: str
    number: int = 0


def is_a_list(texts: Sequence[str]) -> bool:
    """Not a table, whose cells have tabs between them or whose rows are not numbered."""
    lines = lines_of(texts)
    is_numbered = any(NUMBERED.match(one.text) and _A_LETTER.search(one.text) for one in lines)
    return is_numbered and not any("\t" in text.strip() for text in texts)


def lists_in(lines: Sequence[Line], hands: Hands) -> tuple[list[list[Item]], list[Line]]:
    """Those that have answers in them; and the lines that are in none."""
    lists: list[list[Item]] = []
    others: list[Line] = []
    for _message, own in groupby(lines, lambda line: (line.file, line.message)):
        split = [one._replace(text=text) for one in own for text in _NEXT_ITEM.split(one.text)]
        for items in _lists_of_a_message(split, hands, others):
            if any(_is_an_answer(item) for item in items):
                lists.append(items)
            else:
                others += (item.line for item in items)
    return lists, others


def _is_an_answer(item: Item) -> bool:
    """A notice may say "too hard" as well, but not after a name alone."""
    return is_arithmetic(item.text) or (
        is_an_answer(item.text.split("\n")[0]) and item.name.count(" ") < 3
    )


def _lists_of_a_message(
    lines: list[Line], hands: Hands, others: list[Line]
) -> Iterator[list[Item]]:
    items: list[Item] = []
    is_open = False  # whether the last item may go on
    label = None  # of its last answer, if she numbers hers as the list does its items
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        number, rest = _numbered(line.text, items)
        name, answers = name_and_answers(rest, hands)
        is_nameless = bool(answers) and not _A_LETTER.search(name)
        is_a_hand = mentions_cards(rest) and not answers
        next_is_hers = number and following and _is_answer_number(following.text, number + 1, hands)
        is_her_next = label is not None and (number or 0) > label and (is_nameless or next_is_hers)
        if is_open and not line.is_quoted and (is_her_next or (is_nameless and not number)):
            items[-1] = items[-1]._replace(text=f"{items[-1].text}\n{line.text}".strip())
            label = number or label
        elif (
            number
            and not line.is_quoted
            and not (is_a_hand and not _A_LETTER.search(rest))
            and (items or not is_a_hand)
        ):
            if items and number <= items[-1].number and number == 1:
                yield items
                items = []
            items.append(
                Item(line, name or _("(line {number})", number=line.number), answers, number)
            )
            own = NUMBERED.match(answers)
            is_open, label = True, int(own[1]) if own else None if answers else 0
        else:
            others.append(line)
            is_open &= bool(words.KEY.fullmatch(plain(line.text).rstrip(":")))  # as "Answers:"
    yield items


def _numbered(text: str, items: list[Item]) -> tuple[int | None, str]:
    """The next item's number needs no stop after it."""
    next_number = re.match(rf"({items[-1].number + 1}) (?=[^\W\d_]{{2}})", text) if items else None
    found = NUMBERED.match(text) or next_number
    return (int(found[1]), text[found.end() :]) if found else (None, text)


def _is_answer_number(text: str, number: int, hands: Hands) -> bool:
    if not (found := NUMBERED.match(text)) or int(found[1]) != number:
        return False
    name, answers = name_and_answers(text[found.end() :], hands)
    return bool(answers) and not name


def name_and_answers(text: str, hands: Hands) -> tuple[str, str]:
    text = text[:LONGEST_ITEM]
    first = next(hands.pieces_in(text), None)
    claims = (
        gap.end() for gap in re.finditer("[ :：,，]+", text[:60]) if is_an_answer(text[gap.end() :])
    )
    start = first.start if first else next(claims, len(text))
    name = _AFTER_A_NAME.sub("", text[:start][:200], 1)
    if more := _BEFORE_MORE_WORDS.fullmatch(name):
        return more[1], text[start:] or more[2]
    return name, text[start:]


def placed_answers(item: Item, hands: Hands, account: Account) -> dict[int, str]:
    placed, clash = hands.placed(hands.answers_in(item.text[:LONGEST_ITEM]))
    if clash:
        message = _(
            "{name} has a right and a wrong answer to one hand. If those are two pupils',"
            " give each a numbered line. Otherwise the first counts."
        )
        account.doubts.append(
            Doubt(on_line(item.line.number, message.format(name=excerpt(item.name))))
        )
    return placed


def list_table(title: str, texts: Sequence[str], given: Given) -> Table:
    """For a chat with no homework in it. Its lines with cards, or her hands, head the answers."""
    account = Account()
    lines = lines_of(texts)
    headings = _hands_among(lists_in(lines, Hands([], Marker()))[1], given)
    if not headings:
        listed = next(iter(given.hands.values()), {})
        headings = {f"Q{number}": puzzle for number, puzzle in listed.items()}
    hands = Hands([*headings.values()], Marker())
    lists, others = lists_in(lines, hands)
    for line in others:
        if not mentions_cards(line.text) or is_arithmetic(line.text):
            account.pass_over_row(line.number, line.text, _("it is no item of the list."))
    items = {
        (item.name, item.text): item for own in lists for item in own
    }.values()  # Posts repeat.
    papers = [placed_answers(item, hands, account) or {0: item.text} for item in items]
    keys = [*headings] or [f"Q{n + 1}" for n in range(1 + max(map(max, papers), default=0))]
    rows = [
        row_of(item.line.number, [item.name, *(paper.get(at, "") for at in range(len(keys)))])
        for item, paper in zip(items, papers, strict=True)
    ]
    return Table(title, {key: key for key in (_("Name"), *keys)}, rows, [], account, is_a_list=True)


def _hands_among(lines: list[Line], given: Given) -> dict[str, Puzzle]:
    """By the heading of each one's column: its line, unless that has several."""
    headings: dict[str, Puzzle] = {}
    for line in (line for line in lines if not is_arithmetic(line.text)):
        offered = [one.puzzle for one in offers_in(line.text, given.stock, given.defaults.zero)]
        usual = [puzzle for puzzle in offered if len(puzzle.cards) == given.stock.hand_size]
        if (
            len(usual) > 1
            and usual[0].cards[1:] != usual[1].cards[:-1]
            and usual[1].cards[1:] != usual[0].cards[:-1]
        ):
            headings |= {f"{hand_text(puzzle)} = {puzzle.target}": puzzle for puzzle in usual}
        elif offered:
            headings[line.text] = offered[0]
    return headings
