"""Bad input, and how to show a piece of it safely."""

import sys

from make24.language import _


class InputError(ValueError):
    """Input that we cannot use. The message says why, in one line."""


def on_line(number: int, problem: object) -> str:
    return _("Line {number}: {problem}", number=number, problem=problem)


def report(problem: str) -> None:
    """Tell the user of a problem, in one line on standard error."""
    print("make24:", printable(problem), file=sys.stderr)


def printable(text: str) -> str:
    """The text with line breaks and terminal controls spelled out as escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)


def excerpt(thing: object, limit: int = 40) -> str:
    """A short, printable piece of a user's input, to quote in a message."""
    try:
        text = str(thing)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "..."
    return printable(text if len(text) <= limit else text[:limit] + "...")
