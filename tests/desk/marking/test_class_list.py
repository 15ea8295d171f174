"""A class list gives the spellings and shows who is missing. It never takes a near name."""

from pathlib import Path

import pytest

SHEET = ["Name,Score", "odile  marsh,18", "王 伟,9"]


def with_list(mark, text, sheet=SHEET, *options, name="class.txt"):
    Path(name).write_text(text, "utf-8")
    return mark(sheet, "--class-list", name, *options)


def rows_of(pupils, *fields):
    return [tuple(pupil.get(field) for field in ("name", "score", *fields)) for pupil in pupils]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("class.txt", "Odile Marsh\n王伟\nTam Rusk"),
        ("class.txt", "\ufeffName\r\n\r\n1. Odile Marsh\r\n２、王伟\r\n3) Tam Rusk\r\n"),
        ("class.txt", "01 Odile Marsh\n02王伟\n03 Tam Rusk"),
        ("class.txt", "Odile Marsh、王伟、Tam Rusk"),
        ("class.txt", "序号\t姓名\t性别\n1\tOdile Marsh\t女\n2\t王伟\t男\n3\tTam Rusk\t男"),
        ("class.csv", "Odile Marsh\n王伟\nTam Rusk"),
        ("class.csv", "1,Odile Marsh\n2,王伟\n3,Tam Rusk"),
        ("class.csv", "Register\nName;Parent's name\nOdile Marsh;Sue\n王伟;王强\nTam Rusk;Joe"),
    ],
)
def test_its_spelling_stands_and_whoever_sent_nothing_is_missing(mark, name, text):
    status, pupils, err = with_list(mark, text, name=name)
    expected = [("Odile Marsh", 18, 1), ("王伟", 9, 2), ("Tam Rusk", None, None)]
    assert (status, rows_of(pupils, "rank")) == (0, expected)
    assert "missing: Tam Rusk;" in err


def test_a_surname_may_come_first(mark):
    assert rows_of(with_list(mark, "Marsh, Odile\n王伟")[1]) == [("Marsh, Odile", 18), ("王伟", 9)]


def test_a_near_name_is_marked_and_pointed_out_until_she_says_who_it_is(mark):
    names = "Odile Marsh\n王玮"
    status, pupils, err = with_list(mark, names)
    assert (status, rows_of(pupils)) == (0, [("Odile Marsh", 18), ("王 伟", 9), ("王玮", None)])
    assert "not on the class list: 王 伟" in err and '--pupil "王 伟=王玮"' in err
    pupils = with_list(mark, names, SHEET, "--pupil", "王 伟=王玮")[1]
    assert rows_of(pupils) == [("Odile Marsh", 18), ("王玮", 9)]


def test_namesakes_are_told_apart_by_class_or_number(mark):
    names = "Class,Name\n4A,Mei\n4B,Mei\n4B,Tom"
    pupils = with_list(mark, names, ["Class,Name,Score", "4B,mei,7"], name="class.csv")[1]
    assert rows_of(pupils, "class") == [("Mei", 7, "4B"), ("Mei", None, "4A"), ("Tom", None, "4B")]


def test_a_sheet_of_numbers_alone_gets_its_names(mark):
    pupils = with_list(mark, "学号,姓名\n01,小明\n02,小红", ["学号,得分", "2,9"], name="class.csv")[
        1
    ]
    assert rows_of(pupils) == [("小红", 9), ("小明", None)]


@pytest.mark.parametrize("text", ["", "\n\n", "1,2\n3,4"])
def test_a_list_with_no_names_is_refused(mark, text):
    status, pupils, err = with_list(mark, text, name="class.csv")
    assert (status, pupils) == (2, []) and "has no names" in err


def test_every_name_of_a_plain_list_is_kept(mark):
    pupils = with_list(mark, "Odile Marsh\nSam 1\nSam 2\n王伟 鲁班，李四\nCy")[1]
    assert [pupil["name"] for pupil in pupils] == [
        "Odile Marsh",
        "王伟",
        "Sam 1",
        "Sam 2",
        "鲁班",
        "李四",
        "Cy",
    ]


def test_which_of_two_namesakes_she_is_is_not_guessed(mark):
    status, pupils, err = with_list(mark, "4A\nMei\n4B\nMei", ["Name,Score", "Mei,7"])
    assert (status, pupils) == (2, []) and "more than one Mei" in err
