"""The puzzles that a game, a worksheet or a data set is dealt from."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from make24.engine.method.methods import ANY_METHOD, Method
from make24.engine.method.patterns import made_by, read_needs, read_pattern
from make24.engine.puzzle import MAX_CARD, MAX_HAND, Hand, Puzzle
from make24.engine.puzzle.decks import Deck, read_deck
from make24.engine.puzzle.faces import in_numerals
from make24.engine.puzzle.notation import read_card, read_targets, require_whole
from make24.engine.puzzle.rules import Rules, read_rules
from make24.game.dealing.shuffle import below, hand_count, nth_hand, pick, shuffled
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import HALF_WIDTH, Exact, for_json, whole_number, written_number

NUMBER_OPTIONS = ("hand_size", "min_card", "max_card", "large")
DEALING = ("deck", "target", "rules", *NUMBER_OPTIONS, "pattern", "needs")  # every option
MAX_RANK = 1000  # of a deck with a pile of its own


class Stock(NamedTuple):
    """Every puzzle that a deck and the options allow."""

    deck: Deck
    targets: Sequence[Exact]
    rules: Rules
    hand_size: int
    ranks: range
    specials: range
    method: Method = ANY_METHOD  # which solvable hands are dealt

    @property
    def hand_count(self) -> int:
        if not self.deck.pile:
            return hand_count(self.hand_size, len(self.ranks))
        return sum(count for count, _specials in self._shapes())

    @property
    def puzzles(self) -> int:
        return self.hand_count * len(self.targets)

    @property
    def target(self) -> Exact | None:
        """The target, unless it changes from hand to hand."""
        return self.targets[0] if len(self.targets) == 1 else None

    @property
    def has_fractions(self) -> bool:
        return any(card.denominator > 1 for card in self.hand(0))

    @property
    def sentences(self) -> list[str]:
        return self.sentences_for(self.target)

    def sentences_for(self, target: Exact | None) -> list[str]:
        """The rules in words."""
        own = self.deck.rule and not (self.deck.target_card and self.target is not None)
        return self.rules.sentences(target) + ([_(self.deck.rule)] if own else [])

    def hand(self, index: int) -> Hand:
        """The hand with this index below `hand_count`, in order of value."""
        if not self.deck.pile:
            below_lowest = self.ranks[0] - 1
            cards = nth_hand(index, self.hand_size, len(self.ranks))
            return tuple([card + below_lowest for card in cards])
        ordinary, special = _heaps(self.deck, self.ranks)
        for count, specials in self._shapes():
            if index < count:
                which, rest = divmod(index, special.count(specials))
                others = ordinary.nth(which, self.hand_size - specials)
                return tuple(sorted(others + special.nth(rest, specials)))
            index -= count
        raise IndexError(index)

    def hands(self) -> Iterable[Hand]:
        if self.deck.pile:
            return map(self.hand, range(self.hand_count))
        return combinations_with_replacement(self.ranks, self.hand_size)

    def random_puzzle(self, chance: Random) -> Puzzle:
        """Cards as they fall, whether or not they make the target."""
        while True:
            if self.deck.pile:
                hand = self.hand(below(chance, self.hand_count))
            else:
                hand = tuple(
                    self.ranks[below(chance, len(self.ranks))] for _c in range(self.hand_size)
                )
            target = pick(chance, self.targets) if self.target is None else self.target
            if self.allows(hand, target):
                return self.named(Puzzle(hand, target, self.rules, self.deck), chance)

    def allows(self, hand: Hand, target: Exact) -> bool:
        """Whether the target, if it is a card, is still in the pile."""
        if not self.deck.target_card or self.target is not None:
            return True
        return hand.count(target) < _heaps(self.deck, self.ranks)[0].copies.get(
            target, MAX_HAND + 1
        )

    def named(self, puzzle: Puzzle, chance: Random) -> Puzzle:
        """The puzzle with what is printed on its cards, where that takes a choice."""
        if not self.deck.court:
            # A deck that goes past the king has no letters, or J would lie beside 11.
            return in_numerals(puzzle) if self.ranks[-1] > 13 or self.ranks[0] < 1 else puzzle
        names = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
        pile = [name for rank, name in enumerate(names, 1) if rank in self.ranks] * 4
        pile = shuffled(chance, pile)
        worth = [read_card(name, deck=self.deck) for name in pile]
        return puzzle._replace(names=tuple(_draw(pile, worth, card) for card in puzzle.cards))

    def _shapes(self) -> list[tuple[int, int]]:
        """How many hands there are with each number of special cards."""
        ordinary, special = _heaps(self.deck, self.ranks)
        counts = (n for n in self.specials if n <= self.hand_size)
        return [(ordinary.count(self.hand_size - n) * special.count(n), n) for n in counts]


def _draw(pile: list[str], worth: list[Exact], card: Exact) -> str:
    place = worth.index(card)
    del worth[place]
    return pile.pop(place)


class _Heap:
    """Cards of which there are only so many. It counts and numbers the hands that they make."""

    def __init__(self, cards: Sequence[Exact]) -> None:
        self.copies = Counter(cards)
        # _ways[i][n] is how many hands of n cards the first i values make.
        self._ways = [[1] + [0] * MAX_HAND]
        for copies in self.copies.values():
            last = self._ways[-1]
            self._ways.append([sum(last[max(0, n - copies) : n + 1]) for n in range(MAX_HAND + 1)])

    def count(self, size: int) -> int:
        return self._ways[-1][size]

    def nth(self, index: int, size: int) -> list[Exact]:
        cards: list[Exact] = []
        for card, ways in zip(reversed(self.copies), reversed(self._ways[:-1]), strict=True):
            while index >= ways[size - len(cards)]:
                index -= ways[size - len(cards)]
                cards.append(card)
        return cards


@lru_cache(maxsize=64)
def _heaps(deck: Deck, ranks: range) -> list[_Heap]:
    assert deck.pile
    return [*map(_Heap, deck.pile(ranks))]


def read_stock(
    *,
    deck: object = None,
    target: object = None,
    rules: object = None,
    hand_size: object = None,
    min_card: object = None,
    max_card: object = None,
    large: object = None,
    pattern: object = None,
    needs: object = None,
    most_cards: int = MAX_HAND,
) -> Stock:
    """The options checked against their limits. None stands for the deck's usual choice."""
    chosen = read_deck(deck)
    least, most = (1, MAX_RANK) if chosen.pile else (-MAX_CARD, MAX_CARD)
    low = whole_number(_or(min_card, 1), least, most, _("The lowest card"))
    high = whole_number(_or(max_card, chosen.max_card), 1, most, _("The highest card"))
    if low > high:
        raise InputError(_("The lowest card is higher than the highest."))
    specials = chosen.specials
    if large is not None:
        if not chosen.tiles:
            raise InputError(_("Only the countdown deck has large tiles."))
        count = whole_number(large, 0, specials[-1], _("The number of large tiles"))
        specials = range(count, count + 1)
    stock = Stock(
        chosen,
        chosen.targets if target is None else read_targets(target),
        chosen.rules if rules is None else read_rules(rules),
        whole_number(_or(hand_size, chosen.hand_size), 2, most_cards, _("The hand size")),
        range(low, high + 1),
        specials,
        Method(
            None if pattern is None else read_pattern(pattern),
            () if needs is None else read_needs(needs),
        ),
    )
    _require_possible(stock)
    return _narrowed(stock)


def _narrowed(stock: Stock) -> Stock:
    """Of a range of targets, a pattern that names its factors leaves one."""
    pattern = stock.method.pattern
    if not pattern or not (product := made_by(pattern)):
        return stock
    for target in product, -product:
        if target in stock.targets:
            return stock._replace(targets=range(target, target + 1))
    message = _("The pattern {pattern} makes {value}, which is not the target.")
    raise InputError(message.format(pattern=pattern, value=product))


def _require_possible(stock: Stock) -> None:
    if not stock.hand_count:
        raise InputError(
            _("The {deck} deck has no hand that fits these options.", deck=stock.deck.name)
        )
    if stock.rules.whole:
        require_whole((*stock.hand(0), stock.targets[0]), stock.rules)
    if stock.method.needs == ("fraction",) and (stock.method.pattern or stock.rules.whole):
        raise InputError(_("A hand that needs fractions has no pattern, and no whole-number way."))


def read_sizes(sizes: object) -> Sequence[object]:
    """A hand size, or each of LOW-HIGH, for `read_stock` to check."""
    if not isinstance(sizes, str):
        return [sizes]
    ends = re.split("[-–~]", sizes.translate(HALF_WIDTH), maxsplit=1)
    low, high = sorted(
        written_number(ends[end], 2, MAX_HAND, _("The hand size")) for end in (0, -1)
    )
    return range(low, high + 1)


def targets_text(targets: Sequence[Exact]) -> int | str:
    return for_json(targets[0]) if len(targets) == 1 else f"{targets[0]}-{targets[-1]}"


def _or(given: object, usual: int) -> object:
    return usual if given is None else given
