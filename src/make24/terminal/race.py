"""The course of a match against a rival or a friend, or of a sprint, on a screen or a pipe."""

from contextlib import suppress
from time import monotonic

from make24.engine.puzzle.faces import hand_text
from make24.game.coaching.player_file import NOBODY
from make24.game.kinds.alone import as_played, attempt_in
from make24.game.match import Match
from make24.game.messages import Extras, RaceView
from make24.game.racing.rivals import RIVALS
from make24.game.racing.runs import result_line, run_in
from make24.terminal import report
from make24.terminal.game import YOU, Console, agrees, explain, how_to_type, play_round
from make24.terminal.players import Diary, load_player
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import printable


def race(match: Match, console: Console, player: str) -> None:
    match.join(YOU)
    _introduce(match, console)
    diary = Diary(player)
    try:
        with suppress(EOFError):
            goes_on = False
            while match.has_next and (goes_on or agrees(console, match)):
                list(match.prepare())
                match.tick(monotonic())
                if match.has_next:
                    goes_on = _play_hand(match, console)
                    diary.save(attempt_in(match, match.current))
    finally:
        match.tick(monotonic())
        match.end()
        diary.flush()
        console.say(_("Game over."))
        if match.rounds:
            _finish(match, match.kind.view(match), console, player)


def _introduce(match: Match, console: Console) -> None:
    race = match.kind.view(match)["race"]
    if race["rival"]:
        message = _(
            "{face} {name} is a computer, and rival {number} of {total}. First to {count} wins."
        )
        facts = {"number": race["rival"], "total": len(RIVALS), "count": race["to_win"]}
        face = RIVALS[race["rival"] - 1].face
        console.say(message.format(face=face, name=race["opponent"], **facts), "heading")
    elif race["opponent"]:
        console.say(printable(_("Racing: {name}", name=race["opponent"])), "heading")
    for line in *how_to_type(match.settings), *match.kind.scoring.sentences(match):
        console.say(line)


def _play_hand(match: Match, console: Console) -> bool:
    """Returns whether the next hand follows with no question."""
    match.begin(monotonic())
    ending = play_round(match, console)
    view = match.kind.view(match)
    race = view["race"]
    if "taken" in race:
        console.say(_("Rival's answer: {answer}", answer=race["taken"]), "bad")
    elif match.phase != "over":
        console.say(*ending)
    if view["run"] > 1 and match.phase != "over":
        console.say(_("{count} in a row!", count=view["run"]), "good")
    stops = match.kind.pace.shows_results and not as_played(match.current).answer
    if stops:
        explain(match.current, console)
    console.say(_score(race, match.seconds_left(monotonic()) or 0), "heading")
    return not stops


def _score(race: RaceView, seconds_left: float) -> str:
    if not race["opponent"]:
        return _("Score: {score}", score=race["yours"])
    theirs = race["theirs"]
    if "pace" in race and seconds_left:
        theirs = sum(1 for left in race["pace"] if left >= seconds_left)
    return _("You: {yours}  Rival: {theirs}", yours=race["yours"], theirs=theirs)


def _finish(match: Match, view: Extras, console: Console, player: str) -> None:
    race = view["race"]
    times = race["times"]
    for place, (hand, played) in enumerate(zip(race["hands"], match.rounds, strict=True)):
        said = _seconds(hand["seconds"]) if hand["answer"] else str(played.deal.solution)
        if place < len(times):
            yours = _seconds(hand["seconds"] if hand["answer"] else None)
            said = _("you {yours}, rival {theirs}", yours=yours, theirs=_seconds(times[place]))
        console.say(f"  {hand_text(played.deal.puzzle)} = {hand['target']}: {said}")
    if race["verdict"]:
        console.say(printable(race["verdict"]), "good" if race["won"] else "heading")
    console.say(_score(race, 0), "heading")
    _keep(race, view["result"], player)
    line = result_line(run_in(view["result"])._replace(name=player))
    console.say(_("Result: {line}", line=printable(line)))


def _seconds(seconds: float | None) -> str:
    return "-" if seconds is None else _("{n} s", n=seconds)


def _keep(race: RaceView, code: str, player: str) -> None:
    """Joining keeps each rival that she has beaten, and the better sprint."""
    beaten = [race["rival"]] if race["yours"] == race["to_win"] > 0 else []
    runs = {race["key"]: {"score": race["yours"], "code": code}} if "key" in race else {}
    try:
        if beaten or (runs and race["won"]):
            load_player(player, NOBODY._replace(rivals=beaten, runs=runs))
    except InputError as problem:
        report(str(problem))
