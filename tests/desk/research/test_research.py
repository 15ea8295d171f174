import json
import re
import sys
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from statistics import fmean, stdev

import brute_force
import pytest
from pyarrow import parquet

from make24 import difficulty, puzzles
from make24.rewards import compute_score, trl_reward


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(name):
    return [*map(json.loads, Path(name).read_text().splitlines())]


def summary(make24, rows, *options):
    Path("in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = make24("batch", "check", "in.jsonl", "--summary", "s.json", *options)
    assert done.status == 0
    return json.loads(Path("s.json").read_text()), done


def test_a_summary_against_figures_worked_out_by_other_means(make24):
    rights = {"a": [0, 1, 2, 4, 3, 1], "b": [0, 0, 1, 4, 1, 0]}
    rows = [
        {
            "model": model,
            "gts": {"numbers": [n, 1], "target": n + 1},
            "outputs": [f"{n}+1"] * k + [f"{n}-1"] * (4 - k),
        }
        for model, counts in rights.items()
        for n, k in enumerate(counts, 2)
    ]
    found, done = summary(make24, rows, "--by", "model")
    a, _b = found["groups"]
    pairs = [any(two) for k in rights["a"] for two in combinations([1] * k + [0] * (4 - k), 2)]
    assert (a["by"], a["puzzles"], a["samples"]) == ({"model": "a"}, 6, 24)
    assert [a["accuracy"], a["pass_at"]["2"], a["pass_at"]["4"]] == pytest.approx(
        [11 / 24, fmean(pairs), 5 / 6]
    )
    assert (a["majority"], a["reasons"]) == (2.5 / 6, {"correct": 11, "wrong_value": 13})
    gaps = [(x - y) / 4 for x, y in zip(*rights.values(), strict=True)]
    half = 1.959964 * stdev(gaps) / 6**0.5
    assert found["pairs"][0]["interval"] == pytest.approx([fmean(gaps) - half, fmean(gaps) + half])
    assert [json.loads(line)["sample"] for line in done.out.splitlines()] == [0, 1, 2, 3] * 12
    assert "b: 6/24 (25.0%)  Puzzles solved at least once: 3/6" in done.err and "pass@4" in done.err


@pytest.mark.parametrize(
    ("right", "count", "interval"), [(81, 263, [0.2553, 0.3662]), (0, 20, [0, 0.1611])]
)
@pytest.mark.parametrize("copies", [1, 5])
def test_the_interval_is_wilsons_over_puzzles_however_often_each_is_sampled(
    make24, right, count, interval, copies
):
    """The values are SciPy's: binomtest(right, count).proportion_ci(method="wilson")."""
    rows = [
        {"cards": [n, 1], "target": n + 1, "answer": f"{n}{'+' if n < right else '*'}1"}
        for n in range(count)
    ]
    assert summary(make24, rows * copies)[0]["groups"][0]["interval"] == pytest.approx(
        interval, abs=1e-4
    )


def test_a_repeated_by_groups_by_all_its_columns(make24):
    rows = [{"m": m, "t": t, "cards": "4 6", "answer": "4*6"} for m in "ab" for t in (0, 1)]
    groups = summary(make24, rows, "--by", "m", "--by", "t")[0]["groups"]
    assert [group["by"] for group in groups] == [{"m": row["m"], "t": row["t"]} for row in rows]


def test_a_data_set_has_no_puzzle_twice_and_its_card_makes_it_again(make24):
    options = "--train 150 --test 50 --hand-size 3-4 --max-card 6 --target 10-14 --unsolvable 10%"
    assert make24("dataset", "-o", "a", *options.split()).status == 0
    train, test = lines("a/train.jsonl"), lines("a/test.jsonl")
    rows = train + test
    assert len({(*sorted(row["cards"]), row["target"]) for row in rows}) == 200 == len(train) + 50
    assert sum(row["solution"] == "no solution" for row in test) == 5
    assert 20 <= sum(len(row["cards"]) == 3 for row in test) <= 30
    assert sum(row["cards"] != sorted(row["cards"]) for row in rows) > 100
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    answers = [f"<answer>{solution}</answer>" for solution in columns["solution"]]
    assert trl_reward(completions=answers, strict=True, **columns) == [1] * 200
    command = re.search("    make24 (.*)", Path("a/README.md").read_text("utf-8"))[1]
    make24(*command.replace("DIR", "b").split(), "--jobs", 2)
    assert Path("b/train.jsonl").read_bytes() == Path("a/train.jsonl").read_bytes()


def test_asking_for_more_puzzles_than_exist_gives_their_number(make24):
    hands = combinations_with_replacement(range(1, 6), 3)
    count = sum(len(brute_force.values(hand) & {*range(1, 31)}) for hand in hands)
    options = "dataset -o a --hand-size 3 --max-card 5 --target 1-30 --test 0 --train".split()
    status, _, err = make24(*options, count + 1)
    assert status == 2 and f"only {count} " in err and not Path("a").exists()
    assert make24(*options, count).status == 0


def test_a_data_set_of_one_level_has_only_hands_of_that_level(make24):
    seconds = []
    for level in "easy", "medium", "hard", "expert":
        make24(*f"dataset -o {level} --train 20 --test 0 --seed 1 --level {level}".split())
        rows = lines(f"{level}/train.jsonl")
        assert [row["level"] for row in rows] == [level] * 20
        seconds += sorted(difficulty(row["cards"]) for row in rows)
    assert seconds == sorted(seconds)


def test_hands_that_had_to_be_built_keep_the_level_that_was_asked_for(make24):
    options = "--hand-size 7 --max-card 1000 --target 999983 --level hard --seed 1"
    make24(*f"dataset -o a --train 6 --test 0 {options}".split())
    assert [row["level"] for row in lines("a/train.jsonl")] == ["hard"] * 6


def test_a_data_set_gives_each_puzzle_the_level_that_a_game_gives_it(make24):
    hands = combinations_with_replacement(range(1, 6), 3)
    count = sum(len(brute_force.values(hand) & {*range(1, 31)}) for hand in hands)
    options = "--hand-size 3 --max-card 5 --target 1-30"
    make24(*f"dataset -o a {options} --test 0 --train {count}".split())
    dealt = puzzles(count, hand_size=3, max_card=5, target="1-30")

    def levels(rows):
        return {(*sorted(row["cards"]), row["target"]): row["level"] for row in rows}

    assert levels(lines("a/train.jsonl")) == levels(dealt)


def test_verl_rows_in_parquet_with_fractions_and_a_prompt_of_ones_own(make24):
    Path("prompt.txt").write_text(r"Use {numbers}; write \boxed{}.")
    make24(
        *"dataset -o a --train 9 --for verl --format parquet".split(),
        "--deck",
        "fractions",
        "--prompt",
        "prompt.txt",
    )
    for row in parquet.read_table("a/train.parquet").to_pylist():
        truth = row["reward_model"]["ground_truth"]
        assert (
            row["prompt"][0]["content"] == rf"Use {', '.join(truth['numbers'])}; write \boxed{{}}."
        )
        assert compute_score(row["data_source"], row["extra_info"]["solution"], truth) == 1


def test_parquet_without_pyarrow_says_what_to_install(make24, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert "make24[parquet]" in make24("dataset", "-o", "a", "--format", "parquet").err
