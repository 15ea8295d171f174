"""Opening a room with the settings that a client asks for."""

from datetime import date

from make24.errors import InputError
from make24.game.post import Message
from make24.game.room import Room
from make24.game.settings import MAX_ROUNDS, Settings, settled
from make24.text.language import _
from make24.text.quoting import excerpt

PUBLIC = ("mode", "rounds", "seconds", "lives", "level", "rules", "target", "max_card")
GROUP = Settings(mode="race", rounds=10, seconds=60, lives=0, hints=False)
SOLO = Settings(rounds=MAX_ROUNDS)


def new_room(fields: Message, today: date) -> Room:
    """A room with the settings of a request; null stands for the default."""
    wanted = {name: value for name, value in fields.items() if value is not None}
    solo, daily = wanted.pop("solo", False) is True, wanted.pop("daily", False) is True
    if unknown := wanted.keys() - {*PUBLIC, "unsolvable"}:
        raise InputError(_('"{text}" is not a setting.', text=excerpt(min(unknown))))
    settings = settled((SOLO if solo else GROUP)._replace(daily=daily, **wanted))  # type: ignore[arg-type]
    if not settings.rounds:
        raise InputError(_("A room needs at least one round."))
    return Room(settings, solo, today)
