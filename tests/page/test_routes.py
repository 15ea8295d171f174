"""The routes, the choices and the languages reach every edition from Python's tables."""

import json
import re
from io import BytesIO

import httpx
import pytest
from browsing import running_server
from hosting import Party
from openpyxl import load_workbook
from playwright.sync_api import expect

from make24.engine.puzzle.decks import DECKS, Deck
from make24.game.room.results import table_for
from make24.page import choices, routes
from make24.page.routes import Service
from make24.page.services import json_reply
from make24.page.worker import Host


def ask_worker(path, lang="en", **query):
    asked = json.dumps({"path": path, "query": query, "lang": lang})
    status, body, _media_type = Host(print).request(asked, b"")
    return status, json.loads(body)


def options_of(page, name):
    inside = re.search(f'<select name="{name}">(.*?)</select>', page, re.DOTALL)[1]
    return dict(re.findall(r'value="(.*?)"[^>]*>(.*?)<', inside))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_server_and_the_worker_answer_alike(server, lang):
    query = {"cards": "4 6", "answer": "4+6"}
    for path in "decks", "messages", "solve", "check":
        served = httpx.get(f"{server}/api/{path}", params=query | {"lang": lang})
        assert (200, served.json()) == ask_worker(path, lang, **query)


def test_one_entry_offers_a_service_in_the_server_and_the_worker(monkeypatch):
    service = Service("dozen", routes.GET, lambda query, body: json_reply(eggs=12), "constant")
    monkeypatch.setitem(routes.SERVICES, service.path, service)
    assert ask_worker("dozen") == (200, {"eggs": 12})
    with running_server() as server:
        assert httpx.get(f"{server}/api/dozen").json() == {"eggs": 12}
        assert httpx.post(f"{server}/api/dozen").status_code == 405


def test_the_site_unpacks_the_desk_only_for_the_paths_that_need_it():
    needy = ["worksheet", "mark", "rooms/C4T79/results.csv", "rooms/C4T79/results.xlsx"]
    others = ["solve", "check", "hands", "decks", "rooms", "marks", "rooms/C4T79/invitation"]
    assert [path for path in needy + others if re.search(routes.desk_pattern(), path)] == needy


def test_a_workbook_of_results_translates_headings_and_outcomes_but_not_names():
    party = Party(kind="contest", rounds=1)
    wrong, mei = party.start("wrong", "Mei")
    wrong.send("answer", text="999"), mei.solve()
    table = json.dumps(table_for("xlsx", party.room.matches, None)).encode()
    workbook = routes.RESULTS.reply({"format": "xlsx"}, table, "zh").body
    rounds, standings = load_workbook(BytesIO(workbook))
    headings, first, _second = rounds.values
    assert first[1] == "wrong"
    assert not any(word.isascii() for word in (*headings, first[4], first[6]))
    assert [*standings.values] == [("名次", "姓名", "总分"), (1, "Mei", 10), (2, "wrong", 0)]


@pytest.mark.parametrize("path", ["/", "/index.html"])
def test_the_page_is_served_filled_in_and_only_once(server, path):
    reply = httpx.get(server + path)
    assert "{{" not in reply.text
    assert list(options_of(reply.text, "mode")) == ["race", "contest"]
    assert list(options_of(reply.text, "level")) == ["", "easy", "medium", "hard", "expert"]
    again = httpx.get(server + path, headers={"If-None-Match": reply.headers["etag"]})
    assert again.status_code == 304


def test_a_new_deck_and_a_new_limit_reach_the_page(monkeypatch):
    monkeypatch.setitem(DECKS, "tarot", Deck("tarot"))
    monkeypatch.setattr(choices, "MAX_ROUNDS", 123)
    page = choices.filled_page()
    assert options_of(page, "deck")["tarot"] == "Tarot"
    assert set(re.findall(r'name="rounds"[^>]* max="(\d+)"', page)) == {"123"}


@pytest.mark.parametrize(
    ("stored", "locale", "tag", "button"),
    [
        ('"fr"', "zh-TW", "zh-Hans", "EN"),
        ('{"a": 1}', "de-DE", "en", "中文"),
        ('"en"', "zh-CN", "en", "中文"),
    ],
)
def test_a_stored_language_counts_only_if_we_have_it(edition, visit, stored, locale, tag, button):
    page = visit(edition, locale=locale)
    page.evaluate("(stored) => localStorage['make24.language'] = stored", stored)
    page.reload()
    expect(page.locator("#next-up")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("#language")).to_have_text(button)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("progress", {"history": [], "today": "0001-01-01"}),
        ("rooms", {"mode": "daily", "today": "0001-01-01"}),
        ("mark?encoding=%00", {"sheets": [{"name": "a.csv", "data": "YSxi"}]}),
        ("worksheet?encoding=%00", {"hands": {"name": "a.txt", "data": "YSxi"}}),
        ("mark", {"sheets": [{"name": "\ud800.doc", "text": "a"}]}),
        ("worksheet", {"hands": {"name": "\ud800.pdf", "data": "YSxi"}}),
        ("rooms", {"\ud800": 1}),
    ],
)
def test_odd_input_is_refused_with_a_message(server, path, body):
    reply = httpx.post(f"{server}/api/{path}", content=json.dumps(body), timeout=60)
    assert reply.status_code == 400 and reply.json()["message"]


@pytest.mark.parametrize("count", [7, 8, 9])
def test_too_many_cards_get_one_limit(count):
    asked = json.dumps({"path": "hands", "query": {"most": "6"}, "lang": "en"})
    assert b"the most is 6" in Host(print).request(asked, b"1 " * count)[1]


def test_a_long_search_for_a_first_hand_blocks_none_of_the_addresss_other_requests(monkeypatch):
    monkeypatch.setattr("make24.server.limits.REQUEST_BURST", 20)
    monkeypatch.setattr("make24.server.limits.REQUESTS_A_SECOND", 0)
    monkeypatch.setattr("make24.server.limits.MOST_DEALING_SECONDS", 0.3)
    rare = {"hand_size": 6, "needs": "fraction"}
    with running_server() as server, httpx.Client(base_url=server, timeout=60) as client:
        refused = client.post("/api/rooms", json=rare)
        assert refused.status_code == 400 and "too rare" in refused.json()["message"]
        assert client.post("/api/rooms", json={}).status_code == 201
