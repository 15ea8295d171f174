"""The course of a solo game, on a screen or a pipe."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from time import monotonic
from typing import Protocol

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import POINTS
from make24.game.coaching import first_try
from make24.game.dealing.levels import LEVEL_NAMES
from make24.game.kinds.alone import attempt_in, explanation_of, found_unaided
from make24.game.kinds.daily import daily_run
from make24.game.match import HINT_COST, Match
from make24.game.racing.runs import result_line
from make24.game.rounds import Round
from make24.game.settings import Settings
from make24.terminal.pipe import Pipe
from make24.terminal.players import Diary, loaded_first_try
from make24.terminal.scores import Scorebook, daily_tries
from make24.text.errors import InputError
from make24.text.language import _, ngettext
from make24.text.quoting import printable
from make24.text.values import HALF_WIDTH

YOU = "you"
MOST_SHOWN = 40  # solutions
YES = {"y", "yes", "是", "是的", "好"}
QUIT = {"q", "quit", "exit", "stop", "退出"}
NO = {"n", "no", "否", "不", "不是", *QUIT}
SKIP = {"skip", "pass", "跳过"}
HELP = "?"


class Console(Protocol):
    """Reading raises EOFError at the end of input."""

    def say(self, text: str, style: str = "") -> None: ...

    def show_cards(self, puzzle: Puzzle) -> None: ...

    def ask(self, question: str) -> str: ...

    def read_answer(self, seconds_left: Callable[[], float | None], draft: str) -> str | None:
        """A line that starts as the draft, or None if the time runs out."""


def console_here() -> Console:
    if sys.stdin.isatty() and sys.stdout.isatty():
        from make24.terminal.screen import Screen  # prompt_toolkit is slow to import.

        return Screen()
    return Pipe()


def play(match: Match, console: Console, player: str) -> None:
    match.join(YOU)
    for line in _rules(match.settings):
        console.say(line)
    first = _try_that_counted(player, str(date.today())) if match.kind.once_a_day else None
    scorebook = Scorebook(match.settings, player)
    diary = Diary(player, match.kind.once_a_day)
    if match.kind.once_a_day:
        console.say(_("The daily puzzle for {day}.", day=date.today()))
    if first:
        message = _("Only the first try counts, and today's scored {score}.", score=first["score"])
        console.say(message, "note")
    try:
        with suppress(EOFError):
            while match.has_next and _goes_on(console, match):
                list(match.prepare())  # before the clock starts
                match.advance(monotonic())
                current = match.rounds[-1]
                ending = play_round(match, console)
                if not first:
                    scorebook.save(current, current.turns[YOU])
                diary.save(attempt_in(match, current))
                console.say(*ending)
                _show_solutions(current, console)
                explain_or_offer(current, console)
    finally:
        match.tick(monotonic())
        match.end()
        scorebook.flush()
        diary.flush()
        console.say(_("Game over."))
        if match.kind.once_a_day and not first and len(match.rounds) == match.last_round:
            line = result_line(daily_run(match)._replace(name=player))
            console.say(_("Result: {line}", line=printable(line)))
        console.say(_status(match), "heading")


def _try_that_counted(player: str, day: str) -> dict[str, object] | None:
    here = daily_tries(player).get(day)
    first = {"day": day, "score": here.score} if here else loaded_first_try(player)
    return None if first_try.counts(first, day, game="this one", today=day) else first


def how_to_type(settings: Settings) -> Iterator[str]:
    stock = settings.stock
    yield from stock.sentences
    if stock.deck.suited and not stock.deck.court and 10 < stock.ranks[-1] <= 13:
        yield _("A is 1, J is 11, Q is 12 and K is 13.")
    elif stock.deck.suited and stock.ranks[0] == 1 and stock.ranks[-1] <= 13:
        yield _("A is 1.")
    yield _("Type * for × and / for ÷.")
    yield _('Type "skip" to give a hand up, or "quit" to stop.')


def _rules(settings: Settings) -> Iterator[str]:
    yield from how_to_type(settings)
    if settings.seconds:
        yield ngettext(
            "You have {count} second for each hand.",
            "You have {count} seconds for each hand.",
            settings.seconds,
        )
    if settings.lives:
        yield _("A right answer gains {points} points. A miss costs a life.", points=POINTS)
    else:
        yield _("A right answer gains {points} points.", points=POINTS)
    if settings.unsolvable == "call":
        yield _('Some hands have no solution. To score on those, type "no".')
    if settings.unsolvable == "penalty":
        yield _("A hand with no solution costs a life at once.")
    if settings.hints:
        yield _("Type ? for a hint. Each takes {cost} points off the round.", cost=HINT_COST)


def _status(match: Match) -> str:
    player = match.players[YOU]
    if not match.settings.lives:
        return _("Score: {score}", score=player.score)
    return _("Lives: {lives}  Score: {score}", lives=player.lives, score=player.score)


def _goes_on(console: Console, match: Match) -> bool:
    console.say(_status(match), "heading")
    return agrees(console, match)


def agrees(console: Console, match: Match) -> bool:
    question = _("Another round? (Y/N)") if match.rounds else _("Ready to play? (Y/N)")
    while True:
        reply = _as_a_word(console.ask(question))
        if reply == HELP and match.rounds:
            explain(match.current, console)
        if not reply or reply in YES | NO:
            return reply not in NO


def _as_a_word(text: str) -> str:
    return text.translate(HALF_WIDTH).strip(' \t"“”.。').lower()


def word_in(text: str) -> str:
    """What she typed, to compare with HELP and SKIP. One that quits raises EOFError."""
    word = _as_a_word(text)
    if word in QUIT:
        raise EOFError
    return word


def show_round(match: Match, console: Console, number: int = 0) -> None:
    current = match.current
    heading = _(
        "Round {number}: make {target}",
        number=number or current.number,
        target=current.deal.puzzle.target,
    )
    if current.deal.level and match.settings.shows_level:
        heading += f" ({_(LEVEL_NAMES[current.deal.level])})"
    console.say("")
    console.say(heading, "heading")
    console.show_cards(current.deal.puzzle)


def play_round(match: Match, console: Console) -> tuple[str, str]:
    """Play until the round ends. Returns what to tell the player, and in which style."""
    current = match.current
    show_round(match, console)
    if match.phase != "round":
        return _("Bad luck! This hand has no solution, so it costs a life."), "bad"
    draft = ""
    while (text := console.read_answer(lambda: match.seconds_left(monotonic()), draft)) is not None:
        draft = ""
        word = word_in(text)
        if word in SKIP:
            match.tick(monotonic())
            match.end_round()
            return _("Not this time."), "bad"
        try:
            if word == HELP:
                console.say(match.hint(YOU, current.number, monotonic()), "note")
                continue
            verdict = match.answer(YOU, current.number, text, monotonic())
        except InputError as refusal:
            if match.phase != "round":
                break
            console.say(str(refusal), "note")
            continue
        if current.turns[YOU].points:
            gain = "" if match.kind.counts_hands else f" +{current.turns[YOU].points}"
            return verdict.message + gain, "good"
        if match.phase != "round":
            return verdict.message, "bad"
        console.say(verdict.message, "note")
        draft = "" if verdict.step else text
    match.tick(max(monotonic(), match.deadline or 0))
    return _("Time is up!"), "bad"


def explain(current: Round, console: Console) -> None:
    for line in explanation_of(current):
        console.say(line.text, "note")


def explain_or_offer(current: Round, console: Console) -> None:
    if not found_unaided(current):
        explain(current, console)
    elif current.number == 1:
        console.say(_("To see how a hand is found, answer the next question with ?."), "note")


def _show_solutions(current: Round, console: Console) -> None:
    console.say(_("Solutions: {count}", count=len(current.solutions)))
    console.say(
        "\n".join(f"  {solution}" for solution in current.solutions[:MOST_SHOWN]) or "no ans"
    )
    if current.solutions[MOST_SHOWN:]:
        console.say(_("(the simplest {count} are shown)", count=MOST_SHOWN))
