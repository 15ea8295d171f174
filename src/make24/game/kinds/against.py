"""What games against an opponent share. An opponent is only a time and an answer for each hand."""

from collections.abc import Iterator
from dataclasses import replace

from make24.game.kind import Scoring
from make24.game.kinds.alone import Work, as_played
from make24.game.kinds.solo import SOLO
from make24.game.match import Match
from make24.game.messages import Extras, RaceView
from make24.game.racing.runs import Played, Run, code_of
from make24.game.rounds import Round
from make24.game.settings import Settings
from make24.game.views import played_view
from make24.text.language import _


def set_time_to_beat(match: Match, seconds: float) -> None:
    """The round ends then, as it would by a clock, so a pause or a restart holds both sides."""
    current = match.current
    if current.ends is None or current.began + seconds <= current.ends:  # or the clock beats both
        current.state_as(Work).to_beat = seconds
        current.ends = current.began + seconds


def was_taken(played: Round) -> bool:
    """By the opponent. She gives a hand to it by skipping, but not by leaving the game."""
    has_failed = any(turn.outcome in ("missed", "wrong") for turn in played.turns.values())
    return has_failed and played.state_as(Work).to_beat is not None


def solved_in(match: Match) -> int:
    return sum(1 for played in match.rounds if as_played(played).answer)


def score_of(match: Match) -> tuple[int, int]:
    """Hers, and her opponent's."""
    return solved_in(match), sum(map(was_taken, match.rounds))


def race_run(match: Match) -> Run:
    hands = tuple(as_played(played) for played in match.rounds if played.ending)
    return Run("race", hands, match.settings.seconds)


def _is_played_out(match: Match) -> bool:
    all_were_played = len(match.rounds) == match.last_round and not match.current.was_left
    return match.kind.done(match) or all_were_played


def _verdict_on(race: RaceView) -> str:
    if race["yours"] == race["theirs"]:
        return _("A tie!")
    return _("You win!") if race["won"] else _("{name} wins!", name=race["opponent"])


def with_the_race(match: Match, race: RaceView, run: Run, theirs: list[float | None]) -> Extras:
    """The view of a game alone, with its race. `theirs` are the opponent's seconds on her hands."""
    view = SOLO.view(match)
    if match.phase == "result":
        view["goes_on"] = bool(as_played(match.current).answer) and not view["helped"]
    if view.get("marks"):
        was_left = match.kind.pace.shows_results and not _is_played_out(match)
        race["won"] = race["yours"] > race["theirs"] and not was_left
        race.setdefault("verdict", "" if was_left else _verdict_on(race))
        race["hands"] = [*map(played_view, run.hands)]
        race["times"] = theirs[: len(run.hands)]
        view["result"] = code_of(run)
    return {**view, "race": race}


def race_view(match: Match, opponent: str, answer: str, rival: int = 0, to_win: int = 0) -> Extras:
    """`answer` is the opponent's to the hand on the table, if she has lost it."""
    yours, theirs = score_of(match)
    race: RaceView = {
        "opponent": opponent,
        "rival": rival,
        "yours": yours,
        "theirs": theirs,
        "to_win": to_win,
    }
    times = [played.state_as(Work).to_beat for played in match.rounds]
    if match.phase == "round" and (to_beat := times[-1]) is not None:
        race["to_beat"] = to_beat
    if answer:
        race["taken"] = answer
    return with_the_race(match, race, race_run(match), times)


def has_just_lost(match: Match) -> bool:
    return match.phase == "result" and was_taken(match.current)


def seconds_if_solved(hand: Played) -> float | None:
    return hand.seconds if hand.answer else None


def take_only_exact(match: Match, name: str, now: float) -> None:
    """Only an exact answer counts, and any other costs only its time."""
    turn = match.current.turns[name]
    if turn.outcome == "right":
        match.pay(name)
    else:
        turn.outcome, turn.miss = "", 0


def _sentences(match: Match) -> Iterator[str]:
    yield _("The first to be right takes the hand. A wrong answer costs only time.")


def for_a_race(settings: Settings) -> Settings:
    return settings._replace(lives=0, hints=False, unsolvable="skip", hands=())


AGAINST = replace(
    SOLO,
    scoring=Scoring(take_only_exact, Match.fail_the_rest, _sentences),
    adjust=for_a_race,
    usual_seconds=0,
    counts_hands=True,
    activity="v",
    endless=False,
)
