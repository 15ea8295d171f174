"""Sheets as tools and teachers make them: each is marked rightly, or the teacher is asked."""

import csv
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from sheet_maker import outcome_of

from make24 import solve_one
from make24.desk.marking.given import ROLE_LABELS

CASES = Path(__file__).parents[2] / "cases"
HEADINGS = [
    *csv.DictReader((CASES / "headings.tsv").read_text("utf-8").splitlines(), delimiter="\t")
]
FIRST, SECOND = "1*2*3*4", "8/(3-8/3)"  # right for 1 2 3 4, and for 3 3 8 8


def field(pupils, name):
    return [pupil[name] for pupil in pupils]


@pytest.mark.parametrize(
    ("line", "scores", "out_of"),
    [
        ("key-beside-answer.csv", [3, 1, 2], 3),
        ("question-beside-response.csv", [3, 1, 2], 3),
        ("anonymous.xlsx", [3, 1, 2], 3),
        ("translated-columns.csv", [3, 1, 2], 3),
        ("newest-first.csv", [3, 1], 3),
        ("namesakes.csv", [3, 1], 3),
        ("long-with-numbers.xlsx", [3, 1, 2], 3),
        ("chat-list.txt", [1, 0, 1], 1),
        ("rating-column.csv", [2, 1, 0], 2),
        ("versions.csv --hands versions-hands.csv", [2, 1, 2], 2),
        ("ticks.csv", [3, 1, 2], 3),
        ("totals.csv", [38, 21, 30, 30, 0], None),
    ],
)
def test_the_cases(mark, line, scores, out_of):
    status, pupils, _ = mark(*line.split())
    assert (status, field(pupils, "score"), set(field(pupils, "out_of"))) == (0, scores, {out_of})


def test_what_else_the_cases_say(mark):
    assert mark("question-beside-response.csv")[1][2]["reasons"][0] == "blank"
    assert field(mark("anonymous.xlsx")[1], "name") == ["Pupil A", "Pupil B", "Pupil C"]
    ticks = mark("ticks.csv")[1]
    assert field(ticks, "class_rank") == [1, 2, 1]
    assert ticks[1]["reasons"] == ["wrong", "correct", "blank"]
    totals = mark("totals.csv", "--prizes", "1,1,3", "--out-of", 40)[1]
    assert field(totals, "rank") == [1, 4, 2, 2, 5]
    assert field(totals, "prize") == [1, 3, 2, 2, None]
    assert (totals[0]["reasons"], totals[0]["out_of"], totals[0]["class"]) == ([], 40, "四1班")
    assert field(mark("totals.csv", "--prizes", "5%，21%")[1], "prize") == [1, None, 2, 2, None]


@pytest.mark.parametrize("case", HEADINGS, ids=lambda case: case["heading"])
def test_a_heading_means_the_hand_that_the_answers_use(mark, case):
    right = solve_one(case["cards"], int(case["target"]))
    status, pupils, _ = mark([f'Name,"{case["heading"]}"', f"Mei,{right}", "Tom,3*8", "Bo,(8-3)*8"])
    assert (status, field(pupils, "score")) == (0, [1, 0, 0])


@pytest.mark.parametrize(
    ("sheet", "options", "words"),
    [
        ("rating-column.csv", "--hands other-hands.txt", "disagree"),
        ("versions.csv", "--hands other-hands.txt", "several versions"),
        ("versions.csv", "", "which cards"),
        (["Name,1 2 3 4", "Mei,6*6-6-6", "Tom,6+6+6+6"], "", "use 6 6 6 6"),
        (["Name,3 3 8 8", "Mei,3*8", "Tom,3*8", "Bo,8*3"], "", "Nobody used"),
        (["Name,1 2 3 4", f"Mei,{FIRST}", "Tom,✓"], "", "both answers and marks"),
        (["Name,1,2", "Mei,√,√", "Tom,√,half", "Bo,×,√"], "", '"half"'),
        (["Name,1 2 3 4,3 3 8 8", *(f"{name},{FIRST},{SECOND}" for name in "bcde")], "", "the key"),
        (["Name,Klasse,1 2 3 4", f"Mei,4a,{FIRST}", "Mei,4b,1+2+3+4"], "", "Klasse=class"),
        (
            ["Name,Sent,1 2 3 4", f"Mei,3/4/2026,{FIRST}", "Mei,4/3/2026,1+2+3+4"],
            "",
            "which was last",
        ),
        (["Name,Round 1 score,Round 2 score", "Mei,3,4", "Tom,5,2"], "", "totals"),
        ([f"Mei,{FIRST}", "Tom,1+2+3+4"], "", "which cards"),
        (["Name,1,2,3,Total", "Ann,1,1,0,4", "Bob,1,1,1,3"], "", "do not agree"),
        (["姓名,1,2", "小明,,×", "小红,×,×"], "", "only crosses"),
        (["Name,1,2,Challenge", "Ann,✓,✗,✓", "Bob,✓,✓,✗"], "", "a question too"),
        (["Name,Score", "Sam,18", "Ann,12", "Sam,9"], "", "two pupils"),
        (["Name,Score", "Ann,10", "Bo,20", "Mean,15"], "", "sheet:4=ignore"),
        (["Name,Score", "Ann,80%", "Bo,9/10"], "", "the same marks"),
        (["Name,3 3 8 8", "Ann,no,idea"], "", "more cells than headings"),
        ("totals.csv", "--out-of 30", "more than the full marks"),
        ("totals.csv", "--prizes first", "counts or shares"),
    ],
)
def test_where_the_evidence_conflicts_nothing_is_marked(mark, sheet, options, words):
    status, pupils, err = mark(sheet, *options.split())
    assert (status, pupils) == (2, []) and words in err


def test_she_can_correct_a_column_or_go_on_anyway(mark):
    sheet = ["Name,Klasse,1 2 3 4", "Mei,4a,6*6-6-6", "Mei,4b,6+6+6+6"]
    pupils = mark(sheet, "--column", "klasse=class", "--column", "1 2 3 4=6 6 6 6 = 24")[1]
    assert (field(pupils, "score"), field(pupils, "class")) == ([1, 1], ["4a", "4b"])
    assert field(mark(sheet, "--anyway")[1], "score") == [0]


def test_choosing_a_hand_does_not_turn_its_key_into_a_question(mark):
    choice = "Q1: Make 24 with 3, 3, 8, 8 - Response=3 3 8 8"
    assert field(mark("key-beside-answer.csv", "--column", choice)[1], "score") == [3, 1, 2]


def test_a_pupil_called_mean_is_marked_and_a_row_of_means_is_noted(mark):
    status, pupils, err = mark(["Name,Score", "Mei,30", "Mean,20", "Tom,11", "Mean,20.3"])
    assert (status, field(pupils, "name")) == (0, ["Mei", "Mean", "Tom"])
    assert "Line 5" in err and "no pupil" in err


@pytest.mark.parametrize(
    ("rows", "scores"),
    [
        (["Name,Score", "Out of,20", "Ann,18", "小计,18", "Bob,12"], [18, 12]),
        (["Name,1 2 3 4", f"Answer key,{FIRST}", "Ann,1+2+3+4"], [0]),
        (["Name,1,2", "Ann,1,1", "", "Name,1,2", "Cy,1,0"], [2, 1]),
        (["Name,3 3 8 8,1 2 3 4,5 5 5 1", "Ann,1,1,", "Bo,0,1,"], [2, 1]),
        (["Name,3 3 8 8,1 2 3 4", f"Ann,{SECOND},1", "Bo,,0"], [2, 0]),
        (["Name,Score,Total points", "Ann,18,20", "Bo,9,20"], [18, 9]),
        (["学号,总分", "1,10", "2,20", "3,30"], [10, 20, 30]),
        (["Name,Class,1 2 3 4", f"Ann Mean,2023-1,{FIRST}", "Ann Mean,2023-2,"], [1, None]),
        (["Name,Question,Cards,Answer", f"Bo,1,1 2 3 4,{FIRST}", f"Bo,1,3 3 8 8,{SECOND}"], [2]),
        (["Name,3 3 8 8,How hard? (1 2 3 4 5)", f"Ann,{SECOND},4.0", "Bo,,2.0", "```"], [1, None]),
        (["Name,1,2a,2b", "Ann,✓,✗,✓", "Bob,✓,✗,✗"], [2, 1]),
        (["Name,1,2,Total", "Ann,5,5,10", "Bob,1,0,1"], [10, 1]),
        (["年级,班级,姓名,得分", "三,1,王伟,18", "四,1,王伟,9"], [18, 9]),
        (
            ["班级,姓名,得分", "三1,小明,18", ",王伟,12", "三2,小刚,10", ",王伟,20"],
            [18, 12, 10, 20],
        ),
        (["Name,Cards,Answer", f"Ann,1 2 3 4,{FIRST}", f",3 3 8 8,{SECOND}"], [2]),
    ],
)
def test_rows_and_columns_as_teachers_type_them(mark, rows, scores):
    status, pupils, _ = mark(rows)
    assert (status, field(pupils, "score")) == (0, scores)


def test_what_follows_an_answer_in_a_chat_is_no_part_of_it(mark):
    said = [
        "小明 1×2×3×4=24 谢谢老师",
        "Bo:(1+2+3)*4 (easy!)",
        "小丽 不会",
        "4-1 Al\n1+2=3\n3+3=6\n6*4=24",
    ]
    items = (f"{number}. {text}" for number, text in enumerate(said, 1))
    Path("chat.txt").write_text("\n".join(["#接龙", "1 2 3 4", *items]), "utf-8")
    pupils = mark("chat.txt")[1]
    assert (field(pupils, "name"), field(pupils, "score")) == (
        ["小明", "Bo", "小丽", "4-1 Al"],
        [1, 1, 0, 1],
    )


def test_an_unsigned_form_has_a_pupil_for_each_row(mark):
    rows = [f"{n},anonymous,anonymous,{text}" for n, text in enumerate([FIRST, "1+2+3+4"], 1)]
    assert field(mark(["No.,Email,Name,1 2 3 4", *rows])[1], "score") == [1, 0]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026年3月2日 下午1:05", "2026年3月2日 上午9:30"),
        ("4 Oct 2026 10:00", "4 Oct 2026 9:00"),
        ("2026/03/02 9:00:00 AM GMT+1", "2026/03/02 11:00:00 AM GMT+8"),
        ("2/4/2026 9:00", "30/3/2026 9:00"),
    ],
)
def test_the_latest_counts_by_the_clock_and_not_by_its_spelling(mark, later, earlier):
    rows = [
        "Name,Sent,Time taken,1 2 3 4",
        f"Mei,{later},2:30,{FIRST}",
        f"Mei,{earlier},9:10,1+2+3+4",
    ]
    assert field(mark(rows)[1], "score") == [1]


def test_a_registers_number_is_not_a_questions(mark):
    rows = ["Name,Number,Q1,Q2", "Mei,1,6+6+6+6,5*(5-1/5)", "Tom,2,6*6-6-6,"]
    assert field(mark(rows, "--hands", "other-hands.txt")[1], "score") == [2, 1]


CELLS = [
    "",
    "Mei",
    "1",
    "0",
    "√",
    "Q2",
    "1 2 3 4",
    FIRST,
    "no",
    "2026-03-02 9:00",
    "Version 2",
    "合计",
]
HEADS = [
    "Name",
    "Question",
    "Cards",
    "Answer",
    "Q1",
    "2",
    "1 2 3 4",
    "Score",
    "Version",
    "Class",
    "id",
]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_no_sheet_or_correction_gives_a_traceback(mark, data):
    heads = data.draw(st.lists(st.sampled_from(HEADS), min_size=1, max_size=5))
    row = st.lists(st.sampled_from(CELLS), min_size=len(heads), max_size=len(heads))
    rows = [heads, *data.draw(st.lists(row, min_size=1, max_size=4))]
    options = data.draw(
        st.sampled_from([[], ["--hands", "versions-hands.csv"], ["--hands", "other-hands.txt"]])
    )
    for head in data.draw(st.lists(st.sampled_from(heads), max_size=2)):
        options = [
            *options,
            "--column",
            f"{head}={data.draw(st.sampled_from([*ROLE_LABELS, '3 3 8 8']))}",
        ]
    assert mark([*map(",".join, rows)], "--anyway", *options)[0] in (0, 2)


def test_countdown_scores_by_nearness(mark):
    rows = ["Name,100 50 3 2 7 9 = 160", "Mei,100+50+7+3", "Tom,100+50+7", "Bo,100+50", "Al,100+2"]
    pupils = mark(rows, "--deck", "countdown")[1]
    assert (field(pupils, "score"), pupils[0]["out_of"]) == ([10, 7, 5, 0], 10)


def test_four_versions_from_a_pdf_are_one_set_of_columns(mark, make24):
    for name in "sheet.pdf", "key.csv":
        make24("worksheet", "-o", name, "--versions", 4, "--seed", 1, "--min-card", 0)
    key = [*csv.DictReader(Path("key.csv").read_text("utf-8-sig").splitlines())]
    rows = [",".join(["Name", "试卷", *map(str, range(1, 21))])]
    for version in "1234":
        answers = [row["solution"] for row in key if row["version"] == version]
        rows.append(",".join([f"Pupil {version}", f"第{version}套", *answers]))
    assert field(mark(rows, "--hands", "sheet.pdf", "-o", "out.xlsx")[1], "score") == [20] * 4
    headings, first, *_others = load_workbook("out.xlsx")["Scores"].values
    assert (len(headings), first[:3], first[-20:]) == (25, ("Pupil 1", "第1套", 20), ("✓",) * 20)


def test_the_workbook_has_the_order_the_classes_the_prizes_and_the_hardest(mark):
    mark("ticks.csv", "--prizes", "1,1", "-o", "out.xlsx")
    book = load_workbook("out.xlsx")
    assert [row[2] for row in book["Scores"].values] == ["Name", "学生甲", "学生丙", "学生乙"]
    assert [*book["Classes"].values][1:] == [("四1班", 2, 2, 3), ("四2班", 1, 2, 2)]
    assert [row[0] for row in book["Prizes"].values] == ["Prize", "First prize", "Second prize"]
    mark(["Name,1,2", "Mei,1,0", "Tom,1,0", "Bo,0,0"], "-o", "out.xlsx")
    assert load_workbook("out.xlsx")["Notes"]["A4"].value.endswith("who were right: 2 (0%)")


def test_of_generated_sheets_none_is_marked_wrongly():
    outcomes = Counter(outcome_of(seed)[0] for seed in range(200))
    assert not outcomes["wrong"] and outcomes["right"] >= 190


def test_exactly_full_marks_are_taken_and_one_more_is_refused(mark):
    rows = ["Name,Total", "Mei,30", "Tom,12"]
    assert field(mark(rows, "--out-of", 30)[1], "score") == [30, 12]
    assert mark(rows, "--out-of", 29)[0] == 2
