"""`make24 check`: judge one answer."""

from argparse import Namespace

from make24.cli.options import Parser
from make24.cli.output import heading, print_json, working
from make24.engine.judge.checker import judge, verdict_fields
from make24.engine.puzzle import MAX_CHECKED_HAND
from make24.engine.puzzle.notation import read_puzzle
from make24.text.language import _


def add_options(parser: Parser) -> None:
    parser.add_argument("answer", help=_('in quotes, such as "8/(3-8/3)"'))
    parser.add_argument("--cards", required=True, help=_('in quotes, such as "3 3 8 8"'))
    parser.puzzle()
    parser.zero()
    parser.json()


def run(options: Namespace) -> int:
    chosen = options.target, options.rules, options.deck
    puzzle = read_puzzle(options.cards, *chosen, zero=options.zero, most=MAX_CHECKED_HAND)
    with working():
        verdict = judge(options.answer, puzzle)
    fields = verdict_fields(verdict, puzzle)
    if options.json:
        print_json(fields)
    else:
        print(heading(puzzle))
        print(verdict.message)
        if "points" in fields:
            print(_("Score: {score}", score=fields["points"]))
    return 0 if verdict else 1
