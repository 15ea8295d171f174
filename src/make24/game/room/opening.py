"""Opening a room with the settings that a client asks for."""

import secrets
from collections.abc import Container
from datetime import date
from typing import Any

from make24.game.kinds import checked, names_two_kinds
from make24.game.messages import Message
from make24.game.room.room import Room
from make24.game.settings import MAX_ROUNDS, Settings, usual_for
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

CODE_LENGTH = 5
CODE_SIGNS = "34679CDFGHJKMNPRTWXY"  # no look-alikes, and no vowels to spell words with

GROUP = Settings(mode="race", rounds=10, seconds=60, lives=0, hints=False)
ALONE = Settings(rounds=MAX_ROUNDS)
_OFFERED = set(Settings._fields) - {"classic", "hints"}


def new_room(fields: Message, today: date, most_cards: int) -> Room:
    """A room with the settings of a request; null stands for the default."""
    wanted: dict[str, Any] = {name: value for name, value in fields.items() if value is not None}
    for flag in "solo", "daily":
        wanted[flag] = wanted.get(flag) is True
    if "today" in wanted:
        today = read_date(wanted.pop("today"))
    if unknown := wanted.keys() - _OFFERED:
        raise InputError(_('"{text}" is not a setting.', text=excerpt(min(unknown))))
    if wanted.get("hands"):
        wanted = {"rounds": MAX_ROUNDS, "unsolvable": "call"} | wanted
    elif wanted["solo"] and wanted.get("lives") == 0:  # Something else must end the game.
        wanted = {"rounds": GROUP.rounds} | wanted
    usual = usual_for(wanted.get("deck"), ALONE if wanted["solo"] else GROUP)
    settings = checked(usual._replace(**wanted), most_cards)
    if names_two_kinds(settings):
        raise InputError(_("These settings belong to different kinds of game."))
    if not settings.rounds:
        raise InputError(_("A room needs at least one round."))
    return Room(settings, today)


def new_code(taken: Container[str]) -> str:
    code = ""
    while not code or code in taken:
        code = "".join(secrets.choice(CODE_SIGNS) for _place in range(CODE_LENGTH))
    return code


def read_date(text: object) -> date:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise InputError(_('"{text}" is not a date.', text=excerpt(text))) from None
