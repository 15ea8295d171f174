"""Which columns say who a pupil is, and when she answered."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from make24.desk.formats.columns import is_known, listed, plain
from make24.desk.formats.hands import version_in
from make24.desk.marking import words
from make24.desk.marking.account import Doubt, choice
from make24.desk.marking.cells import CLOCK, DATE, number_in
from make24.desk.marking.columns.sheet import Column, Sheet, passing_over
from make24.desk.marking.given import Role
from make24.desk.marking.headings import mentions_cards
from make24.text.language import _
from make24.text.values import name_key

LONGEST_NAME = 40
MOST_SUBMISSIONS = 10_000  # A form counts them from 1. A larger id is a person's.


class Pupil(NamedTuple):
    name: str
    number: str = ""  # in the register, if the sheet has it
    class_name: str = ""
    apart: str = ""  # what else tells her from a namesake, such as her email

    @property
    def key(self) -> tuple[str, ...]:
        return _key_of(self)


@lru_cache(maxsize=8192)
def _key_of(pupil: Pupil) -> tuple[str, ...]:
    marks = pupil.name, pupil.number.lstrip("0"), class_key(pupil.class_name), pupil.apart
    return tuple(map(name_key, marks))


def class_key(name: str) -> str:
    """The same for 三(1)班 and 三1班, as for Class 3A and 3A."""
    return re.sub(r"[()\[\]]|^class", "", name_key(name))


def pupils_in(sheet: Sheet, class_name: str = "") -> list[Pupil | None]:
    """Of each row; None where it has no name, number or email."""

    def texts(role: Role) -> list[str]:
        columns = [column.texts for column in sheet.having(role)] or [[""] * len(sheet.rows)]
        return [
            " ".join(" ".join(filter(_says_who, row)).split()) for row in zip(*columns, strict=True)
        ]

    said = zip(sheet.rows, texts("name"), texts("id"), texts("class"), texts("email"), strict=True)
    return [
        Pupil(
            name or number or email,
            number,
            own_class or row.class_name or class_name,
            email + sheet.table.line_name(row) * (row.role == "namesake"),
        )
        if name or number or email
        else None
        for row, name, number, own_class, email in said
    ]


def _says_who(text: str) -> bool:
    return bool(re.search(r"[^\s`~=_*-]", text)) and not words.ANONYMOUS.fullmatch(plain(text))


def find_pupils(sheet: Sheet) -> None:
    """Give roles to the columns whose headings and cells agree. Hers are already given."""
    columns = sheet.columns.values()
    has_attempts = any(column.named == "attempt" for column in columns)
    is_a_form = not has_attempts and any(column.kind == "times" for column in columns)
    found: dict[Role, list[Column]] = {}
    for column in _about_pupils(sheet):
        if (role := _role_of(column, is_a_form)) and not sheet.having(role):
            found.setdefault(role, []).append(column)
    for role, fitting in found.items():
        if role == "time":
            fitting = [_when_sent(fitting)]
        for column in fitting if role == "class" else fitting[:1]:  # a year and a class
            column.role = role
    if not sheet.having("name"):
        _find_names(sheet)


def _about_pupils(sheet: Sheet) -> list[Column]:
    filled = (column for column in sheet.free if column.filled)
    return [one for one in filled if not (mentions_cards(one.heading) or is_known(one.heading))]


def _role_of(column: Column, is_a_form: bool) -> Role | None:
    if column.kind == "times" and column.named not in ("id", "class"):
        return "time"
    if column.kind == "emails":
        return "email"
    if column.heading == "id" and is_a_form and counts_rows(column):
        return None
    return column.named if column.named in ("id", "class", "attempt") else None


def _when_sent(times: list[Column]) -> Column:
    """A form's last date with a time of day: not how long it took, nor a birthday."""

    def has_both(text: str) -> bool:
        return bool(DATE.search(text) and CLOCK.search(text)) and not text.endswith(" 00:00:00")

    stamps = [column for column in times if column.share(has_both) > 0.5]
    return stamps[-1] if stamps else times[0]


def counts_rows(column: Column) -> bool:
    numbers = [number_in(text) or 0 for text in column.texts]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    in_order = all(step > 0 for step in steps) or all(step < 0 for step in steps)
    return in_order and min(numbers) <= len(numbers) + 100 and max(numbers) < MOST_SUBMISSIONS


def _find_names(sheet: Sheet) -> None:
    """A second column of other people's names is a question."""
    possible = [column for column in _about_pupils(sheet) if _could_be_names(column)]
    most = max((len(column.different) for column in possible), default=0)
    varied = [one for one in possible if len(one.different) > 0.6 * most or _is_a_part(one)]
    own = [one for one in varied if not words.SOMEONE_ELSES.search(one.heading)]
    plainly = [one for one in varied if one.named == "name" or _is_like_names(one)]
    if any(column.named == "name" for column in own):
        varied = own
    likely = sorted(
        [one for one in varied if one in plainly] or varied, key=lambda one: one.named != "name"
    )
    parts = [*filter(_is_a_part, likely)]
    chosen = parts if len(parts) == 2 else likely[:1]
    for column in chosen:
        column.role = "name"
    rivals = [one for one in likely if one not in chosen and not _names_the_same(one, chosen)]
    if rivals or (chosen and not plainly):
        keys = [column.key for column in chosen]
        first = (
            choice(listed(keys), "column", keys, "name")
            if keys[1:]
            else chosen[0].as_choice("name")
        )
        others = [column.as_choice("name") for column in rivals] or [passing_over(chosen)]
        found = listed(keys + [column.key for column in rivals])
        message = _("Which column has the pupils' names: {found}?", found=found)
        sheet.ask(Doubt(message, [first, *others], keys[0], "--name-column"))


def _is_a_part(column: Column) -> bool:
    return column.named == "name" and bool(words.NAME_PART.search(column.heading))


def _could_be_names(column: Column) -> bool:
    """Not the points that a form gives for the name, nor a form that nobody signed."""
    if not column.share(_says_who):
        return False
    if column.named == "name":
        return column.share(lambda text: re.fullmatch(r"[-\d., ]+/[\d., ]+|0", text)) < 1
    return (
        column.kind == "text"
        and column.named is None
        and column.share(version_in) < 0.8
        and len(column.filled) >= 0.5 * len(column.texts)
        and (len(column.different) > 1 or len(column.texts) == 1)
        and max(map(len, column.different)) <= LONGEST_NAME
        and column.share(lambda text: sum(map(str.isalpha, text)) > 1) > 0.8
    )


def _is_like_names(column: Column) -> bool:
    """Not remarks, which are in small letters or are sentences, nor codes."""

    def is_like_one(text: str) -> bool:
        is_short = len(text.split()) <= 4 and len(re.findall(r"[一-鿿]", text)) <= 8
        return is_short and text[0].isalpha() and not re.search(r"[!?。:]", text)

    has_capitals = sum(map(str.islower, column.filled)) <= len(column.filled) / 2
    is_full = len(column.filled) >= 0.8 * len(column.texts)
    return is_full and column.share(is_like_one) > 0.8 and has_capitals


def _names_the_same(column: Column, chosen: list[Column]) -> bool:
    """As a user name, or the whole name beside its parts, does."""
    rows = zip(column.texts, *(one.texts for one in chosen), strict=True)
    keys = [[*map(name_key, row)] for row in rows if all(row)]
    same = [any(one in other or other in one for one in parts) for other, *parts in keys]
    is_as_full = len(column.filled) <= len(chosen[0].filled)
    return is_as_full and len(column.different) <= len(set(map(tuple, keys))) and all(same)
