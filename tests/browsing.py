"""Starting the server and Chromium, and playing on the page as a person would."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect, sync_playwright

from make24 import solve
from make24.engine.solver.expression import working
from make24.server.listening import listen, new_server
from make24.server.store import Store

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=20_000)  # Python takes seconds to start in a browser.
PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


@contextmanager
def running_server(port=0, saved_in=None):
    """A server on loopback, in a thread. Yields its address."""
    listener, server = listen("127.0.0.1", port), new_server(Store(saved_in, print))
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread = Thread(target=server.run, args=[[listener]])
    thread.start()
    try:
        yield address
    finally:
        server.should_exit = True
        thread.join()


def build_site(folder):
    script = Path(__file__).parents[1] / "tools" / "site" / "build.py"
    subprocess.run([sys.executable, script, folder], check=True, stdout=subprocess.DEVNULL)
    return folder


@contextmanager
def static_host(folder):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as host:
        Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


@contextmanager
def running_chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


def cards_on(page):
    expect(page.locator("#tiles")).to_be_visible()
    faces = page.locator("#tiles .card").all()
    return tuple(Fraction(face.get_attribute("aria-label")) for face in faces)


def solution_on(page):
    return solve(cards_on(page))[0]


def tap_steps(page, steps=3):
    """Tap the first steps of a solution to the hand on the table."""
    for step in working(solution_on(page))[:steps]:
        if page.locator(".tile[aria-pressed=true]").count():
            page.locator(".tile[aria-pressed=true]").click()
        tile(page, step.left).click()
        page.locator("#operations button").nth("+-*/".index(step.op)).click()
        tile(page, step.right).click()


def tile(page, value: Fraction):
    labels = ", ".join(f'[aria-label="{value}"]'.replace('"-', f'"{minus}') for minus in "-−")
    return page.locator(f".tile[aria-pressed=false]:enabled:has({labels})").first


def type_answer(page, text):
    page.locator("#typed input").fill(str(text))
    page.keyboard.press("Enter")


def create_room(page, name="", **settings):
    """Returns the link to the room."""
    page.locator('[href="#create"]').click()
    for field, value in {**settings, "name": name}.items():
        control = page.locator(f"#create [name={field}]")
        (control.select_option if field in ("mode", "level", "rules") else control.fill)(str(value))
    page.locator("#create button").click()
    expect(page.locator("#link")).to_contain_text("#")
    return page.locator("#link").text_content()


def join_room(page, link, name):
    page.goto(link)
    page.locator("#join [name=name]").fill(name)
    page.locator("#join button").click()
    expect(page.locator("#room")).to_be_visible()
