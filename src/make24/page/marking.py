"""Marking, as a service for the page. Files come and go inside JSON, and are not kept."""

from io import BytesIO
from typing import Any

from make24.desk.formats.cells import PuzzleDefaults
from make24.desk.formats.files import Source
from make24.desk.formats.spreadsheet import write_csv
from make24.desk.marking.account import MOST_CHOICES, Account
from make24.desk.marking.columns.posing import described, hands_in_answers
from make24.desk.marking.columns.sheet import Question, Sheet
from make24.desk.marking.given import ROLE_LABELS, SUBJECTS, Given, Replies, Reply
from make24.desk.marking.gradebook.fields import short_table
from make24.desk.marking.gradebook.grades import MAX_OUT_OF, Gradebook, gradebook
from make24.desk.marking.gradebook.prizes import read_prizes
from make24.desk.marking.gradebook.workbook import write_gradebook
from make24.desk.marking.job import Files, Marking, class_list_in, mark_files
from make24.page import services
from make24.page.files import as_base64, source_of
from make24.page.homework import kept_homework
from make24.page.services import Query, json_reply, stock_in
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.quoting import excerpt
from make24.text.values import one_of, written_number

MOST_COLUMNS = 400  # that she is shown
MOST_DOUBTS = 20  # at a time
EXAMPLES = 3  # of a column's cells


def mark(query: Query, body: bytes) -> services.Reply:
    """How the files were read, any doubts, and the marks; or, with `workbook`, only that."""
    sent = read_object(body)
    sheets, hands, lists = (_files(sent, one, query) for one in ("sheets", "hands", "class_list"))
    if not sheets:
        raise InputError(_("Choose a file, or paste its cells."))
    prizes = read_prizes(query["prizes"]) if query.get("prizes") else ()
    out_of = None
    if query.get("out_of"):
        out_of = written_number(query["out_of"], 1, MAX_OUT_OF, _("Full marks"))
    target, rules, deck = (query.get(name) or None for name in ("target", "rules", "deck"))
    given = Given(stock_in(query), PuzzleDefaults(target, rules, deck), {}, _replies(sent))
    marking = mark_files(Files(sheets, hands, next(iter(lists), None), kept_homework(sent)), given)
    account = marking.account
    if not account.may_mark(anyway=bool(query.get("anyway"))):
        return json_reply(**_review(marking, given))
    marked = gradebook(marking, prizes, out_of)
    if not query.get("workbook"):
        return json_reply(**_review(marking, given), **_results(marked))
    doubts = [doubt.message for doubt in account.doubts]
    write_gradebook(workbook := BytesIO(), marked, marking.how_it_was_read + doubts)
    return json_reply(workbook=as_base64(workbook))


def class_list(query: Query, body: bytes) -> services.Reply:
    """Each pupil's name, number and class, and the list as a file that `mark` takes."""
    sent = read_object(body)
    account = Account()
    sources = _files(sent, "class_list", query)
    pupils = [pupil for one in sources for pupil in class_list_in(one, _replies(sent), account)]
    if account.doubts:
        return json_reply(doubts=_doubts(account))
    rows = [("Name", "ID", "Class"), *((one.name, one.number, one.class_name) for one in pupils)]
    write_csv(file := BytesIO(), rows)
    return json_reply(names=[one.name for one in pupils], text=file.getvalue().decode(), doubts=[])


def _files(sent: dict[str, object], role: str, query: Query) -> list[Source]:
    files = sent.get(role)
    sources = (
        [source_of(one, query.get("encoding")) for one in files] if isinstance(files, list) else []
    )
    return [*filter(None, sources)]


def _replies(sent: dict[str, object]) -> Replies:
    replies = []
    for reply in said if isinstance(said := sent.get("replies"), list) else ():
        match reply:
            case [str(subject), str(name), str(what)]:
                replies.append(Reply(one_of(subject, SUBJECTS, "replies"), name, what))
    return Replies(replies)


def _doubts(account: Account) -> list[dict[str, object]]:
    return [
        {"message": one.message, "choices": one.choices[:MOST_CHOICES], "weight": one.weight}
        for one in account.doubts[:MOST_DOUBTS]
    ]


def _review(marking: Marking, given: Given) -> dict[str, object]:
    doubted = {doubt.key for doubt in marking.account.doubts}
    has_tabs = len({sheet.table.name for sheet in marking.sheets}) > 1
    columns: dict[object, dict[str, Any]] = {}  # Tabs that are read alike share a row.
    for sheet in marking.sheets:
        answers = {question.column.key: question for question in sheet.answers}
        for key in sheet.table.headings:
            column = sheet.columns[key]
            hands = _hands_of(answers[key], sheet, given) if key in answers else {}
            shown = {
                "key": key,
                "names": [],
                "examples": [excerpt(text, 24) for text in column.filled[:EXAMPLES]],
                "role": column.role,
                "doubted": key in doubted,
                **hands,
            }
            names = columns.setdefault((key, column.role, hands.get("hand")), shown)["names"]
            names.append(Reply("column", key).within(sheet.table.name * has_tabs).name)
    return {
        "columns": [*columns.values()][:MOST_COLUMNS],
        "roles": {role: _(label) for role, label in ROLE_LABELS.items()},
        "doubts": _doubts(marking.account),
        "may_go_on": marking.account.may_mark(anyway=True),
        "notes": marking.account.notes,
        "reasons": marking.account.reasons,
        "bad_rows": marking.account.bad_rows,
    }


def _hands_of(question: Question, sheet: Sheet, given: Given) -> dict[str, object]:
    """What a column of answers is marked against, and what she could choose in its place."""
    used = [] if sheet.long else hands_in_answers(question, given)
    choices = dict.fromkeys(map(described, [*question.offers, *used]))
    hands = [*map(described, question.hands[:EXAMPLES])]
    more = " …" if len(question.hands) > EXAMPLES else ""
    return {"hand": " | ".join(hands) + more, "choices": [*choices]}


def _results(marked: Gradebook) -> dict[str, object]:
    numbers = {} if marked.homework[1:] else marked.numbers  # Each homework has a column instead.
    places = {question: place for place, question in enumerate(numbers)}
    pupils = [
        {
            "name": grade.pupil.name,
            "marks": [
                (places[m.question], m.sign, m.answer, m.message)
                for m in grade.marks
                if grade.rank and numbers
            ],
        }
        for grade in marked.in_order
    ]
    return {
        "pupils": pupils,
        "table": short_table(marked),
        "numbers": [*numbers.values()],
        "questions": [question._asdict() for question in marked.questions],
        "classes": marked.classes,
        "summary": marked.summary,
        "methods": marked.methods,
        "reminder": marked.reminder,
        "account": marked.account,
    }
