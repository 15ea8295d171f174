"""What the page asks for besides a room, of the server and of the browser's worker alike."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from make24.engine.judge.checker import judge, verdict_fields
from make24.engine.method.explanation import easiest_making, explain
from make24.engine.method.own_way import lines_from
from make24.engine.puzzle import MAX_CHECKED_HAND, MAX_HAND, MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.faces import hand_text
from make24.engine.puzzle.notation import miscount_note, read_puzzle, read_targets, written_target
from make24.engine.solver.expression import schoolbook
from make24.engine.solver.solving import any_solution, for_each_target, solutions
from make24.game.coaching.hints import hints_for
from make24.game.coaching.lessons import LESSONS, read_lesson
from make24.game.dealing.lists import own_text, read_list
from make24.game.dealing.stock import DEALING, NUMBER_OPTIONS, Stock, read_stock
from make24.game.kinds.lesson import example_of
from make24.game.presets import PRESETS
from make24.game.settings import MAX_ROUNDS, Settings, usual_for
from make24.game.views import hand_view, line_views
from make24.text.errors import InputError
from make24.text.language import _, page_catalogue
from make24.text.values import Exact, exact_in, for_json, written_number

Query = Mapping[str, str]

MOST_SHOWN = 200  # solutions
MOST_TARGETS_SHOWN = 1000


class Reply(NamedTuple):
    body: bytes
    media_type: str = "application/json"


def json_reply(**fields: object) -> Reply:
    return Reply(json.dumps(fields).encode())


def solve(query: Query, body: bytes) -> Reply:
    """The simplest solutions and their count. A hand too large to list gets one, and no count."""
    targets = read_targets(query["target"]) if query.get("target") else ()
    if len(targets) > 1:
        return _solve_each_target(_puzzle({**query, "target": str(targets[0])}, MAX_HAND), targets)
    puzzle = _puzzle(query, MAX_HAND)
    if len(puzzle.cards) > MAX_LISTED_HAND:
        found = [one] if (one := any_solution(puzzle)) else []
        count = None if found else 0
    else:
        found = solutions(puzzle)
        count = len(found)
    shown = [
        {"text": schoolbook(solution), "steps": [*map(schoolbook, solution.steps)]}
        for solution in found[:MOST_SHOWN]
    ]
    return json_reply(
        **hand_view(puzzle),
        solutions=shown,
        count=count,
        explanation=line_views(explain(puzzle)) if found else [],
        hints=[*map(str, hints_for(puzzle))] if found else [],
        note="" if found else miscount_note(puzzle),
    )


def _solve_each_target(hand: Puzzle, targets: Sequence[Exact]) -> Reply:
    made = [
        {"target": for_json(puzzle.target), "text": solution and schoolbook(solution)}
        for puzzle, solution in for_each_target(hand, targets, MOST_TARGETS_SHOWN)
    ]
    return json_reply(**hand_view(hand), targets=made)


def explanation(query: Query, body: bytes) -> Reply:
    """From the way of the `answer`, if it is right."""
    puzzle = _puzzle(query, MAX_LISTED_HAND)
    lines = lines_from(query.get("answer", ""), easiest_making(puzzle), puzzle)
    return json_reply(lines=line_views(lines))


def check(query: Query, body: bytes) -> Reply:
    puzzle = _puzzle(query, MAX_CHECKED_HAND)
    return json_reply(
        **hand_view(puzzle), **verdict_fields(judge(query.get("answer", ""), puzzle), puzzle)
    )


def hands(query: Query, body: bytes) -> Reply:
    """A teacher's pasted hands as a room takes them, and what she should know before playing."""
    notes: list[str] = []
    stock = stock_in(query)
    lines = enumerate(body.decode(errors="replace").splitlines(), 1)
    most = written_number(query.get("most") or MAX_LISTED_HAND, 2, MAX_LISTED_HAND, "most")
    puzzles = [puzzle for _line, puzzle in read_list(lines, stock, False, notes.append, most)]
    if len(puzzles) > MAX_ROUNDS:
        raise InputError(_("Too many hands: the most is {most}.", most=MAX_ROUNDS))
    all_solvable = True
    for number, puzzle in enumerate(puzzles, 1):
        which = {"number": number, "cards": hand_text(puzzle)}
        # As in "12 3 4". With a target of its own, a hand is unusual on purpose.
        if len(puzzle.cards) != stock.hand_size and puzzle.target in stock.targets:
            message = _("Hand {number}, {cards}, has {count} cards, not {usual}.")
            notes.append(message.format(**which, count=len(puzzle.cards), usual=stock.hand_size))
        if not any_solution(puzzle):
            all_solvable = False
            notes.append(_("Hand {number}, {cards}, has no solution.").format(**which))
    wanted = written_number(query.get("rounds") or len(puzzles), 1, MAX_ROUNDS, _("Rounds"))
    rounds = min(wanted, len(puzzles))
    if wanted != len(puzzles):
        message = _(
            "Rounds: {wanted}. Your hands: {count}. The game will end after round {rounds}."
        )
        notes.append(message.format(wanted=wanted, count=len(puzzles), rounds=rounds))
    texts = [*map(own_text, puzzles)]
    return json_reply(hands=texts, notes=notes, rounds=rounds, all_solvable=all_solvable)


def decks(query: Query, body: bytes) -> Reply:
    """What each deck's empty fields stand for."""
    defaults = {
        name: usual_for(name, Settings())._asdict() | {"tiles": deck.tiles, "seconds": deck.seconds}
        for name, deck in DECKS.items()
    }
    return json_reply(**defaults)


def lessons(query: Query, body: bytes) -> Reply:
    path = [{"name": lesson.name, "title": _(lesson.title)} for lesson in LESSONS.values()]
    return json_reply(lessons=path)


def example(query: Query, body: bytes) -> Reply:
    """A worked hand of a lesson, for the projector."""
    lesson = read_lesson(query.get("lesson"))
    deal = example_of(lesson, query.get("seed"))
    lines = line_views(explain(deal.puzzle, deal.method))
    return json_reply(**hand_view(deal.puzzle), idea=_(lesson.idea), lines=lines)


def presets(query: Query, body: bytes) -> Reply:
    named = [{"title": _(title), "settings": settings} for title, settings in PRESETS.values()]
    return json_reply(presets=named)


def messages(query: Query, body: bytes) -> Reply:
    return Reply(page_catalogue())


def stock_in(query: Query) -> Stock:
    given: dict[str, Any] = {name: query[name] for name in DEALING if query.get(name)}
    for name in given.keys() & NUMBER_OPTIONS:
        if (number := exact_in(given[name])) is not None:
            given[name] = number
    return read_stock(**given, most_cards=MAX_LISTED_HAND)


def _puzzle(query: Query, most: int) -> Puzzle:
    target = written_target(query["target"]) if query.get("target") else None
    rules = query.get("rules") or None
    deck = query.get("deck") or None
    return read_puzzle(query.get("cards", ""), target, rules, deck, most=most)
