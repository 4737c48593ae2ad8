"""Breaks a slab into shards, for a shader to throw."""

from dataclasses import replace

import numpy as np

from gpu_puzzles.gfx.models.model import PART, Floats, Model, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import extrude

_SCATTER = 0.9  # of each shard's site, as a share of its place in the grid
_SAME_POINT = 1e-9


def shards(columns: int, rows: int, aspect: float, seed: int) -> Model:
    """A unit cube, cut along z as if it were `aspect` times as wide as it is tall.

    Each shard's coordinates are its middle's x and y. Its part is twice its number, and one more
    on the faces that the break has opened.
    """
    size = np.array((aspect, 1.0))
    cells = np.indices((columns, rows)).reshape(2, -1).T + 0.5
    sites = ((cells + _SCATTER * (dice(seed, len(cells), 2) - 0.5)) / (columns, rows) - 0.5) * size
    pieces = []
    for number, site in enumerate(sites):
        outline = np.array(((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))) * size
        for other in np.delete(sites, number, 0):
            outline = _clipped(outline, (site + other) / 2, other - site)
        shard = extrude(outline / size, 1.0)
        is_inside = np.abs((shard.positions * shard.normals).sum(1) - 0.5) > _SAME_POINT
        detail = shard.detail.copy()
        detail[:, :PART], detail[:, PART] = (outline / size).mean(0), 2 * number + is_inside
        pieces.append(replace(shard, detail=detail))
    return joined(pieces)


def _clipped(outline: Floats, through: Floats, outward: Floats) -> Floats:
    """What is left of a convex outline behind a line."""
    beyond, kept = (outline - through) @ outward, []
    for a, b, from_a, from_b in zip(
        outline, np.roll(outline, -1, 0), beyond, np.roll(beyond, -1), strict=True
    ):
        if from_a <= 0.0:
            kept.append(a)
        if from_a * from_b < 0.0:
            kept.append(a + (b - a) * from_a / (from_a - from_b))
    return np.array(kept)
