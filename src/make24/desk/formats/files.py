"""Reading a user's text file, and replacing a file only with a complete one."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO, TextIOWrapper
from math import inf
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line, printable

MAX_LINE = 16_000_000  # characters
MAX_COLUMNS = 16_384  # as in Excel
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]  # With more, small files are misread.
AS_LIKELY = 0.1  # how far apart the library's measures of two readings may be, for us to ask


class TwoSpellings(InputError):
    """A file could be in either of two encodings. `words` has one word of it, as each spells it."""

    def __init__(self, path: str, texts: dict[str, str]) -> None:
        word = re.compile(r"(?:[^\x00-\x7f]|[A-Za-z]){1,30}")
        self.words = {
            encoding: next(found[0] for found in word.finditer(text) if not found[0].isascii())
            for encoding, text in texts.items()
        }
        one, other, *_more = map(printable, self.words.values())
        message = _('Does {path} say "{one}" or "{other}"?')
        self.question = message.format(path=path, one=one, other=other)
        ways = _(", ").join(f"{way} ({printable(word)})" for way, word in self.words.items())
        super().__init__(f"{self.question} {_('Choose with --encoding: {found}.', found=ways)}")


class Source(NamedTuple):
    """A user's file, wherever it is kept. It can be read more than once."""

    name: str
    open: Callable[[], BinaryIO]
    encoding: str | None = None

    @classmethod
    def at(cls, path: Path, encoding: str | None) -> Self:
        if path.is_dir():
            raise InputError(_("{path} is not an ordinary file.", path=path))
        if not path.is_file():  # A pipe can be read only once.
            return cls.holding(str(path), path.read_bytes())._replace(encoding=encoding)
        return cls(str(path), lambda: path.open("rb"), encoding)

    @classmethod
    def holding(cls, name: str, data: bytes) -> Self:
        return cls(name, lambda: BytesIO(data))

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    def with_encoding(self) -> Self:
        if self.encoding:
            return self
        from charset_normalizer import from_fp

        with self.open() as file:
            # A sheet's signs look like garbage to the library, so let it rank and rule out nothing.
            found = from_fp(file, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
        likely = [one for one in found if one.encoding.startswith("utf")][:1] or [
            one for one in found if one.chaos <= found[0].chaos + AS_LIKELY
        ]
        if len(likely) > 1:
            raise TwoSpellings(self.name, {one.encoding: str(one) for one in likely})
        return self._replace(encoding=likely[0].encoding if likely else "UTF-8")


def text_lines(source: Source) -> Iterator[str]:
    """The lines of a file with their endings, and without a byte-order mark."""
    path = source.name
    encoding = printable(source.with_encoding().encoding or "")  # A NUL would raise ValueError.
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
        message = _("{path} is not {encoding} text. Save it as UTF-8, or choose with --encoding.")
        raise InputError(message.format(path=path, encoding=encoding)) from None


def suffix_of(path: Path | str, allowed: tuple[str, ...]) -> str:
    if (suffix := Path(path).suffix.lower()) not in allowed:
        message = _("The name {path} must end in one of: {choices}")
        if suffix in (".xls", ".xlsm", ".xlsb", ".ods", ".et", ".numbers") and ".xlsx" in allowed:
            message = _("{path} is in a format that we cannot use. Save it as .xlsx or .csv.")
        raise InputError(message.format(path=path, choices=" ".join(allowed)))
    return suffix


def require_writable(path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse an output that is read-only, or is one of the inputs."""
    if not path.exists():
        return
    if not path.is_file():
        raise InputError(_("{path} is not an ordinary file.", path=path))
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):  # Root would write anyway.
        raise InputError(
            _("Cannot write {path}: {problem}", path=path, problem=_("it is read-only"))
        )
    if any(read and read.exists() and path.samefile(read) for read in inputs):
        raise InputError(_("Write to another file: part of {path} would be lost.", path=path))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` if the block ends well, and else vanishes."""
    require_writable(path)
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
