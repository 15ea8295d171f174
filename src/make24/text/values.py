"""Reading a number or a choice, as an option, a cell or an argument gives it."""

import re
import unicodedata
from collections.abc import Collection
from fractions import Fraction
from operator import index

from make24.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

# An explicit table, because NFKC would also turn 2² into 22.
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}


def number_in(text: str) -> int | None:
    """The whole number that text spells, 8.0 included. Of a huge one, only its first digits."""
    match = re.fullmatch(r"([0-9]+)(?:\.0+)?", text.translate(HALF_WIDTH).strip())
    return int(match[1].lstrip("0")[:30] or "0") if match else None


def whole_number(number: object, least: int, most: int, name: str) -> int:
    """The number as an int, if it is an integer (NumPy's too) within the limits."""
    try:
        if not isinstance(number, bool) and least <= (result := index(number)) <= most:  # type: ignore[arg-type]
            return result
    except TypeError:
        pass
    message = _('{name} must be a whole number from {least} to {most}, not "{text}".')
    raise InputError(message.format(name=name, least=least, most=most, text=excerpt(number)))


def written_number(text: object, least: int, most: int, name: str) -> int:
    """As `whole_number`, for one that may be written out, as in an option or a cell."""
    number = number_in(str(text))
    return whole_number(text if number is None or number > most else number, least, most, name)


def one_of(choice: object, choices: Collection[str], name: str) -> str:
    """The choice, in lower case, if it is among the choices."""
    if (
        isinstance(choice, str)
        and (word := choice.translate(HALF_WIDTH).strip().lower()) in choices
    ):
        return word
    message = _('{name} must be one of {choices}, not "{text}".')
    raise InputError(message.format(name=name, choices=", ".join(choices), text=excerpt(choice)))


def vulgar_fraction(sign: str) -> Fraction:
    """The value of a character such as ½."""
    return Fraction(unicodedata.normalize("NFKC", sign).replace("⁄", "/"))
