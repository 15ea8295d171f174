"""Who has a place in a room."""

import secrets
import unicodedata

from make24.errors import InputError
from make24.text.language import _

MAX_NAME = 40
MAX_PLAYERS = 250


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Seats:
    """The host's token, and each player's token and name."""

    def __init__(self) -> None:
        self.host_token = new_token()
        self.names: dict[str, str] = {}  # by token

    def knows(self, token: object) -> bool:
        return isinstance(token, str) and (token == self.host_token or token in self.names)

    def add(self, name: object, token: str = "") -> str:
        """Seat a player, and give the seat's token."""
        name = read_name(name)
        if len(self.names) >= MAX_PLAYERS:
            raise InputError(_("This room is full."))
        if name in self.names.values():
            raise InputError(_("That name is taken. Choose another."))
        self.names[token := token or new_token()] = name
        return token

    def token_of(self, name: object) -> str | None:
        return next((token for token, seated in self.names.items() if seated == name), None)


def read_name(name: object) -> str:
    """A nickname without invisible characters, which could make two names look alike."""
    words = unicodedata.normalize("NFC", name).split() if isinstance(name, str) else []
    visible = "".join(filter(str.isprintable, " ".join(words))).strip()
    if not 1 <= len(visible) <= MAX_NAME:
        raise InputError(_("Choose a name of 1 to {most} characters.", most=MAX_NAME))
    return visible
