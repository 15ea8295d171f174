"""The sprint: as many hands as she can before its clock runs out, beside her best run."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from random import Random

from make24.game.dealing.stock import DEALING
from make24.game.kind import Occasion, Source
from make24.game.kinds import against
from make24.game.kinds.against import AGAINST
from make24.game.kinds.alone import as_played
from make24.game.match import Match
from make24.game.messages import Extras, RaceView
from make24.game.racing.runs import Played, Run, run_in
from make24.game.rounds import Ending, Round
from make24.game.settings import MAX_ROUNDS, Settings
from make24.game.sources import dealt_hands
from make24.text.errors import InputError
from make24.text.language import _

SECONDS = 180
SKIP_SECONDS = 5
HANDS_A_LEVEL = 4


def key_of(settings: Settings) -> str:
    """The same for sprints whose scores can be compared. Players' records hold it."""
    chosen = (getattr(settings, name) for name in ("seconds", "level", *DEALING))
    return " ".join("-" if value is None else str(value) for value in chosen)


def rising_hands(settings: Settings, occasion: Occasion) -> Source:
    def level_for(match: Match, chance: Random) -> int:
        return against.solved_in(match) // HANDS_A_LEVEL

    return dealt_hands(settings, occasion, level_for)


def _with_its_cost(played: Round) -> Played:
    hand = as_played(played)
    was_skipped = any(turn.outcome in ("missed", "wrong") for turn in played.turns.values())
    return hand._replace(seconds=hand.seconds + SKIP_SECONDS) if was_skipped else hand


def sprint_run(match: Match) -> Run:
    hands = tuple(_with_its_cost(played) for played in match.rounds if played.ending)
    return Run("sprint", hands, match.settings.seconds)


def race_against(match: Match, other: Run | None, opponent: str) -> RaceView:
    hands = other.hands if other else ()
    spent = accumulate(hand.seconds for hand in hands)
    left = (round(match.settings.seconds - seconds, 1) for seconds in spent)
    return {
        "opponent": opponent if other else "",
        "rival": 0,
        "yours": against.solved_in(match),
        "theirs": other.solved if other else 0,
        "to_win": 0,
        "pace": [seconds for seconds, hand in zip(left, hands, strict=True) if hand.answer],
        "skip_seconds": SKIP_SECONDS,
    }


def _view(match: Match) -> Extras:
    best = run_in(match.settings.code) if match.settings.code else None
    race = race_against(match, best, _("Your best"))
    race["key"] = key_of(match.settings)
    if best and race["yours"] > best.solved:
        race["verdict"] = _("A new best! It was {score}.", score=best.solved)
    else:
        race["verdict"] = (
            _("Your best is {score}.", score=best.solved)
            if best
            else _("That is your first sprint.")
        )
    return against.with_the_race(match, race, sprint_run(match), [])


def _close(match: Match, ending: Ending) -> None:
    is_unsolved = not as_played(match.current).answer
    if ending == "missed" and is_unsolved and match.ends is not None:
        match.ends -= SKIP_SECONDS
    match.fail_the_rest(ending)


def _sentences(match: Match) -> Iterator[str]:
    yield _("Solve as many hands as you can in {seconds} seconds.", seconds=match.settings.seconds)
    yield _("A skip costs {seconds} seconds.", seconds=SKIP_SECONDS)


def _adjust(settings: Settings) -> Settings:
    if not settings.seconds:
        raise InputError(_("A sprint needs a clock."))
    try:
        best = str(settings.code) if run_in(str(settings.code)) else ""
    except InputError:  # A damaged record must not stop her from setting another.
        best = ""
    return against.for_a_race(settings)._replace(rounds=MAX_ROUNDS, code=best, rival=0)


SPRINT = replace(
    AGAINST,
    name="sprint",
    hands=rising_hands,
    scoring=replace(AGAINST.scoring, close=_close, sentences=_sentences),
    adjust=_adjust,
    pace=replace(AGAINST.pace, clock="ends_match", shows_results=False),
    view=_view,
    usual_seconds=SECONDS,
    activity="s",
)
