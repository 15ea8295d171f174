"""All the rooms of a server, by code, and how long they live."""

import asyncio
import secrets
from time import monotonic

from make24.engine.puzzle import HALF_WIDTH
from make24.errors import InputError, excerpt
from make24.game.settings import MAX_ROUNDS, Settings, settled
from make24.language import _
from make24.web import limits
from make24.web.connection import Message
from make24.web.room import Room

CODE_LENGTH = 5
CODE_SIGNS = "34679CDFGHJKMNPRTWXY"  # no look-alikes, and no vowels to spell words with

PUBLIC = ("mode", "rounds", "seconds", "lives", "level", "rules", "target", "max_card")
GROUP = Settings(mode="race", rounds=10, seconds=60, lives=0, hints=False)
SOLO = Settings(rounds=MAX_ROUNDS)


def new_room(fields: Message) -> Room:
    """A room with the settings of a request; null stands for the default."""
    wanted = {name: value for name, value in fields.items() if value is not None}
    solo, daily = wanted.pop("solo", False) is True, wanted.pop("daily", False) is True
    if unknown := wanted.keys() - {*PUBLIC, "unsolvable"}:
        raise InputError(_('"{text}" is not a setting.', text=excerpt(min(unknown))))
    settings = settled((SOLO if solo else GROUP)._replace(daily=daily, **wanted))  # type: ignore[arg-type]
    if not settings.rounds:
        raise InputError(_("A room needs at least one round."))
    return Room(settings, solo)


class Rooms:
    def __init__(self) -> None:
        self._by_code: dict[str, Room] = {}

    def get(self, code: str) -> Room | None:
        return self._by_code.get(code.translate(HALF_WIDTH).strip().upper())

    def add(self, room: Room) -> str | None:
        """The room's code, or None if the server is full even of rooms in use."""
        if len(self._by_code) >= limits.MAX_ROOMS:
            unused = next((code for code, old in self._by_code.items() if old.unused), None)
            if not unused:
                return None
            self._by_code.pop(unused).close()
        code = ""
        while not code or code in self._by_code:
            code = "".join(secrets.choice(CODE_SIGNS) for _place in range(CODE_LENGTH))
        self._by_code[code] = room
        return code

    async def close_idle_rooms(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 60)
            for code, room in list(self._by_code.items()):
                if monotonic() - room.last_used > limits.IDLE_SECONDS:
                    self._by_code.pop(code).close()
