"""The transition between screens: the last picture fades out over the next ones."""

from gpu_puzzles.fx.easing import smooth
from gpu_puzzles.gfx.frame import Frame, Inset

DISSOLVE_SECONDS = 0.25


class Dissolve:
    def __init__(self) -> None:
        self.last: Frame | None = None
        self._fading: Inset | None = None
        self._age = 0.0

    def begin(self) -> None:
        if self.last:
            # Its insets have been drawn already, and their pixels are kept.
            scene, view, overlay = self.last
            drawn = (a._replace(content=None) if isinstance(a, Inset) else a for a in overlay)
            self._fading = Inset(object(), Frame(scene, view, tuple(drawn)), self.last.screen)
            self._age = 0.0

    def update(self, elapsed: float) -> None:
        self._age += elapsed

    def over(self, frame: Frame) -> Frame:
        """Give it every frame that is drawn. It adds what is left of the old one."""
        if self._fading and self._age < DISSOLVE_SECONDS:
            opacity = 1.0 - smooth(self._age / DISSOLVE_SECONDS)
            frame = frame.under(self._fading._replace(rect=frame.screen, opacity=opacity))
        self._fading = self._fading and self._fading._replace(content=None)
        self.last = frame
        return frame
