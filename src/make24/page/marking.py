"""Marking a sheet, as a service for the page. Files come and go inside JSON, and are not kept."""

from io import BytesIO

from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.hands import read_hands
from make24.desk.marking.fields import short_table
from make24.desk.marking.gradebook import MAX_OUT_OF, Gradebook, gradebook
from make24.desk.marking.layout import ROLE_LABELS, Given, Question
from make24.desk.marking.listed_hands import by_version
from make24.desk.marking.posing import described, hands_in_answers
from make24.desk.marking.prizes import read_prizes
from make24.desk.marking.reading import OPTION_ROLES, Reading, how_it_was_read, read_sheet
from make24.desk.marking.report import write_gradebook
from make24.page.files import as_base64, file_in
from make24.page.services import Query, Reply, json_reply, stock_in
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.quoting import excerpt
from make24.text.values import written_number

MOST_COLUMNS = 400  # that she is shown
EXAMPLES = 3  # of a column's cells


def mark(query: Query, body: bytes) -> Reply:
    """With `review`, how the sheet was read and any doubts; without it, the workbook."""
    sent = read_object(body)
    notes: list[str] = []
    if not (source := file_in(sent, "sheet", query.get("encoding"))):
        raise InputError(_("Choose a file, or paste its cells."))
    prizes = read_prizes(query["prizes"]) if query.get("prizes") else ()
    out_of = None
    if query.get("out_of"):
        out_of = written_number(query["out_of"], 1, MAX_OUT_OF, _("Full marks"))
    given = _given(query, sent, notes)
    reading = read_sheet(source, given, notes.append)
    doubts = reading.layout.doubts
    may_mark = reading.layout.may_mark(anyway=bool(query.get("anyway")))
    if query.get("review"):
        results = _results(gradebook(reading, notes.append, prizes, out_of)) if may_mark else {}
        return json_reply(**_review(reading, given), **results, notes=notes)
    if not may_mark:
        raise InputError(" ".join(doubt.message for doubt in doubts))
    notes += [*how_it_was_read(reading), *(doubt.message for doubt in doubts)]
    marked = gradebook(reading, notes.append, prizes, out_of)
    workbook = BytesIO()
    write_gradebook(workbook, marked, notes)
    results = {} if query.get("only") == "workbook" else _results(marked)
    return json_reply(**results, notes=notes, workbook=as_base64(workbook))


def _given(query: Query, sent: dict[str, object], notes: list[str]) -> Given:
    stock = stock_in(query)
    hands = file_in(sent, "hands", query.get("encoding"))
    corrections = sent.get("corrections")
    if not isinstance(corrections, dict):
        corrections = {}
    return Given(
        stock,
        PuzzleDefaults(
            query.get("target") or None, query.get("rules") or None, query.get("deck") or None
        ),
        by_version(read_hands(hands, stock, False, notes.append) if hands else []),
        {role: query.get(f"{role}_column") for role in OPTION_ROLES},
        {key: str(choice) for key, choice in corrections.items()},
    )


def _review(reading: Reading, given: Given) -> dict[str, object]:
    sheet, layout = reading.sheet, reading.layout
    questions = {question.key: question for question in layout.questions}
    doubted = {doubt.key for doubt in layout.doubts}
    columns = [
        {
            "key": key,
            "examples": [excerpt(text, 24) for text in sheet.columns[key].filled[:EXAMPLES]],
            "role": layout.roles[key],
            "doubted": key in doubted,
            **(_hands_of(reading, questions[key], given) if layout.roles[key] == "answer" else {}),
        }
        for key in [*sheet.headings][:MOST_COLUMNS]
    ]
    return {
        "columns": columns,
        "roles": {role: _(label) for role, label in ROLE_LABELS.items()},
        "doubts": [doubt.message for doubt in layout.doubts],
        "may_go_on": layout.may_mark(anyway=True),
    }


def _hands_of(reading: Reading, question: Question, given: Given) -> dict[str, object]:
    """What a column of answers is marked against, and what she could choose in its place."""
    texts = reading.sheet.columns[question.key].texts
    used = [] if reading.layout.long else hands_in_answers(texts, question, given)
    choices = dict.fromkeys(map(described, [*question.offers, *used]))
    hands = [*map(described, question.hands[:EXAMPLES])]
    more = " …" if len(question.hands) > EXAMPLES else ""
    return {"hand": " | ".join(hands) + more, "choices": [*choices]}


def _results(marked: Gradebook) -> dict[str, object]:
    places = {question: place for place, question in enumerate(marked.numbers)}
    pupils = [
        marked.as_json(grade)
        | {"marks": [(places[m.question], m.sign, m.answer, m.message) for m in grade.marks]}
        for grade in marked.grades
    ]
    return {
        "pupils": pupils,
        "table": short_table(marked),
        "order": sorted(range(len(pupils)), key=lambda place: marked.grades[place].rank),
        "numbers": [*marked.numbers.values()],
        "questions": [question._asdict() for question in marked.questions],
        "classes": marked.classes,
        "summary": marked.summary,
        "bad_rows": marked.bad_rows,
    }
