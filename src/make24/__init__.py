"""The 24 game, exactly. Only the names in `__all__` and in `make24.rewards` are public."""

from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle import MAX_CHECKED_HAND
from make24.engine.puzzle.reading import Cards, read_puzzle
from make24.engine.solver import solving
from make24.engine.solver.expression import Expression
from make24.errors import InputError
from make24.text.language import _

__version__ = "0.1.0"
__all__ = [
    "Expression",
    "InputError",
    "Verdict",
    "check",
    "deal",
    "difficulty",
    "extract",
    "nearest",
    "solve",
    "solve_one",
]


def solve(
    cards: Cards, target: int = 24, *, rules: str = "standard", listing: str = "distinct"
) -> list[Expression]:
    """Every solution of 2 to 7 cards, with no duplicates, simplest first, in a stable order."""
    return solving.solutions(read_puzzle(cards, target, rules), listing)


def solve_one(cards: Cards, target: int = 24, *, rules: str = "standard") -> Expression | None:
    """The first solution found for 2 to 8 cards, or None if there is none."""
    return solving.any_solution(read_puzzle(cards, target, rules))


def nearest(cards: Cards, target: int = 24, *, rules: str = "standard") -> Expression:
    """An expression whose value is nearest to the target; the lower value in a tie."""
    return solving.nearest_solution(read_puzzle(cards, target, rules))


def check(answer: str, cards: Cards, target: int = 24, *, rules: str = "standard") -> Verdict:
    """Judge any text as an answer for 2 to 30 cards."""
    from make24.engine.judge import checker  # late, so that `solve` starts sooner

    if not isinstance(answer, str):
        raise InputError(_("The answer must be text."))
    return checker.judge(answer, read_puzzle(cards, target, rules, most=MAX_CHECKED_HAND))


def extract(output: str) -> str:
    """The text in a language model's output that is judged as its answer."""
    from make24.engine import extraction

    if not isinstance(output, str):
        raise InputError(_("The answer must be text."))
    return extraction.extract(output)


def difficulty(cards: Cards, target: int = 24) -> float | None:
    """The seconds that a person needs on average, or None if there is no solution."""
    from make24.engine.difficulty.model import expected_seconds

    return expected_seconds(read_puzzle(cards, target))


def deal(
    *,
    target: int = 24,
    rules: str = "standard",
    level: str | None = None,
    hand_size: int = 4,
    max_card: int = 13,
    seed: int | str | None = None,
) -> tuple[int, ...]:
    """A solvable hand. Within a release, a seed gives the same hand on any machine."""
    from make24.game.dealer import SOLVABLE, Dealer, read_level
    from make24.game.deck import read_deck
    from make24.game.shuffle import seeded

    dealer = Dealer(read_deck(target, rules, hand_size, max_card), seeded(seed))
    return dealer.deal(read_level(level) or SOLVABLE).puzzle.cards


def __getattr__(name: str) -> object:
    """Import `make24.rewards` when it is first used."""
    if name != "rewards":
        raise AttributeError(f"module 'make24' has no attribute {name!r}")
    from importlib import import_module

    return import_module("make24.rewards")
