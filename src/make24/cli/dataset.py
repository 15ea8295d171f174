"""`make24 dataset`: train and test files for a language model."""

import secrets
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from make24 import __version__
from make24.cli.options import Parser, stock_of
from make24.cli.output import progress, working, writing
from make24.desk.formats.files import Source, require_writable
from make24.desk.research import dataset
from make24.desk.research.card import card_text, checksum, files_written_with, notes_in, set_aside
from make24.desk.research.splits import Recipe, read_excluded, splits_of
from make24.game.dealing.levels import scale_of
from make24.game.dealing.stock import DEALING, read_sizes
from make24.terminal import report
from make24.text.language import _, language
from make24.text.quoting import printable

REPEATED = ("train", "test", "for", "format", *DEALING, "level", "unsolvable", "split", "seed")


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="DIR", help=_("the folder to write")
    )
    parser.number("--train", 1000, 0, dataset.MAX_ROWS, _("puzzles to train on"))
    parser.number("--test", 100, 0, dataset.MAX_ROWS, _("puzzles to test on"))
    help = _("cards: no test row has the cards of a training row, whatever their targets")
    parser.choice("--split", "puzzles", ("puzzles", "cards"), help)
    help = _("a file of puzzles to keep out of both files; it may be repeated")
    parser.add_argument(
        "--exclude", action="append", default=[], type=Path, metavar="FILE", help=help
    )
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
    recipe = Recipe(
        stocks,
        options.train,
        options.test,
        options.seed,
        options.level,
        options.unsolvable,
        getattr(options, "for"),
        prompt,
        options.jobs,
        by_cards=options.split == "cards",
    )
    write = dataset.parquet_writer() if options.format == "parquet" else dataset.write_lines
    names = [name for name in ("train", "test") if getattr(options, name)]
    paths = {name: options.output / f"{name}.{options.format}" for name in names}
    card = options.output / "README.md"
    ours = files_written_with(card)
    outdated = [path for path in ours if path not in paths.values()]
    for path in card, *paths.values(), *outdated:
        require_writable(path, [options.prompt, *options.exclude])
    with working():
        excluded = set()
        for path in options.exclude:
            excluded |= read_excluded(Source.at(path, None), stocks[0], report)
        for stock in stocks:
            scale_of(stock)
    splits = splits_of(recipe, excluded, progress)
    options.output.mkdir(parents=True, exist_ok=True)
    with ExitStack() as files:  # None takes its place until all are complete.
        readme = files.enter_context(writing(card))
        checksums = {}
        for name, path in paths.items():
            draft = files.enter_context(writing(path))
            write(draft, progress(dataset.rows_of(recipe, name, splits[name]), len(splits[name])))
            draft.flush()
            checksums[path] = checksum(Path(draft.name))
        text = card_text(recipe, checksums, _command(options), __version__)
        notes = notes_in(card)
        readme.write(text.encode(errors="replace") + notes.text.encode(errors="surrogateescape"))
        there = [path for path in paths.values() if path.exists() and path not in ours]
        hers = [path for path in there if checksum(path) != checksums[path]]
        for path in hers if notes.are_all else [*hers, card]:
            message = _("{path} is not as make24 now writes it, so it is kept as {name}.")
            report(message.format(path=path, name=set_aside(path).name))
    for path in outdated:
        path.unlink()
        report(_("Removed {path}, which was part of the set before.", path=path))
    print(printable(_("Wrote {path} with seed {seed}.", path=options.output, seed=options.seed)))
    return 0


def _command(options: Namespace) -> list[str]:
    words = ["make24", "dataset", "-o", "DIR", "--lang", language.get()]
    for name in REPEATED:
        if (value := getattr(options, name)) is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    for path in options.exclude:
        words += ["--exclude", path.name if path.is_absolute() else path.as_posix()]
    return [*words, "--prompt", "prompt.txt"] if options.prompt else words
