"""Plays a replay through ahead of its viewer, to make seeking quick and to find its moments."""

import time

from gpu_puzzles.director.moments import Moment, MomentFinder
from gpu_puzzles.fx.cues import Feat
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.run import DesyncError

STRIDE_TICKS = 20  # short enough for a slice of a frame, and far shorter than a feat's life


class ReplayIndexer:
    """The replay may grow meanwhile. Feats before `from_tick` are passed over."""

    def __init__(self, builder: FrameBuilder, from_tick: int = 0) -> None:
        self._cursor = builder.run.fork()
        self._cursor.seek(min(from_tick, self._cursor.indexed_tick))
        self._from_tick = from_tick
        self._finder = MomentFinder()
        self.tick = self._cursor.tick  # how far it has got
        self.damage: DesyncError | None = None  # it stops at the last good hash before this

    @property
    def moments(self) -> list[Moment]:
        moments, until = self._finder.moments, self.tick / TICK_RATE
        return [one for one in moments if one.climax <= until] if self.damage else moments

    @property
    def done(self) -> bool:
        return self.damage is not None or self.tick >= self._cursor.replay.length

    def work(self, seconds: float) -> bool:
        """Advances for about this much real time, and says whether it is done."""
        deadline = time.perf_counter() + seconds
        while not self.done:
            self.advance()
            if time.perf_counter() >= deadline:
                break
        return self.done

    def advance(self, most_ticks: int = STRIDE_TICKS) -> None:
        cursor, after = self._cursor, max(self.tick, self._from_tick) / TICK_RATE
        try:
            cursor.seek(self.tick + min(most_ticks, STRIDE_TICKS))
        except DesyncError as error:
            self.damage = error
            self.tick = max(
                (tick for tick in cursor.replay.hashes if tick < cursor.tick), default=0
            )
            return
        self.tick, until = cursor.tick, cursor.tick / TICK_RATE
        feats = (feat for feat in cursor.presented.cues.of(Feat) if after < feat.birth <= until)
        for feat in sorted(feats, key=lambda feat: feat.birth):
            self._finder.add(feat)
