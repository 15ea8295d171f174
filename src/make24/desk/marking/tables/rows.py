"""Which rows are pupils', which name a class, and which only sum the others up."""

import re
from itertools import takewhile
from statistics import mean
from typing import Literal

from make24.desk.formats.columns import listed, plain
from make24.desk.marking import words
from make24.desk.marking.account import Doubt, choice
from make24.desk.marking.cells import is_a_sign, kind_of, number_in, scale_of
from make24.desk.marking.given import ROW_ROLES, Replies
from make24.desk.marking.tables.table import Row, Table, kinds_in
from make24.text.language import N_, _
from make24.text.quoting import excerpt
from make24.text.values import one_of

FOOT = 6  # rows at the end that may sum up the others
ENOUGH = 4  # pupils above a row, for a figure that is their sum or mean to be no chance

_A_CLASS = re.compile(r"[0-9一二三四五六七八九十)]班|\bclass\b")

Found = Literal["pupil", "class", "headings", "key", "summary", "remark", "unsure", "lone"]
REASONS = {
    "ignore": N_("you chose so."),
    "headings": N_("it repeats the headings."),
    "key": N_("it is the key, and no pupil."),
    "summary": N_("it is about the whole class, and no pupil."),
    "remark": N_("it has words alone, and is no pupil."),
    "unsure": N_("it may be no pupil."),
}


def keep_pupils(table: Table, replies: Replies) -> None:
    """Leave only the pupils' rows, each with the class whose heading it is under."""
    sorter = _Sorter(table)
    found: dict[str, list[Row]] = {"lone": [], "unsure": []}
    class_name = ""
    for place, row in enumerate(table.rows):
        label = sorter.label(row)
        names = table.line_name(row), str(row.line), "" if label.isdecimal() else label
        reply = next(filter(None, (replies.to("row", name) for name in names)), None)
        role = one_of(reply.what, ROW_ROLES, excerpt(reply.name)) if reply else None
        sort = role or ("pupil" if table.is_a_list else sorter.sort(place))
        found.get(sort, []).append(row)
        if sort == "class":
            if sorter.kept and table.titles and not class_name:  # It is above the headings.
                first = table.titles.pop().start
                sorter.kept = [one._replace(class_name=first) for one in sorter.kept]
            class_name = label
        elif sort in REASONS:
            table.account.pass_over_row(row.line, row.start, _(REASONS[sort]))
        else:
            sorter.kept.append(row._replace(class_name=class_name or row.class_name, role=role))
        sorter.follows_a_summary = sort == "summary"
    for title in table.titles:
        table.account.pass_over_row(title.line, title.start, _("it is above the headings."))
    table.rows = sorter.kept
    _ask_about(table, **found)


def _ask_about(table: Table, lone: list[Row], unsure: list[Row]) -> None:
    for rows, message, *answers in (
        (
            lone,
            _("Are these classes, or pupils who were away: {found}?"),
            (_("Classes"), "class"),
            (_("Pupils"), "pupil"),
        ),
        (
            unsure,
            _("Are these rows pupils': {found}?"),
            (_("No: pass them over"), "ignore"),
            (_("Yes: mark them"), "pupil"),
        ),
    ):
        lines = [*map(table.line_name, rows)]
        choices = [choice(label, "row", lines, role) for label, role in answers]
        if rows:
            found = listed([f'"{row.start}"' for row in rows])
            table.account.doubts.append(Doubt(message.format(found=found), choices))


class _Sorter:
    def __init__(self, table: Table) -> None:
        self._rows = rows = table.rows
        self._headings = [*table.headings.values()]
        self._kinds = kinds = kinds_in(rows)
        roles = [*map(words.role_named, self._headings)]
        places = range(len(kinds))

        def likeness_to_names(at: int) -> tuple[bool, bool, int]:
            return kinds[at] == "text", roles[at] == "name", len({row.texts[at] for row in rows})

        self._names = max(places, key=likeness_to_names, default=0)
        self._worked = [at for at in places if kinds[at] in ("arithmetic", "ticks")]
        self._who = [at for at in places if roles[at] in ("name", "id") or kinds[at] == "emails"]
        names = [row.texts[self._names] for row in rows if row.texts[self._names]]
        self._names_have_digits = sum(map(_has_a_digit, names)) > len(names) / 2
        self._thin = self._thin_rows()
        self._lone_rows_lead = self._lone_rows_may_be_classes()
        self.kept: list[Row] = []
        self.follows_a_summary = False

    def label(self, row: Row) -> str:
        return row.texts[self._names] or row.filled[0]

    def sort(self, place: int) -> Found:
        row = self._rows[place]
        label, first = plain(self.label(row)), plain(row.filled[0])
        worked = [row.texts[at] for at in self._worked]
        if any(map(words.KEY.fullmatch, (label, first))) and len(self._rows) > 1:
            return "key"
        if any(kind_of(text) == "arithmetic" or is_a_sign(text) for text in worked):
            return "pupil"
        if self._repeats_headings(row):
            return "headings"
        if words.SUMMARY.fullmatch(label) or any(scale_of(text) == "%" for text in worked):
            return "summary"
        is_at_the_foot = place >= len(self._rows) - FOOT and len(self._kinds) > 1
        if is_at_the_foot and all(re.search(r"\D:", plain(text)) for text in row.filled):
            return "remark"  # as "Marked by: …"
        if len(row.filled) == 1 and number_in(label) is None:
            return self._sort_lone(place)
        if is_at_the_foot and self._sums_up(row):
            is_named = row.texts[self._names] and not words.SUMMARY.fullmatch(first)
            is_the_mean = label.endswith("mean") and "." in "".join(row.texts)
            return "unsure" if is_named and not is_the_mean else "summary"
        return "unsure" if place in self._thin else "pupil"

    def _repeats_headings(self, row: Row) -> bool:
        pairs = zip(row.texts, self._headings, strict=True)
        return len(row.filled) > 1 and all(heading.startswith(text) for text, heading in pairs)

    def _sort_lone(self, place: int) -> Found:
        """One cell alone is a pupil who was away, unless it is unlike the names."""
        row, *below = self._rows[place : place + FOOT]
        text = plain(row.filled[0])
        leads = any(len(one.filled) > 1 or len(self._kinds) == 1 for one in below)
        is_unlike = _has_a_digit(text) and not self._names_have_digits
        if (is_unlike and text[0].isdigit()) or _A_CLASS.search(text) or not row.texts[self._names]:
            return "class" if leads else "remark"
        return "lone" if leads and (is_unlike or self._lone_rows_lead) else "pupil"

    def _lone_rows_may_be_classes(self) -> bool:
        """Pupils who were away do not each stand at the head of several who were there."""
        rows = self._rows
        lone = [at for at, row in enumerate(rows) if len(row.filled) == 1]
        below = [row for at in lone for row in rows[at + 1 : at + 3]]
        set_apart = all(at == 0 or rows[at].line > rows[at - 1].line + 1 for at in lone)
        is_a_pattern = len(lone) > 1 and len(below) == 2 * len(lone) and (lone[0] == 0 or set_apart)
        each_leads = all(len(row.filled) > 1 for row in below)
        return each_leads and (is_a_pattern or any(map(self._repeats_headings, below[::2])))

    def _sums_up(self, row: Row) -> bool:
        """By its figures, unless it has a number or an email like the pupils above it."""
        if any(row.texts[at] for at in self._who if self._kinds[at] != "text"):
            return False
        for at, text in enumerate(row.texts):
            above = [n for one in self.kept if (n := number_in(one.texts[at])) is not None]
            if kind_of(text) != "numbers" or (figure := number_in(text)) is None:
                continue
            if at in self._worked:  # It counts those who were right.
                return figure <= len(self.kept) or self.follows_a_summary
            if len(set(above)) < 2 or (at == 0 and figure == above[-1] + 1):
                return False
            is_enough = len(above) >= ENOUGH
            is_their_sum = figure == sum(above) > max(above)
            is_their_mean = abs(figure - mean(above)) < 0.051
            if not row.texts[self._names] or plain(self.label(row)).endswith("mean"):
                return is_their_sum or is_their_mean
            if is_enough and (
                is_their_sum or (is_their_mean and figure % 1) or self.follows_a_summary
            ):
                return True
        return False

    def _thin_rows(self) -> set[int]:
        """Those at the head or the foot that lack what says who each of the others is.

        And the few at the foot that the table's only gap sets apart.
        """
        places = range(len(self._rows))
        gaps = [at for at in places[1:] if self._rows[at].line > self._rows[at - 1].line + 1]
        foot = places[gaps[0] :] if len(gaps) == 1 else ()
        thin = set(foot if len(foot) <= min(FOOT, len(places) / 3) else ())
        for at in self._who:
            blank = {place for place in places if not self._rows[place].texts[at]}
            ends = (takewhile(blank.__contains__, order) for order in (places, reversed(places)))
            if len(blank) <= min(FOOT, len(places) - 2) and blank == set().union(*ends):
                thin |= blank
        return thin


def _has_a_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
