"""An independent solver: every expression tree, then the definitions in docs/rules.md.

It shares no code with the engine. A tree is a card or (op, left, right); a normal form is a card
or (op, parts that are added or multiplied, parts that are subtracted or divided).
"""

import ast
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod


def parts_of(hand):
    return {part for n in range(1, len(hand) + 1) for part in combinations(sorted(hand), n)}


@cache
def trees(hand, whole):
    """Every tree of a sorted hand, by value. Negative steps are included unless `whole`."""
    if len(hand) == 1:
        return {Fraction(hand[0]): [hand[0]]}
    found = {}
    for left, right in splits(hand):
        for a, lefts in trees(left, whole).items():
            for b, rights in trees(right, whole).items():
                made = {"+": a + b, "-": a - b, "*": a * b} | ({"/": a / b} if b else {})
                for op, result in made.items():
                    if not whole or (result >= 0 and result.denominator == 1):
                        found.setdefault(result, []).extend(
                            (op, x, y) for x in lefts for y in rights
                        )
    return found


def splits(hand):
    for left in parts_of(hand) - {hand}:
        right = list(hand)
        for card in left:
            right.remove(card)
        yield left, tuple(right)


@cache
def values(hand):
    if len(hand) == 1:
        return {Fraction(hand[0])}
    pairs = [(a, b) for left, right in splits(hand) for a in values(left) for b in values(right)]
    return {c for a, b in pairs for c in (a + b, a - b, a * b, a / b if b else a + b)}


@cache
def forms(hand, target):
    """As `algebraic`, for six cards with no zero: too many trees, so only those of one value."""
    return {normal(tree) for tree in trees_worth(hand, Fraction(target))}


@cache
def trees_worth(hand, goal):
    if len(hand) <= (3 if goal else 4):  # Working backwards would miss 0 × anything.
        return trees(hand, False).get(goal, [])
    found = []
    for left, right in splits(hand):
        for a in values(min(left, right, key=len)):
            if len(left) <= len(right):  # a op ? = goal
                needs = [("+", a, goal - a), ("-", a, a - goal)]
                needs += [("*", a, goal / a), ("/", a, a / goal)] if a and goal else []
            else:  # ? op a = goal
                needs = [("+", goal - a, a), ("-", goal + a, a)]
                needs += [("*", goal / a, a), ("/", goal * a, a)] if a and goal else []
            for op, x, y in needs:
                found += [(op, s, t) for s in trees_worth(left, x) for t in trees_worth(right, y)]
    return found


def tables(cards, rules):
    hands = parts_of(cards) if rules == "countdown" else [tuple(sorted(cards))]
    return [trees(hand, rules != "standard") for hand in hands]


def algebraic(cards, target, rules):
    return {normal(tree) for table in tables(cards, rules) for tree in table.get(target, [])}


def nearest(cards, target, rules):
    values = (value for table in tables(cards, rules) for value in table if value >= 0)
    return min(values, key=lambda value: (abs(value - target), value))


def parse(text):
    """The normal form of an expression in Python's notation."""

    def tree(node):
        if isinstance(node, ast.Constant):
            return node.value
        op = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}[type(node.op)]
        return op, tree(node.left), tree(node.right)

    return normal(tree(ast.parse(text, mode="eval").body))


@cache
def value(form):
    if isinstance(form, int):
        return Fraction(form)
    op, ups, downs = form
    ups, downs = list(map(value, ups)), list(map(value, downs))
    return sum(ups) - sum(downs) if op == "+" else Fraction(prod(ups)) / prod(downs)


@cache
def signed(tree):
    """A tree as a sign and the normal form of its absolute value."""
    if isinstance(tree, int):
        return 1, tree
    op, (s, a), (t, b) = tree[0], signed(tree[1]), signed(tree[2])
    if op in "*/":
        return s * t, flat("*", [a, b], []) if op == "*" else flat("*", [a], [b])
    terms = [(s, a), (t if op == "+" else -t, b)]
    sign = -1 if sum(s * value(term) for s, term in terms) < 0 else 1
    return sign, flat("+", *([term for s, term in terms if s == side] for side in (sign, -sign)))


def normal(tree):
    return signed(tree)[1]


def flat(op, ups, downs):
    sides = [], []
    for side, parts in enumerate((ups, downs)):
        for part in parts:
            nested = not isinstance(part, int) and part[0] == op
            sides[side].extend(part[1] if nested else [part])
            sides[1 - side].extend(part[2] if nested else [])
    ups, downs = sides
    if op == "+":
        zeros = [term for term in ups + downs if value(term) == 0]
        ups, downs = (sorted((t for t in side if value(t)), key=repr) for side in sides)
        if sum(map(value, ups)) == sum(map(value, downs)):
            ups, downs = sorted([ups, downs], key=repr)
        ups = ups + zeros
    if len(ups) == 1 and not downs:
        return ups[0]
    return op, tuple(sorted(ups, key=repr)), tuple(sorted(downs, key=repr))


def without_some_padding(form):
    if isinstance(form, int):
        return
    op, ups, downs = form
    parts = [(0, part) for part in ups] + [(1, part) for part in downs]

    def sides(chosen):
        return [tuple(part for side, part in chosen if side == wanted) for wanted in (0, 1)]

    for n in range(1, len(parts)):
        for dropped in combinations(range(len(parts)), n):
            kept = sides([part for i, part in enumerate(parts) if i not in dropped])
            if kept[0] and value((op, *sides([parts[i] for i in dropped]))) == (op == "*"):
                yield flat(op, *kept)
    for i, (side, part) in enumerate(parts):
        for smaller in without_some_padding(part):
            yield flat(op, *sides([*parts[:i], (side, smaller), *parts[i + 1 :]]))


def size(form):
    return 1 if isinstance(form, int) else sum(map(size, form[1] + form[2]))


@cache
def cores(form):
    """The smallest forms that dropping padding reaches: one, unless there is a tie."""
    reached = {core for smaller in without_some_padding(form) for core in cores(smaller)} or {form}
    least = min(map(size, reached))
    return frozenset(core for core in reached if size(core) == least)
