"""Record what a release offers and stores, in a folder named after its commit.

    PYTHONPATH=RELEASE/src:tests python tests/released/record.py COMMIT RELEASE/dist/make24.html

RELEASE is a checkout of it, with its site built. Never run this on later code to make a test pass.
The steps are those of the latest release that was recorded, so bring them up to date first.
"""

import inspect
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from browsing import (
    cards_on,
    choose_solo,
    create_room,
    fill_in,
    open_screen,
    running_chromium,
    solution_on,
    solve_by_taps,
    start_lesson,
    type_answer,
    watch_the_example,
)
from playwright.sync_api import expect
from released.comparing import (
    RELEASED,
    copy_rooms,
    options_in,
    outcome_of,
    reopen,
    talking_to,
    value_of,
)

import make24

RELEASE = sys.argv[1]
FOLDER = RELEASED / RELEASE
COMMANDS = "solve check deal play practice scores serve batch mark worksheet dataset census".split()
LINES = [
    "solve A 5 5 5 --steps",
    "solve 1 1 1 1",
    "solve 1 1 1 1 --nearest --json",
    "solve 3 3 8 Z",
    "solve 3388 --lang zh",
    "solve J Q K 4 --deck faces-1 --target 12 --json",
    "solve 1/2 3 4 1 --deck fractions --first --json",
    "solve 25 50 75 100 3 6 --target 952 --deck countdown --first",
    "check '8 ÷ (3 − 8 ÷ 3) = 24' --cards '3 3 8 8'",
    "check '8/(3-8/3)' --cards 3388 --rules whole --json",
    "check '1+2=3, 3+3=6, 6*4=24' --cards '1 2 3 4' --json",
    "deal --count 2 --hand-size 3 --max-card 99 --target 10-100 --seed 1 --json",
    "deal --count 2 --deck signed --seed 1 --json",
    "deal --count 2 --deck krypto --seed 1",
    "deal --count 2 --min-card 5 --level medium --seed 1",
    "census --min-card 2 --max-card 5 --rules whole --jobs 1 --json",
    "batch solve {given}/answers.csv -o {out}/solved.jsonl --jobs 1",
    "batch check {given}/answers.csv -o {out}/checked.csv --jobs 1",
    "batch check {given}/answers.csv -o {out}/rows.jsonl --extract --by name"
    " --summary {out}/summary.json --jobs 1",
    "mark {given}/answers.csv --json",
    "mark {given}/answers.csv -o {out}/marked.xlsx",
    "worksheet -o {out}/sheet.pdf --hands {given}/answers.csv --layout compact --seed 1",
    "dataset -o {out} --train 2 --test 1 --seed 1 --jobs 1",
    "solve 3 7 7 7 --explain --json",
    "solve 4 6 --target 1-3 --json",
    "census --list --max-card 5 --needs fraction --jobs 1",
    "batch solve {given}/sheet.csv --describe --jobs 1",
    "mark {given}/marks.csv --hands {given}/sheet.pdf --json",
]
CALLS = [
    "solve('1 1 4 6', listing='algebraic')",
    "solve([3, 3, 8, 8], 24, rules='whole')",
    "[(one.value, one.steps) for one in [solve_one([3, 3, 8, 8])]]",
    "solve_one('J Q K 6', deck='faces-10')",
    "nearest('1 1 1 1').value",
    "[(v.correct, v.reason, bool(v), bool(v.message)) for v in [check('3*8', '3 3 8 8')]]",
    "[(v.reason, v.left) for v in check_steps('1 + 2 = 3\\n3 - 3 = 0', '1 2 3 4')]",
    "extract('First 4*6. <answer>8/(3-8/3)</answer>')",
    "[difficulty('1 1 1 1'), round(difficulty('1 2 3 4'), 1)]",
    "deal(seed=1, level='hard', min_card=2)",
    "puzzles(2, seed=1, target='10-100', hand_size='3-4')",
    "rewards.trl_reward(None, ['4*6', '4+6'], cards=['4 6', '4 6'], format_score=0.1)",
    "rewards.compute_score('any', '<answer>4*6</answer>', {'numbers': [4, 6], 'target': 24})",
    "[issubclass(InputError, ValueError), isinstance(solve_one('4 6'), Expression)]",
    "isinstance(check('4*6', '4 6'), Verdict)",
    "[(v.reason, v.step, v.left) for v in moves('4 6')]",
    "check('13-9=4, 10-4=6, 4*6=24', '4 9 10 13').solution",
    "[describe('3 3 8 8'), bool(explain('3 3 8 8'))]",
]
GAMES = [
    "play --seconds 0 --lives 2 --seed 1",
    "play --seconds 0 --deck faces-10 --min-card 2 --seed 1",
    "play --seconds 0 --daily",
    "play --classic --seed 1",
    "practice --player Ann --seed 1",
]
HANDS = ["1 2 3 4", "3 3 8 8", "1 2 3 = 6"]


def write(name, record):
    """One line for each entry, or for each of its own entries."""

    def lines(value, depth):
        if depth == 2 or not isinstance(value, dict):
            return json.dumps(value, ensure_ascii=False)
        indent = " " * depth
        entries = [f"{indent} {lines(key, 2)}: {lines(value[key], depth + 1)}" for key in value]
        return "{\n" + ",\n".join(entries) + f"\n{indent}}}"

    (FOLDER / f"{name}.json").write_text(lines(record, 0) + "\n", "utf-8")


def run(*arguments):
    command = [sys.executable, "-m", "make24", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)
    return done.returncode, done.stdout


def play_in_the_terminal(options):
    """Win the first hand and lose the second."""
    command, pipe = [sys.executable, "-m", "make24", *options.split()], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as game:
        hands = 0
        for line in game.stdout:
            if "(Y/N)" in line:
                print("y" if hands < 2 else "n", file=game.stdin)
            elif found := re.match(r"Round \d+: make (\d+)", line):
                target = int(found[1])
            elif cards := re.match("Cards: (.*)", line):
                deck = "faces-10" if "faces-10" in options else None
                loss = "skip" if "practice" in options else 999
                win = make24.solve_one(cards[1], target, deck=deck)
                print(loss if hands else win, file=game.stdin)
                hands += 1


def record_commands(home):
    FOLDER.mkdir(exist_ok=True)
    shutil.copy(RELEASED / "8ef5453" / "answers.csv", FOLDER)
    (FOLDER / "sheet.csv").write_text("cards\n1 2 3 4\n3 3 8 8\n")
    (FOLDER / "marks.csv").write_text("Name,1,2\nMei,1*2*3*4,3*8\nTom,(1+2+3)*4,8/(3-8/3)\n")
    run("worksheet", "-o", FOLDER / "sheet.pdf", "--hands", FOLDER / "sheet.csv", "--seed", "1")
    samples = {}
    for line in LINES:
        with TemporaryDirectory() as folder:
            samples[line] = outcome_of(RELEASE, line, run, Path(folder))
    options = {name: options_in(run(name, "--help")[1]) for name in COMMANDS}
    for game in GAMES:
        play_in_the_terminal(game)
    for name in "scores", "players":
        shutil.copy(home / f"{name}.sqlite3", FOLDER)
    (FOLDER / "player-terminal.json").unlink(missing_ok=True)
    run("scores", "--player", "Ann", "--save", FOLDER / "player-terminal.json")
    write("commands", {"samples": samples, "options": options, "scores": run("scores")[1]})


def record_library():
    functions = {}
    for module in make24, make24.rewards:
        for name in module.__all__:
            if inspect.isfunction(function := getattr(module, name)):
                given = inspect.signature(function).parameters.values()
                functions[name] = [
                    [one.name for one in given if one.kind == kind]
                    for kind in (
                        inspect.Parameter.POSITIONAL_OR_KEYWORD,
                        inspect.Parameter.KEYWORD_ONLY,
                    )
                ]
    write("calls", functions)
    names = {"make24": make24.__all__, "make24.rewards": make24.rewards.__all__}
    write("library", {"names": names, "values": {call: value_of(call) for call in CALLS}})


@contextmanager
def serving(home):
    command = [sys.executable, "-m", "make24", "serve", "--port", "0"]
    env = os.environ | {"MAKE24_HOME": str(home)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def play_room(server, settings, finished):
    """Leave a room in its second round, or after its last. Returns its code and its tokens."""
    code, token = server.create(**settings)
    teams, solo = settings.get("teams"), settings.get("solo")
    host = server.join(code, token=token, name="You" if solo else None)
    guests = [] if teams or solo else [server.join(code, name=name) for name in ("Mei", "小明")]
    if settings.get("lives"):
        host.send("extra_time", name="小明", seconds=30)
        host.send("hold_results", on=True)
    host.send("start")
    if "lesson" in settings:
        host.until("state", phase="result")
        host.send("next", round=1, phase="result")
    state = host.until("state", phase="round")
    first = state["round"]
    if settings.get("mode") == "board":
        for number, team in enumerate(teams, 1):
            host.send("award", round=number, name=team)
            host.send("next", round=number, phase="round")
            host.until("state", round=number + 1)
        host.send("back", round=3)
        cards = host.until("state", round=2)["cards"]
        host.send("answer", round=2, text=str(make24.solve_one(cards)))
        for _piece in range(2):
            host.send("reveal", round=2)
        host.send("award", round=2, name=teams[0], points=-5)
        host.send("worth", round=2, points=5)
    else:
        if solo and "mode" not in settings:
            host.send("hint", round=1)
        if guests:
            guests[1].send("answer", round=1, text="999")
            guests[1].until("verdict")
        (guests[0] if guests else host).solve(state, **({"name": teams[1]} if teams else {}))
        host.until("state", phase="result")
        host.send("next", round=first, phase="result")
        host.until("state", phase="round", round=first + 1)
    if finished:
        host.send("end")
        host.until("state", phase="over")
    host.send("ping")  # The reply waits for the save.
    host.until("pong")
    return {"code": code, "tokens": [token, *(guest.welcome["token"] for guest in guests)]}


def play_rooms(server):
    kinds = {
        "race": {"hands": HANDS, "seconds": 600},
        "contest with lives": {"mode": "contest", "lives": 3, "seconds": 600},
        "solo": {"solo": True, "seconds": 600},
        "daily": {"solo": True, "daily": True, "seconds": 0},
        "class board gone back a hand": {"mode": "board", "teams": ["Red", "Blue"], "seconds": 0},
        "two on one screen": {"teams": ["Ann", "Bo"], "seconds": 0},
        "lesson": {"solo": True, "mode": "lesson", "lesson": "3x8"},
        "practice": {"solo": True, "mode": "practice"},
    }
    return {
        f"{kind}, {'finished' if finished else 'in mid-game'}": play_room(server, wanted, finished)
        for kind, wanted in kinds.items()
        for finished in (False, True)
    }


def play_in_the_browser(page, address, served):
    """Leave a game of each kind in progress. Returns the storage, and each game's place."""
    games = {}

    def leave(kind, table="#tiles"):
        cards = [*map(int, cards_on(page, table))]
        games[kind] = {"cards": cards, "place": page.url.partition("#")[2]}
        open_screen(page, "home")

    def win_a_hand():
        type_answer(page, solution_on(page))
        page.locator("#next").click()
        expect(page.locator("#round")).to_contain_text("Round 2")

    page.goto(address)
    page.locator("#theme").click()
    choose_solo(page, seconds=0, level="easy")
    page.locator("#solo").click()
    win_a_hand()
    page.locator("#hint").click()
    expect(page.locator("#feedback .hint")).to_contain_text("aim for")
    leave("solo")
    page.locator("#daily").click()
    win_a_hand()
    leave("daily")

    open_screen(page, "players-page")
    page.locator("#add-player input").fill("Ann")
    page.locator("#add-player button").click()
    expect(page.locator("#home")).to_be_visible()
    start_lesson(page, 1)
    watch_the_example(page)
    for _hand in range(4):
        solve_by_taps(page)
        page.locator("#next").click()
    expect(page.locator("#lesson-verdict")).to_contain_text("You passed")
    open_screen(page, "home")
    page.locator("#practice").click()
    page.locator("#skip").click()
    page.locator("#next").click()
    expect(page.locator("#round")).to_contain_text("Round 2")
    leave("Ann's practice")
    open_screen(page, "players-page")
    with page.expect_download() as download:
        page.locator("#save-player").click()
    download.value.save_as(FOLDER / "player-browser.json")
    page.locator("#choose-player button").first.click()
    expect(page.locator("#home")).to_be_visible()

    open_screen(page, "board")
    fill_in(page, "#board", {"teams": "Red\nBlue", "hands": "1 2 3 4\n3 3 8 8"})
    page.locator("#board button").click()
    cards_on(page, "#class-board")
    for key, part, text in (
        ("2", "#teams", "Blue✓ 10"),
        ("PageDown", "#round", "2/2"),
        ("PageUp", "#round", "1/2"),
        (".", "#help", "aim for"),
    ):
        page.keyboard.press(key)
        expect(page.locator(part)).to_contain_text(text)
    page.keyboard.press("s")
    leave("board", "#class-board")

    open_screen(page, "duel")
    fill_in(page, "#duel", {"first": "Ann", "second": "Bo"})
    page.locator("#duel button").click()
    leave("duel", ".half:first-child .tiles")

    if served:
        open_screen(page, "create")
        page.locator("#create summary").click()
        create_room(page, "Mei", seconds=0, hands="1 2 3 4\n3 3 8 8")
        page.locator("#start").click()
        leave("host")
        open_screen(page, "join")
        fill_in(page, "#join", {"code": games["host"]["place"], "name": "Tom"})
        page.locator("#join button").click()
        leave("second player")
    storage = dict(sorted(page.evaluate("({...localStorage})").items()))
    return {
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "games": games,
        "storage": storage,
    }


def record_rooms(home, one_file):
    with serving(home) as address, running_chromium() as chromium:
        for edition, where in ("file", one_file.as_uri()), ("server", address):
            page = chromium.new_page(timezone_id="UTC")
            write(f"browser-{edition}", play_in_the_browser(page, where, edition == "server"))
            page.close()
        with talking_to(address) as server:
            rooms = play_rooms(server)
    with closing(sqlite3.connect(home / "rooms.sqlite3")) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    shutil.copyfile(home / "rooms.sqlite3", FOLDER / "rooms.sqlite3")
    copy_rooms(RELEASE, home / "rooms.sqlite3")
    with serving(home) as address, talking_to(address) as server:
        for room in rooms.values():
            room |= reopen(server, room["code"], room["tokens"])
    write("rooms", rooms)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ |= {"MAKE24_HOME": folder, "LANGUAGE": "en"}
        record_commands(Path(folder))
        record_library()
        record_rooms(Path(folder), Path(sys.argv[2]).resolve())
