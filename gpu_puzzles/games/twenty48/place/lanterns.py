"""Paper lanterns, a unit tall: one that floats and one that flies."""

import numpy as np

from gpu_puzzles.games.twenty48.place.parts import Part
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import lathe


def floating() -> Model:
    up = np.linspace(0.0, 1.0, 6)
    globe = np.stack((0.22 + 0.2 * np.sin(np.pi * (0.04 + 0.92 * up)) ** 0.7, 0.13 + 0.76 * up), 1)
    raft = lathe([(0.42, -0.02), (0.52, 0.1), (0.0, 0.13)], 6).faceted()
    collar = lathe([(0.29, 0.87), (0.29, 0.96), (0.29, 0.96), (0.0, 0.96)], 12)
    return joined((lathe(globe, 12).part(Part.PAPER), joined((raft, collar)).part(Part.BARK)))


def flying() -> Model:
    profile = [
        (0.0, 0.1),
        (0.22, 0.0),
        (0.22, 0.0),
        (0.31, 0.35),
        (0.38, 0.72),
        (0.28, 0.94),
        (0.0, 1.0),
    ]
    return lathe(profile, 10).part(Part.PAPER)
