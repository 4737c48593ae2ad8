"""The stones that columns and arches are made of. Each is a unit across, round its middle."""

import numpy as np

from gpu_puzzles.games.blockfall.place.parts import FLUTES, Part
from gpu_puzzles.gfx.models.model import OCCLUSION, PART, Floats, Model, U, V, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import box, lathe, ring_of, surface, without_slivers

_FLUTE_DEPTH, _DEEPEST_CHIP = 0.07, 0.09
_LEAVES = 8


def drum() -> Model:
    """A length of fluted shaft, with chipped ends."""
    sides = 2 * FLUTES
    chips = dice(3, 2, sides)[:, np.arange(sides + 1) % sides] ** 3 * _DEEPEST_CHIP
    turn = np.arange(sides + 1) * (2 * np.pi / sides)
    radius = 0.5 - 0.5 * _FLUTE_DEPTH * (np.arange(sides + 1) % 2)

    def ring(reach: float, y: Floats | float) -> Floats:
        x, z = reach * radius * np.sin(turn), reach * radius * np.cos(turn)
        return np.stack(np.broadcast_arrays(x, y, z), -1)

    foot, head = ring(1.0, chips[0] - 0.49), ring(1.0, 0.49 - chips[1])
    ends = ([ring(0.0, -0.5), ring(0.88, -0.5), foot], [head, ring(0.88, 0.5), ring(0.0, 0.5)])
    shaft = surface([foot, head], wraps=True).part(Part.FLUTED)
    return joined((shaft, *(without_slivers(surface(end, True)).part(Part.JOINT) for end in ends)))


def capital() -> Model:
    """A bell of leaves under a square slab. Upside down, it is a base."""
    bell = lathe([(0.33, -0.4), (0.33, -0.1), (0.38, 0.12), (0.47, 0.24)], 16)
    bell = bell.marked(OCCLUSION, 0.45).part(Part.STONE)
    collar = lathe([(0.32, -0.5), (0.38, -0.47), (0.38, -0.41), (0.32, -0.37)], 16)
    underside = without_slivers(lathe([(0.0, -0.5), (0.33, -0.5)], 16))
    leaves = (
        ring_of(_leaf(0.36, 0.12), _LEAVES),
        ring_of(_leaf(0.62, 0.2), _LEAVES).moved(yaw=180 / _LEAVES),
    )
    return joined((
        bell, collar.part(Part.GILT), underside.part(Part.JOINT), joined(leaves).part(Part.STONE),
        box((1.0, 0.26, 1.0), (0.0, 0.37, 0.0), 0.03).part(Part.CARVED),
    ))  # fmt: skip


def _leaf(height: float, curl: float) -> Model:
    rows = ((0.0, 0.1, 0.12), (0.65, 0.3, 0.13), (1.0, 0.8, 0.09), (0.82, 1.15, 0.02))
    leaf = surface([
        [(x * wide, up * height - 0.38, 0.35 + out * curl - 0.04 * abs(x)) for x in (-1, 0, 1)]
        for up, out, wide in rows
    ])  # fmt: skip
    return leaf.marked(OCCLUSION, 0.45 + 0.7 * leaf.detail[:, V])


def block() -> Model:
    """A stone of an arch that lies in y and z. Its joints face along z."""
    stone = box((1.0, 1.0, 1.0), chamfer=0.07)
    is_joint, is_front = (np.abs(stone.normals[:, axis]) > 0.9 for axis in (2, 0))
    parts = np.select((is_joint, is_front), (Part.JOINT, Part.CARVED), Part.STONE)
    stone = stone.marked(U, stone.positions[:, 2] + 0.5).marked(V, stone.positions[:, 1] + 0.5)
    return stone.marked(PART, parts)
