"""Explanations, whose steps the judge must accept as they are printed."""

import re
from itertools import combinations_with_replacement

import pytest

import make24
from make24.engine.method.methods import Method
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import DECKS
from make24.game.coaching.hints import hints_for
from make24.text.language import speaking


def steps_in(lines):
    return [re.sub(r"^[^-(0-9]*|[.。]$", "", line) for line in lines if " = " in line]


def assert_sound(cards, target=24, **options):
    lines = make24.explain(cards, target, **options)
    steps = steps_in(lines)
    if not steps:
        assert lines == ["One card is enough."] and target in cards
        return
    verdicts = make24.check_steps("\n".join(steps), cards, target, **options)
    assert len(verdicts) == len(steps) and all(verdicts), (cards, lines)
    assert make24.check("\n".join(steps), cards, target, **options), (cards, lines)


def test_every_hand_of_four_is_explained_in_steps_that_the_judge_accepts():
    hands = combinations_with_replacement(range(1, 14), 4)
    solvable = [hand for hand in hands if make24.solve_one(hand)]
    assert len(solvable) == 1362
    for hand in solvable:
        assert_sound(hand)


@pytest.mark.parametrize("deck", DECKS)
def test_so_are_hands_of_every_deck(deck):
    for row in make24.puzzles(25, deck=deck, seed=22):
        cards = " ".join(row.get("faces") or map(str, row["cards"]))
        assert_sound(cards, row["target"], deck=deck)


@pytest.mark.parametrize(
    ("cards", "target"),
    [("-1 -2 -3 -18", 24), ("3 8", -24), ("5 5 7", 0), ("1 2 3 4 5 6 7 8", 2026)],
)
def test_so_are_awkward_signs_and_targets(cards, target):
    assert_sound(cards, target)


def test_a_leading_minus_is_explained_though_no_step_on_two_numbers_gives_it():
    steps = "\n".join(steps_in(make24.explain("-3 -8 -1")))
    assert make24.check(steps, "-3 -8 -1")
    assert [verdict.reason for verdict in make24.check_steps(steps, "-3 -8 -1")] == ["dead_end"]


def test_where_cards_may_be_left_out_no_step_only_uses_them_up():
    lines = make24.explain("1 2 3 4 5 8", 560, rules="countdown")
    assert [step for step in steps_in(lines) if step.endswith("= 560")] == ["16 × 35 = 560"]


def test_it_starts_from_a_card_and_asks_before_it_tells():
    assert make24.explain("2 6 6 8") == [
        "There is an 8, so look for 3.",
        "Can 2, 6 and 6 make 3?",
        "6 ÷ 6 = 1.",
        "1 + 2 = 3.",
        "Then 3 × 8 = 24.",
    ]
    with speaking("zh"):
        assert make24.explain("2 6 6 8")[:2] == ["有一个 8，就去凑 3。", "2、6 和 6 能算出 3 吗？"]


def test_a_hint_aims_for_the_pattern_though_an_earlier_step_also_gives_the_target():
    aim, _start = hints_for(Puzzle((3, 3, 11, 13)), Method("3x8"))
    assert str(aim) == "Hint: aim for 3 × 8"


def test_a_hand_with_no_solution_has_no_explanation():
    assert make24.explain("1 1 1 1") == []


@pytest.mark.parametrize(("card", "article"), [(8, "an"), (11, "an"), (18, "an"), (12, "a")])
def test_a_card_has_the_article_that_it_is_spoken_with(card, article):
    first, *_rest = make24.explain([card, 1, 2], 3 * card)
    assert first.startswith(f"There is {article} {card},")
