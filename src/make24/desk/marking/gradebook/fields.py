"""The columns of the results, which the workbook, the terminal and the page share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from make24.desk.marking.gradebook.grades import Grade, Gradebook
from make24.text.language import N_, _
from make24.text.quoting import excerpt

PRIZE_NAMES = (N_("First prize"), N_("Second prize"), N_("Third prize"))


class Field(NamedTuple):
    name: str
    heading: str
    width: int  # in a workbook
    of: Callable[[Grade], object]


def fields_of(marked: Gradebook) -> list[Field]:
    """Those that some pupil has."""
    fields = [
        Field("class", _("Class"), 12, lambda grade: grade.pupil.class_name),
        Field("id", _("Pupil number"), 14, lambda grade: grade.pupil.number),
        Field("name", _("Name"), 20, lambda grade: grade.pupil.name),
        Field("version", _("Version"), 10, lambda grade: grade.version),
        Field(
            "score",
            _("Score"),
            8,
            lambda grade: _("Missing") if grade.score is None else grade.score,
        ),
        Field("out_of", _("Out of"), 8, lambda grade: grade.out_of),
        Field(
            "helped", _("With help"), 10, lambda grade: sum(m.helped for m in grade.marks) or None
        ),
        Field("rank", _("Rank"), 7, lambda grade: grade.rank),
        Field(
            "class_rank",
            _("In class"),
            10,
            lambda grade: grade.class_rank if marked.classes else None,
        ),
        Field("prize", _("Prize"), 14, lambda grade: _prize_name(grade.prize)),
    ]
    for place, title in enumerate(marked.homework if marked.homework[1:] else ()):
        heading = f"{place + 1}. {excerpt(title, 24)}"
        fields.append(Field("homework", heading, 14, partial(_homework_score, place)))
    return [
        one for one in fields if any(one.of(grade) not in ("", None) for grade in marked.grades)
    ]


def short_table(marked: Gradebook) -> list[list[object]]:
    """For a screen: the headings, then the pupils in order, name first and scores as 3/4."""
    fields = [one for one in fields_of(marked) if one.name != "out_of"]
    fields.sort(key=lambda field: field.name != "name")

    def cell(field: Field, grade: Grade) -> object:
        if field.name == "score" and grade.out_of and grade.rank:
            return f"{grade.score}/{grade.out_of}"
        return "" if (value := field.of(grade)) is None else value

    rows = ([cell(field, grade) for field in fields] for grade in marked.in_order)
    return [[field.heading for field in fields], *rows]


def _homework_score(place: int, grade: Grade) -> object:
    paper = grade.homework[place]
    return paper.score if paper else _("Missing")


def _prize_name(prize: int | None) -> str:
    if not prize:
        return ""
    return (
        _(PRIZE_NAMES[prize - 1])
        if prize <= len(PRIZE_NAMES)
        else _("Prize {number}", number=prize)
    )
