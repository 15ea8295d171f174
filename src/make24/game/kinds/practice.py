"""Practice: hands that fit the player, or those that she missed and has chosen to try again."""

from collections.abc import Iterator
from dataclasses import replace

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import in_numerals
from make24.engine.puzzle.rules import WHOLE
from make24.game.coaching.choosing import next_hand
from make24.game.coaching.history import Attempt, hand_code, puzzle_of
from make24.game.coaching.ladder import rung_of
from make24.game.coaching.progress import sitting_report
from make24.game.coaching.skill import read_skill, skill_after
from make24.game.dealing.deal import Deal, rated
from make24.game.dealing.shuffle import seeded
from make24.game.kind import Occasion, Source
from make24.game.kinds.alone import attempt_in
from make24.game.kinds.coached import COACHED, coached_view, unhurried
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.settings import Settings
from make24.game.views import hand_view
from make24.text.errors import InputError
from make24.text.language import _

SITTING = 10  # hands


def attempts_in(match: Match) -> list[Attempt]:
    return [attempt for played in match.rounds if (attempt := attempt_in(match, played))]


def shown_puzzle(code: str) -> Puzzle:
    """Small hands are for beginners, who have met no letters and no fractions."""
    puzzle = puzzle_of(code)
    return in_numerals(puzzle._replace(rules=WHOLE)) if len(puzzle.cards) < 4 else puzzle


def missed_among(attempts: list[Attempt]) -> list[Puzzle]:
    return [shown_puzzle(attempt.hand) for attempt in attempts if attempt.result == "m"]


def _fitting_hands(settings: Settings, occasion: Occasion) -> Source:
    chance = seeded(occasion.seed)

    def fitting_hand(match: Match) -> Iterator[Deal]:
        yield rated(
            shown_puzzle(next_hand(skill_after(settings.skill, attempts_in(match)), chance))
        )

    return fitting_hand


def _to_try_again(settings: Settings) -> list[str]:
    """Those that she picked or else, the longest waiting first, all."""
    picked = [hand_code(puzzle) or "" for puzzle in settings.own_puzzles()]
    return picked or read_skill(settings.skill).missed


def _missed_hands(settings: Settings, occasion: Occasion) -> Source:
    codes = _to_try_again(settings)

    def missed_hand(match: Match) -> Iterator[Deal]:
        yield rated(shown_puzzle(codes[len(match.rounds)]))

    return missed_hand


def warning_of(match: Match) -> str:
    """A hand that she missed never comes back unannounced."""
    code = hand_code(match.current.deal.puzzle)
    came_back = match.kind is PRACTICE and code in read_skill(match.settings.skill).missed
    return _("You missed this one a while ago. Have another go!") if came_back else ""


def _view(match: Match) -> Extras:
    if match.phase == "round":
        return {**coached_view(match), "remark": warning_of(match)}
    if match.phase != "over":
        return coached_view(match)
    attempts = attempts_in(match)
    return {
        **coached_view(match),
        "waiting": len(skill_after(match.settings.skill, attempts).missed),
        "report": sitting_report(match.settings.skill, attempts),
        "missed": [*map(hand_view, missed_among(attempts))],
    }


def _adjust(settings: Settings) -> Settings:
    skill = read_skill(settings.skill)
    return unhurried(Settings(settings.kind, settings.rounds or SITTING, skill=skill.text))


def _adjust_to_missed(settings: Settings) -> Settings:
    missed = _to_try_again(settings)
    if not missed or not all(code and rung_of(code) for code in missed):
        raise InputError(_("No hands are waiting to be tried again."))
    adjusted = _adjust(settings)
    return adjusted._replace(rounds=min(adjusted.rounds, len(missed)), hands=settings.hands)


PRACTICE = replace(
    COACHED, name="practice", hands=_fitting_hands, adjust=_adjust, view=_view, activity="p"
)
AGAIN = replace(PRACTICE, name="again", hands=_missed_hands, adjust=_adjust_to_missed, activity="a")
