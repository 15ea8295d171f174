"""`make24 solve`: one hand, a random one, or a stream of them."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from make24.cli.options import Parser, stock_of
from make24.cli.output import heading, print_json, working
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.puzzle.faces import hand_text, puzzle_fields, spaced
from make24.engine.puzzle.notation import (
    card_words,
    miscount_note,
    read_card,
    read_puzzle,
    read_targets,
    without_numbering,
)
from make24.engine.solver.expression import Expression
from make24.engine.solver.solving import any_solution, for_each_target, nearest_solution, solutions
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import for_json


def add_options(parser: Parser) -> None:
    help = _("such as 3 3 8 8 or 26J0; with none, hands are read from standard input")
    parser.add_argument("cards", nargs="*", help=help)
    help = _("the number to make, or a range to try each of (default: 24)")
    parser.add_argument("--target", metavar="N|LOW-HIGH", help=help)
    parser.rules_and_deck()
    parser.flag("--explain", _("show the easiest way, as a person would look for it"))
    parser.flag("--first", _("stop at the first solution found"))
    parser.flag("--nearest", _("find one expression that is as near to the target as any"))
    parser.listing()
    parser.flag("--steps", _("show the working, one operation at a time"))
    parser.flag("--random", _("deal a random hand"))
    parser.method()
    parser.seed()
    parser.number("--hand-size", None, 2, MAX_HAND, _("take N cards at a time, across lines"))
    parser.zero()
    parser.json()


def run(options: Namespace) -> int:
    options.targets = [None] if options.target is None else read_targets(options.target)
    if (options.pattern or options.needs) and not options.random:
        raise InputError(_("--pattern and --needs choose a hand, so they go with --random."))
    if options.random:
        if options.cards:
            raise InputError(_("Give cards or --random, not both."))
        puzzle = _random_puzzle(options)
    elif options.cards:
        puzzle = _read(spaced(options.cards), options)
    else:
        return _solve_stream(options)
    if _solve(puzzle, options):
        return 0
    if options.cards and (note := miscount_note(puzzle)):
        report(note)
    return 1


def _random_puzzle(options: Namespace) -> Puzzle:
    from make24.game.dealing.deal import SOLVABLE
    from make24.game.dealing.dealer import Dealer
    from make24.game.dealing.shuffle import seeded

    if options.pattern or options.needs:
        return Dealer(stock_of(options), seeded(options.seed)).deal(SOLVABLE).puzzle
    return stock_of(options).random_puzzle(seeded(options.seed))


def _read(cards: str, options: Namespace) -> Puzzle:
    return read_puzzle(cards, options.targets[0], options.rules, options.deck, zero=options.zero)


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
    if len(options.targets) > 1:
        return _solve_each_target(puzzle, options)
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
        print(heading(puzzle), *_lines(puzzle, found, options), sep="\n")
    sys.stdout.flush()
    return bool(found)


def _solve_each_target(hand: Puzzle, options: Namespace) -> bool:
    results = for_each_target(hand, options.targets)
    if not options.json:
        print(_("Cards: {cards}", cards=hand_text(hand)))
    any_made = False
    for puzzle, solution in results:
        if options.nearest and not solution:
            solution = nearest_solution(puzzle)
        found = [solution] if solution else []
        any_made |= bool(found)
        if options.json:
            _print_json(puzzle, found, options)
        else:
            first, *others = _lines(puzzle, found, options)
            print(f"{puzzle.target}: {first}", *others, sep="\n")
    return any_made


def _explanation(puzzle: Puzzle, options: Namespace) -> list[str]:
    from make24.engine.method.explanation import explain
    from make24.engine.method.methods import ANY_METHOD

    method = stock_of(options).method if options.random else ANY_METHOD
    with working():
        return [line.text for line in explain(puzzle, method)]


def _print_json(puzzle: Puzzle, found: list[Expression], options: Namespace) -> None:
    fields = puzzle_fields(puzzle) | {"solutions": [*map(str, found)]}
    if options.nearest:
        fields["value"] = for_json(found[0].value)
    if options.steps:
        fields["steps"] = [solution.steps for solution in found]
    if options.explain:
        fields["explanation"] = _explanation(puzzle, options) if found else []
    print_json(fields)


def _lines(puzzle: Puzzle, found: list[Expression], options: Namespace) -> list[str]:
    lines = []
    for solution in found:
        missed = options.nearest and solution.value != puzzle.target
        lines.append(f"{solution} = {solution.value}" if missed else str(solution))
        if options.steps:
            lines += [f"    {step}" for step in solution.steps]
    if found and options.explain and (explanation := _explanation(puzzle, options)):
        lines += ["", *explanation]
    return lines or ["no ans"]
