"""Setting homework, as a service for the page. Nothing is kept here."""

from base64 import b64encode
from contextlib import suppress

from make24.desk.homework import HomeworkOptions, qr_code, set_homework
from make24.game.coaching.lessons import read_lesson
from make24.game.dealing.levels import read_level
from make24.game.racing.runs import Run, code_of, run_in
from make24.game.room.opening import read_date
from make24.game.settings import MAX_ROUNDS, MAX_SECONDS
from make24.page.files import source_of
from make24.page.services import Query, Reply, json_reply, stock_in
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.values import written_number

MOST_EARLIER = 200  # homeworks that are looked at


def new_homework(query: Query, body: bytes) -> Reply:
    given = {name: value for name, value in query.items() if value}
    sent = read_object(body)
    notes: list[str] = []
    options = HomeworkOptions(
        stock_in(query),
        read_date(given.get("today")),
        count=written_number(given["count"], 1, MAX_ROUNDS, _("Hands"))
        if "count" in given
        else None,
        level=read_level(given.get("level")),
        lesson=read_lesson(given["lesson"]) if "lesson" in given else None,
        hands=source_of(sent.get("hands"), None),
        title=given.get("title"),
        seconds=written_number(given.get("seconds", 0), 0, MAX_SECONDS, _("The number of seconds")),
        site=given.get("site"),
        earlier=kept_homework(sent),
    )
    run, message, link = set_homework(options, notes.append)
    return json_reply(title=run.title, code=code_of(run), message=message, link=link, notes=notes)


def kept_homework(sent: dict[str, object]) -> list[Run]:
    """That which she has set on this device, the earliest first. One bad code costs no other."""
    codes = sent.get("homework")
    runs = []
    for code in codes[-MOST_EARLIER:] if isinstance(codes, list) else ():
        with suppress(InputError):
            runs.append(run_in(str(code)))
    return runs


def qr_picture(query: Query, body: bytes) -> Reply:
    picture = qr_code(body.decode(errors="replace"))
    return json_reply(png=picture and b64encode(picture).decode())
