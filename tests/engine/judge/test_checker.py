import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24 import InputError, check
from make24.engine.judge.verdict import REASONS

LINES = (Path(__file__).parents[2] / "cases" / "answers.jsonl").read_text("utf-8").splitlines()
PIECES = [*"0123 8+-*/()=,{}xA.\n", r"\frac", r"\boxed{", "24", "8/3", "no"]


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=lambda case: case["reason"])
def test_answers_that_other_checkers_misjudge(case):
    verdict = check(case["answer"], case["cards"], case["target"], rules=case["rules"])
    assert verdict.reason == case["reason"]
    assert bool(verdict) == (case["reason"] == "correct")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (r"\left(1+2+3\right) \times 4", "correct"),
        (r"\dfrac{4 \cdot 3 \cdot 2}{1}", "correct"),
        ("[1+3]{2+4}", "correct"),
        ("(1+2+3)*4\n=6*4\n=24", "correct"),
        ("1+3=4; 2+4=6; 4x6", "correct"),
        ("1+2=3, 3+3=7, 7*4=24", "false_step"),
        ("1+3=4, 2+4=6", "wrong_cards"),
        ("1 2*3*4", "unreadable"),
        ("1.0*2*3*4", "unreadable"),
        ("(1+2+3]*4", "unreadable"),
        ("1/0+2^3", "unreadable"),
        ("(" * 50 + "1*2*3*4" + ")" * 50, "correct"),
        ("(" * 51 + "1*2*3*4" + ")" * 51, "unreadable"),
        ("1*2*3*4".ljust(1000), "correct"),
        ("1*2*3*4".ljust(1001), "unreadable"),
        ("No solution.", "has_solution"),
    ],
)
def test_more_ways_of_writing(answer, reason):
    assert check(answer, "1 2 3 4").reason == reason


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("(2+4)*4", "You used 4 too many times"),
        ("(1+2)*4", "You did not use 3."),
        ("2*3*4+1", "That makes 25, not 24."),
        ("2^3*(4-1)", '"^"'),
        ("2*3*4*", 'missing after "2*3*4*"'),
        ("1*2*3*4\x1b[2J", r"\x1b"),
    ],
)
def test_a_message_says_what_to_mend(answer, message):
    assert message in check(answer, "1 2 3 4").message


def test_thirty_cards_can_be_checked_but_not_claimed_unsolvable():
    assert check("+".join(["1"] * 30), [1] * 30, 30)
    with pytest.raises(InputError):
        check("no", [1] * 30)


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gets_a_verdict(text):
    verdict = check(text, "3 3 8 8")
    assert verdict.reason in REASONS
    assert verdict.message.replace("\u3000", " ").isprintable()
