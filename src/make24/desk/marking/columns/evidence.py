"""What pupils' answers say about their hand. A bad class still uses its cards."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from make24.desk.marking.cells import is_arithmetic, spelled
from make24.engine.judge.checker import judge
from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import simplest_solution

# Whether an answer uses all of a hand's cards, only some of them, others too, or is no arithmetic.
Fit = Literal["all", "some", "other", "none"]

_USES_THE_CARDS = ("correct", "wrong_value", "fraction_step", "negative_step")
_NUMBER = r"[0-9]+(?:\.[0-9]+)?|(?<![a-wyz])[ajqk](?![a-wyz])"
_RESULT = re.compile(r"= ?-?([0-9]+(?:\.[0-9]+)?)(?![0-9.]| ?[-+*/x])")


def numbers_used(text: str, puzzle: Puzzle) -> tuple[str, ...]:
    """Those that an answer starts from: not the results of its own steps."""
    used: list[str] = []
    results: list[str] = []
    for place, part in enumerate(_RESULT.split(spelled(text))):
        for number in re.findall(_NUMBER, part):
            if place % 2:
                results.append(number)
            elif number in results:
                results.remove(number)
            else:
                used.append(str(puzzle.deck.letters.get(number.upper(), number)))
    return tuple(sorted(used, key=float))


def numbers_of(puzzle: Puzzle) -> tuple[str, ...]:
    return tuple(sorted(re.findall("[0-9]+", " ".join(map(str, puzzle.cards))), key=float))


class Marker:
    """Judges each different answer to a hand once, for the evidence and for the marks."""

    def __init__(self) -> None:
        self._verdicts: dict[Puzzle, dict[str, Verdict]] = {}
        self._solutions: dict[Puzzle, Expression | None] = {}

    def solution(self, puzzle: Puzzle) -> Expression | None:
        if puzzle not in self._solutions:
            self._solutions[puzzle] = simplest_solution(puzzle)
        return self._solutions[puzzle]

    def verdict(self, text: str, puzzle: Puzzle) -> Verdict:
        known = self._verdicts.setdefault(puzzle, {})
        if text not in known:
            # Only a claim that there is no solution needs the search.
            solvable = True if is_arithmetic(text) else self.solution(puzzle) is not None
            known[text] = judge(text, puzzle, solvable)
        return known[text]

    def fit(self, text: str, puzzle: Puzzle) -> Fit:
        if not is_arithmetic(text):
            return "none"
        if self.verdict(text, puzzle).reason in _USES_THE_CARDS:
            return "all"
        used, own = numbers_used(text, puzzle), numbers_of(puzzle)
        if used == own:
            return "all"
        return "some" if set(used) <= set(own) else "other"

    def fits(self, texts: Iterable[str], puzzle: Puzzle) -> Counter[Fit]:
        fits: Counter[Fit] = Counter()
        for text, count in Counter(texts).items():
            fits[self.fit(text, puzzle)] += count
        return fits

    def count_right(self, texts: Iterable[str], puzzle: Puzzle) -> int:
        return sum(1 for text in texts if is_arithmetic(text) and self.verdict(text, puzzle))

    def rival(self, texts: Sequence[str], puzzle: Puzzle) -> tuple[str, int]:
        """The commonest other hand of this size among some answers, and how many use it."""
        strays = (text for text in texts if self.fit(text, puzzle) in ("some", "other"))
        hands = (numbers_used(text, puzzle) for text in strays)
        counts = Counter(hand for hand in hands if len(hand) == len(numbers_of(puzzle)))
        hand, count = counts.most_common(1)[0] if counts else ((), 0)
        return " ".join(hand), count
