"""What a game keeps of someone's work on a hand: her steps so far, and what she was shown."""

from dataclasses import dataclass, field

from make24.engine.judge.checker import left_after
from make24.engine.judge.following import merit
from make24.engine.judge.verdict import Verdict
from make24.engine.puzzle.faces import spaced
from make24.game.coaching.history import MOST_SECONDS, MOST_SLIPS, SLIP, Attempt, hand_code
from make24.game.match import Match
from make24.game.moves import Move
from make24.game.rounds import Round
from make24.text.language import _


@dataclass
class Work:
    steps: str = ""  # those that she has typed, if they were true
    was_shown: bool = False  # a step's result, or the hand's solution
    slips: list[str] = field(default_factory=list)


@dataclass(kw_only=True)
class Shown(Move):
    """She has been told part of the answer, outside the room."""

    slip: str = ""  # the step, such as 7*8, if that was because she gave it a wrong result


def note_shown(match: Match, move: Shown, now: float) -> None:
    if match.phase == "round" and move.round == match.number:
        work = match.current.state_as(Work)
        work.was_shown = True
        if SLIP.fullmatch(move.slip) and len(work.slips) < MOST_SLIPS:
            work.slips.append(move.slip)


def found_unaided(played: Round) -> bool:
    was_shown = played.state_as(Work).was_shown
    return not was_shown and any(turn.unaided for turn in played.turns.values())


def go_on(match: Match, text: str) -> str | Verdict:
    """Her whole answer, with any steps before this text; or, if it is unfinished, a word on it."""
    work, puzzle = match.current.state_as(Work), match.current.deal.puzzle
    readings = [text]
    if work.steps and not text.startswith(work.steps):
        readings.append(f"{work.steps}, {text}")
    best = max(readings, key=lambda reading: merit(match.judge(reading)))
    if match.scoring_miss(match.judge(best)) is not None:
        return best
    for reading in reversed(readings):
        if left := left_after(reading, puzzle):
            goes_further = len(left) < len(left_after(work.steps, puzzle) or puzzle.cards)
            if goes_further or (reading == text and len(left) < len(puzzle.cards)):
                work.steps = reading
            message = _("That leaves {numbers}. Go on, or start again.", numbers=spaced(left))
            return Verdict("wrong_cards", message, left, reading)
    return best


def attempt_in(match: Match, played: Round) -> Attempt | None:
    """What a round adds to the history of its one player, if anything."""
    code = hand_code(played.deal.puzzle)
    turn = next(iter(played.turns.values()), None)
    if not (match.kind.activity and code and turn) or played.deal.hardness is None:
        return None
    # A hand that was not dealt may be one that she has just looked up.
    activity = "a" if match.settings.hands else match.kind.activity
    slips = tuple(played.state_as(Work).slips)
    if turn.outcome in ("missed", "wrong"):
        return Attempt(code, activity, "m", 0, slips)
    if turn.outcome != "right":
        return None
    seconds = min(max(1, round(turn.seconds or 0)), MOST_SECONDS)
    return Attempt(code, activity, "r" if found_unaided(played) else "h", seconds, slips)
