import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import combinations_with_replacement

import interrupting
import pytest

from make24 import InputError
from make24.desk.parallel import spread


def test_several_processes_write_the_same_bytes(make24, tmp_path):
    hands = [*combinations_with_replacement(range(1, 10), 4), (1, "Z")]
    rows = [json.dumps({"cards": hand, "answer": "+".join(map(str, hand))}) for hand in hands]
    (tmp_path / "in.jsonl").write_text("\n".join(rows))
    for job in (
        ["batch", "check", tmp_path / "in.jsonl", "--lang", "zh"],
        ["census", "--max-card", 8],
    ):
        assert make24(*job, "--jobs", 2) == make24(*job)


def test_a_worker_that_dies_gives_an_error():
    with pytest.raises(InputError, match="died"):
        list(spread(os._exit, [1, 1], jobs=2, chunk=1))


def test_an_error_in_a_worker_reaches_the_caller_and_large_results_do_not_block():
    assert [*map(len, spread(bytes, [b"x" * 300_000] * 20, jobs=2, chunk=1))] == [300_000] * 20
    with pytest.raises(ValueError, match="invalid literal"):
        list(spread(int, ["1", "x"], jobs=2, chunk=1))


@pytest.mark.skipif(os.name == "nt", reason="these signals are POSIX's")
@pytest.mark.parametrize("way", interrupting.WAYS)
def test_stopping_in_mid_job_says_nothing_and_leaves_no_worker(tmp_path, way):
    _seconds, said, left = interrupting.stop_once(interrupting.write_outputs(tmp_path), way, 600)
    assert (said, left) == (b"", False)


@pytest.mark.skipif(os.name == "nt", reason="these signals are POSIX's")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_closed_terminal_leaves_no_file_and_no_traceback(tmp_path, ending):
    (tmp_path / "in.csv").write_text("cards\n" + "1 2 3 4 5 6 7\n" * 500)
    command = [sys.executable, "-m", "make24", "batch", "solve", "in.csv", "-o", "out.xlsx"]
    as_in_a_terminal = partial(signal.signal, getattr(signal, ending), signal.SIG_DFL)
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal
    ) as job:
        while len(os.listdir(tmp_path)) < 2:
            time.sleep(0.05)
        time.sleep(0.5)
        job.send_signal(getattr(signal, ending))
        assert job.stderr.read() == b""
    assert os.listdir(tmp_path) == ["in.csv"]


@pytest.mark.skipif(
    not os.path.exists("/dev/full"), reason="only Linux has a disk that is always full"
)
def test_a_full_disk_gets_one_line():
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "make24", "deal"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
