"""From a tap to the next paint, in a race, on a slowed processor: `python -m benchmark.taps`."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browsing import PHONE, build_site, race_rival, running_chromium, tap_steps

SLOWDOWN = 4
HANDS = 4
# A task that is queued in a frame runs once the frame is painted.
TIMING = """window.taps = [];
addEventListener("click", ({ target, timeStamp }) => {
    if (!target.closest("#play")) return;
    requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)));
}, true)"""


def main() -> None:
    with TemporaryDirectory() as folder, running_chromium() as browser:
        page = browser.new_page(**PHONE)
        page.add_init_script(TIMING)
        page.goto((build_site(Path(folder)) / "make24.html").as_uri())
        race_rival(page, 1)
        page.locator("#play .tile").first.wait_for()
        settings = page.context.new_cdp_session(page)
        settings.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _hand in range(HANDS):
            tap_steps(page)
            page.locator("#result").wait_for()
            page.locator("#play").wait_for()
        taps = page.evaluate("taps")
    print(f"{len(taps)} taps: median {median(taps):.0f} ms, slowest {max(taps):.0f} ms")


if __name__ == "__main__":
    main()
