"""What a kind of game is. Each one is a module in kinds/."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from make24.engine.judge.verdict import Verdict
from make24.game.coaching.history import Activity
from make24.game.dealing.deal import Deal
from make24.game.messages import Extras, Seating
from make24.game.moves import Move
from make24.game.rounds import Ending, NoState, Outcome
from make24.game.settings import Settings

if TYPE_CHECKING:
    from make24.game.match import Match

# Looks for a match's next hand. It yields None at each miss, so that a server can do other work.
Source = Callable[["Match"], Iterator[Deal | None]]
Act = Callable[["Match", Any, float], None]  # makes a move, of the type that it is listed under


class Occasion(NamedTuple):
    """What a match's hands may depend on, beside its settings."""

    today: date
    seed: object = None
    played: Sequence[Deal] = ()  # hands to avoid


@dataclass(frozen=True)
class Scoring:
    """What an answer earns."""

    take: Callable[[Match, str, float], None]  # a player's turn has just got an answer
    close: Callable[[Match, Ending], None]  # the round is ending
    sentences: Callable[[Match], Iterator[str]]  # these rules, for the players
    open_outcomes: tuple[Outcome, ...] = ("",)  # with which a player may answer again
    forgives_typos: bool = True
    by_award: bool = False  # The host gives the points, so they stand while the round is open.


@dataclass(frozen=True)
class Pace:
    """Who moves the game on. Only on separate devices does a result pass by itself."""

    # The settings' seconds are those of each round, or of the whole match.
    clock: Literal["ends_round", "ends_match", "ends_nothing"] = "ends_round"
    shows_results: bool = True
    presided: bool = True  # The host may pause it, and has its results.
    extra_time: bool = False  # The host may give a player longer than the rest.
    cut_short: Ending = "skipped"  # for those who have not answered when the host moves on


def _no_extras(match: Match) -> Extras:
    return {}


def as_it_is(match: Match, text: str) -> str:
    return text


def _nothing(match: Match) -> None:
    pass


def _never(match: Match) -> bool:
    return False


@dataclass(frozen=True)
class Kind:
    name: str
    seating: Seating
    hands: Callable[[Settings, Occasion], Source]
    scoring: Scoring
    adjust: Callable[[Settings], Settings]  # adds what the kind implies, or refuses the settings
    pace: Pace = Pace()
    # Dataclasses for its own state, which is saved with the room. Every field has a default.
    match_state: type = NoState
    round_state: type = NoState
    moves: Mapping[type[Move], Act] = field(default_factory=dict)  # the host's, beside the usual
    timeless: tuple[type[Move], ...] = ()  # those of them that may be about an earlier round
    # Her whole answer, for the text that she sent; or a verdict that costs nothing.
    go_on: Callable[[Match, str], str | Verdict] = as_it_is
    view: Callable[[Match], Extras] = _no_extras  # more of the state, in the current language
    begin: Callable[[Match], None] = _nothing  # a round has just begun
    put_aside: Callable[[Match], None] = _nothing  # the round is about to leave the table
    done: Callable[[Match], bool] = _never  # whether it ends before its rounds run out
    usual_seconds: int | None = None  # on its clock, where that is not the deck's to say
    counts_hands: bool = False  # Its score is the hands that were won, and not points.
    coached: bool = False  # It has help in place of points, and no needless step below zero.
    activity: Activity | None = None  # as which its hands go into the player's history
    once_a_day: bool = False  # Only the first try on a date counts.
    endless: bool = False  # Unless its hands run out, it lasts as long as the lives do.
