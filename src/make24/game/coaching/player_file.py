"""Players, as a file that moves them to another device or edition. docs/game.md has the format."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from make24.game.coaching.history import merged, read_history, sound_part
from make24.game.names import read_player_name
from make24.game.racing.rivals import RIVALS
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object

FORMAT = "make24 player"
FAMILY_FORMAT = "make24 players"
VERSION = 2  # In version 1, no line had a tag.
MAX_BYTES = 100_000_000


class PlayerFile(NamedTuple):
    name: str  # "" for someone who never gave one
    history: list[str]
    lessons: list[str]
    best: dict[str, int]  # by the page's key
    daily: dict[str, Any] | None  # her latest first try
    settings: dict[str, Any]
    rivals: list[int]  # those that she has beaten
    runs: dict[str, Any]  # her best sprint with each set of options: its `score` and its `code`

    def as_json(self) -> dict[str, object]:
        return {"format": FORMAT, "version": VERSION, **self._asdict()}

    def shares_most_hands(self, other: "PlayerFile") -> bool:
        """Of the shorter history. If so they are one child; a few old lines may agree by chance."""
        shared = set(self.history).intersection(other.history)
        return 2 * len(shared) > min(len(self.history), len(other.history))


NOBODY = PlayerFile("", [], [], {}, None, {}, [], {})


def read_players(data: bytes | str) -> list[PlayerFile]:
    """Those of one player's file, or of a family's. Every part is checked before any is used."""
    if len(data) > MAX_BYTES:
        raise InputError(_("A player's file may be up to {most} MB.", most=MAX_BYTES // 10**6))
    try:
        fields = read_object(data)
    except InputError:
        fields = {}
    players = fields.get("players")
    if fields.get("format") == FAMILY_FORMAT and isinstance(players, list) and players:
        return [*map(read_player, players)]
    return [read_player(fields)]


def file_of(players: Sequence[PlayerFile]) -> bytes:
    """It is read back first, so that we never write what we would refuse."""
    each = [player.as_json() for player in players]
    data = json.dumps(each[0] if len(each) == 1 else {"format": FAMILY_FORMAT, "players": each})
    read_players(data)
    return data.encode()


def read_player(fields: object) -> PlayerFile:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError(_("This is not a player's file from make24, or it was cut short."))
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(_("This player's file is from a newer make24."))
    read_history(fields.get("history"))
    sound = sound_part_of(fields)
    is_whole = all(fields.get(name, kept) == kept for name, kept in _besides_hands(sound).items())
    if version not in (1, VERSION) or not is_whole:
        raise InputError(_("This player's file is damaged."))
    return sound._replace(name=read_player_name(fields["name"]) if fields.get("name") else "")


def _besides_hands(player: PlayerFile) -> dict[str, object]:
    return {name: getattr(player, name) for name in PlayerFile._fields[2:]}


def sound_part_of(fields: Mapping[str, Any]) -> PlayerFile:
    """As much of a browser's record as a file can hold. One bad value must not cost the rest."""
    lines, lessons, daily = fields.get("history", []), fields.get("lessons"), fields.get("daily")
    rivals = fields.get("rivals")
    damaged = {*map(str, sound_part(lines)[1])}
    return PlayerFile(
        "",
        merged(line for line in lines if str(line) not in damaged),
        [name for name in lessons if isinstance(name, str)] if isinstance(lessons, list) else [],
        _entries(fields.get("best"), _is_best),
        daily if _is_daily(daily) else None,
        _entries(fields.get("settings"), _is_setting),
        [one for one in rivals if _is_rival(one)] if isinstance(rivals, list) else [],
        _entries(fields.get("runs"), _is_run),
    )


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
        sorted({*ours.rivals, *loaded.rivals}),
        dict(sorted([*loaded.runs.items(), *ours.runs.items()], key=lambda run: run[1]["score"])),
    )


def _entries(given: object, is_sound: Callable[[str, object], bool]) -> dict[str, Any]:
    entries = given.items() if isinstance(given, dict) else ()
    return {key: value for key, value in entries if is_sound(key, value)}


def _is_best(key: str, score: object) -> bool:
    return key.startswith("best.") and _is_score(score)


def _is_rival(number: object) -> bool:
    return type(number) is int and 1 <= number <= len(RIVALS)


def _is_run(key: str, run: object) -> bool:
    return (
        isinstance(run, dict) and _is_score(run.get("score")) and isinstance(run.get("code"), str)
    )


def _is_score(score: object) -> bool:
    return type(score) is int and 0 <= score <= 100_000


def _is_daily(daily: object) -> bool:
    return (
        isinstance(daily, dict)
        and _is_day(daily.get("day"))
        and _is_score(daily.get("score"))
        and all(isinstance(daily.get(name, ""), str) for name in ("marks", "result"))
    )


def _is_day(text: object) -> bool:
    try:
        return date.fromisoformat(str(text)).isoformat() == text
    except ValueError:
        return False


def _is_setting(key: str, value: object) -> bool:
    if key == "options" and isinstance(value, dict):
        return all(isinstance(option, str | int) for option in value.values())
    return (key, type(value)) in (("seconds", str), ("work-it-out", bool), ("waits", bool))
