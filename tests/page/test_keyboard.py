"""Playing with no mouse and no sight: keys go in, and only what is announced comes out."""

import re
from fractions import Fraction

from browsing import PROJECTOR, choose_solo, create_room, wait_until
from playwright.sync_api import expect

from make24.engine.method.explanation import easiest_making, steps_of
from make24.engine.method.methods import Method
from make24.engine.puzzle import Puzzle

# As a screen reader would: whatever is added to a live region that was already there.
LISTENING = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.matches?.("[role=log], [role=status], [role=alert]")) continue;
    if (target.checkVisibility()) heard.push(...[...addedNodes].map((node) => node.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""


def hear(page, pattern):
    """Wait for the next announcement that matches. Those before it are forgotten."""
    found = []

    def matches():
        while not found and (text := page.evaluate("heard.shift() ?? null")) is not None:
            found.extend(filter(None, [re.search(pattern, text)]))
        return found

    wait_until(page, matches)
    return found[0]


def tab_to(page, selector):
    wanted = page.locator(selector).first
    expect(wanted).to_be_visible()
    expect(wanted).to_be_enabled()
    for _press in range(40):
        if wanted.evaluate("part => part === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def choose(page, selector):
    tab_to(page, selector)
    page.keyboard.press("Enter")


def cards_in(text):
    pairs = re.findall(r"(\S): (−?[\d/]+)", text)
    return {key: Fraction(value.replace("−", "-")) for key, value in pairs}


def solve_by_ear(page, signs="+-*/", whose=""):
    """Three keys for each step."""
    target, hand = hear(page, rf"Make (\d+)\..*?{whose}.*?Cards: (.*?)\.").groups()
    cards = cards_in(hand)
    puzzle = Puzzle(tuple(cards.values()), Fraction(target))
    for step in steps_of(easiest_making(puzzle, Method(needs=("add",)))):
        first = next(key for key in cards if cards[key] == step.left)
        second = next(key for key in cards if cards[key] == step.right and key != first)
        page.keyboard.type(f"{first}{signs['+-*/'.index(step.op)]}{second}".lower())
        cards = cards_in(hear(page, r" = .*Cards: (.*)\.")[1])


def go_on(page, button="#next"):
    expect(page.locator(button).first).to_be_focused()
    page.keyboard.press("Enter")


def test_a_lesson(server, visit):
    page = visit(server, PROJECTOR, LISTENING)
    choose(page, "#go-to-learn")
    expect(page.locator("#learn h2")).to_be_focused()
    expect(page).to_have_title("Learn · make24")
    choose(page, "#path button")
    hear(page, "Two cards join")
    expect(page.locator("#watch")).to_be_focused()
    while not page.locator("#next").is_visible():
        page.keyboard.press("Enter")
    hear(page, r"\d \+ \d = \d")
    go_on(page)
    for _hand in range(4):
        solve_by_ear(page)
        hear(page, "Correct!")
        go_on(page)
    expect(page.locator("#lesson-verdict")).to_be_focused()
    expect(page.locator("#lesson-verdict")).to_have_text("✓ You passed!")


def test_a_game_alone_from_its_first_hand_to_its_score(server, visit):
    page = visit(server, PROJECTOR, LISTENING)
    choose_solo(page, "Fast")
    choose(page, "#solo")
    hand = hear(page, r"Round 1\. Make 24\. (Cards: A: .*\.) \d+ seconds left\. Lives: 3")[1]
    expect(page.locator("#tiles .tile").first).to_be_focused()
    hear(page, "^5 seconds left")
    hear(page, "Time is up!")
    go_on(page)
    hand = hear(page, r"Round 2\. Make 24\. (Cards: .*?\.) .* Lives: 2")[1]
    page.keyboard.type("a+b")
    hear(page, r" = .*Cards: B: ")
    choose(page, "#play .reset")
    hear(page, f"^{hand}$")
    expect(page.locator("#tiles .tile").first).to_be_focused()
    for _life in range(2):
        hear(page, "Time is up!")
        go_on(page)
    hear(page, "Those were hard!")
    expect(page.locator("#rematch")).to_be_focused()


def test_a_typed_answer_may_start_at_the_cards_even_with_an_ace(server, visit):
    page = visit(f"{server}#hand?cards=A+2+3+4", PROJECTOR, LISTENING)
    hear(page, "Make 24")
    page.keyboard.type("a*2*3")
    expect(page.locator("#typed input")).to_have_value("A*2*3")
    page.locator("#typed input").clear()
    page.keyboard.press("Escape")
    page.keyboard.type("a3")
    expect(page.locator("#typed input")).to_have_value("3")
    page.keyboard.press("Escape")
    page.keyboard.press("r")
    solve_by_ear(page)
    hear(page, r"Correct! \+10")


def test_a_pupil_with_extra_time_plays_in_a_room_whose_results_wait(server, visit):
    host, sent = visit(server, PROJECTOR), []
    host.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    link = create_room(host, mode="contest", seconds=1, rounds=1, level="easy")
    pupil = visit(link, PROJECTOR, LISTENING)
    expect(pupil.locator("#join [name=name]")).to_be_focused()
    pupil.keyboard.type("Mei\n")
    hear(pupil, "Waiting for the host")
    choose(host, "#open-menu")
    tab_to(host, "#hold-results")
    host.keyboard.press("Space")
    tab_to(host, "#show-extra")
    host.keyboard.press("Space")
    tab_to(host, "#seated input")
    host.keyboard.type("600")
    wait_until(host, lambda: any('"seconds":600' in frame for frame in sent))
    host.keyboard.press("Escape")
    choose(host, "#start")
    expect(host.locator("#feedback")).to_have_text("Time is up. Waiting for the last answers.")
    expect(host.locator("#clock b")).to_have_text(re.compile(r"5\d\d"))
    expect(pupil.locator("#clock b")).to_have_text(re.compile(r"5\d\d"))
    choose(host, "#pause")
    hear(pupil, "Paused")
    expect(pupil.locator("#feedback")).not_to_contain_text("Time is up")
    host.keyboard.press("Enter")
    solve_by_ear(pupil)
    hear(pupil, r"Correct! \+10")
    expect(pupil.locator("#room-note")).to_have_text("Wait for the host.")
    choose(host, "#next-hand")
    hear(pupil, "Mei wins!")


def test_two_players_share_a_keyboard(server, visit):
    page = visit(f"{server}#duel", PROJECTOR, LISTENING)
    choose(page, "#duel .primary")
    for name, signs in ("Player 2", "jkl;"), ("Player 1", "asdf"):
        solve_by_ear(page, signs, name)
        hear(page, f"{name} was first!")
        go_on(page, ".cover button")


def test_the_boards_shortcuts_can_be_turned_off_and_a_clicker_still_works(server, visit):
    page = visit(f"{server}#board", PROJECTOR)
    expect(page.locator("#shortcuts")).to_be_checked()  # `uncheck` would not wait for the screen.
    page.locator("#shortcuts").uncheck()
    choose(page, "#board .primary")
    expect(page.locator("#round")).to_have_text("Round 1/10")
    for key in "1", "p", "PageDown":
        page.keyboard.press(key)
    expect(page.locator("#round")).to_have_text("Round 2/10")
    expect(page.locator("#teams b")).to_have_text(["0", "0"])
