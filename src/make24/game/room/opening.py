"""Opening a room with the settings that a client asks for."""

import secrets
from collections.abc import Container
from contextlib import suppress
from datetime import date
from typing import Any

from make24.game.kind import Kind
from make24.game.kinds import checked, read_kind, usual_settings
from make24.game.messages import Message
from make24.game.room.room import Room
from make24.game.settings import MAX_ROUNDS, Settings
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

FIRST_YEAR = 1900  # before any device's clock, however wrong
CODE_LENGTH = 5
CODE_SIGNS = "34679CDFGHJKMNPRTWXY"  # no look-alikes, and no vowels to spell words with

GROUP = Settings(kind="race", rounds=10, seconds=60, lives=0, hints=False)
ALONE = Settings(rounds=MAX_ROUNDS)
_OFFERED = set(Settings._fields) - {"kind", "hints"}


def new_room(fields: Message, today: date, most_cards: int) -> Room:
    """A room with the settings of a request, which may say what day it is."""
    day = today if fields.get("today") is None else read_date(fields["today"])
    return Room(settings_for({**fields, "today": None}, most_cards), day)


def settings_for(fields: Message, most_cards: int) -> Settings:
    """Null stands for the default."""
    wanted: dict[str, Any] = {name: value for name, value in fields.items() if value is not None}
    kind = _kind_asked_for(wanted)
    alone = kind.seating == "alone"
    if unknown := wanted.keys() - _OFFERED:
        raise InputError(_('"{text}" is not a setting.', text=excerpt(min(unknown))))
    if wanted.get("hands"):
        wanted = {"rounds": MAX_ROUNDS, "unsolvable": "call"} | wanted
    elif alone and wanted.get("lives") == 0:  # Something else must end the game.
        wanted = {"rounds": GROUP.rounds} | wanted
    usual = usual_settings(kind, wanted.get("deck"), ALONE if alone else GROUP)
    settings = checked(usual._replace(**wanted), most_cards)
    if not settings.rounds:
        raise InputError(_("A room needs at least one round."))
    return settings


def _kind_asked_for(wanted: dict[str, Any]) -> Kind:
    """Take out the fields that name the kind: a mode, and flags that choose a form of it."""
    solo, daily = (wanted.pop(flag, None) is True for flag in ("solo", "daily"))
    mode = read_kind(wanted.pop("mode", "contest" if solo else GROUP.kind)).name
    kind = read_kind(name_for(mode, solo, daily, bool(wanted.get("teams"))))
    if (solo and kind.seating != "alone") or (daily and not kind.once_a_day):
        raise InputError(_("These settings belong to different kinds of game."))
    return kind


def name_for(mode: str, solo: bool, daily: bool, has_teams: bool) -> str:
    """The kind that a mode and its flags stand for, in a request or a room of version 1 or 2."""
    if mode == "contest" and solo:
        return "daily" if daily else "solo"
    return "duel" if mode == "race" and has_teams else mode


def new_code(taken: Container[str]) -> str:
    code = ""
    while not code or code in taken:
        code = "".join(secrets.choice(CODE_SIGNS) for _place in range(CODE_LENGTH))
    return code


def read_date(text: object) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(str(text))).year >= FIRST_YEAR:
            return day
    raise InputError(_('"{text}" is not a date.', text=excerpt(text)))
