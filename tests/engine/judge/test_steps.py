import operator
from fractions import Fraction

import brute_force
import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24 import check, check_steps, moves, solve, solve_one

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}


@given(st.lists(st.integers(1, 13), min_size=4, max_size=4), st.randoms(use_true_random=False))
def test_a_step_is_a_dead_end_just_when_brute_force_says_so(cards, chance):
    left, lines, expected = [*cards], [], []
    while len(left) > 1 and "dead_end" not in expected:
        chance.shuffle(left)
        a, b = left.pop(), left.pop()
        op = chance.choice("+-*/" if b else "+-*")
        left.append(OPERATIONS[op](a, b))
        a, b = (f"({n})" if n < 0 or n.denominator > 1 else n for n in (a, b))
        lines.append(f"{a} {op} {b} = {left[-1]} (left: {' '.join(map(str, left))})")
        expected.append("correct" if 24 in brute_force.values(tuple(sorted(left))) else "dead_end")
    verdicts = check_steps("\n".join(lines), cards)
    assert [verdict.reason for verdict in verdicts] == expected
    assert sorted(verdicts[-1].left) == sorted(left)


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("", []),
        ("13-9=4\n10-4=6\n4*6=24\nAnswer: (13-9)*(10-4) = 24", ["correct"] * 3),
        ("13-9=4\n10-4=6\n4*6=24\nAnswer: (13-9)*(10+4) = 24", ["correct"] * 3 + ["false_step"]),
        ("(13-9)*(10-4)=24\n" * 20, ["correct"]),
        ("13-9=4\n10-4=6\n4*6=24\n" * 15, ["correct"] * 3),
        ("4=4\n" * 50, []),
        ("13-9=4, -10=-6", ["correct", "dead_end"]),
        ("13-9=4\n4=4\n-4=-4\n7\n10-4=6", ["correct"] * 2),
        ("Thought: 9+4 is no use.\nAction: 13 - 9 = 4\nObservation: 4 4 10", ["correct"]),
        ("**Action 1:** 13-9=4\nSo far so good.\n**Action 2:** 10-4=6", ["correct"] * 2),
        ("<think>13+9=22? No.</think>\n<answer>13 - 9 = 4</answer>", ["correct"]),
        ("I subtract. <step>13-9=4</step><step>4+4=8</step>", ["correct", "dead_end"]),
        ('{"action": "13 - 9 = 4"}', ["correct"]),
        ("Input: 4 9 10 13\nSteps:\n13 - 9 = 4 (left: 4 4 10)", ["correct"]),
        ('{"step": "13 - 9 = 4"}', ["correct"]),
        ("13-9=4\n13 - 9 = 4\n10-4=6", ["correct"] * 2),
        ("13-9=4\n10-4=6\nAnswer: (13-9)*(10-4)=24", ["correct"] * 3),
        ("13-9=4\n10-4=6\n4*6=24\n13*10=130", ["correct"] * 3),
        ("13-9=4\n10-4=6\n4*6=24\n<answer>(13-9)*(10-4)</answer>", ["correct"] * 3),
        ("Action: 13-9=4 Action: 10-4=6", ["correct"] * 2),
        ("Thought: try this. Action: 13-9=4", ["correct"]),
        ("Action: combine\nAction Input: 13-9=4", ["correct"]),
        ("13+9=22\nAction: 13-9=4", ["correct"]),
        ("6*4=24\nNext step: 13-9=4", ["wrong_cards"]),
        ("13-9=4\nNext step: 10-4=6\n6*4=24", ["correct"] * 3),
        ("We need 6 and 4.\n**Next step:** 10 - 4 = 6", ["correct"]),
        ("4*9=36\nNo.\n10-4=6\n13-9=4\n6*4=24\n<answer>(10-4)*(13-9)</answer>", ["correct"] * 3),
        ("We want\n6*4=24\n<answer>(10-4)*(13-9)</answer>", ["correct"]),
        ("Action: try 1) ((", ["unreadable"]),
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


def test_no_step_is_paid_after_the_target_is_made():
    verdicts = check_steps("4*6=24\n1+2=3\n3+5=8", "4 6 1 2 5", rules="countdown")
    assert [verdict.step for verdict in verdicts] == ["4*6=24"]


@pytest.mark.parametrize("cards", [(-3, 3, 9), (-2, 2, 6), (-1, 1, -4, 4)])
def test_moves_and_steps_agree_where_a_number_and_its_negative_are_left(cards):
    for target in range(-12, 13):
        for move in moves(cards, target):
            [verdict] = check_steps(move.step, cards, target)
            assert (verdict.reason, sorted(verdict.left)) == (move.reason, sorted(move.left))


def test_a_step_that_only_a_leading_minus_could_finish_is_a_dead_end():
    assert [verdict.reason for verdict in check_steps("5 - 13 = -8", "3 5 13")] == ["dead_end"]


@pytest.mark.parametrize("step", ["6*4=24", "13-9=5", "9/(4-4)=0", "13-9=4 (left: 1)", "what?"])
def test_an_illegal_step_leaves_what_there_was(step):
    assert check_steps(step, "4 9 10 13")[-1].left == (4, 9, 10, 13)


@pytest.mark.parametrize("rules", ["standard", "whole", "countdown"])
def test_the_last_number_is_a_hand_too(rules):
    won, lost = (check_steps(step, "4 6")[0].left for step in ("4*6=24", "4+6=10"))
    assert [str(one) for one in solve(won, rules=rules)] == ["24"] == [str(solve_one(won))]
    assert solve(lost, rules=rules) == [] and solve_one(lost, rules=rules) is None
    assert check("24", won, rules=rules) and not check("10", lost, rules=rules)
    assert moves(won, rules=rules) == []
    assert solve(check("4*6", "4 6").left) and solve(check("eh?", "4 6").left)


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
