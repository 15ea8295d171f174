"""Remake docs/pictures from the real program. Needs chromium and pdftoppm on PATH."""

import html
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect
from pyte.screens import Char

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browsing import PHONE, PROJECTOR, race_rival, running_chromium, running_server, tap_steps  # noqa: E402
from virtual_terminal import Terminal  # noqa: E402

from make24 import solve  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
COLOURS = {"default": "ddd", "green": "5fd75f", "red": "ff5f5f", "brown": "ffd75f"}


def phone(chromium: Browser, address: str, lang: str) -> None:
    taller = PHONE | {"viewport": {"width": 360, "height": 680}}
    page = chromium.new_page(**taller, locale=lang, device_scale_factor=1.5)
    page.goto(address)
    race_rival(page, 4)
    for _hand in range(2):
        expect(page.locator("#play")).to_be_visible()
        tap_steps(page)
        expect(page.locator("#result")).to_be_visible()
    expect(page.locator("#play")).to_be_visible()
    page.wait_for_timeout(8000)  # so that the rival is seen on its way
    page.locator(".tile").first.tap()
    page.locator("#operations button").nth(2).tap()
    page.screenshot(path=PICTURES / f"phone-{lang}.png", animations="disabled")


def board(chromium: Browser, address: str, lang: str) -> None:
    page = chromium.new_page(**PROJECTOR, locale=lang, device_scale_factor=0.75)
    page.goto(f"{address}#board")
    page.locator("#board button").click()
    for button in "[data-move=reveal]", "#teams button":
        page.locator(button).first.click()
    page.locator("#teams [aria-pressed=true]").wait_for()
    page.screenshot(path=PICTURES / f"board-{lang}.png", animations="disabled")


def terminal(chromium: Browser) -> None:
    game = Terminal("play", "--seed", "5", "--lang", "en", rows=30, columns=46)
    game.wait_for("Ready to play?")
    game.type("y\r")
    game.wait_for(" s >")
    faces = next(line for line in game.screen.display if line.startswith("│"))
    game.type(f"{solve(faces.replace('│', ' '))[0]}\r")
    game.wait_for("Another round?")
    game.type("y\r")
    game.wait_for(" s >", 2)
    game.type("?\r")
    game.wait_for("aim for")
    game.wait_for(" 8 s >")
    game.process.close(force=True)

    def cell(char: Char) -> str:
        paper = "" if char.bg == "default" else f"background:#{char.bg};"
        ink = f"color:#{COLOURS.get(char.fg, char.fg)};font-weight:{700 if char.bold else 400}"
        return f'<span style="display:inline-block;{paper}{ink}">{html.escape(char.data)}</span>'

    screen = game.screen
    rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
    text = "\n".join("".join(map(cell, row)) for row in rows)
    style = "display:inline-block;padding:1em;background:#1c1c1c;font:20px/23px DejaVu Sans Mono"
    page = chromium.new_page()
    page.set_content(f'<pre style="{style}">{text}</pre>')
    page.locator("pre").screenshot(path=PICTURES / "terminal.png")


def worksheet(folder: Path) -> None:
    sheet = folder / "sheet.pdf"
    command = [sys.executable, "-m", "make24", "worksheet", "-o", sheet, "--seed", "24"]
    subprocess.run([*command, "--lang", "en"], check=True)
    render = ["pdftoppm", "-png", "-gray", "-r", "80", "-singlefile"]
    subprocess.run([*render, sheet, PICTURES / "worksheet"], check=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home, running_server() as address, running_chromium() as chromium:
        os.environ["MAKE24_HOME"] = home
        for lang in "en", "zh":
            phone(chromium, address, lang)
            board(chromium, address, lang)
        terminal(chromium)
        worksheet(Path(home))
