"""The teacher's desk, as services for the page. Files come and go inside JSON, and are not kept."""

from io import BytesIO

from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.marking.gradebook import gradebook
from make24.desk.marking.report import write_gradebook
from make24.desk.marking.sheet import ROLES, AnswerSheet
from make24.errors import InputError
from make24.page.files import as_base64 as _text
from make24.page.files import file_in as _file
from make24.page.services import Query, Reply, json_reply, stock_in
from make24.text.language import _
from make24.text.objects import read_object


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
