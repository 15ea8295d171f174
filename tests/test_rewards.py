from functools import partial

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import make24
from make24.rewards import compute_score, trl_reward

RIGHT = "<think>5**2-1*1</think><answer>(5 × 5 − 1) × 1</answer>"


def test_trl_with_plain_and_chat_completions():
    chat = [{"role": "assistant", "content": RIGHT}, {"role": "tool", "content": "ok"}]
    parts = [{"role": "assistant", "content": [{"type": "text", "text": RIGHT}]}]
    completions = [RIGHT, chat, parts, [{"role": "assistant", "content": None}], RIGHT]
    rewards = trl_reward(
        prompts=[""] * 5,
        completions=completions,
        completion_ids=[[]] * 5,
        trainer_state=object(),
        nums=[[1, 1, 5, 5]] * 5,
        target=[24, 24, 24, 24, 25],
    )
    assert rewards == [1, 1, 1, 0, 0] and {type(reward) for reward in rewards} == {float}


def test_verl_with_numpy_values():
    truth = {"numbers": numpy.array([5, 5, 1, 1]), "target": numpy.int64(24)}
    call = {"data_source": "countdown", "ground_truth": truth, "extra_info": None}
    assert make24.rewards.compute_score(solution_str=RIGHT, **call) == 1.0
    assert compute_score(solution_str="5*5-1//1", **call) == 0.0


@given(st.text() | st.just("no solution"))
def test_no_text_raises(text):
    assert compute_score("", text, {"numbers": [7] * 9, "target": 63}) == 0.0


def test_a_dataset_without_cards_is_an_error_not_a_zero():
    with pytest.raises(ValueError, match="question"):
        trl_reward(completions=["4*6"], question=["4 6"])


@pytest.mark.parametrize(
    ("output", "loose", "strict"),
    [
        ("<answer>4*6</answer>", 1, 1),
        ("<answer>4+6</answer>", 0.1, 0.1),
        ("<answer>four sixes</answer>", 0, 0),
        ("Answer: 4*6", 1, 0),
        ("<answer>4*6", 1, 0),
        ("<answer>4+6</answer><answer>4*6</answer>", 1, 0),
        ("<answer>4*6=24, 6*4=24</answer>", 1, 0),
    ],
)
def test_format_score_and_strict(output, loose, strict):
    for is_strict, reward in (False, loose), (True, strict):
        options = {"format_score": 0.1, "strict": is_strict}
        assert trl_reward(completions=[output], cards=[[4, 6]], **options) == [reward]
        assert compute_score("", output, {"numbers": [4, 6]}, **options) == reward


@pytest.mark.parametrize(
    ("output", "paid"),
    [
        *((output, 0) for output in ("1", "4", "1=2", "1/0", "no solution", "4+6+1=9", "(4+6)/0")),
        *((output, 0.1) for output in ("4+6", "4+6=24", "4+6=9")),
    ],
)
def test_the_format_score_can_be_kept_for_answers_that_use_the_cards(output, paid):
    options = {"format_score": 0.1, "format_needs_cards": True}
    for rules in "standard", "countdown":
        assert compute_score("", output, [4, 6], rules=rules, **options) == paid
    assert trl_reward(completions=[output], cards=[[4, 6]], **options) == [paid]


def test_a_target_of_0_is_a_target():
    assert trl_reward(completions=["4-4"], cards=[[4, 4]], target=0) == [1]
    with pytest.warns(UserWarning, match="replaces"):
        assert compute_score("", "4-4", {"numbers": [4, 4], "target": 8}, target=0) == 1


def test_rules_target_and_deck_as_one_value():
    reward = partial(trl_reward, rules="countdown", target=20, deck="faces-10")
    assert reward(completions=["J+Q", "J"], cards=["J Q 3"] * 2) == [1, 0]
    assert compute_score("", "4*6", {"numbers": [4, 6, 9]}, rules="countdown") == 1


@pytest.mark.parametrize(
    "truth",
    [
        '{"numbers": [4, 6], "target": 24}',
        numpy.array([4, 6]),
        numpy.array({"nums": [4, 6]}),
        "[4, 6]",
    ],
)
def test_a_ground_truth_however_it_arrives(truth):
    assert compute_score("", "4*6", truth) == 1


def test_rows_of_another_task_get_none_and_mistakes_are_input_errors():
    assert trl_reward(completions=["4*6"] * 2, nums=[None, [4, 6]], target=[None, 24]) == [None, 1]
    with pytest.raises(make24.InputError, match="1 rows"):
        trl_reward(completions=["4*6"] * 2, nums=[[4, 6]])
    with pytest.raises(make24.InputError, match="missing"):
        compute_score("", "4*6", None)


def test_an_assumed_target_is_warned_of_once():
    with pytest.warns(UserWarning, match="goal") as caught:
        for _call in range(2):
            trl_reward(completions=["5*5"], nums=[[5, 5]], goal=[25], index=[7])
    assert len(caught) == 1


OFFERS = {
    "1*2*3*4": (1, 2, 3, 4),
    "6+6+6+6": (6, 6, 6, 6),
    "8/(3-8/3)": (3, 3, 8, 8),
    "4*6": (4, 6),
    "2*3*4": (2, 3, 4),
    "no solution": (1, 1, 1, 1),
}


@given(
    st.permutations([*OFFERS]),
    st.sampled_from([" = ", " = 24 = ", ", ", " or ", "; ", "\n", ". ", " = 24, ", " and ", " "]),
    st.sampled_from(["<answer>{}</answer>", "\\boxed{{{}}}", "Answer: {}", "<answer>{} = 24"]),
    st.booleans(),
)
@settings(max_examples=500)
def test_offering_two_answers_is_never_paid_for_both(offers, between, mark, strict):
    output = mark.format(between.join(offers[:2]))
    paid = [one for one in offers[:2] if compute_score("", output, OFFERS[one], strict=strict)]
    assert len(paid) < 2
    if mark.endswith((">", "}")):
        assert "no solution" not in paid


@pytest.mark.parametrize(
    ("said", "paid"),
    [
        ("No solution: the closest is (1+1)*(1+1) = 4", 1.0),
        ("After 10-20 tries, there is no solution.", 1.0),
        ("1*2*3*4, the closest, no solution", 0.0),
    ],
)
def test_only_a_near_miss_with_its_value_may_back_up_a_claim(said, paid):
    assert compute_score("", f"<answer>{said}</answer>", [1, 1, 1, 1]) == paid
    assert compute_score("", f"<answer>{said}</answer>", [1, 1, 1, 1], strict=True) == 0.0


def test_a_child_may_still_work_on_either_side():
    assert make24.check("8÷3=8/3, 3-8/3=9/3-8/3, 8÷1/3=24", "3 3 8 8")


def test_with_no_target_column_the_prompts_target_holds():
    prompts = ["Using the numbers [1, 2, 3, 4], create an equation that equals 10."] * 2
    completions = ["<answer>1*2*3*4</answer>", "<answer>1+2+3+4</answer>"]
    assert trl_reward(prompts, completions, nums=[[1, 2, 3, 4]] * 2) == [0.0, 1.0]
