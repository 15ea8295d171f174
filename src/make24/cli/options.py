"""Parsing options, and the options that several commands share."""

import argparse
import re
from typing import NoReturn

from make24.engine.puzzle import MAX_CARD, MAX_TARGET
from make24.engine.puzzle.reading import read_card
from make24.engine.puzzle.rules import RULES
from make24.engine.solver.solving import LISTINGS
from make24.errors import InputError
from make24.text.language import N_, _
from make24.text.values import one_of, written_number

# argparse looks up its own messages in a catalogue that Python does not ship, so lend it ours.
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


class Parser(argparse.ArgumentParser):
    """The options of one command. Any mistake in them raises InputError."""

    def __init__(self, command: str, summary: str) -> None:
        # An abbreviation that worked today could become ambiguous with the next new option.
        super().__init__(f"make24 {command}", description=summary, allow_abbrev=False)
        self.add_argument("--lang", metavar="en|zh", help=_("language (default: your locale's)"))

    def read(self, args: list[str]) -> argparse.Namespace:
        # argparse would take the answer -1+5*5 for an option, but not after a space.
        args = [
            f" {arg}" if re.match(r"-+[0-9(\[{\\AJQKTajqkt]([^a-z]|$)|-[0-9(]", arg) else arg
            for arg in args
        ]
        return self.parse_args(args)

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def _get_value(self, action: argparse.Action, arg_string: str) -> object:
        # Unlike argparse, let a reader's own message through.
        return action.type(arg_string) if callable(action.type) else arg_string

    def flag(self, name: str, help: str) -> None:
        self.add_argument(name, action="store_true", help=help)

    def number(self, name: str, default: int | None, least: int, most: int, help: str) -> None:
        self.add_argument(
            name,
            type=lambda text: written_number(text, least, most, name),
            default=default,
            metavar="N",
            help=_with_default(help, default),
        )

    def choice(self, name: str, default: str | None, choices: tuple[str, ...], help: str) -> None:
        self.add_argument(
            name,
            type=lambda text: one_of(text, choices, name),
            default=default,
            metavar="|".join(choices),
            help=_with_default(help, default),
        )

    def target(self) -> None:
        self.number("--target", 24, 0, MAX_TARGET, _("the number to make"))

    def rules(self) -> None:
        help = _("whole: no fractions or negatives; countdown: the same, and cards may be left out")
        self.choice("--rules", "standard", tuple(RULES), help)

    def listing(self) -> None:
        self.choice("--listing", "distinct", LISTINGS, _("algebraic also counts × 1 and + 0 apart"))

    def deck(self, most_cards: int) -> None:
        self.number("--hand-size", 4, 2, most_cards, _("cards in a hand"))
        self.add_argument(
            "--max-card",
            type=_highest_card,
            default=13,
            metavar="N",
            help=_with_default(_("the highest card"), 13),
        )

    def level(self, help: str) -> None:
        from make24.engine.difficulty.model import LEVELS

        self.choice("--level", None, LEVELS, help)

    def zero(self) -> None:
        self.flag("--zero", _("read the card 0 as zero, not ten"))

    def encoding(self) -> None:
        help = _with_default(_("the encoding of the text that is read, such as gb18030"), "UTF-8")
        self.add_argument("--encoding", default="UTF-8", metavar="NAME", help=help)

    def seed(self) -> None:
        self.add_argument("--seed", metavar="S", help=_("the same seed gives the same hands"))

    def json(self) -> None:
        self.flag("--json", _("print one JSON object a line"))


def _highest_card(text: str) -> int:
    return read_card(text) if text.isalpha() else written_number(text, 1, MAX_CARD, "--max-card")


def _with_default(help: str, default: object) -> str:
    return help if default is None else _("{help} (default: {value})", help=help, value=default)
