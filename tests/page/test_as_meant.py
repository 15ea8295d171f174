"""No tap or key is taken for what she did not mean, and no screen leaves her guessing."""

import re

from browsing import (
    PHONE,
    PROJECTOR,
    cards_on,
    choose_solo,
    create_room,
    fill_in,
    join_room,
    open_screen,
    play_alone,
    solution_on,
    start_lesson,
    type_answer,
    watch_the_example,
)
from playwright.sync_api import expect


def test_alone_the_first_tap_on_send_counts_and_a_hand_that_she_looked_up_is_helped(server, visit):
    page = visit(server, PHONE | {"viewport": {"width": 390, "height": 380}})
    choose_solo(page, seconds=0)
    play_alone(page)
    solution, game = solution_on(page), page.url
    cards = " ".join(map(str, cards_on(page)))
    open_screen(page, "hand")
    for typed, part, said in (
        ("3 3 8 Z", "#notice", "not a card"),
        ("3 3 88", "#can-it", "read as 3 cards"),
        (cards, "#can-it", "Yes"),
    ):
        fill_in(page, "#hand-form", {"cards": typed})
        expect(page.locator("#notice")).to_be_hidden()
        page.locator("#hand-form button").click()
        expect(page.locator(part)).to_contain_text(said)
    page.locator("#table-solutions").click()
    page.goto(game)
    page.locator("#typed input").tap()
    page.keyboard.type(str(solution))
    page.locator("#typed button").tap()
    expect(page.locator("#headline")).to_have_text("Correct! +10")
    assert re.search(r" sh\d", page.evaluate("JSON.stringify(localStorage)"))


def test_a_shared_hand_may_always_have_no_solution_and_a_score_of_0_is_shown(server, visit):
    page = visit(f"{server}#hand?cards=3+3+8+8", PROJECTOR)
    expect(page.locator("#none")).to_be_visible()
    edge = page.locator("#skip").bounding_box()
    expect(page.locator("#skip")).to_be_enabled()
    page.mouse.click(edge["x"] + edge["width"] / 2, edge["y"] + 1, delay=100)
    page.locator("#next").click()
    expect(page.locator("#final")).to_have_text("Score: 0")
    start_lesson(page, 1)
    watch_the_example(page)
    expect(page.locator("#feedback .order")).to_have_text(re.compile("press the [AB] key"))


def test_on_the_board_slow_typing_is_no_shortcut_and_all_follows_the_language(server, visit):
    page = visit(f"{server}#board", PROJECTOR)
    fill_in(page, "#board", {"hands": "10 12 1 1"})
    page.locator("#board .primary").click()
    cards_on(page, "#class-board")
    page.keyboard.press("2")  # an award, which stands
    page.keyboard.type("12", delay=1300)
    page.keyboard.type("+10+1+1\n")
    expect(page.locator("#verdict")).to_contain_text("✓ 12+10+1+1")
    page.keyboard.type("no solution\n")
    expect(page.locator("#verdict")).to_contain_text("✗ no solution")
    expect(page.locator("[data-move=sound]")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#teams b")).to_have_text(["0", "✓ 10"])
    open_screen(page, "home")
    page.locator("#language").click()
    expect(page.locator("#recent")).to_contain_text("第 1 轮")
    open_screen(page, "board")
    expect(page.locator("#board [name=teams]")).not_to_have_value(re.compile("Team"))


def test_a_pupil_is_told_of_a_last_wrong_answer_and_gets_her_seat_on_another_phone(
    server, visit, monkeypatch
):
    monkeypatch.setattr("make24.game.room.timing.RESULT_SECONDS", 60)
    host, phone = visit(server, PROJECTOR), visit(server)
    link = create_room(host, "Mei", mode="contest")
    join_room(phone, link, "Tom")
    open_screen(host, "join")
    host.locator("#join [name=code]").fill(link[-5:].lower())
    host.keyboard.press("Enter")
    host.locator("#start").click()
    type_answer(host, solution_on(host))
    expect(host.locator("#feedback")).to_contain_text("Correct!")
    type_answer(phone, "999")
    expect(phone.locator("#aside")).to_contain_text("✗ 999 is not one of your cards")
    host.locator("#open-menu").click()
    host.locator("#hand-over select").select_option("Tom")
    host.locator("#hand-over button").click()
    expect(host.locator("#handed-over")).to_contain_text("Tom can now join")
    join_room(visit(server), link, "tom")
    expect(host.locator("#players .name")).to_have_text(["Mei", "Tom"])
