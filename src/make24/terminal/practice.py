"""The course of a sitting of practice, on a screen or a pipe."""

from contextlib import suppress
from itertools import takewhile
from time import monotonic

from make24.engine.judge.verdict import Verdict
from make24.engine.judge.words import gives_up
from make24.engine.puzzle.faces import hand_text
from make24.game.coaching.progress import sitting_report
from make24.game.kinds.alone import Shown, attempt_in, found_unaided, note_shown
from make24.game.kinds.coached import Help, ask_for_help
from make24.game.kinds.practice import attempts_in, missed_among, warning_of
from make24.game.match import Match
from make24.game.rounds import Round
from make24.terminal.game import (
    HELP,
    SKIP,
    YOU,
    Console,
    agrees,
    explain_or_offer,
    show_round,
    word_in,
)
from make24.terminal.players import Diary
from make24.text.language import _

TRIES = 3  # wrong answers, after which the hand is shown


def practise(match: Match, console: Console, player: str) -> None:
    match.join(YOU)
    console.say(_("Use each card once with + - × ÷ to make {target}.", target=_("the target")))
    console.say(_("A is 1, J is 11, Q is 12 and K is 13."))
    console.say(_("Type * for × and / for ÷."))
    console.say(_('There is no clock. Type ? for help, "skip" to see how, or "quit" to stop.'))
    diary = Diary(player)
    try:
        with suppress(EOFError):
            while match.has_next and agrees(console, match):
                list(match.prepare())
                match.begin(monotonic())
                show_round(match, console)
                if warning := warning_of(match):
                    console.say(warning, "note")
                coach_hand(match, console, diary)
    finally:
        match.call_off_round()
        diary.flush()
        _report(match, console)


def coach_hand(match: Match, console: Console, diary: Diary) -> None:
    """Play the hand on the table with help, and say how it went."""
    current = match.current
    _play_hand(match, current, console)
    diary.save(attempt_in(match, current))
    if current.turns[YOU].points:
        console.say(_("Correct!") if found_unaided(current) else _("Correct, with help."), "good")
    else:
        console.say(_("Here is how."), "heading")
    explain_or_offer(current, console)


def _play_hand(match: Match, current: Round, console: Console) -> None:
    wrong = 0
    asked = 0
    while match.phase == "round":
        text = console.read_answer(lambda: match.seconds_left(monotonic()), "")
        match.tick(monotonic() if text is not None else max(monotonic(), match.deadline or 0))
        if text is None or match.phase != "round":
            console.say(_("Time is up!"), "bad")
        elif (word := word_in(text)) == HELP:
            asked += 1
            ask_for_help(match, Help(taps=[]), monotonic())
            console.say(_help(current, asked), "note")
        elif word in SKIP or gives_up(text):
            match.end_round()
        elif isinstance(whole := match.kind.go_on(match, text), Verdict):
            console.say(whole.message, "note")
        elif verdict := match.judge(whole):
            match.answer(YOU, current.number, whole, monotonic())
        else:
            console.say(verdict.message, "note")
            if verdict.reason == "false_step":  # Its message gives the step's result.
                note_shown(match, Shown(round=current.number), monotonic())
            if verdict.reason != "unreadable":
                wrong += 1
            if wrong == TRIES:
                match.end_round()


def _help(current: Round, asked: int) -> str:
    """What to look for; then, each time that she asks, one more line."""
    lines = current.explanation
    leading = len([*takewhile(lambda line: not line.step, lines)])
    return " ".join(line.text for line in lines[: max(1, leading + asked - 1)])


def _report(match: Match, console: Console) -> None:
    attempts = attempts_in(match)
    console.say("")
    for line in sitting_report(match.settings.skill, attempts):
        console.say(line, "heading")
    missed = missed_among(attempts)
    if missed:
        console.say(_("These wait for you under make24 practice --again:"))
    for puzzle in missed:
        console.say(f"  {hand_text(puzzle)} = {puzzle.target}")
