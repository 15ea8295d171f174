"""The 24 game, exactly. Only the names in `__all__` and in `make24.rewards` are public."""

from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle import MAX_CHECKED_HAND, Hand
from make24.engine.puzzle.notation import Cards, read_puzzle, read_target
from make24.engine.solver import solving
from make24.engine.solver.expression import Expression
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import Exact

__version__ = "0.2.0"
__all__ = [
    "Expression",
    "InputError",
    "Verdict",
    "check",
    "check_steps",
    "deal",
    "describe",
    "difficulty",
    "explain",
    "extract",
    "moves",
    "nearest",
    "puzzles",
    "solve",
    "solve_one",
]


def solve(
    cards: Cards,
    target: Exact | None = None,
    *,
    rules: str | None = None,
    listing: str = "distinct",
    deck: str | None = None,
) -> list[Expression]:
    """Every solution of 2 to 7 cards, with no duplicates, simplest first, in a stable order.

    Here and below, the target is 24 and the rules are `standard`, unless the deck has its own.
    """
    return solving.solutions(read_puzzle(cards, target, rules, deck), listing)


def solve_one(
    cards: Cards, target: Exact | None = None, *, rules: str | None = None, deck: str | None = None
) -> Expression | None:
    """The first solution found for 2 to 8 cards, or None if there is none."""
    return solving.any_solution(read_puzzle(cards, target, rules, deck))


def nearest(
    cards: Cards, target: Exact | None = None, *, rules: str | None = None, deck: str | None = None
) -> Expression:
    """An expression whose value is nearest to the target; the lower value in a tie."""
    return solving.nearest_solution(read_puzzle(cards, target, rules, deck))


def check(
    answer: str,
    cards: Cards,
    target: Exact | None = None,
    *,
    rules: str | None = None,
    deck: str | None = None,
) -> Verdict:
    """Judge any text as an answer for 2 to 30 cards."""
    from make24.engine.judge import checker  # late, so that `solve` starts sooner

    if not isinstance(answer, str):
        raise InputError(_("The answer must be text."))
    return checker.judge(answer, read_puzzle(cards, target, rules, deck, most=MAX_CHECKED_HAND))


def check_steps(
    text: str,
    cards: Cards,
    target: Exact | None = None,
    *,
    rules: str | None = None,
    deck: str | None = None,
) -> list[Verdict]:
    """A verdict on each step of unfinished work, ending with the first that is not correct.

    A legal step after which the target cannot be made is a `dead_end`. One that combines
    nothing, or goes over old ground, gets no verdict.
    """
    from make24.engine.extraction.actions import steps_in
    from make24.engine.judge import progress

    if not isinstance(text, str):
        raise InputError(_("The answer must be text."))
    return progress.judge_steps(steps_in(text), read_puzzle(cards, target, rules, deck))


def moves(
    cards: Cards, target: Exact | None = None, *, rules: str | None = None, deck: str | None = None
) -> list[Verdict]:
    """A verdict on each different legal next step, with its `step` and what it leaves."""
    from make24.engine.judge.moves import judge_moves

    return judge_moves(read_puzzle(cards, target, rules, deck))


def extract(output: str) -> str:
    """The text in a language model's output that is judged as its answer."""
    from make24.engine import extraction

    if not isinstance(output, str):
        raise InputError(_("The answer must be text."))
    return extraction.extract(output)


def difficulty(
    cards: Cards, target: Exact | None = None, *, deck: str | None = None
) -> float | None:
    """The seconds that a person needs on average, or None if there is no solution."""
    from make24.engine.difficulty.model import expected_seconds

    return expected_seconds(read_puzzle(cards, target, deck=deck))


def explain(
    cards: Cards, target: Exact | None = None, *, rules: str | None = None, deck: str | None = None
) -> list[str]:
    """The easiest solution, as a person would look for it. No solution gives no lines."""
    from make24.engine.method import explanation

    return [line.text for line in explanation.explain(read_puzzle(cards, target, rules, deck))]


def describe(
    cards: Cards, target: Exact | None = None, *, rules: str | None = None, deck: str | None = None
) -> dict[str, object]:
    """A hand's facts, as a row of `census --list` gives them."""
    from make24.engine.puzzle.faces import fields_with_rules
    from make24.game.dealing.facts import described

    puzzle = read_puzzle(cards, target, rules, deck)
    return fields_with_rules(puzzle) | described(puzzle)


def deal(
    *,
    target: Exact | None = None,
    rules: str | None = None,
    level: str | None = None,
    hand_size: int | None = None,
    max_card: int | None = None,
    seed: int | str | None = None,
    deck: str | None = None,
    min_card: int | None = None,
    large: int | None = None,
    pattern: str | None = None,
    needs: str | list[str] | None = None,
) -> Hand:
    """A hand that makes the target. Within a release, a seed gives the same hand on any machine.

    For targets that are drawn too, as in Krypto and Countdown, use `puzzles`.
    """
    from make24.game.dealing.deal import SOLVABLE
    from make24.game.dealing.dealer import Dealer
    from make24.game.dealing.levels import read_level
    from make24.game.dealing.shuffle import seeded
    from make24.game.dealing.stock import read_stock

    stock = read_stock(
        deck=deck,
        target=read_target(24 if target is None else target),
        rules=rules,
        hand_size=hand_size,
        min_card=min_card,
        max_card=max_card,
        large=large,
        pattern=pattern,
        needs=needs,
    )
    return Dealer(stock, seeded(seed)).deal(read_level(level) or SOLVABLE).puzzle.cards


def puzzles(
    count: int,
    *,
    seed: int | str | None = None,
    level: str | None = None,
    target: Exact | str | tuple[int, int] | range | None = None,
    rules: str | None = None,
    deck: str | None = None,
    hand_size: int | str | None = None,
    min_card: int | None = None,
    max_card: int | None = None,
    large: int | None = None,
    pattern: str | None = None,
    needs: str | list[str] | None = None,
) -> list[dict[str, object]]:
    """Different solvable puzzles, as `deal --json` gives them. Too many raise InputError."""
    from make24.game.dealing.dealer import different_deals
    from make24.game.dealing.stock import read_sizes, read_stock

    stocks = [
        read_stock(
            deck=deck,
            target=target,
            rules=rules,
            hand_size=size,
            min_card=min_card,
            max_card=max_card,
            large=large,
            pattern=pattern,
            needs=needs,
        )
        for size in read_sizes(hand_size)
    ]
    return different_deals(stocks, count, level, seed)


def __getattr__(name: str) -> object:
    """Import `make24.rewards` when it is first used."""
    if name != "rewards":
        raise AttributeError(f"module 'make24' has no attribute {name!r}")
    from importlib import import_module

    return import_module("make24.rewards")
