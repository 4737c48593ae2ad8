"""Puts the system's time stamps of events on our own clock."""

from collections import deque

REMEMBERED_EVENTS = 32
LONGEST_DELAY_SECONDS = 1.0  # any more, and one of the clocks has slept or wrapped round


class EventClock:
    """The two clocks differ by as much as they did for the recent event that came soonest."""

    def __init__(self) -> None:
        self._differences: deque[float] = deque(maxlen=REMEMBERED_EVENTS)

    def time_of(self, stamp: float, now: float) -> float:
        self._differences.append(now - stamp)
        time = stamp + min(self._differences)
        if now - time > LONGEST_DELAY_SECONDS:
            self._differences.clear()
            return now
        return time
