"""A room as JSON, in parts, and back. docs/protocol.md describes the format.

A round's part is written while it is on the table, and so a save is small however long the match.
"""

import json
from collections.abc import Mapping
from datetime import date
from operator import attrgetter
from typing import Any, get_args

from make24.engine.puzzle import MAX_LISTED_HAND
from make24.engine.puzzle.faces import spaced
from make24.engine.puzzle.reading import read_puzzle, written_target
from make24.errors import InputError
from make24.game.dealing.deal import Deal
from make24.game.dealing.levels import read_level
from make24.game.kinds import checked
from make24.game.match import Match
from make24.game.names import read_name
from make24.game.room.room import Room
from make24.game.room.series import MAX_MATCHES
from make24.game.rounds import Ending, Outcome, Phase, Player, Round, Turn
from make24.game.settings import MAX_LIVES, MAX_ROUNDS, Settings
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import one_of, whole_number

VERSION = 1
HEAD = "room"
MAYBE_NUMBER = int | float | None
TURN_TYPES = (str, str, str, MAYBE_NUMBER, int, int, int)

SavedParts = dict[str, str]


def changed_parts(room: Room) -> SavedParts:
    """What to write over the parts of the same names."""
    room.unsaved = False
    series = room.series
    settings = series.settings._asdict()
    solo = settings.pop("solo")
    head = {
        "version": VERSION,
        "settings": settings,
        "solo": solo,
        "today": series.today.isoformat(),
        "seats": vars(room.seats),
        "matches": [_match_fields(one) for one in room.matches],
    }
    parts = {HEAD: json.dumps(head)}
    if room.match.rounds:
        name = f"{len(room.matches)}.{room.match.number}"
        parts[name] = json.dumps(_round_fields(room.match.current, series.clock.now))
    return parts


def _match_fields(match: Match) -> dict[str, object]:
    return {
        "phase": match.phase,
        "rounds": len(match.rounds),
        "number": match.number,
        "contested": match.contested,
        "lives": {name: player.lives for name, player in match.players.items()},
    }


def _round_fields(played: Round, now: float) -> dict[str, object]:
    puzzle = played.deal.puzzle
    return {
        "cards": spaced(puzzle.cards),
        "names": puzzle.names,
        "target": str(puzzle.target),
        "rules": puzzle.rules.name,
        "hardness": played.deal.hardness,
        "level": played.deal.level,
        "elapsed": now - played.began,
        "left": None if played.ends is None else played.ends - now,
        "ending": played.ending,
        "shown": played.shown,
        "turns": {name: _turn_fields(turn) for name, turn in played.turns.items()},
    }


_turn_fields = attrgetter("outcome", "answer", "reason", "seconds", "hints", "points", "miss")


def restored(parts: Mapping[str, str]) -> Room:
    """The room, paused. Parts that are damaged, or of another version, raise InputError."""
    try:
        return _room(json.loads(parts[HEAD]), parts)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as problem:
        message = _("A saved room is damaged, or is from a newer make24. ({problem})")
        raise InputError(message.format(problem=excerpt(repr(problem), 80))) from None


def _room(head: dict[str, Any], parts: Mapping[str, str]) -> Room:
    _require(head["version"] == VERSION and 0 < len(head["matches"]) <= MAX_MATCHES)
    settings = checked(Settings(**head["settings"], solo=_typed(head["solo"], bool)))
    room = Room(settings, date.fromisoformat(head["today"]))
    seats = head["seats"]
    room.seats.host_token = _typed(seats["host_token"], str)
    room.seats.locked = bool(seats["locked"])
    room.seats.names = {token: read_name(name) for token, name in seats["names"].items()}
    room.seats.barred = [*map(read_name, seats["barred"])]
    room.matches.clear()
    deals: list[Deal] = []
    for place, fields in enumerate(head["matches"], 1):
        numbers = range(1, whole_number(fields["rounds"], 0, MAX_ROUNDS, "rounds") + 1)
        rounds = [_round(n, json.loads(parts[f"{place}.{n}"]), settings) for n in numbers]
        deals += [played.deal for played in rounds]
        _fill(room.series.add_match(deals), fields, rounds)
    if not room.series.private:  # Some players had the hand for longer than others.
        room.match.call_off_round()
    room.come_back()
    return room


def _fill(match: Match, fields: dict[str, Any], rounds: list[Round]) -> None:
    match.phase = one_of(fields["phase"], get_args(Phase), "phase")
    _require(bool(rounds) or match.phase in ("lobby", "over"))
    match.rounds = rounds
    match.number = len(rounds)
    match.contested = bool(fields["contested"])
    match.players = {
        name: Player(whole_number(lives, 0, MAX_LIVES, "lives"), match.points_of(name))
        for name, lives in fields["lives"].items()
    }
    if rounds and not match.kind.pace.shows_results:
        match.number = whole_number(fields["number"], 1, len(rounds), "number")
        if match.phase == "result":  # It was between two hands.
            match.phase = "round"
    for played in rounds:
        if played is not match.current:
            played.ends = None
    _require(match.phase != "round" or match.current.turns.keys() <= match.players.keys())


def _round(number: int, fields: dict[str, Any], settings: Settings) -> Round:
    target = written_target(fields["target"])
    rules = fields.get("rules", settings.rules)
    puzzle = read_puzzle(
        fields["cards"], target, rules, settings.deck, zero=True, most=MAX_LISTED_HAND
    )
    names = tuple(_typed(name, str) for name in fields["names"])
    _require(len(names) in (0, len(puzzle.cards)) and all(names))
    hardness = _typed(fields["hardness"], MAYBE_NUMBER)
    _require(fields["ending"] in get_args(Ending))
    return Round(
        number,
        Deal(
            puzzle._replace(names=names),
            hardness,
            read_level(fields["level"]),
            method=settings.stock.method,
        ),
        began=-float(fields["elapsed"]),  # A restored room's clock starts at 0.
        ends=_typed(fields["left"], MAYBE_NUMBER),
        turns={name: _turn(values) for name, values in fields["turns"].items()},
        ending=fields["ending"],
        shown=_typed(fields["shown"], int),
    )


def _turn(values: list[Any]) -> Turn:
    turn = Turn(
        *(_typed(value, expected) for value, expected in zip(values, TURN_TYPES, strict=True))
    )
    _require(turn.outcome in get_args(Outcome))
    return turn


def _typed(value: Any, expected: Any) -> Any:
    _require(isinstance(value, expected))
    return value


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
