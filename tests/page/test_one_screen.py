"""The class board, two face to face, the decks and the teacher's desk."""

import csv
import re
from io import BytesIO

import pytest
from browsing import PROJECTOR, cards_on, choose_solo, play_alone, tap_steps, tile, wait_until
from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

from make24 import solve
from make24.engine.solver.expression import working


@pytest.fixture(params=["server", "file"])
def address(request):
    return request.getfixturevalue(request.param)


def test_the_class_board_by_clicker_and_keyboard(address, visit):
    hostile = "<img src=x onerror=alert(1)>"
    page = visit(f"{address}#board", {"viewport": {"width": 1024, "height": 768}})
    page.locator("#board [name=teams]").fill(f"Red\n{hostile}")
    page.locator("#board [name=hands]").fill("<b>Week three</b>\n1、1,1,1,8\n2、1,1,1,1")
    page.locator("#board button").click()
    expect(page.locator("#board .notes")).to_contain_text(
        re.compile("<b>Week.*Hand 2, A A A A, has no solution")
    )
    page.locator("#board button").click()
    expect(page.locator("#class-board .tile")).to_have_count(4)
    wait_until(page, lambda: page.locator("main").evaluate("e => e.scrollHeight <= e.clientHeight"))
    for key, part, text in (
        (".", "#help", "aim for 3 × 8"),
        (".", "#help", "There is an 8"),
        (".", "#help", "1 + 1 = 2"),
        ("2", "#teams", f"{hostile}✓ 10"),
        ("PageDown", "#round", "2/2"),
        ("1", "#teams", "Red✓ 10"),
        ("PageUp", "#round", "1/2"),
    ):
        page.keyboard.press(key)
        expect(page.locator(part)).to_contain_text(text)
    page.reload()
    expect(page.locator("#help")).to_contain_text("1 + 1 = 2")
    page.keyboard.press("Enter")
    page.keyboard.type("1+1+1+8\n")
    expect(page.locator("#verdict")).to_contain_text("That makes 11, not 24.")
    page.keyboard.press("PageDown")
    expect(page.locator("#round")).to_contain_text("2/2")
    page.keyboard.press("PageDown")
    expect(page.locator("#podium .place-1 bdi")).to_have_text(["Red", hostile])
    with page.expect_download() as download:
        page.locator("#downloads .xlsx").click()
    assert load_workbook(BytesIO(download.value.path().read_bytes())).active["B3"].value == hostile


def test_two_players_tap_at_the_same_moment(address, visit):
    page = visit(f"{address}#duel")
    page.locator("#duel button").tap()
    near, far = halves = [page.locator(".half").nth(place) for place in (0, 1)]
    expect(far.locator(".tile")).to_have_count(4)
    screen = page.context.new_cdp_session(page)

    def touch(*buttons):
        for button in buttons:
            expect(button).to_be_enabled()
            button.scroll_into_view_if_needed()  # This waits for it to stop moving.
        boxes = [button.bounding_box() for button in buttons]
        points = [
            {"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2, "id": n}
            for n, b in enumerate(boxes)
        ]
        for kind, touching in ("touchStart", points), ("touchEnd", []):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touching})

    cards = cards_on(page, ".half:first-child .tiles")
    for number, step in enumerate(working(solve(cards)[0])):
        both = halves if number < 2 else [far]
        expect(near.locator(".tile:not([disabled])")).to_have_count(4 - number)
        if number:
            touch(*(half.locator(".tile[aria-pressed=true]") for half in both))
        touch(*(tile(half, step.left) for half in both))
        touch(*(half.locator(".operations button").nth("+-*/".index(step.op)) for half in both))
        touch(*(tile(half, step.right) for half in both))
    expect(near.locator(".cover h2")).to_have_text("Player 2 was first!")


@pytest.mark.parametrize("deck", ["signed", "fractions"])
def test_tapping_works_with_signs_and_fractions(server, visit, deck):
    page = visit(server)
    choose_solo(page, deck=deck)
    play_alone(page)
    assert any(card < 0 or card % 1 for card in cards_on(page))
    tap_steps(page)
    expect(page.locator("#headline")).to_have_text("Correct! +10")


def test_a_countdown_player_may_stop_at_any_value(server, visit):
    page = visit(f"{server}#hand?cards=100+50+3+2+7+9&target=104&deck=countdown")
    expect(page.locator("#tiles .card")).to_have_count(6)
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=1)
    tile(page, 100).tap()
    page.locator("#play .stop").tap()
    expect(page.locator("#headline")).to_have_text("Close! +7")


def test_from_a_worksheet_to_its_marked_answers(address, visit, tmp_path):
    page = visit(f"{address}#worksheet", PROJECTOR)
    page.locator("#worksheet [name=count]").fill("3")
    page.get_by_text("Make the worksheet").click()
    expect(page.locator("#preview")).to_be_visible(timeout=90_000)
    for button, name in ("#save-pdf", "sheet.pdf"), ("#save-hands", "hands.csv"):
        with page.expect_download() as download:
            page.locator(button).click()
        download.value.save_as(tmp_path / name)
    assert "Answer key" in PdfReader(tmp_path / "sheet.pdf").pages[1].extract_text()
    keys = [
        row["solution"]
        for row in csv.DictReader((tmp_path / "hands.csv").read_text("utf-8-sig").splitlines())
    ]
    page.goto(f"{address}#marking")
    page.locator("#answers-cells").fill(
        "\n".join(
            map(
                "\t".join,
                [["Name", "Q1", "Q2", "Q3"], ["<i>Mei", *keys], ["Tom", keys[0], "1+1", ""]],
            )
        )
    )
    page.get_by_text("Mark the answers").click()
    expect(page.locator("#doubts")).to_contain_text("does not say which cards")
    page.locator("#answers-file").set_input_files(tmp_path / "sheet.pdf")
    expect(page.locator("#grades tr")).to_have_text(
        ["NameScoreRank123", "<i>Mei3/31✓✓✓", "Tom1/32✓✗–"]
    )
    with page.expect_download() as download:
        page.get_by_text("Download the gradebook").click()
    assert load_workbook(BytesIO(download.value.path().read_bytes()))["Scores"]["B2"].value == 3
