"""Which try at a daily puzzle counts.

The page must decide as it writes, before another tab can, so player/records.js has this rule too.
tests/cases/first-tries.jsonl runs against both.
"""

from collections.abc import Mapping
from typing import Any

DAILY_HANDS = 5


def counts(first: Mapping[str, Any] | None, day: str, game: str, today: str) -> bool:
    """Whether this game is her first at the puzzle of that day. `first` is her latest that was.

    One from a wrong clock's future must not stop every try until then from counting.
    """
    if first and first["day"] == day:
        return first.get("code") == game
    return not first or not day < first["day"] <= today
