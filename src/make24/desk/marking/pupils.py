"""Which columns say who a pupil is, and when she answered."""

import re
from itertools import pairwise
from typing import NamedTuple

from make24.desk.formats.columns import is_known, listed, plain
from make24.desk.marking import words
from make24.desk.marking.headings import mentions_cards, question_number
from make24.desk.marking.layout import Doubt, Layout, Role
from make24.desk.marking.profiles import CLOCK, DATE, Profile, number_in
from make24.desk.marking.sheet import Sheet
from make24.text.language import _
from make24.text.values import name_key

LONGEST_NAME = 40
MOST_SUBMISSIONS = 10_000  # A form counts them from 1. A larger id is a person's.


class Pupil(NamedTuple):
    name: str
    number: str  # in the register, if the sheet has it
    class_name: str
    key: tuple[str, ...]


def pupil_in(sheet: Sheet, layout: Layout, row: int) -> Pupil:
    """Someone with no name, number or email is a pupil of her own."""

    def text(role: Role) -> str:
        texts = (sheet.columns[key].texts[row] for key in layout.columns(role))
        said = (text for text in texts if not words.ANONYMOUS.fullmatch(plain(text)))
        return " ".join(" ".join(said).split())

    number, class_name, email = text("id"), text("class"), text("email")
    name = text("name") or number or email or _("(line {number})", number=sheet.lines[row])
    marks = name, number.lstrip("0"), class_key(class_name), email
    return Pupil(name, number, class_name, tuple(map(name_key, marks)))


def class_key(name: str) -> str:
    """The same for 三(1)班 and 三1班."""
    return re.sub(r"[()\[\]]", "", name_key(name))


def is_nameless(sheet: Sheet, layout: Layout, row: int) -> bool:
    keys = layout.columns("name") + layout.columns("id") + layout.columns("email")
    return not any(re.search(r"[^\s`~=_*-]", sheet.columns[key].texts[row]) for key in keys)


def find_pupils(sheet: Sheet, layout: Layout) -> None:
    """Give roles to the columns whose headings and cells agree. Hers are already given."""
    columns = sheet.columns.values()
    has_attempts = any(words.role_named(column.heading) == "attempt" for column in columns)
    is_a_form = not has_attempts and any(column.kind == "times" for column in columns)
    found: dict[Role, list[Profile]] = {}
    for column in _free(sheet, layout):
        role = _role_of(column, is_a_form)
        if role and not layout.columns(role):
            found.setdefault(role, []).append(column)
    names = _names_among(found.pop("name", []), layout)
    layout.roles |= {column.key: "name" for column in names}
    layout.roles |= {column.key: "class" for column in found.pop("class", [])}  # a year and a class
    if times := found.pop("time", []):
        layout.roles[_when_sent(times).key] = "time"
    layout.roles |= {fitting[0].key: role for role, fitting in found.items()}


def _when_sent(times: list[Profile]) -> Profile:
    """A form's last date with a time of day: not how long it took, nor a birthday."""

    def has_both(text: str) -> bool:
        return bool(DATE.search(text) and CLOCK.search(text)) and not text.endswith(" 00:00:00")

    stamps = [column for column in times if column.share(has_both) > 0.5]
    return stamps[-1] if stamps else times[0]


def _free(sheet: Sheet, layout: Layout) -> list[Profile]:
    return [
        column
        for key, column in sheet.columns.items()
        if key not in layout.roles
        and column.filled
        and not (mentions_cards(column.heading) or is_known(column.heading))
    ]


def _role_of(column: Profile, is_a_form: bool) -> Role | None:
    role = words.role_named(column.heading)
    if column.kind == "times" and role not in ("id", "class"):
        return "time"
    if role == "name":
        return role if _could_be_names(column) else None
    if column.kind == "emails":
        return "email"
    if role == "id" and column.heading == "id" and is_a_form and _counts_rows(column):
        return None
    return role if role in ("id", "class", "attempt") else None


def _could_be_names(column: Profile) -> bool:
    """Not the points that a form gives for the name, nor a form that nobody signed."""
    unsigned = column.share(words.ANONYMOUS.fullmatch) == 1
    is_a_score = column.share(lambda text: re.fullmatch(r"[-\d., ]+/[\d., ]+|0", text)) == 1
    return not (unsigned or is_a_score or words.NOT_A_PUPILS.search(column.heading))


def _counts_rows(column: Profile) -> bool:
    numbers = [number_in(plain(text)) or 0 for text in column.texts]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    in_order = all(step > 0 for step in steps) or all(step < 0 for step in steps)
    return in_order and min(numbers) <= len(numbers) + 100 and max(numbers) < MOST_SUBMISSIONS


def _names_among(columns: list[Profile], layout: Layout) -> list[Profile]:
    if len(columns) == 2 and all(words.NAME_PART.search(one.heading) for one in columns):
        return columns
    varied = [column for column in columns if len(column.different) > 1] or columns
    if len({tuple(map(name_key, column.texts)) for column in varied}) > 1:
        _ask_which(varied, layout)
    return varied[:1]


def _ask_which(columns: list[Profile], layout: Layout) -> None:
    message = _(
        "Which column has the pupils' names: {found}?", found=listed([c.key for c in columns])
    )
    layout.doubts.append(Doubt(message, columns[0].key, "--name-column"))


def find_names_by_cells(sheet: Sheet, layout: Layout) -> None:
    """Once the questions are known: where no heading gave names, short texts that differ may."""
    if layout.columns("name") or layout.columns("id"):
        return
    texts = [
        column
        for column in _free(sheet, layout)
        if column.kind == "text"
        and len(column.filled) >= 0.9 * len(sheet.lines)
        and max(map(len, column.different)) <= LONGEST_NAME
        and not column.share(lambda text: text[0].isdigit() or words.ANONYMOUS.fullmatch(text))
    ]
    most = max((len(column.different) for column in texts), default=0)
    accounts = [column for column in texts if words.ACCOUNT.search(column.heading)]
    likely = accounts[:1] or [column for column in texts if len(column.different) > 0.6 * most]
    if not likely or (most == 1 and len(sheet.lines) > 1 and not layout.long):
        return
    too_alike = not layout.long and most < 0.6 * len(sheet.lines)
    if len(likely) > 1 or too_alike or (question_number(likely[0].heading) and not accounts):
        _ask_which(likely, layout)
    layout.roles[likely[0].key] = "name"
