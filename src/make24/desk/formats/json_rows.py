"""The rows of a JSON file: its lines, its array, or the list that a harness wraps in an object."""

import json
import re
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice, takewhile
from typing import Any, NamedTuple

from make24.desk.formats.columns import NAMES, fields_called, has_cards, is_known, plain
from make24.desk.formats.files import Source, text_lines
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.quoting import excerpt

MAX_DOCUMENT = 200_000_000  # characters of an array or an object, which is read all at once
DEEPEST_LIST = 3
CARD_NAMES = " ".join(NAMES["cards"]).split()
ANSWER_NAMES = " ".join(NAMES["answer"]).split()
UNREAD = "make24_input"  # the column that keeps a line that is not JSON

IsHeading = Callable[[object], bool]


class Entry(NamedTuple):
    line: int
    row: dict[str, object]
    problem: str | None = None


class JsonRows(NamedTuple):
    entries: Callable[[], Iterator[Entry]]
    whole: bool = True  # whether the rows are all that the file holds


def json_rows(source: Source, is_heading: IsHeading) -> JsonRows:
    if source.suffix != ".json" or _has_a_row_on_each_line(source):
        return JsonRows(lambda: _lines(source))
    document = _document(source)
    if isinstance(document, list):
        return JsonRows(lambda: _items(document, {}))
    if isinstance(document, dict) and (records := _records_in(document)):
        return JsonRows(lambda: _items(records, {}), whole=False)
    if not isinstance(document, dict):
        return JsonRows(lambda: _lines(source))
    rows = _rows_inside(document, is_heading, source.name)
    if rows is None:
        return JsonRows(lambda: _items([document], {}))
    shared = _beside_the_rows(document, is_heading)
    return JsonRows(lambda: _items(rows, shared), whole=False)


def _records_in(document: dict[str, Any]) -> list[dict[str, object]]:
    """The rows of a table that is saved by their ids, or in one of the ways of pandas."""
    names, rows = document.get("columns"), document.get("data")
    if isinstance(names, list) and isinstance(rows, list):
        lists = (row for row in rows if isinstance(row, list))
        return [dict(zip(map(str, names), row, strict=False)) for row in lists]
    first, *others = document.values() or [None]
    if not others or not isinstance(first, dict):
        return []
    if not all(isinstance(one, dict) and one.keys() == first.keys() for one in others):
        return []
    if all(key.isdecimal() for key in first):
        return [{name: column[key] for name, column in document.items()} for key in first]
    return [{"id": key, **row} for key, row in document.items()]


def _beside_the_rows(document: dict[str, Any], is_heading: IsHeading) -> dict[str, object]:
    """A target beside the list holds for its rows. One deeper in is only offered as a column."""
    found = {
        key: value
        for key, value in document.items()
        if is_heading(key) and plain(key) not in (*CARD_NAMES, *ANSWER_NAMES)
    }
    found |= {str(field): field.of(document) for field in fields_called(["target"], document)}
    return {key: value for key, value in found.items() if not isinstance(value, list | dict)}


def _has_a_row_on_each_line(source: Source) -> bool:
    """In a document of several lines, a line is a whole object only inside a list."""
    lines = [*islice(filter(str.strip, text_lines(source)), 5)]
    if not lines or lines[0].lstrip().startswith("["):
        return not lines
    before_any_list = takewhile(lambda line: not line.rstrip().endswith("["), lines)
    return len(lines) > 1 and any(map(_is_an_object, before_any_list))


def _is_an_object(line: str) -> bool:
    try:
        read_object(line)
    except InputError:
        return False
    return line.startswith("{")


def _lines(source: Source) -> Iterator[Entry]:
    for number, line in enumerate(text_lines(source), 1):
        if line.strip():
            try:
                yield Entry(number, read_object(line))
            except InputError as problem:
                yield Entry(number, {UNREAD: line.strip()}, str(problem))


def _document(source: Source) -> object:
    text = StringIO()
    for line in text_lines(source):
        text.write(line)
        if text.tell() > MAX_DOCUMENT:
            message = _("That is too long: use at most {most} characters.", most=MAX_DOCUMENT)
            raise InputError(message)
    try:
        return json.loads(text.getvalue())
    except (ValueError, RecursionError) as problem:
        message = _("{path} is not JSON: {problem}", path=source.name, problem=problem)
        raise InputError(message) from None


def _items(items: list[Any], shared: dict[str, object]) -> Iterator[Entry]:
    for number, item in enumerate(items, 1):
        if isinstance(item, dict):
            yield Entry(number, shared | item)
        else:
            yield Entry(number, {UNREAD: item}, _("That is not a JSON object."))


def _rows_inside(document: dict[str, Any], is_heading: IsHeading, name: str) -> list[Any] | None:
    """The list whose rows have the most headings that we know; None if the object is a row."""

    def may_be_a_row(row: dict[str, Any]) -> bool:
        return has_cards(row) or any(is_heading(key) and not is_known(key) for key in row)

    lists = dict(_lists_of_objects(document, ()))
    if not lists or any(plain(key) in CARD_NAMES and _is_a_hand(document[key]) for key in document):
        return None
    fit = {
        path: (may_be_a_row(rows[0]), sum(map(is_heading, rows[0]))) for path, rows in lists.items()
    }
    best = max(fit.values())
    others = {key: value for key, value in document.items() if (key,) not in lists}
    if not best[0] and may_be_a_row(others):  # Its lists are such things as chat messages.
        return None
    likeliest = [path for path in lists if fit[path] == best]
    if len(likeliest) > 1:
        names = excerpt(", ".join(".".join(path) for path in likeliest), 200)
        message = _("{path} has several lists of rows: {names}. Save the one that you want alone.")
        raise InputError(message.format(path=name, names=names))
    return lists[likeliest[0]]


def _is_a_hand(value: object) -> bool:
    """Not a count, a task's name or a list of rows."""
    if isinstance(value, list):
        return not any(isinstance(item, dict) for item in value)
    return isinstance(value, str) and not re.search("(?![ajqkt]{4})[a-z]{4}", value.lower())


def _lists_of_objects(
    holder: dict[str, Any], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    for key, value in holder.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield (*path, key), value
        elif isinstance(value, dict) and len(path) + 1 < DEEPEST_LIST:
            yield from _lists_of_objects(value, (*path, key))
