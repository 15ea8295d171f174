"""Timing one job in this process: `python -m benchmark.measure JOB` prints the figures as JSON."""

import json
import sys
from contextlib import chdir
from tempfile import TemporaryDirectory
from time import process_time

from benchmark.jobs import JOBS, Task


def timed(task: Task) -> tuple[float, str]:
    began = process_time()
    found = task()
    return process_time() - began, found


def peak_megabytes() -> float:
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        seconds, found = max(map(timed, JOBS[sys.argv[1]].tasks()))
    print(json.dumps([seconds, peak_megabytes(), found]))
