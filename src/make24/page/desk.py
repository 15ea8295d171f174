"""The teacher's desk, as services for the page. Files come and go inside JSON, and are not kept."""

from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO

from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.files import Source
from make24.desk.marking.gradebook import gradebook
from make24.desk.marking.report import write_gradebook
from make24.desk.marking.sheet import ROLES, AnswerSheet
from make24.desk.worksheet.making import (
    LAYOUTS,
    MAX_VERSIONS,
    WorksheetOptions,
    make_worksheet,
    write_pdf,
)
from make24.desk.worksheet.paper import SIZES
from make24.desk.worksheet.table import write_table
from make24.errors import InputError
from make24.game.dealing.levels import read_level
from make24.game.dealing.lists import MAX_HANDS
from make24.page.services import Query, Reply, json_reply, stock_in
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.values import one_of, read_share, written_number


def worksheet(query: Query, body: bytes) -> Reply:
    given = {name: value for name, value in query.items() if value}
    stock = stock_in(query)
    count = written_number(given["count"], 1, MAX_HANDS, _("Hands")) if "count" in given else None
    options = WorksheetOptions(
        stock,
        count=count,
        level=read_level(given.get("level")),
        versions=written_number(given.get("versions", 1), 1, MAX_VERSIONS, _("Versions")),
        unsolvable=read_share(given.get("unsolvable", "0")),
        hands=_file(read_object(body or b"{}"), "hands"),
        title=given.get("title"),
        paper=one_of(given.get("paper", "a4"), SIZES, _("Paper")),
        layout=one_of(given.get("layout", "cards"), LAYOUTS, _("Layout")),
        numerals="numerals" in given,
    )
    notes: list[str] = []
    made = make_worksheet(options, notes.append)
    pdf = BytesIO()
    preview = write_pdf(pdf, made, options)
    table = BytesIO()
    write_table(table, made)
    return json_reply(
        pdf=_text(pdf), table=_text(table), preview=preview, seed=made.seed, notes=notes
    )


def mark(query: Query, body: bytes) -> Reply:
    files = read_object(body)
    notes: list[str] = []
    if not (source := _file(files, "sheet")):
        raise InputError(_("Choose a file, or paste its cells."))
    defaults = PuzzleDefaults(
        query.get("target") or None, query.get("rules") or None, query.get("deck") or None
    )
    chosen = {role: query.get(f"{role}_column") for role in ROLES}
    sheet = AnswerSheet(
        source, _file(files, "hands"), stock_in(query), defaults, chosen, notes.append
    )
    try:
        marked = gradebook(sheet.answers(), notes.append)
    except InputError as problem:  # The last note says why.
        raise InputError(f"{problem} {notes[-1]}") from None
    workbook = BytesIO()
    write_gradebook(workbook, marked, notes)
    pupils = [
        grade.as_json()
        | {"marks": [(m.question, m.sign, m.answer, m.verdict.message) for m in grade.marks]}
        for grade in marked.grades
    ]
    questions = [question._asdict() for question in marked.questions]
    return json_reply(pupils=pupils, questions=questions, notes=notes, workbook=_text(workbook))


def _file(files: dict[str, object], role: str) -> Source | None:
    """One that was chosen, in base64, or pasted, as text."""
    match files.get(role):
        case {"name": str(name), "data": str(data)}:
            with suppress(ValueError):
                return Source.holding(name, b64decode(data))
        case {"name": str(name), "text": str(text)}:
            return Source.holding(name, text.encode(errors="replace"))._replace(encoding="UTF-8")
    return None


def _text(file: BytesIO) -> str:
    return b64encode(file.getvalue()).decode()
