"""Short texts printed on solids. Each gets a slot: one layer of a distance-field texture."""

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.gfx import font

# shaders/solid.frag knows this size, in ems.
SLOT_WIDTH, SLOT_HEIGHT = 7 * font.EM_PIXELS, 2 * font.EM_PIXELS
SLOT_COUNT = 128

_slots = {"": 0}


def slot(text: str) -> int:
    if text not in _slots:
        if len(_slots) == SLOT_COUNT:
            raise ValueError("too many different labels; changing text belongs on the canvas")
        _slots[text] = len(_slots)
    return _slots[text]


def since(count: int) -> list[str]:
    """The texts of every slot after the first `count`."""
    return list(_slots)[count:] if count < len(_slots) else []


def field(text: str) -> NDArray[np.uint8]:
    """The text, centred, as a distance field with its top row first."""
    result = np.zeros((SLOT_HEIGHT, SLOT_WIDTH), np.uint8)
    line = font.lay_out(text, "heavy")
    start = (SLOT_WIDTH - line.width * font.EM_PIXELS) / 2
    baseline = round((SLOT_HEIGHT + font.CAP_HEIGHT * font.EM_PIXELS) / 2)
    for pen, glyph in line.glyphs:
        x, y = round(start + pen * font.EM_PIXELS) + glyph.left, baseline + glyph.top
        if x >= 0 and x + glyph.width <= SLOT_WIDTH:
            target = result[y : y + glyph.height, x : x + glyph.width]
            source = font.atlas()[glyph.y : glyph.y + glyph.height, glyph.x : glyph.x + glyph.width]
            np.maximum(target, source, out=target)
    return result
