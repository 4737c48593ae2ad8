"""Many copies of a model at once, since hundreds made one by one would be slow to build."""

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.gfx.models.model import Floats, Model, unit
from gpu_puzzles.gfx.models.shapes import lathe


def scattered(model: Model, at: ArrayLike, scales: ArrayLike = 1.0, yaws: ArrayLike = 0.0) -> Model:
    """A copy at each point. `scales` broadcasts to (copies, 3), and `yaws` are in radians."""
    points = np.asarray(at, float)
    yaw = np.broadcast_to(np.asarray(yaws, float), len(points))
    cos, sin, zero = np.cos(yaw), np.sin(yaw), np.zeros(len(points))
    axes = np.array(((cos, zero, -sin), (zero, zero + 1.0, zero), (sin, zero, cos)))
    sizes = np.broadcast_to(np.asarray(scales, float), points.shape)
    return _copies(model, points, sizes, axes.transpose(2, 0, 1))


def struts(starts: ArrayLike, ends: ArrayLike, radius: float, sides: int = 5) -> Model:
    """An open tube from each start to its end."""
    start, end = np.broadcast_arrays(np.asarray(starts, float), np.asarray(ends, float))
    start, along = start.reshape(-1, 3), (end - start).reshape(-1, 3)
    across = unit(np.cross(along, np.eye(3)[np.abs(along).argmin(1)]))
    axes = np.stack((across, unit(along), np.cross(across, unit(along))), 1)
    sizes = np.full(start.shape, radius)
    sizes[:, 1] = np.linalg.norm(along, axis=1)
    return _copies(lathe(((1.0, 0.0), (1.0, 1.0)), sides), start, sizes, axes)


def _copies(model: Model, origins: Floats, sizes: Floats, axes: Floats) -> Model:
    count = len(origins)
    positions = (model.positions * sizes[:, None]) @ axes + origins[:, None]
    normals = unit((model.normals / sizes[:, None]) @ axes)
    triangles = model.triangles + len(model.positions) * np.arange(count)[:, None, None]
    detail = np.tile(model.detail, (count, 1))
    return Model(positions.reshape(-1, 3), normals.reshape(-1, 3), detail, triangles.reshape(-1, 3))
