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

    # Slow motion counts as lasting once frames have been late for this long, and have cost this
    # much real time. Both are forgiven bit by bit.
    LASTING_SECONDS, LASTING_LOSS_SECONDS = 8.0, 3.0
    LONGEST_COUNTED_SECONDS = 0.5  # of one frame, which may hold a laptop's sleep
    FORGIVEN_PER_SECOND = 0.1

    def __init__(self, seconds: float = 0.0) -> None:
        self.seconds = seconds
        self._late_seconds = self._lost_seconds = 0.0

    def advance(self, elapsed: float, speed: float = 1.0) -> None:
        step = min(max(elapsed, 0.0), MAX_FRAME_SECONDS)
        self.seconds += step * speed
        counted = min(elapsed, self.LONGEST_COUNTED_SECONDS)
        forgiven = self.FORGIVEN_PER_SECOND * step
        late = counted if counted > step else -forgiven
        self._late_seconds = max(0.0, self._late_seconds + late)
        self._lost_seconds = max(0.0, self._lost_seconds + counted - step - forgiven)

    @property
    def tick(self) -> int:
        return tick_at(self.seconds)

    @property
    def in_slow_motion(self) -> bool:
        lasting = self._late_seconds > self.LASTING_SECONDS
        return lasting and self._lost_seconds > self.LASTING_LOSS_SECONDS
