"""`make24 scores`: the best games for each set of options."""

from argparse import Namespace

from make24.cli.options import Parser
from make24.engine.puzzle.decks import DECKS
from make24.game.settings import Settings, usual_for
from make24.terminal.scores import records
from make24.text.language import _
from make24.text.quoting import printable


def add_options(parser: Parser) -> None:
    """There are none but --lang."""


def run(options: Namespace) -> int:
    found = records()
    if not found:
        print(_("No games yet. Try: make24 play"))
    for record in found:
        print(printable(_command(record.options)))
        summary = _(
            "Games: {games}  Right: {right} of {rounds} ({share})  Typical time: {seconds}",
            games=record.games,
            right=record.right,
            rounds=record.rounds,
            share=f"{record.right / max(record.rounds, 1):.0%}",
            seconds="-" if record.seconds is None else _("{n} s", n=f"{record.seconds:.1f}"),
        )
        print(" ", summary)
        for place, (score, day) in enumerate(record.best, 1):
            print(f"  {place}.", _("Score: {score}", score=f"{score:<5}"), printable(day))
    return 0


def _command(options: dict[str, object]) -> str:
    """The command that plays with these options."""
    words = ["make24 play"]
    deck = options.get("deck")
    usual = usual_for(deck if deck in tuple(DECKS) else None, Settings())._replace(deck="standard")
    for name, value in options.items():
        if value != getattr(usual, name, None):
            words.append(f"--{name.replace('_', '-')}" + ("" if value is True else f" {value}"))
    return " ".join(words)
