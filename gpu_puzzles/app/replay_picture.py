"""A still of a stored game's board, for the list of replays. It is worked out a slice a frame."""

from dataclasses import replace

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition, FrameBuilder, backdrop_frame
from gpu_puzzles.present.indexer import catch_up
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.storage.library import Entry

REST_SECONDS = 0.12  # so that running down the list opens no file
SLICE_SECONDS = 0.008
LATEST_TICK = ticks(300.0)  # a longer game is shown as it stood then


class ReplayPicture:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.presentation = catalog.presentation(entry.game)
        self.working = True
        self._age = 0.0
        self._builder: FrameBuilder | None = None

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if not self.working or self._age < REST_SECONDS:
            return
        try:
            self._builder = self._builder or catalog.frame_builder(
                catalog.load_replay(self.entry.path)
            )
            self.working = not catch_up(self._builder.run, LATEST_TICK, SLICE_SECONDS)
        except RefusalError:  # choosing the replay tells why
            self._builder, self.working = None, False

    def frame(self, size: Size, look: Look, window: Rect) -> Frame:
        """Its world alone, until the board is ready."""
        look = replace(look, hud=HudPart.NONE, reduced_motion=True)
        if self.working or not self._builder:
            return backdrop_frame(self.presentation, size, look, 0.0)
        time = self._builder.run.tick / TICK_RATE
        return self._builder.frame(time, size, look, composition=Composition(windows=(window,)))
