"""The class board: a match between teams, in which only the teacher scores and moves things on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from make24.game.kind import Kind, Pace, Scoring
from make24.game.kinds import awards
from make24.game.kinds.awards import Award, OnBoard
from make24.game.match import Match
from make24.game.messages import BoardView, Extras, Help
from make24.game.moves import Answer, Move, Switch
from make24.game.rounds import Ending, Round
from make24.game.settings import MAX_PLAYED_ROUNDS, Settings, read_teams
from make24.game.sources import usual_hands
from make24.game.views import solutions_view, verdict_view
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import HALF_WIDTH

MORE_SECONDS = 30
MOST_FOUND = 6  # right answers on show
_SIGNS = str.maketrans("×xX÷−", "***/-")


@dataclass(kw_only=True)
class Worth(Move):
    points: int


class Back(Move): ...


class BreakTie(Move): ...


class Clock(Switch): ...


class Reveal(Switch): ...


def _in_play(match: Match) -> Round:
    if match.phase != "round":
        raise InputError(_("That round is not being played."))
    return match.current


def _call(match: Match, move: Answer, now: float) -> None:
    """Show the class an answer, and its verdict."""
    board = _in_play(match).state_as(OnBoard)
    board.called = move.text
    awards.suggest_worth(match, match.current)
    known = map(_as_compared, board.found)
    if match.judge(board.called) and _as_compared(board.called) not in known:
        board.found = [*board.found[1 - MOST_FOUND :], board.called]


def _forget_the_call(match: Match) -> None:
    match.current.state_as(OnBoard).called = ""


def _as_compared(answer: str) -> str:
    """The same for one answer, however it was typed or tapped."""
    return "".join(answer.translate(HALF_WIDTH).translate(_SIGNS).split())


def _choose_worth(match: Match, move: Worth, now: float) -> None:
    _in_play(match).state_as(OnBoard).worth = awards.read_worth(match, move.points)


def _leaders(match: Match) -> list[str]:
    return [name for name, place in match.places().items() if place == 1]


def _is_tied(match: Match) -> bool:
    may_go_on = len(match.rounds) < MAX_PLAYED_ROUNDS
    return match.phase == "over" and len(_leaders(match)) > 1 and may_go_on


def _break_tie(match: Match, move: BreakTie, now: float) -> None:
    if not _is_tied(match):
        raise InputError(_("There is no tie to break."))
    match.finalists = _leaders(match)
    match.last_round = len(match.rounds) + 1
    match.phase = "result"


def _go_back(match: Match, move: Back, now: float) -> None:
    """From the podium, that is to the last hand."""
    number = match.number - 1 if match.phase == "round" else match.number
    if number > 0:
        match.turn_to(number)


def _set_clock(match: Match, move: Clock, now: float) -> None:
    """Add time, or take the clock away."""
    current = _in_play(match)
    if move.on:
        current.ends = max(now, current.ends or now) + MORE_SECONDS
    else:
        current.ends = None


def _reveal(match: Match, move: Reveal, now: float) -> None:
    """Show one more piece of help, or hide it all."""
    board = _in_play(match).state_as(OnBoard)
    if not move.on:
        board.shown = 0
    elif _next_help(match.current):
        board.shown += 1


def _next_help(current: Round) -> Help:
    """First a hint, then the explanation a piece at a time, then all the solutions."""
    shown = current.state_as(OnBoard).shown
    if not shown:
        return "hint"
    steps_shown = shown - 1
    steps = len(_pieces(current))
    if steps_shown < steps:
        return "steps"
    return "all" if steps_shown == steps else ""


def _pieces(current: Round) -> list[str]:
    """Each step of the explanation, and each run of sentences that leads up to one."""
    pieces: list[str] = []
    for are_steps, lines in groupby(current.explanation, lambda line: line.step is not None):
        texts = [line.text for line in lines]
        pieces += texts if are_steps else [" ".join(texts)]
    return pieces


def _view(match: Match) -> Extras:
    """What the teacher has asked to see."""
    if match.phase != "round":
        return {"tied": _is_tied(match)}
    current = match.current
    state = current.state_as(OnBoard)
    board: BoardView = {
        "next_help": _next_help(current),
        "hint": "",
        "steps": [],
        "called": state.called,
        "found": [answer.replace("*", "×") for answer in state.found],
        "worth": awards.worth_in(match, current),
        "worths": [*awards.worths(match)],
        "playing": [*current.turns],
        "fines": {name: turn.fine for name, turn in current.turns.items() if turn.fine},
        "more_seconds": MORE_SECONDS,
    }
    if state.shown:
        board["hint"] = str(current.hints[0])
        board["steps"] = _pieces(current)[: state.shown - 1]
    if state.called:
        board["verdict"] = verdict_view(match.judge(state.called), current.deal.puzzle)
    if board["next_help"]:
        return {"board": board}
    return {"board": board, **solutions_view(current)}


def _take(match: Match, name: str, now: float) -> None:
    """An answer earns nothing until the teacher says whose it was."""


def _close(match: Match, ending: Ending) -> None:
    match.turn_to(len(match.rounds))


def _sentences(match: Match) -> Iterator[str]:
    yield from ()


def _adjust(settings: Settings) -> Settings:
    return settings._replace(teams=read_teams(settings.teams), lives=0)


BOARD = Kind(
    name="board",
    seating="one_screen",
    hands=usual_hands,
    scoring=Scoring(_take, _close, _sentences, by_award=True),
    adjust=_adjust,
    pace=Pace(clock="ends_nothing", shows_results=False),
    round_state=OnBoard,
    moves={
        Answer: _call,
        Back: _go_back,
        Clock: _set_clock,
        Worth: _choose_worth,
        Award: awards.award,
        BreakTie: _break_tie,
        Reveal: _reveal,
    },
    timeless=(Award,),  # A tap may arrive after the next hand has been dealt.
    view=_view,
    put_aside=_forget_the_call,
)
