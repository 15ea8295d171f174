"""The edition with nothing to install: its size, and the wall time from opening it to a hand."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browsing import build_site, bytes_to_first_hand, running_chromium


def print_first_hand(runs: int, yardstick: Callable[[], float]) -> None:
    with TemporaryDirectory() as folder:
        file = build_site(Path(folder)) / "make24.html"
        print(f"\nThe site: {bytes_to_first_hand(Path(folder)) / 1e6:.2f} MB before the first hand")
        units, screens, hands = [], [], []
        for _run in range(runs):
            units.append(yardstick())
            with running_chromium() as browser:
                page = browser.new_page()
                began = perf_counter()
                page.goto(file.as_uri(), wait_until="commit")
                page.locator("#go-to-games").wait_for()
                screens.append(perf_counter() - began)
                page.locator("#go-to-games").click()
                page.locator("#solo").click()
                page.wait_for_function("() => document.querySelector('.tile')")
                hands.append(perf_counter() - began)
        print(
            f"\nmake24.html: {file.stat().st_size / 1e6:.1f} MB; first screen {min(screens):.2f} s;"
            f" first hand {min(hands):.2f} s, {min(hands) / min(units):.1f} yardsticks"
        )
