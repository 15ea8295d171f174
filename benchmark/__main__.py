"""The benchmark's command: run each job in fresh processes, and print a table."""

import argparse
import json
import os
import platform
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter

from benchmark.jobs import JOBS

STARTS = 50


def measure(name: str) -> tuple[float, float, str]:
    """CPU seconds, peak megabytes, and what the job found."""
    command = [sys.executable, "-m", "benchmark.measure", name]
    seconds, megabytes, found = json.loads(subprocess.check_output(command))
    return seconds, megabytes, found


def print_jobs(names: list[str], runs: int) -> None:
    print("| Job | CPU s | Yardsticks | Limit | Peak MB | Found |\n|---|--:|--:|---|--:|---|")
    for name in names:
        job = JOBS[name]
        # A shared machine's speed drifts, so the yardstick takes turns with each job.
        pairs = [(measure("yardstick"), measure(name)) for _run in range(1 if job.slow else runs)]
        (unit, *_), (seconds, megabytes, found) = map(min, zip(*pairs, strict=True))
        figures = f"{seconds:.3f} | {seconds / unit:.2f} | {job.limit or ''} | {megabytes:.0f}"
        print(f"| {job.title} | {figures} | {found} |", flush=True)


def print_start_up() -> None:
    script = str(Path(sysconfig.get_path("scripts"), "make24"))
    commands = [sys.executable, "-c", "pass"], [script, "solve", "3", "3", "8", "8"]
    # An installed package has its bytecode cached.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def wall(command: list[str]) -> float:
        began = perf_counter()
        subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
        return (perf_counter() - began) * 1000

    bare, ours = map(min, zip(*([*map(wall, commands)] for _run in range(STARTS)), strict=True))
    print(f"\nmake24 solve 3 3 8 8: {ours:.1f} ms, {ours / bare:.1f}× python -c pass (limit 3.4×)")


def main() -> None:
    names = [*JOBS, "start-up", "site", "rooms"]
    parser = argparse.ArgumentParser("python run.py benchmark")
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of: {', '.join(names)}")
    parser.add_argument("--runs", type=int, default=3, help="take the best of these (default: 3)")
    parser.add_argument("--slow", action="store_true", help="add the jobs that take a minute")
    parser.add_argument("--rooms", type=int, default=50, help="rooms of 40 players (default: 50)")
    options = parser.parse_args()
    if set(options.jobs) - set(names) or min(options.runs, options.rooms) < 1:
        parser.error(f"give counts from 1, and jobs from: {', '.join(names)}")
    usual = [name for name in names if options.slow or name not in JOBS or not JOBS[name].slow]
    chosen = options.jobs or usual

    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} CPUs\n")
    if timed := [name for name in chosen if name in JOBS and find_spec(JOBS[name].needs)]:
        print_jobs(timed, options.runs)
    if "start-up" in chosen:
        print_start_up()
    if "site" in chosen:
        from benchmark.site import print_openings

        print_openings([])
    if "rooms" in chosen:
        from benchmark.rooms import print_load  # Late: on Linux a child's peak memory counts ours.

        print_load(options.rooms)


main()
