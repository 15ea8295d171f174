"""What each release kept in the browser, with a game of each kind in progress.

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


@pytest.fixture(params=["8ef5453", "35288c4"])
def release(request):
    return request.param


@pytest.fixture
def released_server(release, tmp_path):
    with running_server(saved_in=copy_rooms(release, tmp_path / "rooms.sqlite3")) as address:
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
    request, visit, release, edition, fixture
):
    kept = recorded(release, f"browser-{edition}")
    games = kept["games"]
    page = come_back(visit, request.getfixturevalue(fixture), kept)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#daily")).to_contain_text("★ 10")
    open_screen(page, "games")
    expect(page.locator("#best")).to_have_text("Best score: 10")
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

    if practice := games.get("Ann's practice"):
        open_screen(page, "players-page")
        page.locator("#choose-player").get_by_text("Ann").click()
        expect(page.locator("#home")).to_be_visible()
        go_back_to(page, practice)
        page.locator("#skip").click()
        expect(page.locator("#result")).to_be_visible()
        open_screen(page, "progress")
        for fact in "Hands played: 5", "Lessons passed: 1":
            expect(page.locator("#facts")).to_contain_text(fact)


def test_a_host_and_a_second_player_in_one_browser_get_their_seats_back(
    release, released_server, visit
):
    kept = recorded(release, "browser-server")
    host, second = kept["games"]["host"], kept["games"]["second player"]
    page = come_back(visit, f"{released_server}#{host['place']}", kept)
    page.locator("#start").click()  # The first round was cut short, so it is played again.
    expect_cards(page, second["cards"])
    go_back_to(page, second)
    type_answer(page, solution_on(page))
    expect(page.locator("#score")).to_have_text("★ 10")
    expect(page.locator("#players .name")).to_have_text(["Tom", "Mei"])
