"""Second tabs, full storage, hasty fingers, and messages that must not outstay their moment."""

import pytest
from bad_wifi import BadWifi
from browsing import (
    PROJECTOR,
    ask_about,
    cards_on,
    choose_solo,
    create_room,
    fill_in,
    join_room,
    open_screen,
    play_alone,
    running_server,
    solution_on,
    tile,
    type_answer,
)
from playwright.sync_api import expect

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage[`junk${key++}`] = "x".repeat(size); } catch { size >>= 1; }
    }
}"""
KEYS = "recent language theme options seconds daily lessons board duel sound rooms turn summary"
KEYS += " history.a best.skip.0 player. player.a seat.CCCCC work-it-out"


def start_board(page, **settings):
    open_screen(page, "board")
    fill_in(page, "#board", settings)
    page.locator("#board button").click()
    cards_on(page, "#class-board")


def next_hand(page, number):
    page.keyboard.press("PageDown")
    expect(page.locator("#round")).to_contain_text(f"Round {number}/")


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def test_an_older_tab_of_the_file_gives_way_and_can_take_the_game_back(file, visit):
    older = visit(file, PROJECTOR)
    start_board(older)
    newer = another_tab(older)
    expect(older.locator("#elsewhere")).to_be_visible()
    cards_on(newer, "#class-board")
    next_hand(newer, 2)
    older.locator("#play-here").click()
    expect(older.locator("#round")).to_have_text("Round 2/10")
    expect(newer.locator("#elsewhere")).to_be_visible()


def test_later_games_erase_no_unfinished_lesson(file, visit):
    page = visit(file, PROJECTOR)
    start_board(page)
    next_hand(page, 2)
    start_board(page)
    for _game in range(9):
        open_screen(page, "hand?cards=4+6")
        expect(page.locator("#play")).to_be_visible()
    open_screen(page, "home")
    page.reload()
    page.locator("#recent summary").click()
    page.locator("#recent a").filter(has_text="Round 2").click()
    expect(page.locator("#round")).to_have_text("Round 2/10")


def test_a_fifth_tab_costs_the_host_nothing(server, visit):
    first = visit(server, PROJECTOR)
    create_room(first)
    for _tab in range(4):
        expect(another_tab(first).locator("#start")).to_be_visible()
    first.locator("#play-here").click()
    expect(first.locator("#start")).to_be_visible()


def test_full_storage_is_announced_and_caught_up_with(file, visit):
    page = visit(file, PROJECTOR)
    start_board(page)
    page.evaluate(FILL_STORAGE)
    next_hand(page, 2)
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate("localStorage.removeItem('junk0')")
    page.keyboard.press("1")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    expect(page.locator("#teams b")).to_have_text(["✓ 10", "0"])


@pytest.mark.parametrize("rubbish", ["{}", "[null]", '"fr"', "7", "{"])
def test_no_stored_value_stops_the_game(server, visit, rubbish):
    script = f"for (const key of {KEYS.split()}) localStorage[`make24.${{key}}`] = {rubbish!r}"
    page = visit(server, script=f"if (location.host) {script}")
    play_alone(page)
    assert cards_on(page)


def test_on_the_board_enter_takes_an_answer_after_a_click_and_a_double_click_is_one(server, visit):
    page = visit(server, PROJECTOR)
    start_board(page, teams="\n".join("ABCDEFGHIJKLMNOP"), hands="1 1 3 8\n1 2 3 4\n3 3 8 8")
    expect(page.locator("#class-board-rules")).not_to_contain_text("no solution")
    page.locator("[data-move=forward]").dblclick(delay=80)
    expect(page.locator("#round")).to_have_text("Round 2/3")
    page.keyboard.type("\n(1+2+3)*4\n")
    page.keyboard.type("1*2*3*4\n")  # She forgets the first Enter.
    expect(page.locator("#found p")).to_have_text(["✓ (1+2+3)×4", "✓ 1×2×3×4"])
    expect(page.locator("#teams b")).to_have_text(["0"] * 16)
    page.locator("#worths").get_by_text("−5").click()
    page.locator("#teams button").last.click()
    expect(page.locator("#teams b").last).to_have_text("−5")
    next_hand(page, 3)
    page.keyboard.press("PageDown")
    page.locator("#break-tie").click()
    expect(page.locator("#round")).to_have_text("Round 4/4")


def test_setup_says_what_it_would_otherwise_ignore(server, visit):
    page = visit(f"{server}#board", PROJECTOR)
    notes = page.locator("#board .notes")
    fill_in(page, "#board", {"hands": "12 3 4\n1 1 3 8", "rounds": 1})
    page.locator("#board button").click()
    expect(notes).to_contain_text("has 3 cards, not 4")
    expect(notes).to_contain_text("will end after round 1")
    page.locator("#board summary").click()
    fill_in(page, "#board", {"target": 97})
    page.locator("#board button").click()
    expect(notes).to_contain_text("Hand 2, A A 3 8, has no solution")


def test_a_waiting_answer_outlasts_a_pause_and_a_hosts_move_a_cut_link(server, visit):
    with BadWifi(server) as wifi:
        host, phone = visit(wifi.address, PROJECTOR), visit(wifi.address)
        join_room(phone, create_room(host, mode="contest"), "Tom")
        host.locator("#start").click()
        solution = solution_on(phone)
        wifi.flowing.clear()
        host.locator("#pause").click()
        expect(host.locator("#delay")).to_be_visible()
        wifi.cut()
        wifi.flowing.set()
        phone.context.set_offline(True)
        expect(phone.locator("#notice")).to_have_text("Reconnecting…")
        type_answer(phone, solution)
        wifi.down = False
        expect(host.locator("#pause")).to_have_text("Resume")
        phone.context.set_offline(False)
        expect(phone.locator("#feedback")).to_contain_text("when the game goes on")
        host.locator("#pause").click()
        expect(host.locator("#players b")).to_have_text("10")


def test_alone_an_answer_waits_through_a_restart(visit, tmp_path):
    with running_server(saved_in=tmp_path / "rooms") as address:
        page = visit(address)
        choose_solo(page)
        play_alone(page)
        solution = solution_on(page)
    type_answer(page, solution)
    with running_server(int(address.rpartition(":")[2]), tmp_path / "rooms"):
        expect(page.locator("#headline")).to_have_text("Correct! +10")


def test_a_pasted_link_joins_and_a_name_can_be_mended(server, visit):
    host, phone = visit(server, PROJECTOR), visit(f"{server}#join")
    link = create_room(host)
    fill_in(phone, "#join", {"code": f"Come and play: {link} ", "name": "Tmo"})
    phone.locator("#join button").tap()
    phone.locator("#rename").tap()
    phone.locator("#renaming input").fill("Tom")
    phone.locator("#renaming input").press("Enter")
    expect(host.locator("#players .name")).to_have_text(["Tom"])
    expect(another_tab(phone).locator("#players .me")).to_have_text("Tom")


def test_an_old_verdict_goes_with_its_round_and_a_lockout_counts_after_a_reload(
    server, visit, monkeypatch
):
    monkeypatch.setattr("make24.game.room.timing.RESULT_SECONDS", 60)
    monkeypatch.setattr("make24.game.kinds.race.LOCKOUT_SECONDS", 50)
    host, phone = visit(server, PROJECTOR), visit(server)
    join_room(phone, create_room(host, "Mei"), "Tom")
    host.locator("#start").click()
    cards_on(host)
    host.locator("#operations button").first.click()
    expect(host.locator("#feedback")).to_have_text("Tap a card first.")
    type_answer(phone, "999")
    expect(phone.locator("#barred")).to_contain_text("Wait")
    second = another_tab(phone)
    expect(second.locator("#barred")).to_contain_text("Wait")
    expect(host.locator("#feedback")).not_to_contain_text("Tap a card first.")
    host.locator("#typed input").fill(str(solution_on(host)))
    host.locator("#typed button").dblclick()
    expect(phone.locator("#headline")).to_have_text("Mei was first!")
    for page in host, phone:
        expect(page.locator("#aside")).to_have_text("")


def test_two_players_see_a_lockout_and_who_was_nearest(server, visit):
    page = visit(f"{server}#duel")
    page.locator("#duel summary").click()
    fill_in(page, "#duel", {"deck": "countdown", "large": 4, "target": 103})
    page.locator("#duel button").tap()
    near, far = (page.locator(".half").nth(place) for place in (0, 1))
    for half, card in (near, 100), (far, 25):
        tile(half, card).tap()
        half.locator(".stop").tap()
    expect(far.locator(".cover")).to_contain_text("That makes 25, not 103.")
    near.locator(".pass").tap()
    expect(far.locator(".feedback")).to_contain_text("Player 1 wants to skip")
    far.locator(".pass").tap()
    expect(far.locator(".cover h2")).to_have_text("Player 1 was nearest!")


def test_the_checker_forgets_its_verdict_when_the_answer_is_edited(server, visit):
    page = visit(f"{server}#hand")
    ask_about(page, "4 6")
    fill_in(page, "#checker-form", {"answer": "4*6"})
    page.locator("#checker-form button").tap()
    expect(page.locator("#checked")).to_contain_text("Correct")
    fill_in(page, "#checker-form", {"answer": "4+6"})
    expect(page.locator("#checked")).to_have_text("")
