"""Write the page's types from Python's: `python tools/page_types.py`. A test fails until you do."""

from dataclasses import MISSING, fields
from datetime import date
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from make24.game import messages
from make24.game.kinds import KINDS
from make24.game.moves import Move, type_of
from make24.game.room.room import Room
from make24.game.settings import Settings

PATH = Path(__file__).resolve().parents[1] / "src/make24/page/static/messages.d.ts"
HEADER = "// Written by tools/page_types.py, from the messages and moves in game/. Change those.\n"
ALIASES = ("RoomMessage",)
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def typescript(hint: object) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{word}"' for word in arguments)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(typescript, arguments)))
    if origin is NotRequired:
        return typescript(arguments[0])
    if origin is list:
        return f"Array<{typescript(arguments[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, arguments))}]"
    if origin is dict:
        return f"Record<string, {typescript(arguments[1])}>"
    return hint.__name__ if is_typeddict(hint) else PLAIN[hint]


def interface(typed_dict: type) -> str:
    lines = [f"interface {typed_dict.__name__} {{"]
    for name, hint in get_type_hints(typed_dict, include_extras=True).items():
        optional = "?" if name in typed_dict.__optional_keys__ else ""
        lines.append(f"  {name}{optional}: {typescript(hint)};")
    return "\n".join([*lines, "}\n"])


def moves() -> str:
    """Each move's own fields, by its type. The page's seat adds those that every move has."""
    usual = [handler.shape for handler in Room(Settings(), date.min).handlers.values()]
    shapes = {type_of(one): one for one in usual + [m for k in KINDS.values() for m in k.moves]}
    lines = []
    for name, shape in sorted(shapes.items()):
        hints = get_type_hints(shape)
        own = [
            f"{one.name}{'' if one.default is MISSING else '?'}: {typescript(hints[one.name])}"
            for one in fields(shape)[len(fields(Move)) :]
        ]
        lines.append(f"  {name}: {{{'; '.join(own)}}};")
    return "\n".join(["interface MoveFields {", *lines, "}\n"])


def declarations() -> str:
    interfaces = [interface(value) for value in vars(messages).values() if is_typeddict(value)]
    aliases = [f"type {name} = {typescript(getattr(messages, name))};\n" for name in ALIASES]
    return "\n".join([HEADER, *interfaces, moves(), *aliases])


if __name__ == "__main__":
    PATH.write_text(declarations(), "utf-8", newline="\n")
