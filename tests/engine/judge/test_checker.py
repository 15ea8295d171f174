import json
from pathlib import Path

import brute_force
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24 import InputError, check, nearest
from make24.engine.judge.verdict import REASONS

CASES = Path(__file__).parents[2] / "cases"
LINES = [
    line
    for name in ("answers.jsonl", "written-answers.jsonl", "more-answers.jsonl")
    for line in (CASES / name).read_text("utf-8").splitlines()
]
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
        ("1.0*2*3*4", "correct"),
        ("1.5*4*(3+1)", "unreadable"),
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


HANDS = st.lists(st.integers(1, 13), min_size=4, max_size=4)
SPELLINGS = [
    lambda text: text.replace("*", "×").replace("/", "÷").replace("-", "−"),
    lambda text: text.replace(" ", "").replace("*", "x"),
    lambda text: "".join(chr(ord(c) + 0xFEE0) if c in "+-()=0123456789" else c for c in text),
    lambda text: text.replace("(", "[").replace(")", "]").replace(" ", "\u00a0"),
    lambda text: text.replace("*", "times").replace("+", "plus"),
    lambda text: text.replace("*", "乘以").replace("-", "减"),
]
WRAPPINGS = ["{}", "解：{}。", "Answer: {}", "1. {}", "“{}” 👍", "\ufeff{}\r\n", "**{}**"]


@given(HANDS, st.sampled_from(SPELLINGS), st.sampled_from(WRAPPINGS), st.booleans())
def test_spelling_never_changes_right_or_wrong(hand, spell, wrapping, in_steps):
    found = nearest(hand)
    written = ", ".join(found.steps) if in_steps else str(found)
    right = brute_force.value(brute_force.parse(str(found))) == 24
    assert bool(check(wrapping.format(spell(written)), hand)) == right


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"1234+-*/() ", "24"]), max_size=12).map("".join),
    st.sampled_from(["", "=24"]),
    st.sampled_from(["standard", "whole", "countdown"]),
)
def test_the_shortcut_for_plain_answers_agrees_with_the_full_reading(text, ending, rules):
    plain, full = (check(text + ending + end, "1 2 3 4", rules=rules) for end in ("", "\u200b"))
    assert plain.reason == full.reason
