"""The timber boom that pens the tiles in, and the pontoon at its far side.

Its sprites are in console units from the middle of the view, so they outlast a pan or a zoom.
"""

import math
from functools import lru_cache

import numpy as np

from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.games.mines.place import buildings
from gpu_puzzles.games.mines.place.harbour import BUILT
from gpu_puzzles.games.mines.place.parts import Paint, Part, block, made_of, numbered, ring, rope
from gpu_puzzles.games.mines.view import geometry
from gpu_puzzles.games.mines.view.geometry import DECK_TOP, HEADER, RIM
from gpu_puzzles.gfx.models.model import PART, Model, U, joined
from gpu_puzzles.gfx.models.shapes import box, lathe
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord
from gpu_puzzles.gfx.sprites.solids import prop

LIFEBUOY_RADIUS = 0.42
_BAULK, _PLANKS = 0.2, 6  # the timber's width; planks to a unit of the pontoon


def _span() -> Model:
    """A unit long, with the open water toward z: a baulk, its iron straps and a float on a line."""
    baulk = box((0.985, 0.2, _BAULK), (0.0, DECK_TOP - 0.1, 0.0), 0.025).part(Part.TIMBER)
    straps = [block((0.05, 0.2, _BAULK + 0.014), (x, DECK_TOP - 0.093, 0.0)) for x in (-0.41, 0.41)]
    cork = lathe([(0.0, -0.13), (0.05, -0.11), (0.065, 0.0), (0.05, 0.11), (0.0, 0.13)], 8)
    return joined((
        baulk, made_of(Part.IRON, *straps),
        rope((-0.5, 0.11, 0.125), (0.5, 0.11, 0.125), 0.06, 0.014),
        made_of(Part.ENAMEL, cork.moved((0.0, 0.045, 0.16), roll=90.0), paint=Paint.ROSE),
    ))  # fmt: skip


def _deck() -> Model:
    planks = (
        numbered(block((HEADER + 0.1, 0.1, 0.92 / _PLANKS), (0.0, DECK_TOP - 0.06, z)), n)
        for n, z in enumerate((np.arange(_PLANKS) + 0.5) / _PLANKS - 0.5)
    )
    return joined(planks).moved(yaw=90.0).part(Part.TIMBER)


def _corner() -> Model:
    post = box((0.3, 0.34, 0.3), (0.0, DECK_TOP - 0.11, 0.0), 0.04).part(Part.IRON)
    return joined((post, buildings.street_lamp().moved((0.0, -0.72, 0.0), 1.15)))


def _lifebuoy() -> Model:
    """Round the reset button."""
    tube = ring(0.22).moved((0.0, DECK_TOP + 0.06, 0.0), LIFEBUOY_RADIUS).faceted()
    quarter = (tube.detail[:, U].reshape(-1, 3).mean(1) * 8).astype(int) % 2
    red, white = (
        made_of(Part.ENAMEL, tube, paint=one).detail[0, PART] for one in (Paint.RED, Paint.WHITE)
    )
    return tube.marked(PART, np.repeat(np.where(quarter, red, white), 3))


MATERIALS = tuple(
    BUILT._replace(model=model, fixed=True, casts=model is _span, reflected=model is not _lifebuoy)
    for model in (_deck, _span, _corner, _lifebuoy)
)


def draw(board: Board, view: Rect) -> None:
    unit = geometry.console_unit(view)
    sprites = _sprites(round(view.width / unit, 3), round(view.height / unit, 3))
    for material, some in zip(MATERIALS, sprites, strict=True):
        board.add(material, some, {"anchor": (view.center_x, view.center_y, unit)})


@lru_cache(maxsize=8)
def _sprites(width: float, height: float) -> tuple[SpriteDict, ...]:
    out = RIM - _BAULK / 2 - 0.06
    right, near, far = width / 2 + out, -height / 2 - out, height / 2 + HEADER + out
    middle = height / 2 + geometry.HEADER_MIDDLE
    corners = [(-right, near), (right, near), (right, far), (-right, far)]
    sides = [*zip(corners, corners[1:] + corners[:1], strict=True)]
    return (
        dict(enumerate(_row((-right, middle), (right, middle)))),
        dict(enumerate(one for side in sides for one in _row(*side))),
        {at: _upright(*at) for at in corners},
        {0: _upright(0.0, middle)},
    )


def _row(start: tuple[float, float], end: tuple[float, float]) -> list[SpriteRecord]:
    (x, y), across, up = start, end[0] - start[0], end[1] - start[1]
    length = math.hypot(across, up)
    count = max(1, round(length))
    shares = [(n + 0.5) / count for n in range(count)]
    angle = math.atan2(up, across)
    return [_upright(x + across * one, y + up * one, angle, length / count) for one in shares]


def _upright(x: float, y: float, angle: float = 0.0, length: float = 1.0) -> SpriteRecord:
    own = (0.0, 7.3 * x + 3.1 * y, 0.0, 0.0)  # no two have the same grain
    return prop(
        (x, y, 0.0), (length, 1.0, 1.0), WHITE, tilt=(math.pi / 2, 0.0), angle=angle, custom=own
    )
