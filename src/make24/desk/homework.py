"""Setting homework: choosing its hands, and the message that carries them to a group chat."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from itertools import chain, islice
from typing import NamedTuple

import segno

from make24.desk import Notes
from make24.desk.formats.files import Source
from make24.desk.formats.hands import read_hands
from make24.desk.worksheet.hands import dealt_sheets
from make24.desk.worksheet.making import MAX_TEXT
from make24.engine.difficulty.model import LEVELS
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import hand_text, legend
from make24.engine.solver.solving import any_solution
from make24.game.coaching.lessons import Lesson
from make24.game.dealing.deal import Deal
from make24.game.dealing.dealer import Dealer
from make24.game.dealing.shuffle import seeded
from make24.game.dealing.stock import Stock, read_stock
from make24.game.kinds.lesson import as_shown, settings_for, teaches
from make24.game.racing.homework import new_homework
from make24.game.racing.runs import Played, Run, code_of
from make24.game.settings import MAX_ROUNDS
from make24.text.errors import InputError
from make24.text.language import _, ngettext
from make24.text.quoting import excerpt, on_line
from make24.text.values import is_visible

USUAL_COUNT = 10
MOST_CARDS = 6  # as in a room on a server, so that it opens in every edition


@dataclass(frozen=True)
class HomeworkOptions:
    stock: Stock
    today: date
    count: int | None = None
    level: str | None = None
    lesson: Lesson | None = None
    hands: Source | None = None
    zero: bool = False
    title: str | None = None
    seconds: int = 0  # for each hand
    site: str | None = None
    seed: str | None = None
    earlier: Sequence[Run] = ()  # homework whose hands are not set again, while there are others


class Homework(NamedTuple):
    run: Run
    message: str
    link: str  # empty if there is no site


def set_homework(options: HomeworkOptions, note: Notes) -> Homework:
    title = " ".join("".join(filter(is_visible, " ".join((options.title or "").split()))).split())
    if len(title) > MAX_TEXT:
        raise InputError(_("A title or a seed takes up to {most} characters.", most=MAX_TEXT))
    subject = _(options.lesson.title) if options.lesson else _("Homework")
    hands = tuple(map(Played, _puzzles(options, note)))
    run = new_homework(title or f"{options.today} {subject}", hands, options.seconds)
    link = f"{_address(options.site)}#homework?{code_of(run)}" if options.site else ""
    return Homework(run, "\n".join(_message(run, options.lesson, link)), link)


def _address(site: str) -> str:
    address = site.strip().partition("#")[0]
    if not re.fullmatch(r"https?://[^\s<>\"]+", address) or not address.isprintable():
        message = _('The site must be an address that starts with https://, not "{text}".')
        raise InputError(message.format(text=excerpt(site)))
    return address


def _puzzles(options: HomeworkOptions, note: Notes) -> list[Puzzle]:
    if options.hands and (options.lesson or options.level):
        raise InputError(_("Choose a lesson or a level, or give your own hands, but not both."))
    if options.hands:
        return _own_puzzles(options.hands, options, note)
    played = [Deal(hand.puzzle, None) for run in options.earlier for hand in run.hands]
    with suppress(InputError):
        if len(found := _dealt(options, played)) == (options.count or USUAL_COUNT):
            return found
    if len(found := _dealt(options, [])) < (options.count or USUAL_COUNT):
        if not found:
            raise InputError(_("This lesson has no hand of that level."))
        note(
            ngettext(
                "This lesson has only {count} hand.",
                "This lesson has only {count} hands.",
                len(found),
            )
        )
    return found


def _dealt(options: HomeworkOptions, played: list[Deal]) -> list[Puzzle]:
    count, chance = options.count or USUAL_COUNT, seeded(options.seed)
    if not (lesson := options.lesson):
        (sheet,) = dealt_sheets(options.stock, chance, options.level, count, 0, 1, played)
        return [deal.puzzle for deal in sheet]
    if options.stock != read_stock():
        raise InputError(
            _("A lesson brings its own cards and target, so it takes no other options.")
        )
    dealer = Dealer(settings_for(lesson).stock, chance, played)
    deals = chain.from_iterable(map(dealer.fresh, [options.level] if options.level else LEVELS))
    fitting = (as_shown(lesson, deal).puzzle for deal in deals if teaches(lesson, deal))
    return [*islice(fitting, count)]


def _own_puzzles(source: Source, options: HomeworkOptions, note: Notes) -> list[Puzzle]:
    every = read_hands(source, options.stock, options.zero, note)
    own = [one for one in every if one.version == every[0].version][: options.count]
    if len(own) < len(every):
        note(_("Using {wanted} of your {count} hands.", wanted=len(own), count=len(every)))
    if len(own) > MAX_ROUNDS:
        raise InputError(_("Too many hands: the most is {most}.", most=MAX_ROUNDS))
    first = own[0].puzzle
    for line, puzzle, *_place in own:
        if len(puzzle.cards) > MOST_CARDS:
            problem = _("A hand of homework has at most {most} cards.", most=MOST_CARDS)
        elif (puzzle.deck, puzzle.rules) != (first.deck, first.rules):
            problem = _("All the hands of a homework must have one deck and the same rules.")
        elif not any_solution(puzzle):
            problem = _("{cards} has no solution, and homework needs one.", cards=hand_text(puzzle))
        else:
            continue
        raise InputError(on_line(line, problem))
    return [one.puzzle for one in own]


def _message(run: Run, lesson: Lesson | None, link: str) -> list[str]:
    puzzles = [hand.puzzle for hand in run.hands]
    first = puzzles[0]
    target = first.target if len({puzzle.target for puzzle in puzzles}) == 1 else None
    stock = read_stock(deck=first.deck.name)._replace(rules=first.rules)
    rules = [*stock.sentences_for(target), legend(puzzles), _(lesson.idea) if lesson else ""]
    if run.seconds:
        rules.append(
            ngettext(
                "You have {count} second for each hand.",
                "You have {count} seconds for each hand.",
                run.seconds,
            )
        )
    hands = [
        f"({number}) {hand_text(puzzle)}" + ("" if target is not None else f" → {puzzle.target}")
        for number, puzzle in enumerate(puzzles, 1)
    ]
    way = _("Open the link, or paste this message under Homework in make24.")
    if not link:
        way = _("In make24, tap Homework, and paste this whole message.")
    ways = way, _("On paper? Reply in a numbered list, like this: 1. Name (1) answer (2) answer …")
    return [
        run.title,
        " ".join(filter(None, rules)),
        *hands,
        *ways,
        *filter(None, [link]),
        code_of(run),
    ]


def qr_code(link: str) -> bytes | None:
    """A PNG, unless the link is too long for one."""
    try:
        code = segno.make_qr(link, error="l")
    except segno.DataOverflowError:
        return None
    code.save(picture := BytesIO(), "png", scale=8)
    return picture.getvalue()
