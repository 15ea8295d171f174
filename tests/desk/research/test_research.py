import csv
import json
import re
import sys
from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import comb
from operator import mul
from pathlib import Path
from statistics import fmean, stdev

import brute_force
import numpy
import pytest
from pyarrow import parquet

from make24 import difficulty, puzzles
from make24.desk.research.estimates import difference_interval, share_interval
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
    gaps += [1, -1]
    half = 1.959964 * stdev(gaps) / 8**0.5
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


def coverage_of(interval_from, truth, draws=1500):
    hits = [low <= truth <= high for low, high in (interval_from() for _ in range(draws))]
    return fmean(hits)


@pytest.mark.parametrize("puzzles", [20, 21, 30, 50, 100, 155, 400])
def test_with_one_sample_each_the_exact_coverage_is_93_percent(puzzles):
    counts = range(puzzles + 1)
    intervals = [share_interval({1: k, 0: puzzles - k}, puzzles) for k in counts]
    for truth in (percent / 100 for percent in range(1, 100)):
        covering = [k for k in counts if intervals[k][0] <= truth <= intervals[k][1]]
        chances = (comb(puzzles, k) * truth**k * (1 - truth) ** (puzzles - k) for k in covering)
        assert sum(chances) >= 0.93, truth


@pytest.mark.parametrize(("puzzles", "truth"), [(20, 0.01), (100, 0.01), (20, 0.5), (100, 0.99)])
@pytest.mark.parametrize("likeness", [0.3, 3, 300])
def test_intervals_cover_the_truth_when_few_puzzles_are_ever_solved(puzzles, truth, likeness):
    chance = numpy.random.default_rng(1)

    def shares(accuracy):
        rates = chance.beta(accuracy * likeness, (1 - accuracy) * likeness, puzzles)
        return chance.binomial(100, rates) / 100

    def of_a_group():
        return share_interval(Counter(shares(truth)), 100 * puzzles)

    def of_a_pair():
        return difference_interval(Counter(shares(truth) - shares(truth / 2)))

    assert coverage_of(of_a_group, truth) >= 0.93
    assert coverage_of(of_a_pair, truth / 2) >= 0.93


def test_a_tied_pair_is_not_known_to_be_equal():
    low, high = difference_interval({0: 20})
    assert low < -0.1 and high > 0.1


def test_diversity_counts_solutions_and_not_spellings(make24):
    rows = [
        {"cards": "1 1 4 6", "answers": ["6*4*1*1", "4*6+1-1", "(4+1-1)*6"]},
        {"cards": "1 2 3 4", "answers": ["1*2*3*4", "(1+3)*(2+4)", "(4+2)*(3+1)", "1+2+3+4"]},
        {"cards": "3 3 8 8", "answers": ["3*8"]},
        {"cards": "1 1 1 1", "answers": ["no solution"]},
        {"cards": "3 3 3 3 3 3 3 3", "answers": ["3+3+3+3+3+3+3+3"]},
    ]
    found, done = summary(make24, rows, "--diversity")
    same_as = [json.loads(line)["same_as"] for line in done.out.splitlines()]
    assert same_as[:3] == ["6 * 4 * 1 * 1"] * 3 and same_as[6:] == [None] * 4
    [group] = found["groups"]
    assert [group["distinct"], group["coverage"]] == pytest.approx([1, (1 + 2 / 3 + 0) / 3])
    assert summary(make24, rows[-1:], "--diversity")[0]["groups"][0]["coverage"] is None


@pytest.mark.parametrize("column", [False, True])
def test_by_level_needs_no_column_and_goes_from_easy_to_hard(make24, column):
    levels = {"1 1 1 1": "unsolvable", "3 3 8 8": "expert", "1 1 4 6": "easy"}
    rows = [
        {"m": model, "cards": cards, "answer": "4*6*1*1"} | ({"level": level} if column else {})
        for model in "ba"
        for cards, level in levels.items()
    ]
    groups = summary(make24, rows, "--by", "m", "--by", "level")[0]["groups"]
    assert [(*group["by"].values(), group["accuracy"]) for group in groups] == [
        (model, level, level == "easy") for model in "ba" for level in reversed(levels.values())
    ]


def test_a_summary_as_csv_has_the_groups_and_then_the_pairs(make24):
    rows = [{"m": m, "cards": "4 6", "answer": a} for m, a in (("=a", "4*6"), ("b", "4+6"))]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    make24(*"batch check in.jsonl --by m --summary s.CSV".split())
    a, b, pair = csv.DictReader(Path("s.CSV").read_text("utf-8-sig").splitlines())
    assert (a["m"], a["accuracy"], b["wrong_value"]) == ("'=a", "1.0", "1")
    assert (pair["minus"], pair["difference"], pair["accuracy"]) == ("b", "1.0", "")


ROWS = [{"nums": [4, 6], "output": "4+6"}, {"nums": [4, 6], "output": "4*6"}]
IN_JSON = {
    "wrapped": {"target": 10, "config": {"stop": [{"text": "x"}]}, "results": ROWS},
    "nested": {"target": 10, "samples": {"task": ROWS}},
    "named": {"target": 10, "puzzle": "game24", "output": "out/dir", "results": ROWS},
    "named with a card's letter": {"target": 10, "puzzle": "test", "results": ROWS},
    "verl row": {
        "prompt": [{"role": "user", "content": "?"}],
        "reward_model": {"ground_truth": {"numbers": [4, 6], "target": 10}},
        "responses": ["4+6", "4*6"],
    },
    "array": [row | {"target": 10} for row in ROWS],
    "one row": {"nums": [4, 6], "target": 10, "samples": [[{"content": "4+6"}], "4*6"]},
}


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("shape", IN_JSON)
def test_rows_as_harnesses_write_them(make24, shape, indent):
    Path("in.json").write_text("\n" + json.dumps(IN_JSON[shape], indent=indent))
    done = make24("batch", "check", "in.json")
    assert [json.loads(line)["correct"] for line in done.out.splitlines()] == [True, False]


def test_one_row_with_a_chat_and_a_column_of_her_own_is_no_wrapper(make24):
    Path("in.json").write_text(json.dumps({"x": "4 6", "output": [{"content": "4*6"}]}))
    assert json.loads(make24(*"batch check in.json --cards-column x".split()).out)["correct"]


def test_a_wrapper_with_a_row_on_each_line_and_a_target_in_its_settings(make24):
    rows = ",\n".join(map(json.dumps, ROWS))
    Path("in.json").write_text(f'{{"config": {{"target": 10}},\n"results": [\n{rows}\n]}}')
    assert '"config.target"' in make24("batch", "check", "in.json").err
    done = make24(*"batch check in.json --target-column config.target".split())
    assert [json.loads(line)["correct"] for line in done.out.splitlines()] == [True, False]


def test_the_reference_or_raw_outputs_are_not_marked_without_a_word(make24):
    rows = [{"cards": "4 6", "answer": "4*6", "generation": "So <answer>4+6</answer>"}] * 2
    assert 'Judged "generation"' in summary(make24, rows, "--extract")[1].err
    assert make24("batch", "check", "in.jsonl").status == 2
    assert summary(make24, rows, "--answer-column", "generation")[1].err.count("--extract") == 1


def test_by_level_takes_the_level_inside_a_verl_row(make24):
    rows = [{"cards": "1 1 4 6", "answer": "4*6", "extra_info": {"level": "hard"}}]
    [group] = summary(make24, rows, "--by", "level")[0]["groups"]
    assert [*group["by"].values()] == ["hard"]


def test_a_summarys_columns_have_different_names(make24):
    Path("in.jsonl").write_text('{"correct": "yes", "cards": "4 6", "answer": "4*6"}')
    make24(*"batch check in.jsonl --by correct --summary s.csv".split())
    [row] = csv.DictReader(Path("s.csv").read_text("utf-8-sig").splitlines())
    assert (row["by correct"], row["correct"]) == ("yes", "1")


def test_workers_are_not_upset_by_start_up_code_that_prints(make24, monkeypatch):
    Path("sitecustomize.py").write_text("print('hello', end='', flush=True); print('again')")
    monkeypatch.syspath_prepend(Path.cwd())
    found, _done = summary(make24, [{"cards": "4 6", "answer": "4*6"}], "--jobs", 2)
    assert found["groups"][0]["accuracy"] == 1


def test_a_wrapped_list_is_not_marked_in_place_and_two_are_not_guessed_between(make24):
    Path("in.json").write_text(json.dumps(IN_JSON["wrapped"]))
    assert "would be lost" in make24("batch", "check", "in.json", "-o", "in.json").err
    Path("in.json").write_text(json.dumps({"train": ROWS, "test": ROWS}))
    assert "train, test" in make24("batch", "check", "in.json").err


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


def keys(name):
    return {(*sorted(row["cards"]), row["target"]) for row in lines(name)}


@pytest.mark.parametrize("split", ["puzzles", "cards"])
def test_the_test_set_stays_and_the_training_set_only_grows(make24, split):
    options = "--test 61 --hand-size 3-4 --max-card 7 --target 10-20 --unsolvable 10% --seed 1"
    for train in 0, 33, 200:
        make24(*f"dataset -o {train} --train {train} --split {split} {options}".split())
    assert lines("0/test.jsonl") == lines("33/test.jsonl") == lines("200/test.jsonl")
    assert [row for row in lines("200/train.jsonl") if row in lines("33/train.jsonl")] == lines(
        "33/train.jsonl"
    )
    train, test = keys("200/train.jsonl"), keys("200/test.jsonl")
    assert not train & test
    shared_hands = {key[:-1] for key in train} & {key[:-1] for key in test}
    assert bool(shared_hands) == (split == "puzzles")


def test_a_large_test_set_leaves_hands_to_train_on(make24):
    options = "--hand-size 3 --max-card 5 --target 1-30 --split cards --train 60 --test 60"
    assert make24("dataset", "-o", "a", *options.split()).status == 0


def test_excluded_puzzles_are_in_neither_file_and_a_bad_row_is_refused(make24):
    hands = combinations_with_replacement(range(1, 5), 4)
    solvable = {(*hand, 24) for hand in hands if 24 in brute_force.values(hand)}
    Path("a.csv").write_text("Rank,Puzzles\n1,4 3 2 A\n2,4 4 4 4")
    Path("b.jsonl").write_text('{"nums": [3, 3, 3, 3], "target": 24}')
    options = f"dataset -o d --max-card 4 --test 2 --train {len(solvable) - 5}".split()
    assert make24(*options, "--exclude", "a.csv", "--exclude", "b.jsonl").status == 0
    missing = solvable - keys("d/train.jsonl") - keys("d/test.jsonl")
    assert missing == {(1, 2, 3, 4, 24), (4, 4, 4, 4, 24), (3, 3, 3, 3, 24)}
    Path("a.csv").write_text("cards\n1 2 3 4\n1 2 3 Z")
    status, _, err = make24(*options, "--exclude", "a.csv")
    assert status == 2 and "a.csv" in err and '"Z"' in err
    assert make24(*options, "--exclude", "d/test.jsonl").status == 2


def test_rows_say_what_they_need(make24):
    make24(*"dataset -o a --train 60 --test 0 --max-card 9 --seed 1".split())
    for row in lines("a/train.jsonl"):
        signs = product((1, -1), repeat=4)
        adds = any(sum(map(mul, some, row["cards"])) == 24 for some in signs)
        whole = brute_force.algebraic(row["cards"], 24, "whole")
        assert row["needs"] == ("add" if adds else "multiply" if whole else "fraction")
    make24(*"dataset -o a --train 5 --test 0 --needs fraction".split())
    assert {row["needs"] for row in lines("a/train.jsonl")} == {"fraction"}


def test_a_used_folder_loses_only_the_files_that_we_wrote(make24):
    def files_after(options):
        assert make24("dataset", "-o", "a", *options.split()).status == 0
        listed = re.findall(r"path: (.*)", Path("a/README.md").read_text("utf-8"))
        return listed, sorted(path.name for path in Path("a").glob("t*"))

    files_after("--train 2 --test 2 --format parquet")
    assert files_after("--train 2 --test 0") == (["train.jsonl"], ["train.jsonl"])
    Path("a/test.jsonl").write_text("her own")
    assert files_after("--train 0 --test 1 --format parquet") == (
        ["test.parquet"],
        ["test.jsonl", "test.parquet"],
    )


@pytest.mark.parametrize("again", ["--test 0", "--test 2", "--test 2 --format parquet"])
@pytest.mark.parametrize("readme", [True, False])
def test_a_file_that_she_changed_or_put_there_is_kept(make24, again, readme):
    make24(*"dataset -o a --train 2 --test 2".split())
    Path("a/test.jsonl").write_text("her own")
    if not readme:
        Path("a/README.md").unlink()
    done = make24(*f"dataset -o a --train 2 {again}".split())
    [kept] = [path for path in Path("a").iterdir() if path.read_bytes() == b"her own"]
    assert done.status == 0 and (kept.name == "test.jsonl" or kept.name in done.err)


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege there.")
def test_a_file_that_she_linked_to_is_kept(make24):
    Path("a").mkdir()
    Path("own.jsonl").write_text("her own")
    Path("a/train.jsonl").symlink_to("../own.jsonl")
    make24(*"dataset -o a --train 2 --test 0".split())
    assert Path("own.jsonl.1.bak").read_text() == "her own" and len(lines("a/train.jsonl")) == 2


def test_a_readme_with_her_own_front_matter_is_not_overwritten(make24):
    make24(*"dataset -o a --train 2 --test 2".split())
    readme = Path("a/README.md")
    readme.write_text(readme.read_text("utf-8").replace("---", "---\nlicense: mit", 1), "utf-8")
    assert "would be lost" in make24(*"dataset -o a --train 2 --test 2".split()).err


@pytest.mark.parametrize("where", ["below", "among", "in an old release's"])
def test_her_notes_in_the_readme_are_kept(make24, where):
    make24(*"dataset -o a --train 2 --test 2".split())
    readme = Path("a/README.md")
    ours, notes = readme.read_bytes(), "\n## 备注\n\n    cite us".encode() + b"\xe9\n"
    edited = {
        "below": ours + notes,
        "among": ours.replace(b"SHA-256:", notes + b"SHA-256:"),
        "in an old release's": ours.partition(b"\n<!--")[0] + notes,
    }
    readme.write_bytes(edited[where])
    for _again in range(2):
        assert make24(*"dataset -o a --train 3 --test 2 --lang zh".split()).status == 0
    assert readme.read_bytes().count(notes) == (where != "among")
    kept = [path.read_bytes() for path in Path("a").glob("*.bak")]
    assert kept == ([] if where == "below" else [edited[where]])


def test_each_set_has_front_matter_of_its_own_so_that_no_cached_one_is_loaded(make24):
    def front_matter(seed):
        make24(*f"dataset -o a --train 2 --test 2 --seed {seed}".split())
        return Path("a/README.md").read_text("utf-8").split("---")[1]

    assert front_matter(1) == front_matter(1) != front_matter(2)
    assert not [*Path("a").glob("*.bak")]


@pytest.mark.parametrize(("text", "named"), [("cards,goal\n1 2 3 4,10", "goal"), ("cards", "no")])
def test_an_exclusion_that_would_exclude_nothing_is_refused(make24, text, named):
    Path("a.csv").write_text(text)
    status, _, err = make24(*"dataset -o d --target 10-20 --exclude a.csv".split())
    assert status == 2 and "a.csv" in err and named in err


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


def test_the_share_with_no_solution_is_rounded_to_the_nearest_row(make24):
    make24(*"dataset -o a --train 17 --test 12 --unsolvable 10% --seed 1 --jobs 1".split())
    for split, traps in ("train", 2), ("test", 1):
        assert sum(row["solution"] == "no solution" for row in lines(f"a/{split}.jsonl")) == traps
