"""Shapes that models are built from."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.models.model import Floats, Model, joined, unit

Outline = Sequence[tuple[float, float]] | Floats


def surface(points: ArrayLike, wraps: bool = False) -> Model:
    """Through a grid of points, by row and then column. Its front has rows up and columns right.

    With `wraps` the last column is the first again. Its coordinates go from 0 to 1 each way.
    """
    grid = np.asarray(points, float)
    rows, columns, _ = grid.shape
    a = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
    triangles = np.stack((a, a + 1, a + columns + 1, a, a + columns + 1, a + columns), 1)
    uv = np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)), -1)
    model = Model.smooth(grid.reshape(-1, 3), triangles.reshape(-1, 3), uv.reshape(-1, 2))
    if not wraps:
        return model
    normals = model.normals.reshape(grid.shape).copy()
    normals[:, 0] = normals[:, -1] = unit(normals[:, 0] + normals[:, -1])
    return replace(model, normals=normals.reshape(-1, 3))


def lathe(profile: Outline, sides: int = 24) -> Model:
    """Turns (radius, y) points about y, from the bottom up. A point given twice is a crease."""
    radius, y = np.asarray(profile, float).T[..., None]
    turn = (np.arange(sides + 1) + 0.5) * (2 * np.pi / sides)
    points = np.broadcast_arrays(radius * np.sin(turn), y, radius * np.cos(turn))
    return surface(np.stack(points, -1), wraps=True)


def sphere(sides: int = 16) -> Model:
    """Of radius 1."""
    turn = np.linspace(0.0, np.pi, sides // 2 + 1)
    model = lathe(np.stack((np.sin(turn), -np.cos(turn)), 1), sides)
    return replace(model, normals=unit(model.positions))


def box(size: Point, at: Point = (0.0, 0.0, 0.0), chamfer: float = 0.0) -> Model:
    x, y = size[0] / 2, size[1] / 2
    return extrude(((-x, -y), (x, -y), (x, y), (-x, y)), size[2], chamfer).moved(at)


def extrude(outline: Outline, depth: float, chamfer: float = 0.0) -> Model:
    """A prism along z, round the origin, with flat faces.

    The outline goes anticlockwise, and all of it is in sight of the mean of its points.
    """
    ring = np.asarray(outline, float)
    along = np.roll(ring, -1, 0) - ring
    inward = np.stack((-along[:, 1], along[:, 0]), 1) / np.hypot(*along.T)[:, None]
    before = np.roll(inward, 1, 0)
    inner = ring + chamfer * (inward + before) / (1.0 + (inward * before).sum(1, keepdims=True))
    middle, half = np.broadcast_to(ring.mean(0), ring.shape), depth / 2
    rings = [(middle, half), (inner, half), *([(ring, half - chamfer)] if chamfer else [])]
    layers = [*((points, -z) for points, z in rings), *reversed(rings)]
    grid = np.array([np.column_stack((points, np.full(len(ring), z))) for points, z in layers])
    return without_slivers(surface(np.concatenate((grid, grid[:, :1]), 1))).faceted()


def moulding(profile: Outline, half_width: float, half_height: float, radius: float) -> Model:
    """A frame round a rounded rectangle in x and y.

    Its profile's points are how far out and z, from the back, round the outside, to the front.
    """
    turn = np.arange(4)[:, None] + np.array((0.0, 0.01, *np.linspace(0.2, 0.8, 4), 0.99, 1.0))
    outward = np.stack((np.cos(turn * np.pi / 2), np.sin(turn * np.pi / 2)), -1)
    signs = np.array(((1, 1), (-1, 1), (-1, -1), (1, -1)))[:, None]
    centers = signs * (half_width - radius, half_height - radius)
    rings = [(centers + outward * (radius + out)).reshape(-1, 2) for out, _ in profile]
    grid = np.array(
        [np.insert(ring, 2, z, axis=1) for ring, (_, z) in zip(rings, profile, strict=True)]
    )
    return surface(np.concatenate((grid, grid[:, :1]), 1), wraps=True)


def tube(path: ArrayLike, radii: ArrayLike, sides: int = 8) -> Model:
    """Sweeps a circle along a path. A radius of 0 closes an end."""
    points = np.asarray(path, float)
    tangents, rings = unit(np.gradient(points, axis=0)), []
    across = np.eye(3)[np.argmin(np.abs(tangents[0]))]
    turn = np.linspace(0.0, 2 * np.pi, sides + 1)[:, None]
    for tangent in tangents:  # each frame is carried from the last, so that it does not twist
        across = unit(across - tangent * (across @ tangent))
        rings.append(across * np.cos(turn) + np.cross(tangent, across) * np.sin(turn))
    return surface(points[:, None] + np.array(rings) * np.reshape(radii, (-1, 1, 1)), wraps=True)


def terrain(radii: ArrayLike, sides: int, height: Callable[[Floats, Floats], Floats]) -> Model:
    """Rings of ground round the origin, from the inmost out, with a height for each x and z."""
    radius, turn = np.asarray(radii, float)[::-1, None], np.linspace(0, 2 * np.pi, sides + 1)
    x, z = radius * np.sin(turn), radius * np.cos(turn)
    return surface(np.stack((x, height(x, z), z), -1), wraps=True)


def ground() -> Model:
    """Level, out to the horizon. Its rings grow, since one huge triangle would lose precision."""
    return terrain((0.0, 15.0, 60.0, 250.0, 1000.0, 4000.0), 12, lambda x, z: 0.0 * x)


def without_slivers(model: Model) -> Model:
    a, b, c = model.positions[model.triangles.T]
    has_area = np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-12
    return replace(model, triangles=model.triangles[has_area])


def ring_of(model: Model, count: int) -> Model:
    """Copies, evenly round y."""
    return joined(model.moved(yaw=360.0 * n / count) for n in range(count))
