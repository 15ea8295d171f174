import pytest

from make24.engine.judge.extraction import extract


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


def test_a_box_keeps_its_inner_braces():
    assert extract(r"So \boxed{\frac{48}{2}}.") == r"\frac{48}{2}"
