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
    "It cannot be done with addition alone.",
    "I can't find a simpler one.",
    "There is no way to simplify this further.",
    "At first it seemed impossible.",
    "At first I thought there was no solution.",
    "The puzzle is not unsolvable.",
    "There is no solution using only addition.",
    "Without multiplication, there is no solution.",
    "每个数字不能重复使用，最后得到24。",
    "没有解释的必要。",
    "只用加减法无法得到24。",
    "之前的尝试不对，这个是对的。",
    f"Check: {RIGHT} - 24 = 0",
    r"Check: 4*6 = \boxed{24}",
    "This works because 4*6 = 24.",
    "The cards 2-3-7-8 are each used once.",
    f"Note that {WRONG} = 20, which is not 24.",
    f"The first attempt, {WRONG} = 20, was too small.",
    f"A friend suggested {WRONG}, but I keep my answer.",
    f"I tried {WRONG}. That is wrong.",
    "Neat, isn't it?",
    "The correct answer is 24, since 6 * 4 = 24.",
    "The correct solution is shown above, where 7-3=4 and 8-2=6.",
    "No correction needed, as 6 * 4 = 24.",
    "把加法改为乘法后得到 6×4=24。",
    "No, it does not reuse any number.",
    "Division is not possible, so I used multiplication.",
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
    "That can't be right.",
    "That cannot be correct.",
    "But this gives 25, not 24.",
    "Sorry, I take that back.",
    "No, that uses 3 twice.",
    "这不等于24。",
    "这不是24。",
    "但这不符合要求。",
]
SECOND_THOUGHTS = [
    "Oops, I meant {}.",
    "Or rather {}",
    "That is wrong. It is {} = 24.",
    "更正：{}",
    "Hmm. Actually, {}",
    "Let me redo it. The expression {} gives 24.",
    "Let me check. Using another way, {} equals 24.",
    "Let me check. So the final expression is {}.",
    "The correct one is {}.",
    "Let me look again. We can see that {} = 24.",
    "The correct expression is:\n{}",
]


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
        ("no solution, since we can only make 4.", True),
        ("no solution (the maximum is 4)", True),
        ("No solution. The largest value is 1+1+1+1 = 4, which is not 24.", True),
        (
            "There is no solution using only addition, subtraction, multiplication and division.",
            True,
        ),
        ("I couldn't find a valid arithmetic expression that equals 24.", True),
        ("I cannot find an answer for these.", True),
        ("I cannot find a sequence of operations that makes 24.", True),
        ("There is no way to create 24 from these numbers.", True),
        ("After careful thought, there is no solution.", True),
        ("No solution exists. Let's try another set of numbers!", True),
        ("无法用1，1，1，1得到24。", True),
        ("无法通过加，减，乘，除得到24。", True),
        ("这组数字无解。请换一组数字再试。", True),
        ("无解，因为最大只能得到4。", True),
        ("无解。因为最大值是1+1+1+1=4，不等于24。", True),
        ("1+1+1+1 or no solution", False),
        ("no solution or 1+1+1+1", False),
        ("1+1+1+1, otherwise no solution", False),
        ("I cannot give you that.", False),
        ("Sorry, I can't make images.", False),
        ("It is not true that there is no solution.", False),
        ("Using only addition there is no solution.", False),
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


@pytest.mark.parametrize(
    ("output", "paid"),
    [
        (f"<answer>{RIGHT}</answer>\nOops, I meant:\n2+3=5\n5+7=12\n12+8=20", 0),
        (f"<answer>{WRONG}</answer>\nOops, I meant:\n7-3=4\n8-2=6\n4*6=24", 1),
        (f"<answer>{RIGHT}</answer> The correct expression is 12*2 = 24.", 0),
        (f"<answer>{RIGHT}</answer> Actually it should be 13 + 10 + 1 = 24.", 0),
        (f"<answer>{WRONG}</answer> It is either 2*3+7+8 or {RIGHT}", 0),
        (f"<answer>{WRONG}</answer> I meant 2*3+7+8 or {RIGHT}", 0),
        (f"<answer>{WRONG}</answer> I meant {RIGHT}. That is wrong.", 0),
        (f"<answer>{WRONG}</answer> A friend suggested {RIGHT}, but I keep my answer.", 0),
        (f"<answer>no solution</answer> Actually {RIGHT} = 24.", 1),
        (f"答案：无解\n等等，{RIGHT}=24。", 1),
        (f"<answer>{RIGHT}</answer> Actually, these numbers cannot be combined to reach 24.", 0),
        (f"<answer>{RIGHT}</answer> I conclude that no valid expression exists.", 0),
        (f"<answer>{RIGHT}</answer><|endoftext|>assistantfinal 1+1", 1),
        (f"The answer is not {RIGHT}.", 0),
        (f"答案不是{RIGHT}。", 0),
        (f"This is wrong: \\boxed{{{RIGHT}}}", 0),
        (f"Fixing what was wrong: **Answer:** {RIGHT}", 1),
        (f"That attempt failed **Answer:** {RIGHT}", 1),
        (f"\\boxed{{{RIGHT}}}, isn't it?", 1),
        (f"The expression is {RIGHT}.\n\n\\[ 4 \\times 6 = 24 \\]\n\n\\boxed{{24}}", 1),
        (f"{RIGHT} is wrong.\n4*6 = 24", 0),
        (f"analysisTry {WRONG}.assistantfinal{RIGHT} = 24", 1),
    ],
)
def test_what_takes_an_answers_place_and_what_does_not(output, paid):
    assert compute_score("", output, [2, 3, 7, 8]) == paid


@pytest.mark.parametrize(
    ("output", "paid"),
    [
        ("<answer>no solution</answer> The maximum is 4, which is not 24.", 1),
        ("<answer>no solution</answer>\n1+1+1+1 = 4\n(1+1)*(1+1) = 4", 1),
        ("Answer: no solution\nActually, the largest value is (1+1)*(1+1) = 4.", 1),
        ("答案：无解\n例如 1+1+1+1=4，(1+1)×(1+1)=4 等等，都小于24。", 1),
        ("<answer>no solution</answer>\n所有组合都不符合要求。", 1),
        ("<answer>no solution</answer> That is wrong.", 0),
        ("1+1+1+1 = 4. That's impossible. Let me try another", 0),
        ("Try 1+1+1+1 = 4. That is too small. No.", 0),
    ],
)
def test_a_claim_stands_with_its_reasons_and_is_none_in_mid_search(output, paid):
    assert compute_score("", output, [1, 1, 1, 1]) == paid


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


@pytest.mark.parametrize("mark", MARKS)
def test_an_output_may_be_cut_off_anywhere(mark):
    working = f"Let me try:\n1) {WRONG} = 20\n2) (({RIGHT})) = \\boxed{{24}}\n"
    output = f"{working}{mark.format(RIGHT)}\nOops, I meant:\n1) (({WRONG}))"
    scores = {compute_score("", output[:end], [2, 3, 7, 8]) for end in range(len(output))}
    assert scores == {0, 1}


def test_deep_nesting_is_wrong_and_no_crash():
    assert not check(extract("\\boxed" + "{" * 1_000_000), "2 3 7 8")
    nested = "(7-3)*(8-2)"
    for _ in range(600):
        nested = [nested]
    assert trl_reward(completions=[nested], nums=[[2, 3, 7, 8]]) == [0]


@pytest.mark.parametrize(("remarks", "found"), [(3, True), (4, False)])
def test_an_answer_with_no_mark_must_be_in_the_last_four_sentences(remarks, found):
    assert check(extract("So 4*6 = 24." + " That was fun." * remarks), "4 6").correct == found


@pytest.mark.parametrize(
    ("marked", "then", "replaced"),
    [
        ("1+2+3 = 6", "The product 1*2*3 gives 6.", True),
        ("1+2+3 = 6", "The value (1+3)*6 gives 24.", False),
        ("4*3*2", "The value (1+3)*6 gives 24.", True),
        ("4*3*2", "The product 1*2*3 gives 6.", False),
    ],
)
def test_a_later_answer_replaces_the_mark_only_if_it_is_said_to_reach_the_same_goal(
    marked, then, replaced
):
    assert (extract(f"<answer>{marked}</answer> {then}") != marked) == replaced
