"""`make24 check`: judge one answer."""

from argparse import Namespace

from make24.cli.options import Parser
from make24.cli.output import heading, print_json, working
from make24.engine.judge.checker import judge
from make24.engine.judge.verdict import as_fields
from make24.engine.puzzle import MAX_CHECKED_HAND, Puzzle
from make24.engine.puzzle.reading import read_hand
from make24.engine.puzzle.rules import RULES
from make24.text.language import _


def add_options(parser: Parser) -> None:
    parser.add_argument("answer", help=_('in quotes, such as "8/(3-8/3)"'))
    parser.add_argument("--cards", required=True, help=_('in quotes, such as "3 3 8 8"'))
    parser.target()
    parser.rules()
    parser.zero()
    parser.json()


def run(options: Namespace) -> int:
    hand = read_hand(options.cards, zero=options.zero, most=MAX_CHECKED_HAND)
    puzzle = Puzzle(hand, options.target, RULES[options.rules])
    with working():
        verdict = judge(options.answer, puzzle)
    if options.json:
        print_json(as_fields(verdict))
    else:
        print(heading(puzzle))
        print(verdict.message)
    return 0 if verdict else 1
