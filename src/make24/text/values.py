"""Reading a number or a choice, as an option, a cell or an argument gives it."""

import re
from collections.abc import Callable, Collection
from operator import index
from typing import TYPE_CHECKING, TypeVar, cast

from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

if TYPE_CHECKING:
    from fractions import Fraction

    Exact = int | Fraction  # An int where it can be, as that is many times faster.
else:
    Exact = object  # It is only for annotations, and Fraction is slow to import.

Word = TypeVar("Word", bound=str)

# An explicit table, because NFKC would also turn 2² into 22.
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}


magnitude = cast("Callable[[Exact], Exact]", abs)  # A type checker loses the type in `abs`.


def ratio(top: Exact, bottom: Exact) -> Exact:
    if not top % bottom:
        return top // bottom
    from fractions import Fraction  # late, as it would add a tenth to start-up

    return Fraction(top, bottom)


def for_json(number: Exact) -> int | str:
    return int(number) if number.denominator == 1 else str(number)


def exact_in(text: str) -> Exact | None:
    """The number that text spells, such as 8, (-6), 1/2, ½ or 0.5. Huge ones are cut short."""
    plain = text.translate(HALF_WIDTH).strip().strip("()").replace("−", "-").replace("–", "-")
    sign = -1 if plain[:1] == "-" else 1
    digits = plain.removeprefix("-")
    if (whole := number_in(digits)) is not None:
        return sign * whole
    if re.fullmatch("[¼-¾⅐-⅞]", digits):
        return sign * vulgar_fraction(digits)
    if found := re.fullmatch(r"([0-9]{0,30})\.([0-9]{1,30})", digits):
        return ratio(sign * int(found[1] + found[2]), 10 ** len(found[2]))
    if found := re.fullmatch(r"([0-9]{1,30})[/⁄]([0-9]{1,30})", digits):
        if not int(found[2]):
            raise InputError(_("{text} divides by zero.", text=excerpt(text.strip())))
        return ratio(sign * int(found[1]), int(found[2]))
    return None


def exact_number(number: object, most: int, name: str) -> Exact:
    """An integer or a Fraction, with neither numerator nor denominator beyond the limit."""
    top = getattr(number, "numerator", None)
    bottom = getattr(number, "denominator", None)
    if isinstance(number, bool) or top is None or bottom is None or max(abs(top), bottom) > most:
        message = _('{name} must be a whole number or a fraction, of up to {most}, not "{text}".')
        raise InputError(message.format(name=name, most=most, text=excerpt(number)))
    return ratio(index(top), index(bottom))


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
    number = exact_in(str(text))
    fitting = isinstance(number, int) and least <= number <= most
    return whole_number(number if fitting else text, least, most, name)


def one_of(choice: object, choices: Collection[Word], name: str) -> Word:
    """The choice, in lower case, if it is among the choices."""
    if isinstance(choice, str):
        word = choice if choice in choices else choice.translate(HALF_WIDTH).strip().lower()
        if word in choices:
            return cast("Word", str(word))
    message = _('{name} must be one of {choices}, not "{text}".')
    raise InputError(message.format(name=name, choices=", ".join(choices), text=excerpt(choice)))


def vulgar_fraction(sign: str) -> Exact:
    """The value of a character such as ½."""
    from unicodedata import normalize

    return ratio(*map(int, normalize("NFKC", sign).split("⁄")))


def name_key(name: str) -> str:
    """The same for every way to write one name: Ben, ben and Ｂｅｎ."""
    from unicodedata import normalize

    letters = "".join(normalize("NFKC", name).casefold().split())
    return "".join(filter(is_visible, letters)).rstrip(".。")


def is_visible(character: str) -> bool:
    """Python takes an emoji that is newer than itself for unprintable."""
    return character.isprintable() or "\U0001f000" <= character <= "\U0001faff"


def read_share(text: str) -> Exact:
    plain = text.translate(HALF_WIDTH).strip().replace(",", ".")
    share = exact_in(plain.removesuffix("%"))
    whole = 100 if "%" in plain else 1
    if share is not None and 0 <= share <= whole:
        return ratio(share, whole)
    raise InputError(_("--unsolvable takes a share from 0 to 1, such as 0.1 or 10%."))
