"""Finding the questions of a sheet that has a row for each pupil."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from make24.desk.formats.cells import as_written
from make24.desk.formats.columns import NAMES, Row, is_empty, listed, none_fits, plain
from make24.desk.marking import heading_words
from make24.engine.judge.spelling import PLAIN
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.puzzle.reading import card_words
from make24.errors import InputError
from make24.game.dealing.lists import read_own_hand, without_counting
from make24.game.dealing.stock import Stock
from make24.text.language import _
from make24.text.quoting import excerpt

_ARITHMETIC = re.compile(r"[0-9ajqk)] ?[+*×÷x] ?[-0-9ajqk(]|[0-9] ?[-/] ?\(|\) ?[-/]")


class Posed(NamedTuple):
    """A column of answers. With neither a puzzle nor a column of hands, its hand is in --hands."""

    number: int
    puzzle: Puzzle | None = None
    hands_key: str = ""


def in_headings(headings: dict[str, str], stock: Stock, zero: bool) -> dict[str, Posed]:
    """The columns whose headings name their cards."""
    bare = heading_words.without_form_numbers(headings, stock.hand_size)
    hands = {key: hand for key, text in bare.items() if (hand := heading_words.hand_in(text))}
    texts = without_counting([*hands.values()], stock) or hands.values()
    given = [heading_words.question_number(bare[key]) or 0 for key in hands]
    well_numbered = 0 not in given and len(set(given)) == len(given)
    numbers = given if well_numbered else range(1, len(hands) + 1)
    found = {}
    for key, number, text in zip(hands, numbers, texts, strict=True):
        try:
            found[key] = Posed(number, read_own_hand(text, stock, zero, MAX_HAND))
        except InputError as problem:
            raise InputError(f"{excerpt(key)}: {problem}") from None
    return found


def by_number(
    headings: dict[str, str], rows: list[Row], offered: Collection[int]
) -> dict[str, Posed]:
    """The columns of answers, with the hands beside them or the numbers of those `offered`."""
    numbers = {
        key: number
        for key, text in headings.items()
        if (number := heading_words.question_number(text))
    }
    dealt = {number: key for key, number in numbers.items() if _share(key, rows, is_a_hand) > 0.8}
    keys = [key for key in headings if key not in dealt.values()]
    keys = [
        key
        for key in keys
        if heading_words.is_only_a_number(headings[key]) or holds_answers(key, rows)
    ]
    if not keys:
        raise none_fits(NAMES["answer"][0].replace(" ", "/"), headings, "--answer-column")
    given = [numbers.get(key, 0) for key in keys]
    if set(given) <= dealt.keys():
        return {key: Posed(numbers[key], hands_key=dealt[numbers[key]]) for key in keys}
    if not offered:
        message = _(
            "The sheet does not say which cards these questions have: {found}. Give them"
            " with --hands."
        )
        raise InputError(message.format(found=listed(keys)))
    if len(set(given)) < len(given) or not set(given) <= set(offered):
        given = sorted(offered)  # A form counts its other questions too, so go by the order.
    if len(given) != len(keys):
        message = _("--hands has {count} hands, but the sheet has {wanted} questions: {found}.")
        raise InputError(message.format(count=len(given), wanted=len(keys), found=listed(keys)))
    return dict(zip(keys, map(Posed, given), strict=True))


def holds_answers(key: str, rows: list[Row]) -> bool:
    return (
        _share(key, rows, lambda text: _ARITHMETIC.search(text) or claims_no_solution(text)) > 0.3
    )


def is_a_hand(text: str) -> bool:
    return (
        len(card_words(text)) > 2
        and not re.search("[+*=×÷]", text)
        and bool(heading_words.hand_in(text))
    )


def _share(key: str, rows: list[Row], test: Callable[[str], object]) -> float:
    cells = (as_written(row.get(key)) for row in rows)
    texts = [plain(cell)[:200].translate(PLAIN) for cell in cells if not is_empty(cell)]
    return sum(1 for text in texts if test(text)) / max(1, len(texts))
