"""The class board: a match between teams, in which only the teacher scores and moves things on."""

from collections.abc import Iterator
from itertools import groupby

from make24.game.kind import Kind, Pace, Scoring
from make24.game.kinds import awards
from make24.game.match import Match
from make24.game.messages import BoardView, Extras, Help, Message, answer_in, switched_on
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


def _in_play(match: Match) -> Round:
    if match.phase != "round":
        raise InputError(_("That round is not being played."))
    return match.current


def _call(match: Match, message: Message, now: float) -> None:
    """Show the class an answer, and its verdict."""
    current = _in_play(match)
    current.called = answer_in(message)
    awards.suggest_worth(match, current)
    known = map(_as_compared, current.found)
    if match.judge(current.called) and _as_compared(current.called) not in known:
        current.found = [*current.found[1 - MOST_FOUND :], current.called]


def _as_compared(answer: str) -> str:
    """The same for one answer, however it was typed or tapped."""
    return "".join(answer.translate(HALF_WIDTH).translate(_SIGNS).split())


def _choose_worth(match: Match, message: Message, now: float) -> None:
    _in_play(match).worth = awards.read_worth(match, message.get("points"))


def _leaders(match: Match) -> list[str]:
    return [name for name, place in match.places().items() if place == 1]


def _is_tied(match: Match) -> bool:
    may_go_on = len(match.rounds) < MAX_PLAYED_ROUNDS
    return match.phase == "over" and len(_leaders(match)) > 1 and may_go_on


def _break_tie(match: Match, message: Message, now: float) -> None:
    if not _is_tied(match):
        raise InputError(_("There is no tie to break."))
    match.finalists = _leaders(match)
    match.last_round = len(match.rounds) + 1
    match.phase = "result"


def _go_back(match: Match, message: Message, now: float) -> None:
    """From the podium, that is to the last hand."""
    number = match.number - 1 if match.phase == "round" else match.number
    if number > 0:
        match.turn_to(number)


def _set_clock(match: Match, message: Message, now: float) -> None:
    """Add time, or take the clock away."""
    current = _in_play(match)
    if switched_on(message):
        current.ends = max(now, current.ends or now) + MORE_SECONDS
    else:
        current.ends = None


def _reveal(match: Match, message: Message, now: float) -> None:
    """Show one more piece of help, or hide it all."""
    current = _in_play(match)
    if not switched_on(message):
        current.shown = 0
    elif _next_help(current):
        current.shown += 1


def _next_help(current: Round) -> Help:
    """First a hint, then the explanation a piece at a time, then all the solutions."""
    if not current.shown:
        return "hint"
    steps_shown = current.shown - 1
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
    board: BoardView = {
        "next_help": _next_help(current),
        "hint": "",
        "steps": [],
        "called": current.called,
        "found": [answer.replace("*", "×") for answer in current.found],
        "worth": awards.worth_in(match, current),
        "worths": [*awards.worths(match)],
        "playing": [*current.turns],
        "fines": {name: turn.fine for name, turn in current.turns.items() if turn.fine},
        "more_seconds": MORE_SECONDS,
    }
    if current.shown:
        board["hint"] = str(current.hints[0])
        board["steps"] = _pieces(current)[: current.shown - 1]
    if current.called:
        board["verdict"] = verdict_view(match.judge(current.called), current.deal.puzzle)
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
    pace=Pace(clock_ends_round=False, shows_results=False),
    moves={
        "answer": _call,
        "back": _go_back,
        "clock": _set_clock,
        "worth": _choose_worth,
        "award": awards.award,
        "break_tie": _break_tie,
        "reveal": _reveal,
    },
    timeless=("award",),  # A tap may arrive after the next hand has been dealt.
    view=_view,
)
