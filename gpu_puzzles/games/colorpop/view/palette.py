"""Color Pop's colours, and where things stand in its world. A cell is one unit."""

from gpu_puzzles.fx.color import Color, gradient, rgb
from gpu_puzzles.games.colorpop.rules.field import (
    BLUE,
    GREEN,
    GREY,
    HEIGHT,
    PURPLE,
    RED,
    WIDTH,
    YELLOW,
)
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.piece_colors import Choice, Palette, PieceColors

ACCENT = rgb(0xFF7AC8)
# They differ in lightness as well as in hue, and each carries a mark of its own.
JELLIES = {
    RED: rgb(0xFF3560),
    GREEN: rgb(0x3FDB5E),
    BLUE: rgb(0x1F62FF),
    YELLOW: rgb(0xFFDD38),
    PURPLE: rgb(0xC874FF),
    GREY: rgb(0x77869A),
}
NAMES = {RED: "red", GREEN: "green", BLUE: "blue", YELLOW: "yellow", PURPLE: "purple"}
_MARKS = {RED: "Heart", GREEN: "Triangle", BLUE: "Ring", YELLOW: "Star", PURPLE: "Plus"}
PIECES = PieceColors(
    "colorpop",
    JELLIES,
    {mark.lower(): Choice(kind, mark) for kind, mark in _MARKS.items()},
    spark_white=0.25,
)
Tints = Palette[int]  # as the person has set them; cues are made in those of JELLIES

_HEAT = tuple(rgb(code) for code in (0x35E6D0, 0x7CFF7A, 0xFFE45C, 0xFF9A4A, 0xFF5AA8, 0xE9B8FF))
_LINKS_PER_HEAT = 3

BOUNDS = Rect(-5.05, -0.45, 10.1, HEIGHT + 1.5)
SAND_Y = -2.2  # where the stand meets the seabed
JELLY_Z = 0.0
SIDE_X = 4.3  # of the previews on the right, and of the chain's gauge on the left
PREVIEW_SLOTS = ((10.35, 0.86), (8.25, 0.66), (7.2, 0.0))  # the pivot's height, and its scale


def heat(link: int) -> Color:
    """The colour of a chain, which climbs with it."""
    return gradient(_HEAT, (link - 1) / _LINKS_PER_HEAT)


def center(x: float, y: float) -> tuple[float, float]:
    return x - (WIDTH - 1) / 2, y + 0.5
