"""Which rows of a tab are headings. Such a row is unlike the cells below it."""

from collections.abc import Collection
from itertools import pairwise, takewhile

from make24.desk.formats.columns import is_known, plain
from make24.desk.formats.tables import HEADER_WITHIN
from make24.desk.marking import words
from make24.desk.marking.cells import Kind, is_a_sign, kind_among, kind_of
from make24.desk.marking.headings import is_only_a_number
from make24.desk.marking.tables.table import Row


def header_places(rows: list[Row], named: Collection[str]) -> list[int]:
    """A row that only repeats the headings, or goes on with them, starts no table."""
    columns = zip(*(row.texts for row in rows), strict=True)
    # A heading over an empty column is not like the cells below it.
    kinds = [kind_among(texts) if sum(map(bool, texts)) > 1 else "empty" for texts in columns]
    places: list[int] = []
    for place, row in enumerate(rows):
        if not _heads_pupils(row, kinds, named, is_first=not places):
            continue
        if places and place == places[-1] + 1:
            if not _shares_a_cell(row, rows[place - 1]):
                places[-1] = place  # That was a title, such as "Quiz name".
        elif not places or row.texts not in [one.texts for one in rows[places[-1] :][:2]]:
            places.append(place)
    # Headings that we have no word for stand above the first pupil.
    opening = [*takewhile(lambda row: not _is_a_pupils(row, kinds), rows[:HEADER_WITHIN])]
    wide = [place for place, row in enumerate(opening) if len(row.filled) > 1]
    if wide and not (places and places[0] <= len(opening)):
        best = max(wide, key=lambda at: (_known(rows[at], kinds, named), len(rows[at].filled)))
        if not places or have_marks(rows[best + 1 : places[0]]):
            places.insert(0, best)
    return places


def _heads_pupils(row: Row, kinds: list[Kind], named: Collection[str], is_first: bool) -> bool:
    """Below the first, a word is not enough: a remark on a pupil may be "no name"."""
    if any(map(_is_work, row.texts)) or len(row.filled) < min(2, len(kinds)):
        return False
    texts = (text for text in row.filled if kind_of(text) == "text")
    says_who = any(
        words.role_named(text) in ("name", "id") or plain(text) in named for text in texts
    )
    if not says_who or any(plain(text) in ("name", "姓名") for text in row.filled):
        return says_who
    signs = _known(row, kinds, named) > 1, not _is_a_pupils(row, kinds)
    return any(signs) if is_first else all(signs)


def _known(row: Row, kinds: list[Kind], named: Collection[str]) -> int:
    def is_a_heading(text: str, below: Kind) -> bool:
        if kind_of(text) != "text":
            return text == "1" or kind_of(text) == "hands" != below
        is_a_word = is_known(text) or words.role_named(text) or plain(text) in named
        return bool(is_a_word or is_only_a_number(text))

    return _counts(row) + sum(map(is_a_heading, row.texts, kinds))


def _is_a_pupils(row: Row, kinds: list[Kind]) -> bool:
    def is_alike(text: str, below: Kind) -> bool:
        both = {kind_of(text), below}
        return both == {"ticks", "numbers"} or (len(both) == 1 and below not in ("text", "empty"))

    has_marks = any(map(_is_work, row.texts)) or any(map(is_alike, row.texts, kinds))
    return len(row.filled) > 1 and has_marks and not _counts(row)


def _is_work(text: str) -> bool:
    """A heading may have arithmetic too, but among words."""
    if kind_of(text) == "arithmetic":
        return sum(map(str.isalpha, text)) < 2
    return kind_of(text) == "ticks" and is_a_sign(text)


def have_marks(rows: list[Row], least: int = 2) -> bool:
    wide = (row.filled for row in rows if len(row.filled) > 1)
    marks = {"ticks", "numbers", "arithmetic"}
    return sum(1 for texts in wide if marks & {*map(kind_of, texts)}) >= least


def _counts(row: Row) -> bool:
    """Its numbers are 1, 2 and so on, side by side."""
    numbers = [place for place, text in enumerate(row.texts) if plain(text).isdecimal()]
    said = [plain(row.texts[place]) for place in numbers]
    follows = all(later in ("1", str(int(one[:9]) + 1)) for one, later in pairwise(said))
    return said[:2] == ["1", "2"] and numbers[1] == numbers[0] + 1 and follows


def _shares_a_cell(row: Row, other: Row) -> bool:
    """As a heading does that is merged over two rows."""
    return any(one and one == two for one, two in zip(row.texts, other.texts, strict=True))


def goes_on(header: Row, row: Row) -> bool:
    """A second row of headings has only hands or questions' numbers, and no pupil's name."""
    pairs = zip(row.texts, header.texts, strict=True)
    new = {text: upper for text, upper in pairs if text and text != upper and not is_known(text)}
    if new and all(kind_of(text) == "hands" for text in new):
        return not any(map(is_known, new.values()))  # Under "Cards", a hand is no heading.
    are_numbers = all(map(is_only_a_number, new)) and (_counts(row) or not have_marks([row], 1))
    is_merged = _shares_a_cell(row, header) and not have_marks([row], 1)
    return (len(new) > 1 and are_numbers) or is_merged
