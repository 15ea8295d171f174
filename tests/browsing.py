"""Starting the server and Chromium, and playing on the page as a person would."""

import gc
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from time import monotonic
from urllib.parse import urldefrag

from playwright.sync_api import expect, sync_playwright

from make24 import solve
from make24.engine.method.explanation import easiest_making, steps_of
from make24.engine.method.methods import Method
from make24.engine.puzzle import Puzzle
from make24.engine.solver.expression import working
from make24.server.listening import listen, new_server
from make24.server.store import Store

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Chromium loads two pages of its own for each new window's address bar. This replaces
# Playwright's list of features to turn off, so it repeats those that matter here.
QUIET += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter"]
PRESETS = ["Gentle", "Usual", "Fast", "Hardest"]
PATIENCE_SECONDS = 40  # Python takes seconds to start in a browser, and the workers share cores.
POLL_MS = 150
expect.set_options(timeout=1000 * PATIENCE_SECONDS)
PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
# A script by which every player has chosen "Wait for me after a right answer".
WAITING = """{
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        return read.call(this, key) ?? (key.endsWith(".waits") ? "true" : null);
    };
}"""
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


@contextmanager
def running_server(port=0, saved_in=None, store=None):
    """A server on loopback, in a thread. Yields its address."""
    gc.freeze()  # Or a client would be charged for collecting what other tests have left.
    listener, server = listen("127.0.0.1", port), new_server(store or Store(saved_in, print))
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread = Thread(target=server.run, args=[[listener]])
    thread.start()
    try:
        yield address
    finally:
        server.should_exit = True
        thread.join()
        gc.unfreeze()


def build_site(folder):
    script = Path(__file__).parents[1] / "tools" / "site" / "build.py"
    subprocess.run([sys.executable, script, folder], check=True, stdout=subprocess.DEVNULL)
    return folder


@contextmanager
def static_host(folder, sent=None, redirects=False):
    """It compresses nothing. `sent` gets the size of each file. Some hosts redirect index.html."""

    class Quiet(SimpleHTTPRequestHandler):
        def send_head(self):
            if not (redirects and self.path.endswith("/index.html")):
                return super().send_head()
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix("index.html"))
            self.end_headers()

        def send_header(self, name, value):
            if name == "Content-Length" and sent is not None:
                sent.append(int(value))
            super().send_header(name, value)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as host:
        Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


@contextmanager
def running_chromium(*flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, *flags])


def bytes_to_first_hand(built, browser=None):
    with ExitStack() as stack:
        browser = browser or stack.enter_context(running_chromium())
        address = stack.enter_context(static_host(built / "site", sent := []))
        page = stack.enter_context(browser.new_context()).new_page()
        page.goto(address)
        expect(page.locator("#next-up")).to_be_visible()
        expect(page.locator("#starting")).to_be_hidden(timeout=90_000)
        before = sum(sent)  # The hand itself sets off the fetching for offline use.
        play_alone(page)
        cards_on(page)
        return before


def stopped_calendar(moment):
    """A script that holds the page's date at an ISO 8601 moment. Its timers run as usual."""
    return f"""{{
        const moment = Date.parse("{moment}");
        window.Date = class extends Date {{
            constructor(...given) {{ super(...(given.length ? given : [moment])); }}
            static now() {{ return moment; }}
        }};
    }}"""


def wait_until(page, condition):
    """For what `expect` cannot say: look again and again until the condition holds."""
    deadline = monotonic() + PATIENCE_SECONDS
    while not condition():
        assert monotonic() < deadline, "the page never reached the expected state"
        page.wait_for_timeout(POLL_MS)


def overflows(part):
    return part.evaluate("e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth")


def open_screen(page, name):
    page.goto(f"{urldefrag(page.url).url}#{name}")


def choose_solo(page, preset="Usual", **settings):
    """Choose how to play alone, and go back to the games."""
    open_screen(page, "options")
    page.locator("#presets button").nth(PRESETS.index(preset)).click()
    expect(page.locator("#games")).to_be_visible()
    if settings:
        open_screen(page, "options")
        page.locator("#solo-options details").evaluate("details => details.open = true")
        fill_in(page, "#solo-options", settings)
        page.locator("#options > a.primary").click()


def fill_in(page, form, settings):
    for field, value in settings.items():
        control = page.locator(f"{form} [name={field}]")
        is_a_choice = control.evaluate("control => control.tagName") == "SELECT"
        (control.select_option if is_a_choice else control.fill)(str(value))


def play_alone(page):
    open_screen(page, "games")
    page.locator("#solo").click()


def race_rival(page, number):
    open_screen(page, "games")
    page.locator("#rivals button").nth(number - 1).click()


def ask_about(page, cards, **options):
    """Type a hand under "Can it be done?"."""
    page.locator("#hand-form details").evaluate("(fold, open) => fold.open = open", bool(options))
    fill_in(page, "#hand-form", {**options, "cards": cards})
    page.locator("#hand-form [name=cards]").press("Enter")


def play_daily(page):
    """From the first page: this game has no address."""
    page.locator("#daily").click()


def start_lesson(page, number):
    open_screen(page, "learn")
    page.locator("#path button").nth(number - 1).click()


def watch_the_example(page):
    expect(page.locator("#room")).to_have_class(re.compile("watching"))
    while not page.locator("#next").is_visible():
        page.locator("#watch").click()
    page.locator("#next").click()


def cards_on(page, table="#tiles"):
    """The cards, once there are some, read in one go so that no redraw comes between two."""
    faces = page.locator(f"{table} .card:visible")
    read = "faces => faces.map((face) => face.getAttribute('aria-label'))"
    while not (labels := faces.evaluate_all(read)):
        expect(faces.first).to_be_visible()
    return tuple(Fraction(label.replace("−", "-")) for label in labels)


def expect_cards(page, cards, table="#tiles"):
    """Wait for this hand, while an older one may still be on the table."""
    wait_until(page, lambda: cards_on(page, table) == tuple(cards))


def solution_on(page):
    return solve(cards_on(page))[0]


def target_on(page, table="#play"):
    expect(page.locator(f"{table} .goal")).to_be_visible()
    return Fraction(re.search(r"[\d/]+", page.locator(f"{table} .goal").text_content())[0])


def tap_steps(page, steps=3):
    """Tap the first steps of a solution to the hand on the table."""
    for step in working(solution_on(page))[:steps]:
        tap_step(page, step.left, step.op, step.right)


def solve_by_taps(page, table="#play"):
    """With only + and − where that can be done, as a lesson may offer no more."""
    puzzle = Puzzle(cards_on(page, f"{table} .tiles"), target_on(page, table))
    for step in steps_of(easiest_making(puzzle, Method(needs=("add",)))):
        tap_step(page, step.left, step.op, step.right, table)


def tap_step(page, left, op, right, table="#play"):
    part = page.locator(table)
    expect(part).to_be_visible()
    for selected in part.locator(".tile[aria-pressed=true]").all():  # A step selects its result.
        selected.click()
    tile(part, left).click()
    part.locator(".operations button").nth("+-*/".index(op)).click()
    tile(part, right).click()


def tile(page, value: Fraction):
    labels = ", ".join(f'[aria-label="{value}"]'.replace('"-', f'"{minus}') for minus in "-−")
    return page.locator(f".tile[aria-pressed=false]:enabled:has({labels})").first


def type_answer(page, text):
    page.locator("#typed input").fill(str(text))
    page.locator("#typed input").press("Enter")


def create_room(page, name="", **settings):
    """Returns the link to the room."""
    open_screen(page, "create")
    fill_in(page, "#create", {**settings, "name": name})
    page.locator("#create button").click()
    expect(page.locator("#link")).to_contain_text("#")
    return page.locator("#link").text_content()


def join_room(page, link, name):
    page.goto(link)
    page.locator("#join [name=name]").fill(name)
    page.locator("#join button").click()
    expect(page.locator("#room")).to_be_visible()
