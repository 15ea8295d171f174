"""A teacher's own hands, as she has them written down."""

import re
from collections.abc import Callable, Iterable

from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.faces import card_names, spaced
from make24.engine.puzzle.notation import card_words, read_puzzle, without_numbering, written_target
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MAX_HANDS = 10_000

_TARGET = re.compile(r"\s*(?:=|→|->|=>|＝)\s*")
_BULLET = re.compile(r"\s*(?:[-*•·]\s+|Q[0-9]+[.:)]\s*|#[0-9]+\s)")
_FIRST_NUMBER = re.compile(r"\s*([0-9]{1,5})\s*[.,、，\t ]")


def read_own_hand(
    text: str, stock: Stock, zero: bool = False, most: int = MAX_LISTED_HAND
) -> Puzzle:
    """A hand, which may end in its own target, as in "1 2 3 = 6"."""
    cards, *written = _TARGET.split(text, maxsplit=1)
    target = written_target(written[0]) if written and written[0].strip() else stock.target
    puzzle = read_puzzle(cards, target, stock.rules.name, stock.deck.name, zero=zero, most=most)
    if target is None and len(puzzle.cards) == len(card_words(without_numbering(cards))):
        raise InputError(
            _('Write the target after the cards, as in "{text} = 20".', text=excerpt(cards.strip()))
        )
    return puzzle


def own_text(puzzle: Puzzle) -> str:
    names = ("0/1" if name == "0" else name for name in card_names(puzzle))  # A lone 0 is a ten.
    return f"{spaced(names)} = {puzzle.target}"


def read_list(
    lines: Iterable[tuple[int, str]],
    stock: Stock,
    zero: bool,
    note: Callable[[str], None],
    most: int = MAX_LISTED_HAND,
) -> list[tuple[int, Puzzle]]:
    """A hand on each numbered line. Titles, comments and a list's numbering are left out."""
    written: list[tuple[int, str]] = []
    for number, line in lines:
        bullet = _BULLET.match(line)
        if not card_words(text := line[bullet.end() if bullet else 0 :].partition("#")[0]):
            continue
        if not written and re.search(r"[^\W\d_]{2}|^\D*$", text) and not _is_a_hand(text, stock):
            note(on_line(number, _('taking "{text}" for a title.', text=excerpt(text.strip()))))
            continue
        written.append((number, text))
        if len(written) > MAX_HANDS:
            raise InputError(_("Too many hands: the most is {most}.", most=MAX_HANDS))
    if not written:
        raise InputError(_("There are no hands. Write one on each line, such as 3 3 8 8."))
    texts = [text for _number, text in written]
    if unnumbered := without_counting(texts, stock):
        note(_("Taking the first number of each line for the number of its question."))
    puzzles = []
    for (number, _text), text in zip(written, unnumbered or texts, strict=True):
        try:
            puzzles.append((number, read_own_hand(text, stock, zero, most)))
        except InputError as problem:
            raise InputError(on_line(number, problem)) from None
    return puzzles


def _is_a_hand(text: str, stock: Stock) -> bool:
    try:
        return bool(read_own_hand(text, stock))
    except InputError:
        return False


def without_counting(texts: list[str], stock: Stock) -> list[str] | None:
    """The lines without their first numbers, if those count up and a whole hand is left."""
    firsts = [
        found
        for text in texts
        if without_numbering(text) == text and (found := _FIRST_NUMBER.match(text))
    ]
    starts = {int(first[1]) - place for place, first in enumerate(firsts)}
    if len(firsts) < max(2, len(texts)) or len(starts) > 1 or not starts <= {1, 2, 3, 4}:
        return None
    rests = [first.string[first.end() :] for first in firsts]
    hands = [card_words(_TARGET.split(rest)[0]) for rest in rests]
    whole = all(len(words) == stock.hand_size or [*map(len, words)] == [4] for words in hands)
    return rests if whole else None
