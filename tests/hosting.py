"""Driving a room with no server: a clock to set, and clients that keep what they are sent."""

from datetime import date

from make24 import solve_one
from make24.game.kinds import checked
from make24.game.room.room import Room
from make24.game.room.saving import changed_parts, restored
from make24.game.settings import Settings

TODAY = date(2026, 3, 14)


class Client:
    def __init__(self, party):
        self.party, self.inbox = party, []

    def send(self, type, **fields):
        """Returns the direct reply, if there is one."""
        match, before = self.party.room.match, len(self.inbox)
        message = {"type": type, "round": match.number, "phase": match.phase, **fields}
        self.party.deliver(self.party.room.handle(self, message, self.party.now))
        self.party.wait(0)
        return next((m for m in self.inbox[before:] if m["type"] != "state"), None)

    def solve(self):
        return self.send("answer", text=self.solution)

    @property
    def solution(self):
        state = self.state
        return str(solve_one(state["hand"], state["target"], deck=state.get("deck")) or "no")

    def drop(self):
        self.party.deliver(self.party.room.drop(self, self.party.now))

    @property
    def state(self):
        return next(m for m in reversed(self.inbox) if m["type"] == "state")

    @property
    def token(self):
        return next(m["token"] for m in self.inbox if m["type"] == "welcome")


class Party:
    def __init__(self, seed=1, **options):
        usual = {"kind": "race", "rounds": 10, "seconds": 60, "lives": 0}
        self.room = Room(checked(Settings(**usual | options)), TODAY, seed)
        self.now = 0.0
        self.saved = {}
        self.host = self.join(token=self.room.seats.host_token)

    def restart(self):
        """As after a kill: only what was saved is left."""
        self.room = restored(self.saved)
        self.host = self.join(token=self.host.token)

    def join(self, name=None, **fields):
        client = Client(self)
        client.send("join", name=name, **fields)
        return client

    def start(self, *names):
        players = [self.join(name) for name in names]
        self.host.send("start")
        return players

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.room.next_deadline) is not None and due <= end:
            self.now = max(self.now, due)
            self.deliver(self.room.tick(self.now))
        self.now = end

    def deliver(self, letters):
        if self.room.unsaved:
            self.saved |= changed_parts(self.room)
        for clients, message in letters:
            for client in clients:
                client.inbox.append(message)

    def column(self, field):
        """A field of each player, as the host sees it once changes have been sent."""
        self.wait(0.25)
        return {player["name"]: player[field] for player in self.host.state["players"]}


def alone(**options):
    """A game that its host plays, in its first round."""
    party = Party(**options)
    party.host = party.join("She", token=party.host.token)
    party.start()
    return party
