"""Small frames on a screen. Their pixels are kept, so only a few are drawn anew in any frame."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from gpu_puzzles.gfx.canvas import Canvas, Opening
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.rect import Rect

DRAWN_A_FRAME = 2  # each costs about as much Python as a game does, so they take turns
OVERSAMPLING = 1.5  # their tier has no multisampling
SHARP_FROM_PIXELS = 480  # on the shorter side; a larger one is not oversampled


class Subject(Protocol):
    @property
    def stamp(self) -> Hashable | None:
        """It changes whenever the picture does, and is None while there is none to draw."""

    def thumbnail(self, size: Size) -> Frame | None: ...


class Thumbnail(NamedTuple):
    key: Hashable
    rect: Rect
    radius: float
    subject: Subject


class _Kept(NamedTuple):
    stamp: Hashable
    size: Size
    turn: int


class Thumbnails:
    def __init__(self) -> None:
        self.behind = False  # some are still waiting for their turn
        self._kept: dict[Hashable, _Kept] = {}
        self._turn = 0

    def forget(self) -> None:
        """For when a frame has been drawn without them, which drops their pixels."""
        self._kept = {}

    def place(self, canvas: Canvas, thumbnails: Sequence[Thumbnail]) -> None:
        """Call it once a frame, with all that are in view."""
        self._turn += 1
        kept = self._kept = {t.key: self._kept[t.key] for t in thumbnails if t.key in self._kept}
        waiting = sorted(
            (kept[key].turn if key in kept else 0, index)
            for index, (key, _, _, subject) in enumerate(thumbnails)
            if subject.stamp is not None and (key not in kept or kept[key].stamp != subject.stamp)
        )
        due, self.behind = [n for _, n in waiting[:DRAWN_A_FRAME]], len(waiting) > DRAWN_A_FRAME
        for index, one in enumerate(thumbnails):
            frame = partial(self._frame, one, index in due)
            canvas.openings.append(Opening(one.key, one.rect, one.radius, frame))

    def _frame(self, one: Thumbnail, due: bool, size: Size) -> Frame | None:
        kept, stamp = self._kept.get(one.key), one.subject.stamp
        if stamp is None or not (due or (kept and kept.size != size)):
            return None
        self._kept[one.key] = _Kept(stamp, size, self._turn)
        scale = OVERSAMPLING if min(size) < SHARP_FROM_PIXELS else 1.0
        return one.subject.thumbnail((round(size[0] * scale), round(size[1] * scale)))
