"""Joining the markup and the styles, which each screen keeps in its own folder."""

import re
from pathlib import Path

STATIC = Path(__file__).parent / "static"
# A later sheet overrides an earlier, so the general come first.
SHEETS = "page parts/*/* screens/*/* room/* room/*/* room/panels/*/*"


def joined_markup(pattern: str = "index.html") -> str:
    """The files that match, with those that each names in an <!-- include PATTERN -->."""
    return re.sub(r"<!-- include (\S+) -->", lambda line: joined_markup(line[1]), _texts(pattern))


def joined_style() -> str:
    return "".join(_texts(f"{pattern}.css") for pattern in SHEETS.split())


def _texts(pattern: str) -> str:
    return "".join(path.read_text("utf-8") for path in sorted(STATIC.glob(pattern)))
