"""A sheet that the teacher has marked herself: with ticks and crosses, or with totals."""

import re

from make24.desk.formats.columns import listed, plain
from make24.desk.marking import words
from make24.desk.marking.headings import is_only_a_number, mentions_cards, question_number
from make24.desk.marking.layout import Doubt, Layout, Question
from make24.desk.marking.prizes import ranks
from make24.desk.marking.profiles import Profile, number_in, scale_of, tick_in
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
        _check_against_the_rest(ticked, free, layout)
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
        return is_only_a_number(re.sub(r"(?<=[0-9])[a-f]$", "", column.heading))  # or 3a
    return _has_signs(column) or (
        column.kind in ("ticks", "empty") and not _A_SCALE.search(column.heading)
    )


def _beside_answers(sheet: Sheet, layout: Layout, free: list[Profile]) -> list[Profile]:
    """Only a question of its own counts: tools put their 0s and 1s beside answers too."""
    answered = {question_number(sheet.columns[one.key].heading) for one in layout.questions}
    return [
        column
        for column in free
        if _is_a_question(column)
        and _is_mostly_ticks(column)
        and (question_number(column.heading) or 0) not in answered
        and (_has_signs(column) or None not in answered or mentions_cards(column.heading))
    ]


def _under_questions(free: list[Profile]) -> list[Profile]:
    """With those that nobody tried, and those whose cells she must be told are not ticks."""
    asked = [column for column in free if _is_a_question(column)]
    if not any(map(_is_mostly_ticks, asked)):
        return []
    if _totals_among(free) and any(one.kind == "numbers" for one in asked):
        return []  # They are points, which she has added up.
    return asked


def _under_other_headings(free: list[Profile], layout: Layout) -> list[Profile]:
    if layout.columns("ticks") or layout.columns("total"):
        return []
    ticked = [column for column in free if _is_mostly_ticks(column) and _has_signs(column)]
    if ticked and _totals_among(free):  # They might say who was there.
        message = _("Are {found} questions? The sheet has totals too.")
        found = listed([column.key for column in ticked])
        layout.doubts.append(Doubt(message.format(found=found), ticked[0].key))
    return ticked


def _totals_among(free: list[Profile]) -> list[Profile]:
    named = (column for column in free if words.role_named(column.heading) == "total")
    return [column for column in named if column.share(lambda text: number_in(text) is not None)]


def _check_against_the_rest(ticked: list[Profile], free: list[Profile], layout: Layout) -> None:
    """Ask if ticks stand in other columns too, or her totals put the pupils in another order."""
    if not ticked:
        return
    for column in free:
        if column not in ticked and _is_mostly_ticks(column) and _has_signs(column):
            message = _("Is {column} a question too?", column=excerpt(column.key))
            layout.doubts.append(Doubt(message, column.key))
    rows = zip(*(column.texts for column in ticked), strict=True)
    counts = [sum(1 for text in row if tick_in(text)) for row in rows]
    if not any(counts) and not all(all(column.texts) for column in ticked):
        message = _("There are only crosses. An empty cell would count as no answer.")
        layout.doubts.append(Doubt(message, ticked[0].key))
    for column in _totals_among(free):
        totals = [number_in(plain(text)) or 0 for text in column.texts]
        if ranks(totals) != ranks(counts):
            message = _("The totals in {column} do not agree with the ticks. Which should count?")
            layout.doubts.append(Doubt(message.format(column=excerpt(column.key)), column.key))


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
    named = _totals_among(free)
    named = [column for column in named if len(column.different) > 1] or named  # not the full marks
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
    could_be_the_year = likely[-1].heading == "grade" and len(numbers) > 1
    if len(likely) > 1 or not named or could_be_the_year:
        message = _(
            "Which column has the totals: {found}?",
            found=listed([c.key for c in numbers or likely]),
        )
        layout.doubts.append(Doubt(message, likely[-1].key))
    if len({scale_of(text) for text in likely[-1].different} - {""}) > 1:
        message = _("The totals in {column} are not all out of the same marks.")
        layout.doubts.append(Doubt(message.format(column=excerpt(likely[-1].key)), likely[-1].key))
