"""The points that a teacher gives and takes on the class board."""

from make24.engine.judge.checker import judge, points_for
from make24.engine.puzzle.decks import POINTS
from make24.game.match import Match
from make24.game.messages import Message, switched_on
from make24.game.rounds import Round, Turn
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import whole_number

HALF = POINTS // 2
BY_LEVEL = {"easy": 1, "medium": 2, "hard": 3, "expert": 3, None: 2}  # None has no solution.
UNCHOSEN = 0


def worths(match: Match) -> tuple[int, ...]:
    """What she may choose from. A negative one takes points away."""
    if match.settings.by_level:
        return 3, 2, 1, -1
    lesser = [points for _miss, points in match.stock.deck.near_points] or [HALF]
    return POINTS, *lesser, -HALF, -POINTS


def worth_in(match: Match, played: Round) -> int:
    if played.worth is not None:
        return played.worth
    return BY_LEVEL[played.deal.level] if match.settings.by_level else POINTS


def read_worth(match: Match, points: object) -> int:
    if type(points) is not int or points not in worths(match):
        raise InputError(_("Choose how many points to give."))
    return points


def _nearness_scores(match: Match) -> bool:
    return bool(match.stock.deck.near_points) and not match.settings.by_level


def _earned(played: Round) -> int:
    """By the answer on show."""
    deal = played.deal
    verdict = judge(played.called, deal.puzzle, solvable=deal.hardness is not None)
    return points_for(verdict, deal.puzzle)


def suggest_worth(match: Match, played: Round) -> None:
    """Where nearness scores, offer what the answer on show earns. For nothing, she must choose."""
    if _nearness_scores(match) and played.called:
        played.worth = _earned(played) or UNCHOSEN


def award(match: Match, message: Message, now: float) -> None:
    """Give a team the points that she saw on the screen, or undo that."""
    played = match.rounds[whole_number(message.get("round"), 1, len(match.rounds), _("Round")) - 1]
    name = message.get("name")
    if not isinstance(name, str) or name not in played.turns:
        raise InputError(_("There is no such team."))
    turn = played.turns[name]
    worth = message.get("points", worth_in(match, played))
    if isinstance(worth, int) and worth < 0:
        turn.fine = -read_worth(match, worth) if switched_on(message) else 0
        played.worth = None  # or the next right answer would lose points too
        suggest_worth(match, played)
    elif switched_on(message):
        if (points := read_worth(match, worth)) != turn.points:
            played.turns[name] = _awarded(match, played, points, turn.fine)
    elif turn.points:
        if not _nearness_scores(match) or played.called in ("", turn.answer):
            played.worth = turn.points  # so that moving an award to another team keeps its worth
        played.turns[name] = Turn(fine=turn.fine)
    match.players[name].score = match.points_of(name)
    match.amended.add(played.number)


def _awarded(match: Match, played: Round, points: int, fine: int) -> Turn:
    """With the answer on show, if it is the one that earns these points."""
    earned = _earned(played)
    if not _nearness_scores(match):
        return Turn("right", played.called if earned == POINTS else "", points=points, fine=fine)
    answer = played.called if earned == points else ""
    return Turn("right" if points == POINTS else "near", answer, points=points, fine=fine)
