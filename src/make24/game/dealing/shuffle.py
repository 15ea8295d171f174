"""Chance that a seed repeats on any machine.

Only `Random.random()` is promised to stay the same across Python versions, so all else is built
on it here.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from math import comb
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seeded(seed: object) -> Random:
    """A source of chance. The seeds 7 and "7" are the same; None is different every time."""
    return Random(None if seed is None else str(seed).strip().encode(errors="replace"))


def below(chance: Random, limit: int) -> int:
    """A whole number from 0 up to, but not including, a limit of any size."""
    number = 0
    for _ in range(limit.bit_length() // 32 + 2):
        number = number << 32 | int(chance.random() * 2**32)
    return number % limit


def pick(chance: Random, choices: Sequence[T]) -> T:
    return choices[int(chance.random() * len(choices))]


def shuffled_range(chance: Random, count: int) -> Iterator[int]:
    """Each number below the count once, in random order, in memory only for those yielded."""
    moved: dict[int, int] = {}
    for last in range(count - 1, -1, -1):
        drawn = below(chance, last + 1)
        yield moved.get(drawn, drawn)
        moved[drawn] = moved.pop(last, last)


def shuffled(chance: Random, items: Sequence[T]) -> list[T]:
    return [items[place] for place in shuffled_range(chance, len(items))]


def hand_count(size: int, max_card: int) -> int:
    """How many different hands there are."""
    return comb(max_card + size - 1, size)


def nth_hand(index: int, size: int, max_card: int) -> tuple[int, ...]:
    """The hand with this index below `hand_count`, in order of its highest cards."""
    cards = []
    for left in range(size, 0, -1):
        card = bisect_right(range(max_card), index, key=partial(hand_count, left))
        index -= hand_count(left, card - 1)
        cards.append(card)
    return tuple(reversed(cards))
