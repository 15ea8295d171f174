"""Rivals, sprints and challenges on the page, and a hand at the table."""

import subprocess
import sys

from browsing import (
    SMALL_PHONE,
    cards_on,
    expect_cards,
    open_screen,
    race_rival,
    solution_on,
    tap_steps,
    type_answer,
)
from playwright.sync_api import expect

from make24.engine.puzzle.notation import read_puzzle
from make24.game.racing.runs import Played, Run, code_of, run_in


def test_a_match_runs_on_with_no_tap_between_hands_and_a_friend_plays_it_in_the_terminal(
    file, visit
):
    page = visit(file, SMALL_PHONE, waits=False)
    race_rival(page, 1)
    hands = []
    for won in range(5):
        expect(page.locator("#her-side")).to_have_attribute("aria-label", f"You: {won}")
        hands.append(cards_on(page))
        tap_steps(page)
    expect(page.locator("#race-verdict")).to_have_text("You win!")
    page.locator("#race-share").click()
    expect(page.locator("#share")).to_be_visible()
    sent = page.locator("#shared").input_value()
    assert [sorted(hand.puzzle.cards) for hand in run_in(sent).hands] == [*map(sorted, hands)]
    answers = "".join(f"{hand.answer}\n" for hand in run_in(sent).hands)
    friend = [sys.executable, "-m", "make24", "play", "--code", sent]
    assert "You: 5  Rival: 0" in subprocess.check_output(friend, input=f"y\n{answers}", text=True)
    page.keyboard.press("Escape")
    open_screen(page, "games")
    page.reload()
    expect(page.locator("#rivals button").first).to_have_accessible_name("Pip, rival 1, beaten")


def test_a_pasted_challenge_waits_for_start_and_its_name_stays_text(server, visit):
    hostile = "<img src=x onerror=alert(1)>"
    run = Run("race", (Played(read_puzzle("1 2 3 4"), 1, "1 * 2 * 3 * 4"),), name=hostile)
    page = visit(f"{server}#challenge")
    page.locator("#challenge textarea").fill(code_of(run)[:-2])
    expect(page.locator("#challenge-about")).to_contain_text("cut short")
    page.locator("#challenge textarea").fill(f"Try this: {code_of(run)}")
    expect(page.locator("#challenge-about")).to_contain_text(f"{hostile} solved 1 of 1")
    page.locator("#challenge .primary").click()
    expect(page.locator("#result")).to_contain_text(f"{hostile} was first!")
    page.locator("#next").click()
    expect(page.locator("#race-verdict")).to_have_text(f"{hostile} wins!")
    expect(page.locator("img:not(.qr, #homework-qr)")).to_have_count(0)


def test_a_sprint_ends_by_its_clock_and_the_next_is_against_her_best(server, visit):
    page = visit(f"{server}#games", waits=False)
    page.route(
        "**/api/rooms*",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"seconds": 8}),
    )
    page.locator("#sprint").click()
    type_answer(page, solution_on(page))
    expect(page.locator("#race-verdict")).to_have_text("Score: 1")
    expect(page.locator("#race-next")).to_have_text("Race your best")
    assert '"score":1' in page.evaluate("localStorage['make24.runs']")


def test_a_family_taps_its_cards_and_learns_only_what_it_asks(server, visit):
    page = visit(f"{server}#hand", SMALL_PHONE)
    for rank in "3388":
        page.locator("#ranks").get_by_text(rank).tap()
    expect(page.locator("#can-it")).to_have_text("✓ Yes, it can make 24.")
    assert "÷" not in page.locator("#hand").inner_text()
    page.locator("#play-hand").tap()
    expect_cards(page, (3, 3, 8, 8))
