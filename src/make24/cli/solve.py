"""`make24 solve`: one hand, a random one, or a stream of them."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from make24.cli.options import Parser, stock_of
from make24.cli.output import heading, print_json, working
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.puzzle.faces import puzzle_fields, spaced
from make24.engine.puzzle.reading import (
    card_words,
    read_card,
    read_puzzle,
    without_numbering,
)
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import any_solution, nearest_solution, solutions
from make24.errors import InputError
from make24.terminal import report
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import for_json


def add_options(parser: Parser) -> None:
    help = _("such as 3 3 8 8 or 26J0; with none, hands are read from standard input")
    parser.add_argument("cards", nargs="*", help=help)
    parser.puzzle()
    parser.flag("--first", _("stop at the first solution found"))
    parser.flag("--nearest", _("find one expression that is as near to the target as any"))
    parser.listing()
    parser.flag("--steps", _("show the working, one operation at a time"))
    parser.flag("--random", _("deal a random hand"))
    parser.seed()
    parser.number("--hand-size", None, 2, MAX_HAND, _("take N cards at a time, across lines"))
    parser.zero()
    parser.json()


def run(options: Namespace) -> int:
    if options.random:
        if options.cards:
            raise InputError(_("Give cards or --random, not both."))
        from make24.game.dealing.shuffle import seeded

        puzzle = stock_of(options).random_puzzle(seeded(options.seed))
    elif options.cards:
        puzzle = _read(spaced(options.cards), options)
    else:
        return _solve_stream(options)
    return 0 if _solve(puzzle, options) else 1


def _read(cards: str, options: Namespace) -> Puzzle:
    return read_puzzle(cards, options.target, options.rules, options.deck, zero=options.zero)


def _solve_stream(options: Namespace) -> int:
    if sys.stdin.isatty():
        print(_("Type a hand, such as 3 3 8 8, and press Enter. Ctrl-C ends."), file=sys.stderr)
    status = 0
    number = 0
    pending: list[str] = []
    for number, line in enumerate(sys.stdin, 1):
        try:
            for hand in _hands(line, pending, options):
                _solve(_read(hand, options), options)
        except InputError as error:
            report(on_line(number, error))
            status = 2
    if pending:
        message = _("The input ends in the middle of a hand: {cards}", cards=spaced(pending))
        raise InputError(on_line(number, message))
    return status


def _hands(line: str, pending: list[str], options: Namespace) -> Iterator[str]:
    """The hands that a line completes. Cards left over wait in `pending`."""
    words = card_words(without_numbering(line))
    size = options.hand_size
    run_of_four = size == 4 and not pending and [len(word) for word in words] == [4]
    if words and (run_of_four or not size):
        yield line
        return
    for word in words:
        read_card(word)  # A line with a bad card adds none.
    for word in words:
        pending.append(word)
        if len(pending) == size:
            hand = spaced(pending)
            pending.clear()
            yield hand


def _solve(puzzle: Puzzle, options: Namespace) -> bool:
    with working():
        if options.nearest:
            found = [nearest_solution(puzzle)]
        elif options.first:
            first = any_solution(puzzle)
            found = [first] if first else []
        else:
            found = solutions(puzzle, options.listing)
    if options.json:
        _print_json(puzzle, found, options)
    else:
        _print_text(puzzle, found, options)
    sys.stdout.flush()
    return bool(found)


def _print_json(puzzle: Puzzle, found: list[Expression], options: Namespace) -> None:
    fields = puzzle_fields(puzzle) | {"solutions": [*map(str, found)]}
    if options.nearest:
        fields["value"] = for_json(found[0].value)
    if options.steps:
        fields["steps"] = [solution.steps for solution in found]
    print_json(fields)


def _print_text(puzzle: Puzzle, found: list[Expression], options: Namespace) -> None:
    lines = [heading(puzzle)]
    for solution in found:
        missed = options.nearest and solution.value != puzzle.target
        lines.append(f"{solution} = {solution.value}" if missed else str(solution))
        if options.steps:
            lines += [f"    {step}" for step in solution.steps]
    if not found:
        lines.append("no ans")
    print("\n".join(lines))
