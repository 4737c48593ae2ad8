"""The transition between screens: the last picture melts into the next ones."""

from gpu_puzzles.fx.easing import smooth
from gpu_puzzles.gfx.collage import Collage, Inset

DISSOLVE_SECONDS = 0.25


class Dissolve:
    def __init__(self) -> None:
        self._last: tuple[Collage, tuple[int, int]] | None = None
        self._veil: Inset | None = None
        self._age = 0.0

    def begin(self) -> None:
        if self._last:
            collage, size = self._last
            self._veil = Inset(object(), collage, size, collage.frame.canvas.screen)
            self._age = 0.0

    def update(self, elapsed: float) -> None:
        self._age += elapsed

    def over(self, collage: Collage, size: tuple[int, int]) -> Collage:
        """Give it every picture that is drawn. It adds what is left of the old one."""
        frame, layers = collage
        if self._veil and self._age < DISSOLVE_SECONDS:
            opacity = 1.0 - smooth(self._age / DISSOLVE_SECONDS)
            layers += (self._veil._replace(rect=frame.canvas.screen, opacity=opacity),)
        self._veil = self._veil and self._veil._replace(content=None)
        # Its insets are drawn by the time that this is needed, so it holds none of their content.
        drawn = (a._replace(content=None) if isinstance(a, Inset) else a for a in layers)
        self._last = (Collage(frame, tuple(drawn)), size)
        return Collage(frame, layers)
