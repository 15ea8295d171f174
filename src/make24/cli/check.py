"""`make24 check`: judge one answer."""

from argparse import Namespace

from make24.cli.options import Parser
from make24.cli.output import heading, print_json, working
from make24.engine.judge.checker import judge, verdict_fields
from make24.engine.puzzle import MAX_CHECKED_HAND
from make24.engine.puzzle.notation import card_words, read_card, read_puzzle
from make24.text.errors import InputError
from make24.text.language import _


def add_options(parser: Parser) -> None:
    parser.add_argument("answer", nargs="?", help=_('in quotes, such as "8/(3-8/3)"'))
    parser.add_argument("--cards", nargs="+", required=True, help=_("such as 3 3 8 8"))
    parser.puzzle()
    parser.zero()
    parser.json()


def _answer_and_cards(options: Namespace) -> tuple[str, str]:
    """An answer that comes straight after the cards has been taken for the last of them."""
    if options.answer is not None:
        return options.answer, " ".join(options.cards)
    *cards, last = options.cards
    if not cards or (len(card_words(cards[0])) == 1 and len(cards[0]) != 4 and _is_a_card(last)):
        raise InputError(_("the following arguments are required: %s") % "answer")
    return last, " ".join(cards)


def _is_a_card(word: str) -> bool:
    try:
        read_card(word)
    except InputError:
        return False
    return True


def run(options: Namespace) -> int:
    answer, cards = _answer_and_cards(options)
    chosen = options.target, options.rules, options.deck
    puzzle = read_puzzle(cards, *chosen, zero=options.zero, most=MAX_CHECKED_HAND)
    with working():
        verdict = judge(answer, puzzle)
    fields = verdict_fields(verdict, puzzle)
    if options.json:
        print_json(fields)
    else:
        print(heading(puzzle))
        print(verdict.message)
        if "points" in fields:
            print(_("Score: {score}", score=fields["points"]))
    return 0 if verdict else 1
