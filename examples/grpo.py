"""A few steps of GRPO on a make24 data set, with the test outputs before and after.

pip install . trl
make24 dataset -o data --train 200 --test 16 --hand-size 3 --max-card 9 --target 5-20 --seed 1
python examples/grpo.py data
make24 batch check data/outputs.jsonl --extract --by model --summary summary.json -o out.jsonl
"""

import json
import sys
from functools import partial
from pathlib import Path

from datasets import load_dataset
from transformers import pipeline
from trl import GRPOConfig, GRPOTrainer

from make24.rewards import trl_reward

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SAMPLES, TOKENS = 4, 48

folder = Path(sys.argv[1])
data = load_dataset(str(folder))
config = GRPOConfig(
    output_dir=str(folder / "run"),
    max_steps=4,
    num_generations=SAMPLES,
    per_device_train_batch_size=2 * SAMPLES,
    max_completion_length=TOKENS,
    logging_steps=1,
    save_strategy="no",
    report_to="none",
    bf16=False,
    gradient_checkpointing=False,
)
reward = partial(trl_reward, format_score=0.1, format_needs_cards=True)
trainer = GRPOTrainer(MODEL, reward, config, train_dataset=data["train"])


def sampled(name: str) -> list[str]:
    """A line for each test puzzle, with a list of the model's outputs."""
    write = pipeline("text-generation", trainer.model, tokenizer=trainer.processing_class)
    lines = []
    for row in data["test"]:
        chats = write(
            row["prompt"], max_new_tokens=TOKENS, do_sample=True, num_return_sequences=SAMPLES
        )
        outputs = [chat["generated_text"][-1]["content"] for chat in chats]
        lines.append(json.dumps({**row, "model": name, "outputs": outputs}) + "\n")
    return lines


before = sampled("before")
trainer.train()
(folder / "outputs.jsonl").write_text("".join(before + sampled("after")))
