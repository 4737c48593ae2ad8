"""Everything in one picture, as plain data. Views fill it and the renderer draws it."""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from operator import add
from typing import NamedTuple

from gpu_puzzles.fx.color import BLACK, Color
from gpu_puzzles.fx.cues import Burst, Point
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Layer, Material

HALO = struct.Struct("9f")  # centre, radius, colour, power, ring width
RIBBON_POINT = struct.Struct("8f")  # position, half width, colour, power
_POINT, _LOOK = struct.Struct("3f"), struct.Struct("5f")  # its two parts


class Backdrop(NamedTuple):
    """A shader that paints the world behind the board, and the mood that it answers."""

    shader: str
    accent: Color
    excitement: float = 0.0
    excitement_color: Color = BLACK
    tension: float = 0.0


class Lamp(NamedTuple):
    at: Point
    color: Color
    radius: float
    power: float


class Bend(NamedTuple):
    """A ring in which the picture is refracted."""

    at: Point
    radius: float
    strength: float


class Frame:
    def __init__(
        self, look: Look, camera: Camera, board: Rect, backdrop: Backdrop, time: float
    ) -> None:
        self.look = look
        self.camera = camera
        self.board = board  # where the board is on the HUD
        self.backdrop = backdrop
        self.time = time  # stays in Python; shaders get ages and a wrapped phase
        self.canvas = Canvas(camera.screen)
        self.layers: dict[Material, Layer] = {}
        self.bursts: list[Burst] = []
        self.lamps: list[Lamp] = []
        self.bends: list[Bend] = []
        self.halos: list[bytes] = []
        self.rings: list[bytes] = []
        self.ribbon_points: list[bytes] = []
        self.picture: PictureRequest | None = None
        self.hidden: Rect | None = None  # what solids cover at z = 0, which needs no backdrop
        self.dimming = 0.0  # darkens the world, but not the canvas

    def layer(self, material: Material) -> Layer:
        """Ask for layers from back to front, and for empty ones too, so they are compiled early."""
        if material not in self.layers:
            self.layers[material] = Layer()
        return self.layers[material]

    def lamp(self, at: Point, color: Color, radius: float, power: float) -> None:
        """Lights the solids near it, on the tiers that have event lights."""
        self.lamps.append(Lamp(at, color, radius, power))

    def halo(self, at: Point, radius: float, color: Color, power: float, ring: float = 0.0) -> None:
        """A round glow; or with `ring`, a glowing circle that thick, as a share of its radius."""
        (self.rings if ring else self.halos).append(HALO.pack(*at, radius, *color, power, ring))

    def ribbon(
        self, points: Sequence[Point], width: float, color: Color, power: float, taper: bool = False
    ) -> None:
        """A glowing line. A tapered one is a trail: it thins and fades from its first point."""
        if len(points) < 2:
            return
        # A point of no width at each end parts this ribbon from its neighbours in the strip.
        places = starmap(_POINT.pack, (points[0], *points, points[-1]))
        looks = _ribbon_looks(len(points), width, color, power, taper)
        self.ribbon_points += map(add, places, looks)


@lru_cache(maxsize=64)
def _ribbon_looks(count: int, width: float, color: Color, power: float, taper: bool) -> list[bytes]:
    lefts = (1.0 - taper * index / (count - 1) for index in range(count))
    along = (_LOOK.pack(width * (0.18 + 0.32 * left), *color, power * left**2) for left in lefts)
    end = _LOOK.pack(0.0, *color, 0.0)
    return [end, *along, end]
