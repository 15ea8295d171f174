"""Explanations, facts and ranges of targets on the command line; and dealing by method."""

import csv
import json

import pytest
from brute_force import values

import make24 as library


def rows_of(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


def test_solve_explains_in_text_and_in_json(make24):
    assert "\nThere is an 8, so look for 3.\n" in make24("solve", "2668", "--explain").out
    (row,) = rows_of(make24("solve", "2668", "--explain", "--json"))
    assert row["explanation"][-1] == "Then 3 × 8 = 24."
    assert rows_of(make24("solve", "1111", "--explain", "--json"))[0]["explanation"] == []


def test_a_range_of_targets_gets_one_solution_or_none_for_each(make24):
    rows = rows_of(make24("solve", "1234", "--target", "1-100", "--json"))
    assert [row["target"] for row in rows] == [*range(1, 101)]
    for row in rows:
        assert len(row["solutions"]) == (row["target"] in values((1, 2, 3, 4)))
        assert all(library.check(one, "1234", row["target"]) for one in row["solutions"])
    assert make24("solve", "1111", "--target", "5-6") == (
        1,
        "Cards: A A A A\n5: no ans\n6: no ans\n",
        "",
    )


def test_the_census_lists_what_batch_describes(make24, tmp_path):
    rows = rows_of(
        make24("census", "--list", "--min-card", 3, "--max-card", 13, "--needs=fraction")
    )
    expected = {
        "cards": [3, 3, 8, 8],
        "target": 24,
        "solvable": True,
        "count": 1,
        "solution": "8 / (3 - 8 / 3)",
        "seconds": 114.226,
        "level": "expert",
        "needs": "fraction",
        "patterns": [],
    }
    assert library.describe("3 3 8 8") == expected
    assert [row["cards"] for row in rows][:2] == [[3, 3, 7, 7], [3, 3, 8, 8]]
    make24("census", "--list", "--max-card", 9, "-o", listed := tmp_path / "hands.csv")
    with listed.open(encoding="utf-8-sig") as file:
        table = [*csv.DictReader(file)]
    assert len(table) == 495 and [*table[0]] == [*expected]
    (hands := tmp_path / "hands.jsonl").write_text('{"cards": [3, 3, 8, 8], "target": 24}\n')
    assert rows_of(make24("batch", "solve", hands, "--describe")) == [expected]


@pytest.mark.parametrize(
    ("options", "count"),
    [({"pattern": "3x8"}, 200), ({"pattern": "quotient"}, 85), ({"needs": "fraction"}, 7)],
)
def test_dealing_by_method_finds_just_the_hands_that_have_it(options, count):
    assert len(library.puzzles(count, max_card=9, seed=1, **options)) == count
    with pytest.raises(library.InputError, match=f"only {count} of"):
        library.puzzles(count + 1, max_card=9, **options)


@pytest.mark.parametrize("size", [3, 5, 7])
def test_hands_of_any_size_are_dealt_by_method_at_their_usual_level(make24, size):
    for row in rows_of(make24("deal", "--pattern=4x6", "--hand-size", size, "--json", "--seed=1")):
        facts = library.describe(row["cards"])
        assert "4x6" in facts["patterns"]
        assert size == 7 or facts["level"] == row["level"]


def test_a_worksheet_and_a_data_set_take_the_method(make24, tmp_path):
    make24("worksheet", "-o", sheet := tmp_path / "sheet.csv", "--needs", "add", "--seed", 1)
    with sheet.open(encoding="utf-8-sig") as file:
        solutions = [row["solution"] for row in csv.DictReader(file)]
    assert len(solutions) == 20 and not set("*/") & set("".join(solutions))
    make24("dataset", "-o", tmp_path, "--train", 12, "--test", 4, "--needs", "fraction")
    assert "--needs fraction" in (tmp_path / "README.md").read_text()
    assert make24("dataset", "-o", tmp_path, "--train", 13, "--test", 4, "--needs=fraction").status


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal --pattern 3x9", "makes 27"),
        ("deal --pattern 3x8 --max-card 1", "No hand fits"),
        ("deal --needs fraction --rules whole", "needs fractions"),
        ("census --list --pattern sum --max-card 1", "No hand fits"),
        ("census -o hands.csv", "--list"),
        ("solve 3388 --pattern 3x8", "--random"),
        ("solve 3388 --target 1-99999", "Too many targets"),
        ("play --classic --pattern 3x8", "classic"),
        ("play --daily --needs add", "same for everyone"),
    ],
)
def test_what_cannot_be_met_is_refused_with_its_cause(make24, line, cause):
    status, out, err = make24(*line.split())
    assert (status, out) == (2, "") and cause in err
