"""The contest: everyone has one answer, and each right one scores. With lives, it is a knockout."""

from collections.abc import Iterator

from make24.game.kind import Kind, Pace, Scoring
from make24.game.match import Match
from make24.game.settings import Settings
from make24.game.sources import usual_hands
from make24.text.language import _, ngettext


def _take(match: Match, name: str, now: float) -> None:
    if match.current.turns[name].outcome in ("right", "near"):
        match.pay(name)
    else:
        match.fail(name, "wrong")


def _sentences(match: Match) -> Iterator[str]:
    yield _("You may send one answer in each round.")
    if lives := match.settings.lives:
        yield ngettext(
            "You have {count} life. A wrong answer, or none in time, costs it.",
            "You have {count} lives. A wrong answer, or none in time, costs one.",
            lives,
        )
    yield _("Tapping cards to try things out costs nothing.")


def _adjust(settings: Settings) -> Settings:
    return settings


CONTEST = Kind(
    name="contest",
    seating="devices",
    hands=usual_hands,
    scoring=Scoring(_take, Match.fail_the_rest, _sentences),
    adjust=_adjust,
    pace=Pace(extra_time=True),
)
