"""A run: a game's hands, with one player's answers and times. Its code, and its result line.

A code must open in every later release, so the order of what is written here never changes.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Literal, NamedTuple, get_args

from make24.engine.method.explanation import Made, joined, negated
from make24.engine.method.own_way import making_of, text_of
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.faces import card_names, in_numerals
from make24.engine.puzzle.notation import read_puzzle
from make24.game.racing.packing import DAMAGED, Reader, Writer, bare, code_in
from make24.game.settings import MAX_ROUNDS, MAX_SECONDS
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import Exact, is_visible

Game = Literal["race", "sprint", "homework"]
FOUND, HELPED, MISSED = "🟩🟨⬜"  # A hand as a square to share, which gives no answer away.
MAX_LINE = 200  # characters, for ten hands of four cards
MOST_NAME_BYTES = 30
MOST_PUPILS_BYTES = 42  # of a name on homework, which its code holds whole if the line is too long
MOST_TITLE_BYTES = 200
STAMPS = 2**16
MOST_TRIES = 900

# Each table has room to grow at its end.
_ROOM = 16
_GAMES: tuple[Game, ...] = get_args(Game)
_DECKS = "standard", "faces-10", "faces-1", "signed", "fractions", "krypto", "countdown"
_RULES = "standard", "whole", "countdown"
_MARKS = MISSED, FOUND, HELPED
_COURT = "", "J", "Q", "K"
_OPERATIONS = "+-*/"
_TENTHS = 1000  # A longer time is in whole seconds.
_SECONDS = 10_000
_RESTYLED = re.compile("[*×+(（＊＋]")  # by chat programs


class Played(NamedTuple):
    puzzle: Puzzle
    seconds: float = 0
    answer: str = ""  # a right one, or none
    helped: bool = False

    @property
    def mark(self) -> str:
        if not self.answer:
            return MISSED
        return HELPED if self.helped else FOUND


class Run(NamedTuple):
    """Its hands have one deck and the same rules."""

    game: Game
    hands: tuple[Played, ...]
    seconds: int = 0  # on its clock: for each hand of a race, or the whole of a sprint
    title: str = ""
    name: str = ""
    # Only homework has these:
    done: int = 0  # how many of its hands she has played
    tries: int = 0  # before this one
    stamp: int = 0  # of its whole title, which tells it from another with the same hands

    @property
    def solved(self) -> int:
        return sum(1 for hand in self.hands if hand.answer)

    @property
    def time_taken(self) -> int:
        return round(sum(hand.seconds for hand in self.hands))


def result_line(run: Run) -> str:
    """For a chat: a few words, and then the code. A long name is cut, if that makes it fit."""
    if run.game == "homework":
        return _homework_line(run)
    name = _cut(run.name, MOST_NAME_BYTES)
    lines = (_line(run._replace(name=name[:size].strip())) for size in range(len(name), -1, -1))
    return next((line for line in lines if len(line) <= MAX_LINE), None) or _line(run)


def _line(run: Run) -> str:
    if run.game == "sprint":
        score = _("sprint: {solved} in {seconds} s", solved=run.solved, seconds=run.seconds)
    else:
        share = f"{run.solved}/{len(run.hands)}"
        score = _("{solved} in {seconds} s", solved=share, seconds=run.time_taken)
    marks = "".join(hand.mark for hand in run.hands) if run.title else ""
    name = _as_plain_words(_cut(run.name, MOST_NAME_BYTES))
    return _as_plain_words("make24", run.title, name and f"{name}:", marks, score, code_of(run))


def _homework_line(run: Run) -> str:
    """The teacher has the title already, so that gives way first; then the name in the words."""

    def line(title: str, name: str) -> str:
        code = code_of(run._replace(title=title))
        return _as_plain_words(
            "make24", title, name and f"{name}:", f"{run.solved}/{len(run.hands)}", code
        )

    name = _cut(run.name, MOST_PUPILS_BYTES)
    titles = (line(run.title[:size].strip(), name) for size in range(len(run.title), -1, -1))
    names = (line("", name[:size]) for size in range(len(name), 0, -1))
    fitting = (one for one in chain(titles, names) if len(one) <= MAX_LINE)
    return next(fitting, None) or line(run.title, name)


def has_own_words(words: str, run: Run) -> bool:
    """Whether the words of a homework's line give the name and the score that its code does."""
    score = f"{run.solved} {len(run.hands)}"
    said, title, name, score = (
        "".join(filter(str.isalnum, bare(one))) for one in (words, run.title, run.name, score)
    )
    before = said.removesuffix(score).removeprefix("MAKE24")
    is_hers = before.endswith(title[-1:] + name) if title else name.startswith(before)
    return said.endswith(score) and (is_hers or "MAKE24" in name)


def _as_plain_words(*texts: str) -> str:
    return " ".join(_RESTYLED.sub(" ", " ".join(texts)).split())


def _cut(text: str, most_bytes: int) -> str:
    return text.encode(errors="ignore")[:most_bytes].decode(errors="ignore").strip()


def code_of(run: Run) -> str:
    out = Writer()
    first = run.hands[0].puzzle
    out.choice(_GAMES.index(run.game), _ROOM)
    out.choice(_DECKS.index(first.deck.name), _ROOM)
    out.choice(_RULES.index(first.rules.name), _ROOM)
    out.choice(any(hand.puzzle.names for hand in run.hands), 2)
    sizes = [len(hand.puzzle.cards) for hand in run.hands]
    is_mixed = len(set(sizes)) > 1
    out.choice(0 if is_mixed else sizes[0], _ROOM)
    out.count(len(run.hands))
    out.count(run.seconds)
    out.text(_cut(run.title, MOST_TITLE_BYTES))
    out.text(_cut(run.name, _most_name_bytes(run.game)))
    if run.game == "homework":
        out.count(run.done)
        out.count(run.tries)
        out.choice(run.stamp, STAMPS)
    for size in sizes if is_mixed else ():
        out.choice(size, _ROOM)
    out.numbers([card for hand in run.hands for card in hand.puzzle.cards])
    out.numbers([hand.puzzle.target for hand in run.hands])
    for place, hand in enumerate(run.hands):
        _write_names(out, hand.puzzle)
        if run.game == "homework" and place >= run.done:
            continue
        _write_seconds(out, hand.seconds)
        made = making_of(hand.answer, hand.puzzle)
        out.choice(_MARKS.index(hand.mark if made else MISSED), len(_MARKS))
        if made:
            _write_answer(out, made, hand.puzzle)
    return out.code()


def _most_name_bytes(game: Game) -> int:
    return MOST_PUPILS_BYTES if game == "homework" else MOST_NAME_BYTES


def run_in(text: str) -> Run:
    """That of the code in a text. Its answers are judged again, and a wrong one counts as none."""
    return _run_of(code_in(text))


@lru_cache(maxsize=4096)
def _run_of(code: str) -> Run:
    given = Reader(code)
    try:
        game = _GAMES[given.choice(_ROOM)]
        deck, rules = _DECKS[given.choice(_ROOM)], _RULES[given.choice(_ROOM)]
    except IndexError:
        raise InputError(_("That code is from a newer make24.")) from None
    has_names, size = given.choice(2), given.choice(_ROOM)
    count, seconds = given.count(MAX_ROUNDS), given.count(MAX_SECONDS)
    title, name = (
        _visible(given.text(most)) for most in (MOST_TITLE_BYTES, _most_name_bytes(game))
    )
    if not count:
        raise InputError(_(DAMAGED))
    run = Run(game, (), seconds, title, name)
    if game == "homework":
        run = run._replace(
            done=given.count(count), tries=given.count(MOST_TRIES), stamp=given.choice(STAMPS)
        )
    sizes = [size or given.choice(_ROOM) for _hand in range(count)]
    cards, targets = iter(given.numbers(sum(sizes))), given.numbers(count)
    hands = []
    for place, (size, target) in enumerate(zip(sizes, targets, strict=True)):
        puzzle = read_puzzle([*islice(cards, size)], target, rules, deck, most=MAX_LISTED_HAND)
        puzzle = _read_names(given, in_numerals(puzzle) if has_names else puzzle)
        is_to_come = game == "homework" and place >= run.done
        hands.append(Played(puzzle) if is_to_come else _read_hand(given, puzzle))
    return run._replace(hands=tuple(hands))


def _visible(text: str) -> str:
    return "".join(filter(is_visible, text)).strip()


def _read_hand(given: Reader, puzzle: Puzzle) -> Played:
    seconds = given.choice(_SECONDS) if given.choice(2) else given.choice(_TENTHS) / 10
    mark = _MARKS[given.choice(len(_MARKS))]
    answer = "" if mark == MISSED else _read_answer(given, puzzle)
    is_right = _is_right(answer, puzzle)
    return Played(puzzle, seconds, answer if is_right else "", is_right and mark == HELPED)


@lru_cache(maxsize=4096)
def _is_right(answer: str, puzzle: Puzzle) -> bool:
    """A class gives few different answers to one hand."""
    return bool(making_of(answer, puzzle))


def _write_seconds(out: Writer, seconds: float) -> None:
    tenths = max(1, round(10 * seconds))
    out.choice(tenths >= _TENTHS, 2)
    if tenths < _TENTHS:
        out.choice(tenths, _TENTHS)
    else:
        out.choice(min(round(seconds), _SECONDS - 1), _SECONDS)


def _write_names(out: Writer, puzzle: Puzzle) -> None:
    """Only where J, Q and K are all worth the same does a value not say what is on its card."""
    for card, name in zip(puzzle.cards, card_names(puzzle), strict=True):
        if card == puzzle.deck.court:
            out.choice(_COURT.index(name) if name in _COURT else 0, len(_COURT))


def _read_names(given: Reader, puzzle: Puzzle) -> Puzzle:
    def name_of(card: Exact) -> str:
        letter = _COURT[given.choice(len(_COURT))] if card == puzzle.deck.court else ""
        return letter or ("A" if card == 1 else str(card))

    return puzzle._replace(names=tuple(map(name_of, puzzle.cards))) if puzzle.deck.court else puzzle


def _write_answer(out: Writer, made: Made, puzzle: Puzzle) -> None:
    """Each step picks two of the numbers that are left, and its result goes last among them."""
    left: list[tuple[int, ...]] = [(place,) for place in range(len(puzzle.cards))]
    steps = [*_steps(made)]
    if not puzzle.rules.every_card:
        out.choice(len(steps), len(left))
    for whole in steps:
        assert whole.step
        for part in whole.parts:
            out.choice(left.index(part.places), len(left))
            left.remove(part.places)
        out.choice(_OPERATIONS.index(whole.step.op), len(_OPERATIONS))
        left.append(whole.places)
    out.choice(left.index(made.places), len(left))
    out.choice(bool(made.step and made.step.negated), 2)


def _steps(made: Made) -> Iterator[Made]:
    if made.step:
        for part in made.parts:
            yield from _steps(part)
        yield made


def _read_answer(given: Reader, puzzle: Puzzle) -> str:
    left = [Made(card, (place,)) for place, card in enumerate(puzzle.cards)]
    count = len(left) - 1 if puzzle.rules.every_card else given.choice(len(left))
    for _step in range(count):
        first, second = (left.pop(given.choice(len(left))) for _side in range(2))
        op = _OPERATIONS[given.choice(len(_OPERATIONS))]
        if op == "/" and not second.value:
            raise InputError(_(DAMAGED))
        left.append(joined(first, op, second))
    made = left[given.choice(len(left))]
    return text_of(negated(made) if given.choice(2) else made)
