"""Fit the difficulty model to people's times, and write src/make24/engine/difficulty/weights.py.

pip install -e ".[fit]"
python tools/fit_difficulty.py human-times.csv
"""

import csv
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.stats import spearmanr

from make24.engine.difficulty import weights
from make24.engine.difficulty.model import Features, hand_features, step_features
from make24.engine.puzzle import Hand
from make24.engine.solver.search import Search
from make24.engine.solver.values import Value

PENALTY = 0.05  # on squared weights, to keep rare features from fitting noise
FOLDS = 10


def paths(hand: Hand, value: Value, last: bool = True) -> Iterator[Features]:
    """The summed features of each way from the cards to the value."""
    if len(hand) == 1:
        yield {}
    for way in Search(whole=False).ways(hand, value):
        for left, right in product(paths(*way[:2], False), paths(*way[3:], False)):
            total = Counter(step_features(way, value, 24, last))
            total.update(left)
            total.update(right)
            yield dict(total)


def matrix(rows: list[Features]) -> tuple[list[str], np.ndarray]:
    names = sorted({name for row in rows for name in row})
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], float)


class Model:
    """The formula of `expected_seconds`, for many hands at once and with its gradient."""

    def __init__(self, hands: list[Hand]) -> None:
        found = [list(paths(hand, (24, 1))) for hand in hands]
        self.owner = np.repeat(np.arange(len(hands)), [len(each) for each in found])
        step_names, self.steps = matrix([path for each in found for path in each])
        hand_names, self.hands = matrix([hand_features(hand, 24) for hand in hands])
        self.names = [*step_names, *hand_names, "slope", "reading"]

    def predict(self, w: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each hand's log seconds, and its derivative by each weight."""
        step_weights, hand_weights = np.split(w[:-2], [self.steps.shape[1]])
        slope, reading = w[-2:]
        chances = np.exp(-self.steps @ step_weights)
        ease = np.bincount(self.owner, chances)
        thinking = np.exp(self.hands @ hand_weights - slope * np.log(ease))
        starts = np.searchsorted(self.owner, np.arange(len(ease)))
        typical = np.add.reduceat(self.steps * chances[:, None], starts) / ease[:, None]
        inner = np.column_stack([slope * typical, self.hands, -np.log(ease)]) * thinking[:, None]
        seconds = reading + thinking
        return np.log(seconds), np.column_stack([inner, np.ones(len(ease))]) / seconds[:, None]

    def fit(self, log_seconds: np.ndarray, used: np.ndarray) -> np.ndarray:
        def loss(w: np.ndarray) -> tuple[float, np.ndarray]:
            predicted, slopes = self.predict(w)
            error = (predicted - log_seconds) * used
            # Log-cosh, so that the few very slow hands do not outweigh the rest.
            scale = 0.1
            shrunk = np.append(w[:-2], [0, 0])
            value = scale * np.logaddexp(error / scale, -error / scale).sum()
            gradient = np.tanh(error / scale) @ slopes
            return value + PENALTY * shrunk @ shrunk, gradient + 2 * PENALTY * shrunk

        start = np.append(np.zeros(len(self.names) - 2), [0.5, 4])
        bounds = [(-10, 10)] * (len(start) - 2) + [(0.1, 2), (1, 5)]  # The quickest hands take 5 s.
        return np.array(minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x)


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    model = Model([tuple(sorted(map(int, row["Puzzles"].split()))) for row in rows])
    log_seconds = np.log([float(row["AMT (s)"]) for row in rows])
    folds = np.random.default_rng(24).permutation(len(rows)) % FOLDS
    held_out = np.zeros(len(rows))
    for fold in range(FOLDS):
        predicted, _ = model.predict(model.fit(log_seconds, folds != fold))
        held_out[folds == fold] = predicted[folds == fold]
    print(f"{len(model.names)} weights, {len(rows)} hands, {FOLDS}-fold cross-validation")
    print(f"rank correlation {spearmanr(held_out, log_seconds).statistic:.3f}")
    print(f"median error {np.median(np.abs(np.exp(held_out - log_seconds) - 1)):.0%}")

    fitted = model.fit(log_seconds, np.ones(len(rows)))
    limits = np.exp(np.quantile(model.predict(fitted)[0], [0.25, 0.5, 0.75]))
    lines = [
        '"""The difficulty model, as tools/fit_difficulty.py wrote it.\n',
        "Fitted to times measured by 4nums.com and published in",
        'github.com/princeton-nlp/tree-of-thought-llm (MIT).\n"""\n',
        "# The quartiles of the predicted seconds, which part the four levels.",
        f"LEVEL_LIMITS = {tuple(limits.round(1).tolist())}\n\nWEIGHTS = {{",
        *(f'    "{name}": {w:.4f},' for name, w in zip(model.names, fitted, strict=True)),
        "}\n",
    ]
    Path(weights.__file__).write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
