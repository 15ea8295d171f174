"""Which tabs make the gradebook. Those of one shape do; a choice among others is hers."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations

from make24.desk.formats.columns import listed
from make24.desk.marking.account import MOST_CHOICES, Account, Doubt, choice
from make24.desk.marking.cells import scale_of
from make24.desk.marking.columns.pupils import pupils_in
from make24.desk.marking.columns.sheet import Sheet
from make24.desk.marking.given import Replies
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt


def sheets_to_mark(sheets: Sequence[Sheet], replies: Replies, account: Account) -> list[Sheet]:
    if any(sheet.having("name", "id") and not sheet.lacks for sheet in sheets):
        for sheet in sheets:
            if len(sheet.columns) == 1 and not sheet.lacks:
                sheet.lacks = _("it has no pupils under its headings.")
    usable = [sheet for sheet in sheets if not sheet.lacks]
    chosen = [sheet for sheet in sheets if replies.to("tab", sheet.table.name)]
    marked = (
        [sheet for sheet in chosen if not sheet.lacks] if chosen else _likeliest(usable, account)
    )
    left = [sheet for sheet in sheets if sheet not in marked]
    if not marked:
        lacks = (f"{excerpt(one.table.name)}: {one.lacks}" for one in (chosen or left)[:9])
        problems = [
            note for sheet in sheets for note in sheet.account.notes if sheet.account.bad_rows
        ]
        raise InputError(
            " ".join([_("There is nothing to mark."), *account.reasons[:9], *lacks, *problems[:1]])
        )
    for sheet in left:
        account.pass_over_tab(sheet.table.name, sheet.lacks or _("it was not chosen."))
    return marked


def _likeliest(sheets: list[Sheet], account: Account) -> list[Sheet]:
    by_shape: dict[Hashable, list[Sheet]] = defaultdict(list)
    for sheet in sheets:
        by_shape[_shape(sheet)].append(sheet)
    groups = sorted(by_shape.values(), key=_worth, reverse=True)
    if len(groups) > 1:
        message = _("These hold marks of different kinds: {found}. Which should be marked?")
    elif _repeat_pupils(sheets):
        message = _(
            "The same pupils are in more than one of these: {found}. Which should be marked?"
        )
        largest = max(sheets, key=lambda sheet: len(sheet.rows))
        others = [sheet for sheet in sheets if sheet is not largest]
        groups = [
            [largest],
            *([others] if not _repeat_pupils(others) else ([one] for one in others)),
        ]
    else:
        return sheets
    names = [[*dict.fromkeys(sheet.table.name for sheet in group)] for group in (*groups, sheets)]
    choices = [
        choice(_with_a_cell(group, own), "tab", own)
        for group, own in zip(groups, names, strict=False)
    ]
    everything = choice(_("All of them"), "tab", names[-1])
    account.doubts.append(
        Doubt(message.format(found=listed(names[-1])), [*choices[: MOST_CHOICES - 1], everything])
    )
    return groups[0]


def _shape(sheet: Sheet) -> Hashable:
    """A class's own questions may differ from another's, but not their number or full marks."""
    is_unlabelled = not (sheet.table.block or any(one.named for one in sheet.having("name", "id")))
    has_pupils = bool(sheet.having("name", "id", "email"))
    if sheet.questions:
        return has_pupils, "long" if sheet.long else len(sheet.questions)
    total = sheet.having("total")[-1]
    heading = re.sub(r"\D", "", total.heading) if total.named == "total" else total.heading
    return has_pupils, is_unlabelled, heading, *sorted({*map(scale_of, total.different)} - {""})


def _worth(group: list[Sheet]) -> tuple[bool, bool, int]:
    """Pupils' own answers come first, as we can judge those."""
    cells = sum(
        len(one.filled) for sheet in group for one in sheet.having("answer", "ticks", "total")
    )
    return bool(group[0].answers), not group[0].account.doubts, cells


def _repeat_pupils(sheets: list[Sheet]) -> bool:
    """Classes may share a name or two, but not most of them."""
    by_tab: dict[str, set[str]] = defaultdict(set)
    for sheet in sheets:
        by_tab[sheet.table.name] |= {
            pupil.key[0] for pupil in pupils_in(sheet) if pupil and pupil.name != pupil.number
        }
    pairs = combinations(by_tab.values(), 2)
    return any(len(one & other) > max(1, min(len(one), len(other)) / 2) for one, other in pairs)


def _with_a_cell(group: list[Sheet], names: list[str]) -> str:
    column = group[0].having("answer", "ticks", "total")[0]
    return f"{listed(names)} – {column.as_choice('answer').label}"
