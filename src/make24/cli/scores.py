"""`make24 scores`: a player's progress and best games; and saving, loading or erasing them."""

from argparse import Namespace
from contextlib import suppress
from datetime import date
from math import ceil
from pathlib import Path
from shlex import quote

from make24.cli.options import Parser
from make24.cli.output import table_text, writing
from make24.engine.puzzle.decks import DECKS
from make24.game.coaching.first_try import DAILY_HANDS
from make24.game.coaching.history import read_history
from make24.game.coaching.player_file import MAX_BYTES, PlayerFile, file_of, joined, read_players
from make24.game.coaching.progress import progress_of
from make24.game.coaching.summary import summary_of
from make24.game.messages import Progress
from make24.game.racing.homework import KEY_START
from make24.game.settings import Settings, usual_for
from make24.terminal.game import YES, console_here
from make24.terminal.players import erase_player, load_player, player_names, saved_player
from make24.terminal.scores import Record, daily_tries, erase_games, records
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import printable
from make24.text.values import HALF_WIDTH, name_key

MOST_POINTS = 8  # of the level over time, on one line


def add_options(parser: Parser) -> None:
    parser.player()
    help = _("write the player's history to a file, which a browser can load too")
    parser.add_argument("--save", type=Path, metavar="FILE.json", help=help)
    parser.add_argument("--load", type=Path, metavar="FILE.json", help=_("add such a file"))
    parser.flag("--erase", _("erase the player's history and scores, after asking"))


def run(options: Namespace) -> int:
    if len([job for job in (options.save, options.load, options.erase) if job]) > 1:
        raise InputError(_("Give only one of --save, --load and --erase."))
    if options.save:
        _save(options.player, options.save)
    elif options.load:
        _load(options.player, options.load)
    elif options.erase:
        _erase(options.player)
    else:
        _show(options.player)
    return 0


def _save(name: str, path: Path) -> None:
    player = saved_player(name)
    if not _has_played(player):
        raise InputError(" ".join([_("There is no history to save."), *_other_players(name)]))
    others: list[PlayerFile] = []
    if path.is_file() and path.stat().st_size:
        there, others = _her_part_of(path, player)
        player = joined(player, there, date.today())
    data = file_of([player, *others])
    with writing(path) as file:
        file.write(data)
    print(_("Hands saved: {count}", count=len(player.history)))


def _has_played(player: PlayerFile) -> bool:
    return bool(player.history or player.lessons or player.rivals or player.runs)


def _read(path: Path) -> list[PlayerFile]:
    with path.open("rb") as file:
        return read_players(file.read(MAX_BYTES + 1))


def _her_part_of(path: Path, player: PlayerFile) -> tuple[PlayerFile, list[PlayerFile]]:
    """What a file already has of hers, and its other players. With no name, only hands can tell."""
    with suppress(InputError):
        players = _read(path)
        for one in players:
            has_her_name = name_key(one.name) == name_key(player.name)
            if has_her_name and (one.name or one.shares_most_hands(player)):
                return one, [other for other in players if other is not one]
    message = _("{path} is there already, and may not be this player's file. Choose another name.")
    raise InputError(message.format(path=path))


def _load(name: str, path: Path) -> None:
    players = _read(path)
    if name and len(players) > 1:
        players = [_one_of_a_family(name, players)]
    if name and not _may_be_hers(players[0], saved_player(name)):
        raise InputError(_("Nothing was loaded. Say whose hands they are with --player NAME."))
    owners = [name or loaded.name or _owner_of(loaded) for loaded in players]
    for owner, loaded in zip(owners, players, strict=True):
        added = _("New hands loaded: {count}", count=load_player(owner, loaded))
        print(printable(f"{owner}: {added}" if owner else added))


def _may_be_hers(loaded: PlayerFile, player: PlayerFile) -> bool:
    """Two histories cannot be parted again, so ask before joining those of two names."""
    is_anothers = name_key(loaded.name) not in ("", name_key(player.name))
    if not (is_anothers and _has_played(player)) or loaded.shares_most_hands(player):
        return True
    question = _("Add the hands of {other} to those of {name}? (Y/N)")
    return _agrees(question.format(other=loaded.name, name=player.name))


def _other_players(name: str) -> list[str]:
    others = _(", ").join(other for other in player_names() if name_key(other) != name_key(name))
    return [printable(_("Other players, for --player: {names}", names=others))] if others else []


def _one_of_a_family(name: str, players: list[PlayerFile]) -> PlayerFile:
    """The one of that name or else, as she is being given a name, the one with none."""
    by_key = {name_key(player.name): player for player in players}
    if found := by_key.get(name_key(name)):
        return found
    if "" in by_key and _agrees(_("Add the hands that have no name to {name}? (Y/N)", name=name)):
        return by_key[""]
    raise InputError(_("There is no player called {name}.", name=name))


def _owner_of(nameless: PlayerFile) -> str:
    """Two histories cannot be parted again, so ask unless it is plain."""
    here = [saved_player(name) for name in ("", *player_names())]
    if owner := next(filter(nameless.shares_most_hands, here), None):
        return owner.name
    nobody_has_played = not any(map(_has_played, here))
    question = _("These hands have no name. Are they the first player's? (Y/N)")
    if nobody_has_played or _agrees(question):
        return ""
    raise InputError(_("Nothing was loaded. Say whose hands they are with --player NAME."))


def _agrees(question: str) -> bool:
    try:
        return console_here().ask(printable(question)).translate(HALF_WIDTH).strip().lower() in YES
    except EOFError:
        return False


def _erase(name: str) -> None:
    # Both files are read first, so that one is not erased when the other cannot be.
    found = records(name), name_key(name) in map(name_key, player_names())
    if name and not any(found):
        raise InputError(_("There is no player called {name}.", name=name))
    question = _("Erase all that {name} has played? (Y/N)", name=name or _("the first player"))
    if agreed := _agrees(question):
        erase_games(name)
        erase_player(name)
    print(_("Erased.") if agreed else _("Nothing was erased."))


def _show(name: str) -> None:
    found = records(name)
    for record in found:
        _show_record(record)
    player = saved_player(name)
    if _has_played(player):
        if found:
            print()
        _show_progress(_progress(player))
        for key, run in player.runs.items():
            if key.startswith(KEY_START):
                continue
            seconds = printable(key.partition(" ")[0])
            print(_("Best sprint of {seconds} s: {score}", seconds=seconds, score=run["score"]))
    elif not found:
        print(_("No games yet. Try: make24 play") + (f" --player {quote(name)}" if name else ""))
    for line in _other_players(name):
        print(line)


def _progress(player: PlayerFile) -> Progress:
    summary = summary_of(read_history(player.history))
    tries = daily_tries(player.name)  # Some may be from a release that kept no history.
    summary.dailies |= {day for day in tries if tries[day].hands == DAILY_HANDS}
    return progress_of(summary, player.lessons, date.today(), player.rivals)


def _show_progress(progress: Progress) -> None:
    print(progress["headline"])
    if chart := progress["chart"]:
        every = ceil(len(chart) / MOST_POINTS)
        print(table_text([(_("Day"), _("Level")), *chart[::-every][::-1]]))
    if progress["topics"]:
        rows: list[tuple[object, ...]] = [("", _("Hands"), _("Unaided"), _("Usual time"))]
        for row in progress["topics"]:
            time = "-" if row["seconds"] is None else _("{n} s", n=row["seconds"])
            rows.append((row["title"], row["hands"], f"{row['percent']}%", time))
        print(table_text(rows))
    print(*progress["facts"], progress["advice"], sep="\n")
    if progress["lesson"]:
        print(_("The lessons are in the browser: make24 serve"))


def _show_record(record: Record) -> None:
    print(printable(_command(record.options)))
    summary = _(
        "Games: {games}  Right: {right} of {rounds} ({share})  Typical time: {seconds}",
        games=record.games,
        right=record.right,
        rounds=record.rounds,
        share=f"{record.right / max(record.rounds, 1):.0%}",
        seconds="-" if record.seconds is None else _("{n} s", n=f"{record.seconds:.1f}"),
    )
    print(" ", summary)
    for place, (score, day) in enumerate(record.best, 1):
        print(f"  {place}.", _("Score: {score}", score=f"{score:<5}"), printable(day))


def _command(options: dict[str, object]) -> str:
    """The command that plays with these options."""
    words = ["make24 play"]
    deck = options.get("deck")
    usual = usual_for(deck if deck in tuple(DECKS) else None, Settings())._replace(deck="standard")
    for name, value in options.items():
        # --classic and --daily are no settings, and are usually off.
        if name != "player" and value != getattr(usual, name, False):
            words.append(f"--{name.replace('_', '-')}" + ("" if value is True else f" {value}"))
    return " ".join(words)
