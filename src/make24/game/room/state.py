"""The state: what everyone in a room may see of it."""

from collections.abc import Iterator

from make24.engine.puzzle.faces import legend
from make24.game.coaching.advice import has_a_negative
from make24.game.match import HINT_COST, Match
from make24.game.messages import Extras, HandView, PlayerView, SettingsView, State
from make24.game.room.seats import Seats
from make24.game.room.series import Series
from make24.game.room.timing import Clock
from make24.game.rounds import Player, Turn
from make24.game.views import hand_view, solutions_view
from make24.text.language import _


def facts(series: Series, online: dict[str, bool], seats: Seats) -> State:
    """The part that is the same in every language. `online` has each name that has a seat."""
    match, clock = series.match, series.clock
    seconds_left = match.seconds_left(clock.now)
    state: State = {
        "type": "state",
        "kind": match.kind.name,
        "seating": match.kind.seating,
        "presided": match.kind.pace.presided,
        "settings": _settings(match),
        "rules": [],
        "hint_cost": HINT_COST,
        "match": len(series.matches),
        "round": match.number,
        "phase": match.phase,
        "paused": clock.paused,
        "locked": seats.locked,
        "now": round(clock.wall, 2),
        "seconds_left": seconds_left and round(seconds_left, 2),
        "winner": None,
        "players": _players(match, online, clock),
        **_hand(match),
        **_result(match),
    }
    for row in state["players"]:
        if row["name"] in seats.handed_over:
            row["handed_over"] = True
    if match.kind.once_a_day:
        state["day"] = series.today.isoformat()
    if match.rounds and match.settings.shows_level and not match.kind.coached:
        state["level"] = match.current.deal.level
    if series.restarted and clock.paused:
        state["restarted"] = True
    if series.results_wait:
        state["results_wait"] = True
    if series.offers_extra_time:
        state["offers_extra_time"] = True
    if match.phase == "result":
        state["winner"] = match.current.winner(match.players)
    if match.phase == "over":
        _add_winners(state)
    return state


def worded(state: State, match: Match) -> State:
    """The facts, with the part that is in its reader's language."""
    extras: Extras = match.kind.view(match)
    if match.rounds:
        extras["legend"] = legend([match.current.deal.puzzle])
    scores = [row["score"] for row in state["players"] if row["place"]]
    if match.phase == "over" and scores != sorted(scores, reverse=True):
        extras["order"] = _("In a knockout, lasting longer comes before points.")
    return {**state, **extras, "rules": [*_rules(match)]}


def _rules(match: Match) -> Iterator[str]:
    target = match.current.deal.puzzle.target if match.under_way else match.stock.target
    goal, *limits = match.stock._replace(rules=match.rules).sentences_for(target)
    if match.kind.coached and match.stock.method.only_adds:
        goal = _("Use each card once with + or - to make {target}.", target=target)
    yield from (goal, *limits)
    if match.settings.unsolvable == "call":
        yield _("A hand may have no solution. Saying so scores.")
    yield from match.kind.scoring.sentences(match)


def _hand(match: Match) -> HandView:
    if match.rounds:
        return hand_view(match.current.deal.puzzle)
    return {
        "cards": [],
        "target": None if match.stock.target is None else match.settings.target,
        "hand": "",
        "faces": [],
        "tiles": match.stock.deck.tiles,
        "target_card": match.stock.deck.target_card,
    }


def _settings(match: Match) -> SettingsView:
    settings, stock = match.settings, match.stock
    rules = match.rules
    is_signed = bool(match.rounds) and has_a_negative(match.current.deal.puzzle)
    return {
        "rounds": match.last_round,
        "endless": match.kind.endless and bool(settings.lives) and not settings.hands,
        "seconds": settings.seconds,
        "lives": settings.lives,
        "rules": rules.name,
        "unsolvable": settings.unsolvable,
        "hints": settings.hints,
        "whole": rules.whole,
        "negatives": not rules.whole and (not match.kind.coached or is_signed),
        "operations": "+-" if match.kind.coached and stock.method.only_adds else "+-*/",
        "coached": match.kind.coached,
        "every_card": rules.every_card,
        "nearness": bool(stock.deck.near_points),
        "teams": [*settings.teams],
    }


def _result(match: Match) -> Extras:
    if match.phase != "result":
        return {}
    winner = match.current.winner(match.players)
    return {
        "answer": winner and match.current.turns[winner].answer,
        "ending": match.current.ending,
        "scored": any(turn.points for turn in match.current.turns.values()),
        "last": not match.has_next,
        **solutions_view(match.current),
    }


def _add_winners(state: State) -> None:
    winners = [one["name"] for one in state["players"] if one["place"] == 1 and one["score"] > 0]
    state["winners"] = winners
    state["winner"] = winners[0] if len(winners) == 1 else None


def _players(match: Match, online: dict[str, bool], clock: Clock) -> list[PlayerView]:
    """The standings, and then those who wait for the next match."""
    places = match.places()
    turns = match.current.turns if match.rounds else {}
    waiting, idle = Player(match.settings.lives), Turn()
    rows = []
    for name in sorted(online, key=lambda name: places.get(name, len(online) + 1)):
        player = match.players.get(name, waiting)
        turn = turns.get(name, idle)
        row: PlayerView = {
            "name": name,
            "score": player.score,
            "lives": player.lives,
            "place": places.get(name, 0),
            "online": online[name],
            "out": bool(match.settings.lives) and not player.lives,
            "may_answer": not clock.paused and match.may_answer(name),
            "outcome": turn.outcome,
            "points": turn.points,
        }
        if name in places and (wait := match.wait_of(name, clock.now)):
            row["wait"] = round(wait, 2)
        if extra := match.extra_seconds.get(name):
            row["extra_seconds"] = extra
            row["seconds_left"] = round(match.seconds_left(clock.now, name) or 0, 2)
        rows.append(row)
    return rows
