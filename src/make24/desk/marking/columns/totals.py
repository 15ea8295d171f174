"""The teacher's own totals: the scores themselves, or a check on her ticks."""

from make24.desk.formats.columns import listed
from make24.desk.marking import words
from make24.desk.marking.account import Doubt, choice
from make24.desk.marking.cells import is_a_sign, number_in, scale_of, tick_in
from make24.desk.marking.columns.sheet import Column, Sheet, passing_over
from make24.desk.marking.headings import is_only_a_number, mentions_cards
from make24.text.language import _, ngettext
from make24.text.quoting import excerpt


def find_total(sheet: Sheet) -> None:
    named = [one for one in sheet.free if one.named == "total" and _has_a_number(one)]
    if sheet.answers:
        return
    if sheet.questions:
        return _check_against_ticks(sheet, [one for one in named if len(one.different) > 1])
    if not sheet.having("total"):
        _choose_total(sheet, named)
    for column in sheet.having("total"):
        if len({scale_of(text) for text in column.different} - {""}) > 1:
            message = _("The totals in {column} are not all out of the same marks.")
            sheet.ask(Doubt(message.format(column=excerpt(column.key)), key=column.key))


def _has_a_number(column: Column) -> bool:
    return any(number_in(text) is not None for text in column.different)


def _choose_total(sheet: Sheet, named: list[Column]) -> None:
    numbers = [
        column
        for column in sheet.free
        if column in named
        or (column.kind in ("numbers", "ticks") and not _numbers_the_rows(column))
    ]
    named = [column for column in named if len(column.different) > 1] or named  # not the full marks
    whole = [column for column in named if words.WHOLE_SCORE.search(column.heading)]
    blank = [column for column in sheet.free if column.named == "total" and not column.filled]
    likely = whole or named or numbers or blank[:1]
    if not likely:
        found = [one.as_choice("total").label for one in sheet.columns.values() if one.filled]
        message = _("no column has arithmetic, ticks (✓ ✗ or 1 0) or totals. Found: {found}.")
        sheet.lacks = message.format(found=listed(found))
        return
    likely[-1].role = "total"
    # A lone column of numbers under a word that we lack could as well be the register's.
    could_be_the_year = likely[-1].heading == "grade" and len(numbers) > 1
    if len(likely) > 1 or (numbers and not named) or could_be_the_year:
        keys = [column.key for column in numbers]
        choices = [column.as_choice("total") for column in numbers]
        if len(parts := [one.key for one in numbers if _is_a_question(one)] or keys) > 1:
            adding = choice(_("Add up {found}", found=listed(parts)), "column", parts, "total")
            choices.insert(
                0 if parts != keys or all(map(_is_a_question, numbers)) else len(keys), adding
            )
        message = ngettext(
            "Are the totals in {found}?",
            "Which column has the totals: {found}?",
            len(keys),
            found=listed(keys),
        )
        is_a_guess = _is_a_question(likely[-1])
        sheet.ask(Doubt(message, choices, likely[-1].key, weight="block" if is_a_guess else "ask"))


def _numbers_the_rows(column: Column) -> bool:
    numbers = [*map(number_in, column.filled)]
    return len(numbers) > 2 and numbers == [*range(1, len(numbers) + 1)]


def _is_a_question(column: Column) -> bool:
    return is_only_a_number(column.heading) or mentions_cards(column.heading)


def _check_against_ticks(sheet: Sheet, totals: list[Column]) -> None:
    """Ask if her totals put the pupils in another order, or the ticks may say who was there."""
    ticked = [question.column for question in sheet.questions]
    if all(column.is_chosen for column in ticked):
        return
    rows = zip(*(column.texts for column in ticked), strict=True)
    counts = [sum(1 for text in row if tick_in(text)) for row in rows]
    has_gaps = any(
        any(row) and not all(row) for row in zip(*(c.texts for c in ticked), strict=True)
    )
    if has_gaps and not any(counts) and any(is_a_sign(text) for c in ticked for text in c.filled):
        message = _("There are only crosses. An empty cell would count as no answer.")
        sheet.ask(Doubt(message, key=ticked[0].key))
    for column in totals:
        in_order = sorted(
            set(zip(counts, (number_in(text) or 0 for text in column.texts), strict=True))
        )
        scores = [score for _count, score in in_order]
        agrees = len(in_order) == len(set(counts)) and scores == sorted(set(scores))
        if not agrees and not _is_a_question(column):
            message = _("The totals in {column} do not agree with the ticks. Which should count?")
            choices = [passing_over([column], _("Ticks and crosses")), column.as_choice("total")]
            sheet.ask(Doubt(message.format(column=excerpt(column.key)), choices, column.key))
