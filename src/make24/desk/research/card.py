"""A data set's README: which files are in the set, and how to make them again."""

import re
import shlex
from pathlib import Path
from textwrap import indent

from make24.desk.research.dataset import usual_prompt
from make24.desk.research.splits import Recipe
from make24.errors import InputError
from make24.text.language import _

TITLE = "# make24 puzzles"
_OURS = re.compile(rf"(?:---\n.*?\n---\n\n)?{TITLE}", re.DOTALL)
_COMMAND = re.compile(r"--train (\d+) --test (\d+) --for \w+ --format (jsonl|parquet)")


def card_text(recipe: Recipe, files: dict[str, Path], command: list[str], version: str) -> str:
    """`load_dataset` takes the files in the front matter, whatever else is in the folder."""
    listed = [f"  - split: {split}\n    path: {path.name}\n" for split, path in files.items()]
    paragraphs = [
        f"---\nconfigs:\n- config_name: default\n  data_files:\n{''.join(listed)}---"
        if listed
        else "",
        TITLE,
        _("No puzzle appears twice, in any order of its cards, within or across the files."),
        _("No test row has the cards of a training row.") if recipe.by_cards else "",
        _("To make them again, with make24 {version}:", version=version),
        f"    {shlex.join(command)}",
        _("The prompt (prompt.txt):"),
        indent(recipe.prompt or usual_prompt(recipe), "    "),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def files_written_with(card: Path) -> list[Path]:
    """Those of the set that is there already. A README that is not ours is refused."""
    if not card.is_file():
        return []
    text = card.read_text("utf-8", errors="replace")
    if not _OURS.match(text):
        raise InputError(_("Write to another file: part of {path} would be lost.", path=card))
    if not (command := _COMMAND.search(text)):
        return []
    train, test, suffix = command.groups()
    rows = {card.with_name(f"train.{suffix}"): train, card.with_name(f"test.{suffix}"): test}
    # A release wrote an empty file for a split of 0 rows.
    return [
        path for path in rows if path.is_file() and (int(rows[path]) or not path.stat().st_size)
    ]
