"""A history, what it says of a player, and the hands that she is dealt."""

import json
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest
from hosting import Party

from benchmark.practice import PLAYERS, early_repeats, practice, share_solved
from make24 import InputError, solve_one
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.rules import RULES
from make24.game.coaching.choosing import next_hand
from make24.game.coaching.history import Attempt, hand_code, puzzle_of, read_history, sound_part
from make24.game.coaching.ladder import ladder, measured_ladder
from make24.game.coaching.player_file import (
    NOBODY,
    file_of,
    joined,
    read_player,
    read_players,
    sound_part_of,
)
from make24.game.coaching.progress import progress_of, sitting_report
from make24.game.coaching.skill import MOST_MISSED, Skill, read_skill, skill_after
from make24.game.coaching.summary import Summary, read_summary, summary_of

TODAY = date(2026, 3, 10)
FILE = NOBODY._replace(
    name="Ann",
    history=["260301080000 3388 pm0", "260301080100 38=11 pr4 3+8"],
    lessons=["add"],
    best={"best.skip.30": 40},
).as_json()
SUMS, PRODUCTS = ([c for c in ladder() if ladder()[c].topic == one] for one in ("add", "times"))


def rating_after(*attempts):
    settled = Skill(rating=0, misses=50, timed=20, pace=3)
    return skill_after(settled.text, attempts).rating


def progress_after(lines, lessons=()):
    return progress_of(summary_of(read_history(lines)), lessons, TODAY)


def test_the_table_of_hands_is_current_and_each_has_a_solution():
    assert ladder() == measured_ladder(), "run tools/ladder.py"
    for code in ladder():
        puzzle = puzzle_of(code)
        assert hand_code(puzzle) == code and solve_one(puzzle.cards, puzzle.target)


@pytest.mark.parametrize("player", PLAYERS[:-1], ids=lambda player: player.title)
def test_a_simulated_player_solves_about_four_in_five_and_meets_no_hand_twice(player):
    attempts = [*practice(player, Random(99))]
    assert 0.70 <= share_solved(attempts) <= 0.88
    assert not early_repeats(attempts)


def test_a_beginner_gets_two_cards_and_an_expert_the_hardest_hands():
    lost = skill_after("", [Attempt(hand, "p", "m") for hand in SUMS[:3]])
    assert len(puzzle_of(next_hand(lost, Random(0))).cards) == 2
    hands = [attempt.hand for attempt in practice(PLAYERS[-1], Random(0))]
    assert {"3388", "1346", "3377"} <= set(hands)


def test_the_rating_hears_of_help_and_time_but_not_of_a_break():
    def after(result, seconds):
        return rating_after(Attempt("2468", "p", result, seconds))

    assert after("r", 3) > after("r", 20) > after("r", 170) > 0 > after("h", 20) > after("m", 0)
    assert after("r", 3000) > after("r", 170)
    assert rating_after(Attempt("2468", "a", "r", 3)) == 0


def test_practice_leans_towards_the_weakest_topic():
    def share(form):
        skill, chance = Skill(rating=0.3, form=form), Random(1)
        return sum(ladder()[next_hand(skill, chance)].topic == "2x12" for _hand in range(200))

    assert share({"2x12": -0.2}) > share({"2x12": 0.2}) + 30


def test_a_missed_hand_waits_until_it_is_solved_unaided_and_is_never_slipped_in():
    missed = skill_after("", [Attempt("2468", "p", "m"), Attempt("2468", "a", "h", 9)])
    assert missed.missed == ["2468"]
    assert not skill_after(missed.text, [Attempt("2468", "a", "r", 9)]).missed
    easiest = [*ladder()][:20]
    weak = Skill(rating=-7, missed=easiest)
    assert not {next_hand(weak, Random(seed)) for seed in range(50)} & set(easiest)


def test_an_old_miss_comes_back_only_with_a_word_and_the_skill_fits_a_request():
    codes = [*ladder()]
    skill = Skill(rating=-7, missed=codes[:MOST_MISSED], recent=codes[MOST_MISSED:][:100])
    party = Party(kind="practice", skill=skill.text)
    party.join(token=party.host.token, name="She")
    party.start()
    assert hand_code(party.room.match.current.deal.puzzle) in skill.missed
    assert "You missed this one" in party.host.state["remark"]
    assert len(json.dumps({"skill": skill.text})) < 7000


def test_a_sitting_reports_what_went_well_and_only_true_records():
    attempts = [Attempt(hand, "p", "r", 7) for hand in ("2468", "1146", "1138")]
    attempts.append(Attempt("3388", "p", "m"))
    assert not any("record" in line for line in sitting_report("", attempts))
    report = sitting_report(Skill(fastest=9, best_run=2).text, attempts)
    assert report[0] == "You solved 3 of 4."
    assert {"New record: 3 in a row!", "New record: four cards in 7 s!"} <= set(report)


def test_progress_gives_the_figures_of_a_history():
    lines = [f"260308080{n}00 {SUMS[n]} pr{n + 1}" for n in range(9)]
    lines += [
        f"26030{day}09000{n} {SUMS[5 * day + n]} dr400" for day in (6, 8, 9) for n in range(5)
    ]
    lines += [f"260310080{n}00 {PRODUCTS[n]} p{'m0' if n % 2 else 'r6'} 8*7" for n in range(10)]
    progress = progress_after(sorted(lines), ["add", "no such lesson"])
    rows = [
        (row["topic"], row["hands"], row["percent"], row["seconds"]) for row in progress["topics"]
    ]
    assert rows == [("add", 24, 100, 5), ("times", 10, 50, 6)]
    assert progress["facts"] == [
        "Hands played: 34",
        "Days played: 4 (4 of the last 28)",
        "Lessons passed: 1 of 17",
        "Daily puzzle, days in a row: 2",
        "Slips: 7 × 8 (10 times)",
    ]
    assert [day[-2:] for day, _level in progress["chart"]] == ["06", "08", "09", "10"]
    assert progress["lesson"] == "times"


def test_with_too_little_history_progress_says_so():
    progress = progress_after(FILE["history"])
    assert progress["headline"].startswith("Too few hands")
    assert not progress["chart"] and not progress["topics"]


def test_a_kept_summary_and_the_hands_since_give_the_whole():
    played = islice(practice(PLAYERS[3], Random(3)), 60)
    attempts = [one._replace(day=f"2026-03-0{1 + n // 9}") for n, one in enumerate(played)]
    for split in range(61):
        summary = read_summary(json.loads(json.dumps(summary_of(attempts[:split]).as_json())))
        summary.add(attempts[split:])
        assert summary == summary_of(attempts)


def test_one_damaged_line_is_left_out_and_counted():
    attempts, damaged = sound_part(["261301080000 3388 pm0", None, *FILE["history"]])
    assert (len(attempts), len(damaged)) == (2, 2)


@pytest.mark.parametrize("text", ["[]", '{"rating": NaN}', '{"missed": ["zz"]}', '{"x": 1}', 7])
def test_a_damaged_skill_is_refused(text):
    with pytest.raises(InputError):
        read_skill(text)


def test_a_file_loaded_twice_doubles_nothing_and_the_better_score_stands():
    loaded = read_player(FILE)
    ours = NOBODY._replace(history=["260301080030 1234 sr5"], best={"best.skip.30": 20})
    once = joined(ours, loaded, TODAY)
    assert joined(once, loaded, TODAY) == once
    assert [line.split()[1] for line in once.history] == ["3388", "1234", "38=11"]
    assert once.best == {"best.skip.30": 40}


@pytest.mark.parametrize(
    "change",
    [
        {"format": "other"},
        {"version": 3},
        {"history": ["260301080000 3388 px0"]},
        {"history": None},
        {"best": {"seat.ABCDE": 1}},
        {"best": {"best.skip.30": "40"}},
        {"daily": {"day": "9999-99-99", "score": 1}},
        {"lessons": [1]},
        {"settings": {"language": "fr"}},
        {"name": 7},
    ],
)
def test_a_bad_file_is_refused_whole(change):
    with pytest.raises(InputError):
        read_players(json.dumps(FILE | change))


@pytest.mark.parametrize(("activity", "share"), [("s", 0.5), ("d", 0.5), ("l", 0.5), ("a", 0)])
@pytest.mark.parametrize("result", "rm")
def test_other_games_count_half_as_much_as_practice_and_trying_again_not_at_all(
    activity, share, result
):
    moved, in_practice = (rating_after(Attempt("2468", one, result)) for one in (activity, "p"))
    assert in_practice and moved == pytest.approx(share * in_practice)


def test_a_hand_that_is_tried_again_is_left_out_of_its_topics_figures():
    lines = [f"2603080800{n:02} {SUMS[n]} {'pm0' if n < 20 else 'ar2'}" for n in range(30)]
    (row,) = progress_after(lines)["topics"]
    assert (row["hands"], row["percent"], row["seconds"]) == (20, 0, None)


def test_in_a_join_her_own_settings_stand_and_so_does_the_latest_try_that_is_not_in_the_future():
    def having(day, **settings):
        return NOBODY._replace(daily={"day": f"2026-03-{day}", "score": 0}, settings=settings)

    ours = having("08", seconds="10")
    whole = joined(ours, having(10, seconds="60", options={}), TODAY)
    assert whole == having(10, seconds="10", options={})
    assert joined(ours, having(11), TODAY) == ours


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle((1, 2, 3, 4), deck=DECKS["faces-1"]),
        Puzzle((1, 2, 3, 4), rules=RULES["countdown"]),
        Puzzle((1, 2, 3, -4)),
        Puzzle((1, 2, 3, 4), 10),
        Puzzle((12, 36)),
    ],
)
def test_a_history_leaves_out_unusual_puzzles(puzzle):
    assert hand_code(puzzle) is None


def test_a_harder_hand_earns_more_and_costs_less():
    for result in "rm":
        easy, hard = (rating_after(Attempt(hand, "p", result)) for hand in ("1146", "3388"))
        assert hard > easy


@pytest.mark.parametrize(
    ("rating", "headline"),
    [
        (-7, "Level 1 of 20: hands of two cards"),
        (-3, "Level 8 of 20: hands of three cards"),
        (3.5, "Level 20 of 20: expert hands of four cards"),
    ],
)
def test_twenty_hands_are_enough_for_a_level_in_words(rating, headline):
    assert progress_of(Summary(Skill(rating, hands=20)), (), TODAY)["headline"] == headline


def test_a_long_chart_is_thinned_evenly_from_the_first_day_to_the_last():
    days = [str(TODAY - timedelta(back)) for back in range(239)][::-1]
    summary = Summary(Skill(hands=239), dict.fromkeys(days, 5))
    assert [day for day, _level in progress_of(summary, (), TODAY)["chart"]] == days[::2]


def test_a_report_counts_help_apart_and_an_equalled_record_is_none():
    attempts = [Attempt("2468", "p", "r", 9), Attempt("1146", "p", "h", 9)]
    before = Skill(fastest=9, best_run=1, best_level=20).text
    assert sitting_report(before, attempts) == ["You solved 2 of 2.", "With no help: 1"]
    assert "kept going" in sitting_report("", [Attempt("2468", "p", "m")])[0]
    assert sitting_report("", []) == []


def test_hands_whose_solutions_she_has_just_seen_raise_no_level():
    hardest = [*ladder()][-5:]
    first = [Attempt(hand, "s", "m") for hand in hardest]
    copied = [Attempt(hand, "s", "r", 5) for hand in hardest] * 40
    summary = summary_of(first + copied)
    assert summary.skill.rating == summary_of(first).skill.rating
    assert {row["percent"] for row in progress_of(summary, (), TODAY)["topics"]} == {0}


@pytest.mark.parametrize(("hands", "streak"), [("0", 0), ("0123", 0), ("00112", 0), ("0101234", 1)])
def test_a_day_joins_the_streak_once_all_five_of_its_hands_are_played(hands, streak):
    lines = [f"26031008000{n} {SUMS[int(hand)]} dm0" for n, hand in enumerate(hands)]
    assert progress_after(lines)["streak"] == streak


def test_a_newcomers_first_hand_is_a_small_sum_and_her_advice_is_the_next_lesson():
    for seed in range(30):
        first = puzzle_of(next_hand(Skill(), Random(seed)))
        assert sum(first.cards) == first.target <= 6
    begun = progress_after([f"260310080000 {SUMS[0]} lr3"], ["add"])
    assert (begun["lesson"], begun["learning"]) == ("take-away", True)
    assert not progress_after([], ["four-cards"])["learning"]


def test_two_equal_hands_of_one_second_stay_two_however_often_they_are_joined():
    twice = read_player(FILE | {"history": ["260301080000 3388 pm0"] * 2})
    (again,) = read_players(file_of([joined(twice, twice, TODAY)]))
    assert len(joined(again, twice, TODAY).history) == 2


def test_a_long_history_and_many_best_scores_are_written_and_read_back():
    history = [f"2603010800{n % 60:02} 3388 pr41 7*8 6*9 #{n}" for n in range(120_000)]
    bests = [NOBODY._replace(best={f"best.{side}{n}": n for n in range(900)}) for side in "ab"]
    data = file_of([joined(*bests, TODAY)._replace(history=history)])
    (back,) = read_players(data)
    assert len(data) > 4_000_000 and (len(back.history), len(back.best)) == (120_000, 1800)


def test_rubbish_in_a_browsers_record_is_left_out_of_its_file():
    rubbish = {"lessons": ["add", 7], "best": {"best.skip.30": 40, "best.x": -1}, "daily": {}}
    kept = sound_part_of(FILE | rubbish | {"history": [*FILE["history"], "x", None]})
    assert read_players(file_of([kept])) == [read_player(FILE | {"name": ""})]


def test_an_example_is_no_hand_played_and_is_not_rated_when_it_comes_back():
    skill = skill_after("", [Attempt("2468", "l", "h"), Attempt("2468", "l", "r", 3)])
    assert (skill.hands, skill.rating) == (1, Skill().rating)
