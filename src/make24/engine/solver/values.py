"""Exact arithmetic for the search: its inner loop.

A value is a fraction in lowest terms, held as (numerator, denominator) because `Fraction` is
several times slower. None is negative: whatever a hand makes with negative steps, it also makes
with its subtractions turned round.
"""

from collections.abc import Collection, Container, Iterable
from math import gcd

Value = tuple[int, int]

ZERO: Value = (0, 1)
ONE: Value = (1, 1)


def combine(xs: Iterable[Value], ys: Collection[Value], whole: bool) -> set[Value]:
    """Every x + y, |x - y|, x * y, x / y and y / x; if `whole`, only the whole ones.

    Each operation is undone by another, so this also runs backwards: to make x with the help
    of y, the other operand must be one of these same five. That fails only for 0 * y and 0 / y,
    which fit any y, so they are left out here and the caller sees to them.
    """
    results: set[Value] = set()
    add = results.add
    for a, b in xs:
        for c, d in ys:
            if not (a and c):
                add((a, b) if a else (c, d))
            elif b == 1 == d:  # Two whole numbers: only a quotient can need reducing.
                add((a + c, 1))
                add((abs(a - c), 1))
                add((a * c, 1))
                g = gcd(a, c)
                if g == c or not whole:
                    add((a // g, c // g))
                if g == a or not whole:
                    add((c // g, a // g))
            else:
                ad, cb, bd = a * d, c * b, b * d
                g = gcd(n := ad + cb, bd)
                add((n // g, bd // g))
                g = gcd(n := abs(ad - cb), bd)
                add((n // g, bd // g))
                g = gcd(n := a * c, bd)
                add((n // g, bd // g))
                g = gcd(ad, cb)
                ad //= g
                cb //= g
                add((ad, cb))
                add((cb, ad))
    return results


def operations(x: Value, y: Value, result: Value) -> list[tuple[str, bool]]:
    """Each operation that makes the result from x and y, and whether y must come first."""
    (a, b), (c, d), (n, m) = x, y, result
    ad, cb, nbd = a * d * m, c * b * m, n * b * d
    found = []
    if ad + cb == nbd:
        found.append(("+", False))
    if abs(ad - cb) == nbd:
        found.append(("-", ad < cb))
    if a * c * m == nbd:
        found.append(("*", False))
    if c and ad == n * c * b:
        found.append(("/", False))
    if a and cb == n * a * d:
        found.append(("/", True))
    return found


def results(x: Value, y: Value) -> list[tuple[Value, str, bool]]:
    """What each operation makes of x and y, and whether y must come first."""
    (a, b), (c, d) = x, y
    ad, cb, bd = a * d, c * b, b * d
    g, h, k = gcd(total := ad + cb, bd), gcd(gap := abs(ad - cb), bd), gcd(product := a * c, bd)
    found = [
        ((total // g, bd // g), "+", False),
        ((gap // h, bd // h), "-", ad < cb),
        ((product // k, bd // k), "*", False),
    ]
    g = gcd(ad, cb)
    if c:
        found.append(((ad // g, cb // g), "/", False))
    if a:
        found.append(((cb // g, ad // g), "/", True))
    return found


def last_steps(
    value: Value, xs: Iterable[Value], ys: Container[Value]
) -> list[tuple[Value, str, Value, bool]]:
    """`combine` and `operations` in one pass, for a value and xs that are not zero.

    Gives each (x, operation, y, whether y comes first) that makes the value.
    """
    n, d = value
    found = []
    for x in xs:
        a, b = x
        nb, ad, db = n * b, a * d, d * b
        g = gcd(top := nb + ad, db)
        if (y := (top // g, db // g)) in ys:
            found.append((x, "-", y, True))
        g = gcd(top := abs(nb - ad), db)
        if (y := (top // g, db // g)) in ys:
            found.append((x, "+" if nb >= ad else "-", y, False))
            if not top:
                found.append((x, "-", y, False))
        g = gcd(top := n * a, db)
        if (y := (top // g, db // g)) in ys:
            found.append((x, "/", y, True))
        g = gcd(nb, ad)
        if (y := (nb // g, ad // g)) in ys:
            found.append((x, "*", y, False))
        if (y := y[::-1]) in ys:
            found.append((x, "/", y, False))
    return found
