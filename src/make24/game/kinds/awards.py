"""The points that a teacher gives and takes on the class board."""

from dataclasses import dataclass, field

from make24.engine.judge.checker import judge, points_for
from make24.engine.puzzle.decks import POINTS
from make24.game.match import Match
from make24.game.moves import Named, Switch
from make24.game.rounds import Round, Turn
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import whole_number

HALF = POINTS // 2
BY_LEVEL = {"easy": 1, "medium": 2, "hard": 3, "expert": 3, None: 2}  # None has no solution.
UNCHOSEN = 0


@dataclass
class OnBoard:
    """What the class sees of one hand."""

    shown: int = 0  # how many pieces of help
    called: str = ""  # an answer that everyone is looking at
    found: list[str] = field(default_factory=list)  # the right ones among those so far
    worth: int | None = None  # what the teacher has chosen for her next award


@dataclass(kw_only=True)
class Award(Named, Switch):
    points: int | None = None  # those that she saw on the screen


def worths(match: Match) -> tuple[int, ...]:
    """What she may choose from. A negative one takes points away."""
    if match.settings.by_level:
        return 3, 2, 1, -1
    lesser = [points for _miss, points in match.stock.deck.near_points] or [HALF]
    return POINTS, *lesser, -HALF, -POINTS


def worth_in(match: Match, played: Round) -> int:
    if (chosen := played.state_as(OnBoard).worth) is not None:
        return chosen
    return BY_LEVEL[played.deal.level] if match.settings.by_level else POINTS


def read_worth(match: Match, points: int) -> int:
    if points not in worths(match):
        raise InputError(_("Choose how many points to give."))
    return points


def _nearness_scores(match: Match) -> bool:
    return bool(match.stock.deck.near_points) and not match.settings.by_level


def _earned(played: Round) -> int:
    """By the answer on show."""
    deal, called = played.deal, played.state_as(OnBoard).called
    verdict = judge(called, deal.puzzle, solvable=deal.hardness is not None)
    return points_for(verdict, deal.puzzle)


def suggest_worth(match: Match, played: Round) -> None:
    """Where nearness scores, offer what the answer on show earns. For nothing, she must choose."""
    board = played.state_as(OnBoard)
    if _nearness_scores(match) and board.called:
        board.worth = _earned(played) or UNCHOSEN


def award(match: Match, move: Award, now: float) -> None:
    """Give a team the points that she saw on the screen, or undo that."""
    played = match.rounds[whole_number(move.round, 1, len(match.rounds), _("Round")) - 1]
    name, board = move.name, played.state_as(OnBoard)
    if name not in played.turns:
        raise InputError(_("There is no such team."))
    turn = played.turns[name]
    worth = worth_in(match, played) if move.points is None else move.points
    if worth < 0:
        turn.fine = -read_worth(match, worth) if move.on else 0
        board.worth = None  # or the next right answer would lose points too
        suggest_worth(match, played)
    elif move.on:
        if (points := read_worth(match, worth)) != turn.points:
            played.turns[name] = _awarded(match, played, points, turn.fine)
    elif turn.points:
        if not _nearness_scores(match) or board.called in ("", turn.answer):
            board.worth = turn.points  # so that moving an award to another team keeps its worth
        played.turns[name] = Turn(fine=turn.fine)
    match.players[name].score = match.points_of(name)
    match.amended.add(played.number)


def _awarded(match: Match, played: Round, points: int, fine: int) -> Turn:
    """With the answer on show, if it is the one that earns these points."""
    earned, called = _earned(played), played.state_as(OnBoard).called
    if not _nearness_scores(match):
        return Turn("right", called if earned == POINTS else "", points=points, fine=fine)
    answer = called if earned == points else ""
    return Turn("right" if points == POINTS else "near", answer, points=points, fine=fine)
