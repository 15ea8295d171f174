"""The options of a match."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.decks import read_deck
from make24.errors import InputError
from make24.game.dealing.levels import read_level
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.stock import DEALING, Stock, read_stock, targets_text
from make24.game.names import read_name
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import name_key, one_of, whole_number

MODES = ("race", "contest", "board")
UNSOLVABLE_RULES = ("skip", "call", "penalty")
MAX_ROUNDS = 100
MAX_SECONDS = 3600
MAX_LIVES = 99
MAX_TEAMS = 8
DAILY_LEVELS = ("easy", "medium", "medium", "hard", "expert")


class Settings(NamedTuple):
    """The defaults are those of the solo game. For rounds, seconds and lives, 0 is no limit."""

    mode: str = "contest"
    rounds: int = 0
    seconds: int = 10
    lives: int = 3
    level: str | None = None  # None starts easy and follows the best score up
    rules: str = "standard"
    target: int | str = 24  # as text, a fraction or a range
    hand_size: int = 4
    max_card: int = 13
    unsolvable: str = "skip"
    classic: bool = False
    daily: bool = False
    hints: bool = True
    hands: tuple[str, ...] = ()  # the host's own, to play in order
    deck: str = "standard"
    min_card: int = 1
    large: int | None = None
    teams: tuple[str, ...] = ()  # those who play on the host's own screen
    head_start: int = 0  # seconds for which only the first team may play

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


def checked(wanted: Settings, most_cards: int = MAX_LISTED_HAND) -> Settings:
    """The settings checked against their limits, and with what each kind of game implies."""
    stock = wanted.stock
    settings = wanted._replace(
        mode=one_of(wanted.mode, MODES, _("The mode")),
        rounds=whole_number(wanted.rounds, 0, MAX_ROUNDS, _("The number of rounds")),
        seconds=whole_number(wanted.seconds, 0, MAX_SECONDS, _("The number of seconds")),
        lives=whole_number(wanted.lives, 0, MAX_LIVES, _("The number of lives")),
        level=read_level(wanted.level),
        deck=stock.deck.name,
        target=targets_text(stock.targets),
        rules=stock.rules.name,
        hand_size=whole_number(stock.hand_size, 2, most_cards, _("The hand size")),
        teams=read_teams(wanted.teams, wanted.mode == "board"),
        head_start=whole_number(wanted.head_start, 0, MAX_SECONDS, _("The head start")),
        hands=_read_hands(wanted.hands),
        unsolvable=one_of(wanted.unsolvable, UNSOLVABLE_RULES, "unsolvable"),
    )
    usual = Settings()
    if settings.seconds and settings.head_start >= settings.seconds:
        raise InputError(_("The head start must be shorter than the round."))
    if settings.mode != "contest":
        settings = settings._replace(lives=0)
    if settings.daily:
        if (
            stock != usual.stock
            or settings.level
            or settings.hands
            or settings.classic
            or settings.unsolvable != "skip"
        ):
            raise InputError(_("The daily hands are the same for everyone, and cannot be changed."))
        # A life for each hand, so that all are played.
        return settings._replace(rounds=len(DAILY_LEVELS), lives=len(DAILY_LEVELS))
    if settings.classic:
        if settings.level or settings.unsolvable == "call":
            raise InputError(
                _("The classic game has no levels, and no calling of unsolvable hands.")
            )
        return settings._replace(unsolvable="penalty", hints=False)
    if count := len([*settings.own_puzzles(most_cards)]):
        return settings._replace(rounds=min(settings.rounds or count, count))
    return settings


def read_teams(teams: object, required: bool) -> tuple[str, ...]:
    if not teams and not required:
        return ()
    if not isinstance(teams, list | tuple) or not 2 <= len(teams) <= MAX_TEAMS:
        raise InputError(_("Name 2 to {most} teams.", most=MAX_TEAMS))
    names = tuple(map(read_name, teams))
    if len(set(map(name_key, names))) < len(names):
        raise InputError(_("That name is taken. Choose another."))
    return names


def _read_hands(hands: object) -> tuple[str, ...]:
    listed = isinstance(hands, list | tuple) and len(hands) <= MAX_ROUNDS
    if listed and isinstance(hands, Iterable) and all(isinstance(hand, str) for hand in hands):
        return tuple(hands)
    message = _('The hands must be a list of up to {most} texts, such as "3 3 8 8".')
    raise InputError(message.format(most=MAX_ROUNDS))
