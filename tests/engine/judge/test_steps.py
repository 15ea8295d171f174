import operator
from fractions import Fraction

import brute_force
import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24 import check, check_steps, solve

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}


@given(st.lists(st.integers(1, 13), min_size=4, max_size=4), st.randoms(use_true_random=False))
def test_a_step_is_a_dead_end_just_when_brute_force_says_so(cards, chance):
    left, lines, expected = [*cards], [], []
    while len(left) > 1 and "dead_end" not in expected:
        chance.shuffle(left)
        a, b = left.pop(), left.pop()
        op = chance.choice("+-*/" if b else "+-*")
        left.append(OPERATIONS[op](a, b))
        lines.append(f"({a}) {op} ({b}) = {left[-1]} (left: {' '.join(map(str, left))})")
        values = brute_force.values(tuple(sorted(left)))
        expected.append("correct" if 24 in values or (left[1:] and -24 in values) else "dead_end")
    verdicts = check_steps("\n".join(lines), cards)
    assert [verdict.reason for verdict in verdicts] == expected
    assert sorted(verdicts[-1].left) == sorted(left)


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("", []),
        ("13-9=4\n10-4=6\n4*6=24\nAnswer: (13-9)*(10-4) = 24", ["correct"] * 4),
        ("13-9=4 (left: 4 4 9)", ["wrong_cards"]),
        ("13-9=5, 10-4=6", ["false_step"]),
        ("13-9=4, 4+4=24", ["correct", "false_step"]),
        ("13-9=4\n9-4=5", ["correct", "wrong_cards"]),
        ("13-9=4\nHmm, let me think", ["correct", "unreadable"]),
        ("13*10=130\nHmm", ["dead_end"]),
    ],
)
def test_the_verdicts_end_with_the_first_that_is_not_correct(text, reasons):
    assert [verdict.reason for verdict in check_steps(text, "4 9 10 13")] == reasons


def test_what_is_left_is_a_hand_however_large():
    (verdict,) = check_steps("5000*9000=45000000", [5000, 9000, 1000], 45_000)
    assert check(str(solve(verdict.left, 45_000)[0]), verdict.left, 45_000)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("1+2=24, 3+3=6, 6*4=24", "false_step"),
        ("1+2=3, 3+3=6, 6*4=24", "correct"),
    ],
)
def test_a_step_that_falsely_claims_the_target_spoils_the_steps_after_it(answer, reason):
    assert check(answer, "1 2 3 4").reason == reason
