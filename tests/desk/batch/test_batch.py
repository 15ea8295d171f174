import csv
import json
from itertools import product
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

CLEAN = "name,cards,answer\nMei,3 3 8 8,8/(3-8/3)\nTom,3 3 8 8,3*8\nMei,1 2 3 4,\n"


@pytest.fixture
def batch(make24, tmp_path, monkeypatch):
    """Run a batch command, after saving the text as the file that it names."""
    monkeypatch.chdir(tmp_path)

    def run(args, text=None, encoding="utf-8"):
        if text is not None:
            Path(args.split()[1]).write_bytes(text.encode(encoding))
        status, out, err = make24("batch", *args.split())
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def csv_rows(name):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter="\t" if name.endswith("tsv") else ","))


def test_marking_keeps_the_rows_and_sums_up(batch):
    status, rows, summary = batch("check in.csv --by NAME", CLEAN)
    assert status == 0
    assert list(rows[0]) == ["name", "cards", "answer", "correct", "reason", "message"]
    assert [row["reason"] for row in rows] == ["correct", "wrong_cards", "unreadable"]
    for line in "Accuracy: 1/3", "wrong_cards: 1", "at least once: 1/2", "Mei: 1/2", "Tom: 0/1":
        assert line in summary


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        'Cards,,\n"Class 3, week 2",,\n,,\n' + CLEAN.replace("\n", "\n,,\n\n"),
        CLEAN.replace("cards,answer", " 题目 ,ＡＮＳＷＥＲ"),
        CLEAN.replace("3 3 8 8", "3388.0").replace("1 2 3 4", '"[1.0, 2, 3, 4]"'),
        CLEAN.replace(",8/", ",=8/"),
    ],
)
def test_a_file_as_people_save_it(batch, saved):
    status, rows, _ = batch("check in.CSV", saved)
    assert (status, [row["reason"] for row in rows]) == (
        0,
        ["correct", "wrong_cards", "unreadable"],
    )


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16", "utf-16-le"])
def test_an_encoding_can_be_named(batch, encoding):
    rows = batch(f"solve in.csv --encoding {encoding}", "题目\n4 6\n", encoding)[1]
    assert rows[0]["solution"] == "6 * 4"


def test_a_bad_row_keeps_its_place_and_the_rest_go_on(batch):
    lines = [
        {"nums": [0, 8.0, "3"], "target": "24.0", "count": "mine", "note": "a\u2028b"},
        {"nums": "1 2 Z"},
        [1],
        {"nums": "1 2 3 4 5 6 7 8", "target": "1.00E+02"},
        {"nums": "3 3 8 8", "rules": "Whole", "target": ""},
    ]
    text = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines) + "\n{oops"
    status, rows, err = batch("solve in.jsonl", text)
    assert status == 2 and "Line 2:" in err
    assert [row.get("solvable") for row in rows] == [True, None, None, True, False, None]
    assert ["error" in row for row in rows] == [False, True, True, False, False, True]
    assert (rows[0]["count"], rows[0]["make24_count"]) == ("mine", 1)
    assert rows[-1]["make24_input"] == "{oops"


def test_repeated_headings_and_extra_cells_are_kept(batch):
    batch("check in.csv -o out.tsv", "x,x,cards,answer\na,b,4 6,4*6\nc,d,1 2 8,1+2=3,3*8\n")
    header, first, second = csv_rows("out.tsv")
    assert header[:6] == ["x", "x", "cards", "answer", "", "correct"]
    assert first[:6] == ["a", "b", "4 6", "4*6", "", "true"]
    assert second[4] == "3*8" and "quotes" in second[-1]


@pytest.mark.parametrize(
    ("args", "text", "told"),
    [
        ("solve in.csv", "a,b\n1,2\n", "Found: a, b"),
        ("solve in.csv", "hand,nums\n4 6,4 6\n", "hand, nums. Choose one with --cards-column"),
        ("check in.csv --by pupil", CLEAN, "No column is called pupil"),
        ("solve in.xls", CLEAN, "Save it as .xlsx"),
        ("solve in.json", '[{"cards": "4 6"}', "not JSON"),
        ("solve in.csv", "", "empty"),
        ("solve in.jsonl", '[{"cards": "4 6"}]', "no line that is a JSON object"),
        ("solve in.xlsx", "not a workbook", "workbook"),
        ("solve in.txt", "cards\n4 6", ".csv .tsv .xlsx .jsonl"),
        ("solve in.csv --encoding hex", CLEAN, "not an encoding"),
        ("solve in.csv", "cards,note\n4 6," + "x" * 40_000, "32767 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_failure_says_why_and_leaves_the_old_output(batch, args, text, told):
    Path("out.xlsx").write_text("old")
    status, _, err = batch(f"{args} -o out.xlsx", text)
    assert status == 2 and told in err
    assert Path("out.xlsx").read_text() == "old" and len(list(Path().iterdir())) == 2


def test_a_column_can_be_chosen(batch):
    assert batch("solve in.csv --cards-column NUMS", "hand,nums\n1 1,4 6\n")[1][0]["solvable"]


def test_a_file_is_marked_in_place_only_if_nothing_would_be_lost(batch):
    assert batch("check in.csv -o in.csv", "Week 2\n" + CLEAN)[0] == 2
    assert batch("check in.csv -o in.csv", CLEAN)[0] == 0
    assert len(csv_rows("in.csv")) == 4


def test_a_workbook_is_marked_from_its_formulas_and_written_as_text(batch):
    book = Workbook()
    book.active.append(["Notes, on a sheet of their own"])
    sheet = book.create_sheet()
    for row in ["Week 2"], [], ["Cards", "Target", "Answer"], [3388, 24.0, "=8/(3-8/3)"]:
        sheet.append(row)
    book.save("in.xlsx")
    assert batch("check in.xlsx -o out.xlsx")[0] == 0
    _header, row = load_workbook("out.xlsx").active.rows
    assert [cell.value for cell in row[:5]] == [3388, 24, "=8/(3-8/3)", True, "correct"]
    assert row[2].data_type == "s"


@pytest.mark.parametrize("output", ["out.csv", "out.xlsx"])
def test_text_stays_text_and_can_be_marked_again(batch, output):
    row = {"@who": "=1+1\x07\ud800", "cards": [1, 5, 5], "answer": "-1+5*5", "id": 10**20 + 1}
    assert batch(f"check in.jsonl -o {output}", json.dumps(row))[0] == 0
    (again,) = batch(f"check {output}")[1]
    assert again["make24_correct"] and again["id"] == str(10**20 + 1)
    if output == "out.csv":
        assert [row[0][0] for row in csv_rows(output)] == ["'", "'"]


def test_a_worksheet_with_answers_added(batch, make24):
    make24(
        "worksheet", "-o", "sheet.csv", "--unsolvable", "0.2", "--rules", "whole", "--target", 36
    )
    header, *rows = csv_rows("sheet.csv")
    text = "\n".join(",".join(row) for row in [[*header, "答案"], *([*r, r[-1]] for r in rows)])
    assert "Accuracy: 20/20" in batch("check in.csv", text)[2]


def test_the_public_data(make24, public_data):
    assert "909/909" in make24("batch", "solve", public_data / "human-times.csv").err
    out = make24("batch", "check", public_data / "model-outputs.jsonl", "--extract").out
    rows = [json.loads(line) for line in out.splitlines()]
    assert len(rows) == 297 and all(row["correct"] == row["accepted"] for row in rows)


def test_the_target_and_rules_options_hold_for_rows_that_name_none(batch):
    text = "cards,answer\n5 5,5*5\n1 2 50,1/2*50\n"
    rows = batch("check in.csv --target 25 --rules whole", text)[1]
    assert [row["reason"] for row in rows] == ["correct", "fraction_step"]


def test_a_puzzle_is_its_cards_in_any_order_with_its_target_and_rules(batch):
    text = "cards,target,rules,answer\n4 6,24,,4*6\n6 4,24,,4+6\n4 6,10,,4*6\n4 6,24,whole,\n"
    assert "at least once: 1/3" in batch("check in.csv", text)[2]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *product(["Доле Пемиви", "Nguyễn", "璃憨淬秤", "김철수"], ["utf-8", "utf-16"]),
        ("璃憨淬秤", "gb18030"),
        ("José", "cp1252"),
    ],
)
def test_an_encoding_is_recognised_however_rare_the_letters(batch, name, encoding):
    assert batch("solve in.csv", f"name,cards\n{name},4 6\n", encoding)[1][0]["name"] == name
