"""What the page asks about a player. It keeps her history itself, and nothing here is stored."""

from contextlib import suppress
from typing import Any

from make24.game.coaching.history import sound_part
from make24.game.coaching.player_file import joined, read_player, sound_part_of
from make24.game.coaching.progress import progress_of
from make24.game.coaching.summary import Summary, read_summary
from make24.game.kinds.practice import shown_puzzle
from make24.game.room.opening import read_date
from make24.game.views import hand_view
from make24.page.services import Query, Reply, json_reply
from make24.text.errors import InputError
from make24.text.objects import read_object


def progress(query: Query, body: bytes) -> Reply:
    """Bring a summary up to date with the hands since, and give what it shows."""
    asked: dict[str, Any] = read_object(body)
    try:
        summary = read_summary(asked["summary"]) if asked.get("summary") else Summary()
    except InputError:
        return json_reply(summary=None)  # The page then sends the whole history.
    attempts, damaged = sound_part(asked.get("history"))
    summary.add(attempts)
    with suppress(InputError):  # Her latest try may be from a release that kept no history.
        summary.dailies.add(read_date(asked.get("daily")).isoformat())
    lessons = asked["lessons"] if isinstance(asked.get("lessons"), list) else []
    beaten = sound_part_of({"rivals": asked.get("rivals")}).rivals
    return json_reply(
        summary=summary.as_json(),
        progress=progress_of(summary, lessons, read_date(asked.get("today")), beaten),
        damaged=damaged,
        missed=[hand_view(shown_puzzle(code)) for code in summary.skill.missed],
    )


def player_file(query: Query, body: bytes) -> Reply:
    """Her record as a file holds it, with any that is `loaded` checked and added to it."""
    asked = read_object(body)
    kept = asked.get("ours")
    ours = sound_part_of(kept if isinstance(kept, dict) else {})
    if "loaded" not in asked:
        return json_reply(**ours.as_json())
    whole = joined(ours, read_player(asked["loaded"]), read_date(asked.get("today")))
    known = set(ours.history)
    added = [line for line in whole.history if line not in known]
    return json_reply(**whole._replace(history=[]).as_json(), added=added)
