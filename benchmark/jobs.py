"""The jobs that are timed, and their targets. Each returns a few words on what it found."""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmark.yardstick import yardstick
from make24 import check, cli, nearest, solve, solve_one
from make24.engine.extraction import extract

ALL_HANDS = list(combinations_with_replacement(range(1, 14), 4))
COUNTDOWN = [25, 50, 75, 100, 3, 6]
UNRELATED = (999983, 524287, 786433, 917503, 611953, 350377, 104729, 888887)

Task = Callable[[], str]


class Job(NamedTuple):
    title: str
    tasks: Callable[[], Iterable[Task]]  # Making them is not timed. The slowest one counts.
    target: str = ""  # in yardsticks, unless it says otherwise
    needs: str = "make24"  # The job is left out where this module is not installed.
    slow: bool = False  # run once, and only on request


def only(task: Callable[..., str], *args: object) -> Callable[[], list[Task]]:
    return lambda: [partial(task, *args)]


def list_solutions(hands: Iterable[Iterable[int]], target: int, rules: str = "standard") -> str:
    count = sum(len([*map(str, solve(hand, target, rules=rules))]) for hand in hands)
    return f"{count:,} solutions"


def find_one(hand: Iterable[int], *targets: int) -> str:
    found = [str(one) for target in targets if (one := solve_one(hand, target))]
    return f"{len(found)} found" if found else "no ans"


def find_nearest(hand: Iterable[int], target: int, rules: str = "standard") -> str:
    return f"off by {float(abs(nearest(hand, target, rules=rules).value - target)):.2g}"


def countdown_draws() -> Iterator[Task]:
    """As on television: up to four large tiles, the rest from two sets of 1 to 10."""
    chance = Random(24)
    for _draw in range(100):
        large = chance.sample([25, 50, 75, 100], chance.randint(0, 4))
        small = chance.sample([*range(1, 11)] * 2, 6 - len(large))
        yield partial(find_nearest, large + small, chance.randint(101, 999), "countdown")


def many_hands(count: int) -> str:
    chance = Random(24)
    return list_solutions((chance.sample(range(1, 1000), 4) for _hand in range(count)), 24)


def command(line: str) -> str:
    """Run a command, and give the first line that it prints."""
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        assert cli.main([*line.split(), "--lang", "en"]) == 0, said.getvalue()
    return said.getvalue().partition("\n")[0]


def marking(count: int) -> list[Task]:
    """Outputs as a model writes them: its working, then an answer that is right or wrong."""
    chance = Random(24)
    solved = [(hand, one) for hand in ALL_HANDS if (one := solve_one(hand))]
    with Path("outputs.jsonl").open("w") as file:
        for _row in range(count):
            (hand, right), (_other, wrong) = chance.sample(solved, 2)
            answer = chance.choice([right, wrong])
            output = "\n".join([*answer.steps, f"Answer: {answer} = 24"])
            print(json.dumps({"cards": hand, "output": output}), file=file)
    return [partial(command, "batch check outputs.jsonl --extract -o marked.jsonl")]


def long_outputs() -> Iterator[Task]:
    """A megabyte each of whatever could make a search for the answer go back over its text."""
    for piece in ("<think>", "<answer>", "\\boxed{", "\\boxed{}", "Answer:\n", " ", "\n", "("):
        output = piece * (1_000_000 // len(piece))
        yield partial(lambda text: check(extract(text), "3 3 8 8").reason, output)


def peer_game24() -> str:
    from game24 import calc

    found = [str(one) for hand in ALL_HANDS[::20] for one in calc.solve(list(hand))]
    return f"{len(found)} solutions"


def peer_countdown() -> str:
    import countdown_numbers_solver

    with redirect_stdout(said := io.StringIO()):
        countdown_numbers_solver.solve(COUNTDOWN, 952)
    return said.getvalue().splitlines()[-1]


JOBS = {
    "yardstick": Job("The yardstick", only(yardstick)),
    "list-4": Job("List all 1,820 hands", only(list_solutions, ALL_HANDS, 24), "0.5"),
    "list-7": Job("List 1 to 7, target 24", only(list_solutions, [range(1, 8)], 24), "4"),
    "find-8": Job(
        "One solution of 1 to 8, for 2020 to 2029",
        only(find_one, range(1, 9), *range(2020, 2030)),
        "1",
    ),
    "prove-7": Job("Prove that 1 to 7 cannot make 9973", only(find_one, range(1, 8), 9973), "0.25"),
    "prove-8": Job(
        "Prove that 1 to 8 cannot make 59999", only(find_one, range(1, 9), 59999), "2.3, 250 MB"
    ),
    "countdown": Job(
        "Countdown: list 25 50 75 100 3 6 to 952",
        only(list_solutions, [COUNTDOWN], 952, "countdown"),
        "0.25",
    ),
    "nearest": Job("Countdown: nearest, slowest of 100 draws", countdown_draws, "1"),
    "worksheet": Job(
        "Worksheet: 40 versions of 20 hands",
        only(command, "worksheet -o sheet.pdf --versions 40 --seed 24"),
        "5 s",
    ),
    "mark": Job("Mark 20,000 outputs", partial(marking, 20_000), "5"),
    "mark-10x": Job("Mark 200,000 outputs", partial(marking, 200_000), "about 10× the last"),
    "extract": Job("Mark a 1 MB output, slowest of 8", long_outputs),
    "game24": Job("PyPI game24: list 1 in 20 of the hands", only(peer_game24), needs="game24"),
    "peer-countdown": Job(
        "PyPI countdown-numbers-solver: list to 952",
        only(peer_countdown),
        needs="countdown_numbers_solver",
    ),
    "many-hands": Job("List 100,000 random hands", only(many_hands, 100_000), slow=True),
    "mark-million": Job("Mark 1,000,000 outputs", partial(marking, 1_000_000), slow=True),
    "worst-proof": Job(
        "Eight unrelated cards: prove", only(find_one, UNRELATED, 999_999_937), "2 GB", slow=True
    ),
    "worst-nearest": Job(
        "Eight unrelated cards: nearest",
        only(find_nearest, UNRELATED, 999_999_937),
        "2 GB",
        slow=True,
    ),
}
