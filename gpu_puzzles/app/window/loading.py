"""Holds a screen's first frame back until the renderer is ready for it, and shows the progress."""

import math
from collections.abc import Callable, Iterator

from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.ui import progress_card

PATIENCE_SECONDS = 0.4  # a shorter wait shows no card, unless the window is still empty
REDRAW_SECONDS = 0.15
USUAL_SLICES = 70  # the work has no known length, so the bar slows as it passes this many


class Loading:
    def __init__(
        self, frame: Frame, work: Iterator[None], behind: Frame | None, turns: int
    ) -> None:
        """`behind` is the picture on screen. Both it and `frame` are already turned."""
        self.frame, self._work, self._turns = frame, work, turns
        self._seconds = PATIENCE_SECONDS if behind else 0.0
        self._behind = (behind or frame.blacked_out()).as_inset("behind loading", -turns % 4)
        self._slices = 0

    def advance(self, clock: Callable[[], float]) -> Frame:
        """Works for a while. Returns `frame` if that is ready, or else a picture to wait by."""
        deadline, self._seconds = clock() + self._seconds, REDRAW_SECONDS
        while clock() < deadline:
            try:
                next(self._work)
            except StopIteration:
                return self.frame
            self._slices += 1
        share = 1.0 - math.exp(-self._slices / USUAL_SLICES)
        picture = self._behind.under(progress_card.draw(self._behind.screen, share))
        return picture.as_inset("loading", self._turns) if self._turns else picture
