"""Numbers and text in as few letters and digits as will hold them, with a check.

A code is M24, its version, three characters for its length, its contents, and seven for their
CRC-32. All are base 36, in either case. The length shows any cut, and the check any one
changed character.
"""

import re
from binascii import crc32
from collections.abc import Iterator, Sequence

from make24.text.errors import InputError
from make24.text.language import N_, _
from make24.text.values import HALF_WIDTH, Exact, ratio

VERSION = "A"
MAX_CODE = 6000  # characters, so that one fits a request for a room
MAX_TEXT = 1_000_000  # in which codes are looked for
DAMAGED = N_("That code is cut short or altered. Copy the whole message again.")

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_START = re.compile(r"(?=M24([A-Z])([0-9A-Z]{3}))")
_HEAD = len("M24A000")
_CHECK = 7
_MOST_BITS = 40


class Writer:
    """Each value is one digit of a large number, in a base of its own."""

    def __init__(self) -> None:
        self._number = 0
        self._unit = 1

    def choice(self, value: int, count: int) -> None:
        """One of this many, counting from 0."""
        assert 0 <= value < count
        self._number += value * self._unit
        self._unit *= count

    def count(self, value: int) -> None:
        """Small ones take less room."""
        bits = (value + 1).bit_length() - 1
        self.choice(bits, _MOST_BITS)
        self.choice(value + 1 - 2**bits, 2**bits)

    def text(self, text: str) -> None:
        self.count(len(data := text.encode()))
        for byte in data:
            self.choice(byte, 256)

    def numbers(self, values: Sequence[Exact]) -> None:
        """Each takes only the room that their range needs."""
        low = min(value.numerator for value in values)
        span = max(value.numerator for value in values) - low
        most_parts = max(value.denominator for value in values)
        self.choice(low < 0, 2)
        for size in abs(low), span, most_parts - 1:
            self.count(size)
        for value in values:
            self.choice(value.numerator - low, span + 1)
            self.choice(value.denominator - 1, most_parts)

    def code(self) -> str:
        contents = _in_digits(self._number)
        start = f"M24{VERSION}{_in_digits(_HEAD + len(contents) + _CHECK):0>3}{contents}"
        return start + _check_of(start)


class Reader:
    """Gives back what a Writer was given, when asked in the same order."""

    def __init__(self, code: str) -> None:
        self._number = 0
        for digit in code[_HEAD:-_CHECK]:  # `int` refuses more than 4,300 digits.
            self._number = 36 * self._number + _DIGITS.index(digit)

    def choice(self, count: int) -> int:
        self._number, value = divmod(self._number, count)
        return value

    def count(self, most: int = 2**_MOST_BITS) -> int:
        least: int = 2 ** self.choice(_MOST_BITS)
        if (value := least + self.choice(least) - 1) > most:
            raise InputError(_(DAMAGED))
        return value

    def text(self, most: int) -> str:
        return bytes(self.choice(256) for _byte in range(self.count(most))).decode(errors="replace")

    def numbers(self, count: int) -> list[Exact]:
        sign = -1 if self.choice(2) else 1
        low, span, most_parts = sign * self.count(), self.count(), self.count() + 1
        return [
            ratio(low + self.choice(span + 1), self.choice(most_parts) + 1) for _n in range(count)
        ]


def code_in(text: str) -> str:
    """The one code anywhere in a text, even if a chat program has broken or quoted its line."""
    if len(text) > MAX_TEXT:
        raise InputError(_("That is too long: use at most {most} characters.", most=MAX_TEXT))
    plain = bare(text)
    found = {code for _start, code in whole_codes(plain)}
    if len(found) > 1:
        raise InputError(_("There are several codes in that. Paste only one."))
    if not found:
        message = (
            DAMAGED if "M24" in plain else N_("There is no code in that. A code starts with M24.")
        )
        raise InputError(_(message))
    if (code := found.pop())[3] != VERSION:
        raise InputError(_("That code is from a newer make24."))
    return code


def bare(text: str) -> str:
    """In capitals, and without what a chat program may put into a long line."""
    return re.sub(r"[\s\u200b\xad>-]", "", text.translate(HALF_WIDTH)).upper()


def whole_codes(plain: str) -> Iterator[tuple[int, str]]:
    """Each with its place in a `bare` text."""
    for start in _START.finditer(plain):
        length = int(start[2], 36)
        if not _HEAD + _CHECK < length <= MAX_CODE:
            continue
        code = plain[start.start() : start.start() + length]
        is_whole = len(code) == length and code.isascii() and code.isalnum()
        if is_whole and code.endswith(_check_of(code[:-_CHECK])):
            yield start.start(), code


def _check_of(start: str) -> str:
    return _in_digits(crc32(start.encode())).rjust(_CHECK, "0")


def _in_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, 36)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits)) or "0"
