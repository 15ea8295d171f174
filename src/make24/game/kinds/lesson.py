"""A lesson: one hand to watch, one with a guide, and then her own until she has passed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from make24.engine.difficulty.model import LEVELS
from make24.engine.method.explanation import Made, easiest_making, has_spare_cards
from make24.engine.method.patterns import is_of_pattern, made_by
from make24.engine.puzzle.faces import in_numerals
from make24.game.coaching.history import Attempt, hand_code
from make24.game.coaching.lessons import MOST_OWN_HANDS, TO_PASS, Lesson, lesson_after, read_lesson
from make24.game.dealing.deal import Deal
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.shuffle import seeded
from make24.game.kind import Occasion, Source
from make24.game.kinds.alone import found_unaided
from make24.game.kinds.coached import COACHED, coached_view, unhurried
from make24.game.match import Match
from make24.game.messages import Extras, Stage
from make24.game.settings import Settings
from make24.text.language import _

OPENING: tuple[Stage, ...] = ("watch", "guided")


def _hands(settings: Settings, occasion: Occasion) -> Source:
    lesson = read_lesson(settings.lesson)
    dealer = Dealer(settings.stock, seeded(occasion.seed), occasion.played)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        while True:
            deal = yield from dealer.found(*LEVELS)
            is_new = all(deal.puzzle.key != played.deal.puzzle.key for played in match.rounds)
            as_example = len(match.rounds) < len(OPENING)
            yield as_shown(lesson, deal) if is_new and teaches(lesson, deal, as_example) else None

    return next_hand


def as_shown(lesson: Lesson, deal: Deal) -> Deal:
    """The ace waits for the other letters."""
    return deal if lesson.max_card > 10 else deal._replace(puzzle=in_numerals(deal.puzzle))


def teaches(lesson: Lesson, deal: Deal, as_example: bool = False) -> bool:
    """Whether the way that she would find first, knowing no pattern, is the lesson's.

    An example has no step that distracts by changing nothing.
    """
    made = easiest_making(deal.puzzle, deal.method._replace(pattern=None))
    assert made and made.step
    if as_example and not all(map(_every_step_counts, made.parts)):
        return False
    if lesson.pattern and made_by(lesson.pattern) and all(part.step for part in made.parts):
        return False  # These lessons say to start from a card that is a factor.
    if lesson.pattern:
        return is_of_pattern(made.step, lesson.pattern)
    high_enough = max(deal.puzzle.cards) >= lesson.top_card
    return high_enough and has_spare_cards(made) == lesson.spare_cards


def _every_step_counts(made: Made) -> bool:
    return not has_spare_cards(made) and all(map(_every_step_counts, made.parts))


def _stage(number: int) -> Stage:
    return OPENING[number - 1] if 0 < number <= len(OPENING) else "own"


def _begin(match: Match) -> None:
    if _stage(match.number) == "watch":
        match.end_round("skipped")


def _solved_unaided(match: Match) -> int:
    return sum(map(found_unaided, match.rounds[len(OPENING) :]))


def _passed(match: Match) -> bool:
    return _solved_unaided(match) >= TO_PASS


def _view(match: Match) -> Extras:
    lesson = read_lesson(match.settings.lesson)
    following = lesson_after(lesson)
    view = coached_view(match)
    # She has seen its opening hands, but they were not her own.
    for place, played in enumerate(match.rounds[: len(OPENING)]):
        code = hand_code(played.deal.puzzle)
        view["attempts"][place] = Attempt(code, "l", "h").text if code else ""
    if _stage(match.number) != "own":
        view["goes_on"] = False  # She is told what comes next.
    return {
        **view,
        "lesson": {
            "name": lesson.name,
            "title": _(lesson.title),
            "idea": _(lesson.idea),
            "stage": _stage(match.number),
            "solved": _solved_unaided(match),
            "to_pass": TO_PASS,
            "passed": _passed(match),
            "next": following.name if following else None,
        },
    }


def _adjust(settings: Settings) -> Settings:
    return settings_for(read_lesson(settings.lesson))


def example_of(lesson: Lesson, seed: object) -> Deal:
    """As the lesson opens with, for a teacher to show."""
    dealer = Dealer(settings_for(lesson).stock, seeded(seed))
    deals = chain.from_iterable(map(dealer.fresh, LEVELS))
    return as_shown(lesson, next(deal for deal in deals if teaches(lesson, deal, as_example=True)))


def settings_for(lesson: Lesson) -> Settings:
    return unhurried(
        Settings(
            kind=LESSON.name,
            lesson=lesson.name,
            rounds=len(OPENING) + MOST_OWN_HANDS,
            hand_size=lesson.hand_size,
            max_card=lesson.max_card,
            target=lesson.target,
            pattern=lesson.pattern,
            needs=lesson.needs,
            rules=lesson.rules,
        )
    )


LESSON = replace(
    COACHED,
    name="lesson",
    hands=_hands,
    adjust=_adjust,
    view=_view,
    begin=_begin,
    done=_passed,
    activity="l",
)
