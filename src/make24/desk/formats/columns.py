"""Which columns hold the puzzle and the answer."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH, number_in

Row = Mapping[str, object]

# For each role, what its column may be called. The second names count if none of the first does.
NAMES = {
    "cards": ("cards hand puzzle puzzles nums numbers 题目", "牌 牌面 手牌 数字 題目"),
    "target": ("target 目标", "目标数 目标值 目標"),
    "rules": ("rules", "规则"),
    "deck": ("deck", "牌组"),
    "answer": (
        "answer output completion response 答案",
        "answers outputs completions responses resps samples generations 回答 作答 算式 解答",
    ),
}
PUZZLE_ROLES = ("cards", "target", "rules", "deck")
_ONE_CARD = re.compile(r"(?:card|num|number|n|牌|数字?)[ _]?[1-9]|第?[1-9一二三四五六]张牌?")


class Column(NamedTuple):
    """A column, a field inside one, or several columns of one card each."""

    keys: tuple[str, ...]
    path: tuple[str, ...] = ()

    def of(self, row: Row) -> Any:
        if len(self.keys) > 1:
            return [cell for key in self.keys if not is_empty(cell := row.get(key))]
        value: Any = row.get(self.keys[0])
        for step in self.path:
            value = unpacked(value)
            if isinstance(value, list):
                value = value[int(step)] if step.isdecimal() and int(step) < len(value) else None
            else:
                value = value.get(step) if isinstance(value, Mapping) else None
        return value

    def __str__(self) -> str:
        return ".".join((",".join(self.keys), *self.path))


def native(value: object) -> Any:
    """A NumPy value as Python's own, and 8.0 as 8."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return int(value) if isinstance(value, float) and value.is_integer() else value


def unpacked(value: object) -> Any:
    """As `native`, and the object that a string of JSON holds."""
    value = native(value)
    if isinstance(value, str) and value.lstrip().startswith("{"):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def plain(name: object) -> str:
    """A column's name without regard to case, width or stray spaces."""
    return " ".join(str(name).translate(HALF_WIDTH).split()).casefold()


def names_in(options: Iterable[str | None]) -> set[str]:
    """The headings that some column options may mean."""
    names = [*filter(None, options)]
    return {plain(part) for name in names for part in (name, name.split(".")[0], *name.split(","))}


def is_known(heading: object) -> bool:
    return plain(heading) in _KNOWN or bool(_ONE_CARD.fullmatch(plain(heading)))


_KNOWN = {name for tiers in NAMES.values() for tier in tiers for name in tier.split()}


def find_columns(
    headings: Mapping[str, str],
    roles: Collection[str],
    chosen: Mapping[str, str | None],
    sample: Row,
    known: Mapping[str, Column] | None = None,
) -> dict[str, Column]:
    """The column of each role that has one, given each key's heading and a row to look inside."""
    found = dict(known or {})
    for role in (role for role in roles if role not in found):
        option = f"--{role}-column"
        if name := chosen.get(role):
            found[role] = chosen_column(headings, name, option, several=role == "cards")
            continue
        candidates = _candidates(role, headings, sample, found.get("cards"))
        fitting = next((columns for columns in candidates if columns), [])
        if len(fitting) > 1:
            raise several_fit([*map(str, fitting)], option)
        if fitting:
            found[role] = fitting[0]
    return found


def _candidates(
    role: str, headings: Mapping[str, str], sample: Row, cards: Column | None
) -> Iterator[list[Column]]:
    """Lists of columns that fit, the best reason for fitting first."""
    tiers = [tier.split() for tier in NAMES[role]]
    inner = []
    if cards is None or cards.path or role == "answer":
        inner = fields_called(tiers[0], sample)
    if cards and role != "answer":  # A target stands beside its cards.
        yield [one for one in inner if (one.keys, one.path[:-1]) == (cards.keys, cards.path[:-1])]
    for names in tiers:
        keys = [key for key, heading in headings.items() if plain(heading) in names]
        one_heading = (
            role == "cards" and len(keys) > 2 and len({headings[key] for key in keys}) == 1
        )
        yield [Column(tuple(keys))] if one_heading else [Column((key,)) for key in keys]
    if role == "cards":
        keys = [key for key, heading in headings.items() if _ONE_CARD.fullmatch(plain(heading))]
        yield [Column(tuple(keys))] if len(keys) > 1 else []
    if role in ("cards", "answer"):
        yield inner


def has_cards(row: Row) -> bool:
    return any(_candidates("cards", {key: key for key in row}, row, None))


def fields_called(names: Collection[str], row: Row) -> list[Column]:
    """Those inside the row's columns, such as `extra_info.level`."""
    return [column for column in _fields_within(row) if plain(column.path[-1]) in names]


def _fields_within(row: Row, above: tuple[str, ...] = ()) -> Iterator[Column]:
    for key, value in row.items():
        if above:
            yield Column(above[:1], (*above[1:], key))
        if len(above) < 3 and isinstance(inner := unpacked(value), Mapping):
            yield from _fields_within(inner, (*above, key))


def chosen_column(
    headings: Mapping[str, str], name: str, option: str, several: bool = False
) -> Column:
    """The column that an option names: by its heading, or else as a path, or as a,b,c,d."""

    def key_of(part: str) -> str | None:
        keys = [key for key, heading in headings.items() if plain(heading) == plain(part)]
        if part not in headings and len(keys) > 1:
            raise several_fit(keys, option)
        return part if part in headings else next(iter(keys), None)

    if key := key_of(name):
        return Column((key,))
    keys = [key_of(part) for part in re.split("[,，]", name)]
    if several and all(keys):
        return Column(tuple(filter(None, keys)))
    first, *path = name.split(".")
    if path and (key := key_of(first)):
        return Column((key,), tuple(path))
    raise none_fits(name, headings, option)


def several_fit(names: Collection[str], option: str) -> InputError:
    message = _("Several columns fit: {found}. Choose one with {option}.")
    return InputError(message.format(found=listed(names), option=option))


def none_fits(wanted: str, headings: Collection[str], option: str) -> InputError:
    message = _("No column is called {wanted}. Found: {found}. Choose one with {option}.")
    return InputError(
        message.format(wanted=excerpt(wanted, 80), found=listed(headings) or "-", option=option)
    )


def listed(names: Collection[str]) -> str:
    return excerpt(", ".join(map(excerpt, names)), 400)


def possible_target(row: Row, taken: Collection[str]) -> str | None:
    """A column that looks as if it held the target, in a row for which 24 is being assumed."""
    for name, value in row.items():
        number = native(value)
        number = number_in(number) if isinstance(number, str) else number
        if (
            type(number) is int
            and number != 24
            and name not in taken
            and _TARGET_LIKE.search(plain(name))
        ):
            return name
    return None


_TARGET_LIKE = re.compile(
    "goal|targ|tgt|aim|answer|result|total|sum|value|label|truth|gold|objective|^y$|结果|得数"
)
