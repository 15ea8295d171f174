"""A training set: its puzzles, their rows for TRL or verl, and its files."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from math import ceil
from typing import Any, BinaryIO, NamedTuple

from make24.desk.cores import spread
from make24.desk.formats.files import Source, text_lines
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.engine.solver.solving import simplest_solution
from make24.errors import InputError
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, Deal, Wanted
from make24.game.dealing.shuffle import seeded, shuffled
from make24.game.dealing.stock import Stock
from make24.game.dealing.sweeping import swept
from make24.text.language import _
from make24.text.values import Exact, for_json

MAX_ROWS = 2_000_000
Progress = Callable[[Iterable[Any], int], Iterable[Any]]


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


def splits_of(recipe: Recipe, progress: Progress) -> dict[str, list[Deal]]:
    """Each split has the same share of each hand size, and of unsolvable puzzles."""
    train_traps = round(recipe.unsolvable * recipe.train)
    test_traps = round(recipe.unsolvable * recipe.test)
    chance = seeded(recipe.seed)
    splits: dict[str, list[Deal]] = {"train": [], "test": []}
    for wanted, trains, tests in (
        (recipe.level or SOLVABLE, recipe.train - train_traps, recipe.test - test_traps),
        (UNSOLVABLE, train_traps, test_traps),
    ):
        count = trains + tests
        found = [*progress(_enough(recipe, wanted, count), count)]
        if len(found) < count:
            raise _too_few(wanted, count, len(found))
        by_size = sorted(shuffled(chance, found), key=lambda deal: len(deal.puzzle.cards))
        for place, deal in enumerate(by_size):
            tests_before = place * tests // count
            tests_after = (place + 1) * tests // count
            split = "test" if tests_after > tests_before else "train"
            splits[split].append(deal)
    return {name: shuffled(chance, deals) for name, deals in splits.items()}


def _too_few(wanted: Wanted, needed: int, found: int) -> InputError:
    if wanted == UNSOLVABLE:
        message = _(
            "Too few hands with no solution were found: only {count} of the {wanted} needed."
        )
    else:
        message = _("Too few puzzles fit these options: only {count} of the {wanted} needed.")
    return InputError(message.format(wanted=needed, count=found))


def _enough(recipe: Recipe, wanted: Wanted, count: int) -> Iterator[Deal]:
    """Equal numbers of each hand size. What one size lacks, the others make up."""
    over_cores = partial(spread, jobs=recipe.jobs)
    with ExitStack() as stack:
        piles = [swept(stock, wanted, recipe.seed, over_cores) for stock in recipe.stocks]
        for pile in piles:
            stack.enter_context(closing(pile))
        missing = count
        for place, pile in enumerate(piles):
            sizes_left = len(piles) - place
            for deal in islice(pile, ceil(missing / sizes_left)):
                missing -= 1
                yield deal
        yield from islice(chain(*piles), missing)


def rows_of(recipe: Recipe, split: str, deals: list[Deal]) -> Iterator[dict[str, object]]:
    stocks = {stock.hand_size: stock for stock in recipe.stocks}
    return spread(partial(_row, recipe, stocks, split), enumerate(deals), recipe.jobs, 100)


def _row(
    recipe: Recipe, stocks: dict[int, Stock], split: str, numbered: tuple[int, Deal]
) -> dict[str, object]:
    index, deal = numbered
    puzzle = deal.puzzle
    stock = stocks[len(puzzle.cards)]
    cards = shuffled(seeded(f"{recipe.seed} {split} {index}"), puzzle.cards)
    # A column has one type, so where some cards are fractions, all are text.
    written = map(str, cards) if stock.has_fractions else cards
    facts = {"target": for_json(puzzle.target), "rules": puzzle.rules.name}
    if stock.deck != STANDARD_DECK:
        facts["deck"] = stock.deck.name
    # Not `deal.solution`: for a built hand that is another, and a seed must repeat its rows.
    solution = (deal.taught or simplest_solution(puzzle)) if deal.level else "no solution"
    notes = {"level": deal.level or "unsolvable", "solution": str(solution)}
    fields = {"cards": ", ".join(map(str, cards)), "target": str(puzzle.target)}
    template = recipe.prompt or usual_prompt(recipe)
    content = re.sub(r"\{(cards|target)\}", lambda found: fields[found[1]], template)
    prompt = [{"role": "user", "content": content}]
    if recipe.trainer == "trl":
        return {"prompt": prompt, "cards": [*written], **facts, **notes}
    return {
        "data_source": "make24",
        "prompt": prompt,
        "ability": "math",
        "reward_model": {"style": "rule", "ground_truth": {"numbers": [*written], **facts}},
        "extra_info": {"split": split, "index": index, **notes},
    }


def usual_prompt(recipe: Recipe) -> str:
    sentences = [_("Your cards are {cards}."), *recipe.stocks[0].rules.sentences("{target}")]
    sentences.append(_("End with one expression between <answer> and </answer>."))
    if recipe.unsolvable:
        sentences.append(_('If it cannot be done, write "no solution".'))
    return " ".join(sentences)


def read_prompt(source: Source, targets_vary: bool) -> str:
    text = "".join(text_lines(source)).replace("\r\n", "\n").strip()
    text = re.sub(r"\{(?:numbers|nums)\}", "{cards}", text)
    fields = ["{cards}", "{target}"] if targets_vary else ["{cards}"]
    for needed in fields:
        if needed not in text:
            raise InputError(_("The prompt must have {field} in it.", field=needed))
    return text


def write_lines(file: BinaryIO, rows: Iterable[dict[str, object]]) -> None:
    file.writelines(f"{json.dumps(row)}\n".encode() for row in rows)


def parquet_writer() -> Callable[[BinaryIO, Iterable[dict[str, object]]], None]:
    try:
        from pyarrow import Table, parquet
    except ImportError:
        raise InputError(
            _('Parquet needs pyarrow: pip install "make24[parquet]", or use --format jsonl.')
        ) from None

    def write(file: BinaryIO, rows: Iterable[dict[str, object]]) -> None:
        stream = iter(rows)
        batches = iter(lambda: [*islice(stream, 10_000)], [])
        tables = map(Table.from_pylist, batches)
        first = next(tables)
        with parquet.ParquetWriter(file, first.schema) as writer:
            for table in chain([first], tables):
                writer.write_table(table)

    return write
