"""Marking in the page: seeing how a sheet was read, correcting it, and mending the file."""

import os

import pytest
from browsing import PROJECTOR
from playwright.sync_api import expect


def choose(page, data, name="class.csv"):
    file = {"name": name, "mimeType": "text/csv", "buffer": data}
    expect(page.locator("#marking")).to_be_visible()
    page.locator("#answers-file").set_input_files(file)


@pytest.mark.parametrize("fixture", ["server", "file"])
def test_she_is_asked_and_corrects_the_reading_by_choosing(request, visit, fixture):
    page = visit(f"{request.getfixturevalue(fixture)}#marking", PROJECTOR)
    rows = [
        "Name,Klasse,Sent,1 2 3 4",
        "Mei,4a,2026-03-02 9:00,6*6-6-6",
        "Mei,4b,2026-03-02 9:05,6+6+6+6",
    ]
    choose(page, "\n".join(rows).encode())
    expect(page.locator("#doubts")).to_contain_text("use 6 6 6 6", timeout=90_000)
    expect(page.locator("#marked")).to_be_hidden()
    page.locator("#read-as").click()
    page.get_by_label("1 2 3 4: Cards").select_option("6 6 6 6 = 24")
    expect(page.locator("#doubts")).not_to_contain_text("6 6 6 6")
    page.get_by_role("button", name="Two pupils").click()
    expect(page.locator("#grades tr")).to_have_text(
        ["NameClassScoreRankIn class1", "Mei4a1/111✓", "Mei4b1/111✓"]
    )


def test_a_mended_file_is_chosen_again_and_no_old_result_stays(server, visit, tmp_path):
    page = visit(f"{server}#marking", PROJECTOR)
    (path := tmp_path / "totals.csv").write_text("Name,Score\nMei,3\nTom,4")
    os.utime(path, (1e9, 1e9))  # A browser may not see a change within one second.
    expect(page.locator("#marking")).to_be_visible()
    page.locator("#answers-file").set_input_files(path)
    expect(page.locator("#grades td").first).to_have_text("Tom")
    path.write_text("Name,Score\nMei,30\nTom,4")
    page.locator("#marking [name=prizes]").fill("1")
    expect(page.locator("#marked")).to_be_hidden()
    page.get_by_text("Mark the answers").click()
    expect(page.locator("#notice")).to_contain_text("totals.csv has changed")
    page.locator("#answers-file").set_input_files(path)
    expect(page.locator("#grades tr").nth(1)).to_have_text("Mei301First prize")


def test_a_file_that_is_too_large_or_in_another_encoding_says_what_to_do(server, visit):
    page = visit(f"{server}#marking", PROJECTOR)
    choose(page, b"x" * 11_000_000)
    expect(page.locator("#notice")).to_contain_text("too large")
    page.get_by_label("Remove class.csv").click()
    page.locator("#marking").get_by_text("More options").click()
    page.locator("#marking [name=encoding]").select_option("big5")
    choose(page, "姓名,得分\n學生,3".encode("big5"))
    expect(page.locator("#grades td").first).to_have_text("學生")


def test_files_are_listed_and_a_wrong_one_can_be_removed(server, visit):
    page = visit(f"{server}#marking", PROJECTOR)
    choose(page, b"%PDF-1.4", "old.pdf")
    choose(page, b"Name,Score\nMei,3\nTom,4", "4A.csv")
    choose(page, b"Name,Score\n<b>Bo,5", "4B.csv")
    expect(page.locator("#given-files span")).to_have_text(["old.pdf", "4A.csv", "4B.csv"])
    expect(page.locator("#notice")).to_contain_text("No hands can be read from old.pdf")
    page.get_by_label("Remove old.pdf").click()
    expect(page.locator("#account")).to_contain_text("3 pupils are marked, from 4A, 4B;")
    expect(page.locator("#grades td").first).to_have_text("<b>Bo")


def test_the_class_list_is_given_once_and_kept_until_she_removes_it(server, visit):
    page = visit(f"{server}#marking", PROJECTOR)
    page.get_by_text("Add a class list").click()
    page.locator("#class-list-names").fill("1. Mei Li\n2. Thomas\n3. Bo")
    page.get_by_text("Keep it on this device").click()
    expect(page.locator("#kept-class-list")).to_contain_text("Class list of 3")
    page.reload()
    choose(page, b"Name,Score\nmei li,3\nTomas,4")
    expect(page.locator("#account")).to_contain_text(
        "missing: Thomas, Bo; not on the class list: Tomas"
    )
    page.get_by_role("button", name="Thomas", exact=True).click()
    expect(page.locator("#grades tr")).to_have_text(
        ["NameScoreRank", "Thomas41", "Mei Li32", "BoMissing"]
    )
    page.locator("#kept-class-list button").click()
    expect(page.locator("#account")).to_contain_text("nobody is missing")
    assert page.evaluate("localStorage.getItem('make24.class-list')") is None
