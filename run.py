"""Run make24 from a checkout with nothing but Python.

python run.py solve 3 3 8 8    any make24 command
python run.py test             the tests; with --no-browser, only the quick ones
python run.py benchmark        the benchmark
python run.py site             the edition with nothing to install, in dist/ (needs Node.js)
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
NEED_NO_PACKAGES = {"solve", "check", "deal", "-h", "--help", "--version"}
TOOLS = {  # how each is run, and the extras that it needs
    "test": (["-m", "pytest", "--numprocesses=auto"], "[dev]"),
    "benchmark": (["-m", "benchmark"], "[dev]"),
    "site": (["tools/site/build.py"], ""),
}


def install(extras: str) -> None:
    """Install the project in .venv, unless it is there and pyproject.toml has not changed."""
    stamp, wanted = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv ...", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed.")
    stamp.write_bytes(wanted)


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("make24 needs Python 3.11 or later.")
    if not args or args[0] in NEED_NO_PACKAGES:
        sys.path.insert(0, str(ROOT / "src"))
        from make24 import cli

        return cli.main(args)
    tool, extras = TOOLS.get(args[0], ([], ""))
    install(extras)
    command = [*tool, *args[1:]] if tool else ["-m", "make24", *args]
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle.
    return subprocess.call([PYTHON, *command], cwd=ROOT if tool else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
