"""A perspective camera that frames a part of the world inside a part of the HUD.

The board lies in the plane z = 0, with x to the right, y up and z toward the viewer.
"""

import math
from typing import NamedTuple

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.rect import Rect

PLAY_TILT_DEGREES = 11.0
DISTANCE_IN_BOARDS = 2.3
NEAR_SHARE, FAR_SHARE = 0.1, 3.0  # of the distance


class Pose(NamedTuple):
    """How the camera departs from its level framing."""

    tilt: float = 0.0  # degrees, added to the play tilt
    yaw: float = 0.0  # degrees
    zoom: float = 1.0
    x: float = 0.0  # world units
    y: float = 0.0


LEVEL = Pose()


class Camera:
    def __init__(self, world: Rect, window: Rect, screen: Rect, pose: Pose = LEVEL) -> None:
        self.screen = screen
        self.distance = distance = DISTANCE_IN_BOARDS * max(world.width, world.height)
        # The framing is found for the level pose, so that drift and shake do not change it.
        rest = math.radians(PLAY_TILT_DEGREES)
        rise, depth = world.height / 2 * math.cos(rest), world.height / 2 * math.sin(rest)
        above, below = rise / (distance + depth), rise / (distance - depth)
        focal = min(
            window.height / (above + below), window.width * (distance - depth) / world.width
        )
        self._center = (window.center_x, window.center_y - focal * (below - above) / 2)
        self.focal = focal * pose.zoom

        tilt, yaw = rest + math.radians(pose.tilt), math.radians(pose.yaw)
        sin_t, cos_t, sin_y, cos_y = math.sin(tilt), math.cos(tilt), math.sin(yaw), math.cos(yaw)
        self._right: Point = (cos_y, 0.0, -sin_y)
        self._up: Point = (sin_y * sin_t, cos_t, cos_y * sin_t)
        self._back: Point = (sin_y * cos_t, -sin_t, cos_y * cos_t)
        self.eye: Point = (
            world.center_x + pose.x + distance * self._back[0],
            world.center_y + pose.y + distance * self._back[1],
            distance * self._back[2],
        )

    @property
    def scale(self) -> float:
        """HUD units to a world unit, at the middle of the board."""
        return self.focal / self.distance

    def project(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        """From the world to the HUD."""
        offset = (x - self.eye[0], y - self.eye[1], z - self.eye[2])
        scale = self.focal / -_dot(offset, self._back)
        return (
            self._center[0] + scale * _dot(offset, self._right),
            self._center[1] - scale * _dot(offset, self._up),
        )

    def pick(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        """From the HUD to the world's plane at height z; the exact inverse of `project`."""
        across, up = (x - self._center[0]) / self.focal, (self._center[1] - y) / self.focal
        axes = zip(self._right, self._up, self._back, strict=True)
        dx, dy, dz = (r * across + u * up - b for r, u, b in axes)
        reach = (z - self.eye[2]) / min(dz, -1e-6)
        return self.eye[0] + dx * reach, self.eye[1] + dy * reach

    def matrix(self) -> list[float]:
        """The view-projection matrix, column by column."""
        width, height = self.screen.width, self.screen.height
        shift_x, shift_y = 2 * self._center[0] / width - 1, 1 - 2 * self._center[1] / height
        near, far = NEAR_SHARE * self.distance, FAR_SHARE * self.distance
        right, up, back = ((*a, -_dot(a, self.eye)) for a in (self._right, self._up, self._back))
        columns: list[float] = []
        for r, u, b in zip(right, up, back, strict=True):
            columns += (
                2 * self.focal / width * r - shift_x * b,
                2 * self.focal / height * u - shift_y * b,
                -b * (far + near) / (far - near),
                -b,
            )
        columns[14] -= 2 * far * near / (far - near)
        return columns


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
