"""The name of a player or a team."""

import re
import unicodedata

from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import is_visible, name_key

MAX_NAME = 40
_EMOJI = "[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]"
_JOINER_OF_EMOJI = f"(?<={_EMOJI})\u200d(?={_EMOJI})"  # which makes one picture of two


def read_name(name: object) -> str:
    """A nickname without invisible characters, which could make two names look alike."""
    words = unicodedata.normalize("NFC", name).split() if isinstance(name, str) else []
    emoji_parts = re.split(_JOINER_OF_EMOJI, " ".join(words))
    visible = "\u200d".join("".join(filter(is_visible, part)) for part in emoji_parts)
    visible = " ".join(visible.split())
    if not 1 <= len(visible) <= MAX_NAME:
        raise InputError(_("Choose a name of 1 to {most} characters.", most=MAX_NAME))
    return visible


def read_player_name(name: object) -> str:
    """One that her records can be filed under. An empty key is the first player's."""
    if not name_key(visible := read_name(name)):
        raise InputError(_("Type a name."))
    return visible
