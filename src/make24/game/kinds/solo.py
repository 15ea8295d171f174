"""The solo game: a contest of one, who moves it on herself."""

from dataclasses import replace

from make24.game.kind import Pace
from make24.game.kinds.alone import (
    Shown,
    Work,
    as_played,
    attempt_in,
    explanation_of,
    found_unaided,
    go_on,
    note_shown,
    run_of_wins,
)
from make24.game.kinds.contest import CONTEST
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.racing.runs import MISSED
from make24.game.views import line_views, played_view


def _view(match: Match) -> Extras:
    attempts = (attempt_in(match, played) for played in match.rounds)
    view: Extras = {
        "attempts": [attempt.text if attempt else "" for attempt in attempts],
        "run": run_of_wins(match),
    }
    if match.phase == "round" and match.number > 1 and match.kind.pace.shows_results:
        view["previous"] = played_view(as_played(match.rounds[-2]))
    if match.phase == "result":
        view["explanation"] = line_views(explanation_of(match.current))
        view["helped"] = as_played(match.current).helped
        view["goes_on"] = found_unaided(match.current) and match.has_next
    # She may leave at the last result, and has then played it all.
    if match.phase == "over" or (match.phase == "result" and not match.has_next):
        marks = [as_played(played).mark for played in match.rounds]
        view |= {"marks": "".join(marks), "solved": len(marks) - marks.count(MISSED)}
    return view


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
