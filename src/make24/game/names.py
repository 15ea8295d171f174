"""The name of a player or a team."""

import unicodedata

from make24.errors import InputError
from make24.text.language import _
from make24.text.values import name_key

MAX_NAME = 40


def read_name(name: object) -> str:
    """A nickname without invisible characters, which could make two names look alike."""
    words = unicodedata.normalize("NFC", name).split() if isinstance(name, str) else []
    visible = "".join(filter(str.isprintable, " ".join(words))).strip()
    if not 1 <= len(visible) <= MAX_NAME:
        raise InputError(_("Choose a name of 1 to {most} characters.", most=MAX_NAME))
    return visible


def read_player_name(name: object) -> str:
    """One that her records can be filed under. An empty key is the first player's."""
    if not name_key(visible := read_name(name)):
        raise InputError(_("Type a name."))
    return visible
