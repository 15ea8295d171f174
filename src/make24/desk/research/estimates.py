"""Estimates from samples. The puzzle is the unit, as samples of one puzzle are not independent."""

from collections.abc import Mapping
from math import comb, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)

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
    variance = _variance(shares)
    puzzles = sum(shares.values())
    trials = min(samples, puzzles * share * (1 - share) / variance) if variance > 1e-12 else puzzles
    middle = share + Z**2 / (2 * trials)
    half = Z * sqrt(share * (1 - share) / trials + Z**2 / (4 * trials**2))
    return [min(1.0, max(0.0, end / (1 + Z**2 / trials))) for end in (middle - half, middle + half)]


def difference_interval(differences: Shares) -> list[float]:
    """The normal 95% interval of a mean of paired differences."""
    puzzles = sum(differences.values())
    middle = mean(differences)
    half = Z * sqrt(_variance(differences) / (puzzles - 1)) if puzzles > 1 else 2
    return [max(-1.0, middle - half), min(1.0, middle + half)]
