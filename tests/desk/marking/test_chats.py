"""Marking a pasted group chat: result lines among its noise, and answers from paper."""

from functools import cache
from pathlib import Path

import pytest
from chat_maker import SHAPES, as_a_chat, homework_of, sent_back, term_of_homework
from openpyxl import load_workbook

from make24.game.racing.runs import Played, Run, code_of, result_line

WEEK = homework_of("Week 3", (1, 2, 3, 4), (3, 3, 8, 8), (1, 3, 3, 5))
SET = ("Teacher", f"Week 3\n(1) A 2 3 4\n(2) 3 3 8 8\n(3) A 3 3 5\n{code_of(WEEK)}")
MEI = sent_back(WEEK, "Mei", "rhm")
term = cache(term_of_homework)


def chat(mark, messages, *options, shape="WhatsApp Web"):
    Path("chat.txt").write_text(as_a_chat(messages, shape), "utf-8")
    return mark("chat.txt", *options)


def scores(pupils):
    return {pupil["name"]: pupil["score"] for pupil in pupils}


@pytest.mark.parametrize(
    ("shape", "size"), [("WeChat 4", (45, 20)), *((shape, (12, 3)) for shape in SHAPES)]
)
def test_every_line_is_found_in_the_noise_and_is_its_own_pupils(mark, shape, size):
    messages, expected = term(1, *size)
    status, pupils, err = chat(mark, messages, shape=shape)
    found = {one["name"]: [week["score"] for week in one["homework"]] for one in pupils}
    assert (status, found) == (0, expected), err
    assert "twice" not in err


def test_a_line_alone_is_enough_and_says_which_hands_had_help(mark):
    Path("chat.txt").write_text(MEI, "utf-8")
    (mei,) = mark("chat.txt", "-o", "out.xlsx")[1]
    assert (mei["name"], mei["score"], mei["out_of"], mei["helped"]) == ("Mei", 2, 3, 1)
    assert mei["reasons"] == ["correct", "correct", "gave_up"]
    assert [*load_workbook("out.xlsx")["Scores"].values][1][-3:] == ("✓", "☑", "✗")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "damage",
    [
        lambda line: line[:-9],
        lambda line: line[: line.index("M24") + 5],
        lambda line: line[: line.index("M24")],
        lambda line: line[:-20] + ("0" if line[-20] != "0" else "1") + line[-19:],
        lambda line: line.replace("1/3", "3/3"),
        lambda line: line.replace("Tom", "Tommy"),
        lambda line: line.replace("1/3", "1/1"),
        lambda line: MEI.replace("Mei", "Tom"),
    ],
)
def test_a_line_that_was_cut_or_altered_earns_nothing_and_is_named(mark, shape, damage):
    toms = damage(sent_back(WEEK, "Tom", "rmm"))
    status, pupils, err = chat(mark, [("Sue", MEI), ("Tom's dad", toms)], shape=shape)
    assert (status, scores(pupils)) == (2, {"Mei": 2})
    assert "From Tom's dad: \"make24 Week 3 Tom" in err


def test_the_later_of_two_lines_counts_even_if_the_earlier_is_sent_again(mark):
    _, pupils, err = chat(mark, [("A", MEI), ("A", sent_back(WEEK, "mei", "rrr")), ("B", MEI)])
    assert (scores(pupils), err.count("answered twice")) == ({"mei": 3}, 1)


def test_who_is_missing_is_named_in_a_reminder(make24, mark):
    Path("class.txt").write_text("Mei\nTom\nBo", "utf-8")
    chat(mark, [SET, ("Sue", MEI), ("Joe", sent_back(WEEK, "Bo", "rmr"))])
    err = make24("mark", "chat.txt", "--class-list", "class.txt").err
    assert "To post: Week 3: we are still waiting for Tom." in err
    assert "2: 3 3 8 8 (50%)" in err


@pytest.mark.parametrize(
    "answers",
    [
        " 1×2×3×4；8÷(3-8÷3)；不会",
        " 1*2*3*4 8/(3-8/3) don't know",
        "：①1×2×3×4=24 ②8÷（3－8÷3）=24 ③不会做 谢谢老师",
        " (1) (1+2+3)*4 (2) 8/(3-8/3) (3) no idea",
        " (1)1*2*3*4(2)8/(3-8/3)(3)不会",
        "\n1. 1*2*3*4\n2. 8/(3-8/3)\n3. 不会",
        "\n1.A*2*3*4\n2.8/(3-8/3)\n3.I don’t know",
        "\n第2题 8÷(3-8÷3)\n第3题 不会\n第1题 1+2=3，3+3=6，6×4=24",
        " 1+2=3, 3+3=6, 6*4=24\n3 3 8 8: 8 / (3 - 8 / 3)\n不会",
    ],
)
def test_answers_from_paper_go_into_the_same_gradebook(mark, answers):
    first = f"#接龙\n{SET[1]}\n\n1. 小明{answers}"
    second = f"{first}\n2. Bo Li 不会 3+3+8+8 (3+5)×3×1\n3. Cy"
    status, pupils, err = chat(mark, [SET, ("Sue", MEI), ("Joe", first), ("Al", second)])
    assert (status, scores(pupils)) == (0, {"Mei": 2, "小明": 2, "Bo Li": 1, "Cy": None}), err
    assert pupils[1]["reasons"] == ["correct", "correct", "gave_up"]
    assert pupils[2]["reasons"] == ["gave_up", "wrong_value", "correct"]
    assert "twice" not in err


def test_a_list_needs_no_code_if_it_names_its_hands(mark):
    text = "#接龙\n(1) 1 2 3 4\n(2) 1 3 3 5\n1. 小明 3+5×3×1 1×2×3×4\n2. 小红 不会 (3+5)×3×1"
    assert scores(chat(mark, [("A", text)], "-o", "out.xlsx")[1]) == {"小明": 1, "小红": 1}
    assert "needs brackets" in load_workbook("out.xlsx")["Answers"]["E3"].value


def test_answers_outside_a_list_are_offered_and_not_taken(mark):
    messages = [SET, ("Sue", MEI), ("Teacher", "The second is 8/(3-8/3)")]
    status, pupils, err = chat(mark, messages)
    assert (status, scores(pupils)) == (0, {"Mei": 2}) and '--row "7=pupil"' in err
    assert scores(chat(mark, messages, "--row", "7=pupil")[1]) == {"Mei": 2, "Teacher": 1}


def test_a_race_is_marked_alone_but_is_no_homework(mark):
    race = result_line(Run("race", (Played(WEEK.hands[0].puzzle, 5, "1*2*3*4"),), name="Tom"))
    assert scores(chat(mark, [("Joe", race)])[1]) == {"Tom": 1}
    assert scores(chat(mark, [("Joe", race), ("Sue", MEI)])[1]) == {"Mei": 2}


def test_several_weeks_give_a_grid_by_method_and_text_stays_text(mark):
    products = homework_of("=HYPERLINK(1)", (1, 1, 3, 8), (1, 1, 4, 6))
    fractions = homework_of("\x1b[2J", (3, 3, 8, 8), (1, 5, 5, 5))
    lines = [sent_back(products, "=1+1", "rr"), sent_back(fractions, "=1+1", "hm")]
    lines += [sent_back(fractions, "Tom", "rm")]
    _, _, err = chat(mark, [("A", line) for line in lines], "-o", "out.xlsx")
    book = load_workbook("out.xlsx")
    assert [row[:2] for row in book["Methods"].values] == [
        ("Name", "Hands that need fractions"),
        ("The whole class", "25%"),
        ("=1+1", "0/2"),
        ("Tom", "1/2"),
    ]
    assert [row[-2:] for row in book["Scores"].values][1:] == [(2, 1), ("Missing", 1)]
    assert "\x1b" not in err
    assert not any(cell.data_type == "f" for tab in book for row in tab.rows for cell in row)


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        ((1, 2, 3, 4), "2×3=6 6×4=24 24×1=24"),
        ((1, 2, 3, 4), "1*2=2,3*4=12,2*12=24"),
        ((1, 2, 3, 4), "(1+3) (2+4)"),
        ((2, 2, 4, 6), "4*6=24，2-2=0，24+0=24"),
        ((1, 5, 5, 5), "1/5=0.2 5-0.2=4.8 4.8*5=24"),
        ((3, 3, 8, 8), "8÷3=8/3 3-8/3=1/3 8÷1/3=24"),
        ((2, 3, 4, 6), "4*6*【3-2】"),
        ((2, 3, 4, 6), "2 3 4 6: 4x6x(3-2)"),
    ],
)
def test_an_answer_is_not_cut_where_the_judge_would_take_it_whole(mark, hand, answer):
    code = code_of(homework_of("Week 3", hand, (6, 6, 6, 6)))
    assert scores(chat(mark, [("T", code), ("A", f"1. Tom {answer} 6+6+6+6")])[1]) == {"Tom": 2}
    cards = " ".join(map(str, hand))
    assert scores(chat(mark, [("T", f"Make 24 with {cards}:\n1. Tom {answer}")])[1]) == {"Tom": 1}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Mei 138-1234-5678", {}),
        ("1. Ann 1*2*3*4\n2. Ben 1*2*3*4", {"Ann": 1, "Ben": 1}),
        ("1. 带水杯\n2. 遇到不会的题先跳过\n3. Say if it is too hard", {}),
        ("Does make24 work on iOS 16/17?", {}),
        ("1. 四(2)小刚 1*2*3*4\n2. 四(2)小红 1+2+3+4", {"四(2)小刚": 1, "四(2)小红": 0}),
        ("1. 小刚(12) 1*2*3*4\n2. 小刚(13) 1+2+3+4", {"小刚(12)": 1, "小刚(13)": 0}),
        ("1. Tom 1+2+3+4\n2. 🌹 1*2*3*4\n3. 7 (1) 1*2*3*4", {"Tom": 0, "🌹": 1, "7": 1}),
        ("1. Tom\n1. 1*2*3*4\n2. 没做\n3. (3+5)*3*1 谢谢老师", {"Tom": 2}),
        ("1. 小红\n答案:\n(1) 1*2*3*4\n(2) 8/(3-8/3) thanks", {"小红": 2}),
        ("1. Ann (1) 1×2×3×4 2. Ben (2) 8÷(3-8÷3)\n3 Gus 不会", {"Ann": 1, "Ben": 1, "Gus": 0}),
        ("1. Ann 1+2+3+4\nHere are the answers\n1*2*3*4", {"Ann": 0}),
        ("1. 赵六 已完成 第一题1×2×3×4\n2. 周八 请假", {"赵六": 1, "周八": None}),
        ("「加油\n1. Tom 1*2*3*4", {"Tom": 1}),
        (f"{sent_back(WEEK, 'Işık', 'rrm')} {sent_back(WEEK, 'Bo', 'rmm')}", {"Işık": 2, "Bo": 1}),
    ],
)
def test_nobody_is_invented_lost_or_given_anothers_answers(mark, text, expected):
    status, pupils, err = chat(mark, [SET, ("Sue", MEI), ("Joe", text)])
    assert (status, scores(pupils)) == (0, {"Mei": 2} | expected), err


def test_two_children_in_one_item_are_asked_about(mark):
    status, pupils, err = chat(mark, [SET, ("Joe", "1. Ann (1) 1×2×3×4 Ben (1) 1+2+3+4")])
    assert (status, pupils) == (2, []) and "two pupils" in err


def test_a_cut_line_beside_a_whole_one_is_named(mark):
    assert chat(mark, [("Joe", f"{sent_back(WEEK, 'Bo', 'rmm')[:-8]} {MEI}")])[0] == 2


def test_the_same_reply_counts_in_each_week(mark):
    later = homework_of("Week 4", (6, 6, 6, 6))
    messages = [SET, ("A", "1. Al 1*2*3*4\n2. Bo 不会"), ("T", code_of(later)), ("A", "1. Bo 不会")]
    al, bo = chat(mark, messages)[1]
    assert [week["score"] for week in bo["homework"]] == [0, 0]
    assert (al["score"], al["out_of"]) == (1, 4)


def test_the_chats_of_two_classes_keep_their_namesakes_apart(mark):
    for name, other in ("4A", "Tom"), ("4B", "Bo"):
        lines = [
            sent_back(WEEK, "Mei", "rrr" if name == "4A" else "rmm"),
            sent_back(WEEK, other, "rmm"),
        ]
        Path(f"{name}.txt").write_text("\n".join(lines), "utf-8")
    meis = [
        (one["class"], one["score"]) for one in mark("4A.txt", "4B.txt")[1] if one["name"] == "Mei"
    ]
    assert meis == [("4A", 3), ("4B", 1)]


@pytest.mark.parametrize(
    ("said", "offered"),
    [("Tom 1*2*3*4", True), ("「Tom：1*2*3*4」\n- - - - - - - - - - - - - - -\nWell done", False)],
)
def test_answers_outside_a_list_are_pointed_out_unless_they_are_quoted(mark, said, offered):
    status, pupils, err = chat(mark, [SET, ("Sue", MEI), ("Joe", said)])
    assert (status, scores(pupils)) == (0, {"Mei": 2})
    assert ("1*2*3*4" in err) == offered
