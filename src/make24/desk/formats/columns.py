"""Which columns hold the puzzle and the answer, and reading them from a row."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from make24.engine.puzzle import MAX_CHECKED_HAND, Puzzle
from make24.engine.puzzle.reading import read_card, read_puzzle, written_target
from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH

Row = Mapping[str, object]
Names = Mapping[str, tuple[str, ...]]  # for each role, what its column may be called

NAMES: Names = {
    "cards": ("cards", "hand", "puzzle", "puzzles", "nums", "numbers", "题目"),
    "target": ("target", "目标"),
    "rules": ("rules",),
    "answer": ("answer", "output", "completion", "response", "答案"),
}
PUZZLE_NAMES: Names = {role: NAMES[role] for role in ("cards", "target", "rules")}
MAX_NESTING = 20
_USUAL = Puzzle(())


class Formula(NamedTuple):
    """A cell that Excel took for a formula, and the result that it saved, if any."""

    text: str
    result: object

    @property
    def value(self) -> object:
        return self.text if self.result is None else self.result


def plain(name: object) -> str:
    """A column's name without regard to case, width or stray spaces."""
    return " ".join(str(name).translate(HALF_WIDTH).split()).casefold()


def find_columns(headings: Mapping[str, str], names: Names) -> dict[str, str]:
    """The key of each role's column, given each key's heading. Target and rules are optional."""
    found = {}
    for role, wanted in names.items():
        fitting = [key for key, heading in headings.items() if plain(heading) in map(plain, wanted)]
        chosen = wanted != NAMES.get(role)
        if chosen and wanted[0] in fitting:
            fitting = [wanted[0]]
        option = "--by" if role == "by" else f"--{role}-column"
        if len(fitting) > 1:
            message = _("Several columns fit: {found}. Choose one with {option}.")
            raise InputError(message.format(found=_listed(fitting), option=option))
        if fitting:
            found[role] = fitting[0]
        elif chosen or role in ("cards", "answer"):
            message = _("No column is called {wanted}. Found: {found}. Choose one with {option}.")
            fields = {"wanted": "/".join(wanted), "found": _listed(headings) or "-"}
            raise InputError(message.format(option=option, **fields))
    return found


def _listed(names: Collection[str]) -> str:
    return excerpt(", ".join(map(excerpt, names)), 400)


def puzzle_in(
    row: Row,
    columns: Mapping[str, str],
    usual: Puzzle = _USUAL,
    zero: bool = False,
    most: int = MAX_CHECKED_HAND,
) -> Puzzle:
    """The row's puzzle. An empty target or rules are those of `usual`."""
    cards, target, rules = (
        _native(row.get(columns[role])) if role in columns else None for role in PUZZLE_NAMES
    )
    if isinstance(cards, list | tuple):
        cards = [read_card(c.strip(), zero) if isinstance(c, str) else _native(c) for c in cards]
    else:  # A spreadsheet takes the hand 3388 for a number, and may save it as 3388.0.
        cards = re.sub(r"\A([0-9]{4})\.0+\Z", r"\1", "" if cards is None else str(cards))
    if isinstance(target, str) and re.fullmatch(r"[0-9](\.[0-9]+)?[eE]\+[0-9]{2}", target):
        target = _native(float(target))  # as Excel saves 1000000000
    target = usual.target if _is_empty(target) else written_target(target)
    rules = usual.rules.name if _is_empty(rules) else rules
    return read_puzzle(cards, target, rules, zero=zero, most=most)


def answer_text(answer: object, depth: int = 0) -> str:
    """The text of a cell or a completion. Of a chat, that is the assistant's last message."""
    if depth > MAX_NESTING:
        raise InputError(_("The answer is nested more than {most} deep.", most=MAX_NESTING))
    answer = _native(answer)
    if isinstance(answer, dict):
        return answer_text(answer.get("content", answer.get("text")), depth + 1)
    if isinstance(answer, list):
        said = [m for m in answer if isinstance(m, dict) and m.get("role") == "assistant"]
        return "\n".join(answer_text(part, depth + 1) for part in said[-1:] or answer)
    return "" if answer is None else str(answer)


def _native(value: object) -> Any:
    """A NumPy value as Python's own, and 8.0 as 8."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
