"""A quick proof that eight unrelated cards cannot make a target.

An equation is a tree with nine leaves, the cards and the target, and any operation can be undone
by another. Every such tree has a fork with at most four leaves on each of its three branches, so
it is enough to try the tables of every three such groups. Values are compared modulo a large
prime, which needs no reducing of fractions, and can only let too much through.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from math import gcd

from make24.engine.puzzle import Hand
from make24.engine.solver.search import Search
from make24.text.values import Exact

PRIME = 2**61 - 1
FORKS = (1, 4, 4), (2, 3, 4), (3, 3, 3)


def may_reach(search: Search, hand: Hand, target: Exact) -> bool:
    """False is certain. True means that the search must decide."""
    leaves = tuple(sorted((*hand, target)))

    @cache
    def residues(group: Hand) -> tuple[list[int], list[int], set[int]]:
        """Each value, its reciprocal, and the values with either sign, up to twice the prime."""
        values, reciprocals = [], []
        for n, d in search.table(group):
            scale = pow(n * d, -1, PRIME)
            values.append(n * n * scale % PRIME)
            reciprocals.append(d * d * scale % PRIME)
        signed = {*values, *[PRIME - value for value in values]}
        return values, reciprocals, signed | {value + PRIME for value in signed}

    # Zero times anything is zero, which cannot be undone.
    smaller = (group for size in range(1, 5) for group in combinations(leaves, size))
    if any(gcd(n * d, PRIME) > 1 for group in smaller for n, d in search.table(group)):
        return True
    for first, second, third in _forks(leaves):
        (xs, over_xs, _), (ys, over_ys, _), (_, _, zs) = map(residues, (first, second, third))
        made = [x + y for x in xs for y in ys] + [x + PRIME - y for x in xs for y in ys]
        for lefts, rights in (xs, ys), (xs, over_ys), (over_xs, ys):
            made += [x * y % PRIME for x in lefts for y in rights]
        if not zs.isdisjoint(made):
            return True
    return False


def _forks(leaves: Hand) -> set[tuple[Hand, Hand, Hand]]:
    forks = set()
    for sizes in FORKS:
        for first in combinations(leaves, sizes[0]):
            rest = _without(leaves, first)
            for second in combinations(rest, sizes[1]):
                groups = sorted((first, second, _without(rest, second)), key=lambda g: (len(g), g))
                forks.add((groups[0], groups[1], groups[2]))
    return forks


def _without(cards: Hand, taken: Hand) -> Hand:
    return tuple((Counter(cards) - Counter(taken)).elements())
