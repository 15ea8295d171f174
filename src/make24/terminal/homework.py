"""The course of a homework, on a screen or a pipe. She can stop, and go on another time."""

from contextlib import suppress
from time import monotonic

from make24.game.coaching.player_file import NOBODY
from make24.game.kinds.homework import homework_run
from make24.game.match import Match
from make24.game.racing.homework import key_of, key_of_try
from make24.game.racing.runs import Run, code_of, result_line
from make24.terminal import report
from make24.terminal.game import YOU, Console, agrees, how_to_type, show_round
from make24.terminal.players import Diary, load_player, saved_player
from make24.terminal.practice import coach_hand
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import printable


def as_she_left_it(homework: Run, player: str) -> str:
    """Its code, with whatever she has done of it."""
    with suppress(InputError):  # Saving will say what is wrong.
        runs = saved_player(player).runs
        if tries := [key for key in runs if key.startswith(key_of(homework))]:
            return str(runs[max(tries)]["code"])
    return code_of(homework)


def do_homework(match: Match, console: Console, player: str) -> None:
    match.join(YOU)
    start = homework_run(match)
    console.say(printable(start.title), "heading")
    if not player:
        console.say(_("To put your name in your line, add --player and your name."), "note")
    for line in *how_to_type(match.settings), _("Type ? for help. Your teacher will see it."):
        console.say(line)
    diary = Diary(player)
    try:
        with suppress(EOFError):
            while match.has_next and agrees(console, match):
                list(match.prepare())
                match.begin(monotonic())
                show_round(match, console, start.done + match.number)
                coach_hand(match, console, diary)
                _keep(homework_run(match), player)
    finally:
        match.call_off_round()
        diary.flush()
        run = homework_run(match)
        if left := len(run.hands) - run.done:
            console.say(_("Hands still to do: {count}. The same command goes on.", count=left))
        console.say(_("Result: {line}", line=printable(result_line(run._replace(name=player)))))


def _keep(run: Run, player: str) -> None:
    record = {"score": run.done, "code": code_of(run)}
    try:
        load_player(player, NOBODY._replace(runs={key_of_try(run): record}))
    except InputError as problem:
        report(str(problem))
