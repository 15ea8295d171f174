"""Stop `batch check --jobs 2` at random moments, and time how long it takes to end.

python tests/interrupting.py 200
"""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

WAYS = ("Ctrl-C", "head")


def write_outputs(folder):
    row = {"cards": "4 9 10 13", "output": "10 - 4 = 6, 13 - 9 = 4, 6 * 4 = 24. " * 5}
    (path := Path(folder) / "in.jsonl").write_text(f"{json.dumps(row)}\n" * 20_000)
    return path


def stop_once(path, way, lines):
    """The seconds that it took, what it said, and whether a worker outlived it."""
    with subprocess.Popen(
        [sys.executable, "-m", "make24", "batch", "check", path, "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as job:
        for _line in range(lines):
            job.stdout.readline()
        workers = psutil.Process(job.pid).children()
        assert len(workers) == 2
        began = time.monotonic()
        if way == "head":
            job.stdout.close()
        else:
            os.killpg(job.pid, signal.SIGINT)
            job.stdout.read()
        said = job.stderr.read()
    return time.monotonic() - began, said, any(worker.is_running() for worker in workers)


if __name__ == "__main__":
    chance = Random(1)
    with TemporaryDirectory() as folder:
        path = write_outputs(folder)
        runs = range(int(sys.argv[1]))
        ends = [stop_once(path, WAYS[run % 2], chance.randint(1, 1200)) for run in runs]
    clean = sum(seconds < 2 and not said and not left for seconds, said, left in ends)
    print(f"{clean} of {len(ends)} ended cleanly in 2 s; the slowest took {max(ends)[0]:.2f} s")
