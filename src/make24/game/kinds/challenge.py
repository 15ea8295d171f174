"""A challenge: the hands of someone's code, against her times, as a race or as a sprint."""

from collections.abc import Iterator
from dataclasses import replace

from make24.game.dealing.deal import Deal, rated
from make24.game.dealing.stock import targets_text
from make24.game.kind import Occasion, Source
from make24.game.kinds import against, sprint
from make24.game.kinds.against import AGAINST
from make24.game.match import Match
from make24.game.messages import Extras
from make24.game.racing.packing import code_in
from make24.game.racing.runs import Run, run_in
from make24.game.settings import MAX_ROUNDS, Settings, usual_for
from make24.text.language import _


def _run_in(match: Match) -> Run:
    return run_in(match.settings.code)


def _name_in(run: Run) -> str:
    return run.name or _("A friend")


def _hands(settings: Settings, occasion: Occasion) -> Source:
    hands = run_in(settings.code).hands
    # Whoever outruns a sprint goes on with new hands.
    dealt_hand = sprint.rising_hands(settings, occasion)

    def next_hand(match: Match) -> Iterator[Deal | None]:
        if len(match.rounds) < len(hands):
            yield rated(hands[len(match.rounds)].puzzle)
        else:
            yield from dealt_hand(match)

    return next_hand


def _begin(match: Match) -> None:
    hand = _run_in(match).hands[match.number - 1]
    if hand.answer:
        against.set_time_to_beat(match, hand.seconds)


def _race_view(match: Match) -> Extras:
    run = _run_in(match)
    answer = run.hands[match.number - 1].answer if against.has_just_lost(match) else ""
    return against.race_view(match, _name_in(run), answer)


def _sprint_view(match: Match) -> Extras:
    run = _run_in(match)
    race = sprint.race_against(match, run, _name_in(run))
    theirs = [*map(against.seconds_if_solved, run.hands)]
    return against.with_the_race(match, race, sprint.sprint_run(match), theirs)


def _adjust(settings: Settings) -> Settings:
    """Everything comes from the code."""
    code = code_in(str(settings.code))
    run = run_in(code)
    if run.game == "sprint":
        return settings_of(run)._replace(
            code=code,
            seconds=run.seconds or sprint.SECONDS,
            kind=SPRINT_CHALLENGE.name,
            rounds=MAX_ROUNDS,
        )
    return settings_of(run)._replace(code=code, kind=CHALLENGE.name, rounds=len(run.hands))


def settings_of(run: Run) -> Settings:
    """With the targets and, in a deck that has any card, the cards that the run's hands span."""
    first = run.hands[0].puzzle
    settings = against.for_a_race(usual_for(first.deck.name, Settings()))._replace(
        seconds=run.seconds,
        rules=first.rules.name,
        hand_size=max(len(hand.puzzle.cards) for hand in run.hands),
    )
    targets = sorted(hand.puzzle.target for hand in run.hands)
    low, high = targets[0], targets[-1]
    spanned = range(low, high + 1) if isinstance(low, int) and isinstance(high, int) else (low,)
    settings = settings._replace(target=targets_text(spanned))
    if run.hands[0].puzzle.deck.pile:
        return settings
    cards = [int(card) for hand in run.hands for card in hand.puzzle.cards]
    return settings._replace(min_card=min(1, *cards), max_card=max(9, *cards))


CHALLENGE = replace(
    AGAINST, name="challenge", hands=_hands, adjust=_adjust, begin=_begin, view=_race_view
)
SPRINT_CHALLENGE = replace(
    sprint.SPRINT, name="sprint-challenge", hands=_hands, adjust=_adjust, view=_sprint_view
)
