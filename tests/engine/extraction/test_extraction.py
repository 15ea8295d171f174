import json
from pathlib import Path
from random import Random

import pytest
from fuzzing import try_one
from hypothesis import given
from hypothesis import strategies as st

from make24 import check, extract
from make24.rewards import compute_score, trl_reward


@pytest.mark.parametrize(
    "output",
    [
        "<answer>no</answer> or <ANSWER> 4*6 </ANSWER>\n\\boxed{1}\nAnswer: 2",
        "<answer>4*6</answer> and then <answer>cut sho",
        "Stopped at the closing tag: <answer>4*6",
        "\\boxed{1} so $\\boxed{4*6}$ \\boxed{cut {short}\nAnswer: 2",
        "Answer: 1\nanswer: 4*6\nI hope that helps.",
        "**Answer:**\n\n`4*6`\nDone.",
        "思考\r\n答案：4*6\r\n完毕",
        "First this.\n**4*6**\n\n",
        "<think><answer>1</answer></think>4*6",
        "opened by the prompt \\boxed{1}</think>4*6",
        "4*6<think>never closed\nAnswer: 1",
    ],
)
def test_where_the_answer_is_taken_from(output):
    assert extract(output) == "4*6"


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ("<answer>3*8</answer>\nAnswer: 4*6\nDone.", "4*6"),
        ("<answer>3*8</answer>\n\\boxed{4*6}", "4*6"),
        ("\\boxed{3*8}\nAnswer: no solution", "no solution"),
        ("<answer>3*8</answer>\n\\boxed{24}", "3*8"),
        ("<answer>3*8</answer>\nExpression: 4*6", "3*8"),
    ],
)
def test_a_later_and_weaker_mark_counts_only_if_it_gives_an_answer(output, answer):
    assert extract(output) == answer


def test_a_box_keeps_its_inner_braces():
    assert extract(r"So \boxed{\frac{48}{2}}.") == r"\frac{48}{2}"


OUTPUTS = [
    json.loads(line)
    for name in ("outputs.jsonl", "more-outputs.jsonl")
    for line in (Path(__file__).parents[2] / "cases" / name).read_text("utf-8").splitlines()
]
MARKS = [
    "<answer>{}</answer>",
    "\\boxed{{{}}}",
    "**Final answer:** {} = 24",
    "So the answer is {}.",
    "```\n{}\n```",
    "#### {}",
    "答案：{}",
]
HIDDEN = ["<think>{}</think>", "<scratchpad>{}</scratchpad>", "[THINK]{}[/THINK]"]


@pytest.mark.parametrize("case", OUTPUTS)
def test_outputs_as_models_write_them(case):
    assert compute_score("", case["output"], case | {"output": None}) == case["expected"]


@pytest.mark.parametrize("case", OUTPUTS)
def test_strict_pays_no_more_than_the_default(case):
    truth = case | {"output": None}
    loose, strict = (
        compute_score("", case["output"], truth, format_score=0.1, strict=strict)
        for strict in (False, True)
    )
    assert strict in (0, loose)


RIGHT, WRONG = "(7-3)*(8-2)", "2+3+7+8"
HARMLESS = [
    "Actually, there are other ways too.",
    "No number is used twice, and nothing is wrong with it.",
    "It does not use any card twice.",
    "This is not the only solution.",
    "Let me know if this is wrong.",
    "My first attempt was wrong.",
    "Check: 7-3 = 4, 8-2 = 6, and 4*6 = 24.",
    r"Indeed, \( (7 - 3) \times (8 - 2) = 4 \times 6 = 24 \).",
    f"By contrast, {WRONG} does not work.",
    "There is no other solution.",
    "Good. Very good. That is wrong of me to say.",
    "验算：没有错，结果应该是24。",
]
DENIALS = [
    "That is incorrect.",
    "No.",
    "Wait, no.",
    "Hmm, this doesn't work.",
    "But that isn't right.",
    "I made a mistake.",
    "不对。",
    "这个答案是错的。",
]
SECOND_THOUGHTS = ["Oops, I meant {}.", "Or rather {}", "That is wrong. It is {} = 24.", "更正：{}"]


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_marked_answer_stands_unless_denied_or_replaced(mark, gap):
    def paid(answer, afterwards):
        marked = mark.format(answer)
        ends_its_line = "\n" if mark.startswith("```") else "" if marked[-1] in ">}." else "."
        return compute_score("", f"{marked}{ends_its_line}{gap}{afterwards}", [2, 3, 7, 8])

    harmless = [] if mark.startswith("```") else HARMLESS  # A fence alone is no mark.
    assert [words for words in harmless if not paid(RIGHT, words)] == []
    assert [words for words in DENIALS if paid(RIGHT, words)] == []
    assert [words for words in SECOND_THOUGHTS if paid(RIGHT, words.format(WRONG))] == []
    assert [words for words in SECOND_THOUGHTS if not paid(WRONG, words.format(RIGHT))] == []


@pytest.mark.parametrize(
    "wrapping", ["1+1=2 (left: 1 1 2)\n{}", "Answer: {}", "<answer>{}</answer>"]
)
@pytest.mark.parametrize(
    ("words", "claims"),
    [
        ("There is no possible way to obtain 24 in this case.", True),
        ("Sorry, these numbers cannot be combined to reach 24.", True),
        ("This input does not have a solution.", True),
        ("It isn't possible to get 24 using only basic operations (+ - * /).", True),
        ("There is no solution. The closest is (1+1)*(1+1) = 4.", True),
        ("No valid expression exists, as the numbers are too small.", True),
        ("用这四个数无法通过加减乘除得到24。", True),
        ("It is impossible to make 6.", False),
        ("Maybe there is no solution.", False),
        ("It is not impossible.", False),
        ("Is there no solution?", False),
        ("We cannot reach 24 this way.", False),
        ("There is no solution, or it is (1+1)*(1+1).", False),
    ],
)
def test_a_claim_of_no_solution_in_a_models_words(wrapping, words, claims):
    assert compute_score("", wrapping.format(words), [1, 1, 1, 1]) == claims


@pytest.mark.parametrize(
    ("output", "paid"),
    [
        (f"<think>Hmm. <answer>{RIGHT}</answer></think>", 1),
        (f"<think>Hmm. <answer>{RIGHT}</answer>\nUser: and 1 1 1 1?", 1),
        (f"<answer>{RIGHT}</answer><think>No. <answer>{WRONG}</answer>", 0),
        (f"{RIGHT} = 24\n<answer>24</answer>", 1),
        (f"{RIGHT} = 24\n\\boxed{{23}}", 0),
        (f"{RIGHT}\n\\boxed{{23}}", 0),
        (f"{RIGHT} = 24 is wrong.\n\\boxed{{24}}", 0),
        (f'{{\n"answer": 24,\n"expression": "{RIGHT}"\n}}', 1),
        (f"The answer is not \\boxed{{{RIGHT}}}", 0),
    ],
)
def test_an_answer_that_ends_the_thinking_and_a_mark_that_holds_only_the_target(output, paid):
    assert compute_score("", output, [2, 3, 7, 8]) == paid


@given(st.sampled_from(MARKS), st.sampled_from(MARKS), st.sampled_from(HIDDEN), st.booleans())
def test_only_the_answer_of_the_turn_counts(mark, other_mark, hiding, right):
    given, decoy = ("(7-3)*(8-2)", "2+3+7+8")[:: 1 if right else -1]
    decoy = other_mark.format(decoy)
    output = f"{hiding.format(decoy)}\n{mark.format(given)}<|im_end|>\n{decoy}"
    assert bool(check(extract(output), "2 3 7 8")) == right


def test_mangled_text_gives_only_verdicts():
    chance = Random(1)
    reasons = {try_one(chance).reason for _ in range(1500)}
    # Text that is mangled past all reading would never reach the later parts of the judge.
    assert reasons >= {"unreadable", "false_step", "wrong_cards", "wrong_value", "correct"}


def test_deep_nesting_is_wrong_and_no_crash():
    assert not check(extract("\\boxed" + "{" * 1_000_000), "2 3 7 8")
    nested = "(7-3)*(8-2)"
    for _ in range(600):
        nested = [nested]
    assert trl_reward(completions=[nested], nums=[[2, 3, 7, 8]]) == [0]
