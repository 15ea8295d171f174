"""Homework: a teacher's hands, with help, from wherever the player last stopped."""

from collections.abc import Iterator
from dataclasses import replace

from make24.game.dealing.deal import Deal, rated
from make24.game.kind import Occasion, Source
from make24.game.kinds.against import take_only_exact
from make24.game.kinds.alone import as_played
from make24.game.kinds.challenge import settings_of
from make24.game.kinds.coached import COACHED, coached_view
from make24.game.match import Match
from make24.game.messages import Extras, HomeworkView
from make24.game.racing.homework import key_of_try, to_play
from make24.game.racing.runs import Run, code_of, run_in
from make24.game.settings import Settings
from make24.game.views import played_view
from make24.text.errors import InputError
from make24.text.language import _


def _hands(settings: Settings, occasion: Occasion) -> Source:
    run = run_in(settings.code)

    def next_hand(match: Match) -> Iterator[Deal]:
        deal = rated(run.hands[run.done + len(match.rounds)].puzzle)
        if deal.hardness is None:
            raise InputError(_("A hand of this homework has no solution."))
        yield deal

    return next_hand


def homework_run(match: Match) -> Run:
    """All that she has done of it. A hand that she left in play is still to do."""
    run = run_in(match.settings.code)
    played = [as_played(one) for one in match.rounds if one.ending and not one.was_left]
    done = run.done + len(played)
    return run._replace(hands=(*run.hands[: run.done], *played, *run.hands[done:]), done=done)


def _view(match: Match) -> Extras:
    run = homework_run(match)
    homework: HomeworkView = {
        "key": key_of_try(run),
        "title": run.title,
        "number": run_in(match.settings.code).done + match.number,
        "count": len(run.hands),
        "solved": run.solved,
        "done": run.done,
        "code": code_of(run),
    }
    if match.phase == "over":
        homework["missed"] = [played_view(one) for one in run.hands[: run.done] if not one.answer]
    return {**coached_view(match), "homework": homework}


def _adjust(settings: Settings) -> Settings:
    run = run_in(str(settings.code))
    if run.game != "homework":
        raise InputError(_("That code is a challenge, and no homework."))
    run = to_play(run._replace(name=""))
    rounds = len(run.hands) - run.done
    return settings_of(run)._replace(kind=HOMEWORK.name, rounds=rounds, code=code_of(run))


HOMEWORK = replace(
    COACHED,
    name="homework",
    hands=_hands,
    scoring=replace(COACHED.scoring, take=take_only_exact),
    adjust=_adjust,
    view=_view,
    activity="p",
)
