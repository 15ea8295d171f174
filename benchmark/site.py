"""The edition with nothing to install: the wall time from opening it to a hand that takes a tap.

python -m benchmark.site [--against COMMIT] [--firefox] [--slowed 4] [--history]
"""

import argparse
import os
import subprocess
import sys
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import sleep
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmark.firefox import firefox_page
from benchmark.practice import long_history

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))

from browsing import CHROMIUM, QUIET, build_site, bytes_to_first_hand, static_host  # noqa: E402

SETTLING = 1.5  # seconds for a browser to finish its own start
STAY = 3  # seconds of her first visit after the first hand
RUNNING = 0.004  # seconds at a time, for a browser that is slowed
# It taps the first of these that is on the screen, as soon as it is. 35288c4 has no #go-to-games.
PLAYER = """(buttons) => {
    const tapped = new Set();
    window.opened = new Promise((done, fail) => {
        setTimeout(fail, 120_000);
        const timer = setInterval(() => {
            const shown = (selector) => [...document.querySelectorAll(selector)]
                .find((one) => one.offsetParent && !one.disabled && !tapped.has(one));
            const next = ["#tiles .tile", ...buttons].map(shown).find(Boolean);
            if (next) tapped.add(next), next.click();
            if (!document.querySelector(".tile[aria-pressed=true]")) return;
            clearInterval(timer);
            done(performance.now() / 1000);
        }, 10);
    });
}"""
GAMES = {"solo": ["#solo", "#go-to-games"], "practice": ["#start-practice", "#practice"]}
KEEP_HISTORY = """(lines) => {
    for (let at = 0; at < lines.length; at += 10)
        localStorage[`make24.history.${1e7 + at}`] =
            JSON.stringify([2, ...lines.slice(at, at + 10)]);
}"""


class Case(NamedTuple):
    release: str
    edition: str
    game: str = "solo"
    hands: int = 0  # in her history


class Opening(NamedTuple):
    seconds: float
    megabytes: float  # the most of the largest process, which is the tab's


class Device:
    """One browser profile. Each opening starts the browser anew."""

    def __init__(self, playwright: Playwright, profile: str, options: argparse.Namespace) -> None:
        self._playwright = playwright
        self._profile = profile
        self._options = options

    def open(self, address: str, game: str, stay: float = 0, history: int = 0) -> Opening:
        with firefox_page(self._profile) if self._options.firefox else self._chromium() as page:
            page.add_init_script(f"({PLAYER})({GAMES[game]})")
            sleep(SETTLING)
            with _slowed(self._options.slowed):
                page.goto(address, wait_until="commit", timeout=0)
                seconds = page.evaluate("window.opened")
            if history:
                page.evaluate(f"({KEEP_HISTORY})({long_history(history)})")
            memory = _largest_process()
            for _look in range(int(10 * stay)):
                sleep(0.1)
                memory = max(memory, _largest_process())
            return Opening(seconds, memory / 1e6)

    @contextmanager
    def _chromium(self) -> Iterator[Page]:
        with self._playwright.chromium.launch_persistent_context(
            self._profile, executable_path=CHROMIUM, args=QUIET
        ) as browser:
            yield browser.new_page()


def _browsers_processes() -> list[psutil.Process]:
    """All of ours but Playwright's driver."""
    own = psutil.Process().children(recursive=True)
    return [process for process in own if _is_a_browsers(process)]


def _largest_process() -> int:
    sizes = [0]
    for process in _browsers_processes():
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_info().rss)
    return max(sizes)


def _is_a_browsers(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return Path(process.exe()).stem != "node"
    return False


@contextmanager
def _slowed(times: int) -> Iterator[None]:
    """By pausing its processes, as the throttling in Chromium's tools does not reach a worker."""
    over = Event()

    def pause_them() -> None:
        while times > 1 and not over.is_set():
            processes = _browsers_processes()
            for _turn in range(10):
                for act, seconds in ("resume", RUNNING), ("suspend", RUNNING * (times - 1)):
                    _each(processes, act)
                    sleep(seconds)
        _each(_browsers_processes(), "resume")

    thread = Thread(target=pause_them)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def _each(processes: list[psutil.Process], act: str) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            getattr(process, act)()


def _built_from(commit: str, folder: Path) -> Path:
    tree = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(tree)) as archive:
        archive.extractall(folder, filter="data")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    os.utime(folder / "package-lock.json", (0, 0))  # or its build would install them again
    subprocess.run(
        [sys.executable, folder / "tools" / "site" / "build.py", folder / "dist"],
        env={**os.environ, "PYTHONPATH": str(folder / "src")},
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return folder / "dist"


def _measure(
    builds: dict[str, Path], cases: list[Case], options: argparse.Namespace
) -> dict[Case, list[tuple[Opening, Opening]]]:
    """Each run takes every case in turn, so that a busy spell falls on all alike."""
    found = defaultdict(list)
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        addresses = {}
        for release, built in builds.items():
            addresses[release, "file"] = (built / "make24.html").as_uri()
            addresses[release, "site"] = stack.enter_context(static_host(built / "site"))
        for _run, case in product(range(options.runs), cases):
            with TemporaryDirectory() as profile:
                device, address = Device(playwright, profile, options), addresses[case[:2]]
                first = device.open(address, case.game, STAY, case.hands)
                if (
                    options.history
                ):  # She did not play them all at once: her last visit has summed up.
                    device.open(address, case.game, STAY)
                found[case].append((first, device.open(address, case.game)))
    return found


def print_openings(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("python -m benchmark.site")
    parser.add_argument("--against", metavar="COMMIT", help="measure that release too")
    parser.add_argument("--firefox", action="store_true", help="in place of Chromium")
    parser.add_argument("--slowed", type=int, default=1, metavar="TIMES")
    parser.add_argument("--history", action="store_true", help="with 20,000 hands, and with none")
    parser.add_argument("--runs", type=int, default=5, help="take the median of these")
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as folder:
        builds = {"now": build_site(Path(folder, "now"))}
        if options.against:
            builds[options.against] = _built_from(options.against, Path(folder, "other"))
        size = (builds["now"] / "make24.html").stat().st_size / 1e6
        fetched = bytes_to_first_hand(builds["now"]) / 1e6
        print(f"\nmake24.html: {size:.2f} MB. The site: {fetched:.2f} MB before the first hand.\n")
        cases = [Case(release, edition) for edition in ("file", "site") for release in builds]
        if options.history:
            cases = [Case("now", "file", game, hands) for game in GAMES for hands in (0, 20_000)]
        print("| Release | Edition | Game | History | First s | Second s | First MB | Second MB |")
        print("|---|---|---|--:|--:|--:|--:|--:|")
        for case, pairs in _measure(builds, cases, options).items():
            visits = [*zip(*pairs, strict=True)]
            seconds = [f"{median(one.seconds for one in own):.2f}" for own in visits]
            memory = [f"{median(one.megabytes for one in own):.0f}" for own in visits]
            print("|", " | ".join([*map(str, case), *seconds, *memory]), "|")


if __name__ == "__main__":
    print_openings(sys.argv[1:])
