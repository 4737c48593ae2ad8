"""What every preview does: it keeps its errors to itself, and gives frames of any size."""

from collections.abc import Hashable
from dataclasses import replace

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition, backdrop_frame

THUMBNAIL_QUALITY = "low"  # a live place is too dear to draw several times in a frame
THUMBNAIL_MARGIN = 34.0  # in the thumbnail's own HUD units


class GamePreview:
    def __init__(self, host: Host, name: str) -> None:
        self.name = name
        self.presentation = catalog.presentation(name)
        self.ready = self.broken = False
        self.seconds = 0.0  # the game's time on show
        self._host = host

    def __str__(self) -> str:
        return f"a preview of {self.name}"

    @property
    def working(self) -> bool:
        return not (self.ready or self.broken)

    @property
    def stamp(self) -> Hashable | None:
        return (self, self.seconds, self._host.look) if self.ready else None

    def break_off(self) -> None:
        self.ready, self.broken = False, True

    def prepare(self) -> None:
        """A slice of a frame's work toward being ready."""
        if self.working:
            with self._host.faults.guarding(self):
                self.ready = self._prepare()

    def play(self, elapsed: float) -> None:
        if self.ready and not self._host.look.reduced_motion:
            with self._host.faults.guarding(self):
                self._play(elapsed)

    def frame(self, size: Size, composition: Composition) -> Frame:
        """For the whole screen. It is the bare place until the game is ready."""
        look = replace(self._host.look, hud=HudPart.NONE)
        if self.ready:
            with self._host.faults.guarding(self):
                return self._frame(size, look, composition)
        return backdrop_frame(self.presentation, size, look, 0.0)

    def thumbnail(self, size: Size) -> Frame | None:
        look = replace(self._host.look, hud=HudPart.NONE, quality=THUMBNAIL_QUALITY)
        with self._host.faults.guarding(self):
            return self._frame(size, look, self._close_up(screen_for(*size)))
        return None

    def _close_up(self, screen: Rect) -> Composition:
        return Composition(windows=(screen.inset(THUMBNAIL_MARGIN),))

    def _prepare(self) -> bool:
        raise NotImplementedError

    def _play(self, elapsed: float) -> None:
        pass

    def _frame(self, size: Size, look: Look, composition: Composition) -> Frame:
        raise NotImplementedError
