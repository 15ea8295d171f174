"""The jobs that are timed, and their limits. Each returns a few words on what it found."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from benchmark.practice import long_history
from benchmark.yardstick import yardstick
from make24 import check, check_steps, cli, nearest, solve, solve_one
from make24.engine.extraction import extract
from make24.engine.puzzle.decks import DECKS
from make24.engine.solver.expression import schoolbook
from make24.game.coaching.ladder import ladder
from make24.game.coaching.player_file import NOBODY
from make24.terminal.players import load_player

ALL_HANDS = list(combinations_with_replacement(range(1, 14), 4))
COUNTDOWN = [25, 50, 75, 100, 3, 6]
UNRELATED = (999983, 524287, 786433, 917503, 611953, 350377, 104729, 888887)

Task = Callable[[], str]


class Job(NamedTuple):
    title: str
    tasks: Callable[[], Iterable[Task]]  # Making them is not timed. The slowest one counts.
    limit: float | None = None  # in yardsticks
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


def command(line: str, status: int = 0) -> str:
    """Run a command, and give the start of what it prints."""
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        assert cli.main([*line.split(), "--lang", "en"]) == status, said.getvalue()
    return said.getvalue().partition("\n")[0][:60]


def list_zero(cards: Iterable[int], listing: str) -> str:
    return f"{len([*map(str, solve([0, *cards], 0, listing=listing))]):,} solutions"


def first_hands() -> Iterator[Task]:
    return (partial(command, f"deal --deck {name} --seed 1") for name in DECKS)


def different_hands(options: str) -> str:
    with redirect_stdout(said := io.StringIO()), redirect_stderr(io.StringIO()):
        cli.main(["deal", *options.split()])
    return f"{len(set(said.getvalue().splitlines()))} different"


def refusals() -> Iterator[Task]:
    for size in range(2, 9):
        yield partial(command, f"deal --hand-size {size} --target 999999937", 2)
    yield partial(command, "deal --hand-size 5 --max-card 30 --target 23000003", 2)
    yield partial(command, "deal --hand-size 6 --target 4000037", 2)
    yield partial(command, "deal --deck countdown --large 0 --target 999983", 2)


def judging_steps() -> list[Task]:
    chance = Random(24)
    hands = [chance.choice(ALL_HANDS) for _step in range(10_000)]
    steps = [(f"{a} + {d} = {a + d} (left: {b} {c} {a + d})", (a, b, c, d)) for a, b, c, d in hands]
    return [lambda: f"{sum(all(check_steps(*step)) for step in steps):,} can still win"]


def slow_answers() -> Iterator[Task]:
    """Answers with as many readings as the limits allow."""
    for first, step, cards in (
        ("2/3=2/3,", "2/3+2/3+2/3+2/3+2/3+2/3+2/3=14/3,", [2, 3, 15]),
        ("2/3=2/3,", "2/3=2/3,", [2, 3] * 15),
        ("5*(5-1/5), ", "3-2.67=0.33, 8/0.33=24, ", [2, 3] * 15),
        ("2-3=-1,", "-1-1-1-1=-4 (2-3)=-1,", [2, 3] * 15),
        ("2/3,", "2/3,", [2, 3] * 15),
    ):
        answer = first + step * min((1000 - len(first)) // len(step), 59 // step.count(","))
        check("1+1=2, 2/1", cards)  # The first answer also compiles patterns.
        yield partial(lambda *asked: check(*asked).reason, answer, cards, 16)


def gradebook(pupils: int) -> list[Task]:
    chance = Random(24)
    solved = chance.sample([(hand, one) for hand in ALL_HANDS if (one := solve_one(hand))], 40)
    rows = [
        ["Name", *(f"Q{n}: {' '.join(map(str, hand))}" for n, (hand, _) in enumerate(solved, 1))]
    ]
    for pupil in range(pupils):
        answers = (chance.choice([one, one, chance.choice(solved)[1], ""]) for _hand, one in solved)
        rows.append([f"Pupil {pupil}", *map(schoolbook, answers)])
    Path("class.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    return [partial(command, "mark class.csv -o marked.xlsx")]


def chat_of_homework(weeks: int) -> list[Task]:
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    from chat_maker import as_a_chat, term_of_homework

    messages, _scores = term_of_homework(24, 45, weeks)
    Path("chat.txt").write_text(as_a_chat(messages, "WeChat 4"), "utf-8")
    return [partial(command, "mark chat.txt")]


def formatted_rows() -> list[Task]:
    """Two pupils, and then borders down five columns to Excel's last row."""
    from openpyxl import Workbook  # Not in the memory of other jobs.
    from openpyxl.styles import Border, Side

    book = Workbook()
    sheet = book.worksheets[0]
    for row in ["Name", "Q1: 1 2 3 4"], ["Mei", "1*2*3*4"], ["Tom", "1+2+3+4"]:
        sheet.append(row)
    sheet["A1"].border = Border(bottom=Side("thin"))  # the style 1
    book.save(small := io.BytesIO())
    cells = "".join(f'<c r="{column}{{0}}" s="1"/>' for column in "ABCDE")
    empty = f'<row r="{{0}}" spans="1:5">{cells}</row>'
    with ZipFile(small) as before, ZipFile("class.xlsx", "w", ZIP_DEFLATED, True, 1) as after:
        for name in before.namelist():
            rows, end, rest = before.read(name).partition(b"</sheetData>")
            with after.open(name, "w") as part:
                part.write(rows)
                if end:
                    part.writelines(empty.format(n).encode() for n in range(4, 1_048_577))
                part.write(end + rest)
    return [partial(command, "mark class.xlsx -o marked.xlsx")]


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


def practising(hands: int) -> list[Task]:
    """Four players in the terminal's file, each with a history of 20,000 hands."""
    os.environ["MAKE24_HOME"] = "home"
    for name in "ABCD":
        load_player(name, NOBODY._replace(name=name, history=long_history(20_000)))
    ladder.cache_clear()
    Path("typed").write_text("y\nskip\n" * hands)
    sys.stdin = Path("typed").open()  # noqa: SIM115 - the job reads it
    return [partial(command, f"practice --player A --count {hands}")]


def peer_game24() -> str:
    from game24 import calc

    found = [str(one) for hand in ALL_HANDS[::20] for one in calc.solve(list(hand))]
    return f"{len(found)} solutions"


def peer_countdown() -> str:
    import countdown_numbers_solver

    with redirect_stdout(said := io.StringIO()):
        countdown_numbers_solver.solve(COUNTDOWN, 952)
    return said.getvalue().splitlines()[-1]


def run(title: str, line: str, limit: float | None = None, slow: bool = False) -> Job:
    return Job(title, only(command, line), limit, slow=slow)


JOBS = {
    "yardstick": Job("The yardstick", only(yardstick)),
    "list-4": Job("List all 1,820 hands", only(list_solutions, ALL_HANDS, 24), 0.25),
    "list-7": Job("List 1 to 7, target 24", only(list_solutions, [range(1, 8)], 24), 1),
    "find-8": Job(
        "One solution of 1 to 8, for 2020 to 2029",
        only(find_one, range(1, 9), *range(2020, 2030)),
        1,
    ),
    "prove-7": Job("Prove that 1 to 7 cannot make 9973", only(find_one, range(1, 8), 9973), 0.25),
    "prove-8": Job("Prove that 1 to 8 cannot make 59999", only(find_one, range(1, 9), 59999), 2.3),
    "countdown": Job(
        "Countdown: list 25 50 75 100 3 6 to 952",
        only(list_solutions, [COUNTDOWN], 952, "countdown"),
        0.25,
    ),
    "nearest": Job("Countdown: nearest, slowest of 100 draws", countdown_draws, 1),
    "decks": Job("The first hand of a deck, slowest of 7", first_hands, 1),
    "census": run("List the facts of all 1,820 hands", "census --list -o hands.csv", 6),
    "deal-8": run(
        "Deal eight cards up to 1,000,000", "deal --hand-size 8 --max-card 1000000 --seed 1", 2
    ),
    "expert-8": Job(
        "Deal 20 expert hands of eight",
        only(different_hands, "--count 20 --hand-size 8 --level expert --seed 1"),
    ),
    "refuse": Job("Refuse what cannot be dealt, slowest of 10", refusals, 5),
    "practice": Job("Practice: the first hand after 20,000", partial(practising, 1), 0.3),
    "practice-100": Job("Practice: 100 hands after 20,000", partial(practising, 100), 30),
    "worksheet": run(
        "Worksheet: 40 versions of 20 hands", "worksheet -o a.pdf --versions 40 --seed 24"
    ),
    "worksheet-7": run(
        "Worksheet: 12 hands of seven", "worksheet -o a.pdf --count 12 --hand-size 7 --seed 1", 6
    ),
    "worksheet-large": run(
        "Worksheet: cards up to 1,000,000", "worksheet -o a.pdf --max-card 1000000 --seed 1", 6
    ),
    "gradebook": Job("Gradebook: 50 pupils, 40 questions", partial(gradebook, 50), 2),
    "chat": Job("A chat: 45 pupils, 20 homeworks", partial(chat_of_homework, 20)),
    "chat-10x": Job("A chat: 200 homeworks", partial(chat_of_homework, 200), slow=True),
    "gradebook-10x": Job("Gradebook: 500 pupils", partial(gradebook, 500), 20),
    "empty-rows": Job("Gradebook: 2 pupils, a million empty rows", formatted_rows, 10),
    "answer": Job("Judge a contrived answer, slowest of 5", slow_answers),
    "steps": Job("Judge 10,000 steps", judging_steps, 3),
    "mark": Job("Mark 20,000 outputs", partial(marking, 20_000), 3.5),
    "extract": Job("Mark a 1 MB output, slowest of 8", long_outputs),
    "game24": Job("PyPI game24: list 1 in 20 of the hands", only(peer_game24), needs="game24"),
    "peer-countdown": Job(
        "PyPI countdown-numbers-solver: list to 952",
        only(peer_countdown),
        needs="countdown_numbers_solver",
    ),
    "many-hands": Job("List 100,000 random hands", only(many_hands, 100_000), slow=True),
    "mark-10x": Job("Mark 200,000 outputs", partial(marking, 200_000), 35, slow=True),
    "dataset": run(
        "A data set of 100,000 puzzles",
        "dataset -o d --train 99000 --test 1000 --hand-size 3-4 --max-card 100 --target 10-100"
        " --seed 1",
        250,
        slow=True,
    ),
    "rare": Job(
        "Deal every hand of six that makes 100000",
        only(different_hands, "--count 200 --hand-size 6 --target 100000 --seed 1"),
        slow=True,
    ),
    "zero": Job(
        "List 0 to 6, target 0, algebraic", only(list_zero, range(1, 7), "algebraic"), 60, slow=True
    ),
    "worst-zero": Job(
        "List 0 and six unrelated cards, target 0",
        only(list_zero, UNRELATED[:6], "distinct"),
        slow=True,
    ),
    "large-proof": Job(
        "Eight unrelated cards: prove", only(find_one, UNRELATED, 999_999_937), 6, slow=True
    ),
    "worst-proof": Job(
        "The same, where one card is the sum of two",
        only(find_one, (*UNRELATED[:7], UNRELATED[5] + UNRELATED[6]), 999_999_937),
        slow=True,
    ),
    "worst-nearest": Job(
        "Eight unrelated cards: nearest to 0", only(find_nearest, UNRELATED, 0), slow=True
    ),
    "large-nearest": Job(
        "Eight unrelated cards: nearest", only(find_nearest, UNRELATED, 999_999_937), 20, slow=True
    ),
}
