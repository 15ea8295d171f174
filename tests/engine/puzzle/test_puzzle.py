import numpy
import pytest

from make24 import InputError, solve
from make24.engine.puzzle.notation import read_puzzle


def read_hand(cards, **options):
    return read_puzzle(cards, **options).cards


@pytest.mark.parametrize(
    "cards",
    [
        "2 6 J 0",
        "26J0",
        "26jt",
        "２６Ｊ０",
        "2，6；11、10",
        "[2, 6, 11, 10]",
        "（2　6　J　10）",
        "2♠ 6♥️ J♦ 10♣",
        "2.0 6.0 11.0 10.0",
        numpy.array([2, 6, 11, 10]),
    ],
)
def test_a_hand_is_read_however_it_is_written(cards):
    assert read_hand(cards) == (2, 6, 11, 10)


def test_zero_is_zero_as_an_integer_or_on_request():
    assert read_hand([0, 5]) == read_hand("0 5", zero=True) == (0, 5)


@pytest.mark.parametrize(
    "cards",
    [
        *(
            "",
            "123",
            "12345",
            "1 2 Z",
            "1 2/0",
            "3-3-8-8",
            "3/3/8/8",
            "2² 4",
            "① 2",
            "٣ 3",
            "1 " + "9" * 5000,
        ),
        *("1 " * 9, "1 1000001", [1], [1, 2.5], [1, True], [1, 10**5000], None, b"12"),
    ],
    ids=lambda cards: "bad",
)
def test_a_bad_hand_raises_one_short_line(cards):
    with pytest.raises(InputError, match=r"\A.{10,150}\Z"):
        solve(cards)


@pytest.mark.parametrize(
    "options", [{"target": 10**10}, {"target": 2.5}, {"rules": "any"}, {"listing": None}]
)
def test_a_bad_option_is_a_value_error(options):
    with pytest.raises(ValueError, match="must be"):
        solve("1 2 3 4", **options)


@pytest.mark.parametrize("number", ["1、", "1. ", "(1) ", "1) ", "①", "第1题：", "１２．"])
def test_a_lists_numbering_is_never_a_card(number):
    assert read_hand(f"{number}2,3,7,8") == (2, 3, 7, 8)


def test_numbering_that_could_be_a_card_is_refused():
    assert read_hand("1、2、3、7、8") == (1, 2, 3, 7, 8)
    with pytest.raises(InputError, match="number of a question"):
        read_hand("1、2,3,7")
