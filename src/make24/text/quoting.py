"""Showing a piece of a user's input safely."""

from make24.text.language import _


def on_line(number: int, problem: object) -> str:
    return _("Line {number}: {problem}", number=number, problem=problem)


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
    text = " ".join(text[: 2 * limit + 2].splitlines())
    return printable(text if len(text) <= limit else text[:limit] + "...")
