"""A room's clients, and the messages that wait to be sent to them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from make24.game.messages import RoomMessage
from make24.text.language import LANGUAGES, _, language, speaking

Client = Hashable  # a connection, in whatever form the front end has it


class Letter(NamedTuple):
    """One message for some clients. After one that is `final`, their connections close."""

    to: Sequence[Any]
    message: RoomMessage


class Visitor(NamedTuple):
    token: str
    language: str


class Outbox:
    def __init__(self) -> None:
        self.visitors: dict[Client, Visitor] = {}  # those who have joined, the earliest first
        self._letters: list[Letter] = []

    @property
    def tokens(self) -> set[str]:
        """Of those who are connected."""
        return {visitor.token for visitor in self.visitors.values()}

    def devices(self, token: str | None) -> list[Client]:
        return [client for client, visitor in self.visitors.items() if visitor.token == token]

    def send(self, client: Client, message: RoomMessage | None) -> None:
        if message:
            self._letters.append(Letter([client], message))

    def send_all(self, write: Callable[[], RoomMessage]) -> None:
        """Send everyone a message, which is written once in each of their languages."""
        for name in LANGUAGES:
            if readers := [c for c, visitor in self.visitors.items() if visitor.language == name]:
                with speaking(name):
                    self._letters.append(Letter(readers, write()))

    def dismiss(self, client: Client, why: str, elsewhere: bool = False) -> None:
        """Part with a client. `why` is translated here, as another client may be the cause."""
        visitor = self.visitors.pop(client, None)
        with speaking(visitor.language if visitor else language.get()):
            self.send(
                client, {"type": "error", "message": _(why), "final": True, "elsewhere": elsewhere}
            )

    def collect(self) -> list[Letter]:
        letters = self._letters
        self._letters = []
        return letters
