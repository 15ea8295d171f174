"""A data set's README: which files are in the set, and how to make them again."""

import re
import shlex
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from make24.desk.research.dataset import usual_prompt
from make24.desk.research.splits import Recipe
from make24.text.errors import InputError
from make24.text.language import _

TITLE = "# make24 puzzles"
_CONFIG = "---\nconfigs:\n- config_name: default\n"
_OURS = re.compile(rf"(?:{_CONFIG}(?:  .*\n)+---\n\n)?{TITLE}")
_CHECKSUM = re.compile(r"^    ([0-9a-f]{64})  ((?:train|test)\.(?:jsonl|parquet))$", re.MULTILINE)
_END = re.compile(r"<!-- make24 rewrites [^>]* ([0-9a-f]{16}) -->\n?")
_COMMAND = re.compile(r"--train (\d+) --test (\d+) --for \w+ --format (jsonl|parquet)")


def card_text(recipe: Recipe, checksums: dict[Path, str], command: list[str], version: str) -> str:
    paragraphs = [
        _front_matter(checksums),
        TITLE,
        _("No puzzle appears twice, in any order of its cards, within or across the files."),
        _("No test row has the cards of a training row.") if recipe.by_cards else "",
        _("To make them again, with make24 {version}:", version=version),
        f"    {shlex.join(command)}",
        _("The prompt (prompt.txt):"),
        indent(recipe.prompt or usual_prompt(recipe), "    "),
        "SHA-256:" if checksums else "",
        "\n".join(f"    {digest}  {path.name}" for path, digest in checksums.items()),
    ]
    text = "\n\n".join(filter(None, paragraphs)) + "\n\n"
    return f"{text}<!-- make24 rewrites what is above, and keeps what is below. {_seal(text)} -->\n"


def _seal(text: str) -> str:
    """It does not change when an editor trims the lines."""
    return sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:16]


class Notes(NamedTuple):
    text: str  # what the set's owner wrote below ours
    are_all: bool  # whether that is surely all that she wrote


def notes_in(card: Path) -> Notes:
    if not card.is_file():
        return Notes("", are_all=True)
    text = card.read_text("utf-8", errors="surrogateescape")
    if end := _END.search(text):
        return Notes(text[end.end() :], _seal(text[: end.start()]) == end[1])
    checksums = [*_CHECKSUM.finditer(text)]  # Releases up to 35288c4 ended with those.
    return Notes(text[checksums[-1].end() + 1 :] if checksums else "", are_all=False)


def _front_matter(checksums: dict[Path, str]) -> str:
    """`load_dataset` takes the files listed here, whatever else is in the folder.

    It caches a set by this text and the folder's name, so each set needs a description of its own.
    """
    if not checksums:
        return ""
    digest = sha256("".join(checksums.values()).encode()).hexdigest()[:16]
    listed = "".join(f"  - split: {path.stem}\n    path: {path.name}\n" for path in checksums)
    return f"{_CONFIG}  description: make24 set {digest}\n  data_files:\n{listed}---"


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def files_written_with(card: Path) -> list[Path]:
    """Those of the set that is there already, if unchanged. A README not ours is refused."""
    if not card.is_file():
        return []
    text = card.read_text("utf-8", errors="replace")
    if not _OURS.match(text):
        message = _(
            "{path} does not start as make24 wrote it, so part of it would be lost."
            " Move it away, or put your notes at its end."
        )
        raise InputError(message.format(path=card))
    if listed := {card.with_name(name): digest for digest, name in _CHECKSUM.findall(text)}:
        return [path for path in listed if path.is_file() and checksum(path) == listed[path]]
    # Releases up to 8ef5453 gave no checksums, and wrote an empty file for a split of 0 rows.
    if not (command := _COMMAND.search(text)):
        return []
    train, test, suffix = command.groups()
    rows = {card.with_name(f"train.{suffix}"): train, card.with_name(f"test.{suffix}"): test}
    return [
        path for path in rows if path.is_file() and (int(rows[path]) or not path.stat().st_size)
    ]


def set_aside(path: Path) -> Path:
    """Give a file that is in the way the first free name. A link stays, to be written through."""
    path = path.resolve()
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
