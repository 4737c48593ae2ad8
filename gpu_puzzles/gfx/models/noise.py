"""Noise for shaping models. The same points and seed give the same values on any machine."""

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.gfx.models.model import Floats

_LATTICE = 32
_CORNERS = np.array([(n & 1, n >> 1 & 1, n >> 2) for n in range(8)])


def dice(seed: int, *shape: int) -> Floats:
    """From 0 to 1. NumPy promises this generator's stream for good."""
    return np.random.RandomState(seed).random_sample(shape)


def fractal(points: ArrayLike, seed: int, octaves: int = 4, ridged: bool = False) -> Floats:
    """From 0 to 1 at each (x, y, z), with features about a unit long. Ridges have sharp crests."""
    at, lattice = np.asarray(points, float), dice(seed, _LATTICE, _LATTICE, _LATTICE)
    total = np.zeros(at.shape[:-1])
    for octave in range(octaves):
        value = _value(at * 2.03**octave + 5.7 * octave, lattice)
        total += 0.5**octave * (1.0 - np.abs(2.0 * value - 1.0) if ridged else value)
    return total / (2.0 - 0.5 ** (octaves - 1))


def _value(points: Floats, lattice: Floats) -> Floats:
    cell, share = np.floor(points).astype(int), points % 1.0
    share = share * share * (3.0 - 2.0 * share)
    total = np.zeros(points.shape[:-1])
    for corner in _CORNERS:
        x, y, z = np.moveaxis((cell + corner) % _LATTICE, -1, 0)
        total += lattice[x, y, z] * np.where(corner, share, 1.0 - share).prod(-1)
    return total
