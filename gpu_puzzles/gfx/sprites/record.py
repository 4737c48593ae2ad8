"""What one sprite should be. A view gives records by key, and reuses those that did not change."""

import math
import struct
from collections.abc import Hashable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from gpu_puzzles.fx.color import Color

EXTRA_VECTORS = 5
EXTRA_BYTES = 16 * EXTRA_VECTORS
# Arcade turns sprites clockwise, in degrees.
DEGREES_PER_RADIAN = -180.0 / math.pi

Rgba = tuple[int, int, int, int]


class SpriteRecord(NamedTuple):
    """The properties of an Arcade sprite, in a board's coordinates, and what it cannot carry."""

    position: tuple[float, float]
    depth: float  # its z
    size: tuple[float, float]
    angle: float  # degrees, clockwise
    color: Rgba
    label: str  # names its texture
    extra: bytes  # its row of the buffer beside the list


# In the order in which they are drawn. A mapping is never changed once a board has it.
Sprites = Mapping[Hashable, SpriteRecord]
SpriteDict = dict[Hashable, SpriteRecord]

# From a tuple of the fields, at half the cost of the constructor.
record = partial(tuple.__new__, SpriteRecord)

BLANK = SpriteRecord((0.0, 0.0), 0.0, (0.0, 0.0), 0.0, (255, 255, 255, 255), "", bytes(EXTRA_BYTES))


def extra_layout(floats: int) -> struct.Struct:
    return struct.Struct(f"{floats}f{EXTRA_BYTES - 4 * floats}x")


@lru_cache(maxsize=4096)
def rgba(color: Color, alpha: float = 1.0) -> Rgba:
    r, g, b, a = (int(255.0 * min(max(part, 0.0), 1.0) + 0.5) for part in (*color, alpha))
    return r, g, b, a
