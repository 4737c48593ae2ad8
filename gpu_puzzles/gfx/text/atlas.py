"""One picture that holds every glyph's field. Glyphs are added to it, and never move."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.gfx.text.fields import Field

WIDTH = 2048
MOST_ROWS = 8192  # the oldest GL 3.3 hardware allows no more; it is about 1,700 more kanji


class Glyph(NamedTuple):
    """A box in the atlas, in its pixels, and that box's offset from the pen."""

    x: int
    y: int
    width: int
    height: int
    left: int
    top: int
    advance: float  # ems


class GlyphAtlas:
    def __init__(self, baked: NDArray[np.uint8]) -> None:
        self.pixels = baked
        self.rows_used = len(baked)
        self.added = 0  # so that a copy of it can tell that it is stale
        self._x, self._y = 0, len(baked) + 1
        self._make_room(len(baked))

    def add(self, field: Field, advance: float) -> Glyph | None:
        """None when it is full."""
        height, width = field.pixels.shape
        if self._x + width > WIDTH:
            self._x, self._y = 0, self.rows_used + 1
        x, y = self._x, self._y
        if width > WIDTH or y + height > MOST_ROWS:
            return None
        self._make_room(y + height)
        self.pixels[y : y + height, x : x + width] = field.pixels
        self._x, self.rows_used = x + width + 1, max(self.rows_used, y + height)
        self.added += 1
        return Glyph(x, y, width, height, field.left, field.top, advance)

    def _make_room(self, rows: int) -> None:
        """Its height is a power of two, so that a texel's coordinates are exact."""
        missing = (1 << (max(rows, 1) - 1).bit_length()) - len(self.pixels)
        if missing > 0:
            self.pixels = np.pad(self.pixels, ((0, missing), (0, 0)))
