"""The fixed step, and the clock that turns real time into it."""

TICK_RATE = 120
TICK_SECONDS = 1 / TICK_RATE
MAX_FRAME_SECONDS = 0.05
# Keeps a time that is a whole tick on paper from rounding down to the tick before.
ROUNDING_TICKS = 1e-6


def ticks(seconds: float) -> int:
    """A duration to the nearest tick."""
    return int(seconds * TICK_RATE + 0.5)


def tick_at(seconds: float) -> int:
    """The last tick that has happened by this time."""
    return int(seconds * TICK_RATE + ROUNDING_TICKS)


class Clock:
    """Game time. A stall slows the game for a moment and is never made up in a burst."""

    # Slow motion counts as lasting once this much real time is lost faster than it is forgiven.
    LASTING_LOSS_SECONDS = 3.0
    FORGIVEN_PER_SECOND = 0.1

    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._lost_seconds = 0.0

    def advance(self, elapsed: float, speed: float = 1.0) -> None:
        step = min(max(elapsed, 0.0), MAX_FRAME_SECONDS)
        self.seconds += step * speed
        # One long stall, such as a laptop's sleep, counts as no more than a short one.
        lost = min(elapsed - step, 0.5) - self.FORGIVEN_PER_SECOND * step
        self._lost_seconds = max(0.0, self._lost_seconds + lost)

    @property
    def tick(self) -> int:
        return tick_at(self.seconds)

    @property
    def in_slow_motion(self) -> bool:
        return self._lost_seconds > self.LASTING_LOSS_SECONDS
