"""Every tab, row and column is used, reported or asked about; and a question has its answers."""

import csv
import io
import json
import re
import shlex
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from sheet_maker import Maker

CASES = Path(__file__).parents[2] / "cases"
EXPECTED = [
    *map(json.loads, (CASES / "more-sheets/expected.jsonl").read_text("utf-8").splitlines())
]
RIGHT, WRONG = "1*2*3*4", "1+2+3+4"


def scores(pupils):
    return {pupil["name"]: pupil["score"] for pupil in pupils}


def choices_in(err):
    """The options of each choice that was offered, as a shell would split them."""
    return [shlex.split(found) for found in re.findall(r"(?m)^make24:   .*?: (--.*)$", err)]


@pytest.mark.parametrize(
    "case", EXPECTED, ids=lambda case: " ".join(case["files"] + case["options"])
)
def test_the_cases_are_marked_rightly_at_once_or_by_the_first_choice(mark, case):
    status, pupils, err = mark(*case["files"], *case["options"])
    if case["scores"] is None:
        assert (status, pupils) == (2, [])
        return
    if status and case["may_ask"]:
        assert not pupils
        status, pupils, err = mark(*case["files"], *case["options"], *choices_in(err)[0])
    marked = {name: score for name, score in scores(pupils).items() if score is not None}
    assert (status, len(marked)) == (0, len(case["scores"]))
    for part, score in case["scores"].items():
        assert [marked[name] for name in marked if part in name] == [score]


@pytest.mark.parametrize("files", ["tabs.xlsx", "classes.xls", "classes.ods"])
def test_each_tab_is_a_class(mark, files):
    _, pupils, err = mark(files)
    assert [pupil["class"] for pupil in pupils][1:3] == ["四1班", "四2班"]
    assert "from 四1班, 四2班; nobody is missing; nothing is passed over." in err


def test_a_formula_whose_text_is_lost_is_not_marked_wrong(mark):
    status, pupils, err = mark("formula.ods")
    assert (status, pupils) == (2, []) and "formula" in err


def test_without_its_library_an_old_workbook_is_told_how_to_be_saved(mark, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert "Save As" in mark("classes.xls")[2]


def test_a_pupil_who_is_missing_is_listed_and_in_no_rank_average_or_prize(mark):
    _, pupils, err = mark("absent.csv", "--prizes", "100%", "-o", "out.xlsx")
    away = pupils[-1]
    assert [away[name] for name in ("name", "score", "rank", "class_rank", "prize")] == [
        "Pupil D",
        *[None] * 4,
    ]
    assert "3 pupils are marked, from absent; missing: Pupil D;" in err
    book = load_workbook("out.xlsx")
    assert [*book["Classes"].values][1] == ("4B", 1, 2, 2)
    assert [*book["Scores"].values][-1][:3] == ("4B", "Pupil D", "Missing")
    assert [row[3] for row in book["Questions"].values][1:] == [3, 3]


@pytest.mark.parametrize("words", ["don't know", "不会", "I don’t know.", "不会做", "？"])
def test_a_pupil_who_gives_up_took_part(mark, words):
    assert scores(mark(["Name,1 2 3 4", f"Mei,{RIGHT}", f"Tom,{words}"])[1]) == {"Mei": 1, "Tom": 0}


def test_a_row_with_nothing_does_not_replace_her_answers(mark):
    rows = ["Sent,Name,1 2 3 4", f"2026-03-02 9:00,Mei,{RIGHT}", "2026-03-02 9:05,Mei,"]
    assert scores(mark(rows)[1]) == {"Mei": 1}


TOTALS = ["Name,Score", "Ann,18", "Bo,9"]
BOTH = [("Ann", "4A", 18), ("Bo", "4A", 9), ("Cy", "4B", 7), ("Di", "4B", 20)]


@pytest.mark.parametrize(
    "rows",
    [
        ["Name,Score", "4A", "Ann,18", "Bo,9", "4B", "Cy,7", "Di,20"],
        ["4A", *TOTALS, "", "4B", "Name,Score", "Cy,7", "Di,20"],
        ["4A,,,4B", "Name,Score,,Name,Score", "Ann,18,,Cy,7", "Bo,9,,Di,20"],
        ["4A,Score,4B,Score", "Ann,18,Cy,7", "Bo,9,Di,20"],
        ["No.,Name,Score", "4A,,", "1,Ann,18", "2,Bo,9", "4B,,", "1,Cy,7", "2,Di,20"],
        [
            "Class,Name,Score",
            "4A,Ann,18",
            ",Bo,9",
            "4B,Cy,7",
            ",Di,20",
            "Marked by: Ms X,,Date: 2 May",
        ],
    ],
)
def test_classes_may_be_headings_between_or_above_the_rows(mark, rows):
    status, pupils, err = mark(rows)
    assert [(p["name"], p["class"], p["score"]) for p in pupils] == BOTH, err
    assert status == 0


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Ann,✓,✓", "Bo,✗,✓"], {"Ann": 2, "Bo": 1}),
        (["Question,Ann,Bo", "Q1,✓,✗", "Q2,✓,✓"], {"Ann": 2, "Bo": 1}),
        (["Name,Ann,Bo", "Score,18,9"], {"Ann": 18, "Bo": 9}),
        (["姓名,题号,,总分", ",1,2,", "小明,√,×,1", "小红,√,√,2"], {"小明": 1, "小红": 2}),
        (["姓 名,得分,姓 名,得分", "小明,5,小刚,7", "小红,6,,"], {"小明": 5, "小红": 6, "小刚": 7}),
        (
            ["Name,Score,Comment", "Ann,5,good", "Cy,1,no name", "Bo,,没写名字"],
            {"Ann": 5, "Cy": 1, "Bo": None},
        ),
        (
            ["Name,1 2 3 4", f"Ann,{RIGHT}", f"Bo,{RIGHT}", "Cy,100% of 4"],
            {"Ann": 1, "Bo": 1, "Cy": 0},
        ),
        (["姓名,得分", "小明,5", "鲁班,", "小红,6"], {"小明": 5, "鲁班": None, "小红": 6}),
        (["Boys,Score,Girls,Score", "Al,8,Di,4", "Bo,7,,"], {"Al": 8, "Bo": 7, "Di": 4}),
        (["姓名,得分,姓名,成绩", "小明,5,小刚,7"], {"小明": 5, "小刚": 7}),
        (["Name,4,5,6", "Ann,1,0,0", "Bo,TRUE,TRUE,FALSE"], {"Ann": 1, "Bo": 2}),
        (["Question,Ann,Bo,Cy", f"1 2 3 4,{RIGHT},{WRONG},24"], {"Ann": 1, "Bo": 0, "Cy": 0}),
        (
            ["Name,Score", *(f"{name},{n}" for name, n in zip("VWXYZ", "57666", strict=True))],
            dict(zip("VWXYZ", [5, 7, 6, 6, 6], strict=True)),
        ),
        (["Quiz name,Friday", *TOTALS], {"Ann": 18, "Bo": 9}),
        (["Name,3、用A、3、4、Q算出24", "Ann,12+3*4*1"], {"Ann": 1}),
        (  # as ZipGrade's two exports are
            [
                "Quiz Name,Class,ZipGrade ID,First Name,Last Name,Num Questions,Num Correct,Q1,Q2",
                "Quiz,7A,1001,Ann,Marsh,2,1,1,0",
                "Quiz,7A,1002,Bo,Rusk,2,2,1,1",
            ],
            {"Ann Marsh": 1, "Bo Rusk": 2},
        ),
        (
            [
                "QuizName,FirstName,LastName,StudentID,Earned Points,Possible Points,"
                "Stu1,PriKey1,Points1,Mark1,Stu2,PriKey2,Points2,Mark2",
                "Quiz,Ann,Marsh,1001,1,2,B,B,1,C,A,C,0,X",
                "Quiz,Bo,Rusk,1002,2,2,B,B,1,C,C,C,1,C",
            ],
            {"Ann Marsh": 1, "Bo Rusk": 2},
        ),
    ],
)
def test_other_shapes_need_no_question(mark, rows, expected):
    status, pupils, err = mark(rows)
    assert (status, scores(pupils)) == (0, expected), err


SUMMED = [*TOTALS, "Cy,12", "Di,6"]
AS_SUMMED = {"Ann": 18, "Bo": 9, "Cy": 12, "Di": 6}


@pytest.mark.parametrize(
    ("sheet", "outcomes"),
    [
        (["Ann,18", "Bo,9"], [{"Ann": 18, "Bo": 9}]),
        ([f"Ann,{RIGHT}", f"Bo,{WRONG}"], [{"Ann": 1, "Bo": 0}]),
        ([*TOTALS, "Cy,absent"], [{"Ann": 18, "Bo": 9, "Cy": None}]),
        (
            ["Name,Score,,Name,Score", "Ann,8,,Di,4", "Bo,7,,Cy,away"],
            [{"Ann": 8, "Bo": 7, "Di": 4, "Cy": None}],
        ),
        (["Ann,8,Di,4", "Bo,7,Cy,6"], [None, None]),
        (
            ["Name,Score", "Ann,5", "Sam 2,", "Bo,6"],
            [{"Ann": 5, "Bo": 6}, {"Ann": 5, "Sam 2": None, "Bo": 6}],
        ),
        ([*SUMMED, "", "Pass mark,5"], [AS_SUMMED, AS_SUMMED | {"Pass mark": 5}]),
        (
            {"A": ["Name,Score", "Ann,5/10"], "B": ["Name,Score", "Bo,50/100"]},
            [{"Ann": 5}, {"Bo": 50}, {"Ann": 5, "Bo": 50}],
        ),
        (
            {"A": SUMMED, "Stats": ["Measure,Score", "Mode,7", "Range,4"]},
            [AS_SUMMED, {"Mode": 7, "Range": 4}, AS_SUMMED | {"Mode": 7, "Range": 4}],
        ),
        (["Name,1,2", "Ann,✓,✓", "Bo,缺考,"], [{"Ann": 2, "Bo": None}, {"Ann": 2, "Bo": 0}]),
        ([*SUMMED, "Moyenne,11.25"], [AS_SUMMED, AS_SUMMED | {"Moyenne": 11.25}]),
        ([*SUMMED, "Together,45"], [AS_SUMMED, AS_SUMMED | {"Together": 45}]),
        (
            ["Name,Score", "Owls", *SUMMED[1:3], "Larks", *SUMMED[3:]],
            [AS_SUMMED, {"Owls": None, "Larks": None} | AS_SUMMED],
        ),
        (
            ["Name,Who is it for?,Score", "Sue,Ann,18", "Joe,Bo,9"],
            [{"Sue": 18, "Joe": 9}, {"Ann": 18, "Bo": 9}],
        ),
        (
            ["Name,1,2", "Ann,5,3", "Bo,2,4"],
            [{"Ann": 8, "Bo": 6}, {"Ann": 5, "Bo": 2}, {"Ann": 3, "Bo": 4}],
        ),
        (
            {"Week 1": TOTALS, "Week 2": ["Name,Score", "Ann,3", "Bo,4"]},
            [{"Ann": 18, "Bo": 9}, {"Ann": 3, "Bo": 4}, {"Ann": 3, "Bo": 4}],
        ),
        (
            {"Ages": ["Name,Age", "Ann,9", "Bo,10"], "Ticks": ["Name,1", "Ann,✓", "Cy,✗"]},
            [{"Ann": 1, "Cy": 0}, None, None],
        ),
        (
            ["Time,Name,1 2 3 4", f"5:20,Ann,{WRONG}", f"2:05,Ann,{RIGHT}"],
            [{"Ann": 1}, {"Ann": 0}, {"Ann": 1}],
        ),
    ],
)
def test_each_choice_that_is_offered_gives_its_own_marks(mark, sheet, outcomes):
    """None stands for a choice that leads to another question."""
    status, pupils, err = mark(sheet)
    assert (status, pupils) == (2, [])
    assert [scores(mark(sheet, *options)[1]) or None for options in choices_in(err)] == outcomes


def test_a_choice_for_one_tab_leaves_the_others_alone(mark):
    sheet = {"A": ["Name,Q1", f"Ann,{RIGHT}"], "B": ["Name,Q1", "Bo,4*6*1*1"]}
    first, second = choices_in(mark(sheet)[2])
    assert mark(sheet, *first)[:2] == (2, [])
    assert scores(mark(sheet, *first, *second)[1]) == {"Ann": 1, "Bo": 1}


def test_a_question_that_two_tabs_raise_is_put_once(mark):
    sheet = {"A": ["Name,Round 1", "Ann,5"], "B": ["Name,Round 1", "Bo,4"]}
    (only,) = choices_in(mark(sheet)[2])
    assert scores(mark(sheet, *only)[1]) == {"Ann": 5, "Bo": 4}


@pytest.mark.parametrize(
    "sheet", [[*TOTALS, "Ann,5"], ["Name,Score,Name,Score", "Ann,18,Ann,5", "Bo,9,,"]]
)
def test_two_rows_of_one_name_may_be_two_pupils_or_one(mark, sheet):
    both = [[p["score"] for p in mark(sheet, *one)[1]] for one in choices_in(mark(sheet)[2])]
    assert both == [[18, 9, 5], [5, 9]]


def test_a_choice_is_one_word_for_a_shell_whatever_its_heading(mark):
    heading = "$(touch x) `y` 'z' \\"
    err = mark([f"Name,{heading}", "Ann,18", "Bo,9"])[2]
    assert f"--column {shlex.quote(heading + '=total')}" in err


def test_a_name_in_two_likely_encodings_is_shown_both_ways(mark):
    Path("short.csv").write_bytes("Name,Score\n李明,18\nTom,12\n".encode("gb18030"))
    status, _, err = mark("short.csv", "4A.csv")
    assert status == 2 and '"李明" or "ÀîÃ÷"' in err
    assert "李明" in scores(mark("short.csv", "4A.csv", *choices_in(err)[0])[1])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["Name,3 3 8 8", "Ann,yes", "Bo,maybe"], "nothing to mark"),
        (["Name,Q1,Q2", "Ann,Y,N", "Bo,Y,Y"], "Q1 (Y)"),
        (["Name,Score", "Ann,", "Bo,"], "could be marked"),
    ],
)
def test_a_sheet_with_nothing_that_can_be_read_gives_nobody_a_score(mark, rows, words):
    for options in [], ["--anyway"]:
        status, pupils, err = mark(rows, *options)
        assert (status, pupils) == (2, []) and words in err


@pytest.mark.parametrize("option", ["--tab", "--row", "--column", "--pupil"])
def test_an_option_that_names_nothing_is_refused(mark, option):
    status, pupils, err = mark(TOTALS, option, "Zed=ignore")
    assert (status, pupils) == (2, []) and "Zed" in err


def test_a_hidden_tab_is_reported(mark):
    mark({"Old": ["Name,Score", "Cy,1"], "New": TOTALS})
    book = load_workbook("sheet.xlsx")
    book["Old"].sheet_state = "hidden"
    book.save("sheet.xlsx")
    _, pupils, err = mark("sheet.xlsx")
    assert scores(pupils) == {"Ann": 18, "Bo": 9} and '"Old": it is hidden' in err


def good_sheet(seed):
    """Its rows, and the options that it needs."""
    maker = Maker(seed)
    assume(maker.layout != "chat")
    maker.save = lambda rows: rows
    rows, _scores = maker.make()
    for name, data in maker.files.items():
        Path(name).write_bytes(data)
    return [[*map(str, row)] for row in rows], maker.options


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return [text.getvalue()]


@settings(max_examples=150, suppress_health_check=[*HealthCheck])
@given(
    st.integers(0, 10**6),
    st.sampled_from(["tab", "row", "column"]),
    st.randoms(use_true_random=True),
)
def test_whatever_is_added_is_used_or_reported_and_changes_no_mark_in_silence(
    mark, seed, added, chance: Random
):
    rows, options = good_sheet(seed)
    status, before, _ = mark(as_csv(rows), *options)
    assume(status == 0)

    def word():
        return "".join(chance.choices("bcdfghlmnprsvw", k=7)).title()

    def changed(cells):
        """Shuffled, with other figures here and there, and a word of their own in the names."""
        cells = [re.sub(r"Pupil|学生|Élève|Mean", label, cell) for cell in cells]
        return [
            re.sub("[1-8]", lambda n: str(int(n[0]) + (chance.random() < 0.1)), cell)
            for cell in cells
        ]

    label = word()
    header, *body = rows
    if added == "tab":
        headings = [chance.choice([heading, word()]) for heading in header]
        sheet = {"Sheet": rows, label: [headings, *map(changed, body)]}
    elif added == "row":
        copy = changed(chance.choice(body))
        assume(any(label in cell for cell in copy[:3]))
        body.insert(
            chance.randint(0, len(body)),
            [cell * (label in cell or chance.random() < 0.8) for cell in copy],
        )
        sheet = as_csv([header, *body])
    else:
        cells = changed(chance.choice([*zip(*body, strict=True)]))
        assume(any(cells))
        place = chance.randint(0, len(header))
        column = [label, *chance.sample(cells, len(cells))]
        sheet = as_csv(
            [*row[:place], cell, *row[place:]] for row, cell in zip(rows, column, strict=True)
        )
    status, after, err = mark(sheet, *options)
    if status and not after:
        assert choices_in(err) or "--" in err
        return
    is_refused_by_its_line = added == "row" and status == 2 and "Line " in err
    assert label in err or any(label in pupil["name"] for pupil in after) or is_refused_by_its_line
    for pupil in before:
        same = [one["score"] for one in after if one["name"] == pupil["name"]]
        notes = [line for line in err.splitlines() if "twice" in line or "same name" in line]
        assert same == [pupil["score"]] or any(pupil["name"] in note for note in notes)
