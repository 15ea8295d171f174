"""`make24 dataset`: train and test files for a language model."""

import secrets
import shlex
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from textwrap import indent

from make24 import __version__
from make24.cli.options import Parser, stock_of
from make24.cli.output import progress, working, writing
from make24.desk.formats.files import Source, require_writable
from make24.desk.research import dataset
from make24.errors import InputError
from make24.game.dealing.levels import scale_of
from make24.game.dealing.stock import DEALING, read_sizes
from make24.text.language import _, language
from make24.text.quoting import printable

CARD_TITLE = "# make24 puzzles"
REPEATED = ("train", "test", "for", "format", *DEALING, "level", "unsolvable", "seed")


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="DIR", help=_("the folder to write")
    )
    parser.number("--train", 1000, 0, dataset.MAX_ROWS, _("puzzles to train on"))
    parser.number("--test", 100, 0, dataset.MAX_ROWS, _("puzzles to test on"))
    parser.choice("--for", "trl", ("trl", "verl"), _("whose columns to write"))
    parser.choice("--format", "jsonl", ("jsonl", "parquet"), _("the format of the files"))
    parser.add_argument("--hand-size", metavar="N|LOW-HIGH", help=_("cards in a hand"))
    parser.unsolvable_share()
    help = _("a text file with the prompt, in which {cards} and {target} are filled in")
    parser.add_argument("--prompt", type=Path, metavar="FILE", help=help)
    parser.level(_("only hands of this level"))
    parser.dealing(0)
    parser.seed()
    parser.jobs()


def run(options: Namespace) -> int:
    options.seed = options.seed or str(secrets.randbelow(1_000_000))
    stocks = [stock_of(options, hand_size=size) for size in read_sizes(options.hand_size)]
    prompt = None
    if options.prompt:
        targets_vary = stocks[0].target is None
        prompt = dataset.read_prompt(Source.at(options.prompt, None), targets_vary)
    recipe = dataset.Recipe(
        stocks,
        options.train,
        options.test,
        options.seed,
        options.level,
        options.unsolvable,
        getattr(options, "for"),
        prompt,
        options.jobs,
    )
    write = dataset.parquet_writer() if options.format == "parquet" else dataset.write_lines
    paths = {name: options.output / f"{name}.{options.format}" for name in ("train", "test")}
    card = options.output / "README.md"
    if card.is_file() and not card.read_bytes().startswith(CARD_TITLE.encode()):
        raise InputError(_("Write to another file: part of {path} would be lost.", path=card))
    for path in card, *paths.values():
        require_writable(path, [options.prompt])
    with working():
        for stock in stocks:
            scale_of(stock)
    splits = dataset.splits_of(recipe, progress)
    options.output.mkdir(parents=True, exist_ok=True)
    with ExitStack() as files:  # None takes its place until all are complete.
        files.enter_context(writing(card)).write(_card(options, recipe).encode(errors="replace"))
        for name, deals in splits.items():
            if deals or options.format == "jsonl":
                rows = progress(dataset.rows_of(recipe, name, deals), len(deals))
                write(files.enter_context(writing(paths[name])), rows)
    print(printable(_("Wrote {path} with seed {seed}.", path=options.output, seed=options.seed)))
    return 0


def _card(options: Namespace, recipe: dataset.Recipe) -> str:
    words = ["make24", "dataset", "-o", "DIR", "--lang", language.get()]
    for name in REPEATED:
        if (value := getattr(options, name)) is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    if recipe.prompt:
        words += ["--prompt", "prompt.txt"]
    paragraphs = [
        CARD_TITLE,
        _("No puzzle appears twice, in any order of its cards, within or across the files."),
        _("To make them again, with make24 {version}:", version=__version__),
        f"    {shlex.join(words)}",
        _("The prompt (prompt.txt):"),
        indent(recipe.prompt or dataset.usual_prompt(recipe), "    "),
    ]
    return "\n\n".join(paragraphs) + "\n"
