"""Continues a saved game: plays its replay through, a slice a frame, and hands over."""

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.base import Host, Screen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import backdrop_frame
from gpu_puzzles.present.indexer import catch_up
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import DesyncError
from gpu_puzzles.storage import files, library
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus.pages import MOVES

SLICE_SECONDS = 0.15


class ResumeScreen(Screen):
    def __init__(self, host: Host, save: library.Entry, replay: Replay) -> None:
        super().__init__(host)
        self.game = save.game
        self._save = save
        self._replay = replay
        self._builder = catalog.frame_builder(Replay(replay.header))
        self._builder.run.replay = replay  # only now, so that `update` meets every bad hash

    def update(self, elapsed: float) -> None:
        host, builder = self.host, self._builder
        try:
            if not catch_up(builder.run, self._replay.length, SLICE_SECONDS):
                return
        except DesyncError as error:
            host.notify(f"{files.set_aside(self._save.path)}: {error}")
            # All is well up to the last hash that matched, and play goes on from there.
            builder.run.seek(
                max((t for t in self._replay.hashes if t < builder.run.tick), default=0)
            )
        builder.run.branch()
        host.show(PlayScreen(host, builder, lineage=self._save.lineage))

    def frame(self, size: tuple[int, int]) -> Frame:
        presentation = self._builder.presentation
        frame = backdrop_frame(presentation, size, self.host.look, 0.0)
        canvas, x, y = Canvas(frame.screen), frame.screen.center_x, frame.screen.center_y
        canvas.text("Finding your place", x, y - 24, 30, style.TEXT, align=CENTER, face="heavy")
        share = self._builder.run.tick / max(1, self._replay.length)
        widgets.meter(canvas, Rect.around(x, y + 20, 320, 8), share, presentation.accent)
        return frame.under(canvas)

    def key_down(self, key: str) -> None:
        if MOVES.get(key) == "back":
            self.host.perform("home")
