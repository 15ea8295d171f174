import re
import subprocess
import sys

import pytest
from browsing import (
    PROJECTOR,
    ask_about,
    cards_on,
    choose_solo,
    create_room,
    expect_cards,
    join_room,
    open_screen,
    overflows,
    play_alone,
    play_daily,
    running_server,
    solution_on,
    stopped_calendar,
    tap_steps,
    tile,
    type_answer,
    wait_until,
)
from playwright.sync_api import expect

from make24.engine.puzzle.notation import read_puzzle


def test_a_solo_game_by_taps_on_a_phone(edition, visit):
    page = visit(edition)
    choose_solo(page)
    play_alone(page)
    tap_steps(page, 2)
    expect(page.locator(".tile:enabled")).to_have_count(2)
    wait_until(page, lambda: not any(overflows(page.locator(part)) for part in ("html", "main")))
    page.locator("#play .undo").tap()
    expect(page.locator(".tile:enabled")).to_have_count(3)
    page.locator("#play .reset").tap()
    page.get_by_text("Hint −3").tap()
    expect(page.locator("#feedback")).to_contain_text("aim for")
    tap_steps(page)
    expect(page.locator("#headline")).to_have_text("Correct! +7")
    for _life in range(3):
        page.locator("#next").tap()
        type_answer(page, "999")
    page.locator("#next").tap()
    open_screen(page, "games")
    page.reload()
    expect(page.locator("#best")).to_have_text("Best score: 7")


def test_todays_puzzle_by_keyboard_alone_in_chinese(edition, visit):
    page = visit(edition, PROJECTOR, locale="zh-CN")
    page.get_by_role("button", name="每日挑战").press("Enter")
    page.keyboard.type(f"{solution_on(page)}\n")
    expect(page.locator("#next")).to_be_focused()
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
    expect(host.locator("img:not(.qr, #homework-qr)")).to_have_count(0)
    with host.expect_download() as download:
        host.locator("#downloads .csv").click()
    assert download.value.path().read_text("utf-8-sig").count(hostile) == 2


def test_after_a_restart_with_nothing_saved_the_page_says_that_the_room_has_ended(visit):
    with running_server() as address:
        page = visit(address)
        create_room(page)
    expect(page.get_by_role("alert")).to_have_text("Reconnecting…")
    with running_server(int(address.rpartition(":")[2])):
        expect(page.get_by_role("alert")).to_contain_text("This room has ended")


def test_solving_checking_and_sharing_a_hand(edition, visit):
    page = visit(f"{edition}#hand")
    ask_about(page, "1 2 3 4 5 6 7 8")
    page.locator("#table-solutions").tap()
    expect(page.locator("#solved h3")).to_have_text("One solution")
    ask_about(page, "3 3 8 Z")
    expect(page.get_by_role("alert")).to_contain_text("not a card")
    expect(page.locator("#solved")).to_be_hidden()
    ask_about(page, "3388")
    page.locator("#table-solutions").tap()
    expect(page.locator("#solved summary")).to_have_text("8 ÷ (3 − 8 ÷ 3)")
    page.locator("#share-solved").tap()
    shared = page.locator("#shared")
    expect(shared).to_have_value(
        re.compile(r"^Can you make 24 from 3 3 8 8\?\n.+paste this.\n#hand")
    )
    address = edition + shared.input_value().split("\n")[-1]
    page.locator("#share button").tap()

    page.locator("#checker-form textarea").fill("3×8")
    page.get_by_role("button", name="Check").tap()
    expect(page.locator("#checked")).to_have_text("✗ You did not use 3, 8.")

    page.goto(address)
    tap_steps(page)
    expect(page.locator("#remark")).to_have_text("8 ÷ (3 − 8 ÷ 3)")


def test_long_solving_shows_that_it_is_working_and_can_be_cancelled(edition, visit):
    page = visit(f"{edition}#hand")
    ask_about(page, "999983 524287 786433 917503 611953 350377 104729 7", target=999999937)
    page.locator("#cancel").tap()
    ask_about(page, "1 1")
    expect(page.locator("#can-it")).to_contain_text("No, it cannot")


def test_options_are_kept_for_the_next_game(server, visit):
    page = visit(server)
    choose_solo(page, target="１０", hand_size=3, max_card=5, rules="whole")
    page.reload()
    play_alone(page)
    expect(page.locator("#goal")).to_contain_text("Make 10")
    expect(page.locator("#tiles .card")).to_have_count(3)
    assert max(cards_on(page)) <= 5


def test_the_daily_hands_are_the_terminals_and_end_with_a_line_to_copy(edition, visit):
    typed = b"y\n999\n"
    printed = subprocess.check_output(
        [sys.executable, "-m", "make24", "play", "--daily"], input=typed
    ).decode()
    day = re.search(r"\d{4}-\d\d-\d\d", printed)[0]  # Midnight may pass during the test.
    page = visit(edition, PROJECTOR, stopped_calendar(f"{day}T12:00"))
    play_daily(page)
    expect_cards(page, read_puzzle(re.search("Cards: (.*)", printed)[1]).cards)
    for number in range(5):
        type_answer(page, solution_on(page) if number else "999")
        page.locator("#next").click()
    page.get_by_role("button", name="Copy my result").click()
    expect(page.locator("#shared")).to_have_value(
        re.compile(f"^make24 {day} ⬜🟩🟩🟩🟩 4/5 in [0-9]+ s M24")
    )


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
    page = visit(f"{server}#hand?cards=8+4+2+1")
    expect_cards(page, (8, 4, 2, 1))
    places = page.locator("#tiles .tile")
    for number, (left, sign, right) in enumerate(taps.split()):
        if number:  # A step leaves its result selected.
            page.locator(".tile[aria-pressed=true]").tap()
        places.nth(int(left)).tap()
        page.locator(f'#operations [value="{sign}"]').tap()
        places.nth(int(right)).tap()
    expect(places.nth(2).locator("small")).to_have_text(written)


@pytest.mark.parametrize(("left", "sign", "right"), [(8, "÷", 3), (3, "−", 8)])
def test_whole_number_rules_refuse_a_tapped_fraction_or_negative(server, visit, left, sign, right):
    page = visit(f"{server}#hand?cards=8+3+6+1&rules=whole")

    def tap_step(left, sign, right):
        tile(page, left).tap()
        page.locator(f'#operations [value="{sign}"]').tap()
        tile(page, right).tap()

    tap_step(left, sign, right)
    expect(page.locator("#feedback")).to_contain_text(
        re.compile("not a whole number|bigger number")
    )
    expect_cards(page, (8, 3, 6, 1))
    tap_step(6, "÷", 1)
    expect(page.locator("#tiles .made small")).to_have_text("6 ÷ 1")


def test_what_the_release_stored_in_the_browser_still_counts(server, visit):
    page = visit(server)
    saved = {"best.skip.60": "40", "seconds": '"60"', "theme": '"dark"', "language": '"zh"'}
    for key, value in saved.items():
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [f"make24.{key}", value]
        )
    page.reload()
    open_screen(page, "games")
    expect(page.locator("#best")).to_have_text("最高分：40")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
