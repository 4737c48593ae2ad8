"""A perspective camera: free, or framing a board inside a part of the screen.

A board lies in its own plane z = 0, with x to the right, y up and z toward the player.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.transform import IDENTITY, Transform

# The nearest and the farthest that is drawn, as multiples of the distance to the target.
DEPTH_RANGE = (0.05, 1000.0)
# As a share of its size. Without it a zoom would jerk whenever another corner became the outermost.
FIT_SOFTNESS = 0.008


class Rig(NamedTuple):
    """How a game's play camera is set up."""

    tilt: float = 11.0  # degrees below the board's normal
    distance: float = 2.3  # in lengths of the board's longer side; nearer needs a wider lens
    lean: float = 0.0  # degrees that the board leans back from upright; at 90 it lies flat


UPRIGHT = Rig()


class Pose(NamedTuple):
    """How a framing camera departs from the play view."""

    tilt: float = 0.0  # degrees, added to the play tilt
    yaw: float = 0.0  # degrees about the vertical of the place
    zoom: float = 1.0
    x: float = 0.0  # scene units
    y: float = 0.0

    def plus(self, other: "Pose") -> "Pose":
        tilt, yaw, zoom, x, y = other
        return Pose(self.tilt + tilt, self.yaw + yaw, self.zoom * zoom, self.x + x, self.y + y)


LEVEL = Pose()


class Camera(NamedTuple):
    eye: Point
    right: Point
    up: Point
    back: Point
    distance: float  # to its target
    focal: float  # HUD units
    center: tuple[float, float]  # where the target is on the HUD
    screen: Rect
    depth_range: tuple[float, float]

    @classmethod
    def looking_at(
        cls, eye: Point, target: Point, screen: Rect, fov_degrees: float = 40.0
    ) -> "Camera":
        """From anywhere, with y up. The field of view is that of the screen's shorter side."""
        x, y, z = (a - b for a, b in zip(eye, target, strict=True))
        axes = _axes(tilt=math.atan2(-y, math.hypot(x, z)), yaw=math.atan2(x, z))
        focal = min(screen.width, screen.height) / 2 / math.tan(math.radians(fov_degrees) / 2)
        center = (screen.center_x, screen.center_y)
        return cls(eye, *axes, math.hypot(x, y, z), focal, center, screen, DEPTH_RANGE)

    @classmethod
    def framing(
        cls, bounds: Rect, window: Rect, screen: Rect, pose: Pose = LEVEL, rig: Rig = UPRIGHT
    ) -> "Camera":
        """Fits a part of the plane z = 0 into a window on the HUD."""
        distance = rig.distance * max(bounds.width, bounds.height)
        # The framing is found for the level pose, so that drift and shake do not change it.
        rest = math.radians(rig.tilt)
        rise, depth = bounds.height / 2 * math.cos(rest), bounds.height / 2 * math.sin(rest)
        above, below = rise / (distance + depth), rise / (distance - depth)
        focal = min(
            window.height / (above + below), window.width * (distance - depth) / bounds.width
        )
        center = (window.center_x, window.center_y - focal * (below - above) / 2)
        level = _axes(rest + math.radians(pose.tilt - rig.lean), math.radians(pose.yaw))
        right, up, back = map(Transform(pitch=-rig.lean).direction_to_board, level)
        eye = (
            bounds.center_x + pose.x + distance * back[0],
            bounds.center_y + pose.y + distance * back[1],
            distance * back[2],
        )
        focal *= pose.zoom
        return cls(eye, right, up, back, distance, focal, center, screen, DEPTH_RANGE)

    @classmethod
    def orbiting(
        cls, target: Point, distance: float, yaw: float, elevation: float, screen: Rect, rig: Rig
    ) -> "Camera":
        """Round a point of a board, by degrees about its place's vertical. It has yet no lens."""
        level = _axes(math.radians(-elevation), math.radians(yaw))
        right, up, back = map(Transform(pitch=-rig.lean).direction_to_board, level)
        x, y, z = (start + distance * way for start, way in zip(target, back, strict=True))
        return cls((x, y, z), right, up, back, distance, 1.0, (0.0, 0.0), screen, DEPTH_RANGE)

    def fitted(self, points: Iterable[Point], window: Rect, longest: float = math.inf) -> "Camera":
        """Zooms, up to this focal length, and pans, until the points fill a window."""
        plain = self._replace(focal=1.0, center=(0.0, 0.0))
        xs, ys = zip(*(plain.project(*point) for point in points), strict=True)
        size = max(max(xs) - min(xs), max(ys) - min(ys))
        right, left, bottom, top = (
            way * _soft_max([way * one for one in values], FIT_SOFTNESS * size)
            for values in (xs, ys)
            for way in (1, -1)
        )
        needs = ((right - left) / window.width, (bottom - top) / window.height)
        need = _soft_max(needs, 2 * FIT_SOFTNESS * max(needs))
        focal = (need**6 + longest**-6) ** (-1 / 6)  # it slows as it nears the longest
        across, down = focal * (left + right) / 2, focal * (top + bottom) / 2
        return self._replace(focal=focal, center=(window.center_x - across, window.center_y - down))

    def relative_to(self, transform: Transform) -> "Camera":
        """The same camera in a board's own coordinates, for drawing it and picking on it."""
        if transform == IDENTITY:
            return self
        right, up, back = map(transform.direction_to_board, (self.right, self.up, self.back))
        eye, distance = transform.point_to_board(self.eye), self.distance / transform.scale
        return self._replace(eye=eye, right=right, up=up, back=back, distance=distance)

    def placed_by(self, transform: Transform) -> "Camera":
        """The inverse of `relative_to`."""
        right, up, back = map(transform.direction_from_board, (self.right, self.up, self.back))
        eye, distance = transform.point_from_board(self.eye), self.distance * transform.scale
        return self._replace(eye=eye, right=right, up=up, back=back, distance=distance)

    def mirrored(self) -> "Camera":
        """Its image under the plane y = 0, whose picture is the reflection upside down."""
        eye, right, up, back = ((x, -y, z) for x, y, z in self[:4])
        center = (self.center[0], self.screen.height - self.center[1])
        up = (-up[0], -up[1], -up[2])
        return self._replace(eye=eye, right=right, up=up, back=back, center=center)

    def through_lens(self, across: float, up: float) -> "Camera":
        """From a point of its lens, as shares of the distance. The target's plane stays put."""
        x, y, z = (
            start + self.distance * (across * r + up * u)
            for start, r, u in zip(self.eye, self.right, self.up, strict=True)
        )
        center = (self.center[0] + self.focal * across, self.center[1] - self.focal * up)
        return self._replace(eye=(x, y, z), center=center)

    def rays(self) -> tuple[Point, Point, Point]:
        """Through the screen at (x, y), each from -1 to 1, the ray is x, y and 1 of these."""
        half_width, half_height = self.screen.width / 2, self.screen.height / 2
        across, up = half_width - self.center[0], self.center[1] - half_height
        axes = list(zip(self.right, self.up, self.back, strict=True))
        a, b, c = (
            tuple((x * r + y * u) / self.focal - z * b for r, u, b in axes)
            for x, y, z in ((half_width, 0, 0), (0, half_height, 0), (across, up, 1))
        )
        return cast(tuple[Point, Point, Point], (a, b, c))

    @property
    def scale(self) -> float:
        """HUD units to a unit of length, at the target."""
        return self.focal / self.distance

    def depth_of(self, point: Point) -> float:
        """How far in front of the camera it is."""
        (x, y, z), eye, back = point, self.eye, self.back
        return (eye[0] - x) * back[0] + (eye[1] - y) * back[1] + (eye[2] - z) * back[2]

    def project(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        """To the HUD, from a point in front of the camera."""
        eye, right, up, back, _, focal, center, _, _ = self
        x, y, z = x - eye[0], y - eye[1], z - eye[2]
        scale = focal / -(x * back[0] + y * back[1] + z * back[2])
        return (
            center[0] + scale * (x * right[0] + y * right[1] + z * right[2]),
            center[1] - scale * (x * up[0] + y * up[1] + z * up[2]),
        )

    def pick(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        """From the HUD to the plane at height z; the exact inverse of `project`.

        A ray that misses the plane gives a point far off in its direction.
        """
        across, up = (x - self.center[0]) / self.focal, (self.center[1] - y) / self.focal
        axes = zip(self.right, self.up, self.back, strict=True)
        dx, dy, dz = (r * across + u * up - b for r, u, b in axes)
        height = self.eye[2] - z
        reach = abs(height) / max(-dz if height > 0.0 else dz, 1e-6)
        return self.eye[0] + dx * reach, self.eye[1] + dy * reach

    def matrix(self) -> list[float]:
        """The view-projection matrix, column by column."""
        width, height = self.screen.width, self.screen.height
        zoom_x, zoom_y = 2 * self.focal / width, 2 * self.focal / height
        shift_x, shift_y = 2 * self.center[0] / width - 1, 1 - 2 * self.center[1] / height
        near, far = self.depth_range[0] * self.distance, self.depth_range[1] * self.distance
        slope, (x, y, z) = (far + near) / (far - near), self.eye
        rows = [(*a, -a[0] * x - a[1] * y - a[2] * z) for a in (self.right, self.up, self.back)]
        columns: list[float] = []
        for r, u, b in zip(*rows, strict=True):
            columns += (zoom_x * r - shift_x * b, zoom_y * u - shift_y * b, -b * slope, -b)
        columns[14] -= 2 * far * near / (far - near)
        return columns


def _soft_max(values: Sequence[float], softness: float) -> float:
    """Never less than the greatest."""
    most = max(values)
    return most + softness * math.log(sum(math.exp((one - most) / softness) for one in values))


def _axes(tilt: float, yaw: float) -> tuple[Point, Point, Point]:
    """Right, up and back, from radians. A positive tilt looks up."""
    sin_t, cos_t, sin_y, cos_y = math.sin(tilt), math.cos(tilt), math.sin(yaw), math.cos(yaw)
    return (
        (cos_y, 0.0, -sin_y),
        (sin_y * sin_t, cos_t, cos_y * sin_t),
        (sin_y * cos_t, -sin_t, cos_y * cos_t),
    )
