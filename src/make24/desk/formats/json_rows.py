"""The rows of a JSON file: its lines, its array, or the list that a harness wraps in an object."""

import json
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice
from typing import Any, NamedTuple

from make24.desk.formats.columns import NAMES, plain
from make24.desk.formats.files import Source, text_lines
from make24.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.quoting import excerpt

MAX_DOCUMENT = 200_000_000  # characters of an array or an object, which is read all at once
DEEPEST_LIST = 3
CARD_NAMES = " ".join(NAMES["cards"]).split()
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
    if not isinstance(document, dict):
        return JsonRows(lambda: _lines(source))
    rows = _rows_inside(document, is_heading, source.name)
    if rows is None:
        return JsonRows(lambda: _items([document], {}))
    # A target beside the list holds for its rows.
    shared = {k: v for k, v in document.items() if is_heading(k) and not isinstance(v, list | dict)}
    return JsonRows(lambda: _items(rows, shared), whole=False)


def _has_a_row_on_each_line(source: Source) -> bool:
    """In a document of several lines, no line that starts at the margin is a whole object."""
    lines = [*islice(filter(str.strip, text_lines(source)), 5)]
    if not lines or lines[0].lstrip().startswith("["):
        return not lines
    opens_a_list = lines[0].rstrip().endswith("[")
    return len(lines) > 1 and not opens_a_list and any(map(_is_an_object, lines))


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
    lists = dict(_lists_of_objects(document, ()))
    known = {path: sum(map(is_heading, rows[0])) for path, rows in lists.items()}
    most = max(known.values(), default=0)
    has_cards = any(plain(key) in CARD_NAMES and (key,) not in lists for key in document)
    if not lists or has_cards:
        return None
    likeliest = [path for path in lists if known[path] == most]
    if len(likeliest) > 1:
        names = excerpt(", ".join(".".join(path) for path in likeliest), 200)
        message = _("{path} has several lists of rows: {names}. Save the one that you want alone.")
        raise InputError(message.format(path=name, names=names))
    return lists[likeliest[0]]


def _lists_of_objects(
    holder: dict[str, Any], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    for key, value in holder.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield (*path, key), value
        elif isinstance(value, dict) and len(path) + 1 < DEEPEST_LIST:
            yield from _lists_of_objects(value, (*path, key))
