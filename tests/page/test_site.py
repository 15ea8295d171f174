"""What is particular to the edition with nothing to install."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import combinations_with_replacement
from pathlib import Path

from browsing import play_alone, solution_on, static_host, type_answer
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
    page.locator("#home").get_by_text("Teachers and tools").click()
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


def test_the_licences_are_inside_the_file(file, visit):
    text = visit(f"{file}#licences").locator("#licences")
    for name in "Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "ReportLab", "Apache License":
        expect(text).to_contain_text(name)


def test_the_site_updates_and_then_works_offline_with_what_was_stored(built, visit, tmp_path):
    folder = shutil.copytree(built / "site", tmp_path / "a" / "b")
    with static_host(tmp_path) as address:
        page = visit(f"{address}/a/b/")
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
    expect(page).to_have_title("new make24")
    expect(page.locator("#best")).to_have_text("Best score: 70")
    play_alone(page)
    assert solution_on(page)


def test_the_build_says_what_it_lacks(tmp_path):
    script = Path(__file__).parents[2] / "tools" / "site" / "build.py"
    env = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, script, tmp_path], env=env, capture_output=True, text=True
    )
    assert done.returncode == 1 and "needs Node.js" in done.stderr
