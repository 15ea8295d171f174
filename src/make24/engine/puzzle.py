"""What a puzzle is, and reading one from what people write."""

import re
from collections.abc import Collection, Iterable
from itertools import islice
from operator import index
from typing import NamedTuple

from make24.errors import InputError, excerpt
from make24.language import _

Hand = tuple[int, ...]
Cards = str | Iterable[int]

RULES = ("standard", "whole", "countdown")
MAX_CARD = 1_000_000
MAX_TARGET = 1_000_000_000
MAX_HAND = 8
MAX_LISTED_HAND = 7
MAX_CHECKED_HAND = 30

LETTERS = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}

# An explicit table, because NFKC would also turn 2² into 22.
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_SEPARATORS = dict.fromkeys(map(ord, ",;，；、'\"♠♥♦♣♤♡♢♧\ufe0e\ufe0f\ufeff\u200b"), 0x20)
_CARD_TEXT = HALF_WIDTH | _SEPARATORS


class Puzzle(NamedTuple):
    """A hand, in the order it was given, with the target and the rules to reach it by."""

    cards: Hand
    target: int = 24
    rules: str = "standard"

    @property
    def hand(self) -> Hand:
        """The cards in order of size, as the search needs them."""
        return tuple(sorted(self.cards))

    @property
    def whole(self) -> bool:
        """Whether every step must be a whole number, and not negative."""
        return self.rules != "standard"

    @property
    def every_card(self) -> bool:
        """Whether a solution must use all the cards."""
        return self.rules != "countdown"


def read_puzzle(
    cards: Cards,
    target: object = 24,
    rules: object = "standard",
    *,
    zero: bool = False,
    most: int = MAX_HAND,
) -> Puzzle:
    """Check every part of a puzzle against its limits."""
    hand = read_hand(cards, zero=zero, most=most)
    return Puzzle(hand, read_target(target), one_of(rules, RULES, _("The rules")))


def read_hand(cards: Cards, *, zero: bool = False, most: int = MAX_HAND) -> Hand:
    """Read 2 to `most` cards from text or from integers."""
    if isinstance(cards, str):
        words = card_words(cards)
        if len(words) == 1:
            if len(words[0]) != 4:
                raise InputError(
                    _('Put spaces between the cards in "{text}".', text=excerpt(words[0]))
                )
            words = list(words[0])
        hand = tuple(read_card(word, zero) for word in words[: most + 1])
    elif isinstance(cards, Iterable) and not isinstance(cards, bytes | dict):
        name = _("A card")
        hand = tuple(whole_number(card, 0, MAX_CARD, name) for card in islice(cards, most + 1))
    else:
        raise InputError(_("The cards must be text or a list of whole numbers."))
    if len(hand) > most:
        raise InputError(_("Too many cards: the most is {most}.", most=most))
    if len(hand) < 2:
        raise InputError(_("A hand needs at least 2 cards, such as 3 3 8 8."))
    return hand


def card_words(text: str) -> list[str]:
    """Split text at whatever separates cards, without its suits and surrounding brackets."""
    return text.translate(_CARD_TEXT).strip("()[]{}【】 \t\r\n").split()


def read_card(word: str, zero: bool = False) -> int:
    """Read one card. A lone 0 is a ten unless `zero` is set."""
    card = LETTERS.get(word.upper()) or number_in(word)
    if card is None:
        raise InputError(
            _('"{text}" is not a card. Use whole numbers, or A, J, Q and K.', text=excerpt(word))
        )
    if card > MAX_CARD:
        raise InputError(
            _(
                'The card "{text}" is too big: the most is {most}.',
                text=excerpt(word),
                most=MAX_CARD,
            )
        )
    return card if card or zero else 10


def number_in(text: str) -> int | None:
    """The whole number that text spells, 8.0 included. Of a huge one, only its first digits."""
    match = re.fullmatch(r"([0-9]+)(?:\.0+)?", text.translate(HALF_WIDTH).strip())
    return int(match[1].lstrip("0")[:30] or "0") if match else None


def read_target(target: object) -> int:
    return whole_number(target, 0, MAX_TARGET, _("The target"))


def written_target(text: object) -> int:
    return written_number(text, 0, MAX_TARGET, _("The target"))


def whole_number(number: object, least: int, most: int, name: str) -> int:
    """The number as an int, if it is an integer (NumPy's too) within the limits."""
    try:
        if not isinstance(number, bool) and least <= (result := index(number)) <= most:  # type: ignore[arg-type]
            return result
    except TypeError:
        pass
    message = _('{name} must be a whole number from {least} to {most}, not "{text}".')
    raise InputError(message.format(name=name, least=least, most=most, text=excerpt(number)))


def written_number(text: object, least: int, most: int, name: str) -> int:
    """As `whole_number`, for one that may be written out, as in an option or a cell."""
    number = number_in(str(text))
    return whole_number(text if number is None or number > most else number, least, most, name)


def one_of(choice: object, choices: tuple[str, ...], name: str) -> str:
    """The choice, in lower case, if it is among the choices."""
    if (
        isinstance(choice, str)
        and (word := choice.translate(HALF_WIDTH).strip().lower()) in choices
    ):
        return word
    message = _('{name} must be one of {choices}, not "{text}".')
    raise InputError(message.format(name=name, choices=", ".join(choices), text=excerpt(choice)))


def card_name(card: int) -> str:
    """A card as its face shows it."""
    return {1: "A", 11: "J", 12: "Q", 13: "K"}.get(card, str(card))


def faces(cards: Collection[int]) -> str:
    """A hand as playing cards or, if a deck would not have them all, as numbers."""
    return spaced(map(card_name, cards) if all(1 <= card <= 13 for card in cards) else cards)


def spaced(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards))
