import os
from contextlib import ExitStack

import pytest
from browsing import (
    CHROMIUM,
    PHONE,
    PROJECTOR,
    create_room,
    join_room,
    running_chromium,
    running_server,
    solution_on,
    tap_steps,
    type_answer,
)
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def chromium():
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("MAKE24_REQUIRE_BROWSER") else pytest.skip
        give_up("the browser tests need chromium on PATH")
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def visit(chromium):
    """Open an address on a new device. Any error in the page's scripts fails the test."""
    errors = []
    with ExitStack() as devices:

        def visit(address, device=PHONE, **options):
            page = devices.enter_context(chromium.new_context(**device, **options)).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(address)
            return page

        yield visit
    assert not errors


def test_a_solo_game_by_taps_on_a_phone(server, visit):
    page = visit(server)
    page.get_by_text("Play alone").tap()
    tap_steps(page, 2)
    overflow = "e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth"
    assert not any(page.locator(part).evaluate(overflow) for part in ("html", "main"))
    page.get_by_text("Undo").tap()
    expect(page.locator(".tile:enabled")).to_have_count(3)
    page.get_by_text("Reset").tap()
    page.get_by_text("Hint −3").tap()
    expect(page.locator("#feedback")).to_contain_text("aim for")
    tap_steps(page)
    expect(page.locator("#headline")).to_have_text("Correct! +7")
    for _life in range(3):
        page.get_by_text("Next hand").tap()
        type_answer(page, "999")
    page.get_by_text("Finish").tap()
    page.get_by_label("First page").tap()
    page.reload()
    expect(page.locator("#best")).to_have_text("Best score: 7")


def test_todays_puzzle_by_keyboard_alone_in_chinese(server, visit):
    page = visit(server, PROJECTOR, locale="zh-CN")
    page.get_by_text("每日一题").press("Enter")
    page.keyboard.type(f"{solution_on(page)}\n")
    expect(page.get_by_text("下一题")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#round")).to_have_text("第 2/5 轮")


def test_a_race_between_two_browsers_with_a_rejoin_and_a_hostile_name(server, visit):
    hostile = "<img src=x onerror=alert(1)>"
    host, guest = visit(server, PROJECTOR), visit(server)
    join_room(guest, create_room(host, "Mei", rounds=2), hostile)
    host.get_by_role("button", name="Start").click()
    tap_steps(guest)
    expect(host.locator("#round")).to_have_text("Round 2/2")
    guest.reload()
    expect(guest.locator("#score")).to_have_text("★ 10")
    type_answer(host, "999")
    expect(host.locator("#typed input")).to_be_disabled()
    type_answer(guest, solution_on(guest))
    expect(host.locator("#final")).to_have_text(f"{hostile} wins!")
    expect(host.locator("img")).to_have_count(1)  # the QR code alone
    with host.expect_download() as download:
        host.get_by_text("Download results").click()
    assert download.value.path().read_text("utf-8-sig").count(hostile) == 2


def test_after_a_restart_the_page_says_that_the_room_has_ended(visit):
    with running_server() as address:
        page = visit(address)
        create_room(page)
    expect(page.get_by_role("alert")).to_have_text("Reconnecting…")
    with running_server(int(address.rpartition(":")[2])):
        expect(page.get_by_role("alert")).to_contain_text("This room has ended")


def test_the_solver_page(server, visit):
    page = visit(f"{server}/#solver")
    page.get_by_role("button", name="Solve").tap()
    expect(page.locator("summary")).to_have_text("8 ÷ (3 - 8 ÷ 3)")


@pytest.mark.parametrize(
    ("taps", "written"),
    [
        ("0+1 1×2", "(8 + 4) × 2"),
        ("1+2 0−2", "8 − (4 + 2)"),
        ("1×2 0÷2", "8 ÷ (4 × 2)"),
        ("1÷2 0÷2", "8 ÷ (4 ÷ 2)"),
        ("1×2 0−2", "8 − 4 × 2"),
    ],
)
def test_a_tapped_step_is_written_with_the_brackets_that_it_needs(server, visit, taps, written):
    page = visit(server)
    play = """async (taps) => {
        const { Board } = await import("./board.js");
        const faces = ["8", "4", "2", "1"].map((value) => ({ value, name: value, suit: "" }));
        const board = new Board(faces, { every_card: true }, { say() {} });
        for (const [from, op, to] of taps.split(" ")) {
            board.op = op;
            board.merge(+from, +to);
        }
        return board.tiles[2].text;
    }"""
    assert page.evaluate(play, taps) == written


def test_what_the_release_stored_in_the_browser_still_counts(server, visit):
    page = visit(server)
    saved = {"best.skip.60": "40", "seconds": '"60"', "theme": '"dark"', "language": '"zh"'}
    for key, value in saved.items():
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [f"make24.{key}", value]
        )
    page.reload()
    expect(page.locator("#best")).to_have_text("最高分：40")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
