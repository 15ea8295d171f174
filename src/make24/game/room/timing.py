"""A room's own clock, and how long it waits for things."""

RESULT_SECONDS = 4
GATHER_SECONDS = 0.2  # Changes within a phase are sent together, or n answers would cost n².
EARLY = 1e-6  # A deadline loses its last bits on the way to the caller's time and back.


class Clock:
    def __init__(self) -> None:
        self.paused = False
        self.wall = 0.0  # the caller's time
        self.now = 0.0  # the room's own, which stands still in a pause
        self._behind = 0.0

    def set(self, wall: float) -> None:
        self.wall = wall
        if self.paused:
            self._behind = wall - self.now
        else:
            self.now = wall - self._behind

    def on_the_wall(self, time: float) -> float:
        """A time of the room's own, as the caller has it."""
        return time + self._behind
