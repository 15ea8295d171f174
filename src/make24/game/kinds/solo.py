"""The solo game: a contest of one, who moves it on herself."""

from dataclasses import replace

from make24.game.kind import Pace
from make24.game.kinds.alone import Shown, Work, attempt_in, go_on, note_shown
from make24.game.kinds.contest import CONTEST
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.rounds import Round
from make24.game.views import line_views

FOUND, HELPED, MISSED = "🟩🟨⬜"


def _view(match: Match) -> Extras:
    attempts = (attempt_in(match, played) for played in match.rounds)
    view: Extras = {"attempts": [attempt.text if attempt else "" for attempt in attempts]}
    if match.phase == "result":
        view["explanation"] = line_views(match.current.explanation)
        view["helped"] = _mark(match.current) == HELPED
    # She may leave at the last result, and has then played it all.
    if match.phase == "over" or (match.phase == "result" and not match.has_next):
        marks = [*map(_mark, match.rounds)]
        view |= {"marks": "".join(marks), "solved": len(marks) - marks.count(MISSED)}
    return view


def _mark(played: Round) -> str:
    """A round as a square to share, which gives no answer away."""
    turns = played.turns.values()
    if not any(turn.points for turn in turns):
        return MISSED
    was_helped = played.state_as(Work).was_shown or any(turn.hints for turn in turns)
    return HELPED if was_helped else FOUND


SOLO = replace(
    CONTEST,
    name="solo",
    seating="alone",
    pace=Pace(presided=False, cut_short="missed"),  # Alone, moving on is giving up.
    round_state=Work,
    moves={Shown: note_shown},
    timeless=(Shown,),
    go_on=go_on,
    view=_view,
    activity="s",
    endless=True,
)
