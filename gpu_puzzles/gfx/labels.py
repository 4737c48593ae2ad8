"""Short texts printed on solids, as distance fields for the sprites' texture atlas."""

import math

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.gfx import font

_MARGIN_PIXELS = font.EM_PIXELS  # more than any glyph's box reaches past its advance


def field(text: str) -> NDArray[np.uint8]:
    """The text, centred, with its top row first. Its sides are even, and its border is empty."""
    line = font.lay_out(text, "heavy")
    half_width = math.ceil(line.width * font.EM_PIXELS / 2) + _MARGIN_PIXELS
    half_height = font.EM_PIXELS + _MARGIN_PIXELS
    result = np.zeros((2 * half_height, 2 * half_width), np.uint8)
    start = half_width - line.width * font.EM_PIXELS / 2
    baseline = half_height + round(font.CAP_HEIGHT * font.EM_PIXELS / 2)
    for pen, glyph in line.glyphs:
        x, y = round(start + pen * font.EM_PIXELS) + glyph.left, baseline + glyph.top
        target = result[y : y + glyph.height, x : x + glyph.width]
        source = font.atlas().pixels[
            glyph.y : glyph.y + glyph.height, glyph.x : glyph.x + glyph.width
        ]
        np.maximum(target, source, out=target)
    rows, columns = np.nonzero(result)
    down = int(np.abs(rows + 0.5 - half_height).max(initial=0.0)) + 2
    across = int(np.abs(columns + 0.5 - half_width).max(initial=0.0)) + 2
    return result[
        half_height - down : half_height + down, half_width - across : half_width + across
    ]
