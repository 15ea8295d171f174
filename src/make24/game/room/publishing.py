"""When a room's state is sent to everyone: at once for a new stage, and soon for other news."""

from collections.abc import Callable

from make24.game.messages import State
from make24.game.room import timing
from make24.game.room.outbox import Outbox
from make24.game.room.series import Series
from make24.game.room.state import worded


class Publisher:
    def __init__(self, series: Series, outbox: Outbox, facts: Callable[[], State]) -> None:
        self.due: float | None = None  # by the caller's time
        self._series = series
        self._outbox = outbox
        self._facts = facts
        self._last_news: State | None = None

    def at_once(self) -> None:
        self.due = self._series.clock.wall

    def soon(self) -> None:
        if self._series.private:
            self.at_once()
        elif self.due is None:
            self.due = self._series.clock.wall + timing.GATHER_SECONDS

    def cancel(self) -> None:
        self.due = None

    def for_a_newcomer(self) -> State:
        self._last_news = None  # That client is now ahead of the others.
        return worded(self._facts(), self._series.match)

    def send_if_due(self) -> None:
        if self.due is None or self._series.clock.wall < self.due:
            return
        self.due = None
        state = self._facts()
        if self._series.private or self._is_news(state):
            self._outbox.send_all(lambda: worded(state, self._series.match))

    def _is_news(self, state: State) -> bool:
        """The time alone is none."""
        match, last = self._series.match, self._last_news
        self._last_news = {**state, **match.kind.view(match), "seconds_left": None, "now": 0}
        return self._last_news != last
