"""Every screen, at every size, once in English and light, and once in Chinese and dark.

With MAKE24_PICTURES set to a folder, a picture of each goes there.
"""

import os
from typing import NamedTuple

import pytest
from browsing import SMALL_PHONE
from inspecting import layout_faults, violations
from touring import tour


class Screen(NamedTuple):
    width: int
    height: int
    letters: int = 16  # the browser's own size of text
    scrolls: bool = False  # so that even a main button may be below


SCREENS = [
    Screen(568, 320),  # a phone on its side
    Screen(390, 380, scrolls=True),  # a phone with its keyboard up
    Screen(1280, 585),  # a projector, less the browser's bars
    Screen(1024, 768),
    Screen(1280, 720, letters=32, scrolls=True),
    Screen(640, 960, letters=32, scrolls=True),
    Screen(320, 568),
]


def faults_at(screen, page, name, main):
    page.set_viewport_size({"width": screen.width, "height": screen.height})
    page.settings.send("Page.setFontSizes", {"fontSizes": {"standard": screen.letters}})
    a_long_form = screen.height < 400 and not page.locator("#room").is_visible()
    scrolls = (screen.scrolls or a_long_form) and name != "typing"
    if name == "class-board" and not scrolls and screen.width > 1000:
        main += ", #teams button, #class-board footer button"
    return layout_faults(page, "" if scrolls else main)


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize(("locale", "theme"), [("en-US", "light"), ("zh-CN", "dark")])
def test_no_screen_overlaps_clips_hides_its_main_button_or_fails_axe(server, visit, locale, theme):
    def open_page():
        page = visit(server, SMALL_PHONE, locale=locale, color_scheme=theme)
        page.settings = page.context.new_cdp_session(page)
        return page

    faults, sections = [], set()
    for name, page, main in tour(open_page):
        sections.add(page.locator("body").get_attribute("data-screen"))
        for screen in SCREENS:
            where = f"{name} {screen.width}x{screen.height}"
            faults += [f"{where} {fault}" for fault in faults_at(screen, page, name, main)]
            if folder := os.environ.get("MAKE24_PICTURES"):
                page.screenshot(path=f"{folder}/{locale} {where}.png")
        faults += [f"{name} {fault}" for fault in violations(page)]
    assert not faults, "\n".join(faults)
    every = page.locator("main > section").evaluate_all("all => all.map(({ id }) => id)")
    assert set(every) - sections == {"elsewhere", "licences"}  # Only the file has these.
