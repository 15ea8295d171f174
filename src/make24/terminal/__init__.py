"""The game in a terminal, and its scores."""

import sys
from contextlib import suppress

from make24.text.quoting import printable


def report(problem: str) -> None:
    """Tell the user of a problem, in one line on standard error."""
    with suppress(OSError):  # The terminal has been closed.
        print("make24:", printable(problem), file=sys.stderr)
