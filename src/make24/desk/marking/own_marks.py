"""A sheet that the teacher has marked herself: with ticks and crosses, or with totals."""

import re

from make24.desk.formats.columns import listed
from make24.desk.marking import words
from make24.desk.marking.headings import is_only_a_number, mentions_cards, question_number
from make24.desk.marking.layout import Doubt, Layout, Question
from make24.desk.marking.profiles import Profile, tick_in
from make24.desk.marking.sheet import Sheet
from make24.text.language import _
from make24.text.quoting import excerpt

_A_SCALE = re.compile(r"1\W+2\W+3\W+4\W+5|\?.*1\W+2\W+3")


def find_ticks(sheet: Sheet, layout: Layout) -> None:
    free = [column for key, column in sheet.columns.items() if key not in layout.roles]
    if layout.questions:
        ticked = _beside_answers(sheet, layout, free)
    else:
        ticked = _under_questions(free) or _under_other_headings(free, layout)
    layout.roles |= {column.key: "ticks" for column in ticked}
    for key in layout.columns("ticks"):
        column = sheet.columns[key]
        layout.questions.append(Question(key, question_number(column.heading)))
        if stray := next((text for text in column.filled if tick_in(text) is None), None):
            message = _(
                '{column} has "{text}" among its ticks. Mend that cell, or pass over the column.'
            )
            layout.doubts.append(
                Doubt(message.format(column=excerpt(key), text=excerpt(stray)), key, blocking=True)
            )
    if len(layout.questions) == 1 and layout.columns("ticks"):
        _find_question_numbers(free, layout)
    order = [*sheet.columns]
    layout.questions.sort(key=lambda question: order.index(question.key))


def _is_a_question(column: Profile) -> bool:
    """Under cards, numbers may be a survey's: "How hard was it? (1, 2, 3, 4, 5)"."""
    if not mentions_cards(column.heading):
        return is_only_a_number(column.heading)
    return _has_signs(column) or (column.kind == "ticks" and not _A_SCALE.search(column.heading))


def _beside_answers(sheet: Sheet, layout: Layout, free: list[Profile]) -> list[Profile]:
    """Only a question of its own counts: tools put their 0s and 1s beside answers too."""
    answered = {question_number(sheet.columns[one.key].heading) for one in layout.questions}
    return [
        column
        for column in free
        if _is_a_question(column)
        and _is_mostly_ticks(column)
        and (question_number(column.heading) or 0) not in answered
        and (_has_signs(column) or None not in answered)
    ]


def _under_questions(free: list[Profile]) -> list[Profile]:
    """With those that nobody tried, and those whose numbers she must be told are not ticks."""
    asked = [column for column in free if _is_a_question(column)]
    if not any(map(_is_mostly_ticks, asked)):
        return []
    return [one for one in asked if _is_mostly_ticks(one) or one.kind in ("empty", "numbers")]


def _under_other_headings(free: list[Profile], layout: Layout) -> list[Profile]:
    if layout.columns("ticks") or layout.columns("total"):
        return []
    ticked = [column for column in free if _is_mostly_ticks(column) and _has_signs(column)]
    totals = [
        one for one in free if words.role_named(one.heading) == "total" and one.kind == "numbers"
    ]
    if ticked and totals:  # They might say who was there.
        message = _("Are {found} questions? The sheet has totals too.")
        found = listed([column.key for column in ticked])
        layout.doubts.append(Doubt(message.format(found=found), ticked[0].key))
    return ticked


def _find_question_numbers(free: list[Profile], layout: Layout) -> None:
    """One column of ticks may have a row for each answer."""
    for column in free:
        if words.role_named(column.heading) == "question" and column.share(question_number) > 0.8:
            layout.roles[column.key] = "question"
    layout.long = bool(layout.columns("question") or layout.columns("cards"))


def _is_mostly_ticks(column: Profile) -> bool:
    return column.share(lambda text: tick_in(text) is not None) > 0.5


def _has_signs(column: Profile) -> bool:
    return any(tick_in(text) is not None and not text[0].isdigit() for text in column.different)


def find_total(sheet: Sheet, layout: Layout) -> None:
    """For a sheet with no questions."""
    if layout.columns("total"):
        return
    free = [column for key, column in sheet.columns.items() if key not in layout.roles]
    numbers = [column for column in free if column.kind in ("numbers", "ticks")]
    named = [column for column in numbers if words.role_named(column.heading) == "total"]
    whole = [column for column in named if words.WHOLE_SCORE.search(column.heading)]
    likely = whole or named or numbers
    if not likely:
        message = _(
            "No column has answers, ticks or totals. Found: {found}.", found=listed(sheet.headings)
        )
        layout.doubts.append(Doubt(message, option="--answer-column", blocking=True))
        return
    layout.roles[likely[-1].key] = "total"
    # A lone column of numbers under a word that we lack could as well be the register's.
    if len(likely) > 1 or not named:
        message = _("Which column has the totals: {found}?", found=listed([c.key for c in likely]))
        layout.doubts.append(Doubt(message, likely[-1].key))
