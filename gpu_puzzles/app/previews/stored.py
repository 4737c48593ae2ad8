"""A still of a stored game's board."""

from dataclasses import replace
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.app.previews.base import GamePreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.frame_builder import Composition, FrameBuilder
from gpu_puzzles.present.indexer import catch_up
from gpu_puzzles.sim.clock import TICK_RATE, ticks

SLICE_SECONDS = 0.008
LATEST_TICK = ticks(300.0)  # a longer game is shown as it stood then


class StoredPreview(GamePreview):
    def __init__(self, host: Host, name: str, path: Path) -> None:
        super().__init__(host, name)
        self.path = path
        self.share = 0.0  # of the way to being ready
        self._builder: FrameBuilder | None = None

    def _prepare(self) -> bool:
        try:
            self._builder = self._builder or catalog.frame_builder(catalog.load_replay(self.path))
            run = self._builder.run
            run.sparse = True
            ready = catch_up(run, LATEST_TICK, SLICE_SECONDS)
        except RefusalError:  # choosing the replay tells why
            self.break_off()
            return False
        self.seconds = run.tick / TICK_RATE
        self.share = run.tick / max(1, min(LATEST_TICK, run.replay.length))
        return ready

    def _frame(self, size: Size, look: Look, composition: Composition) -> Frame:
        assert self._builder
        settled = replace(look, reduced_motion=True)
        return self._builder.frame(self.seconds, size, settled, composition=composition)
