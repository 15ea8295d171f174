"""Random answers and outputs. `python tests/fuzzing.py SECONDS` runs for longer than the tests."""

import json
import sys
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from make24 import InputError, check, extract

CASES = [
    case.get("answer", case.get("output"))
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text("utf-8").splitlines())
    if case.keys() & {"answer", "output"}
]
PIECES = [*"0123456789+-*/=()[]{},;. \n_!½、解", "2/3", "=24", "or", "\\frac", "\\boxed{", "\ud800"]
HANDS = ["2 3 7 8", "1 2 3 4", "3 3 8 8", "2 3 15"]
LARGE_HAND = " ".join(["2 3"] * 15)
REASONS = (  # as docs/rules.md lists them
    "unreadable division_by_zero false_step wrong_cards fraction_step negative_step wrong_value"
    " has_solution correct"
).split()


def mangled(chance):
    text = chance.choice(CASES)
    for _ in range(chance.randrange(6)):
        at, other = chance.randrange(len(text) + 1), chance.choice(CASES)
        piece = chance.choice([chance.choice(PIECES), other[chance.randrange(len(other) + 1) :]])
        text = text[:at] + piece * chance.choice([1, 1, 1, 40]) + text[at + chance.randrange(3) :]
    return text


class Trial(NamedTuple):
    seconds: float  # of CPU time, to judge the text
    text: str
    reason: str | None


def reason_for(answer, hand):
    """The verdict's reason, or None for the one refusal that the docs allow."""
    try:
        verdict = check(answer, hand)
    except InputError as error:
        too_large_to_search = hand == LARGE_HAND and str(error).startswith('"No solution"')
        assert too_large_to_search, ascii(answer)
        return None
    assert verdict.reason in REASONS, ascii(answer)
    assert verdict.message, ascii(answer)
    return verdict.reason


def try_one(chance):
    """Judge a mangled text as an output and as an answer. Both must give a verdict."""
    text = mangled(chance)
    hand = chance.choice(HANDS if chance.random() < 0.9 else [*HANDS, LARGE_HAND])
    reason_for(extract(text), hand)
    began = process_time()
    reason = reason_for(text, hand)
    return Trial(process_time() - began, text, reason)


if __name__ == "__main__":
    chance = Random(sys.argv[1])
    count = 0
    slowest = Trial(0, "", None)
    while process_time() < float(sys.argv[1]):
        count += 1
        slowest = max(slowest, try_one(chance), key=lambda trial: trial.seconds)
    print(f"{count:,} texts; the slowest took {slowest.seconds * 1000:.0f} ms: {slowest.text!a}")
