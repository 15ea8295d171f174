"""The first page, the lessons, explanations and the keypad, played as a child would."""

import re

import pytest
from browsing import (
    SMALL_PHONE,
    ask_about,
    cards_on,
    choose_solo,
    open_screen,
    overflows,
    play_alone,
    solve_by_taps,
    start_lesson,
    tap_step,
    target_on,
    watch_the_example,
)
from playwright.sync_api import expect


def follow_the_guide(page):
    """Tap whatever is pointed at, and nothing else."""
    expect(page.locator("#play")).to_be_visible()
    pointed = page.locator("#play .pointed:visible")
    while True:
        expect(pointed.or_(page.locator("#result:visible"))).to_be_visible()
        if page.locator("#result").is_visible():
            break
        pointed.tap(force=True)
    page.locator("#next").click()


def test_a_newcomer_passes_the_first_lesson(edition, visit):
    page = visit(edition, SMALL_PHONE)
    expect(page.locator("#home .primary")).to_contain_text("Add two cards")
    assert not overflows(page.locator("main"))
    page.locator("#home .primary").click()
    watch_the_example(page)
    expect(page.locator("#feedback .order")).to_have_text(re.compile(r"Tap \d\."))
    expect(page.locator("#operations button:visible")).to_have_text(["+", "−"])
    expect(page.locator("#clock")).to_be_hidden()
    follow_the_guide(page)
    for solved in range(3):
        expect(page.locator("#score")).to_have_text(f"✓ {solved}/3")
        first, second = cards_on(page)
        tap_step(page, first, "+", second)
        page.locator("#next").click()
    expect(page.locator("#lesson-verdict")).to_have_text("✓ You passed!")
    page.reload()
    page.get_by_text("All lessons").click()
    expect(page.locator("#path button").first).to_contain_text("Passed")
    expect(page.locator("#path .primary")).to_contain_text("Take away")


def test_help_names_the_step_that_lost_and_a_helped_hand_does_not_count(server, visit):
    page = visit(server, SMALL_PHONE)
    start_lesson(page, 7)  # four cards, with only + and −
    watch_the_example(page)
    follow_the_guide(page)
    expect(page.locator("#score")).to_have_text("✓ 0/3")
    *_others, small, large = sorted(cards_on(page))
    if small < large:
        tap_step(page, small, "-", large)
        expect(page.locator("#feedback")).to_have_text("To take away, tap the bigger number first.")
    tap_step(page, large, "-", small)  # The other two cards and this gap are never 24.
    page.locator("#hint").click()
    expect(page.locator("#feedback")).to_contain_text(f"{large} − {small} = {large - small} was")
    page.locator("#play .pointed").tap(force=True)
    expect(page.locator("#tiles .tile:enabled")).to_have_count(4)
    solve_by_taps(page)
    expect(page.locator("#headline")).to_have_text("Correct, with help.")
    expect(page.locator("#score")).to_have_text("✓ 0/3")


def test_a_slip_on_the_keypad_is_shown_and_mended(server, visit):
    page = visit(server, SMALL_PHONE)
    open_screen(page, "learn")
    page.locator("#learn [data-work-it-out]").check()
    open_screen(page, "hand?cards=7+8&target=56")
    tap_step(page, 7, "*", 8)
    expect(page.locator("#sum")).to_have_text("7 × 8 = ?")
    for key in "5", "4", "Enter":
        page.locator(f"#keys [value='{key}']").click()
    expect(page.locator("#slip")).to_contain_text("Not 54. 7 × 8 is 56.")
    assert cards_on(page) == (7, 8)
    page.keyboard.type("56\n")
    expect(page.locator("#headline")).to_have_text("Correct! +10")


def test_after_a_miss_she_watches_the_way_and_tries_again(server, visit):
    page = visit(f"{server}#hand?cards=3+7+7+7&target=24", SMALL_PHONE)
    page.locator("#skip").click()
    expect(page.locator("#explained")).to_contain_text("There is a 3, so look for 8.")
    for _line in range(4):
        page.locator("#watch").click()
    assert sorted(cards_on(page, "#result-cards")) == [3, 8]
    page.locator("#try-again").click()
    solve_by_taps(page, "#retry")
    expect(page.locator("#retry-said")).to_have_text("✓ You did it!")
    expect(page.locator("#score")).to_have_text("★ 0")


def test_the_settings_in_force_are_beside_the_games(server, visit):
    page = visit(f"{server}#games", SMALL_PHONE)
    expect(page.locator("#in-force")).to_contain_text("Gentle (No clock · Lives off")
    choose_solo(page, "Fast", target=36, pattern="product")
    page.reload()
    expect(page.locator("#in-force")).to_have_text(
        "⚙ 10 seconds · Three lives · Last step: Any product · Target: 36"
    )
    play_alone(page)
    assert target_on(page) == 36


def test_leaving_a_solo_round_stops_its_clock(server, visit):
    page = visit(server, SMALL_PHONE)
    choose_solo(page, "Fast")
    play_alone(page)
    cards = cards_on(page)
    hide = "Object.defineProperty(document, 'hidden', {value: %s, configurable: true}); "
    tell = "document.dispatchEvent(new Event('visibilitychange'))"
    page.evaluate(hide % "true" + tell)
    expect(page.locator("#barred")).to_have_text("Paused")
    page.evaluate(hide % "false" + tell)
    expect(page.locator("#barred")).to_be_hidden()
    assert cards_on(page) == cards


@pytest.mark.parametrize(
    ("target", "part", "shown"),
    [("24", "#solved-way", "There is an 8"), ("1-3", "#solved", "Targets made: 3 of 3")],
)
def test_the_solver_explains_and_takes_a_range(server, visit, target, part, shown):
    page = visit(f"{server}#hand")
    ask_about(page, "3 3 8 8" if target == "24" else "1 2 3 4", target=target)
    page.locator("#table-solutions").click()
    expect(page.locator(part)).to_contain_text(shown)
