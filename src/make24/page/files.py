"""Files as they travel inside JSON, to and from the page."""

from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO

from make24.desk.formats.files import Source
from make24.text.quoting import printable


def source_of(file: object, encoding: str | None) -> Source | None:
    """One that was chosen, in base64, or pasted, as text."""
    match file:
        case {"name": str(name), "data": str(data)}:
            with suppress(ValueError):
                return Source.holding(printable(name), b64decode(data))._replace(
                    encoding=encoding or None
                )
        case {"name": str(name), "text": str(text)}:
            return Source.holding(printable(name), text.encode(errors="replace"))._replace(
                encoding="UTF-8"
            )
    return None


def as_base64(file: BytesIO) -> str:
    return b64encode(file.getvalue()).decode()
