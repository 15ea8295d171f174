"""Named settings for playing alone. The first is a newcomer's."""

from typing import NamedTuple

from make24.text.language import N_


class Preset(NamedTuple):
    title: str
    settings: dict[str, int | str]  # as a request for a room gives them


PRESETS = {
    "gentle": Preset(N_("Gentle"), {"seconds": 0, "lives": 0, "rules": "whole", "max_card": 9}),
    "usual": Preset(N_("Usual"), {"seconds": 30}),
    "fast": Preset(N_("Fast"), {"seconds": 10}),
    "hardest": Preset(N_("Hardest"), {"seconds": 0, "level": "hardest"}),
}
