"""A table with a row for each question and a column for each pupil, turned the usual way."""

from dataclasses import replace

from make24.desk.formats.columns import is_known
from make24.desk.formats.tables import keyed
from make24.desk.marking import words
from make24.desk.marking.cells import is_an_answer, is_arithmetic, kind_among, kind_of
from make24.desk.marking.headings import is_only_a_number
from make24.desk.marking.tables.table import Table, row_of
from make24.text.language import _


def turned(table: Table) -> Table:
    """Any other table is left as it is."""
    headings = [*table.headings.values()]
    columns = [[row.texts[place] for row in table.rows] for place in range(len(headings))]
    asking = [place for place, one in enumerate(headings) if _has_questions(one, columns[place])]
    if not asking:
        return table
    first = max(asking, key=lambda place: kind_among(columns[place]) == "hands")
    others = [place for place in range(len(headings)) if place not in asking]
    roles = {words.role_named(headings[place]) for place in others}
    first_answer = min((at for at in others if any(map(is_arithmetic, columns[at]))), default=None)
    pupils = [
        at for at in others if _is_a_name(headings[at]) and _has_work(columns[at], at, first_answer)
    ]
    if roles & {"name", "id"} or sum(1 for place in pupils if any(columns[place])) < 2:
        return table
    table.account.notes.append(_("The pupils are across the top, so a line below means a column."))
    for place in others:
        if place not in pupils:
            table.account.pass_over_row(place + 1, headings[place], _("it has no answers."))
    rows = [
        row_of(place + 1, [headings[place], *(row.cells[place] for row in table.rows)])
        for place in pupils
    ]
    return replace(table, headings=keyed(dict(enumerate([_("Name"), *columns[first]]))), rows=rows)


def _has_questions(heading: str, texts: list[str]) -> bool:
    """Each a different one; the last rows may add them up."""
    filled = [*filter(None, texts)]
    numbers = words.role_named(heading) == "question" and heading.lower() != "number"

    def is_one(text: str) -> bool:
        if is_only_a_number(text):
            return numbers or text.lower().startswith(("q", "第"))
        return kind_of(text) == "hands" or (words.role_named(text) == "total" and len(text) > 1)

    return bool(filled) and len(set(filled)) == len(filled) and all(map(is_one, filled))


def _is_a_name(heading: str) -> bool:
    is_a_word = is_known(heading) or is_only_a_number(heading)
    return kind_of(heading) == "text" and not is_a_word


def _has_work(texts: list[str], place: int, first_answer: int | None) -> bool:
    """Before the first answers, figures and other words are about the questions."""
    if first_answer is None:
        return kind_among(texts) in ("empty", "ticks", "numbers")
    return place >= first_answer or not any(texts) or any(map(is_an_answer, texts))
