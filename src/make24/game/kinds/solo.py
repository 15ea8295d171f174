"""The solo game: a contest of one, who moves it on herself."""

from dataclasses import replace

from make24.game.kind import Pace
from make24.game.kinds.contest import CONTEST
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.rounds import Turn
from make24.game.views import line_views


def _view(match: Match) -> Extras:
    if match.phase == "result":
        return {"explanation": line_views(match.current.explanation)}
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
    endless=True,
)
