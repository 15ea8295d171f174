"""Estimates from samples. The puzzle is the unit, as samples of one puzzle are not independent."""

from collections import Counter
from collections.abc import Mapping
from math import comb, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
UNSEEN = 2  # imagined puzzles that are always solved, and as many that never are
FEW = 30  # successes

Shares = Mapping[float, int]  # for each value, how many puzzles have it


def pass_at(k: int, samples: int, right: int) -> float:
    """The chance that k of the samples, drawn without replacement, include a right one."""
    return 1 - comb(samples - right, k) / comb(samples, k)


def mean(values: Shares) -> float:
    return sum(value * count for value, count in values.items()) / sum(values.values())


def _variance(values: Shares) -> float:
    middle = mean(values)
    squares = sum((value - middle) ** 2 * count for value, count in values.items())
    return squares / sum(values.values())


def share_interval(shares: Shares, samples: int) -> list[float]:
    """Wilson's 95% interval, for the number of independent trials that would vary as much."""
    share = mean(shares)
    puzzles = sum(shares.values())
    # A rare kind of puzzle may be missing from the sample, so the worst two are counted in.
    variance = _variance(shares) + (share**2 + (1 - share) ** 2) * UNSEEN / puzzles
    trials = max(puzzles, min(samples, puzzles * share * (1 - share) / variance))
    return [_lower_end(share, trials), 1 - _lower_end(1 - share, trials)]


def _lower_end(share: float, trials: float) -> float:
    # With few successes, the plain interval covers as little as 84%: correct it for continuity.
    if share * trials < FEW and share < 1:
        share = max(0, share - 0.5 / trials)
    middle = share + Z**2 / (2 * trials)
    half = Z * sqrt(share * (1 - share) / trials + Z**2 / (4 * trials**2))
    return max(0.0, (middle - half) / (1 + Z**2 / trials)) if share else 0.0


def difference_interval(differences: Shares) -> list[float]:
    """Bonett and Price's 95% interval: the normal one, with a puzzle added that each side wins."""
    padded = Counter(differences) + Counter({-1.0: 1, 1.0: 1})
    middle = mean(padded)
    half = Z * sqrt(_variance(padded) / (padded.total() - 1))
    return [max(-1.0, middle - half), min(1.0, middle + half)]
