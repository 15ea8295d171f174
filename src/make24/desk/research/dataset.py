"""A training set: its puzzles, their rows for TRL or verl, and its files."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from typing import Any, BinaryIO, NamedTuple

from make24.desk.cores import spread
from make24.desk.formats.files import Source, text_lines
from make24.desk.research.drawing import drawn
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.errors import InputError
from make24.game.dealing.deal import SOLVABLE, UNSOLVABLE, rated
from make24.game.dealing.levels import Scale, scale_of
from make24.game.dealing.shuffle import seeded, shuffled
from make24.game.dealing.stock import Stock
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


def splits_of(recipe: Recipe, progress: Progress) -> dict[str, list[Puzzle]]:
    """Each split has the same share of each hand size, and of unsolvable puzzles."""
    traps = [round(recipe.unsolvable * count) for count in (recipe.train, recipe.test)]
    chance, total = seeded(recipe.seed), recipe.train + recipe.test
    splits: dict[str, list[Puzzle]] = {"train": [], "test": []}
    for kind, count, tests in (
        (recipe.level or SOLVABLE, total - sum(traps), recipe.test - traps[1]),
        (UNSOLVABLE, sum(traps), traps[1]),
    ):
        found = [*progress(_enough(recipe, kind, count), count)]
        if len(found) < count:
            message = _("{wanted} puzzles are needed, but only {count} fit these options.")
            if kind == UNSOLVABLE:
                message = _(
                    "{wanted} hands with no solution are needed, but only {count} were found."
                )
            raise InputError(message.format(wanted=count, count=len(found)))
        found = sorted(shuffled(chance, found), key=lambda puzzle: len(puzzle.cards))
        for place, puzzle in enumerate(found):
            in_test = (place + 1) * tests // count > place * tests // count
            splits["test" if in_test else "train"].append(puzzle)
    return {name: shuffled(chance, puzzles) for name, puzzles in splits.items()}


def _enough(recipe: Recipe, kind: str, count: int) -> Iterator[Puzzle]:
    """Equal numbers of each hand size. What one size lacks, the others make up."""
    with ExitStack() as stack:
        streams = [
            stack.enter_context(closing(drawn(s, kind, recipe.seed, recipe.jobs)))
            for s in recipe.stocks
        ]
        for place, stream in enumerate(streams * 2):
            for puzzle in islice(stream, -(-count // max(1, len(streams) - place))):
                count -= 1
                yield puzzle


def rows_of(recipe: Recipe, split: str, puzzles: list[Puzzle]) -> Iterator[dict[str, object]]:
    scales = {stock.hand_size: (stock, scale_of(stock)) for stock in recipe.stocks}
    return spread(partial(_row, recipe, scales, split), enumerate(puzzles), recipe.jobs, 100)


def _row(
    recipe: Recipe, scales: dict[int, tuple[Stock, Scale]], split: str, numbered: tuple[int, Puzzle]
) -> dict[str, object]:
    index, puzzle = numbered
    stock, scale = scales[len(puzzle.cards)]
    deal = scale.graded(rated(puzzle))
    cards = shuffled(seeded(f"{recipe.seed} {split} {index}"), puzzle.cards)
    # A column has one type, so where some cards are fractions, all are text.
    written = map(str, cards) if stock.has_fractions else cards
    facts = {"target": for_json(puzzle.target), "rules": puzzle.rules.name}
    facts |= {} if stock.deck == STANDARD_DECK else {"deck": stock.deck.name}
    notes = {"level": deal.level or "unsolvable", "solution": str(deal.solution or "no solution")}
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
    for needed in ["{cards}", "{target}"][: 1 + targets_vary]:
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
        tables = map(Table.from_pylist, iter(lambda: [*islice(stream, 10_000)], []))
        first = next(tables)
        with parquet.ParquetWriter(file, first.schema) as writer:
            for table in chain([first], tables):
                writer.write_table(table)

    return write
