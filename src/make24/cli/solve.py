"""`make24 solve`: one hand, a random one, or a stream of them."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from make24.cli.options import Parser
from make24.cli.output import heading, print_json, working
from make24.engine.puzzle import MAX_HAND, Hand, Puzzle
from make24.engine.puzzle.faces import hand_text, spaced
from make24.engine.puzzle.reading import card_words, read_card, read_hand, without_numbering
from make24.engine.puzzle.rules import RULES
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import any_solution, nearest_solution, solutions
from make24.errors import InputError
from make24.terminal import report
from make24.text.language import _
from make24.text.quoting import on_line


def add_options(parser: Parser) -> None:
    help = _("such as 3 3 8 8 or 26J0; with none, hands are read from standard input")
    parser.add_argument("cards", nargs="*", help=help)
    parser.target()
    parser.rules()
    parser.flag("--first", _("stop at the first solution found"))
    parser.flag("--nearest", _("find one expression that is as near to the target as any"))
    parser.listing()
    parser.flag("--steps", _("show the working, one operation at a time"))
    parser.flag("--random", _("deal four random cards"))
    parser.seed()
    parser.number("--hand-size", None, 2, MAX_HAND, _("take N cards at a time, across lines"))
    parser.zero()
    parser.json()


def run(options: Namespace) -> int:
    if options.random:
        if options.cards:
            raise InputError(_("Give cards or --random, not both."))
        from make24.game.shuffle import random_hand, seeded

        hand = random_hand(seeded(options.seed), options.hand_size or 4, 13)
    elif options.cards:
        hand = read_hand(spaced(options.cards), zero=options.zero)
    else:
        return _solve_stream(options)
    return 0 if _solve(hand, options) else 1


def _solve_stream(options: Namespace) -> int:
    if sys.stdin.isatty():
        print(_("Type a hand, such as 3 3 8 8, and press Enter. Ctrl-C ends."), file=sys.stderr)
    status, number = 0, 0
    pending: list[int] = []
    for number, line in enumerate(sys.stdin, 1):
        try:
            for hand in _hands(line, pending, options):
                _solve(hand, options)
        except InputError as error:
            report(on_line(number, error))
            status = 2
    if pending:
        message = _("The input ends in the middle of a hand: {cards}", cards=hand_text(pending))
        raise InputError(on_line(number, message))
    return status


def _hands(line: str, pending: list[int], options: Namespace) -> Iterator[Hand]:
    """The hands that a line completes. Cards left over wait in `pending`."""
    words, size = card_words(without_numbering(line)), options.hand_size
    run_of_four = size == 4 and not pending and [len(word) for word in words] == [4]
    if words and (run_of_four or not size):
        yield read_hand(line, zero=options.zero)
        return
    for card in [read_card(word, options.zero) for word in words]:
        pending.append(card)
        if len(pending) == size:
            hand = tuple(pending)
            pending.clear()
            yield hand


def _solve(hand: Hand, options: Namespace) -> bool:
    puzzle = Puzzle(hand, options.target, RULES[options.rules])
    with working():
        if options.nearest:
            found = [nearest_solution(puzzle)]
        elif options.first:
            found = [one] if (one := any_solution(puzzle)) else []
        else:
            found = solutions(puzzle, options.listing)
    (_print_json if options.json else _print_text)(puzzle, found, options)
    sys.stdout.flush()
    return bool(found)


def _print_json(puzzle: Puzzle, found: list[Expression], options: Namespace) -> None:
    fields = {"cards": puzzle.cards, "target": puzzle.target, "solutions": [*map(str, found)]}
    if options.nearest:
        value = found[0].value
        fields["value"] = int(value) if value.denominator == 1 else str(value)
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
    print("\n".join(lines if found else [*lines, "no ans"]))
