"""Logs as harnesses write them. The model's own words are judged, or the command asks."""

import json
from itertools import count
from pathlib import Path

import pyarrow
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pyarrow import parquet

CASES = Path(__file__).parents[2] / "cases" / "logs"
EXPECTED = [json.loads(line) for line in (CASES / "expected.jsonl").read_text().splitlines()]
# The cards, the target, a right answer, another, and a wrong one.
PUZZLES = [
    ([2, 3, 15], 16, "15+3-2", "15-(2-3)", "15+3+2"),
    ([44, 19, 35], 98, "44+19+35", "35+19+44", "44+35-19"),
    ([1, 2, 3, 4], 24, "1*2*3*4", "(1+3)*(2+4)", "1+2+3+4"),
    ([3, 3, 8, 8], 24, "8/(3-8/3)", "8/(3-(8/3))", "8+8+3+3"),
    ([7, 12, 30], 49, "7+12+30", "30+12+7", "7*12-30"),
]
RIGHT, WRONG = "<answer>1*2*3*4</answer>", "<answer>1+2+3+4</answer>"


@pytest.fixture
def check(make24, tmp_path):
    """The status, the verdicts and the messages for some rows."""
    names = count()

    def run(rows, *options):
        path = tmp_path / f"{next(names)}.jsonl"
        path.write_text("\n".join(map(json.dumps, rows)))
        status, out, err = make24("batch", "check", path, "--extract", *options)
        return status, [json.loads(line).get("correct") for line in out.splitlines()], err

    return run


def turn(role, content, **more):
    return {"role": role, "content": content, **more}


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_the_cases(make24, case):
    status, out, _err = make24(
        "batch", "check", CASES / case["file"], "--extract", *case["options"]
    )
    verdicts = [json.loads(line)["correct"] for line in out.splitlines()]
    assert (status, verdicts) == ((0, case["correct"]) if case["correct"] else (2, []))


SHAPES = [
    lambda text: text,
    lambda text: [text],
    lambda text: [{"text": text, "tokens": [1, 2, 3, 4]}],
    lambda text: [turn("user", "Make it, as in <answer>(1+2)/3</answer>"), turn("assistant", text)],
    lambda text: {"choices": [{"index": 0, "message": turn("assistant", text)}]},
]


def scrambled(row, names, depths):
    """Each field under a random name, and inside some objects."""
    new = {}
    for value, name, depth in zip(row, names, depths, strict=False):
        for level in range(depth):
            value = {f"{name}{level}": value}
        new[name] = value
    return dict(sorted(new.items()))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.booleans(), min_size=5, max_size=5),
    st.lists(st.text("abcdxyz_", min_size=3, max_size=6), min_size=4, max_size=4, unique=True),
    st.lists(st.integers(0, 2), min_size=4, max_size=4),
    st.sampled_from(SHAPES),
    st.sampled_from(["{}", "Let me see.\n<answer>{}</answer>"]),
    st.sampled_from(["{}", "Like this: <answer>{}</answer>"]),
    st.sampled_from([None, "answer", "output"]),
    st.booleans(),
)
def test_no_name_and_no_key_changes_a_verdict(
    check, rights, names, depths, shape, said, key, key_name, has_target
):
    names = [*names[:2], key_name or names[2], "target" if has_target else names[3]]
    depths[3] *= not has_target
    rows = [
        scrambled(
            [cards, shape(said.format(other if is_right else wrong)), key.format(right), target],
            names,
            depths,
        )
        for (cards, target, right, other, wrong), is_right in zip(PUZZLES, rights, strict=True)
    ]
    status, verdicts, _err = check(rows)
    assert (status, verdicts) in [(0, rights), (2, [])]
    if has_target and said != "{}" and key == "{}":
        assert status == 0  # Nothing is in doubt.


@pytest.mark.parametrize(
    ("reply", "verdicts"),
    [
        ([turn("assistant", RIGHT), turn("user", "Again"), turn("assistant", WRONG)], [False]),
        ([turn("assistant", WRONG), turn("user", RIGHT)], [False]),
        ([turn("user", RIGHT)], [False]),
        ([{"who": "user", "said": RIGHT}, {"who": "assistant", "said": WRONG}], [False]),
        (turn("assistant", None, reasoning_content=RIGHT), [False]),
        ([{"type": "text", "text": WRONG}, {"type": "thinking", "text": RIGHT}], [False]),
        ([{"type": "reasoning", "content": [{"text": RIGHT}]}, turn("assistant", WRONG)], [False]),
        ([[turn("assistant", RIGHT)], [turn("assistant", WRONG)]], [True, False]),
        ([[RIGHT, WRONG]], [True, False]),
        (repr([RIGHT, WRONG]), [True, False]),
        (json.dumps({"choices": [{"text": RIGHT}, {"text": WRONG}]}), [True, False]),
        ([{"said": RIGHT, "cost": 3}, {"said": WRONG, "cost": 4}], [True, False]),
        ('{"answer": "1*2*3*4"}', [True]),
    ],
)
def test_only_the_models_last_words_are_judged(check, reply, verdicts):
    row = {"cards": [1, 2, 3, 4], "output": reply}
    assert check([row])[:2] == check([row], "--answer-column", "output")[:2] == (0, verdicts)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"a": f"So {RIGHT}", "b": f"Thus {WRONG}"}, 'a ("So <answer>1*2*3*4</answer>"), b ('),
        ({"answer": "1*2*3*4", "pred": "1+2+3+4"}, "--answer-column"),
        ({"answer": "1*2*3*4", "pred": "I would say 5*5 or so"}, "--answer-column"),
        *(
            ({"answer": "1*2*3*4", name: said}, "--answer-column")
            for name in ("response", "prediction")
            for said in (None, "", "24", "5+5+7+7", {"error": {"code": 429}})
        ),
        ({"answer": "1*2*3*4", "x": "Using 1 2 3 4, I could not see it."}, "--answer-column"),
        ({"answer": "1*2*3+4", "x": f"So {RIGHT}"}, "--answer-column"),
        ({"solution": "1*2*3*4"}, "always right"),
        ({"output": WRONG, "n": 10}, "--target-column n"),
        ({"output": "<answer>no</answer>", "q": "Use 1 2 3 4 to make 11."}, "asks for 11"),
    ],
)
def test_it_asks_where_two_readings_differ(check, fields, told):
    status, verdicts, err = check([{"cards": [1, 2, 3, 4], **fields}])
    assert (status, verdicts) == (2, []) and told in err


@pytest.mark.parametrize(
    "others",
    [
        [{"comment": "Neat! Another way is 4*3*2*1"}, *[{}] * 9],
        [{"comment": "Nice: 3*8 again"}, *[{}] * 9],
        [{"system": "You are a helpful assistant", "prompt": "So 2*3*4 = 24. Now you."}] * 10,
    ],
)
def test_remarks_beside_right_answers_are_not_judged(check, others):
    rows = [{"cards": "1 2 3 4", "answer": "1*2*3*4", **other} for other in others]
    assert check(rows)[:2] == (0, [True] * 10)


def test_a_failed_request_counts_as_wrong(check):
    replies = {"choices": [{"text": RIGHT}]}, {"error": {"code": 429}}, None
    status, verdicts, err = check([{"cards": "1 2 3 4", "response": one} for one in replies])
    assert (status, verdicts) == (0, [True, False, False]) and "count as wrong: 2" in err


@pytest.mark.parametrize(
    "document",
    [
        {"columns": ["nums", "out"], "index": [0, 1], "data": [[[4, 6], "4*6"], [[4, 6], "4+6"]]},
        {"nums": {"0": [4, 6], "1": [4, 6]}, "out": {"0": "4*6", "1": "4+6"}},
        {"a": {"nums": [4, 6], "out": "4*6"}, "b": {"nums": [4, 6], "out": "4+6"}},
    ],
)
def test_a_table_in_json_that_is_no_list_of_rows(make24, tmp_path, document):
    (tmp_path / "a.json").write_text(json.dumps(document))
    assert "Accuracy: 1/2" in make24("batch", "check", tmp_path / "a.json").err


def test_two_fields_that_differ_in_one_row_of_many_are_asked_about(check):
    rows = [{"cards": [1, 2, 3, 4], "answer": "1*2*3*4", "pred": "4*3*2*1"} for _row in range(3000)]
    assert check(rows)[0] == 0
    rows[1234]["pred"] = "4+3+2+1"
    assert check(rows)[:2] == (2, [])


def test_the_summary_says_what_was_judged(check, tmp_path):
    row = {"ids": [5, 6, 7, 8], "input": "1 2 3 4", "target": "4*3*2*1", "x": {"y": WRONG}}
    rows = [row, row | {"x": None}]
    status, verdicts, err = check(rows, "--summary", tmp_path / "s.json")
    assert (status, verdicts) == (0, [False, False])
    assert '"x.y" against "input"' in err and WRONG in err and "count as wrong: 1" in err
    judged = json.loads((tmp_path / "s.json").read_text())["judged"]
    assert judged == {"field": "x.y", "example": WRONG, "cards": "input"}


@pytest.mark.parametrize("option", ["--answer-column", "--cards-column", "--target-column", "--by"])
def test_a_path_that_no_row_has_is_refused(check, option):
    status, verdicts, err = check(
        [{"cards": "4 6", "output": {"text": "4*6"}}], option, "output.txt"
    )
    assert (status, verdicts) == (2, []) and "output.txt" in err


def test_each_sample_keeps_only_its_own_part_of_the_row(make24):
    out = make24("batch", "check", CASES / "two-choices.jsonl", "--extract").out
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["sample"], row["response"]["choices"]["index"]) for row in rows] == [
        (0, 0),
        (1, 1),
    ] * 4


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        ("Using the numbers [4, 6], create an equation that equals 10, e.g. (1 + 2) / 3.", "4+6"),
        ("With a 3, 3, 8 and 8, make 24. For example, 1 + 2 = 3.", "8/(3-8/3)"),
        ("Cards: A, 5, 5, K (A=1, J=11, Q=12, K=13). Use all 4 numbers.", "1+5+5+13"),
        ("用 1、2、3 和 4 算出 10。", "1+2+3+4"),
        ("Target: 1,000\nNumbers: 10, 10, 10\nUse at most 200 words.", "10*10*10"),
        ("Input: **1** **2** **3** **4**\nSteps:", "1*2*3*4"),
        ([turn("system", "Reach 10."), turn("user", "1 2 3 4")], "1+2+3+4"),
        ("Input: 4 4 6 8\nAnswer: (4 + 8) * (6 - 4) = 24\nInput: 1 2 3 4", None),
        ("Use 1 2 3 4 to make 24, or make 10.", None),
        ("Utilise 1, 2, 3 et 4 pour faire 24.", None),
        ("Take 1, 2, 3, 4 and aim at 10.", None),
        ("Make 24, 1 2 3 4 are the cards.", None),
        ("请用4、9、10、13这4个数字算出24点，每个数字只能用1次。", "(10-4)*(13-9)"),
        ([turn("user", "Use 1 2 3 4."), turn("user", "That is wrong. Try again.")], "1*2*3*4"),
        ("Using 1, 2, 3, 4, find an expression whose value is 7.", None),
        ("Use 1 2 3 4 to make twenty.", None),
        ("Use the cards 2, 3, 4, King to make 24", None),
        ("What is the capital of France?", None),
    ],
)
def test_a_prompt_is_read_in_one_way_or_not_at_all(check, prompt, answer):
    row = {"prompt": prompt, "output": answer or "1*2*3*4"}
    assert check([row], "--cards-column", "prompt")[:2] == ((0, [True]) if answer else (2, [None]))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_our_own_parquet_is_scored_by_its_prompts_and_can_be_left_out(make24, tmp_path, lang):
    options = "--train 0 --test 30 --hand-size 3 --target 10-30 --seed 1 --format parquet".split()
    make24("dataset", "-o", tmp_path / "a", "--lang", lang, *options)
    path = tmp_path / "a" / "test.parquet"
    rows = parquet.read_table(path).to_pylist()
    log = [{"prompt": row["prompt"], "completion": row["solution"]} for row in rows]
    parquet.write_table(pyarrow.Table.from_pylist(log), tmp_path / "log.parquet")
    marked = make24("batch", "check", tmp_path / "log.parquet", "--cards-column", "prompt")
    assert "30/30" in marked.err
    make24("dataset", "-o", tmp_path / "b", "--exclude", path, *options)
    others = parquet.read_table(tmp_path / "b" / "test.parquet").to_pylist()
    assert len({(*sorted(row["cards"]), row["target"]) for row in rows + others}) == 60


def test_a_damaged_parquet_file_is_refused(make24, tmp_path):
    (tmp_path / "a.parquet").write_bytes((CASES / "completions.parquet").read_bytes()[:-20])
    status, _out, err = make24("batch", "solve", tmp_path / "a.parquet")
    assert status == 2 and "cannot be read as Parquet" in err
