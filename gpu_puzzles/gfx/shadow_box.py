"""The box of a place that a shadow map covers, as a distant light sees it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.models.model import Floats, unit
from gpu_puzzles.gfx.place import KeyLight, Place
from gpu_puzzles.gfx.scene import World

DEPTH_IN_WIDTHS = 4.0
_MARGIN = 1.2  # round the boards, for pieces that leave them


class ShadowBox(NamedTuple):
    toward_light: Point
    width: float
    to_clip: tuple[float, ...]  # matrices, column by column
    to_map: tuple[float, ...]


def round_boards(world: World, toward_light: Point) -> ShadowBox:
    diagonal = math.hypot(world.bounds.width, world.bounds.height) * world.stand.scale
    return _box(world.place.board_center, _MARGIN * diagonal, toward_light)


def round_scenery(place: Place) -> ShadowBox:
    return _box(place.board_center, 2.0 * place.shadow_reach, place.key.direction)


def toward_disc(key: KeyLight, point: tuple[float, float]) -> Point:
    """The direction of a point on the light, whose radius is 1."""
    right, up, back = _axes(key.direction)
    x, y, z = back + math.tan(math.radians(key.radius_degrees)) * (point[0] * right + point[1] * up)
    return x, y, z


@lru_cache(maxsize=16)
def _box(center: Point, width: float, toward_light: Point) -> ShadowBox:
    axes, to_clip = _axes(toward_light), np.eye(4)
    to_clip[:3, :3] = axes * np.array([[2.0], [2.0], [-2.0 / DEPTH_IN_WIDTHS]]) / width
    to_clip[:3, 3] = -to_clip[:3, :3] @ center
    to_map = to_clip.copy()
    to_map[:3] = 0.5 * (to_clip[:3] + to_clip[3])
    x, y, z = axes[2].tolist()
    return ShadowBox((x, y, z), width, *(tuple(m.T.ravel().tolist()) for m in (to_clip, to_map)))


def _axes(toward_light: Point) -> Floats:
    back = unit(np.array(toward_light, float))
    right = unit(np.cross((0.0, 1.0, 0.0) if abs(back[1]) < 0.99 else (0.0, 0.0, -1.0), back))
    return np.array((right, np.cross(back, right), back))
