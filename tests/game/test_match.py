from contextlib import suppress
from datetime import date

import pytest
from hosting import Party
from hypothesis import given
from hypothesis import strategies as st

from make24 import InputError, difficulty, solve_one
from make24.engine.puzzle.notation import read_puzzle
from make24.game.coaching.hints import hints_for
from make24.game.kind import Occasion
from make24.game.kinds import checked, new_match
from make24.game.settings import Settings


def match_of(names="a", seed=1, kind="contest", **options):
    match = new_match(checked(Settings(kind, **options)), Occasion(date(2026, 3, 14), seed))
    for name in names:
        match.join(name)
    return match


def right(match):
    return str(solve_one(match.rounds[-1].deal.puzzle.cards) or "no")


def answer(match, name, text, now=0):
    return match.answer(name, len(match.rounds), text, now)


def win_rounds(match, count):
    for _ in range(count):
        match.begin(0)
        assert answer(match, "a", right(match))
    return [played.deal for played in match.rounds]


moves = st.tuples(
    st.sampled_from(["begin", "begin", "right", "right", "999", "(", "hint", "wait", "end"]),
    st.sampled_from("abc"),
)


@given(
    st.sampled_from(["race", "contest"]),
    st.sampled_from(["skip", "call", "penalty"]),
    st.integers(0, 2),
    st.lists(moves, min_size=10, max_size=40),
)
def test_no_sequence_of_moves_breaks_the_rules(mode, unsolvable, lives, moves):
    match, now = match_of("abc", kind=mode, unsolvable=unsolvable, lives=lives), 0
    match.begin(now)
    scored = []
    for move, name in moves:
        over = match.phase == "over"
        before = {name: (p.score, p.lives) for name, p in match.players.items()}
        with suppress(InputError):
            if move == "wait":
                match.tick(now := now + 4)
            elif move == "end":
                match.end()
            elif move == "begin":
                match.begin(now)
            elif move == "hint":
                match.hint(name, len(match.rounds), now)
            else:
                answer(match, name, right(match) if move == "right" else move, now)
            assert not over or move in ("wait", "end")
        for name, player in match.players.items():
            assert 0 <= player.lives <= before[name][1]
            assert player.score - before[name][0] in (0, 4, 7, 10)
            assert not over or (player.score, player.lives) == before[name]
            if player.score > before[name][0]:
                scored.append((len(match.rounds), name if mode == "contest" else "anyone"))
    assert len(scored) == len(set(scored))


def test_a_wrong_answer_in_a_race_locks_out_for_three_seconds():
    match = match_of("ab", kind="race")
    match.begin(0)
    assert not answer(match, "a", "999", 1)
    with pytest.raises(InputError, match="Wait"):
        answer(match, "a", right(match), 3.9)
    assert answer(match, "a", right(match), 4)
    assert (match.phase, match.rounds[0].winner("ab")) == ("result", "a")


def test_a_right_answer_at_the_bell_is_too_late():
    match = match_of()
    match.begin(0)
    with pytest.raises(InputError):
        answer(match, "a", right(match), 10)
    assert (match.players["a"].lives, match.players["a"].score) == (2, 0)


def test_a_knockout_ends_with_one_player_left():
    match = match_of("abc", lives=1)
    for winners in "ab", "b":
        match.begin(0)
        for name in winners:
            answer(match, name, right(match))
        match.tick(10)
    assert not match.has_next
    assert match.places() == {"b": 1, "a": 2, "c": 3}


@pytest.mark.parametrize(("kind", "lives"), [("solo", 3), ("classic", 2)])
def test_a_typo_is_wrong_only_in_the_classic_game(kind, lives):
    match = match_of(kind=kind, seed=2)
    assert match.begin(0).solutions
    assert answer(match, "a", "3 +").reason == "unreadable"
    assert match.players["a"].lives == lives


def test_hints_give_the_last_step_then_the_first_for_three_points_each():
    assert [*map(str, hints_for(read_puzzle("1 1 1 8")))] == [
        "Hint: aim for 3 × 8",
        "Hint: start with 1 + 1",
    ]
    match = match_of()
    match.begin(0)
    assert len({match.hint("a", 1, 0) for _ in range(4)}) == 2
    answer(match, "a", right(match))
    assert match.players["a"].score == 4


def test_hands_get_harder_with_the_score():
    levels = [deal.level for deal in win_rounds(match_of(), 12)]
    assert levels == ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 3 + ["expert"] * 3


def test_the_daily_game_is_five_hands_from_easy_to_hard():
    match = match_of(kind="daily", seed=None)
    times = [difficulty(deal.puzzle.cards) for deal in win_rounds(match, 5)]
    assert times == sorted(times) and not match.has_next


def test_calling_an_unsolvable_hand_scores():
    deals = win_rounds(match_of(unsolvable="call"), 30)
    assert 2 <= sum(not solve_one(deal.puzzle.cards) for deal in deals) <= 12


def test_a_penalty_deal_costs_a_life_at_once():
    match = match_of(kind="classic", lives=2)
    while match.has_next:
        if match.begin(0).solutions:
            answer(match, "a", right(match))
    assert sum(not played.solutions for played in match.rounds) == 2


def test_each_date_has_its_own_daily_hands():
    def hands(day):
        match = new_match(checked(Settings(kind="daily")), Occasion(date(2026, 3, day)))
        match.join("a")
        return [deal.puzzle.cards for deal in win_rounds(match, 5)]

    assert hands(14) == hands(14) != hands(15)


@pytest.mark.parametrize(("unsolvable", "shown"), [("skip", 1), ("call", 0), ("penalty", 0)])
def test_a_level_is_hidden_where_it_would_show_that_the_hand_is_solvable(unsolvable, shown):
    party = Party(unsolvable=unsolvable)
    party.start("Mei")
    assert ("level" in party.host.state) == shown
