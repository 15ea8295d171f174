"""A seeded random walk through each kind of game, in Chromium: `python tests/walking.py SECONDS`.

The truth is the room itself: the server's own object or, in make24.html, what the browser saved.
"""

import re
import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from bad_wifi import BadWifi
from browsing import (
    PATIENCE_SECONDS,
    PHONE,
    POLL_MS,
    PROJECTOR,
    build_site,
    choose_solo,
    create_room,
    join_room,
    open_screen,
    running_chromium,
    running_server,
)
from playwright.sync_api import expect

from make24.engine.solver.solving import any_solution
from make24.game.room.saving import restored
from make24.server.store import Store

GROUPS = {
    "race": {"rounds": 3, "seconds": 20},
    "contest": {"mode": "contest", "rounds": 3, "seconds": 20},
    "knockout": {"mode": "contest", "rounds": 5, "seconds": 20, "lives": 2},
}
AT_ONE_SCREEN = ["solo", "daily", "lesson", "practice", "board", "duel"]
KEYS = [*"12.p+0(", "Enter", "Escape", "Tab", "Space", "PageDown", "PageUp"]
PASSING_SECONDS = 8  # twice what a passing remark is given

BUTTONS = """() => [...document.querySelectorAll(
    "dialog[open] button, body:not(:has(dialog[open])) #room button")]
    .filter((button) => !button.matches(":disabled, .xlsx, .csv, [data-move=screen], #seated *"))
    .map((button) => button.getBoundingClientRect())
    .filter((box) => box.width && box.top >= 0 && box.bottom <= innerHeight)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
SCREEN = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility());
    const text = (selector) => shown(selector).map((part) => part.textContent);
    return {
        screen: document.body.dataset.screen,
        name: document.getElementById("room").classList[0],
        paused: document.getElementById("room").classList.contains("paused"),
        round: text("#round").join(),
        own: text("#score").join(),
        teams: text("#teams b, .half .who"),
        standings: shown("#players li:has(b)").map((row) =>
            [row.querySelector("bdi").textContent, Number(row.querySelector("b").textContent)]),
        cards: shown("#tiles .tile:enabled .card:not(.made), #class-board .card:not(.made)")
            .map((card) => card.getAttribute("aria-label")),
        made: shown(".card.made").length,
        said: text("#feedback, #barred, #aside, #verdict, .feedback, .cover, #delay, #notice")
            .join(),
    };
}"""
SAVED = """(code) => Object.fromEntries(Object.entries(localStorage)
    .filter(([key]) => key.startsWith(`make24.room.${code}.`))
    .map(([key, part]) => [key.slice(`make24.room.${code}.`.length), JSON.parse(part)]))"""


class Spy(Store):
    """Saves nothing, but lets us see each room."""

    def __init__(self):
        super().__init__(None, print)
        self.rooms = {}

    def save(self, code, room, then):
        self.rooms[code] = room
        super().save(code, room, then)


class Walk:
    def __init__(self, browser, kind, seed, file=None):
        self.kind, self.chance, self.file = kind, Random(f"{kind} {seed}"), file
        self.browser, self.errors, self.moves = browser, [], []
        self.finished = {}  # the rounds that each room has been seen to have
        self.over = {}
        self.touched = monotonic()

    def run(self, moves):
        with ExitStack() as self.stack:
            self.spy = Spy()
            server = self.file or self.stack.enter_context(running_server(store=self.spy))
            self.wifi = None if self.file else self.stack.enter_context(BadWifi(server))
            self.address = self.wifi.address if self.wifi else server
            self.pages = [self.visit(PROJECTOR if self.kind in ("board", *GROUPS) else PHONE)]
            self.start()
            choices = [self.tap] * 8 + [self.answer] * 4 + [self.double_tap, self.key] * 3
            choices += [self.back, self.reload, self.second_tab, self.pause]
            choices += [] if self.file else [self.cut_link] * 2
            for _move in range(moves):
                move = self.chance.choice(choices)
                self.moves.append(move.__name__)
                move(self.chance.choice(self.pages))
                self.check()

    def visit(self, device):
        context = self.stack.enter_context(self.browser.new_context(**device))
        context.on("weberror", lambda error: self.errors.append(error.error))
        context.on("dialog", lambda dialog: dialog.accept())
        page = context.new_page()
        page.goto(self.address)
        return page

    def start(self):
        page = self.pages[0]
        if self.kind in GROUPS:
            open_screen(page, "create")
            link = create_room(page, **GROUPS[self.kind])
            for name in "Mei", "Tom":
                self.pages.append(self.visit(PHONE))
                join_room(self.pages[-1], f"{self.address}#{link.partition('#')[2]}", name)
            page.locator("#start").click()
        elif self.kind in ("board", "duel"):
            open_screen(page, self.kind)
            page.locator(f"#{self.kind} button").click()
        elif self.kind == "lesson":
            open_screen(page, "learn")
            page.locator("#path button").nth(self.chance.randrange(9)).click()
        else:
            choose_solo(page, "Usual")
            open_screen(page, "games" if self.kind in ("solo", "sprint") else "home")
            page.locator(f"#{self.kind}").click()
        expect(page.locator("#room, #today").filter(visible=True)).to_be_visible()

    def room_of(self, page):
        code = page.url.partition("#")[2]
        return code, self.room_called(code, page)

    def room_called(self, code, page):
        if not self.file:
            return self.spy.rooms.get(code)
        parts = page.evaluate(SAVED, code)
        return restored(parts) if parts else None

    def tap(self, page, click_count=1):
        if places := page.evaluate(BUTTONS):
            page.mouse.click(*self.chance.choice(places), click_count=click_count)
            self.touched = monotonic()

    def double_tap(self, page):
        self.tap(page, click_count=2)

    def key(self, page):
        # Enter or Space on the bar would leave the game, or change its language.
        if not page.evaluate("Boolean(document.activeElement.closest('nav'))"):
            page.keyboard.press(self.chance.choice(KEYS))
            self.touched = monotonic()

    def answer(self, page):
        _code, room = self.room_of(page)
        if not room or room.match.phase != "round":
            return self.tap(page)
        right = str(any_solution(room.match.current.deal.puzzle))
        wrong = "+".join(map(str, room.match.current.deal.puzzle.cards))
        text = self.chance.choice([right, right, wrong])
        typed = page.evaluate(
            """(text) => {
                const input = [...document.querySelectorAll("#typed input, #called input")]
                    .find((one) => one.checkVisibility() && !one.matches(":disabled"));
                if (input) Object.assign(input, {value: text}).form.requestSubmit();
                return Boolean(input);
            }""",
            text,
        )
        for _tap in range(0 if typed else 3):
            self.tap(page)

    def back(self, page):
        address = page.url
        page.go_back()
        page.goto(address)

    def reload(self, page):
        page.reload()

    def second_tab(self, page):
        other = page.context.new_page()
        other.goto(page.url)
        self.until_it_agrees(other)
        self.answer(other)
        self.until_it_agrees(other)
        self.note_finished_rounds(other)
        other.close()

    def pause(self, page):
        self.pages[0].evaluate("""() => [...document.querySelectorAll("#pause, [data-move=hold]")]
            .find((button) => button.checkVisibility())?.click()""")

    def cut_link(self, page):
        self.wifi.cut()
        self.chance.choice([self.tap, self.answer, self.pause])(page)
        self.wifi.down = False

    def check(self):
        for page in self.pages:
            self.until_it_agrees(page)
            self.note_finished_rounds(page)
        assert not self.errors, (self.errors, self.moves)

    def until_it_agrees(self, page):
        deadline = monotonic() + PATIENCE_SECONDS
        while fault := self.disagreement(page):
            assert monotonic() < deadline, (fault, page.evaluate(SCREEN), self.kind, self.moves)
            page.wait_for_timeout(POLL_MS)

    def disagreement(self, page):
        seen = page.evaluate(SCREEN)
        code, room = self.room_of(page)
        if seen["screen"] == "elsewhere":
            page.evaluate("document.getElementById('play-here').click()")
            expect(page.locator("#elsewhere")).to_be_hidden()
            return "another tab had it"
        if not re.fullmatch("[0-9A-Z]{5}", code) and seen["screen"] and self.kind not in GROUPS:
            self.require_way_back(page)
            if self.kind == "daily" and seen["screen"] == "today":
                page.locator("#replay-today").click()
            else:
                self.pages[0], page = page, self.pages[0]
                self.start()
                self.pages[0] = page
            return "she had left the game"
        if not room or seen["screen"] != "room":
            return "no room is on the screen"
        return wrong_facts(seen, room, self.name_on(page), self.file) or self.stale(seen, room)

    def require_way_back(self, page):
        """She may leave a game, but the first page must offer each that is unfinished."""
        kept = page.evaluate("localStorage['make24.recent']")
        for code in self.finished:
            room = self.room_called(code, page)
            assert room or code not in kept, ("a game has gone", self.moves)
            assert code in kept or self.over.get(code), ("the way back has gone", self.moves)

    def name_on(self, page):
        return page.evaluate(
            "JSON.parse(localStorage['make24.seat.' + location.hash.slice(1)]).name"
        )

    def stale(self, seen, room):
        match, said = room.match, seen["said"]
        paused = seen["paused"] if self.file else room.series.clock.paused
        turns = match.current.turns.values() if match.rounds else ()
        was_wrong = any(turn.reason == "wrong_value" for turn in turns)
        if match.phase == "round":
            called = self.kind == "board" and match.current.state.called
            may_be_wrong = seen["made"] or was_wrong or called
        else:
            may_be_wrong = was_wrong and not any(turn.points for turn in turns)
        allowed = {
            "That makes": may_be_wrong,
            "Tap a card first": monotonic() - self.touched < PASSING_SECONDS,
            "[Pp]aused|game goes on": paused,
            r"Wait \d|Sending|connection|Reconnecting|Just a moment": False,
        }
        return next(
            (words for words, may in allowed.items() if re.search(words, said) and not may), ""
        )

    def note_finished_rounds(self, page):
        code, room = self.room_of(page)
        if not room:
            return
        now = {
            (place, played.number, played.deal.puzzle.key, points)
            for place, match in enumerate(room.matches)
            for played in match.rounds
            # The teacher may change an award, and a slow link's answer may still arrive.
            for points in {
                0,
                0 if self.kind == "board" else sum(t.points for t in played.turns.values()),
            }
            if played.ending
        }
        assert self.finished.get(code, set()) <= now, ("a finished round has gone", self.moves)
        self.finished[code] = now
        self.over[code] = room.match.phase == "over"


def wrong_facts(seen, room, name, from_storage):
    match = room.match
    scores = {player: fields.score for player, fields in match.players.items()}
    phase = {"class-board": "round", "lesson-over": "over", "practice-over": "over"}
    if seen["name"] != "facing" and phase.get(seen["name"], seen["name"]) != match.phase:
        return "the phase"
    if not from_storage and seen["paused"] != room.series.clock.paused:
        return "the pause"
    if (number := re.match(r"Round (\d+)", seen["round"])) and int(number[1]) != match.number:
        return "the round"
    if seen["own"].startswith("★") and seen["own"] != f"★ {scores.get(name, 0)}":
        return "her score"
    teams = [int(text.replace("−", "-").split()[-1]) for text in seen["teams"]]
    if teams and teams != [*scores.values()]:
        return "the teams' scores"
    if seen["standings"] and dict(seen["standings"]) != scores:
        return "the standings"
    if seen["cards"] and not set(seen["cards"]) <= set(map(str, match.current.deal.puzzle.cards)):
        return "the cards"
    return ""


def main(seconds, first_seed=0):
    with TemporaryDirectory() as folder, running_chromium() as browser:
        file = (build_site(Path(folder)) / "make24.html").as_uri()
        walks = [(kind, None) for kind in (*GROUPS, *AT_ONE_SCREEN)]
        walks += [(kind, file) for kind in ("board", "solo", "duel")]
        end, moves, faults = monotonic() + seconds, 0, 0
        for seed in count(first_seed):
            for kind, edition in walks:
                if monotonic() > end:
                    return print(f"Moves: {moves}. Faults: {faults}.")
                walk = Walk(browser, kind, seed, edition)
                try:
                    walk.run(60)
                except AssertionError as fault:
                    faults += 1
                    print(kind, seed, "file" if edition else "server", fault, flush=True)
                moves += len(walk.moves)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
