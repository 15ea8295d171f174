"""A run's code and its result line."""

import re
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24 import check
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.notation import read_puzzle
from make24.game.kind import Occasion
from make24.game.kinds import checked, new_match
from make24.game.racing.runs import Played, Run, code_of, result_line, run_in
from make24.game.settings import Settings, usual_for
from make24.text.errors import InputError
from make24.text.language import language

MEIS = Run(
    "race",
    (
        Played(read_puzzle("3 3 8 8"), 41.5, "8 / (3 - 8 / 3)"),
        Played(read_puzzle("A 2 Q K"), 250),
        Played(read_puzzle("4 6 1 1"), 3.2, "4 * 6 * 1 * 1", helped=True),
    ),
    seconds=300,
    title="2026-03-14",
    name="小梅",
)
# As format A first wrote it.
MEIS_CODE = "M24A027NFBUOFGIYC2A1DE56EIVHC0XVA2KZ7S460HWD5NEK5L9A1N2RTV38JW48H45T26TC1MSYXW5"


def dealt_run(deck, count, seed=1):
    chance = Random(seed)
    chosen = checked(usual_for(deck, Settings())._replace(seconds=0, lives=0))
    match = new_match(chosen, Occasion(date.min, seed))
    match.join("she")
    hands = []
    for _hand in range(count):
        deal = match.begin(0).deal
        match.answer("she", match.number, str(deal.solution), 0)
        hands.append(Played(deal.puzzle, chance.randrange(10, 999) / 10, str(deal.solution)))
    return Run("race", tuple(hands))


def facts(run):
    return [(hand.puzzle.cards, hand.puzzle.target, hand.seconds, hand.mark) for hand in run.hands]


def test_a_code_of_the_first_format_opens_whole():
    run = run_in(MEIS_CODE)
    assert (run.game, run.seconds, run.title, run.name) == ("race", 300, "2026-03-14", "小梅")
    assert facts(run) == facts(MEIS) and run.hands[0].answer == "8 / (3 - 8 / 3)"


@pytest.mark.parametrize("deck", DECKS)
@settings(max_examples=4)
@given(seed=st.integers(0, 999), count=st.integers(1, 3), name=st.text("aZ9小梅🙂", max_size=7))
def test_a_run_in_any_deck_comes_back_with_right_answers(deck, seed, count, name):
    run = dealt_run(deck, count, seed)._replace(name=name)
    back = run_in(code_of(run))
    assert (facts(back), back.name) == (facts(run), name)
    for hand in back.hands:
        assert check(hand.answer, hand.puzzle.cards, hand.puzzle.target, deck=deck).correct


def test_a_cut_or_changed_code_is_refused_and_is_never_another_game():
    spoilt = [MEIS_CODE[:length] for length in range(len(MEIS_CODE))]
    for place in range(len(MEIS_CODE)):
        before, after = MEIS_CODE[:place], MEIS_CODE[place + 1 :]
        spoilt += [before + other + after for other in ["", *"23456789ABCDEFGHJKMNPQRSTVWXYZ"]]
    for code in set(spoilt) - {MEIS_CODE}:
        with pytest.raises(InputError):
            run_in(code)


@pytest.mark.parametrize(
    "pasted",
    [
        f"[10:02] Mei: make24 2/3 in 295 s {MEIS_CODE}\nCan you beat that?",
        f"来比一比{MEIS_CODE.lower()}。",
        f"https://example.org/#challenge?{MEIS_CODE}",
        f"{MEIS_CODE[:20]}\n{MEIS_CODE[20:]}",
        f"> {MEIS_CODE[:20]}-\n> {MEIS_CODE[20:]}",
        "".join(chr(ord(letter) + 0xFEE0) for letter in MEIS_CODE),
    ],
)
def test_a_code_is_found_in_what_a_chat_makes_of_it(pasted):
    assert facts(run_in(pasted)) == facts(MEIS)


def test_two_different_codes_are_not_guessed_between():
    with pytest.raises(InputError, match="several"):
        run_in(f"{MEIS_CODE} {code_of(MEIS._replace(name='Tom'))}")


@pytest.mark.parametrize("answer", ["-(5-9)*6*1", "(9-5)*6*1", "-6*(5-9)/1", "6/(-1/(5-9))"])
def test_a_right_answer_with_a_leading_minus_keeps_its_credit(answer):
    assert run_in(code_of(Run("race", (Played(read_puzzle("1 5 6 9"), 5, answer),)))).solved == 1


def test_a_wrong_answer_gets_no_credit():
    boast = MEIS._replace(hands=(MEIS.hands[0]._replace(answer="3 + 3 + 8 + 8"),))
    assert run_in(code_of(boast)).solved == 0


@pytest.mark.parametrize(("lang", "deck"), [("en", "fractions"), ("zh", "standard")])
@pytest.mark.parametrize("name", ["", "(*Mei*) + Tom × 2", "Alexandria Montgomery-Featherstone"])
def test_ten_hands_fit_in_a_line_that_no_chat_restyles(lang, deck, name):
    language.set(lang)
    line = result_line(dealt_run(deck, 10)._replace(name=name))
    assert len(line) <= 200 and not re.search(r"[*×+(\n]", line)
    assert run_in(line).solved == 10
