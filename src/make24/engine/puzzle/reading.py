"""Reading a puzzle from what people write."""

import re
from collections.abc import Iterable
from itertools import islice

from make24.engine.puzzle import MAX_CARD, MAX_HAND, MAX_TARGET, Hand, Puzzle
from make24.engine.puzzle.rules import read_rules
from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH, number_in, whole_number, written_number

Cards = str | Iterable[int]

LETTERS = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}

NUMBERING = (
    r"[\s\ufeff]*(?:[①-⒛]|第\w{1,3}题[:、.]?|\(?[0-9]{1,3}\)|[0-9]{1,3}(?::|\.(?![0-9])))(?=.*\w)"
)
_SEPARATORS = dict.fromkeys(map(ord, ",;，；、'\"♠♥♦♣♤♡♢♧\ufe0e\ufe0f\ufeff\u200b"), 0x20)
_CARD_TEXT = HALF_WIDTH | _SEPARATORS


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
    return Puzzle(hand, read_target(target), read_rules(rules))


def read_hand(cards: Cards, *, zero: bool = False, most: int = MAX_HAND) -> Hand:
    """Read 2 to `most` cards from text or from integers."""
    if isinstance(cards, str):
        words = card_words(without_numbering(cards))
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


def without_numbering(text: str) -> str:
    """A hand without its number in a list, such as "2." or "(2)"."""
    plain = text[:200].replace("．", ":").translate(HALF_WIDTH)  # No decimal has that point.
    if numbered := re.match(NUMBERING, plain):
        return text[numbered.end() :]
    # 、 parts cards too. It follows a list's number if the cards are then parted in another way.
    first, mark, rest = text.partition("、")
    if (
        mark
        and first.strip().isdecimal()
        and "、" not in rest
        and (count := len(card_words(rest))) > 1
    ):
        if count < 4:
            message = _(
                'Is "{text}" a card or the number of a question? Part all cards in one way.'
            )
            raise InputError(message.format(text=excerpt(first.strip() + mark)))
        return rest
    return text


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


def read_target(target: object) -> int:
    return whole_number(target, 0, MAX_TARGET, _("The target"))


def written_target(text: object) -> int:
    return written_number(text, 0, MAX_TARGET, _("The target"))
