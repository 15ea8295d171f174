"""Reading a user's text file, and replacing a file only with a complete one."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MAX_LINE = 16_000_000  # characters


class Source(NamedTuple):
    """A user's file, wherever it is kept. It can be read more than once."""

    name: str
    open: Callable[[], BinaryIO]
    encoding: str = "UTF-8"

    @classmethod
    def at(cls, path: Path, encoding: str) -> Self:
        return cls(str(path), lambda: path.open("rb"), encoding)


def text_lines(source: Source) -> Iterator[str]:
    """The lines of a file with their endings, and without a byte-order mark."""
    path, encoding = source.name, source.encoding
    try:
        with source.open() as raw, TextIOWrapper(raw, encoding, newline="") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
                if len(line) > MAX_LINE:
                    message = _("That is too long: use at most {most} characters.", most=MAX_LINE)
                    raise InputError(on_line(number, message))
                if number == 1 and "\0" in line:  # UTF-16 can pass for UTF-8 in all else.
                    raise UnicodeError
                yield line.removeprefix("\ufeff")
    except LookupError:
        raise InputError(_('"{text}" is not an encoding.', text=excerpt(encoding))) from None
    except UnicodeError:
        message = _("{path} is not {encoding} text. Name its encoding, such as --encoding gb18030.")
        raise InputError(message.format(path=path, encoding=encoding)) from None


def suffix_of(path: Path | str, allowed: tuple[str, ...]) -> str:
    if (suffix := Path(path).suffix.lower()) not in allowed:
        message = _("The name {path} must end in one of: {choices}")
        raise InputError(message.format(path=path, choices=" ".join(allowed)))
    return suffix


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` if the block ends well, and else vanishes."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".make24-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
        draft.replace(target)
    except OSError as problem:
        message = _(
            "Cannot write {path}: {problem}", path=path, problem=problem.strerror or problem
        )
        raise InputError(message) from None
    finally:
        if os.path.exists(draft):
            draft.unlink()
