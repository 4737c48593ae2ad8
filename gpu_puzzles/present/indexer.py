"""Plays a replay through ahead of its viewer, to make seeking quick and to find its big moments."""

import heapq
import time
from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

from gpu_puzzles.fx.cues import Feat
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.run import DesyncError, Run

STRIDE_TICKS = 20  # short enough for a slice of a frame, and far shorter than a feat's life
CATCH_UP_TICKS = 12  # between looks at the clock
MOMENT_SECONDS = 2.5  # feats this soon after a moment's greatest join it, as a chain's links do
SMALLEST_BIG_WEIGHT = 1.0


def catch_up(run: Run[Any], tick: int, seconds: float) -> bool:
    """Simulates toward a tick for about this long. True once it is there."""
    deadline, tick = time.perf_counter() + seconds, min(tick, run.replay.length)
    while run.indexed_tick < tick:
        run.seek(min(run.indexed_tick + CATCH_UP_TICKS, tick))
        if time.perf_counter() > deadline:
            break
    return run.indexed_tick >= tick


class Moment(NamedTuple):
    time: float  # of its greatest feat
    label: str
    weight: float  # of all its feats


class ReplayIndexer:
    def __init__(self, builder: FrameBuilder) -> None:
        self._cursor = builder.run.fork()
        self._cursor.seek(0)
        self.tick = 0  # how far it has got
        self.damage: DesyncError | None = None  # it stops at the last good hash before this
        self.moments: list[Moment] = []
        self._greatest = 0.0  # the weight of the last moment's greatest feat

    @property
    def done(self) -> bool:
        return self.damage is not None or self.tick >= self._cursor.replay.length

    def advance(self, most_ticks: int = STRIDE_TICKS) -> None:
        cursor, after = self._cursor, self.tick / TICK_RATE
        try:
            cursor.seek(self.tick + min(most_ticks, STRIDE_TICKS))
        except DesyncError as error:
            self.damage = error
            self.tick = max(
                (tick for tick in cursor.replay.hashes if tick < cursor.tick), default=0
            )
            self.moments = self.between(0.0, self.tick / TICK_RATE)
            return
        self.tick, until = cursor.tick, cursor.tick / TICK_RATE
        feats = (feat for feat in cursor.presented.cues.of(Feat) if after < feat.birth <= until)
        for feat in sorted(feats, key=lambda feat: feat.birth):
            self._add(feat)

    def between(self, start: float, end: float) -> list[Moment]:
        first = bisect_left(self.moments, start, key=lambda moment: moment.time)
        return self.moments[first : bisect_right(self.moments, end, key=lambda m: m.time)]

    def biggest(self, count: int) -> list[Moment]:
        """In order of time."""
        heaviest = heapq.nlargest(count, self.moments, key=lambda moment: moment.weight)
        return sorted(moment for moment in heaviest if moment.weight >= SMALLEST_BIG_WEIGHT)

    def _add(self, feat: Feat) -> None:
        if not self.moments or feat.birth - self.moments[-1].time > MOMENT_SECONDS:
            self._greatest = 0.0
            self.moments.append(Moment(feat.birth, feat.label, 0.0))
        moment = self.moments[-1]
        if feat.weight > self._greatest:
            self._greatest, moment = feat.weight, Moment(feat.birth, feat.label, moment.weight)
        self.moments[-1] = moment._replace(weight=moment.weight + feat.weight)
