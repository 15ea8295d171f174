import csv
import json
import re
import shutil
import zipfile
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from make24.desk.marking.headings import offers_in
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.stock import read_stock

CASES = Path(__file__).parents[2] / "cases" / "files"
RIGHT, WRONG = ["1*2*3*4", "8/(3-8/3)"], "1+2+3+4"


@pytest.fixture
def run(make24, tmp_path, monkeypatch):
    """Run a command among copies of the cases. Rows, if given, are saved as sheet.csv."""
    monkeypatch.chdir(shutil.copytree(CASES, tmp_path / "files"))

    def run(line, rows=None, **dialect):
        if rows:
            with open("sheet.csv", "w", encoding="utf-8", newline="") as file:
                csv.writer(file, **dialect).writerows(rows)
        status, out, err = make24(*line.split())
        return status, [json.loads(one) for one in out.splitlines() if one.startswith("{")], err

    return run


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ("wide.csv", [(3, 3, 1), (1, 3, 2), (1, 3, 2)]),
        ("wide-numbered.csv --hands numbered-hands.txt", [(3, 3, 1), (1, 3, 2), (1, 3, 2)]),
        ("wide-numbered.csv --hands numbered-hands.csv", [(3, 3, 1), (1, 3, 2), (1, 3, 2)]),
        ("spellings.csv", [(2, 3, 1)]),
        ("gb18030.csv", [(2, 2, 1), (0, 1, 2)]),
        ("utf-16.csv", [(2, 2, 1), (0, 1, 2)]),
        ("merged.xlsx", [(2, 3, 1), (0, 1, 2)]),
    ],
)
def test_marking_the_cases(run, options, scores):
    status, pupils, _ = run(f"mark {options} --json")
    assert (status, [(p["score"], p["out_of"], p["rank"]) for p in pupils]) == (0, scores)


@pytest.mark.parametrize(
    ("name", "right"),
    [
        *((name, [1, 1, 0]) for name in ("gb18030.csv", "utf-16.csv", "spellings.csv")),
        ("array.json", [1, 0]),
        ("line-breaks.xlsx", [1] * 4),
        ("hidden-sheet.xlsx", [1]),
        ("empty-formulas.xlsx", [1, 1]),
        ("quotes.tsv", [1, 1]),
    ],
)
def test_checking_the_cases(run, name, right):
    status, rows, _ = run(f"batch check {name}")
    assert (status, [row["correct"] for row in rows]) == (0, right)


def test_the_other_cases(run):
    status, _, err = run("mark wide-numbered.csv")
    assert status == 2 and "--hands" in err
    assert "Bo: 2/3" in run("batch check spellings.csv --by name")[2]
    assert "Pupil A: 2/3" in run("batch check merged.xlsx --by name")[2]
    assert run("batch check quotes.tsv")[1][0]["note"] == '"Easy" she said'
    rows = run("batch solve four-columns.csv --cards-column a,b,c,d")[1]
    assert [row["count"] for row in rows] == [1, 0]
    for name in "numbered-hands.txt", "numbered-hands.csv":
        run(f"worksheet --hands {name} -o out.csv")
        assert [row["cards"] for row in run("batch solve out.csv")[1]] == [
            "1 2 3 4",
            "3 3 8 8",
            "2 3 7 8",
        ]


FORMS = {
    "Google Forms": (
        [
            "Timestamp",
            "Email Address",
            "Score",
            "What is your name?",
            "Make 24 with 1, 2, 3 and 4",
            "Make 24 with 3, 3, 8, 8",
        ],
        lambda name, a, b: ["3/14/2026 9:05:11", "x@example.org", "0 / 2", name, a, b],
    ),
    "Microsoft Forms": (
        [
            "ID",
            "Start time",
            "Completion time",
            "Email",
            "Name",
            "Total points",
            "Your name",
            "Points - Your name",
            "A 2 3 4 (2 points)",
            "Points - A 2 3 4",
            "Feedback - A 2 3 4",
            "Q2 3 3 8 8",
            "Points - Q2 3 3 8 8",
        ],
        lambda name, a, b: [
            7,
            "3/14/26 9:05:11",
            "3/14/26 9:09:00",
            "anonymous",
            "",
            "",
            name,
            "",
            a,
            0,
            "",
            b,
            0,
        ],
    ),
    "Wenjuanxing": (
        [
            "序号",
            "提交答卷时间",
            "所用时间",
            "来源",
            "来源详情",
            "来自IP",
            "1、您的姓名：",
            "2、班级",
            "3、用1、2、3、4算24点",
            "4、3、3、8、8",
        ],
        lambda name, a, b: [
            1,
            "2026/3/14 9:05:11",
            "95秒",
            "微信",
            "N/A",
            "192.0.2.1(北京-北京)",
            name,
            "四(2)",
            a,
            b or "(空)",
        ],
    ),
    "a hand beside each answer": (
        ["姓名", "题目1", "答案1", "题目2", "答案2"],
        lambda name, a, b: [name, "1 2 3 4", a, "3 3 8 8", b],
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_sheet_as_a_form_tool_exports_it(run, form, delimiter):
    header, row = FORMS[form]
    rows = [
        ["Week 3, class 4"],
        [],
        [*map(str.upper, header)],
        row("Mei", *RIGHT),
        [""],
        row("Tom", WRONG, ""),
    ]
    status, pupils, err = run("mark sheet.csv --json", rows, delimiter=delimiter)
    assert status == 0 and "Not marked" not in err
    assert [(p["name"], p["reasons"]) for p in pupils] == [
        ("Mei", ["correct"] * 2),
        ("Tom", ["wrong_value", "blank"]),
    ]


@pytest.mark.parametrize(
    ("heading", "hand"),
    [
        ("Question 3: make 36 from 1 2 3 4", "1 2 3 4 = 36"),
        ("第十二题（3，3，8，8）", "3 3 8 8"),
        ("24点：1、5、5、5", "1 5 5 5 = 24"),
        ("1 2 3 4 = 36", "1 2 3 4 = 36"),
        ("Q1: 3388", "3 3 8 8"),
        ("2. Use Q, 2, 3, -4 to get 24.", "12 2 3 -4"),
        ("Q 2 3 4", "12 2 3 4"),
        ("Answers of 2026", None),
    ],
)
def test_the_hand_among_the_words_of_a_heading(heading, hand):
    stock = read_stock()
    likeliest = [offer.puzzle for offer in offers_in(heading, stock, False)[:1]]
    assert likeliest == ([read_own_hand(hand, stock)] if hand else [])


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([["Name", "Q1", "Q2"], ["", "1 2 3 4", "3 3 8 8"], ["Mei", *RIGHT]], ""),
        (
            [
                ["Name", "Question", "Answer"],
                ["Mei", "1 2 3 4", RIGHT[0]],
                ["Mei", "Make 24 with 3, 3, 8, 8", RIGHT[1]],
            ],
            "",
        ),
        (
            [["姓名", "题目", "答案"], ["Mei", "第2题", RIGHT[1]], ["Mei", "第1题", RIGHT[0]]],
            "--hands numbered-hands.txt",
        ),
        (
            [["Pupil", "Question", "Answer"], ["Mei", 2, RIGHT[1]], ["Mei", 1, RIGHT[0]]],
            "--hands numbered-hands.csv",
        ),
        ([["Name", "Card 1", "Card 2", "Answer"], ["Mei", 4, 6, "4*6"], ["Mei", 3, 8, "3*8"]], ""),
    ],
)
def test_other_places_for_the_hands(run, rows, options):
    status, pupils, _ = run(f"mark sheet.csv --json {options}", rows)
    assert (status, [pupil["reasons"] for pupil in pupils]) == (0, [["correct"] * 2])


def test_a_second_submission_is_reported_and_counted_once(run):
    rows = [
        ["Name", "Student ID", "1 2 3 4"],
        ["Mei Li", 1, WRONG],
        ["mei  li", "01", RIGHT[0]],
        ["Mei Li", 2, WRONG],
    ]
    _, pupils, err = run("mark sheet.csv --json", rows)
    assert [(p["score"], p["out_of"]) for p in pupils] == [(1, 1), (0, 1)]
    assert "Line 3 counts, and line 2 does not: ✗ 1+2+3+4" in err


def test_namesakes_in_two_classes_are_two_pupils(run):
    rows = [["Name", "Class", "1 2 3 4"], ["Mei", "4A", RIGHT[0]], ["Mei", "4B", WRONG]]
    _, pupils, err = run("mark sheet.csv --json", rows)
    assert [(p["name"], p["score"]) for p in pupils] == [("Mei", 1), ("Mei", 0)]
    assert "answered twice" not in err


def test_two_columns_of_names_ask_for_the_option(run):
    rows = [["Name", "Partner's name", "1 2 3 4"], ["Mei", "Tom", WRONG]]
    assert "--name-column" in run("mark sheet.csv", rows)[2]
    assert run("mark sheet.csv --name-column name --json")[1][0]["name"] == "Mei"


def test_each_pupil_is_marked_by_the_version_of_our_own_table(run):
    run("worksheet -o hands.csv --count 2 --versions 2 --deck signed")
    keys = [row["solution"].lstrip("'") for row in run("batch solve hands.csv")[1]]
    rows = [
        ["name", "version", "1", "2"],
        ["a", 1, *keys[:2]],
        ["b", 2, *keys[2:]],
        ["c", 2, *keys[:2]],
    ]
    assert "Lines 4 answer other hands" in run("mark sheet.csv --hands hands.csv", rows)[2]
    assert [p["score"] for p in run("mark sheet.csv --hands hands.csv --json --anyway")[1]] == [
        2,
        2,
        0,
    ]


def test_the_gradebook_in_chinese_keeps_text_as_text(run):
    Path("wide.csv").write_text(
        Path("wide.csv").read_text("utf-8-sig") + "007,=1+1,=2*2,8/2/2,\n", "utf-8"
    )
    assert run("mark wide.csv -o out.xlsx --lang zh")[0] == 0
    scores, answers, questions, _notes = book = load_workbook("out.xlsx")
    assert [*scores.values][1] == ("01", "学生甲", 3, 3, 1, "✓", "✓", "✓")
    assert [row[2:4] for row in answers.values][-3:] == [("=2*2", "✗"), ("8/2/2", "✗"), (None, "–")]
    assert [*questions.values][1][2:5] == (2, 4, 0.5)
    cells = [cell for sheet in book for row in sheet.rows for cell in row]
    assert not any(
        cell.data_type == "f" or re.search("[a-z]{2}", str(cell.value or "").replace("wide", ""))
        for cell in cells
    )
    assert answers["C2"].fill.fgColor != answers["C8"].fill.fgColor


def test_what_a_workbook_really_holds(run):
    book = Workbook()
    for row in ["Name", "Cards", "Answer", "Date"], ["Mei", "8 2 2", datetime(2008, 2, 2), 46095]:
        book.active.append(row)
    book.active["D2"].number_format = "0"
    book.active["D2"]._style.numFmtId = 31  # yyyy年m月d日
    book.save("in.xlsx")
    assert run("batch check in.xlsx")[1][0]["Date"].startswith("2026-03-14")
    run("mark in.xlsx -o out.xlsx")
    assert "into a date" in load_workbook("out.xlsx")["Answers"]["E2"].value
    with zipfile.ZipFile("strict.xlsx", "w") as strict:
        strict.writestr("_rels/.rels", "http://purl.oclc.org/ooxml/officeDocument/relationships")
    assert "Strict Open XML" in run("mark strict.xlsx")[2]


def test_her_own_columns_come_out_as_they_went_in(run):
    run(
        "batch check sheet.csv -o out.csv",
        [["cards", "answer", "a", "b"], ["4 6", "4*6", "-5%", "+3"]],
    )
    assert "4 6,4*6,-5%,+3," in Path("out.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "line",
    [
        "worksheet --hands numbered-hands.csv --count 2 -o numbered-hands.csv",
        "mark merged.xlsx -o merged.xlsx",
        "batch check array.json --summary array.json",
        "worksheet -o wide.csv",
        "batch check quotes.tsv -o wide.csv",
    ],
)
def test_an_output_that_would_lose_something_is_refused(run, line):
    Path("wide.csv").chmod(0o444)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert run(line)[0] == 2
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
