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
