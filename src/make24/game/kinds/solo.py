"""The solo game: a contest of one, who moves it on herself."""

from dataclasses import replace

from make24.game.coaching.history import MOST_SECONDS, Attempt, hand_code
from make24.game.kind import Pace
from make24.game.kinds.contest import CONTEST
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.rounds import Round, Turn
from make24.game.views import line_views


def attempt_in(match: Match, played: Round) -> Attempt | None:
    """What a round adds to the history of its one player, if anything."""
    code = hand_code(played.deal.puzzle)
    turn = next(iter(played.turns.values()), None)
    if not (match.kind.activity and code and turn) or played.deal.hardness is None:
        return None
    if turn.outcome in ("missed", "wrong"):
        return Attempt(code, match.kind.activity, "m")
    if turn.outcome != "right":
        return None
    seconds = min(max(1, round(turn.seconds or 0)), MOST_SECONDS)
    return Attempt(code, match.kind.activity, "r" if turn.unaided else "h", seconds)


def _view(match: Match) -> Extras:
    if match.phase == "result":
        view: Extras = {"explanation": line_views(match.current.explanation)}
        if attempt := attempt_in(match, match.current):
            view["attempt"] = attempt.text
        return view
    if match.phase != "over":
        return {}
    turns = [turn for played in match.rounds for turn in played.turns.values()]
    return {"marks": "".join(map(_mark, turns)), "solved": sum(1 for turn in turns if turn.points)}


def _mark(turn: Turn) -> str:
    """A round as a square to share, which gives no answer away."""
    if not turn.points:
        return "⬜"
    return "🟨" if turn.hints else "🟩"


SOLO = replace(
    CONTEST,
    name="solo",
    seating="alone",
    pace=Pace(presided=False, cut_short="missed"),  # Alone, moving on is giving up.
    view=_view,
    activity="s",
    endless=True,
)
