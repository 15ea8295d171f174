"""The state: what everyone in a room may see of it."""

from collections.abc import Iterator

from make24.engine.puzzle.faces import legend
from make24.game.match import HINT_COST, Match
from make24.game.messages import Extras, HandView, PlayerView, SettingsView, State
from make24.game.room.series import Series
from make24.game.rounds import Player, Turn
from make24.game.views import hand_view, solutions_view
from make24.text.language import _


def facts(series: Series, online: dict[str, bool], locked: bool) -> State:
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
        "locked": locked,
        "now": round(clock.wall, 2),
        "seconds_left": seconds_left and round(seconds_left, 2),
        "winner": None,
        "players": _players(match, online, clock.paused),
        **_hand(match),
        **_result(match),
    }
    if match.kind.once_a_day:
        state["day"] = series.today.isoformat()
    if match.rounds and match.settings.shows_level and not match.kind.coached:
        state["level"] = match.current.deal.level
    if match.phase == "round" and match.settings.head_start:
        state["head_start"] = max(0, match.current.began + match.settings.head_start - clock.now)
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
    return {
        "rounds": settings.rounds,
        "endless": match.kind.endless and bool(settings.lives) and not settings.hands,
        "seconds": settings.seconds,
        "lives": settings.lives,
        "rules": rules.name,
        "unsolvable": settings.unsolvable,
        "hints": settings.hints,
        "whole": rules.whole,
        "negatives": not rules.whole and not match.kind.coached,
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
        "last": not match.has_next,
        **solutions_view(match.current),
    }


def _add_winners(state: State) -> None:
    winners = [one["name"] for one in state["players"] if one["place"] == 1 and one["score"]]
    state["winners"] = winners
    state["winner"] = winners[0] if len(winners) == 1 else None


def _players(match: Match, online: dict[str, bool], paused: bool) -> list[PlayerView]:
    """The standings. Equal players share a place."""
    standings = {name: match.standing(name) if name in match.players else (0, 0) for name in online}
    best_first = sorted(online, key=standings.__getitem__, reverse=True)
    turns = match.current.turns if match.rounds else {}
    waiting, idle = Player(lives=0), Turn()
    places: dict[tuple[int, int], int] = {}
    rows: list[PlayerView] = []
    for position, name in enumerate(best_first, 1):
        player = match.players.get(name, waiting)
        turn = turns.get(name, idle)
        rows.append(
            {
                "name": name,
                "score": player.score,
                "lives": player.lives,
                "place": places.setdefault(standings[name], position),
                "online": online[name],
                "out": bool(match.settings.lives) and not player.lives,
                "may_answer": not paused and match.may_answer(name),
                "outcome": turn.outcome,
                "points": turn.points,
            }
        )
    return rows
