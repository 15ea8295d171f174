"""Reading JSON into a dataclass, by the types that its fields declare.

Those may be str, int, float, bool, a Literal, or lists and tuples of them. Any may allow None.
"""

from dataclasses import MISSING, fields
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from make24.text.errors import InputError
from make24.text.language import _

LARGEST = 1e9  # JSON can hold NaN and infinity too.

Shape = TypeVar("Shape")


class _Misfit(Exception):
    pass


def read_as(shape: type[Shape], given: Any) -> Shape:
    """Null stands for a field's default, and fields that the shape lacks are passed over."""
    values = {}
    for name, hint, required in _fields_of(shape):  # type: ignore[arg-type]
        try:
            if required or given.get(name) is not None:
                values[name] = _read(hint, given.get(name))
        except _Misfit:
            raise InputError(_('"{name}" is missing, or cannot be read.', name=name)) from None
    return shape(**values)


@cache
def _fields_of(shape: Any) -> list[tuple[str, Any, bool]]:
    """Each field's name and type, and whether it must be given."""
    hints = get_type_hints(shape)
    return [
        (one.name, hints[one.name], one.default is MISSING and one.default_factory is MISSING)
        for one in fields(shape)
    ]


def _read(hint: Any, value: Any) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):  # Ours are all a type or None.
        return None if value is None else _read(parts[0], value)
    if origin is Literal and value in parts:
        return value
    if origin is list and isinstance(value, list):
        return [_read(parts[0], item) for item in value]
    if origin is tuple and isinstance(value, list | tuple) and len(value) == len(parts):
        return tuple(map(_read, parts, value))
    if hint in (str, bool) and isinstance(value, hint):
        return value
    is_number = type(value) in (int, float) and abs(value) <= LARGEST
    if hint in (int, float) and is_number and hint(value) == value:
        return hint(value)
    raise _Misfit
