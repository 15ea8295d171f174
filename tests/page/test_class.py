"""A class with phones, on a bad network and under hasty fingers."""

import json
import re
from contextlib import ExitStack

import pytest
from bad_wifi import BadWifi
from browsing import (
    PROJECTOR,
    cards_on,
    create_room,
    expect_cards,
    join_room,
    open_screen,
    play_alone,
    play_daily,
    running_server,
    solution_on,
    stopped_calendar,
    tap_steps,
    type_answer,
    wait_until,
)
from playwright.sync_api import expect
from websockets.sync.client import connect

OVERFLOWS = "e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1"


@pytest.fixture
def wifi(server):
    with BadWifi(server) as proxy:
        yield proxy


@pytest.fixture
def pair(server, wifi, visit, monkeypatch):
    """A host who plays, and a pupil behind the proxy."""
    monkeypatch.setattr("make24.game.room.timing.RESULT_SECONDS", 60)

    def start(**settings):
        host, phone = visit(server, PROJECTOR), visit(wifi.address)
        host.on("dialog", lambda dialog: dialog.accept())
        join_room(phone, create_room(host, "Mei", **settings).replace(server, wifi.address), "Tom")
        host.locator("#start").click()
        cards_on(phone)
        return host, phone

    return start


def test_a_phone_that_misses_a_rematch_comes_back_to_the_new_hand(pair, wifi):
    host, phone = pair(rounds=1)
    wifi.cut()
    expect(phone.get_by_role("alert")).to_have_text("Reconnecting…")
    type_answer(host, solution_on(host))
    host.locator("#next-hand").click()
    host.locator("#rematch").click()
    new = cards_on(host)
    wifi.down = False
    expect(phone.get_by_role("alert")).to_be_hidden()
    expect_cards(phone, new)


def test_an_answer_tapped_offline_waits_for_the_link(pair, wifi):
    host, phone = pair()
    wifi.cut()
    expect(phone.get_by_role("alert")).to_have_text("Reconnecting…")
    tap_steps(phone)
    expect(phone.locator("#feedback")).to_contain_text("will be sent")
    wifi.down = False
    expect(host.locator("#headline")).to_have_text("Tom was first!")


def test_a_stall_is_shown_and_leaves_the_clock_right(pair, wifi):
    host, phone = pair()
    wifi.flowing.clear()
    host.locator("#end-round").click()
    host.locator("#next-hand").click()
    expect(phone.get_by_role("alert")).to_have_text("The connection is slow…")
    wifi.flowing.set()
    expect(phone.locator("#round")).to_have_text("Round 2/10")

    def seconds_on(page):
        return int(page.locator("#clock b").inner_text())

    wait_until(phone, lambda: abs(seconds_on(phone) - seconds_on(host)) <= 1)


def test_coming_second_is_no_error_and_is_gone_by_the_next_hand(pair, wifi):
    host, phone = pair()
    wifi.flowing.clear()
    type_answer(phone, solution_on(phone))
    type_answer(host, solution_on(host))
    expect(host.locator("#headline")).to_have_text("Correct! +10")
    wifi.flowing.set()
    expect(phone.locator("#aside")).to_contain_text("That is right")
    host.locator("#next-hand").click()
    expect(phone.locator("#round")).to_have_text("Round 2/10")
    expect(phone.locator("#feedback")).to_have_text("")
    type_answer(phone, "999")
    expect(phone.locator("#barred")).to_have_text(re.compile("Wait [123] second"))


def test_joining_over_a_slow_link_with_a_wrong_code_and_as_a_second_player(server, wifi, visit):
    host, phone = visit(server, PROJECTOR), visit(f"{wifi.address}#join")
    code = create_room(host).partition("#")[2]
    form = {name: phone.locator(f"#join [name={name}]") for name in ("code", "name")}
    form["code"].fill("XXXXX"), form["name"].fill("Tom"), phone.locator("#join button").tap()
    expect(phone.get_by_role("alert")).to_contain_text("code is wrong")
    expect(form["name"]).to_be_visible()
    wifi.delay = 0.4
    form["code"].fill(code), phone.locator("#join button").tap()
    expect(host.locator("#players li")).to_have_count(1)
    phone.evaluate("document.querySelector('#join-form').requestSubmit()")
    expect(phone.locator("#lobby")).to_be_visible()
    wifi.delay = 0
    phone.get_by_label("First page").tap()
    expect(phone.locator("#recent")).to_contain_text(f"Back to {code} Tom")
    open_screen(phone, "join")
    form["name"].fill("Ann"), phone.locator("#join button").tap()
    expect(host.locator("#players .name")).to_have_text(["Tom", "Ann"])


def test_phones_rejoin_by_themselves_after_a_restart(visit, tmp_path):
    with running_server(saved_in=tmp_path / "rooms") as address:
        page = visit(address)
        create_room(page, "Mei")
        page.locator("#start").tap()
        type_answer(page, solution_on(page))
        expect(page.locator("#score")).to_have_text("★ 10")
    with running_server(int(address.rpartition(":")[2]), tmp_path / "rooms"):
        page.get_by_text("Resume").tap()
        expect(page.locator("#round")).to_have_text("Round 2/10")
        type_answer(page, solution_on(page))
        expect(page.locator("#score")).to_have_text("★ 20")


def test_sixty_pupils_fit_the_projector_and_remove_stays_put(server, visit):
    host = visit(server, PROJECTOR)
    host.on("dialog", lambda dialog: dialog.accept())
    address = (
        create_room(host, mode="contest", lives=3).replace("http", "ws").replace("#", "api/rooms/")
    )
    with ExitStack() as phones:
        for number in range(60):
            phone = phones.enter_context(connect(address, proxy=None, max_queue=None))
            phone.send(
                json.dumps({"type": "join", "name": f"Alexand{('er', 'ra')[number % 2]} {number}"})
            )
        expect(host.locator("#players li")).to_have_count(60)
        host.locator("#start").click()
        expect(host.locator("#standings .qr")).to_be_visible()
        wait_until(host, lambda: not host.locator("#standings").evaluate(OVERFLOWS))
        host.locator("#open-menu").click()
        seated = host.locator("#seated button")
        expect(seated).to_have_count(60)
        first, second = seated.nth(0), seated.nth(1)
        first.scroll_into_view_if_needed()
        before = second.inner_text(), second.bounding_box()
        first.click()
        expect(first).to_be_disabled()
        expect(host.locator("#player-count")).to_contain_text("59")
        assert (second.inner_text(), second.bounding_box()) == before


def test_a_double_tap_buys_one_hint_which_outlasts_undo_and_a_reload(edition, visit):
    page = visit(edition)
    play_alone(page)
    cards = cards_on(page)
    page.locator("#hint").dblclick()
    tap_steps(page, 1)
    page.locator("#play .undo").tap()
    expect(page.locator("#feedback")).to_contain_text("aim for")
    page.reload()
    expect(page.locator("#feedback")).to_contain_text("aim for")
    expect_cards(page, cards)
    expect(page.locator("#controls .operations button").first).to_be_enabled()
    tap_steps(page)
    expect(page.locator("#headline")).to_have_text("Correct! +7")


def test_small_screens_keep_the_cards_and_the_next_button(server, visit):
    page = visit(server)
    play_alone(page)
    page.set_viewport_size({"width": 360, "height": 300})
    expect(page.locator(".tile").first).to_be_visible()
    wait_until(page, lambda: page.locator(".tile").first.bounding_box()["width"] > 50)
    page.set_viewport_size({"width": 568, "height": 320})
    type_answer(page, "999")
    expect(page.locator("#next")).to_be_in_viewport(ratio=1)


def test_only_the_first_try_at_the_daily_puzzle_counts(server, visit):
    page = visit(server, PROJECTOR, stopped_calendar("2026-03-14T12:00"))
    play_daily(page)
    expect(page.locator("#status")).to_contain_text("2026-03-14")
    for _hand in range(5):
        type_answer(page, "999")
        page.locator("#next").click()
    page.locator("#rematch").click()
    type_answer(page, solution_on(page))
    expect(page.locator("#score")).to_have_text("★ 10")
    assert page.evaluate("localStorage['make24.best.daily.30']") is None
