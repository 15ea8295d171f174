"""Choosing the puzzles of a test set, and then of a training set that shares none with it.

Each is the start of a seeded sequence. So the test set does not depend on the training set, and a
smaller training set is part of a larger.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from hashlib import sha256
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from make24.desk import Notes
from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.columns import is_known, possible_target
from make24.desk.formats.files import Source
from make24.desk.formats.tables import read_table
from make24.desk.logs.puzzles import PuzzleFinder
from make24.desk.parallel import spread
from make24.engine.puzzle import Hand, Puzzle
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal, Wanted
from make24.game.dealing.stock import Stock
from make24.game.dealing.sweeping import swept
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line
from make24.text.values import Exact

Progress = Callable[[Iterable[Any], int], Iterable[Any]]
Key = tuple[Hand, Exact]
Filter = Callable[[Puzzle], bool]


class Recipe(NamedTuple):
    stocks: list[Stock]  # one for each hand size
    train: int
    test: int
    seed: str
    level: str | None = None
    unsolvable: Exact = 0  # a share
    trainer: str = "trl"
    prompt: str | None = None
    jobs: int = 1
    by_cards: bool = False  # whether the splits share no hand, whatever its target


def splits_of(recipe: Recipe, excluded: set[Key], progress: Progress) -> dict[str, list[Deal]]:
    """Each split has the same share of each hand size, and of unsolvable puzzles."""
    leaves_hands = _leaving_hands_to_train(recipe)

    def may_test(puzzle: Puzzle) -> bool:
        return puzzle.key not in excluded and leaves_hands(puzzle)

    test = _split(recipe, recipe.test, may_test, progress, [])
    taken = excluded | {deal.puzzle.key for deal in test}
    held_hands = {_cards(deal.puzzle) for deal in test if recipe.by_cards}

    def may_train(puzzle: Puzzle) -> bool:
        return puzzle.key not in taken and _cards(puzzle) not in held_hands

    return {"train": _split(recipe, recipe.train, may_train, progress, test), "test": test}


def _cards(puzzle: Puzzle) -> Hand:
    return puzzle.key[0]


def _leaving_hands_to_train(recipe: Recipe) -> Filter:
    """Where a hand has many targets, a test set could take every hand. It may take half."""
    if not recipe.by_cards or len(recipe.stocks[0].targets) == 1:
        return lambda _puzzle: True
    most = {stock.hand_size: stock.hand_count // 2 for stock in recipe.stocks}
    hands: dict[int, set[Hand]] = defaultdict(set)

    def admits(puzzle: Puzzle) -> bool:
        size = len(puzzle.cards)
        if len(hands[size]) < most[size]:
            hands[size].add(_cards(puzzle))
        return _cards(puzzle) in hands[size]

    return admits


def _split(
    recipe: Recipe, count: int, admits: Filter, progress: Progress, earlier: list[Deal]
) -> list[Deal]:
    traps = round(recipe.unsolvable * count)
    deals: list[Deal] = []
    for wanted, needed in (recipe.level or SOLVABLE, count - traps), (UNSOLVABLE, traps):
        found = [*progress(_first(recipe, wanted, needed, admits), needed)]
        if len(found) < needed:
            alike = sum((deal.level is None) == (wanted == UNSOLVABLE) for deal in earlier)
            raise _too_few(wanted, needed + alike, len(found) + alike)
        deals += found
    return sorted(deals, key=partial(_place, recipe.seed))


def _place(seed: str, deal: Deal) -> bytes:
    """A shuffle in which a puzzle's place does not depend on the others."""
    return sha256(f"{seed} {deal.puzzle.key}".encode(errors="replace")).digest()


def _first(recipe: Recipe, wanted: Wanted, count: int, admits: Filter) -> Iterator[Deal]:
    """One of each hand size in turn. What one size lacks, the others make up."""
    over_cores = partial(spread, jobs=recipe.jobs)
    with ExitStack() as stack:
        piles = []
        for stock in recipe.stocks:
            pile = stack.enter_context(closing(swept(stock, wanted, recipe.seed, over_cores)))
            piles.append(deal for deal in pile if admits(deal.puzzle))
        in_turn = (deal for deals in zip_longest(*piles) for deal in deals if deal)
        yield from islice(in_turn, count)


def _too_few(wanted: Wanted, needed: int, found: int) -> InputError:
    if wanted == UNSOLVABLE:
        message = _(
            "Too few hands with no solution were found: only {count} of the {wanted} needed."
        )
    else:
        message = _("Too few puzzles fit these options: only {count} of the {wanted} needed.")
    return InputError(message.format(wanted=needed, count=found))


def read_excluded(source: Source, stock: Stock, note: Notes) -> set[Key]:
    """A row that cannot be read is refused, as its puzzle would leak."""
    table = read_table(source, is_known, note)
    try:
        puzzles = PuzzleFinder(
            table, {}, PuzzleDefaults(stock.target, deck=stock.deck.name)
        ).puzzles()
    except InputError:
        message = _('{path} needs one column called "cards", and may have one called "target".')
        raise InputError(message.format(path=source.name)) from None
    columns = puzzles.columns
    taken = {key for column in columns.values() for key in column.keys}
    keys: set[Key] = set()
    for line, row, problem in table.entries():
        try:
            if problem:
                raise InputError(problem)
            puzzle = puzzles.read(puzzles.cells_of(row))
        except InputError as error:
            raise InputError(f"{source.name}: {on_line(line, str(error))}") from None
        if not keys and "target" not in columns and not puzzles.in_prompts:
            _doubt_the_target(source.name, possible_target(row, taken), stock, puzzle, note)
        keys.add(puzzle.key)
    if not keys:
        raise InputError(_("{path} has no puzzles to leave out.", path=source.name))
    return keys


def _doubt_the_target(
    name: str, column: str | None, stock: Stock, puzzle: Puzzle, note: Notes
) -> None:
    """For a file with no target column. Where targets vary, a wrong guess would let it all leak."""
    targets_vary = stock.target is None
    if column:
        rename = _('If "{text}" holds the target, rename that to "target".', text=excerpt(column))
        if targets_vary:
            raise InputError(f"{name}: {rename}")
        note(rename)
    elif targets_vary:
        message = _("{path} has no targets, so only its puzzles for {target} are left out.")
        note(message.format(path=name, target=puzzle.target))
