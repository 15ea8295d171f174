"""Who has a place in a room."""

import hmac
import secrets

from make24.game.names import read_name
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.values import name_key

MAX_PLAYERS = 250


class Seats:
    """The host's token, and each player's token and name."""

    def __init__(self) -> None:
        self.host_token = secrets.token_urlsafe(16)
        self.names: dict[str, str] = {}  # by token
        self.locked = False
        self.barred: list[str] = []  # names that the host has removed
        self.handed_over: list[str] = []  # names whose seats go to the next device that asks

    def knows(self, token: str) -> bool:
        return token == self.host_token or token in self.names

    def token_for(self, ticket: str) -> str:
        """A new token. A client that asks twice with one ticket gets the same, so one seat."""
        secret = ticket or secrets.token_hex()
        return hmac.new(self.host_token.encode(), ascii(secret).encode(), "sha256").hexdigest()[:24]

    def vet(self, name: str, token: str) -> str:
        """The name, if the holder of this token may take it."""
        name = read_name(name)
        if self.locked:
            raise InputError(_("This room is locked. Ask the host to unlock it."))
        if (key := name_key(name)) in map(name_key, self.barred):
            raise InputError(_("The host has removed you from this room."))
        if any(key == name_key(taken) for other, taken in self.names.items() if other != token):
            raise InputError(
                _("That name is taken. Choose another or, if it is yours, ask the host.")
            )
        return name

    def hand_over(self, name: str, on: bool) -> None:
        others = [one for one in self.handed_over if one != name]
        self.handed_over = [*others, name] if on else others

    def claim(self, name: str, token: str) -> str | None:
        """Move a seat that was handed over to this token. Returns the token that had it, if any."""
        for seated in self.handed_over:
            if name_key(seated) == name_key(name) and (old := self.token_of(seated)):
                self.names[token] = self.names.pop(old)
                return old
        return None

    def lock(self, on: bool) -> None:
        """Unlocking also lets back in those who were removed."""
        self.locked = on
        if not on:
            self.barred.clear()

    def bar(self, name: str) -> None:
        self.barred = [*self.barred[-MAX_PLAYERS:], name]

    @property
    def full(self) -> bool:
        return len(self.names) >= MAX_PLAYERS

    def token_of(self, name: str) -> str | None:
        return next((token for token, seated in self.names.items() if seated == name), None)
