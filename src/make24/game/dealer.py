"""Dealing hands of a wanted kind, without repeating one until there is no other."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from make24.engine.difficulty.model import LEVELS, expected_seconds, level_of
from make24.engine.puzzle import Hand, Puzzle
from make24.engine.solver.values import combine
from make24.errors import InputError
from make24.game.deck import Deck
from make24.game.shuffle import below, nth_hand, shuffled_range
from make24.text.language import N_, _
from make24.text.values import one_of

# A kind of hand is one of these two, or a level.
SOLVABLE, UNSOLVABLE = "solvable", "unsolvable"
LEVEL_NAMES = dict(zip(LEVELS, (N_("easy"), N_("medium"), N_("hard"), N_("expert")), strict=True))

# By hand size, how many misses in a row to allow: a few seconds' worth at most.
PATIENCE = {2: 20_000, 3: 20_000, 4: 10_000, 5: 2_000, 6: 300, 7: 40, 8: 12}


def is_small(deck: Deck) -> bool:
    """Whether a dealer looks at every puzzle before it gives up."""
    return deck.puzzles <= PATIENCE[deck.hand_size]


def read_level(level: object) -> str | None:
    return None if level is None else one_of(level, LEVELS, _("The level"))


def levels_near(wanted: int) -> list[str]:
    """All the levels: the one with this index, then those to fall back on."""
    return sorted(LEVELS, key=lambda level: abs(LEVELS.index(level) - wanted))


class Deal(NamedTuple):
    """A puzzle, and the seconds that it should take; None if it has no solution."""

    puzzle: Puzzle
    seconds: float | None

    @property
    def level(self) -> str | None:
        return None if self.seconds is None else level_of(self.seconds)

    def fits(self, kind: str) -> bool:
        return kind in ((self.level, SOLVABLE) if self.level else (UNSOLVABLE,))


def rated(puzzle: Puzzle) -> Deal:
    return Deal(puzzle, expected_seconds(puzzle))


class Dealer:
    def __init__(self, deck: Deck, chance: Random) -> None:
        self._deck = deck
        self._chance = chance
        self._piles: dict[str, Iterator[Deal | None]] = {}
        self._dealt: dict[Puzzle, Deal] = {}  # the longest ago first

    def deal(self, kind: str) -> Deal:
        return next(filter(None, self.hunt(kind)))

    def fresh(self, kind: str) -> Iterator[Deal]:
        """Hands of the kind that have not been dealt, until there are no more."""
        return filter(None, self._pile(kind))

    def hunt(self, *kinds: str) -> Iterator[Deal | None]:
        """Look for a hand of the first kind that has one left. Stop at the first Deal.

        Each miss yields None, so that a server can attend to other rooms in between.
        """
        for kind in kinds:
            if kind not in self._piles:
                self._piles[kind] = self._pile(kind)
            # Not `yield from`, which would close the pile when the caller stops.
            for deal in self._piles[kind]:  # noqa: UP028
                yield deal
        for puzzle, old in self._dealt.items():
            if any(map(old.fits, kinds)):
                self._dealt[puzzle] = self._dealt.pop(puzzle)
                yield old
                return
        advice = _("Try another level, target or highest card.")
        if is_small(self._deck):
            raise InputError(_("No hand fits these options. {advice}", advice=advice))
        raise InputError(
            _("Hands that fit these options are too rare to find. {advice}", advice=advice)
        )

    def _pile(self, kind: str) -> Iterator[Deal | None]:
        deck, misses = self._deck, 0
        for number in shuffled_range(self._chance, deck.puzzles):
            index, offset = divmod(number, len(deck.targets))
            hand, target = nth_hand(index, deck.hand_size, deck.max_card), deck.targets[offset]
            # Among large cards chance alone may never meet the target, so help it along.
            if (
                kind != UNSOLVABLE
                and not is_small(deck)
                and misses > PATIENCE[deck.hand_size] // 100
            ):
                hand = self._with_a_fitting_card(hand, target)
            puzzle = Puzzle(hand, target, deck.rules)
            if puzzle not in self._dealt and (deal := rated(puzzle)).fits(kind):
                self._dealt[puzzle], misses = deal, 0
                yield deal
            elif (misses := misses + 1) > PATIENCE[deck.hand_size]:
                return
            else:
                yield None

    def _with_a_fitting_card(self, hand: Hand, target: int) -> Hand:
        """The hand with one card changed so that it makes the target, if that is easily done."""
        needed = {(target, 1)}
        for card in hand[1:]:
            needed = combine(sorted(needed)[:50], {(card, 1)}, whole=True)
        cards = sorted(card for card, _one in needed if 1 <= card <= self._deck.max_card)
        return tuple(sorted((cards[below(self._chance, len(cards))], *hand[1:]))) if cards else hand
