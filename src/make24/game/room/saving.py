"""A room as JSON, in parts, and back. docs/protocol.md describes the format.

Only the round on the table and the latest match are written, so a save does not grow with the game.
"""

import json
from collections.abc import Mapping
from datetime import date
from operator import attrgetter
from typing import Any, get_args

from make24.engine.puzzle import MAX_LISTED_HAND
from make24.engine.puzzle.faces import spaced
from make24.engine.puzzle.notation import read_puzzle, written_target
from make24.game.dealing.deal import Deal
from make24.game.dealing.levels import read_level
from make24.game.kinds import KINDS, checked
from make24.game.match import Match
from make24.game.names import read_name
from make24.game.room.opening import name_for
from make24.game.room.room import Room
from make24.game.room.series import MAX_MATCHES
from make24.game.rounds import Ending, Outcome, Phase, Player, Round, Turn
from make24.game.settings import MAX_LIVES, MAX_PLAYED_ROUNDS, Settings
from make24.game.shapes import read_as
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import one_of, whole_number

VERSION = 3
HEAD = "room"
LONGEST = 1e9  # seconds
MOST = 1_000_000  # of anything that is counted

SavedParts = dict[str, str]


def changed_parts(room: Room) -> SavedParts:
    """What to write over the parts of the same names. The head, which needs the rest, is last."""
    room.unsaved = False
    series, match = room.series, room.match
    earlier = len(room.matches) - 1
    now = series.clock.now
    head = {
        "version": VERSION,
        "settings": series.settings._asdict(),
        "today": series.today.isoformat(),
        "seats": vars(room.seats),
        "extra_seconds": match.extra_seconds,
        "results_wait": series.results_wait,
        "earlier": earlier,
        "match": _match_fields(match, now),
    }
    parts: dict[str, object] = {
        str(place + 1): _match_fields(room.matches[place], now)
        for place in range(room.saved_matches, earlier)
    }
    room.saved_matches = earlier
    for number in {*match.amended, match.number} - {0}:
        parts[f"{earlier + 1}.{number}"] = _round_fields(match.rounds[number - 1], now)
    match.amended.clear()
    parts[HEAD] = head
    return {name: json.dumps(fields) for name, fields in parts.items()}


def _match_fields(match: Match, now: float) -> dict[str, object]:
    return {
        "phase": match.phase,
        "rounds": len(match.rounds),
        "number": match.number,
        "last_round": match.last_round,
        "contested": match.contested,
        "left": None if match.ends is None else match.ends - now,
        "state": vars(match.state),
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
        "lasted": played.lasted,
        "state": vars(played.state),
        "turns": {name: _turn_fields(turn) for name, turn in played.turns.items()},
    }


_turn_fields = attrgetter(
    "outcome", "answer", "reason", "seconds", "hints", "points", "miss", "fine"
)


def restored(parts: Mapping[str, str]) -> Room:
    """The room, paused. Parts that are damaged, or of another version, raise InputError."""
    try:
        return _room(json.loads(parts[HEAD]), parts)
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as problem:
        message = _("A saved room is damaged, or is from a newer make24. ({problem})")
        raise InputError(message.format(problem=excerpt(repr(problem), 80))) from None


def _matches(head: dict[str, Any], parts: Mapping[str, str]) -> list[dict[str, Any]]:
    if head["version"] == 1:  # It had them all in the head.
        return list(head["matches"])
    _require(head["version"] in (2, VERSION))
    earlier = whole_number(head["earlier"], 0, MAX_MATCHES, "earlier")
    return [*(json.loads(parts[str(place + 1)]) for place in range(earlier)), head["match"]]


def _settings(head: dict[str, Any]) -> Settings:
    fields = dict(head["settings"])
    if head["version"] < 3:  # They named the kind by a mode and flags. No room was classic.
        del fields["classic"]
        mode, daily = fields.pop("mode"), fields.pop("daily")
        alone = _typed(head["solo"], bool) or daily
        mode = "contest" if alone and mode == "race" else mode  # Version 1 let those go together.
        fields["kind"] = name_for(mode, alone, daily, bool(fields.get("teams")))
    return Settings(**fields)


def _room(head: dict[str, Any], parts: Mapping[str, str]) -> Room:
    matches = _matches(head, parts)
    _require(0 < len(matches) <= MAX_MATCHES)
    settings = checked(_settings(head))
    room = Room(settings, date.fromisoformat(head["today"]))
    seats = head["seats"]
    room.seats.host_token = _typed(seats["host_token"], str)
    room.seats.locked = bool(seats["locked"])
    room.seats.names = {token: read_name(name) for token, name in seats["names"].items()}
    room.seats.barred = [*map(read_name, seats["barred"])]
    room.seats.handed_over = [*map(read_name, seats.get("handed_over", ()))]
    room.matches.clear()
    deals: list[Deal] = []
    for place, fields in enumerate(matches, 1):
        numbers = range(1, whole_number(fields["rounds"], 0, MAX_PLAYED_ROUNDS, "rounds") + 1)
        rounds = [_round(n, json.loads(parts[f"{place}.{n}"]), settings) for n in numbers]
        deals += [played.deal for played in rounds]
        _fill(room.series.add_match(deals), fields, rounds)
    for name, seconds in head.get("extra_seconds", {}).items():
        room.series.give_extra_time(name, seconds)
    room.series.results_wait = bool(head.get("results_wait"))
    if head["version"] > 1:
        room.saved_matches = len(matches) - 1
    if not room.series.private:
        room.series.restarted = room.match.under_way
        room.match.call_off_round()  # Some players had the hand for longer than others.
    if room.match.phase == "round":
        room.match.kind.view(room.match)  # A state that does not fit its hand fails here.
    room.come_back()
    return room


def _fill(match: Match, fields: dict[str, Any], rounds: list[Round]) -> None:
    match.phase = one_of(fields["phase"], get_args(Phase), "phase")
    _require(bool(rounds) or match.phase in ("lobby", "over"))
    match.rounds = rounds
    match.number = len(rounds)
    last_round = fields.get("last_round", match.last_round)
    match.last_round = whole_number(last_round, 0, MAX_PLAYED_ROUNDS, "last_round")
    match.contested = bool(fields["contested"])
    match.ends = _within(fields.get("left"), LONGEST)
    match.state = read_as(match.kind.match_state, fields.get("state", {}))
    match.players = {
        name: Player(whole_number(lives, 0, MAX_LIVES, "lives"), match.points_of(name))
        for name, lives in fields["lives"].items()
    }
    if rounds and match.kind.scoring.by_award:  # Its rounds stay open.
        match.number = whole_number(fields["number"], 1, len(rounds), "number")
        if match.phase == "result":  # It was between two hands.
            match.phase = "round"
    for played in rounds:
        if played is not match.current:
            played.ends = None
    if match.phase == "round":
        match.give_head_start()
    _require(match.phase != "round" or match.current.turns.keys() <= match.players.keys())


def _round(number: int, fields: dict[str, Any], settings: Settings) -> Round:
    target = written_target(fields["target"])
    rules = fields.get("rules", settings.rules)
    puzzle = read_puzzle(
        fields["cards"], target, rules, settings.deck, zero=True, most=MAX_LISTED_HAND
    )
    names = tuple(_typed(name, str) for name in fields["names"])
    _require(len(names) in (0, len(puzzle.cards)) and all(names))
    hardness = _within(fields["hardness"], 100)
    _require(fields["ending"] in get_args(Ending))
    return Round(
        number,
        Deal(
            puzzle._replace(names=names),
            hardness,
            read_level(fields["level"]),
            method=settings.stock.method,
        ),
        began=-float(_within(fields["elapsed"], LONGEST)),  # A restored room's clock starts at 0.
        ends=_within(fields["left"], LONGEST),
        turns={name: _turn(values) for name, values in fields["turns"].items()},
        ending=fields["ending"],
        lasted=float(_within(fields.get("lasted", 0), LONGEST)),
        # Before version 3, the board's state stood among the round's own fields.
        state=read_as(KINDS[settings.kind].round_state, fields.get("state", fields)),
    )


def _turn(values: list[Any]) -> Turn:
    outcome, answer, reason, seconds, *counts = values  # Version 1 had no fine.
    _require(outcome in get_args(Outcome) and len(counts) >= 3)
    texts = _typed(answer, str), _typed(reason, str)
    return Turn(outcome, *texts, _within(seconds, LONGEST), *map(_count, counts))


def _count(value: Any) -> int:
    return whole_number(value, 0, MOST, "count")


def _within(value: Any, size: float) -> Any:
    """None, or a number no larger than this. JSON can hold NaN and infinity."""
    _require(value is None or abs(value) <= size)
    return value


def _typed(value: Any, expected: Any) -> Any:
    _require(isinstance(value, expected))
    return value


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
