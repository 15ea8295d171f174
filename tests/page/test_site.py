"""What is particular to the edition with nothing to install."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from browsing import (
    ask_about,
    bytes_to_first_hand,
    cards_on,
    open_screen,
    play_alone,
    solution_on,
    static_host,
    type_answer,
)
from playwright.sync_api import expect

from make24 import solve
from make24.engine.solver.expression import schoolbook

REFUSE_STORAGE = (
    """Object.defineProperty(window, "localStorage", {get() { throw new Error("no") }})"""
)
KEEP_WORKER = (
    "window.Worker = class extends Worker { constructor(...a) { window.engine = super(...a) } }"
)
SOLVE_ALL = """(hands) => Promise.all(hands.map((cards, at) => new Promise((done) => {
    const id = 1000 + at;
    const take = ({data}) => data.id === id && done(new TextDecoder().decode(data.body));
    engine.addEventListener("message", take);
    engine.postMessage({id, path: "solve", query: {cards}, body: new ArrayBuffer(0), lang: "en"});
})))"""


def test_the_file_plays_without_storage_and_says_how_to_get_rooms(file, visit):
    page = visit(file, script=REFUSE_STORAGE)
    page.locator("#home").get_by_text("For teachers").click()
    expect(page.get_by_text("run.py serve --lan")).to_be_visible()
    expect(page.locator('[href="#create"]')).to_be_hidden()
    page.get_by_label("First page").click()
    play_alone(page)
    type_answer(page, solution_on(page))
    expect(page.locator("#headline")).to_have_text("Correct! +10")


def test_every_hand_has_the_same_solutions_in_the_browser(file, visit):
    page = visit(file, script=KEEP_WORKER)
    expect(page.locator("#starting")).to_be_hidden()
    hands = [" ".join(map(str, hand)) for hand in combinations_with_replacement(range(1, 14), 4)]
    for hand, reply in zip(hands, page.evaluate(SOLVE_ALL, hands), strict=True):
        assert [one["text"] for one in json.loads(reply)["solutions"]] == [
            *map(schoolbook, solve(hand))
        ]


def test_a_browser_that_cannot_run_it_is_told_so_in_both_languages(file, visit):
    page = visit(file, script="delete window.WebAssembly")
    expect(page.locator("#unsupported")).to_be_visible()
    expect(page.locator("#unsupported")).to_contain_text(re.compile("cannot run.*无法运行"))


@pytest.mark.parametrize("fixture", ["file", "site"])
def test_the_licences_come_with_it(request, visit, fixture):
    text = visit(f"{request.getfixturevalue(fixture)}#licences").locator("#licences")
    for name in "Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "ReportLab", "Apache License":
        expect(text).to_contain_text(name)


def test_the_site_updates_and_then_works_offline_with_what_was_stored(built, visit, tmp_path):
    folder = shutil.copytree(built / "site", tmp_path / "a" / "b")
    with static_host(tmp_path) as address:
        page = visit(f"{address}/a/b/")
        play_alone(page)
        cards_on(page)
        open_screen(page, "home")
        page.evaluate(
            "navigator.serviceWorker.ready.then(() => localStorage['make24.best.skip.30'] = 70)"
        )
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in problems["installabilityErrors"]} <= {"in-incognito"}
        for name, old in ("index.html", "<title>"), ("service-worker.js", '"version": "'):
            (folder / name).write_text(
                (folder / name).read_text("utf-8").replace(old, old + "new "), "utf-8"
            )
        page.evaluate("""async () => {
            const taken = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
            await (await navigator.serviceWorker.ready).update();
            while ((await caches.keys()).length < 2) await taken;
            const registration = await navigator.serviceWorker.ready;
            while (registration.installing || registration.waiting) {
                await new Promise(requestAnimationFrame);
            }
        }""")
    page.reload()
    expect(page).to_have_title(re.compile("new make24$"))
    open_screen(page, "games")
    expect(page.locator("#best")).to_have_text("Best score: 70")
    play_alone(page)
    assert solution_on(page)


def test_the_first_hand_takes_at_most_six_megabytes(built, chromium):
    assert bytes_to_first_hand(built, chromium) <= 6_000_000


def test_a_second_visit_works_on_a_host_that_redirects_the_index(built, visit):
    with static_host(built, redirects=True) as address:
        page = visit(f"{address}/site/")
        play_alone(page)
        cards = cards_on(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.reload()
        assert cards_on(page) == cards


def test_an_engine_that_cannot_start_says_so(built, chromium, tmp_path):
    folder = shutil.copytree(built / "site", tmp_path / "site")
    next(folder.glob("wasm-*")).write_bytes(gzip.compress(b"not WebAssembly"))
    with static_host(folder) as address, chromium.new_context() as device:
        page = device.new_page()
        page.goto(address)
        expect(page.locator("#starting")).to_be_visible()
        expect(page.locator("#unsupported")).to_be_visible()


def test_a_hand_from_the_file_is_text_that_a_friend_can_paste(file, visit):
    page = visit(f"{file}#hand?cards=0/1+4+6")
    page.locator("#skip").click()
    page.locator("#share-hand").click()
    text = page.locator("#shared").input_value()
    assert "file:" not in text
    page.keyboard.press("Escape")
    open_screen(page, "hand")
    ask_about(page, text)
    assert cards_on(page) == (0, 4, 6)
    open_screen(page, "CCCCC")
    expect(page.locator("#home")).to_be_visible()


def test_the_build_says_what_it_lacks(tmp_path):
    script = Path(__file__).parents[2] / "tools" / "site" / "build.py"
    env = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, script, tmp_path], env=env, capture_output=True, text=True
    )
    assert done.returncode == 1 and "needs Node.js" in done.stderr
