import pytest

from make24 import check, check_steps
from make24.engine.extraction import extract


@pytest.mark.parametrize(
    ("answer", "cards", "reason"),
    [
        ("12 : 2 x 4 x 1", "1 2 4 12", "correct"),
        ("12: 2x4x1", "1 2 4 12", "correct"),
        ("12：2×4×1", "1 2 4 12", "correct"),
        ("q:2xax4", "1 2 4 12", "correct"),
        ("6:(1-3:4)", "1 3 4 6", "correct"),
        ("1:2=0.5, 2:0.5=4, 4x6=24", "1 2 2 6", "correct"),
        ("1) 1:2=0.5, 2) 2:0.5=4, 3) 4x6=24", "1 2 2 6", "correct"),
        ("1:1+2=3, 2:3+3=6, 3:6x4=24", "1 2 3 4", "correct"),
        ("1：1×2×3×4", "1 2 3 4", "correct"),
        ("12: 1*2*3*4", "1 2 3 4", "correct"),
        ("12:1*2*3*4", "1 2 3 4", "wrong_cards"),
        ("2:12x4x1", "1 2 4 12", "wrong_value"),
        ("6:2(1+3)", "1 2 3 6", "unreadable"),
        ("1*2*3*4:", "1 2 3 4", "unreadable"),
    ],
)
def test_a_colon_divides_unless_it_ends_a_list_number(answer, cards, reason):
    assert check(answer, cards).reason == reason


@pytest.mark.parametrize("answer", ["1 2 4 12: 12/2*4*1", "(1, 2, 4, 12)：12/2*4*1", "12:2x4x1"])
def test_a_colon_after_a_list_of_cards_is_not_a_part_of_a_models_answer(answer):
    assert check(extract(f"Answer: {answer}"), "1 2 4 12")


def test_a_first_step_may_divide_with_a_colon():
    (verdict,) = check_steps("12: 2=6", "1 2 4 12")
    assert verdict
    assert sorted(verdict.left) == [1, 4, 6]


@pytest.mark.parametrize(
    ("answer", "cards"),
    [
        ("*q*2*a*a*", "Q 2 A A"),
        ("axq*2*a", "Q 2 A A"),
        ("I GOT **Q*2*A*A**", "Q 2 A A"),
        ("I got *q*2*a*a*", "Q 2 A A"),
        ("【a+a】*q*a", "Q A A A"),
        ("½*4*q", "1/2 4 Q"),
    ],
)
def test_a_star_beside_a_card_multiplies(answer, cards):
    assert check(answer, cards)


def test_a_rounded_negative_decimal_is_still_refused():
    assert check("(-1)/3=-0.33, (-8)/(-0.33)=24", "-1 3 -8").reason == "unreadable"
