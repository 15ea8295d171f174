"""The class list: whose spelling stands, who is missing, and who is not on it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.columns import listed, plain
from make24.desk.formats.files import Source, text_lines
from make24.desk.marking.account import Account, Doubt, choice
from make24.desk.marking.columns.pupils import Pupil, class_key, find_pupils, pupils_in
from make24.desk.marking.columns.sheet import Sheet
from make24.desk.marking.given import Given, Replies
from make24.desk.marking.papers.paper import Entry, Paper
from make24.desk.marking.tables.files import tables_in
from make24.desk.marking.tables.finding import tables_among
from make24.desk.marking.tables.rows import keep_pupils
from make24.desk.marking.tables.table import Table, row_of
from make24.game.dealing.stock import read_stock
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import name_key

MOST_OFFERS = 20  # of names on the list, for those that are not

_NUMBERING = re.compile(r"^\s*[0-9０-９]{1,12}(?:[.、)．）,，]\s*|\s+|(?=[一-鿿]{2}))(?=\D)")
_BETWEEN_NAMES = re.compile(
    r"、|(?<=[一-鿿]{2})[\s,，]+(?=[一-鿿]{2})"
)  # "Marsh, Odile" is one name.


def read_class_list(source: Source, account: Account) -> list[Pupil]:
    """Several tabs are several classes."""
    sheets = []
    for table in _tables_of(source):
        keep_pupils(table, Replies())
        sheet = Sheet(table)
        if len(sheet.columns) == 1:
            sheet.free[0].role = "name"
        find_pupils(sheet)
        if doubt := next((one for one in sheet.account.doubts if one.key), None):
            raise InputError(f"{source.name}: {doubt.message} {_('Keep only that column.')}")
        sheets += [sheet] if sheet.having("name") and sheet.rows else []
        account.reasons += (f"{excerpt(table.name)}: {one}" for one in table.account.reasons)
    has_tabs = len({sheet.table.name for sheet in sheets}) > 1
    pupils = [
        pupil._replace(name=_NUMBERING.sub("", pupil.name), apart="")
        for sheet in sheets
        for pupil in filter(None, pupils_in(sheet, sheet.table.name * has_tabs))
    ]
    if not pupils:
        raise InputError(_("{path} has no names. Write one on each line.", path=source.name))
    return pupils


def _tables_of(source: Source) -> Iterable[Table]:
    lines = [*text_lines(source)] if source.suffix == ".txt" else []
    if not lines or any("\t" in line.strip() for line in lines):
        return tables_in([source], Given(read_stock(), PuzzleDefaults(), {}, Replies()), Account())
    rows = [
        row_of(number, [name.strip()])
        for number, line in enumerate(lines, 1)
        for name in _BETWEEN_NAMES.split(_NUMBERING.sub("", line))
    ]
    rows = [row for row in rows if row.filled]
    return tables_among(source.name, rows, (), {}) if rows else ()


def _words_of(name: str) -> str:
    """The same for "Marsh, Odile" and "Odile Marsh", as for 王 伟 and 王伟."""
    parts = [*map(name_key, re.split(r"[\s,]+", plain(name)))]
    return "".join(parts) if re.search(r"[一-鿿]", name) else " ".join(sorted(filter(None, parts)))


class Register:
    """Puts each pupil of the sheets to a place on the list. No near name is taken for her."""

    def __init__(self, pupils: Sequence[Pupil], replies: Replies) -> None:
        self._listed = pupils
        self._replies = replies
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, pupil in enumerate(pupils):
            for key in {name_key(pupil.name), _words_of(pupil.name), pupil.key[1]} - {""}:
                self._places[key].append(place)
        self._taken: dict[int, Pupil] = {}
        self.strangers: list[Pupil] = []
        self.doubts: list[Doubt] = []

    def respelled(self, entries: list[Entry]) -> list[Entry]:
        if not self._listed:
            return entries
        pupils = dict.fromkeys(entry.paper.pupil for entry in entries)
        surest_first = sorted(pupils, key=lambda one: -max(self._fits(one).values(), default=0))
        known = {pupil: self._as_listed(pupil) for pupil in surest_first}
        return [
            one._replace(paper=one.paper._replace(pupil=known[one.paper.pupil])) for one in entries
        ]

    def _fits(self, pupil: Pupil) -> dict[int, int]:
        """The places with her name, and in how much else each agrees."""
        reply = self._replies.to("pupil", pupil.name)
        name = reply.what if reply else pupil.name
        key = pupil.key[1] if name == pupil.number else name_key(name)
        places = self._places.get(key) or self._places.get(_words_of(name), [])
        if reply and not places:
            raise InputError(_("{name} is not on the class list.", name=excerpt(name)))
        own = pupil.key[1], class_key(pupil.class_name)
        return {
            at: sum(
                bool(one) and one == other
                for one, other in zip(own, self._listed[at].key[1:3], strict=True)
            )
            for at in places
        }

    def _as_listed(self, pupil: Pupil) -> Pupil:
        fits = self._fits(pupil)
        best = {
            self._listed[at].key
            for at in fits
            if fits[at] == max(fits.values()) and at not in self._taken
        }
        if len(best) > 1:
            message = _(
                "The class list has more than one {name}. Add her class or number to the sheet."
            )
            self.doubts.append(Doubt(message.format(name=excerpt(pupil.name))))
        for place in sorted(fits, key=lambda at: -fits[at]):
            listed = self._listed[place]
            found = Pupil(
                listed.name,
                pupil.number or listed.number,
                pupil.class_name or listed.class_name,
                pupil.apart,
            )
            if self._taken.setdefault(place, found).key == found.key:
                return found
        if not fits:
            self.strangers.append(pupil)
        return pupil

    @property
    def absent(self) -> list[Paper]:
        return [Paper(one) for place, one in enumerate(self._listed) if place not in self._taken]

    def offers(self) -> list[Doubt]:
        """For a name that is not on the list, the missing pupils whom it may mean."""
        absent = {name_key(paper.pupil.name): paper.pupil.name for paper in self.absent}
        doubts = []
        for name in [*dict.fromkeys(pupil.name for pupil in self.strangers)][:MOST_OFFERS]:
            within = [key for key in absent if key in name_key(name)]  # as in "4A Mei's mum"
            if near := [
                absent[key] for key in within or get_close_matches(name_key(name), absent, 3, 0.5)
            ]:
                message = _(
                    "{name} is not on the class list. Is this {found}?",
                    name=excerpt(name),
                    found=listed(near),
                )
                doubts.append(
                    Doubt(
                        message,
                        [choice(excerpt(one), "pupil", [name], one) for one in near],
                        weight="offer",
                    )
                )
        return doubts
