"""A place's real scenery as a grid of filled cells, for asking what a camera is in or behind."""

from functools import cache

import numpy as np

from gpu_puzzles.gfx.models.shapes import box, ground
from gpu_puzzles.gfx.scene import Board, Mood
from gpu_puzzles.gfx.sprites.record import DEGREES_PER_RADIAN

CELL, REACH = 0.5, 64.0  # in the place's units
SIDE = round(2 * REACH / CELL)
MOST_STEPS = 24  # along a triangle's edge
# Their shaders send these round circuits, so their sprites do not say where they are.
TRAVELLERS = ("fish_swim", "driving", "aloft")


def _placed(model, sprite, slide):
    """As lib/piece.glsl places it, at rest."""
    extra = np.frombuffer(sprite.extra, "f4")
    points = model.positions * extra[:3]
    points[:, 0] += slide * extra[16] * np.sign(points[:, 0])
    for (a, b), angle in zip(
        ((1, 2), (2, 0), (0, 1)),
        (extra[11], extra[15], sprite.angle / DEGREES_PER_RADIAN),
        strict=True,
    ):
        cos, sin = np.cos(angle), np.sin(angle)
        points[:, [a, b]] = points[:, [a, b]] @ np.array(((cos, sin), (-sin, cos)))
    return (points + np.array((*sprite.position, sprite.depth)))[model.triangles]


@cache
def _layers(place):
    place.scenery(board := Board(place, Mood(place.accent), 0.0))
    return [
        (material, material.model() if material.model else box((1.0, 1.0, 1.0)), layer.sprites)
        for material, layer in board.layers.items()
        if not (material.translucent or material.model is ground)
        and not any(name in material.motion for name in TRAVELLERS)
    ]


@cache
def filled(place, slide=0.0):
    """`slide` is how far the harbour's moorings make way for a wide field."""
    grid = np.zeros((SIDE,) * 3, bool)
    triangles = np.concatenate([
        _placed(model, sprite, slide * ("built_motion" in material.motion))
        for material, model, sprites in _layers(place)
        for sprite in sprites.values()
        if max(abs(sprite.position[0]), abs(sprite.depth)) < 1.3 * REACH
    ]).astype("f4")  # fmt: skip
    triangles = triangles[(np.abs(triangles).max(2) < REACH).any(1)]
    edges = np.abs(triangles - np.roll(triangles, 1, 1)).max((1, 2))
    steps = np.clip(np.ceil(edges / CELL), 1, MOST_STEPS).astype(int)
    for n in np.unique(steps):
        weights = np.array(
            [(a, b, n - a - b) for a in range(n + 1) for b in range(n + 1 - a)], "f4"
        )
        points = (weights / n @ triangles[steps == n]).reshape(-1, 3)
        grid[_cells(points[np.abs(points).max(1) < REACH])] = True
    return grid


def _cells(points):
    return tuple(np.clip((np.asarray(points) + REACH) / CELL, 0, SIDE - 1).astype(int).T)


def touches(grid, points):
    """For each point, whether its cell holds any scenery."""
    return grid[_cells(np.reshape(points, (-1, 3)))].reshape(np.shape(points)[:-1])
