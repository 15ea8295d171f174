import numpy
import pytest
from hypothesis import given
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
