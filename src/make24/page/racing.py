"""What the page asks about rivals, runs and codes."""

from make24.engine.puzzle import MAX_LISTED_HAND
from make24.game.kinds.sprint import key_of
from make24.game.names import read_name
from make24.game.racing import homework
from make24.game.racing.homework import is_to_do
from make24.game.racing.packing import code_in
from make24.game.racing.rivals import RIVALS
from make24.game.racing.runs import result_line, run_in
from make24.game.room.opening import settings_for
from make24.page.services import Query, Reply, json_reply
from make24.text.errors import InputError
from make24.text.language import _, ngettext
from make24.text.objects import read_object


def rivals(query: Query, body: bytes) -> Reply:
    return json_reply(rivals=[{"number": one.number, "name": _(one.name)} for one in RIVALS])


def sprint_key(query: Query, body: bytes) -> Reply:
    """Under which her best is kept, for a sprint with these settings."""
    return json_reply(key=key_of(settings_for(read_object(body), MAX_LISTED_HAND)))


def line(query: Query, body: bytes) -> Reply:
    """The result line for a code, with its player's name put in."""
    asked = read_object(body)
    name = read_name(asked["name"]) if asked.get("name") else ""
    text = result_line(run_in(str(asked.get("code")))._replace(name=name))
    return json_reply(line=text, code=code_in(text))


def challenge(query: Query, body: bytes) -> Reply:
    """What a pasted text asks her to play."""
    code = code_in(body.decode(errors="replace"))
    run = run_in(code)
    if is_to_do(run):
        about = ngettext("{count} hand", "{count} hands", len(run.hands))
        return json_reply(code=code, title=run.title, about=about, homework=homework.key_of(run))
    name = run.name or _("A friend")
    if run.game == "sprint":
        message = _("{name} solved {solved} hands in a sprint of {seconds} s. Can you beat that?")
    else:
        message = _("{name} solved {solved} of {count} hands. Be quicker on a hand to take it.")
    facts = {"solved": run.solved, "count": len(run.hands), "seconds": run.seconds}
    return json_reply(code=code, title=run.title, about=message.format(name=name, **facts))


def her_homework(query: Query, body: bytes) -> Reply:
    """How far each of these has got; null for a code that cannot be read."""

    def described(code: object) -> dict[str, object] | None:
        try:
            run = run_in(str(code))
        except InputError:
            return None
        return {"title": run.title, "done": run.done, "count": len(run.hands), "solved": run.solved}

    codes = read_object(body).get("codes")
    return json_reply(homework=[*map(described, codes)] if isinstance(codes, list) else [])
