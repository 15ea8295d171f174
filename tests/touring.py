"""A tour of every screen. Each stop yields its name, its page, and what must be in sight there."""

import json
from contextlib import ExitStack
from urllib.parse import urldefrag

from browsing import (
    cards_on,
    create_room,
    fill_in,
    join_room,
    open_screen,
    play_alone,
    play_daily,
    race_rival,
    solution_on,
    solve_by_taps,
    start_lesson,
    tap_step,
    type_answer,
    watch_the_example,
)
from playwright.sync_api import expect
from websockets.sync.client import connect

TABLE = "#play .tile, #operations button"
LONG_NAME = "Alexandria Montgomery-Featherstone"
CLASS = [
    f"{first} {last}" for first in ("Christopher", "Mei", "欧阳") for last in ("Okonkwo", "Li")
]
CLASS = [f"{name} {number}" for number in range(7) for name in CLASS]


def tour(open_page):
    page = open_page()
    for part in _menus, _tools, _alone, _racing, _homework, _coached, _one_screen:
        for name, main in part(page):
            yield name, page, main
    yield from _a_class(page, open_page())


def _shown(page, selector):
    expect(page.locator(selector).first).to_be_visible()


def _open(page, name):
    open_screen(page, name)
    _shown(page, f"#{name}")


def _menus(page):
    screens = {"home": "#next-up", "learn": "#path .primary", "teachers": "#teachers a"}
    screens |= {
        "again": "#start-practice",
        "games": "#rivals .primary, #sprint",
        "challenge": "#challenge .primary",
        "homework": "#homework .primary",
        "hand": "#ranks button",
        "players-page": "#add-player button",
        "options": "#presets > :first-child",
    }
    for name in "create", "board", "duel", "join", "worksheet", "marking", "set-homework":
        screens[name] = f"#{name} form button.primary"
    for name, main in screens.items():
        _open(page, name)
        if main:
            _shown(page, main)
        yield name, main


def _tools(page):
    _open(page, "hand")
    for rank in "3388":
        page.locator("#ranks").get_by_text(rank).click()
    page.locator("#table-hint").click()
    yield "can-it", "#another-hand, #table-solutions"
    page.locator("#table-solutions").click()
    page.locator("#checker-form [name=answer]").fill("3*8")
    page.locator("#checker-form button").click()
    expect(page.locator("#checked")).to_contain_text("✗")
    yield "solved", ""
    page.locator("#share-solved").click()
    yield "share", "#share button"
    _open(page, "worksheet")
    page.locator("#worksheet [name=count]").fill("2")
    page.locator("#worksheet form .primary").click()
    _shown(page, "#made")
    page.locator("#worksheet summary").click()
    yield "worksheet-made", ""
    _open(page, "marking")
    page.locator("#answers-cells").fill(f"Name\t1 2 3 4\n{LONG_NAME}\t1*2*3*4\nTom\t1+2+3+4")
    sheet = {"name": f"{LONG_NAME}.csv", "mimeType": "text/csv", "buffer": b"Name,Score\nBo,3"}
    page.locator("#answers-file").set_input_files(sheet)
    _shown(page, "#doubts button >> nth=0")
    page.locator("#new-class-list summary").click()
    yield "marking-asked", ""
    page.locator("#class-list-names").fill("Thom\nBo")
    page.locator("#keep-class-list").click()
    _shown(page, "#kept-class-list button")
    page.locator("#given-files button").click()
    _shown(page, "#marked")
    page.locator("#read-as").click()
    yield "marked", ""


def _alone(page):
    _open(page, "options")
    page.locator("#solo-options [name=seconds]").select_option("0")
    play_alone(page)
    cards_on(page)
    yield "round", TABLE
    page.locator("#typed input").focus()
    yield "typing", "#play .tile, #typed input"
    type_answer(page, solution_on(page))
    _shown(page, "#result")
    yield "right", "#next"
    _give_up(page, "#over")
    yield "over", "#rematch"
    _open(page, "home")
    play_daily(page)
    cards_on(page)
    yield "daily", TABLE
    _give_up(page, "#result")
    yield "missed", "#next"
    page.locator("#try-again").click()
    yield "retry", "#retry .tile, #retry .operations button"
    page.locator("#retry form button").click()
    _give_up(page, "#over")
    _open(page, "today")
    yield "today", "#copy-today"
    _open(page, "again")
    _shown(page, "#waiting-hands li")
    yield "waiting-hands", "#start-again"


def _racing(page):
    race_rival(page, 1)
    cards_on(page)
    yield "race", TABLE
    _give_up(page, "#result")
    yield "hand-lost", "#next"
    _give_up(page, "#race-over")
    yield "race-over", "#race-next"
    page.locator("#race-hands button").first.click()
    _shown(page, "#how-lines")
    yield "how", ""
    page.keyboard.press("Escape")
    _open(page, "games")
    page.locator("#sprint").click()
    cards_on(page)
    yield "sprint", TABLE


def _homework(page):
    _open(page, "projector")
    _shown(page, "#shown-cards .card")
    page.locator("#shown-lesson").select_option("difference")
    expect(page.locator("#shown-cards .card")).to_have_count(4)
    for _step in range(3):
        page.keyboard.press("PageDown")
    yield "projector-lesson", "#shown-cards .card"
    _open(page, "set-homework")
    page.locator("#set-homework summary").click()
    fill_in(page, "#set-homework", {"count": 2, "title": LONG_NAME, "site": "https://example.org/"})
    page.locator("#set-homework form .primary").click()
    _shown(page, "#homework-qr")
    yield "homework-set", ""
    message = page.locator("#homework-message").input_value()
    _open(page, "homework")
    fill_in(page, "#homework", {"text": message, "pupil": "Mei"})
    page.locator("#homework .primary").click()
    cards_on(page)
    _give_up(page, "#homework-over")
    yield "homework-over", "#copy-homework"
    _open(page, "homework")
    _shown(page, "#her-homework button")
    yield "her-homework", ""


def _give_up(page, until):
    """Give up each hand, and go on, until this is shown."""
    way_on = page.locator("#skip:visible:enabled, #next:visible:enabled")
    while True:
        expect(way_on.or_(page.locator(f"{until}:visible")).first).to_be_visible()
        if page.locator(until).is_visible():
            return
        way_on.evaluate_all("(buttons) => buttons[0]?.click()")


def _coached(page):
    start_lesson(page, 1)
    _shown(page, "#watch.primary")
    yield "example", "#watch"
    watch_the_example(page)
    _shown(page, "#feedback .order")
    yield "guided", TABLE
    solve_by_taps(page)
    _give_up(page, "#lesson-over")
    yield "lesson-over", "#lesson-over .primary"
    _open(page, "learn")
    page.locator("#learn [data-work-it-out]").check()
    _open(page, "home")
    page.locator("#practice").click()
    page.locator("#start-practice").click()
    first, second, *_others = cards_on(page)
    tap_step(page, first, "+", second)
    yield "keypad", "#keys button"
    page.locator("#keypad form button").click()
    _give_up(page, "#practice-over")
    yield "practice-over", "#more-practice"
    _open(page, "progress")
    _shown(page, "#figures")
    yield "progress", ""
    _open(page, "home")
    yield "home-again", "#practice"


def _one_screen(page):
    _open(page, "duel")
    page.locator("#duel [name=first]").fill(LONG_NAME)
    page.locator("#duel .primary").click()
    _shown(page, ".half .tile")
    halves = ".half .tile, .half .operations button, .half .who span"
    yield "two-players", halves
    page.keyboard.press("q")
    yield "two-at-a-keyboard", halves
    for skip in page.locator(".half .pass").all():
        skip.click()
    _shown(page, ".cover button")
    yield "two-players-result", ".cover button"
    _open(page, "board")
    page.locator("#board [name=teams]").fill("\n".join([LONG_NAME, *CLASS[:5]]))
    page.locator("#board .primary").click()
    _shown(page, "#class-board .tile")
    for key in "..2":
        page.keyboard.press(key)
    _shown(page, "#teams [aria-pressed=true]")
    yield "class-board", "#class-board .tile"
    page.once("dialog", lambda question: question.accept())
    page.keyboard.press("e")
    _shown(page, "#podium li")
    yield "board-over", "#rematch"


def _a_class(host, pupil):
    link = create_room(host, mode="contest", lives=1, seconds=3600)
    join_room(pupil, link, LONG_NAME)
    address, code = urldefrag(link)
    with ExitStack() as stack:
        sockets = {}
        for name in CLASS:
            way = f"{address.replace('http', 'ws')}api/rooms/{code}"
            sockets[name] = stack.enter_context(connect(way, max_queue=None))
            sockets[name].send(json.dumps({"type": "join", "name": name}))
        expect(host.locator("#players li")).to_have_count(len(CLASS) + 1)
        yield "lobby", host, "#start, #player-count, #players li:first-child"
        yield "pupils-lobby", pupil, ""
        pupil.locator("#rename").click()
        yield "renaming", pupil, "#renaming .primary"
        pupil.keyboard.press("Escape")
        host.locator("#open-menu").click()
        host.locator("#hold-results").check()
        host.locator("#show-extra").check()
        yield "menu", host, ""
        host.keyboard.press("Escape")
        host.locator("#start").click()
        answer = str(solution_on(pupil))
        for number, socket in enumerate([*sockets.values()][1:]):
            socket.send(
                json.dumps({"type": "answer", "round": 1, "text": answer if number % 3 else "1"})
            )
        _shown(host, "#players .out")
        yield "projector", host, "#play .tile, #end-round"
        yield "pupils-round", pupil, TABLE
        host.locator("#end-round").click()
        _shown(host, "#result")
        yield "projector-result", host, "#next-hand"
        yield "pupils-result", pupil, ""
        host.locator("#open-menu").click()
        host.once("dialog", lambda question: question.accept())
        host.locator("#end-match").click()
        _shown(host, "#podium li")
        yield "podium", host, "#rematch"
