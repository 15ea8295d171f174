"""A player's moves in a round, and the replies that only she is sent."""

from make24.engine.judge.verdict import Verdict
from make24.game.match import NotYet
from make24.game.messages import HintReply, VerdictReply
from make24.game.moves import Answer, Hint, Move
from make24.game.room.series import Series
from make24.game.views import verdict_view
from make24.text.errors import InputError
from make24.text.language import _

ROUNDING = 0.01  # of the seconds in a state


def answer(series: Series, name: str, move: Answer) -> VerdictReply:
    _require_play(series, move)
    match, now = series.match, series.clock.now
    match.tick(now)
    turn = match.current.turns.get(name) if match.phase == "round" else None
    time_is_up = match.phase == "result" or (turn and turn.outcome == "missed")
    if time_is_up and move.round == match.number:
        if (then := _time_on_her_clock(series, name, move)) is not None:
            match.undo_timeout(name)
            now = then
        elif match.judge(move.text):
            raise InputError(_("That is right, but it came just too late."))
    return _reply(series, name, match.answer(name, move.round, move.text, now))


def verdict_again(series: Series, name: str, move: Answer) -> VerdictReply | None:
    """For an answer that was sent twice, as its first verdict may have been lost on the way."""
    match = series.match
    current = series.is_about_this_match(move) and move.round == match.number
    if not (current and match.rounds and name in match.players):
        return None
    return _reply(series, name, match.judge(move.text))


def hint(series: Series, name: str, move: Hint) -> None:
    _require_play(series, move)
    series.match.hint(name, move.round, series.clock.now, move.have)


def hints_paid_for(series: Series, name: str | None) -> HintReply | None:
    match = series.match
    if match.phase != "round" or name not in match.current.turns or not series.settings.hints:
        return None
    count = match.current.turns[name].hints
    if not count:
        return None
    paid = [*map(str, match.current.hints[:count])]
    return {"type": "hint", "message": paid[-1], "hints": paid, "round": match.number}


def _require_play(series: Series, move: Move) -> None:
    if not series.is_about_this_match(move):
        raise InputError(_("That round is not being played."))
    if series.clock.paused:
        raise NotYet(_("The game is paused."))


def _time_on_her_clock(series: Series, name: str, move: Answer) -> float | None:
    """When she answered, if a slow link let the time run out. Only someone alone is believed."""
    current, left = series.match.current, move.seconds_left
    if series.kind.seating != "alone" or current.ends is None or current.ending != "missed":
        return None
    if current.turns[name].outcome != "missed" or left is None:
        return None
    return current.ends - left if 0 < left <= current.ends - current.began + ROUNDING else None


def _reply(series: Series, name: str, verdict: Verdict) -> VerdictReply:
    match = series.match
    return {
        "type": "verdict",
        **verdict_view(verdict, match.current.deal.puzzle),
        "wait": match.wait_of(name, series.clock.now),
        "round": match.number,
        "name": name,
        "unfinished": bool(verdict.step),
    }
