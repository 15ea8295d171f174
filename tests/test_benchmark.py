import subprocess
import sys
from pathlib import Path


def test_the_benchmark_runs_a_job_and_says_what_it_found():
    command = [sys.executable, "-m", "benchmark", "list-4", "--runs", "1"]
    table = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    assert table.endswith("| 3,017 solutions |\n")
