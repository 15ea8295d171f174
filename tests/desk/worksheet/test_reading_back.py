"""From a worksheet back to its hands."""

import base64
import csv
import json
import re
import zlib
from fractions import Fraction
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter

from make24 import InputError
from make24.desk.formats.files import Source
from make24.desk.formats.hands import read_hands, version_in
from make24.engine.judge.checker import judge
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.faces import hand_text
from make24.game.dealing.stock import read_stock
from make24.page.routes import SERVICES


def hands_in(name, data, **options):
    return read_hands(Source.holding(name, data), read_stock(**options), False, print)


@pytest.fixture
def made(make24, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(name, options=""):
        status, _, err = make24("worksheet", "-o", name, "--seed", 1, *options.split())
        assert status == 0, err
        return (tmp_path / name).read_bytes()

    return make


def text_of(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


def printed_key(pdf):
    """Each hand on the pages of the key, with its answers, which alone are in 10 points."""
    key = []

    def take(text, _matrix, _at, _font, size):
        if hand := re.match(r"\s*\d+\.  ([^=]*)", text):
            key.append((hand[1].strip(), []))
        elif size == 10 and text.strip() and "in all" not in text:
            key[-1][1].append(text.strip().removeprefix("Taught: "))

    for page in PdfReader(BytesIO(pdf)).pages:
        if page.extract_text().startswith("Answer key"):
            page.extract_text(visitor_text=take)
    return key


def rows_of(table):
    return list(csv.DictReader(table.decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    "options",
    [
        *(f"--deck {deck} --hand-size 4" for deck in DECKS if deck != "countdown"),
        "--deck countdown --hand-size 4 --large 1 --target 101-110",
        "--deck faces-10 --numerals",
        "--min-card 0 --max-card 4",
        "--min-card 0 --max-card 3 --target 0 --hand-size 3",
        "--min-card -5 --max-card 5 --target=-6 --hand-size 3",
        "--target=-1/2 --deck signed --hand-size 3",
        "--target 10-30 --rules whole --hand-size 3",
        "--rules countdown --max-card 30 --hand-size 3",
        "--pattern 3x8",
        "--unsolvable 50%",
    ],
)
def test_the_key_scores_full_marks_from_the_pdf_and_the_table(made, options):
    options += " --count 4 --versions 2"
    pdf, table = made("s.pdf", options), made("s.csv", options)
    # Options that disagree with the sheet change nothing.
    from_pdf = hands_in("s.pdf", pdf, deck="krypto", target=7)
    for questions in from_pdf, hands_in("s.csv", table, target=7, rules="whole"):
        places = [(question.version, question.number) for question in questions]
        assert places == [(version, number) for version in "12" for number in (1, 2, 3, 4)]
        for question, row in zip(questions, rows_of(table), strict=True):
            assert question.puzzle.deck.name == row.get("deck", "standard")
            assert question.puzzle.rules.name == row["rules"]
            assert judge(row["solution"], question.puzzle).correct, (row, question)
        for question, (_hand, answers) in zip(questions, printed_key(pdf), strict=True):
            assert answers and all(judge(one, question.puzzle).correct for one in answers), answers
    printed = [hand for hand, _answers in printed_key(pdf)]
    assert [hand_text(question.puzzle) for question in from_pdf] == printed


@pytest.mark.parametrize("layout", ["cards", "compact", "cutout"])
def test_every_layout_carries_its_faces_and_zeros(made, tmp_path, layout):
    (tmp_path / "own.txt").write_text("K 10 0 4\nQ J 1/2 8 = 5/2\n")
    pdf = made("s.pdf", f"--hands own.txt --deck faces-10 --zero --layout {layout}")
    first, second = (question.puzzle for question in hands_in("no suffix", pdf))
    assert (first.cards, hand_text(first)) == ((10, 10, 0, 4), "K 10 0 4")
    assert (second.target, hand_text(second)) == (Fraction(5, 2), "Q J 1/2 8")


def test_a_sheet_made_from_a_pdf_keeps_its_deck(made):
    options = "--deck faces-10 --count 4"
    made("s.pdf", options)
    assert "J, Q and K each count as 10." in text_of(made("again.pdf", "--hands s.pdf"))[0]
    assert made("again.csv", "--hands s.pdf") == made("s.csv", options)


def test_mark_takes_the_pdf(made, make24, tmp_path):
    options = "--min-card 0 --max-card 4 --count 8"
    made("s.pdf", options)
    key = [row["solution"] for row in rows_of(made("s.csv", options))]
    assert any("0" in solution for solution in key)
    heading = ",".join(["Name", *(f"Q{n}" for n in range(1, 9))])
    (tmp_path / "class.csv").write_text(f"{heading}\nMei,{','.join(key)}\n")
    for hands in "s.pdf", "s.csv":
        assert json.loads(make24("mark", "class.csv", "--hands", hands, "--json").out)["score"] == 8


def test_zero_is_zero_in_a_released_table_and_in_cards_copied_from_a_new_one(made):
    released = b"version,number,cards,target,rules,level,solution\n1,1,0 3 8 10,24,standard,easy,\n"
    assert hands_in("s.csv", released)[0].puzzle.cards == (0, 3, 8, 10)
    assert hands_in("own.csv", b"cards,target\n0 3 8 10,24\n")[0].puzzle.cards == (10, 3, 8, 10)
    Path("own.txt").write_text("0 3 8 10")
    (row,) = rows_of(made("s.csv", "--hands own.txt --zero"))
    assert hands_in("own.txt", row["cards"].encode())[0].puzzle.cards == (0, 3, 8, 10)


def test_a_pdf_that_is_saved_again_keeps_its_hands_and_a_reprint_says_what_to_do(made):
    pdf = made("s.pdf", "--count 2")
    PdfWriter(clone_from=BytesIO(pdf)).write(saved := BytesIO())
    assert hands_in("s.pdf", saved.getvalue()) == hands_in("s.pdf", pdf)
    reprint = PdfWriter()
    reprint.add_page(PdfReader(BytesIO(pdf)).pages[0])
    reprint.write(printed := BytesIO())
    with pytest.raises(InputError, match="seed in its footer"):
        hands_in("s.pdf", printed.getvalue())


@pytest.mark.parametrize("packed", [False, True])
def test_worksheets_that_were_joined_are_not_read_as_the_first_alone(made, packed):
    joined = PdfWriter(clone_from=BytesIO(made("s.pdf", "--count 2")))
    joined.append(BytesIO(made("t.pdf", "--count 3")))
    joined.write(saved := BytesIO())
    data = saved.getvalue()
    if packed:  # as programs write that put small objects into a stream
        fonts = b" ".join(re.findall(rb"/FontName \S+", data))
        data = data.replace(b"/FontName", b"") + b"<</Type/ObjStm>>stream\n" + zlib.compress(fonts)
    with pytest.raises(InputError, match="joins several"):
        hands_in("s.pdf", data)


@pytest.mark.parametrize("layout", ["cards", "compact", "cutout"])
def test_a_pdf_for_pupils_has_no_key_and_still_carries_its_hands(made, layout):
    options = f"--count 3 --layout {layout}"
    hers, theirs = made("s.pdf", options), made("t.pdf", f"{options} --no-key")
    assert text_of(theirs) == text_of(hers)[:1] != text_of(hers)
    assert hands_in("t.pdf", theirs) == hands_in("s.pdf", hers)


HAND = {"cards": [10, 0, "1/2"], "target": 5, "rules": "standard", "deck": "faces-10", "faces": []}


def carrying(sheets, version=1, cut=0):
    packed = zlib.compress(json.dumps({"version": version, "sheets": sheets}).encode())
    return b"%%PDF-<make24:hands>%s<" % base64.b64encode(packed[: len(packed) - cut])


def test_the_first_format_is_read():
    (question,) = hands_in("s.pdf", carrying([[HAND]]))
    assert question.puzzle.key == ((0, Fraction(1, 2), 10), 5)


BAD_PDFS = {
    "empty": (b"", "No hands"),
    "no checksum": (carrying([[HAND]], cut=4), "No hands"),
    "not zlib": (b"<make24:hands>abcd<", "No hands"),
    "an empty sheet": (carrying([[HAND], []]), "No hands"),
    "not a hand": (carrying([[HAND, 3]]), "No hands"),
    "not a deck": (carrying([[HAND | {"deck": "tarot"}]]), "No hands"),
    "wrong faces": (carrying([[HAND | {"faces": ["A", "0", "1/2"]}]]), "No hands"),
    "too many": (carrying([[HAND] * 10_001]), "No hands"),
    "newer": (carrying([[HAND]], version=2), "newer make24"),
    "joined": (carrying([[HAND]]) + carrying([[HAND, HAND]]), "several worksheets"),
}


@pytest.mark.parametrize("kind", BAD_PDFS)
def test_a_pdf_without_sound_hands_is_refused(kind):
    data, told = BAD_PDFS[kind]
    with pytest.raises(InputError, match=told):
        hands_in("s.pdf", data)


@pytest.mark.parametrize(
    ("version", "cells"),
    [
        ("2", [2, 2.0, "2", "2.0", "02", "Version 2", "v2", "V 2", "第2套", "第 2 套", "第二套"]),
        ("2", ["2卷", "２", "Ｖｅｒｓｉｏｎ　２", "第２套", " version2 ", "版本：2"]),
        ("b", ["B", "B卷", "Version B", "Ｂ卷", "卷B"]),
        ("v", ["V", "Version V"]),
        ("10", ["第十套"]),
        ("12", ["第十二套"]),
        ("20", ["第二十套"]),
        ("103", ["第一百零三套"]),
        ("", [None, "", "Version", "卷", 2.5, -2, True, "2 3", "AB", "vb", "Q2", "第2题", "二二"]),
    ],
)
def test_a_version_is_read_as_it_is_printed(version, cells):
    assert [*map(version_in, cells)] == [version] * len(cells)


def test_the_versions_of_a_table_are_read_as_printed_and_others_stay_apart():
    table = "version,cards\n第一套,1 2 3 4\nV2,3 3 8 8\nRed,4 6 1 1\nBlue,3 8 1 1\n"
    questions = hands_in("own.csv", table.encode())
    assert [question.version for question in questions] == ["1", "2", "red", "blue"]


def test_cutouts_have_levels_only_on_their_backs_if_a_hand_has_no_solution(made):
    def levels(options):
        pdf = made("s.pdf", f"--layout cutout --count 4 {options}")
        return [len(re.findall("easy|medium|hard|expert", side)) for side in text_of(pdf)]

    assert levels("") == [4, 0]
    assert levels("--unsolvable 25%") == [0, 3]


@pytest.mark.parametrize("layout", ["cards", "compact", "cutout"])
def test_the_paper_states_a_time_limit_only_if_it_has_one(made, layout):
    options = f"--count 2 --layout {layout}"
    assert "Time limit: 45 min" in text_of(made("s.pdf", f"{options} --minutes 45"))[0]
    assert "Time limit" not in text_of(made("s.pdf", options))[0]


def test_the_paper_has_lines_for_a_contest(made):
    sheet = text_of(made("s.pdf", "--count 2"))[0]
    assert re.search(r"Name\s+Class\s+Pupil number\s+Date\s+Score", sheet)


def from_the_page(query, hands=None):
    body = json.dumps({"hands": hands}).encode()
    return json.loads(SERVICES["worksheet"].reply({"count": "2"} | query, body, "en").body)


def test_the_page_makes_the_sheet_that_the_command_made(made):
    reply = from_the_page({"seed": "1", "minutes": "5"})
    assert reply["seed"] == "1"
    assert base64.b64decode(reply["pdf"]) == made("s.pdf", "--count 2 --minutes 5")


@pytest.mark.parametrize(
    ("query", "hands"),
    [
        ({"title": "🎉"}, None),
        ({"minutes": "0"}, None),
        ({"unsolvable": "0.15"}, {"name": "a.txt", "text": "3 3 8 8"}),
        ({}, {"name": "a.csv", "text": "cards,hand\n1 2 3 4,3 3 8 8"}),
        ({}, {"name": "a.jsonl", "text": '{"name": "Mei"}'}),
        ({}, {"name": "a.pdf", "text": "%PDF-1.4"}),
    ],
)
def test_the_page_is_told_of_no_option_that_it_lacks(query, hands):
    with pytest.raises(InputError) as refusal:
        from_the_page(query, hands)
    assert "--" not in str(refusal.value)
