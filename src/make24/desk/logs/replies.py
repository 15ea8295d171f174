"""What a model said, whether a log keeps it as a text, a chat, a reply or a list of those."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from make24.desk.formats.columns import Column, Row, native, unpacked
from make24.text.errors import InputError
from make24.text.language import _

MAX_NESTING = 20
DEEPEST_FIELD = 6
FIRST_ITEMS = 4  # of a list, in which its fields are looked for
LONGEST_PRINTED = 200_000  # characters of a list as Python prints it, which is slow to read

_HOLDERS = ("choices", "outputs", "message", "content", "text", "parts")
_ASKERS = ("user", "human", "system", "developer")
_ANSWERERS = ("assistant", "gpt", "model", "ai", "bot")
_THINKING = re.compile(
    "(?i)(?:think(?:ing)?|thought|reasoning)s?(?:_?(?:content|text|trace|details))?$"
)
_PART = re.compile("text|think|reasoning|image|tool|refusal")  # its type
_LISTS_NUMBERS = re.compile(r"[0-9][ ,，、]{1,3}[0-9]")
_PRINTED = re.compile(
    r"""\[+ ?["']|\[*\{.*?["'](?:role|from|choices|outputs|text)["']:""", re.DOTALL
)

Path = tuple[str, ...]


class Sample(NamedTuple):
    value: Any
    places: tuple[int, ...]  # in each list on the way to it
    path: Path  # the keys on the way to it


def samples_at(column: Column, row: Row) -> list[Sample]:
    """One for each output. A list on the way gives all its items, unless the path picks one."""
    cell = row.get(column.keys[0])
    if type(cell) is str and not column.path and not cell.startswith(("[", "{")):
        return [Sample(cell, (), ())]  # A shortcut for most logs.
    return [*_samples(cell, column.path, (), ())] or [Sample(None, (), ())]


def _samples(value: Any, rest: Path, places: tuple[int, ...], path: Path) -> Iterator[Sample]:
    if len(places) + len(path) > MAX_NESTING:
        raise _too_deep()
    value = unpacked(unprinted(value)) if rest else unprinted(value)
    if isinstance(value, list) and rest and rest[0].isdecimal():
        item = value[int(rest[0])] if int(rest[0]) < len(value) else None
        yield from _samples(item, rest[1:], places, (*path, rest[0]))
    elif isinstance(value, list) and (rest or not _is_one_reply(value)):
        for place, item in enumerate(value):
            yield from _samples(item, rest, (*places, place), path)
    elif rest:
        inner = value.get(rest[0]) if isinstance(value, Mapping) else None
        yield from _samples(inner, rest[1:], places, (*path, rest[0]))
    elif isinstance(value, Mapping) and (key := _holder_in(value)) and not _speaker_key([value]):
        yield from _samples(value[key], (), places, (*path, key))
    else:
        yield Sample(value, places, path)


def with_only(sample: Sample, column: Column, row: Row) -> dict[str, object]:
    """The row, with that sample in place of each list of samples."""
    return dict(_with_only(row, (*column.keys, *sample.path), sample.places))


def _with_only(value: Any, path: Path, places: Sequence[int]) -> Any:
    if not places:
        return value
    value = unpacked(unprinted(value))
    if not isinstance(value, list):
        return {**value, path[0]: _with_only(value[path[0]], path[1:], places)}
    if path and path[0].isdecimal():
        at = int(path[0])
        return [*value[:at], _with_only(value[at], path[1:], places), *value[at + 1 :]]
    return _with_only(value[places[0]], path, places[1:])


def unprinted(value: object) -> Any:
    """A list or a reply that was saved as text, as it is in a CSV file."""
    if isinstance(value, str) and value.endswith(("]", "}")) and _PRINTED.match(value):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
        if len(value) <= LONGEST_PRINTED:
            failures = ValueError, SyntaxError, TypeError, MemoryError, RecursionError
            with suppress(*failures), warnings.catch_warnings(action="ignore"):
                return json.loads(json.dumps(ast.literal_eval(value)))
    return native(value)


def answer_text(answer: object, depth: int = 0) -> str:
    """Of a cell or of one sample. Of a chat, it is the assistant's last turn without thinking."""
    if type(answer) is str:
        return answer
    if depth > MAX_NESTING:
        raise _too_deep()
    answer = native(answer)
    if isinstance(answer, list):
        said = turns_of(answer, _ANSWERERS)[-1:] if _speaker_key(answer) else answer
        return "\n".join(answer_text(part, depth + 1) for part in said if not _is_aside(part))
    if isinstance(answer, Mapping):
        key = _holder_in(answer) or _longest_in_a_turn(answer)
        return answer_text(answer[key], depth + 1) if key else ""
    return "" if answer is None else str(answer)


def prompt_text(prompt: object) -> str:
    """Of a chat, that is the system's message, and the user's last that lists some numbers."""
    prompt = unprinted(prompt)
    if isinstance(prompt, list) and _speaker_key(prompt):
        asked = [*map(answer_text, turns_of(prompt, _ASKERS[:2]))]
        question = ([*filter(_LISTS_NUMBERS.search, asked)] or asked)[-1:]
        return "\n".join([*map(answer_text, turns_of(prompt, _ASKERS[2:])), *question])
    return answer_text(prompt)


def turns_of(chat: list[Any], speakers: Sequence[str]) -> list[Any]:
    key = _speaker_key(chat)
    return [turn for turn in chat if isinstance(turn, Mapping) and _word(turn.get(key)) in speakers]


def is_the_assistants(sample: object) -> bool:
    return bool(turns_of(sample if isinstance(sample, list) else [sample], _ANSWERERS))


def fields_in(row: Row) -> Iterator[Column]:
    """Each that holds a text, a number, a reply, or a list of those. Thinking is not one."""
    for key, value in row.items():
        if not _THINKING.match(key):
            yield from (Column((key,), path) for path in _paths(value, (), 0))


def _paths(value: object, path: Path, depth: int) -> Iterator[Path]:
    value = unprinted(value)
    if depth > MAX_NESTING or len(path) > DEEPEST_FIELD:
        return
    if isinstance(value, list) and not _is_one_reply(value):
        for item in islice(value, FIRST_ITEMS):
            yield from _paths(item, path, depth + 1)
        return
    if not isinstance(value, Mapping) or _holder_in(value) or _speaker_key([value]):
        yield path
    if isinstance(inner := unpacked(value), Mapping) and not _speaker_key([inner]):
        for key, item in inner.items():
            if isinstance(key, str) and not _THINKING.match(key):
                yield from _paths(item, (*path, key), depth + 1)


def _is_one_reply(items: list[Any]) -> bool:
    """A chat, or the parts of one message."""
    if not items or not isinstance(items[0], Mapping):
        return False
    return bool(_speaker_key(items) or _PART.search(_word(items[0].get("type"))))


def _speaker_key(items: list[Any]) -> str | None:
    """The field that says who speaks, if these are turns of a chat."""
    for turn in items:
        for key, value in turn.items() if isinstance(turn, Mapping) else ():
            word = _word(value)
            if word in ("assistant", "user") or (key in ("role", "from", "type") and _speaks(word)):
                return str(key)
    return None


def _speaks(word: str) -> bool:
    return word in _ASKERS or word in _ANSWERERS


def _word(value: object) -> str:
    return value.lower() if isinstance(value, str) and len(value) < 30 else ""


def _holder_in(reply: Mapping[str, Any]) -> str | None:
    present = [key for key in _HOLDERS if key in reply]
    return next((key for key in present if reply[key] is not None), next(iter(present), None))


def _longest_in_a_turn(turn: Mapping[str, Any]) -> str | None:
    speakers = [key for key, value in turn.items() if _speaks(_word(value))]
    said = [key for key, value in turn.items() if isinstance(value, str | list)]
    said = [key for key in said if key not in speakers and not _THINKING.match(str(key))]
    return max(said, key=lambda key: len(str(turn[key])), default=None) if speakers else None


def _is_aside(part: object) -> bool:
    """Thinking, or a call of a tool."""
    if not isinstance(part, Mapping):
        return False
    return part.get("thought") is True or bool(
        re.search("think|reasoning|tool", _word(part.get("type")))
    )


def _too_deep() -> InputError:
    return InputError(_("The answer is nested more than {most} deep.", most=MAX_NESTING))
