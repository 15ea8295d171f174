"""A teacher's week in the page: show a lesson, set homework, do it, and mark the chat."""

from io import BytesIO

from browsing import PROJECTOR, cards_on, fill_in, open_screen, solve_by_taps
from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

TITLE = "<i>Week 3"


def set_homework(page, **choices):
    page.locator("#set-homework summary").click()
    fill_in(page, "#set-homework", choices)
    page.get_by_text("Make the message").click()
    expect(page.locator("#homework-made")).to_be_visible(timeout=90_000)
    return page.locator("#homework-message").input_value()


def start(page, message, name):
    open_screen(page, "homework")
    fill_in(page, "#homework", {"text": message, "pupil": name})
    page.locator("#homework .primary").click()


def go_on(page):
    page.locator("#next").click()


def copied(page, button):
    button.click()
    expect(page.locator("#share")).to_be_visible()
    text = page.locator("#shared").input_value()
    page.keyboard.press("Escape")
    return text


def test_from_the_one_file_it_is_set_done_and_marked_in_two_profiles(file, visit):
    teacher, child = visit(f"{file}#set-homework", PROJECTOR), visit(file)
    for page in teacher, child:
        page.context.set_offline(True)
    message = set_homework(teacher, title=TITLE, hands="1 2 3 4\n4 6 1 1")
    assert "(2) 4 6 A A" in message

    start(child, f"Dear parents\n{message}\nThanks!", "Mei")
    solve_by_taps(child)
    go_on(child)
    expect(child.locator("#round")).to_have_text("Round 2/2")
    start(child, message, "<b>Tom")  # Her brother takes the phone.
    expect(child.locator("#round")).to_have_text("Round 1/2")
    for _hand in range(2):
        child.locator("#skip").click()
        go_on(child)
    toms = copied(child, child.locator("#copy-homework"))

    child.evaluate("localStorage.removeItem('make24.recent')")  # as after a day
    open_screen(child, "homework")
    child.get_by_role("button", name="Mei · 1 of 2 done").click()
    assert sorted(map(int, cards_on(child))) == [1, 1, 4, 6]
    child.locator("#hint").click()
    expect(child.locator("#feedback .hint")).to_be_visible()
    solve_by_taps(child)
    go_on(child)
    expect(child.locator("#homework-score")).to_have_text("You solved 2 of 2.")
    open_screen(child, "homework")
    meis = copied(child, child.get_by_role("button", name="Mei · ✓ 2/2"))
    open_screen(child, "progress")
    expect(child.locator("#progress")).to_contain_text("2")

    open_screen(teacher, "marking")
    teacher.get_by_text("Add a class list").click()
    teacher.locator("#class-list-names").fill("Mei\n<b>Tom\nBo\nCy")
    teacher.locator("#keep-class-list").click()
    expect(teacher.locator("#kept-class-list")).to_be_visible()
    chat = f"Mum:\n{toms}\n\nMum:\n{meis} 谢谢\n\nDad:\n#接龙\n1. Bo 1×2×3×4 不会"
    teacher.locator("#answers-cells").fill(chat)
    teacher.get_by_text("Mark the answers").click()
    rows = ["NameScoreWith helpRank12", "Mei2/211✓☑", "Bo1/22✓✗", "<b>Tom0/23✗✗", "CyMissing"]
    expect(teacher.locator("#grades tr")).to_have_text(rows)
    reminder = copied(teacher, teacher.locator("#copy-reminder"))
    assert reminder.startswith(f"{TITLE}: we are still waiting for Cy.")
    with teacher.expect_download() as download:
        teacher.locator("#save-gradebook").click()
    assert "Methods" in load_workbook(BytesIO(download.value.path().read_bytes()))


def test_the_next_is_like_the_last_and_its_link_opens_it(server, visit):
    page = visit(f"{server}#set-homework", PROJECTOR)
    first = set_homework(page, lesson="4x6", count=3, site=server)
    page.wait_for_function("() => document.querySelector('#homework-qr').naturalWidth")
    page.reload()
    page.get_by_text("Another like it").click()
    expect(page.locator("#set-before li")).to_have_count(2)
    expect(page.locator("#homework-made")).to_be_visible()
    second = page.locator("#homework-message").input_value()
    hands = [{line[4:] for line in one.splitlines() if line[0] == "("} for one in (first, second)]
    assert "4 × 6" in second and len(hands[0] | hands[1]) == 6
    child = visit(next(line for line in second.splitlines() if line.startswith("http")))
    expect(child.locator("#homework-about")).to_contain_text("3 hands")


def test_paper_alone_is_marked_against_the_homework_that_she_set(server, visit):
    page = visit(f"{server}#set-homework", PROJECTOR)
    set_homework(page, hands="1 2 3 4\n3 3 8 8")
    open_screen(page, "marking")
    page.locator("#answers-cells").fill("1. Bo 8/(3-8/3)")
    page.get_by_text("Mark the answers").click()
    expect(page.locator("#grades tr").nth(1)).to_have_text("Bo1/21–✓")


def test_a_clicker_steps_through_a_lesson_and_nothing_is_kept(server, visit):
    page = visit(f"{server}#projector", PROJECTOR)
    kept = page.evaluate("JSON.stringify(localStorage)")
    page.locator("#shown-lesson").select_option("3x8")
    expect(page.locator("#shown-idea")).to_contain_text("See an 8?")
    shown = page.locator("#shown-lines > :not(.to-come)")
    for key, count in ("PageDown", 1), ("ArrowRight", 2), ("Space", 3), ("PageUp", 2):
        page.keyboard.press(key)
        expect(shown).to_have_count(count)
    for _line in range(page.locator("#shown-lines > *").count() - 1):
        page.keyboard.press("PageDown")
    expect(shown).to_have_count(0)
    assert page.evaluate("JSON.stringify(localStorage)") == kept


def test_the_pupils_pdf_has_no_key(server, visit):
    page = visit(f"{server}#worksheet", PROJECTOR)
    page.locator("#worksheet [name=count]").fill("2")
    page.get_by_text("Make the worksheet").click()
    with page.expect_download() as download:
        page.locator("#save-for-pupils").click()
    assert len(PdfReader(download.value.path()).pages) == 1
