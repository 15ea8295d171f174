"""What a game keeps of someone's work on a hand: her steps so far, and what she was shown."""

from dataclasses import dataclass, field
from itertools import takewhile

from make24.engine.judge.checker import left_after
from make24.engine.judge.following import merit
from make24.engine.judge.verdict import Verdict
from make24.engine.method.explanation import Line
from make24.engine.method.own_way import lines_from
from make24.engine.puzzle.faces import spaced
from make24.game.coaching.history import MOST_SECONDS, MOST_SLIPS, SLIP, Attempt, hand_code
from make24.game.match import Match
from make24.game.moves import Move
from make24.game.racing.runs import Played
from make24.game.rounds import Round, Turn
from make24.text.language import _


@dataclass
class Work:
    steps: list[str] = field(default_factory=list)  # the true ones that she has typed
    was_shown: bool = False  # a step's result, or the hand's solution
    slips: list[str] = field(default_factory=list)
    to_beat: float | None = None  # the seconds that her opponent takes, if it finds this hand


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


def as_played(played: Round) -> Played:
    """A round that has ended, for its one player."""
    turn = next(iter(played.turns.values()), Turn())
    if not turn.points:
        return Played(played.deal.puzzle, played.lasted)
    helped = bool(turn.hints) or played.state_as(Work).was_shown
    return Played(played.deal.puzzle, turn.seconds or 0, turn.answer, helped)


def run_of_wins(match: Match) -> int:
    """How many of her latest hands she has solved, one after another."""
    ended = (as_played(played) for played in reversed(match.rounds) if played.ending)
    return len([*takewhile(lambda hand: hand.answer, ended)])


def explanation_of(played: Round) -> list[Line]:
    return lines_from(as_played(played).answer, played.easiest, played.deal.puzzle)


def go_on(match: Match, text: str) -> str | Verdict:
    """Her whole answer, with any steps before this text; or, if it is unfinished, a word on it."""
    work, puzzle = match.current.state_as(Work), match.current.deal.puzzle
    # She may go on from her last step, mend it by going on from an earlier, or start again.
    readings = [[*work.steps[:kept], text] for kept in range(len(work.steps), -1, -1)]
    best = max(map(", ".join, reversed(readings)), key=lambda whole: merit(match.judge(whole)))
    if match.scoring_miss(match.judge(best)) is not None:
        return best
    for steps in readings:
        if not (left := left_after(", ".join(steps), puzzle)):
            continue
        message = _("That is one number. Type a step or a whole answer.")
        if len(left) < len(left_after(", ".join(steps[:-1]), puzzle) or puzzle.cards):
            work.steps = steps
            message = _("That leaves {numbers}. Go on, or start again.", numbers=spaced(left))
        return Verdict("wrong_cards", message, left, text)
    return best


def attempt_in(match: Match, played: Round) -> Attempt | None:
    """What a round adds to the history of its one player, if anything."""
    code = hand_code(played.deal.puzzle)
    turn = next(iter(played.turns.values()), None)
    if not (match.kind.activity and code and turn) or played.deal.hardness is None:
        return None
    # A hand that was not dealt may be one that she has just looked up.
    activity = "a" if match.settings.hands else match.kind.activity
    work = played.state_as(Work)
    slips = tuple(work.slips)
    if turn.outcome in ("missed", "wrong"):
        return Attempt(code, activity, "m", min(round(work.to_beat or 0), MOST_SECONDS), slips)
    if turn.outcome != "right":
        return None
    seconds = min(max(1, round(turn.seconds or 0)), MOST_SECONDS)
    return Attempt(code, activity, "r" if found_unaided(played) else "h", seconds, slips)
