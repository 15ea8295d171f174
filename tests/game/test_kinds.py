"""Turning a request's settings into a kind of game."""

from datetime import date

import pytest

from make24 import InputError
from make24.game.room.opening import new_room


@pytest.mark.parametrize(
    "fields",
    [
        {"daily": True},
        {"solo": True, "mode": "race"},
        {"solo": True, "teams": ["A", "B"]},
        {"mode": "contest", "teams": ["A", "B"]},
        {"mode": "board", "teams": ["A", "B"], "daily": True},
    ],
)
def test_settings_of_two_kinds_are_refused(fields):
    with pytest.raises(InputError, match="different kinds"):
        new_room(fields, date(2026, 1, 1), 6)
