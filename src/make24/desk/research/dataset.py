"""A training set's rows for TRL or verl, and its files."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import BinaryIO

from make24.desk.formats.files import Source, text_lines
from make24.desk.parallel import spread
from make24.desk.research.splits import Recipe
from make24.engine.method.patterns import needs
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.engine.solver.solving import simplest_solution
from make24.game.dealing.deal import UNSOLVABLE, Deal
from make24.game.dealing.shuffle import seeded, shuffled
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import for_json

MAX_ROWS = 2_000_000


def rows_of(recipe: Recipe, split: str, deals: list[Deal]) -> Iterator[dict[str, object]]:
    stocks = {stock.hand_size: stock for stock in recipe.stocks}
    return spread(partial(_row, recipe, stocks, split), enumerate(deals), recipe.jobs, 100)


def _row(
    recipe: Recipe, stocks: dict[int, Stock], split: str, numbered: tuple[int, Deal]
) -> dict[str, object]:
    index, deal = numbered
    puzzle = deal.puzzle
    stock = stocks[len(puzzle.cards)]
    cards = shuffled(seeded(f"{recipe.seed} cards {puzzle.key}"), puzzle.cards)
    # A column has one type, so where some cards are fractions, all are text.
    written = map(str, cards) if stock.has_fractions else cards
    facts = {"target": for_json(puzzle.target), "rules": puzzle.rules.name}
    if stock.deck != STANDARD_DECK:
        facts["deck"] = stock.deck.name
    # Not `deal.solution`: for a built hand that is another, and a seed must repeat its rows.
    solution = (deal.taught or simplest_solution(puzzle)) if deal.level else "no solution"
    notes = {
        "level": deal.level or UNSOLVABLE,
        "needs": needs(puzzle) if deal.level else UNSOLVABLE,
        "solution": str(solution),
    }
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
