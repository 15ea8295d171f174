"""Browsers that lack things: an old phone's, and the one inside a chat program."""

import re

from browsing import (
    PHONE,
    cards_on,
    create_room,
    expect_cards,
    join_room,
    open_screen,
    solve_by_taps,
)
from inspecting import violations
from playwright.sync_api import expect

from make24.page.joining import joined_style

WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 14_8 like Mac OS X) Mobile MicroMessenger/8.0.5"
# By MDN's tables, Chrome 90 or iOS 14 has none of these.
NEWER = """
for (const [kind, names] of [
  [Array.prototype, "at findLast findLastIndex toSorted toReversed with"],
  [String.prototype, "at"],
  [Object, "hasOwn groupBy"],
  [window, "structuredClone"],
  [Crypto.prototype, "randomUUID"],
  [AbortSignal.prototype, "throwIfAborted reason"],
  [HTMLFormElement.prototype, "requestSubmit"],
  [HTMLDialogElement.prototype, "showModal close open"],
  [CanvasRenderingContext2D.prototype, "roundRect"],
  [Document.prototype, "fullscreenEnabled"],
  [Element.prototype, "requestFullscreen"],
]) for (const name of names.split(" ")) delete kind[name];
"""
NEWER_STYLES = r"@container|\dcq[whib]\b|:has\(|[{; ]inset:|@layer|aspect-ratio: [\d/ ]+;|\s&"


def test_the_styles_need_nothing_newer_than_chrome_90_and_ios_14():
    assert not re.findall(NEWER_STYLES, joined_style())


def test_a_room_works_without_what_they_lack(server, visit):
    host, pupil = visit(server, script=NEWER), visit(server, script=NEWER)
    join_room(pupil, create_room(host, level="easy"), "Mie")
    pupil.locator("#rename").click()
    pupil.locator("#renaming input").fill("Mei")
    pupil.locator("#renaming .primary").click()
    host.locator("#open-menu").click()
    expect(host.locator("#seated")).to_contain_text("Mei")
    host.locator("#menu [method=dialog] button").click()
    host.locator("#start").click()
    solve_by_taps(pupil)
    expect(host.locator("#headline")).to_have_text("Mei was first!")
    open_screen(host, "board")
    host.locator("#board .primary").click()
    cards_on(host, "#class-board")
    expect(host.locator("#class-board .full-screen")).to_have_attribute("hidden", "")
    host.keyboard.press("f")
    expect(host.locator("#notice")).to_be_hidden()


def test_an_older_browser_is_told_which_it_needs(server, visit):
    expect(visit(server).locator("#too-old")).to_be_hidden()
    page = visit(server, script="delete Document.prototype.replaceChildren")
    expect(page.locator("#too-old")).to_be_visible()


def test_the_address_of_an_opened_hand_opens_it_for_a_friend(server, visit):
    page = visit(f"{server}#hand?cards=8+4+2+1", script=NEWER)
    expect_cards(page, (8, 4, 2, 1))
    expect_cards(visit(page.url), (8, 4, 2, 1))


def test_a_chat_programs_browser_is_told_how_to_get_a_file(server, visit):
    page = visit(f"{server}#worksheet", PHONE, NEWER, user_agent=WECHAT)
    expect(page.locator("#no-downloads")).to_be_visible()
    page.locator("#worksheet form .primary").click()
    page.locator("#save-pdf").click()
    expect(page.locator("#notice")).to_contain_text("open this page in a browser")
    page.locator("#save-hands").click()
    expect(page.locator("#shared")).to_have_value(re.compile("version,"))
    expect(visit(f"{server}#worksheet").locator("#no-downloads")).to_be_hidden()


def test_the_worksheets_web_page_passes_axe(axe, server, visit, tmp_path):
    page = visit(f"{server}#worksheet")
    page.locator("#worksheet form .primary").click()
    with page.expect_download() as download:
        page.locator("#save-web-page").click()
    download.value.save_as(saved := tmp_path / "sheet.html")
    sheet = visit(saved.as_uri())
    expect(sheet.get_by_role("textbox", name=re.compile(r"^Make 24 from \d"))).to_have_count(20)
    assert not violations(sheet)
