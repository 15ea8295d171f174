"""The options of a match."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from make24.engine.difficulty.model import LEVELS
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.decks import read_deck
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.stock import DEALING, Stock, read_stock, targets_text
from make24.game.names import read_name
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import name_key, one_of, whole_number

UnsolvableRule = Literal["skip", "call", "penalty"]
UNSOLVABLE_RULES: tuple[UnsolvableRule, ...] = get_args(UnsolvableRule)
HARDEST = "hardest"  # Only a game deals it: the hardest of the expert hands.
GAME_LEVELS = (*LEVELS, HARDEST)
MAX_ROUNDS = 100
MAX_PLAYED_ROUNDS = 2 * MAX_ROUNDS  # with those that break a tie
MAX_SECONDS = 3600
MAX_LIVES = 99
MAX_TEAMS = 16


class Settings(NamedTuple):
    """The defaults are those of the solo game. For rounds, seconds and lives, 0 is no limit."""

    kind: str = "solo"  # its name in kinds.KINDS
    rounds: int = 0
    seconds: int = 10
    lives: int = 3
    level: str | None = None  # None starts easy and follows the best score up
    rules: str = "standard"
    target: int | str = 24  # as text, a fraction or a range
    hand_size: int = 4
    max_card: int = 13
    unsolvable: UnsolvableRule = "skip"
    hints: bool = True
    hands: tuple[str, ...] = ()  # the host's own, to play in order
    deck: str = "standard"
    min_card: int = 1
    large: int | None = None
    teams: tuple[str, ...] = ()  # those who play on the host's own screen
    head_start: int = 0  # seconds for which only the first team may play
    pattern: str | None = None
    needs: str | None = None  # with commas between them
    lesson: str | None = None
    skill: str = ""  # for practice: what the player's history says of her
    by_level: bool = False  # on a board: a hand is worth 1 to 3 points
    rival: int = 0  # its number
    code: str = ""  # of the run to race: a friend's, or her own best

    @property
    def stock(self) -> Stock:
        return read_stock(**{name: getattr(self, name) for name in DEALING})

    def own_puzzles(self, most_cards: int = MAX_LISTED_HAND) -> Iterator[Puzzle]:
        stock = self.stock
        for number, text in enumerate(self.hands, 1):
            try:
                yield read_own_hand(text, stock, most=most_cards)
            except InputError as problem:
                raise InputError(on_line(number, problem)) from None

    @property
    def shows_level(self) -> bool:
        """Where some hands have no solution, a level would show that this one has."""
        return self.unsolvable == "skip"


def usual_for(deck: object, usual: Settings) -> Settings:
    """The defaults, with those that a deck brings."""
    chosen = read_deck(deck)
    return usual._replace(
        deck=chosen.name,
        target=targets_text(chosen.targets),
        rules=chosen.rules.name,
        hand_size=chosen.hand_size,
        max_card=chosen.max_card,
        seconds=chosen.seconds or usual.seconds,
    )


def within_limits(wanted: Settings, most_cards: int) -> Settings:
    """The settings in their usual spelling, if no kind of game would refuse them."""
    stock = wanted.stock
    settings = wanted._replace(
        rounds=whole_number(wanted.rounds, 0, MAX_ROUNDS, _("The number of rounds")),
        seconds=whole_number(wanted.seconds, 0, MAX_SECONDS, _("The number of seconds")),
        lives=whole_number(wanted.lives, 0, MAX_LIVES, _("The number of lives")),
        level=None if wanted.level is None else one_of(wanted.level, GAME_LEVELS, _("The level")),
        deck=stock.deck.name,
        target=targets_text(stock.targets),
        rules=stock.rules.name,
        pattern=stock.method.pattern,
        needs=",".join(stock.method.needs) or None,
        hand_size=whole_number(stock.hand_size, 2, most_cards, _("The hand size")),
        teams=read_teams(wanted.teams) if wanted.teams else (),
        head_start=whole_number(wanted.head_start, 0, MAX_SECONDS, _("The head start")),
        by_level=wanted.by_level is True,
        hands=_read_hands(wanted.hands),
        unsolvable=one_of(wanted.unsolvable, UNSOLVABLE_RULES, "unsolvable"),
    )
    if settings.seconds and settings.head_start >= settings.seconds:
        raise InputError(_("The head start must be shorter than the round."))
    return settings


def fitted_to_own_hands(settings: Settings, most_cards: int) -> Settings:
    """With no more rounds than the host has hands, each of which can be read."""
    count = len([*settings.own_puzzles(most_cards)])
    if not count:
        return settings
    return settings._replace(rounds=min(settings.rounds or count, count))


def _teams_in(text: str) -> list[str]:
    """One on each line or, if there is only one line, between its commas."""
    lines = [line for line in text.splitlines() if line.strip()]
    parts = [name for name in re.split(r"[,，、;；\t\r\n]", text) if name.strip()]
    if len(parts) == len(lines) != 1:
        return parts
    if len(lines) > 1 or re.search(r"\band\b|[&和与]", text, re.IGNORECASE):  # one team, or two?
        raise InputError(_("Put each team on a line of its own, with no commas."))
    return parts


def read_teams(teams: object) -> tuple[str, ...]:
    if isinstance(teams, str):
        teams = _teams_in(teams)
    if not isinstance(teams, list | tuple) or not 2 <= len(teams) <= MAX_TEAMS:
        raise InputError(_("Name 2 to {most} teams.", most=MAX_TEAMS))
    names = tuple(map(read_name, teams))
    if len(set(map(name_key, names))) < len(names):
        raise InputError(_("That name is taken. Choose another."))
    return names


def _read_hands(hands: object) -> tuple[str, ...]:
    if isinstance(hands, list | tuple):
        all_text = all(isinstance(hand, str) for hand in hands)
        if all_text and len(hands) <= MAX_ROUNDS:
            return tuple(hands)
    message = _('The hands must be a list of up to {most} texts, such as "3 3 8 8".')
    raise InputError(message.format(most=MAX_ROUNDS))
