"""A frame with other frames laid over it: previews, a wall of games, one screen melting away."""

from collections.abc import Hashable
from typing import NamedTuple

from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect


class Inset(NamedTuple):
    key: Hashable  # its pixels are kept under this for as long as every collage has it
    content: "Collage | None"  # None shows the kept pixels again, which costs next to nothing
    size: tuple[int, int]  # of the content, in pixels
    rect: Rect  # on the HUD
    radius: float = 0.0
    opacity: float = 1.0


class Collage(NamedTuple):
    frame: Frame
    layers: tuple[Inset | Canvas, ...] = ()  # from back to front
