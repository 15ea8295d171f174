"""Parsing options, and the options that several commands share."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from make24.engine.puzzle import MAX_CARD
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.notation import read_card, written_target
from make24.engine.puzzle.rules import RULES
from make24.engine.solver.solving import LISTINGS
from make24.text.errors import InputError
from make24.text.language import N_, _
from make24.text.values import one_of, read_share, written_number

if TYPE_CHECKING:
    from make24.game.dealing.stock import Stock

# argparse looks up its own messages in a catalogue that Python does not ship, so lend it ours.
# It has no public way to do that. Should it drop this name, these few messages stay in English,
# and tests/cli/test_options.py fails.
argparse._ = _  # type: ignore[attr-defined]
N_("usage: ")
N_("options")
N_("positional arguments")
N_("show this help message and exit")
N_("unrecognized arguments: %s")
N_("the following arguments are required: %s")
N_("argument %(argument_name)s: %(message)s")
N_("expected one argument")
N_("ignored explicit argument %r")


class _Help(argparse.HelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=78)  # To find the width, argparse would slow every start.


class _Read(argparse.Action):
    """Store what a reader makes of an option's text.

    Given as a `type`, the reader would have its InputError replaced by a vaguer one of argparse's.
    """

    def __init__(self, reader: Callable[[str], object], **settings: Any) -> None:
        super().__init__(**settings)
        self._reader = reader

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: Any,
        option_string: str | None = None,
    ) -> None:
        # For --name=-- argparse gives an empty list, which is no text to read.
        value = self._reader(values) if isinstance(values, str) else values
        setattr(namespace, self.dest, value)


class Parser(argparse.ArgumentParser):
    """The options of one command. Any mistake in them raises InputError."""

    def __init__(self, command: str, summary: str) -> None:
        # An abbreviation that worked today could become ambiguous with the next new option.
        super().__init__(
            f"make24 {command}", None, summary, allow_abbrev=False, formatter_class=_Help
        )
        self.add_argument("--lang", metavar="en|zh", help=_("language (default: your locale's)"))

    def read(self, args: list[str]) -> argparse.Namespace:
        has_negative_cards = any(arg.lower().endswith("signed") for arg in args)
        return self.parse_args([_unambiguous(arg, has_negative_cards) for arg in args])

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def _option(self, name: str, reader: Callable[[str], object], **settings: Any) -> None:
        self.add_argument(name, action=_Read, reader=reader, **settings)

    def flag(self, name: str, help: str) -> None:
        self.add_argument(name, action="store_true", help=help)

    def number(self, name: str, default: int | None, least: int, most: int, help: str) -> None:
        self._option(
            name,
            lambda text: written_number(text, least, most, name),
            default=default,
            metavar="N",
            help=_with_default(help, default),
        )

    def choice(self, name: str, default: str | None, choices: tuple[str, ...], help: str) -> None:
        self._option(
            name,
            lambda text: one_of(text, choices, name),
            default=default,
            metavar="|".join(choices),
            help=_with_default(help, default),
        )

    def puzzle(self) -> None:
        """For a command that reads cards."""
        help = _("the number to make (default: 24)")
        self._option("--target", written_target, metavar="N", help=help)
        self.rules_and_deck()

    def dealing(self, most_cards: int) -> None:
        """For a command that deals cards. `stock_of` reads these."""
        help = _("the number to make, or a range to draw it from (default: 24)")
        self.add_argument("--target", metavar="N|LOW-HIGH", help=help)
        self.rules_and_deck()
        if most_cards:
            self.number("--hand-size", None, 2, most_cards, _with_default(_("cards in a hand"), 4))
        for name, help, usual in (
            ("--min-card", _("the lowest card"), 1),
            ("--max-card", _("the highest card"), 13),
        ):
            self._option(name, partial(_rank, name), metavar="N", help=_with_default(help, usual))
        self.number("--large", None, 0, 4, _("how many large tiles, in the countdown deck"))
        self.method()

    def method(self) -> None:
        help = _("only hands with this last step: 3x8, 4x6, product, sum, difference, quotient...")
        self.add_argument("--pattern", metavar="P", help=help)
        help = _("only hands that need one of these: add, multiply, fraction")
        self.add_argument("--needs", metavar="N[,N]", help=help)

    def rules_and_deck(self) -> None:
        help = _("whole: no fractions or negatives; countdown: the same, and cards may be left out")
        self.choice("--rules", None, tuple(RULES), help)
        self.choice("--deck", None, tuple(DECKS), _("the cards, which bring their own defaults"))

    def unsolvable_share(self) -> None:
        help = _("the share of hands with no solution, such as 0.1 or 10%%")
        self._option("--unsolvable", read_share, default=0, metavar="SHARE", help=help)

    def columns(self, *roles: str) -> None:
        for role in roles:
            help = _("the column to read, if it is not found by its name")
            self.add_argument(f"--{role}-column", metavar="COLUMN", help=help)

    def jobs(self) -> None:
        self.number("--jobs", 1, 1, 61, _("processes to work in"))  # Windows allows no more.

    def listing(self) -> None:
        self.choice("--listing", "distinct", LISTINGS, _("algebraic also counts × 1 and + 0 apart"))

    def level(self, help: str) -> None:
        from make24.engine.difficulty.model import LEVELS

        self.choice("--level", None, LEVELS, help)

    def zero(self) -> None:
        self.flag("--zero", _("read the card 0 as zero, not ten"))

    def encoding(self) -> None:
        help = _("the encoding of the text that is read, if it is not recognised")
        self.add_argument("--encoding", metavar="NAME", help=help)

    def player(self) -> None:
        from make24.game.names import read_player_name

        help = _("who is playing, if several share this computer")
        self._option("--player", read_player_name, default="", metavar="NAME", help=help)

    def seed(self) -> None:
        self.add_argument("--seed", metavar="S", help=_("the same seed gives the same hands"))

    def json(self) -> None:
        self.flag("--json", _("print one JSON object a line"))


def _unambiguous(arg: str, has_negative_cards: bool) -> str:
    """A word that starts with a minus, written so that argparse takes it as it is meant."""
    if arg == "-t" and has_negative_cards:
        raise InputError(_('Is "-t" an option or a card? Write --target, or -10.'))
    if short := re.fullmatch("-t(?:=?([0-9].*))?", arg):
        return f"--target={short[1]}" if short[1] else "--target"
    if re.fullmatch("-[ajqk]", arg) and not has_negative_cards:
        return arg  # an option that we lack
    # argparse would take the answer -1+5*5 for an option, but not after a space.
    return f" {arg}" if re.match(r"-+[0-9(\[{\\AJQKTajqkt]([^a-z]|$)|-[0-9(.¼-¾]", arg) else arg


def stock_of(options: argparse.Namespace, **changes: object) -> "Stock":
    from make24.game.dealing.stock import DEALING, read_stock

    given: dict[str, Any] = {name: getattr(options, name, None) for name in DEALING} | changes
    return read_stock(**given)


def _rank(name: str, text: str) -> int:
    rank = read_card(text) if text.isalpha() else text
    return written_number(rank, 1 if name == "--max-card" else -MAX_CARD, MAX_CARD, name)


def _with_default(help: str, default: object) -> str:
    return help if default is None else _("{help} (default: {value})", help=help, value=default)
