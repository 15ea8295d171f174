"""Reading a puzzle from what people write."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from make24.engine.puzzle import MAX_CARD, MAX_HAND, MAX_TARGET, Hand, Left, Puzzle
from make24.engine.puzzle.decks import STANDARD_DECK, Deck, read_deck
from make24.engine.puzzle.rules import Rules, read_rules
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import (
    HALF_WIDTH,
    Exact,
    exact_in,
    exact_number,
)

Cards = str | Iterable[Exact]


NUMBERING = (
    r"[\s\ufeff]*(?:[①-⒛]|第\w{1,3}题[:、.]?|\(?[0-9]{1,3}\)|[0-9]{1,3}(?::|\.(?![0-9])))(?=.*\w)"
)
_SEPARATORS = dict.fromkeys(map(ord, ",;，；、'\"♠♥♦♣♤♡♢♧\ufe0e\ufe0f\ufeff\u200b"), 0x20)
_CARD_TEXT = HALF_WIDTH | _SEPARATORS
_RANK = "(?P<minus>[-−]?)(?P<rank>[0-9A-Za-z./]{1,20})"
_SUIT = "(?P<suit>[♠♥♦♣♤♡♢♧])"


def read_puzzle(
    cards: Cards,
    target: object = None,
    rules: object = None,
    deck: object = None,
    *,
    zero: bool = False,
    most: int = MAX_HAND,
) -> Puzzle:
    """Check every part of a puzzle against its limits. None stands for the deck's usual choice."""
    chosen = read_deck(deck)
    names: tuple[str, ...] = ()
    if isinstance(cards, str):
        words = _words_of_a_hand(cards, chosen)[: most + 1]
        hand = tuple(read_card(word, zero, chosen) for word in words)
        names = tuple(map(_name, words, hand)) if chosen.court else ()
    else:
        hand = _listed_cards(cards, most)
    if target is None and len(chosen.targets) > 1 and len(hand) == chosen.hand_size + 1:
        hand, target = hand[:-1], hand[-1]  # The deck draws its target, which is written last.
    if len(hand) > most:
        raise InputError(_("Too many cards: the most is {most}.", most=most))
    if len(hand) < (1 if isinstance(cards, Left) else 2):
        raise InputError(_("A hand needs at least 2 cards, such as 3 3 8 8."))
    number = 24 if target is None else read_target(target)
    puzzle = Puzzle(
        hand, number, chosen.rules if rules is None else read_rules(rules), chosen, names
    )
    if puzzle.rules.whole:
        require_whole((*hand, number), puzzle.rules)
    return puzzle


def miscount_note(puzzle: Puzzle) -> str:
    """For a hand with no solution that may have lost a space, as 3 3 88 has."""
    if len(puzzle.cards) >= puzzle.deck.hand_size or max(puzzle.cards) < 10:
        return ""
    message = _("That was read as {count} cards: {cards}. Is a space missing?")
    return message.format(count=len(puzzle.cards), cards=", ".join(map(str, puzzle.cards)))


def require_whole(numbers: Iterable[Exact], rules: Rules) -> None:
    for number in numbers:
        if number < 0 or number.denominator > 1:
            message = _(
                'The "{rules}" rules take no negative numbers or fractions, such as {text}.'
            )
            raise InputError(message.format(rules=rules.name, text=number))


def _signed_by_suit(text: str) -> str:
    """With a minus on each red card. The suits all stand before their cards, or all after."""
    text = text.translate(HALF_WIDTH).replace("\ufe0e", "").replace("\ufe0f", "")
    places = (f"{_RANK}{_SUIT}", f"{_SUIT}{_RANK}", f"{_RANK} {_SUIT}", f"{_SUIT} {_RANK}")
    for place in places:
        if not re.search(_SUIT, re.sub(place, " ", text)):
            return re.sub(place, _with_its_sign, text)
    raise InputError(_("Write each suit on the same side of its card, as in 2♥ 3♠."))


def _with_its_sign(card: re.Match[str]) -> str:
    if card["suit"] in "♥♦♡♢":
        return f" -{card['rank']} "
    if card["minus"]:
        raise InputError(_('"{text}" is black, so it cannot be negative.', text=card[0]))
    return f" {card['rank']} "


def _words_of_a_hand(text: str, deck: Deck) -> list[str]:
    text = without_numbering(text)
    words = card_words(_signed_by_suit(text) if deck.red_is_negative else text)
    if len(words) != 1:
        return words
    if len(words[0]) != 4:
        raise InputError(_('Put spaces between the cards in "{text}".', text=excerpt(words[0])))
    return list(words[0])


def _listed_cards(cards: Iterable[Exact], most: int) -> Hand:
    if not hasattr(cards, "__iter__") or isinstance(cards, bytes | dict):
        raise InputError(_("The cards must be text or a list of numbers."))
    hand = tuple(islice(cards, most + 1))
    if isinstance(cards, Left):
        return hand
    for card in hand:
        if type(card) is not int or not 0 <= card <= MAX_CARD:
            return tuple(exact_number(card, MAX_CARD, _("A card")) for card in hand)
    return hand


def _name(word: str, card: Exact) -> str:
    return word.upper() if word.upper() in tuple("AJQK") else str(card)


def without_numbering(text: str) -> str:
    """A hand without its number in a list, such as "2." or "(2)"."""
    plain = text[:200].replace("．", ":").translate(HALF_WIDTH)  # No decimal has that point.
    if numbered := re.match(NUMBERING, plain):
        return text[numbered.end() :]
    # 、 parts cards too. It follows a list's number if the cards are then parted in another way.
    first, mark, rest = text.partition("、")
    if not mark or not first.strip().isdecimal() or "、" in rest:
        return text
    count = len(card_words(rest))
    if count < 2:
        return text
    if count < 4:
        message = _('Is "{text}" a card or the number of a question? Part all cards in one way.')
        raise InputError(message.format(text=excerpt(first.strip() + mark)))
    return rest


def card_words(text: str) -> list[str]:
    """Split text at whatever separates cards, without its suits and surrounding brackets."""
    return text.translate(_CARD_TEXT).strip("()[]{}【】 \t\r\n").split()


def read_card(word: str, zero: bool = False, deck: Deck = STANDARD_DECK) -> Exact:
    """Read one card. A lone 0 is a ten unless `zero` is set."""
    name = word.strip("()").upper()
    letter = name[1:] if name.startswith(("-", "−")) else name
    if worth := deck.letters.get(letter):
        return -worth if len(name) > 1 else worth
    card = exact_in(word)
    if card is None:
        message = _('"{text}" is not a card. Use numbers, or A, J, Q and K.', text=excerpt(word))
        raise InputError(message)
    if max(abs(card.numerator), card.denominator) > MAX_CARD:
        message = _('The card "{text}" is too big: the most is {most}.')
        raise InputError(message.format(text=excerpt(word), most=MAX_CARD))
    return card if card or zero or "/" in word else 10


def read_target(target: object) -> Exact:
    if type(target) is int and 0 <= target <= MAX_TARGET:
        return target
    return exact_number(target, MAX_TARGET, _("The target"))


def written_target(text: object) -> Exact:
    number = exact_in(str(text)) if isinstance(text, str | float) else None
    return read_target(text if number is None else number)


def read_targets(target: object) -> Sequence[Exact]:
    """One target, or a range of whole ones, written as LOW-HIGH or given as a pair."""
    if isinstance(target, range) and target and target.step == 1:
        target = target[0], target[-1]
    if isinstance(target, str):
        text = target.translate(HALF_WIDTH).strip()
        target = re.split(r"(?<=[0-9])\s*[-–—~]", text, maxsplit=1)
    ends = target if isinstance(target, list | tuple) and len(target) in (1, 2) else [target]
    low, high = written_target(ends[0]), written_target(ends[-1])
    if low > high:
        raise InputError(_("Write the lower target first: {low}-{high}.", low=high, high=low))
    if isinstance(low, int) and isinstance(high, int):
        return range(low, high + 1)
    if low != high:
        raise InputError(_("A range of targets takes whole numbers."))
    return (low,)
