"""Which try at a daily puzzle counts.

The page must decide as it writes, before another tab can, so player/records.js has this rule too.
tests/cases/first-tries.jsonl runs against both.
"""

from collections.abc import Mapping
from typing import Any


def counts(first: Mapping[str, Any] | None, day: str, game: str) -> bool:
    """Whether this game is her first at the puzzle of that day. `first` is her latest that was."""
    if not first or first["day"] < day:
        return True
    return bool(first["day"] == day and first.get("code") == game)
