"""Automatic quality: the best tier that holds the refresh rate."""

from collections import Counter
from statistics import fmean, median

from gpu_puzzles.gfx.look import TIERS

FASTEST_GOVERNED_HZ = 120.0  # past this Python's share sets the rate, and no lower tier would help
SECONDS_TO_JUDGE, FRAMES_TO_JUDGE = 0.75, 10  # a verdict needs both
FORGIVEN_SHARE = 0.1  # of the frames: the slowest, which are taken for hitches
# Shares of the time that a frame may take:
LATE_SHARE = 1.08
BLAMED_SHARE = 0.35  # a GPU that needs less than this is not why frames are late
ROOMY_SHARE = 0.5  # high, since a GPU with little to do lowers its clocks and seems busier
# A tier that was too slow is tried again, ever more seldom, until it has held for a while.
FIRST_RETRY_SECONDS, RETRY_GROWTH, PROVEN_SECONDS = 10.0, 6.0, 60.0

_LADDER = list(TIERS)


class Governor:
    """Only late frames send it down, so a driver that misreports its times costs no tier."""

    def __init__(self, first: str) -> None:
        self._rung = _LADDER.index(first)
        self._intervals: list[float] = []
        self._gpu_seconds: list[float] = []
        self._seconds = self._changed_at = 0.0
        self._failures = Counter[int]()
        self._retry_at: dict[int, float] = {}

    @property
    def quality(self) -> str:
        return _LADDER[self._rung]

    def measure(self, interval: float, gpu_seconds: float, refresh_seconds: float) -> None:
        """Takes one frame. `gpu_seconds` is 0 where the driver's timers do not work."""
        self._seconds += interval
        self._intervals.append(interval)
        self._gpu_seconds.append(gpu_seconds)
        if len(self._intervals) >= FRAMES_TO_JUDGE and sum(self._intervals) >= SECONDS_TO_JUDGE:
            self._judge(max(refresh_seconds, 1 / FASTEST_GOVERNED_HZ))
            self._intervals, self._gpu_seconds = [], []

    def _judge(self, budget: float) -> None:
        rung, forgiven = self._rung, round(FORGIVEN_SHARE * len(self._intervals))
        late = fmean(sorted(self._intervals)[:-forgiven]) > LATE_SHARE * budget
        gpu_share = median(self._gpu_seconds) / budget
        if late and rung and not 0.0 < gpu_share < BLAMED_SHARE:
            pause = FIRST_RETRY_SECONDS * RETRY_GROWTH ** self._failures[rung]
            self._retry_at[rung] = self._seconds + pause
            self._failures[rung] += 1
            self._rung -= 1
        elif (
            not late
            and gpu_share < ROOMY_SHARE
            and rung + 1 < len(_LADDER)
            and self._seconds >= self._retry_at.get(rung + 1, 0.0)
        ):
            self._rung += 1
        if self._rung != rung:
            self._changed_at = self._seconds
        elif self._seconds - self._changed_at > PROVEN_SECONDS:
            del self._failures[rung]
