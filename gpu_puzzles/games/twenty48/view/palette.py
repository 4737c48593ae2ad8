"""Tile colours and digits. Colour runs from cool to hot as tiles grow, reaching gold at 2048."""

from functools import lru_cache

from gpu_puzzles.fx.color import Color, gradient, luminance, rgb
from gpu_puzzles.gfx import font

# For ranks 1, 3, 5 and so on. Past the last they come round again, from the third.
ANCHORS = tuple(
    rgb(code)
    for code in (
        0x0E7480, 0x2456E6, 0x8A2BE0, 0xD4145F, 0xFF8A33, 0xFFDC4A, 0x62F5B0,
        0x7FD0FF, 0xF3B8FF, 0xFFFFFF,
    )
)  # fmt: skip
LIGHT_INK, DARK_INK = rgb(0xFFFFFF), rgb(0x16060E)
_DARK_INK_FROM_LUMINANCE = 0.2

# A tile is ceramic below these, and light above them.
ENAMEL_RANK, GLASS_RANK, GOLD_RANK = 4, 7, 10
FINISHES = (
    ("ENAMEL_RANK", float(ENAMEL_RANK)),
    ("GLASS_RANK", float(GLASS_RANK)),
    ("GOLD_RANK", float(GOLD_RANK)),
)

DIGIT_SIZE_CELLS = 0.5
DIGIT_ROOM_CELLS = 0.8


@lru_cache(maxsize=1024)
def tile_color(rank: float) -> Color:
    position, last = (rank - 1.0) / 2, len(ANCHORS) - 1
    if position <= last:
        return gradient(ANCHORS, position)
    return gradient((ANCHORS[last], *ANCHORS[2:]), (position - last) % (last - 1))


@lru_cache(maxsize=128)
def ink(rank: int) -> Color:
    return DARK_INK if luminance(tile_color(rank)) > _DARK_INK_FROM_LUMINANCE else LIGHT_INK


@lru_cache(maxsize=128)
def digits(rank: int) -> tuple[str, float]:
    """A tile's text, and its font size as a share of the tile's width."""
    text = str(1 << rank) if rank < 24 else f"{1 << rank - 20}M"
    width = font.measure(text, DIGIT_SIZE_CELLS, "heavy")
    return text, DIGIT_SIZE_CELLS * min(1.0, DIGIT_ROOM_CELLS / width)
