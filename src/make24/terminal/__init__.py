"""The game in a terminal, and its scores."""

import sys

from make24.text.quoting import printable


def report(problem: str) -> None:
    """Tell the user of a problem, in one line on standard error."""
    print("make24:", printable(problem), file=sys.stderr)
