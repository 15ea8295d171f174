import csv
import os
import re
from collections import defaultdict

import brute_force
import pytest
from pypdf import PdfReader

from make24 import check, difficulty, solve
from make24.desk.worksheet.paper import OUR_FONT
from make24.engine.puzzle.notation import read_puzzle


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pages(make24):
    def make(options):
        assert make24("worksheet", "-o", "sheet.pdf", "--seed", 1, *options.split()).status == 0
        return [page.extract_text() for page in PdfReader("sheet.pdf").pages]

    return make


@pytest.fixture
def rows(make24):
    def make(options):
        assert make24("worksheet", "-o", "sheet.csv", "--seed", 1, *options.split()).status == 0
        with open("sheet.csv", encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    return make


def hands_on(page):
    drawn = re.findall(r"\d+\.\s((?:\w+\s+[♠♡♣♢]\s+)+)", page)
    return [read_puzzle(cards).cards for cards in drawn]


@pytest.mark.parametrize(("lang", "key_title"), [("en", "Answer key"), ("zh", "参考答案")])
@pytest.mark.parametrize("rules", ["standard", "whole"])
def test_the_key_solves_the_sheet(pages, rows, lang, key_title, rules):
    options = f"--lang {lang} --rules {rules} --unsolvable 10% --paper letter"
    *sheets, key = pages(options)
    hands = [hand for page in sheets for hand in hands_on(page)]
    assert key.startswith(key_title) and len(set(hands)) == 20
    assert hands == [read_puzzle(row["cards"]).cards for row in rows(options)]
    entries = re.split(r"^\d+\.  (?:\w+ ){4}", key.partition("make24")[0], flags=re.MULTILINE)[1:]
    for hand, entry in zip(hands, entries, strict=True):
        answers = re.findall(r"\(*\d+\)*(?: [-+×÷] \(*\d+\)*)+|No solution|无解", entry)
        assert len(answers) == max(1, len(solve(hand, rules=rules)))
        assert all(check(answer, hand, rules=rules) for answer in answers)
    assert sum(not solve(hand, rules=rules) for hand in hands) == 2


def test_the_example_is_right_and_not_on_the_sheet_even_if_that_uses_every_hand(pages):
    sheet, _key = pages("--hand-size 2 --max-card 8 --count 2")
    cards, steps = re.search("Example for (.*): (.*)", sheet).groups()
    assert sorted(hands_on(sheet)) == [(3, 8), (4, 6)]
    assert check(steps, cards) and read_puzzle(cards).cards not in hands_on(sheet)


def test_versions_differ_in_hands_and_match_in_difficulty(rows, pages):
    table = rows("--versions 3 --count 8")
    assert list(table[0]) == ["version", "number", "cards", "target", "rules", "level", "solution"]
    assert len({row["cards"] for row in table}) == 24
    for version in "123":
        sheet = [row for row in table if row["version"] == version]
        assert [row["level"] for row in sheet][::2] == ["easy", "medium", "hard", "expert"]
        times = [difficulty(row["cards"]) for row in sheet]
        assert times == sorted(times)
    labels = [re.search(r"Version (\d)", page)[1] for page in pages("--versions 3 --count 8")]
    assert labels == [*"123123"]


def test_many_solutions_are_cut_to_the_simplest_and_a_count(pages, tmp_path):
    (tmp_path / "own.txt").write_text("2 3 5 7 11\n")
    assert "(22 in all)" in pages("--hands own.txt")[-1]


def test_the_seed_in_the_footer_repeats_the_bytes(make24, tmp_path):
    make24("worksheet", "-o", "a.pdf", "--title", "张喆")
    page = PdfReader("a.pdf").pages[0]
    seed = re.search(r"Seed (\d+)", page.extract_text())[1]
    make24("worksheet", "-o", "b.pdf", "--title", "张喆", "--seed", seed, "--font", OUR_FONT)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert "张喆" in page.extract_text()
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_own_hands_as_a_teacher_saves_them(rows, tmp_path):
    text = "\ufeff第 3 周练习\r\n\r\n３，３，８，８\r\n26j0 # short\r\n,,,\r\n8 8 3 3\r\n1;1;1;1"
    (tmp_path / "own.txt").write_text(text, "utf-8", newline="")
    found = [(row["cards"], row["solution"]) for row in rows("--hands own.txt")]
    assert [cards for cards, _ in found] == ["3 3 8 8", "2 6 11 10", "1 1 1 1"]
    assert all(check(solution, cards) for cards, solution in found)


SMALL = sum(
    24 in brute_force.trees(h, False) for h in brute_force.parts_of([1, 2, 3, 4] * 3) if len(h) == 3
)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--count 2000", "only 1362"),
        ("--hand-size 3 --max-card 4", f"only {SMALL} "),
        ("--title 24🎉", '"🎉" (U+1F389). Leave it out'),
        ("--font own.txt", "TrueType"),
        ("--hands own.txt", 'Line 2: "Z"'),
        (f"--hands {os.devnull}", "no hands"),
        ("--hands missing.txt", "missing.txt"),
        ("--unsolvable 10", "10%"),
        ("-o sheet.doc", ".pdf .csv"),
        ("-o nowhere/sheet.pdf", "Cannot write"),
    ],
)
def test_a_failure_says_why_and_leaves_the_old_file(make24, tmp_path, options, told):
    (tmp_path / "sheet.pdf").write_text("old")
    (tmp_path / "own.txt").write_text("1 2 3 4\n1 2 3 Z\n")
    status, _, err = make24("worksheet", "-o", "sheet.pdf", *options.split())
    assert status == 2 and told in err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["own.txt", "sheet.pdf"]
    assert (tmp_path / "sheet.pdf").read_text() == "old"


def test_a_compact_sheet_has_forty_hands_on_a_page(pages):
    sheet, *keys = pages("--layout compact")
    assert len(re.findall(r"\b\d+\.\s", sheet.partition("Example")[2])) == 40
    assert all(key.startswith("Answer key") for key in keys)


def test_each_cutout_has_its_solution_right_behind_it(pages):
    pages("--layout cutout --count 5 --numerals")
    sides = [defaultdict(list), defaultdict(list)]
    for side, page in enumerate(PdfReader("sheet.pdf").pages):

        def place(text, _matrix, at, _font, _size, side=side):
            column = int((at[4] - 42) // (511.3 / 3))
            if text.strip() and at[5] > 50:
                sides[side][2 - column if side else column, (at[5] - 50) // 187.5].append(
                    text.strip()
                )

        page.extract_text(visitor_text=place)
    assert len(sides[0]) == 5
    for spot, front in sides[0].items():
        cards = " ".join(front).partition("Make 24")[2]
        assert check(sides[1][spot][1], cards)


@pytest.mark.parametrize(
    ("options", "legend"),
    [
        ("--max-card 10", {"A=1"}),
        ("--max-card 24", set()),
        ("--numerals", set()),
        ("--deck krypto", set()),
    ],
)
def test_a_legend_shows_only_what_is_on_the_page(pages, options, legend):
    sheet = pages(options)[0]
    assert set(re.findall(r"[AJQK]=\d+", sheet)) == legend
    assert legend or not re.search(r"^[AJQK]$", sheet, re.MULTILINE)


@pytest.mark.parametrize(
    "text", ["1.1 2 3 4\n2.3 3 8 8", "1 1 2 3 4\n2 3 3 8 8", "- 1 2 3 4\n- 3 3 8 8"]
)
def test_the_numbering_of_a_list_is_not_a_card(rows, tmp_path, text):
    (tmp_path / "own.txt").write_text(text)
    assert [row["cards"] for row in rows("--hands own.txt")] == ["1 2 3 4", "3 3 8 8"]


def test_a_hand_far_down_a_list_is_not_dropped(rows, tmp_path):
    (tmp_path / "own.txt").write_text("1 2 3 4" + "\n" * 100_001 + "3 3 8 8")
    assert len(rows("--hands own.txt")) == 2


def test_the_web_page_asks_for_the_same_hands_and_gives_no_answer(make24, rows, tmp_path):
    options = ["--count", 4, "--versions", 2, "--target", "10-30", "--title", "<script>x"]
    assert make24("worksheet", "-o", "sheet.html", "--seed", 1, *options).status == 0
    page = (tmp_path / "sheet.html").read_text("utf-8")
    hands = rows(" ".join(map(str, options)))
    asked = re.findall(r"<li><label>Make (\d+) from ([\d, ]+)\.", page)
    assert asked == [(row["target"], row["cards"].replace(" ", ", ")) for row in hands]
    assert "<script>" not in page and "&lt;script&gt;x" in page
    assert page.count("=") == page.count('="') + 2 + 2 * 3  # the viewport, and each example's steps
