"""What a client may send to any room. A kind of game may have more moves, in its own module.

tools/page_types.py gives the page these types.
"""

import re
from dataclasses import dataclass

from make24.game.rounds import Phase
from make24.text.errors import InputError
from make24.text.language import _

MAX_ANSWER = 200


@dataclass(kw_only=True)
class Move:
    """Each says what its sender saw, so that one that comes late changes nothing else."""

    move_id: str = ""  # With one, a move may be sent again until its receipt comes.
    match: int | None = None
    round: int | None = None
    phase: Phase | None = None


def type_of(shape: type[Move]) -> str:
    """A message's `type`: that of ExtraTime is extra_time."""
    return "_".join(re.findall("[A-Z][a-z]*", shape.__name__)).lower()


@dataclass(kw_only=True)
class Switch(Move):
    on: bool = True


@dataclass(kw_only=True)
class Named(Move):
    name: str = ""


@dataclass(kw_only=True)
class Join(Named):
    token: str = ""
    ticket: str = ""


@dataclass(kw_only=True)
class Answer(Named):
    """At one screen, the name says whose it is."""

    text: str
    seconds_left: float | None = None  # by her own clock

    def __post_init__(self) -> None:
        if len(self.text) > MAX_ANSWER:
            raise InputError(_("An answer is text of up to {most} characters.", most=MAX_ANSWER))


@dataclass(kw_only=True)
class Hint(Named):
    have: int | None = None  # how many she has been given


@dataclass(kw_only=True)
class ExtraTime(Named):
    seconds: int


class HandOver(Named): ...


class Rename(Named): ...


class Remove(Named): ...


class Lock(Switch): ...


class HoldResults(Switch): ...


class Ping(Move): ...


class Start(Move): ...


class Pause(Move): ...


class Next(Move): ...


class End(Move): ...
