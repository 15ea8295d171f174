"""A player, as a file that moves her to another device or edition. docs/game.md has the format."""

from collections.abc import Sized
from datetime import date
from typing import Any, NamedTuple

from make24.game.coaching.history import merged, read_history
from make24.game.names import read_player_name
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object

FORMAT = "make24 player"
VERSION = 1
MAX_BYTES = 4_000_000
MOST_KEPT = 1000  # best scores, lessons or settings


class PlayerFile(NamedTuple):
    name: str  # "" for someone who never gave one
    history: list[str]
    lessons: list[str]
    best: dict[str, int]  # by the page's key
    daily: dict[str, Any] | None  # her latest first try
    settings: dict[str, Any]

    def as_json(self) -> dict[str, object]:
        return {"format": FORMAT, "version": VERSION, **self._asdict()}


NOBODY = PlayerFile("", [], [], {}, None, {})


def read_player_file(data: bytes | str) -> PlayerFile:
    """Every part is checked before any is used."""
    fields = _fields_of(data)
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(_("This player's file is from a newer make24."))
    given = NOBODY._replace(**{name: fields[name] for name in PlayerFile._fields if name in fields})
    read_history(fields.get("history"))
    if version != VERSION or not _is_sound(given):
        raise InputError(_("This player's file is damaged."))
    name = read_player_name(given.name) if given.name else ""
    return given._replace(name=name, history=merged(given.history))


def joined(ours: PlayerFile, loaded: PlayerFile, today: date) -> PlayerFile:
    """All that either has. Where they differ, the better score and our own settings stand."""
    best = loaded.best | {key: max(ours.best[key], loaded.best.get(key, 0)) for key in ours.best}
    # A try from a wrong clock's future would hide her real one.
    dailies = [one for one in (ours.daily, loaded.daily) if one and one["day"] <= str(today)]
    return PlayerFile(
        ours.name,
        merged(ours.history, loaded.history),
        [*dict.fromkeys(ours.lessons + loaded.lessons)],
        best,
        max(dailies, key=lambda daily: daily["day"], default=None),
        loaded.settings | ours.settings,
    )


def _fields_of(data: bytes | str) -> dict[str, Any]:
    try:
        if len(data) <= MAX_BYTES and (fields := read_object(data)).get("format") == FORMAT:
            return fields
    except InputError:
        pass
    raise InputError(_("This is not a player's file from make24, or it was cut short."))


def _is_sound(given: PlayerFile) -> bool:
    parts: list[tuple[Any, type[Sized]]] = [
        (given.lessons, list),
        (given.best, dict),
        (given.settings, dict),
    ]
    if not all(isinstance(part, kind) and len(part) <= MOST_KEPT for part, kind in parts):
        return False
    return (
        all(isinstance(lesson, str) for lesson in given.lessons)
        and all(key.startswith("best.") and _is_score(given.best[key]) for key in given.best)
        and (given.daily is None or _is_daily(given.daily))
        and _are_settings(given.settings)
    )


def _is_score(score: object) -> bool:
    return type(score) is int and 0 <= score <= 100_000


def _is_daily(daily: object) -> bool:
    return (
        isinstance(daily, dict)
        and _is_day(daily.get("day"))
        and _is_score(daily.get("score"))
        and isinstance(daily.get("marks", ""), str)
    )


def _is_day(text: object) -> bool:
    try:
        return date.fromisoformat(str(text)).isoformat() == text
    except ValueError:
        return False


def _are_settings(settings: dict[str, Any]) -> bool:
    options = settings.get("options", {})
    return (
        isinstance(options, dict)
        and all(isinstance(value, str | int) for value in options.values())
        and isinstance(settings.get("seconds", ""), str)
        and isinstance(settings.get("work-it-out", False), bool)
        and settings.keys() <= {"options", "seconds", "work-it-out"}
    )
