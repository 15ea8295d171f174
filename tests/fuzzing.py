"""Random answers and outputs. `python tests/fuzzing.py SECONDS` runs for longer than the tests."""

import json
import sys
from pathlib import Path
from random import Random
from time import process_time

from make24 import InputError, check, extract

CASES = [
    case.get("answer", case.get("output"))
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text("utf-8").splitlines())
]
PIECES = [*"0123456789+-*/=()[]{},;. \n_!½、解", "2/3", "=24", "or", "\\frac", "\\boxed{", "\ud800"]
HANDS = ["2 3 7 8", "1 2 3 4", "3 3 8 8", "2 3 15", " ".join(["2 3"] * 15)]


def mangled(chance):
    text = chance.choice(CASES)
    for _ in range(chance.randrange(6)):
        at, other = chance.randrange(len(text) + 1), chance.choice(CASES)
        piece = chance.choice([chance.choice(PIECES), other[chance.randrange(len(other) + 1) :]])
        text = text[:at] + piece * chance.choice([1, 1, 1, 40]) + text[at + chance.randrange(3) :]
    return text


def try_one(chance):
    """Gives the CPU seconds that judging took, and the text."""
    text, hand = mangled(chance), chance.choice(HANDS[:-1] if chance.random() < 0.9 else HANDS)
    try:
        check(extract(text), hand)
        began = process_time()
        assert check(text, hand).message
    except InputError:
        return 0, text
    return process_time() - began, text


if __name__ == "__main__":
    chance, count, slowest = Random(sys.argv[1]), 0, (0, "")
    while process_time() < float(sys.argv[1]):
        count, slowest = count + 1, max(slowest, try_one(chance))
    print(f"{count:,} texts; the slowest took {slowest[0] * 1000:.0f} ms: {slowest[1]!a}")
