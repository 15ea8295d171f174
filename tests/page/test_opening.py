"""The snapshot by which the edition with nothing to install opens quickly. It is only a cache."""

import json
from pathlib import Path

import pytest
from browsing import (
    cards_on,
    open_screen,
    play_alone,
    play_daily,
    stopped_calendar,
    wait_until,
)
from playwright.sync_api import expect

NOTE_SLOW_START = """window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            window.slowly ||= data.slowly === true;
            window.offered ||= "snapshot" in data;
        });
    }
};
window.inStore = (ask) => new Promise((done) => {
    indexedDB.open("make24").onsuccess = ({ target: { result } }) => {
        const change = result.transaction("start", "readwrite");
        const asked = ask(change.objectStore("start"));
        change.oncomplete = () => done(asked.result, result.close());
    };
});"""
KEPT = "inStore((all) => all.get('snapshot'))"
SPOILING = {
    "missing": "await inStore((all) => all.clear())",
    "of another build": "await inStore((all) => all.put({ ...kept, build: 'other' }, 'snapshot'))",
    "no file": "await inStore((all) => all.put({ ...kept, snapshot: 7 }, 'snapshot'))",
    "one byte wrong": """{
        const bytes = new Uint8Array(await kept.snapshot.arrayBuffer());
        bytes[bytes.length - 5_000_000] ^= 1;
        await inStore((all) => all.put({ ...kept, snapshot: new Blob([bytes]) }, "snapshot"));
    }""",
}


def wait_for_snapshot(page):
    wait_until(page, lambda: page.evaluate("/^[0-9a-f]+$/.test(localStorage['make24.snapshot'])"))


def opens_slowly(page):
    open_screen(page, "home")
    page.reload()
    expect(page.locator("#next-up")).to_be_visible()
    expect(page.locator("#starting")).to_be_hidden()
    return page.evaluate("window.slowly")


def three_hands(page):
    play_alone(page)
    hands = []
    for _round in range(3):
        hands.append(cards_on(page))
        page.locator("#skip").click()
        page.locator("#next").click()
        expect(page.locator("#skip")).to_be_visible()
    return hands


def test_pyodide_is_the_version_whose_private_snapshots_we_have_checked():
    """To change it, read how `_makeSnapshot` and `_loadSnapshot` work there, and run this file."""
    package = json.loads((Path(__file__).parents[2] / "package.json").read_text())
    assert package["devDependencies"]["pyodide"] == "314.0.8"


@pytest.mark.parametrize("fixture", ["file", "site"])
def test_a_snapshot_holds_no_player_no_hand_and_no_date(request, visit, fixture):
    page = visit(request.getfixturevalue(fixture), script=NOTE_SLOW_START)
    page.evaluate("localStorage['make24.history.a'] = JSON.stringify([2, 'Zebediah'])")
    page.reload()  # Python is now sent her history as soon as it starts.
    wait_for_snapshot(page)
    text = f"{KEPT}.then((kept) => kept.snapshot.text())"
    has = f"(word) => {text}.then((all) => all.includes(word))"
    assert page.evaluate(has, "host_token") and not page.evaluate(has, "Zebediah")
    dealt = []
    for _opening in range(2):
        assert not opens_slowly(page)
        dealt.append(three_hands(page))
    assert dealt[0] != dealt[1]
    dailies = []
    for day in "2027-03-01", "2027-03-02":
        page.add_init_script(stopped_calendar(f"{day}T12:00"))
        assert not opens_slowly(page)
        play_daily(page)
        dailies.append(cards_on(page))
    assert dailies[0] != dailies[1]


def test_a_spoiled_snapshot_is_replaced_without_a_word(file, visit):
    page = visit(file, script=NOTE_SLOW_START)
    wait_for_snapshot(page)
    for how, spoiling in SPOILING.items():
        page.evaluate(f"async () => {{ const kept = await {KEPT}; {spoiling} }}")
        assert opens_slowly(page), how
        page.evaluate("localStorage.removeItem('make24.snapshot')")
        expect(page.locator("#notice, #unsaved, #unsupported").filter(visible=True)).to_have_count(
            0
        )
        wait_for_snapshot(page)
    assert page.evaluate("inStore((all) => all.count())") == 1 and not opens_slowly(page)


def test_it_makes_way_when_the_device_is_short_of_room(file, visit):
    page = visit(file, script=NOTE_SLOW_START)
    wait_for_snapshot(page)
    page.add_init_script("navigator.storage.estimate = async () => ({ quota: 9e7, usage: 3e7 })")
    assert not opens_slowly(page)
    wait_until(page, lambda: not page.evaluate("inStore((all) => all.count())"))
    assert opens_slowly(page)
    wait_until(page, lambda: page.evaluate("window.offered"))
    assert opens_slowly(page)


def test_it_goes_when_something_of_hers_does_not_fit(file, visit):
    page = visit(file, script=NOTE_SLOW_START)
    wait_for_snapshot(page)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    page.locator("#theme").click()
    wait_until(page, lambda: not page.evaluate("inStore((all) => all.count())"))


def test_it_plays_where_the_database_is_refused(file, visit):
    refusal = "Object.defineProperty(window, 'indexedDB', { get() { throw new Error('no') } });"
    page = visit(file, script=refusal + NOTE_SLOW_START)
    wait_until(page, lambda: page.evaluate("window.offered"))
    play_alone(page)
    assert cards_on(page)
