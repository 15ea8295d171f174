"""What release 8ef5453 kept in the browser, with a game of each kind in progress.

released/record.py played them in Chromium, against the release's server and in its make24.html,
and copied `localStorage`. The page's calendar is held at that moment, since games expire.
"""

import json

import pytest
from browsing import (
    PROJECTOR,
    expect_cards,
    open_screen,
    play_daily,
    running_server,
    solution_on,
    stopped_calendar,
    type_answer,
)
from playwright.sync_api import expect
from released.comparing import copy_rooms, recorded


@pytest.fixture
def released_server(tmp_path):
    with running_server(saved_in=copy_rooms(tmp_path / "rooms.sqlite3")) as address:
        yield address


def come_back(visit, address, kept):
    fill = f"""if (location.protocol !== "about:" && !localStorage.length)
        Object.assign(localStorage, {json.dumps(kept["storage"])});"""
    return visit(address, PROJECTOR, fill + stopped_calendar(kept["at"]), timezone_id="UTC")


def go_back_to(page, game, table="#tiles"):
    open_screen(page, "home")
    page.locator(f'a[href="#{game["place"]}"]').click()
    expect_cards(page, game["cards"], table)


@pytest.mark.parametrize(("edition", "fixture"), [("server", "released_server"), ("file", "file")])
def test_choices_records_and_games_on_one_screen_are_as_they_were_left(
    request, visit, edition, fixture
):
    kept = recorded("8ef5453", f"browser-{edition}")
    games = kept["games"]
    page = come_back(visit, request.getfixturevalue(fixture), kept)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#best")).to_have_text("Best score: 10")
    expect(page.locator("#daily")).to_contain_text("★ 10")
    expect(page.locator("#solo-options [name=seconds]")).to_have_value("0")
    expect(page.locator("#solo-options [name=level]")).to_have_value("easy")
    open_screen(page, "board")
    expect(page.locator("#board [name=teams]")).to_have_value("Red\nBlue")
    open_screen(page, "duel")
    expect(page.locator("#duel [name=second]")).to_have_value("Bo")

    go_back_to(page, games["solo"])
    expect(page.locator("#feedback")).to_contain_text("aim for")
    type_answer(page, solution_on(page))
    expect(page.locator("#score")).to_have_text("★ 17")  # The hint is still paid for.

    open_screen(page, "home")
    play_daily(page)
    expect_cards(page, games["daily"]["cards"])
    expect(page.locator("#status")).to_contain_text(kept["at"][:10])
    type_answer(page, solution_on(page))
    expect(page.locator("#score")).to_have_text("★ 20")
    open_screen(page, "home")
    expect(page.locator("#daily")).to_contain_text("★ 20")  # It is still the first try.

    go_back_to(page, games["board"], "#class-board")
    expect(page.locator("#teams button")).to_have_text(["Red0", "Blue✓ 10"])
    expect(page.locator("#help")).to_contain_text("aim for")
    expect(page.locator("[data-move=sound]")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("PageDown")
    expect_cards(page, (3, 3, 8, 8), "#class-board")

    go_back_to(page, games["duel"], ".half:first-child .tiles")
    expect(page.locator(".half .who")).to_have_text(["Ann ★ 0", "Bo ★ 0"])
    expect(page.locator(".half .operations button").first).to_be_enabled()


def test_a_host_and_a_second_player_in_one_browser_get_their_seats_back(released_server, visit):
    kept = recorded("8ef5453", "browser-server")
    host, second = kept["games"]["host"], kept["games"]["second player"]
    page = come_back(visit, f"{released_server}#{host['place']}", kept)
    page.locator("#start").click()  # The first round was cut short, so it is played again.
    expect_cards(page, second["cards"])
    go_back_to(page, second)
    type_answer(page, solution_on(page))
    expect(page.locator("#score")).to_have_text("★ 10")
    expect(page.locator("#players .name")).to_have_text(["Tom", "Mei"])
