"""The sand, and the rocks that stand on it."""

from collections.abc import Sequence

import numpy as np

from gpu_puzzles.games.colorpop.place.parts import Part
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model
from gpu_puzzles.gfx.models.noise import fractal
from gpu_puzzles.gfx.models.shapes import lathe, terrain, tube

DUNE_HEIGHT, DUNE_LENGTH = 2.2, 14.0
LEVEL_WITHIN, DUNES_FROM = 12.0, 45.0  # distances from the tank


def sand(rocks: Sequence[tuple[float, float, float]]) -> Model:
    """It darkens round each rock, which is given as its x, z and radius."""

    def height(x: Floats, z: Floats) -> Floats:
        dunes = fractal(np.stack((x, 0 * x, z), -1) / DUNE_LENGTH, seed=8, octaves=2) - 0.7
        return DUNE_HEIGHT * dunes * np.interp(np.hypot(x, z), (LEVEL_WITHIN, DUNES_FROM), (0, 1))

    model = terrain((0.0, *np.geomspace(4.0, 90.0, 30), 160.0, 400.0), 64, height)
    spots = np.array(rocks)
    apart = np.linalg.norm(model.positions[:, None, ::2] - spots[:, :2], axis=-1) / spots[:, 2]
    open_sky = np.interp(apart.min(1), (0.8, 1.9), (0.25, 1.0))
    return model.marked(OCCLUSION, open_sky).part(Part.SAND)


def outcrop(seed: int, sides: int) -> Model:
    """A mound of old coral, of radius and height about 1."""
    profile = np.array([(0.95, -0.3), (0.86, 0.1), (0.92, 0.38), (0.7, 0.62), (0.56, 0.88),
                        (0.28, 1.0), (0.0, 1.02)])  # fmt: skip
    steps = np.linspace(0, len(profile) - 1, sides // 2)
    fine = np.stack([np.interp(steps, range(len(profile)), column) for column in profile.T], 1)
    return _eroded(lathe(fine, sides), seed, (2.1, 3.6, 2.1), 0.62)


def arch(seed: int) -> Model:
    """From x = -1 to 1, and a little more than a unit tall."""
    turn = np.linspace(-0.2, np.pi + 0.2, 44)
    path = np.stack((np.cos(turn) + 0.14 * np.sin(turn), 1.15 * np.sin(turn), 0 * turn), 1)
    return _eroded(tube(path, 0.16 + 0.2 * np.cos(turn) ** 4, 18), seed, (3.2, 6.5, 3.2), 0.36)


def _eroded(model: Model, seed: int, grain: tuple[float, float, float], depth: float) -> Model:
    """Worn into ledges and hollows, which see less of the sky."""
    relief = fractal(model.positions * grain, seed, 3) - 0.5
    worn = model.warped(lambda points: points + model.normals * (depth * relief)[:, None])
    low = np.interp(worn.positions[:, 1], (0.0, 0.5), (0.45, 1.0))
    return worn.marked(OCCLUSION, low * np.clip(0.75 + 2.6 * relief, 0.15, 1.0)).part(Part.ROCK)
