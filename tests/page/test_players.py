"""Practice, players and progress, in the page."""

import json
import re
from datetime import UTC
from pathlib import Path
from random import Random

from browsing import SMALL_PHONE, cards_on, open_screen, play_daily, solve_by_taps
from chancing import check_nothing_is_lost
from playwright.sync_api import expect

from benchmark.practice import long_history

KEEP_AS_SITTINGS = """(lines) => {
    for (const id of ["player0001", "player0002", "player0003", "player0004"]) {
        localStorage[`make24.player.${id}`] = JSON.stringify({version: 1, name: id});
        for (let at = 0; at < lines.length; at += 10) {
            const game = JSON.stringify([1, ...lines.slice(at, at + 10)]);
            localStorage[`make24.p${id}.history.${10_000_000 + at}`] = game;
        }
    }
}"""
ADD_PLAYER = """([name, lines]) => {
    if (name) localStorage["make24.player.a"] = JSON.stringify({version: 1, name});
    localStorage[`make24.${name && "pa."}history.a`] = JSON.stringify([1, ...lines]);
}"""
NOTE_ASKING = "if (navigator.storage) navigator.storage.persist = async () => window.asked = true"
OWN_MODULES = """async () => {
    for (const name of ["history", "players", "player-file"])
        Object.assign(window, await import(`./player/${name}.js`));
    window.signal = new AbortController().signal;
    URL.createObjectURL = (file) => (window.saved = file) && "#home";
    HTMLAnchorElement.prototype.click = () => {};
}"""


def add_player(page, name):
    open_screen(page, "players-page")
    page.locator("#add-player input").fill(name)
    page.locator("#add-player button").click()
    expect(page.locator("#whose-turn")).to_have_text(f"Playing: {name}")


def play_hand(page, right=True):
    cards = cards_on(page)
    if right:
        solve_by_taps(page)
    else:
        page.locator("#skip").click()
    page.locator("#next").click()
    expect(page.locator("#result")).to_be_hidden()
    return cards


def expect_hands_played(page, count):
    open_screen(page, "progress")
    expect(page.locator("#facts p").first).to_have_text(f"Hands played: {count}")


def load(page, data):
    open_screen(page, "players-page")
    expect(page.locator("#players-page")).to_be_visible()
    file = {"name": "player.json", "mimeType": "application/json", "buffer": data}
    page.locator("#player-file").set_input_files(file)


def player_file(name, history):
    fields = {"format": "make24 player", "version": 1, "name": name, "history": history}
    return json.dumps(fields).encode()


def test_a_missed_hand_of_a_sitting_waits_until_she_chooses_it(edition, visit):
    page = visit(edition, SMALL_PHONE)
    page.locator("#practice").click()
    missed = play_hand(page, right=False)
    expect(page.locator("#clock")).to_be_hidden()
    page.reload()
    for _hand in range(9):
        play_hand(page)
    expect(page.locator("#went-well")).to_have_text("You solved 9 of 10.")
    expect(page.locator("#missed-hands li")).to_have_count(1)
    page.locator("#stop-practice").click()
    page.locator("#practice").click()
    expect(page.locator("#start-again")).to_contain_text("1")
    page.locator("#waiting-hands button").click()
    assert cards_on(page) == missed
    solve_by_taps(page)
    expect(page.locator("#result")).to_be_visible()
    open_screen(page, "home")
    expect(page.locator("#recent a")).to_have_count(0)
    open_screen(page, "again")
    expect(page.locator("#again-remark")).to_have_text("No hands are waiting to be tried again.")
    expect_hands_played(page, 11)


def test_each_child_has_her_own_daily_try_and_can_open_its_result(server, visit):
    page = visit(server, SMALL_PHONE)
    add_player(page, "Ann")
    play_daily(page)
    for hand in range(5):
        play_hand(page, right=hand == 0)
    expect(page.locator("#streak")).to_have_text("Daily puzzle, days in a row: 1")
    add_player(page, "Ben")
    expect(page.locator("#daily")).to_have_text("Today's puzzle")
    expect_hands_played(page, 0)
    open_screen(page, "players-page")
    page.locator("#choose-player").get_by_text("Ann").click()
    play_daily(page)
    expect(page.locator("#todays-result")).to_have_text("🟩⬜⬜⬜⬜ ★ 10")
    page.locator("#copy-today").click()
    expect(page.locator("#share")).to_be_visible()
    assert "Ann: 🟩⬜⬜⬜⬜ 1/5 in" in page.locator("#shared").input_value()
    page.keyboard.press("Escape")
    page.locator("#replay-today").click()
    play_hand(page, right=False)
    open_screen(page, "home")
    play_daily(page)
    expect(page.locator("#todays-result")).to_have_text("🟩⬜⬜⬜⬜ ★ 10")


def test_two_tabs_lose_nothing_of_each_others(server, visit):
    first = visit(server)
    second = first.context.new_page()
    second.goto(server)
    for page in first, second:
        page.locator("#practice").click()
    play_hand(first)
    play_hand(second, right=False)
    play_hand(first, right=False)
    expect_hands_played(second, 3)


def test_a_file_moves_a_player_once_and_a_bad_one_changes_nothing(server, visit):
    page = visit(server)
    add_player(page, "Ann")
    page.locator("#practice").click()
    play_hand(page)
    open_screen(page, "players-page")
    with page.expect_download() as download:
        page.locator("#save-player").click()
    saved = Path(download.value.path()).read_bytes()
    other = visit(server)
    sent = []
    other.on("request", lambda request: sent.append(request.post_data or ""))
    for count in 1, 0:
        load(other, saved)
        expect(other.locator("#loaded")).to_have_text(f"Ann: New hands loaded: {count}")
    expect_hands_played(other, 1)
    before = other.evaluate("JSON.stringify(localStorage)")
    load(other, player_file("Ben", ["260301080000 3388 pm0", "nonsense"]))
    expect(other.locator("#notice")).to_contain_text("damaged")
    assert other.evaluate("JSON.stringify(localStorage)") == before
    assert "Ann" not in "".join(sent)
    other.once("dialog", lambda dialog: dialog.accept())
    other.locator("#erase-player").click()
    expect_hands_played(other, 0)
    assert "Ann" not in other.evaluate("JSON.stringify(localStorage)")


def test_a_file_with_no_name_is_asked_about_even_with_one_nameless_player(server, visit):
    page = visit(server)
    load(page, player_file("", ["260302080000 1555 pm0"]))
    expect(page.locator("#loaded")).to_contain_text("New hands loaded: 1")
    for answer in "Cancel", "Add player":
        load(page, player_file("", ["260301080000 3388 pm0"] * 2))
        page.locator("#whose input").fill("Ben")
        page.locator("#whose").get_by_role("button", name=answer).click()
    expect(page.locator("#loaded")).to_have_text("Ben: New hands loaded: 2")
    page.locator("#choose-player").get_by_text("Player 1").click()
    expect(page.locator("#home")).to_be_visible()
    expect_hands_played(page, 1)


def test_one_tap_saves_everyone_when_enough_is_unsaved_and_an_empty_start_loads_it(server, visit):
    page = visit(server)
    for name, lines in ("", long_history(20)), ("Ann", long_history(60)[20:]):
        page.evaluate(ADD_PLAYER, [name, lines])
    page.reload()
    expect(page.locator("#offer-loading")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_text("save 60 new hands").click()
    expect(page.locator("#offer-saving")).to_be_hidden()
    moved = visit(server, script=NOTE_ASKING)
    with moved.expect_file_chooser() as chooser:
        moved.locator("#offer-loading").click()
    chooser.value.set_files(download.value.path())
    expect(moved.locator("#loaded")).to_have_text(re.compile("Player 1: .*20 · Ann: .*40"))
    assert moved.evaluate("window.asked")


class Browser:
    """The page's own modules, with no screen between, so that a test can make many moves."""

    def __init__(self, page):
        self.page = page
        page.evaluate(OWN_MODULES)

    def play(self, hand, result, when):
        self.page.clock.set_fixed_time(when.replace(tzinfo=UTC))
        keep = "(text) => keepAttempts(currentPlayer(), `${Math.random()}`, [text])"
        self.page.evaluate(keep, f"{hand} p{result}0")

    def save(self):
        return self.page.evaluate("savePlayers(players(), signal).then(() => saved.text())")

    def load(self, file):
        load = "(text) => loadPlayers(new Blob([text]), currentPlayer, signal).then(() => {})"
        self.page.evaluate(load, file)

    def lines(self):
        return self.page.evaluate("historyOf(currentPlayer())")


def test_no_hand_is_lost_or_doubled(server, visit):
    browsers = [Browser(visit(server, timezone_id="UTC")) for _device in range(2)]
    check_nothing_is_lost(browsers, Random(1), 120)


def test_back_does_not_lead_into_another_childs_game(server, visit):
    page = visit(server)
    add_player(page, "Ben")
    page.locator("#practice").click()
    cards_on(page)
    bens = page.url
    add_player(page, "Ann")
    page.goto(bens)
    expect(page).to_have_url(f"{server}/#home")


def test_four_long_histories_fit_and_progress_draws_one(server, visit):
    page = visit(server)
    page.evaluate(KEEP_AS_SITTINGS, long_history(20_000))
    page.reload()
    expect_hands_played(page, 20_000)
    expect(page.locator("#chart polyline")).to_be_visible()
    expect(page.locator("#facts")).to_contain_text("Slips: 7 × 8")
    open_screen(page, "home")
    page.locator("#practice").click()
    page.locator("#start-practice").click()
    play_hand(page)
    page.reload()
    expect_hands_played(page, 20_001)
