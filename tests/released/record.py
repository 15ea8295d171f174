"""Record what release 8ef5453 offers and stores, in the folder of that name.

    PYTHONPATH=RELEASE/src:tests python tests/released/record.py RELEASE/dist/make24.html

RELEASE is a checkout of it, with its site built. Never run this on later code to make a test pass.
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

from playwright.sync_api import expect, sync_playwright
from released.comparing import (
    LATEST,
    copy_rooms,
    options_in,
    outcome_of,
    reopen,
    talking_to,
    value_of,
)

import make24

COMMANDS = "solve check deal play scores serve batch mark worksheet dataset census".split()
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
]
GAMES = [
    "--seconds 0 --lives 2 --seed 1",
    "--seconds 0 --deck faces-10 --min-card 2 --seed 1",
    "--seconds 0 --daily",
    "--classic --seed 1",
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

    (LATEST / f"{name}.json").write_text(lines(record, 0) + "\n", "utf-8")


def run(*arguments):
    command = [sys.executable, "-m", "make24", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)
    return done.returncode, done.stdout


def play_in_the_terminal(options):
    """Win the first hand and lose the second."""
    command, pipe = [sys.executable, "-m", "make24", "play", *options.split()], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as game:
        hands = 0
        for line in game.stdout:
            if "(Y/N)" in line:
                print("y" if hands < 2 else "n", file=game.stdin)
            elif cards := re.match("Cards: (.*)", line):
                deck = "faces-10" if "faces-10" in options else None
                print(999 if hands else make24.solve_one(cards[1], deck=deck), file=game.stdin)
                hands += 1


def record_commands(home):
    samples = {}
    for line in LINES:
        with TemporaryDirectory() as folder:
            samples[line] = outcome_of(line, run, Path(folder))
    options = {name: options_in(run(name, "--help")[1]) for name in COMMANDS}
    for game in GAMES:
        play_in_the_terminal(game)
    shutil.copy(home / "scores.sqlite3", LATEST)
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
    host.send("start")
    state = host.until("state", phase="round")
    if settings.get("mode") == "board":
        for number, team in enumerate(teams, 1):
            host.send("award", round=number, name=team)
            host.send("next", round=number, phase="round")
            host.until("state", round=number + 1)
        host.send("back", round=3)
        host.send("reveal", round=2)
    else:
        if solo:
            host.send("hint", round=1)
        if guests:
            guests[1].send("answer", round=1, text="999")
            guests[1].until("verdict")
        (guests[0] if guests else host).solve(state, **({"name": teams[1]} if teams else {}))
        host.until("state", phase="result")
        host.send("next", round=1, phase="result")
        host.until("state", phase="round", round=2)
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
    }
    return {
        f"{kind}, {'finished' if finished else 'in mid-game'}": play_room(server, wanted, finished)
        for kind, wanted in kinds.items()
        for finished in (False, True)
    }


def play_in_the_browser(page, address, served):
    """Leave a game of each kind in progress. Returns the storage, and each game's place."""
    games = {}

    def labels(table):
        faces = page.locator(f"{table} .card:visible")  # An earlier game leaves hidden cards.
        expect(faces).to_have_count(4)
        return faces.evaluate_all("all => all.map((face) => +face.getAttribute('aria-label'))")

    def leave(kind, table):
        games[kind] = {"cards": labels(table), "place": page.url.partition("#")[2]}
        page.goto(f"{address}#home")

    def win_a_hand():
        expect(page.locator("#tiles")).to_be_visible()
        page.locator("#typed input").fill(str(make24.solve_one(labels("#tiles"))))
        page.keyboard.press("Enter")
        page.locator("#next").click()
        expect(page.locator("#round")).to_contain_text("Round 2")

    page.goto(address)
    page.locator("#theme").click()
    page.locator("#home [name=seconds]").select_option("0")
    page.locator("#home summary").click()
    page.locator("#home [name=rules]").select_option("standard")
    page.locator("#home [name=level]").select_option("easy")
    page.locator("#solo").click()
    win_a_hand()
    page.locator("#hint").click()
    expect(page.locator("#feedback .hint")).to_contain_text("aim for")
    leave("solo", "#tiles")
    page.locator("#daily").click()
    win_a_hand()
    leave("daily", "#tiles")

    page.goto(f"{address}#board")
    page.locator("#board [name=teams]").fill("Red\nBlue")
    page.locator("#board [name=hands]").fill("1 2 3 4\n3 3 8 8")
    page.locator("#board button").click()
    labels("#lesson")
    for key, part, text in (
        ("2", "#teams", "Blue✓ 10"),
        ("PageDown", "#round", "2/2"),
        ("PageUp", "#round", "1/2"),
        (".", "#help", "aim for"),
    ):
        page.keyboard.press(key)
        expect(page.locator(part)).to_contain_text(text)
    page.keyboard.press("s")
    leave("board", "#lesson")

    page.goto(f"{address}#duel")
    page.locator("#duel [name=first]").fill("Ann")
    page.locator("#duel [name=second]").fill("Bo")
    page.locator("#duel button").click()
    leave("duel", ".half:first-child .tiles")

    if served:
        page.goto(f"{address}#create")
        page.locator("#create [name=name]").fill("Mei")
        page.locator("#create [name=seconds]").fill("0")
        page.locator("#create summary").click()
        page.locator("#create [name=hands]").fill("1 2 3 4\n3 3 8 8")
        page.locator("#create button").click()
        page.locator("#start").click()
        leave("host", "#tiles")
        page.goto(f"{address}#join")
        page.locator("#join [name=code]").fill(games["host"]["place"])
        page.locator("#join [name=name]").fill("Tom")
        page.locator("#join button").click()
        expect(page.locator("#tiles")).to_be_visible()
        leave("second player", "#tiles")
    storage = dict(sorted(page.evaluate("({...localStorage})").items()))
    return {
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "games": games,
        "storage": storage,
    }


def record_rooms(home, one_file):
    with serving(home) as address, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for edition, where in ("file", one_file.as_uri()), ("server", address):
            page = chromium.new_page(timezone_id="UTC")
            write(f"browser-{edition}", play_in_the_browser(page, where, edition == "server"))
            page.close()
        with talking_to(address) as server:
            rooms = play_rooms(server)
    with closing(sqlite3.connect(home / "rooms.sqlite3")) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    shutil.copyfile(home / "rooms.sqlite3", LATEST / "rooms.sqlite3")
    copy_rooms(home / "rooms.sqlite3")
    with serving(home) as address, talking_to(address) as server:
        for room in rooms.values():
            room |= reopen(server, room["code"], room["tokens"])
    write("rooms", rooms)


if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as folder:
        os.environ |= {"MAKE24_HOME": folder, "LANGUAGE": "en"}
        record_commands(Path(folder))
        record_library()
        record_rooms(Path(folder), Path(sys.argv[1]).resolve())
