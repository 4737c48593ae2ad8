"""Where a board stands in its scene, or a scene in its place."""

import math
from typing import NamedTuple

from gpu_puzzles.fx.cues import Point


class Transform(NamedTuple):
    """Scales a board, turns it by roll, then pitch, then yaw, and moves it."""

    position: Point = (0.0, 0.0, 0.0)
    yaw: float = 0.0  # degrees about y
    pitch: float = 0.0  # degrees about x
    roll: float = 0.0  # degrees about z
    scale: float = 1.0

    def direction_to_board(self, direction: Point) -> Point:
        if not (self.yaw or self.pitch or self.roll):
            return direction
        x, y, z = direction
        z, x = _turned(z, x, -self.yaw)
        y, z = _turned(y, z, -self.pitch)
        x, y = _turned(x, y, -self.roll)
        return x, y, z

    def point_to_board(self, point: Point) -> Point:
        x, y, z = ((a - b) / self.scale for a, b in zip(point, self.position, strict=True))
        return self.direction_to_board((x, y, z))

    def direction_from_board(self, direction: Point) -> Point:
        x, y, z = direction
        x, y = _turned(x, y, self.roll)
        y, z = _turned(y, z, self.pitch)
        z, x = _turned(z, x, self.yaw)
        return x, y, z

    def point_from_board(self, point: Point) -> Point:
        (x, y, z), (dx, dy, dz) = self.direction_from_board(point), self.position
        return dx + x * self.scale, dy + y * self.scale, dz + z * self.scale


IDENTITY = Transform()


def _turned(a: float, b: float, degrees: float) -> tuple[float, float]:
    if not degrees:
        return a, b
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return a * cos - b * sin, a * sin + b * cos
