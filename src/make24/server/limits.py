"""The limits that keep one client from harming the others. docs/protocol.md states them."""

from time import monotonic, thread_time

from make24.page import routes

MAX_BYTES = 8192  # of a message or a request body
MAX_ROOMS = 2000
MAX_UNSENT = 64  # messages waiting for a client that does not read
MAX_DEALT_HAND = 6  # Listing the solutions of seven cards would hold up the other rooms.
MAX_PROCESSES = 3  # for work outside rooms
PROCESS_SECONDS = 120  # for one job in such a process
JOIN_SECONDS = 10
IDLE_SECONDS = 24 * 3600
DISPENSABLE_SECONDS = 3600  # A room that is idle for so long makes way, on a full server.
MAX_UPLOAD = routes.MAX_UPLOAD
MESSAGES_A_SECOND = 10  # for each connection
MESSAGE_BURST = 30
REQUESTS_A_SECOND = 50  # for each address, which a whole school may share
REQUEST_BURST = 1000
DEALING_UNITS_A_SECOND = 50  # for each address too, but apart, so that it blocks nothing else
DEALING_BURST = 12_000
QUICK_DEALING_SECONDS = 0.25  # A first hand that is found so soon is never refused.
MOST_DEALING_SECONDS = 30  # for one room's first hand
WORK_UNIT = 0.005  # seconds of work that count as one message or request


class Allowance:
    """A token bucket, which charges for slow work as well as for frequent work."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._updated = monotonic()

    def spend(self, units: float = 1) -> bool:
        """Whether the allowance covered the cost."""
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._updated) * self._rate)
        self._updated = now
        if self._left > 0:
            self._left -= units
        return self._left > 0

    def spend_time(self, since: float) -> bool:
        """Since a `thread_time`. By the wall, a client would pay for a busy computer's pauses."""
        return self.spend((thread_time() - since) / WORK_UNIT)
