from fractions import Fraction

from make24.engine.solver.search import Search
from make24.engine.solver.sieve import may_reach


def test_the_sieve_lets_through_a_solution_of_every_shape():
    a, b, c, d, e, f, g, h = map(Fraction, (1009, 2003, 30011, 40009, 503, 60013, 701, 809))
    hand = tuple(sorted(map(int, (a, b, c, d, e, f, g, h))))
    chain = ((((a * b - c) / d + e) * f) - g) / h
    threes = ((a * b - c) * (d / e + f) - g) / h
    fours = (a * b - c * d) / (e / f + g * h)
    search = Search(whole=False)
    assert all(may_reach(search, hand, abs(target)) for target in (chain, threes, fours))
    assert not may_reach(search, hand, 999_999_937)
