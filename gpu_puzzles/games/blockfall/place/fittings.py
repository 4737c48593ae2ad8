"""What shines in the hall: windows, crowns of candles and crystals."""

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.games.blockfall.place.parts import Part
from gpu_puzzles.gfx.models.model import Floats, Model, U, V, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import box, lathe, ring_of, surface, tube, without_slivers

LANCET_HEIGHT = 3.0  # in widths
_PETALS, _CANDLES = 12, 10


def pointed_arch(half_span: float, rise: float, steps: int) -> Floats:
    """Points in x and y, evenly from the right foot over the apex to the left."""
    radius = (half_span**2 + rise**2) / (2 * half_span)
    turn = np.linspace(0.0, np.arcsin(rise / radius), steps + 1)
    right = np.stack((half_span - radius * (1 - np.cos(turn)), radius * np.sin(turn)), 1)
    return np.vstack((right, right[-2::-1] * (-1, 1)))


def circle(radius: float, x: float, y: float, steps: int) -> Floats:
    turn = np.linspace(0.0, 2 * np.pi, steps + 1)
    return np.stack((x + radius * np.cos(turn), y + radius * np.sin(turn)), 1)


def rib(path: ArrayLike, radius: float, sides: int = 4) -> Model:
    """A bar of tracery along points in x and y."""
    return tube(np.insert(np.asarray(path, float), 2, 0.0, axis=1), radius, sides)


def _opening(x: float, half_span: float, top: float, steps: int) -> Floats:
    rise = 1.6 * half_span
    head = pointed_arch(half_span, rise, steps) + np.array((x, top - rise))
    return np.vstack(([(x + half_span, 0.0)], head, [(x - half_span, 0.0)]))


def lancet() -> Model:
    """A window one unit wide, on its sill at y = 0. It faces along z."""
    outline = _opening(0.0, 0.5, LANCET_HEIGHT, 5)
    right = outline[: len(outline) // 2 + 1]
    glass = surface([[(-x, y, 0.0), (x, y, 0.0)] for x, y in right])
    glass = glass.marked(U, glass.positions[:, 0] + 0.5)
    glass = glass.marked(V, glass.positions[:, 1] / LANCET_HEIGHT)
    foils = (circle(0.115, x, 2.5 + y, 8) for x, y in circle(0.135, 0.0, 0.0, 4)[:4])
    bars = (
        rib(outline, 0.075),
        *(rib(_opening(x, 0.16, 2.25 - 0.1 * (x == 0), 3), 0.024, 3) for x in (-0.32, 0.0, 0.32)),
        rib(circle(0.28, 0.0, 2.5, 12), 0.03, 3),
        *(rib(foil, 0.016, 3) for foil in foils),
        *(rib([(-0.5, y), (0.5, y)], 0.016, 3) for y in (0.65, 1.3)),
        box((1.25, 0.1, 0.25), (0.0, -0.03, 0.0), 0.02),
    )
    return joined((without_slivers(glass).part(Part.GLASS), joined(bars).part(Part.STONE)))


def rose() -> Model:
    """A round window of radius 1, whose petals mirror the picture. It faces along z."""
    rim = np.insert(circle(1.0, 0.0, 0.0, 2 * _PETALS), 2, 0.0, axis=1)
    glass = surface([rim, 0.5 * rim, 0.02 * rim])
    folded = np.abs((glass.detail[:, U] * _PETALS) % 1.0 - 0.5)
    glass = glass.marked(U, 0.3 + 0.4 * folded).marked(V, 0.9 - 0.7 * glass.detail[:, V])
    head = pointed_arch(0.17, 0.26, 2) + np.array((0.0, 0.66))
    petal = rib(np.vstack(([(0.07, 0.26)], head)), 0.02, 3)
    bars = (
        rib(circle(1.0, 0.0, 0.0, 24), 0.07),
        rib(circle(0.27, 0.0, 0.0, 12), 0.035, 3),
        *(petal.moved(roll=360 * n / _PETALS) for n in range(_PETALS)),
    )
    return joined((glass.part(Part.GLASS), joined(bars).part(Part.STONE)))


def crown() -> Model:
    """A hoop of candles of radius 1. Each flame has its own number, from 0 to 1, as its u."""
    hoop = lathe([(1.0, -0.05), (1.04, 0.0), (1.0, 0.05), (0.96, 0.0), (1.0, -0.05)], 2 * _CANDLES)
    stays = ring_of(tube([(0, 0, 1), (0, -0.42, 0.7), (0, -0.5, 0.2), (0, -0.8, 0)], 0.018, 3), 5)
    candle = lathe([(0.035, 0.0), (0.03, 0.26)], 4).moved((0.0, 0.0, 1.0))
    flame = lathe([(0.0, 0.27), (0.055, 0.35), (0.0, 0.54)], 4).moved((0.0, 0.0, 1.0))
    flames = (
        without_slivers(flame).moved(yaw=360 * n / _CANDLES).marked(U, own)
        for n, own in enumerate(dice(8, _CANDLES))
    )
    metal = joined((hoop, stays, ring_of(candle, _CANDLES)))
    return joined((metal.part(Part.GILT), joined(flames).part(Part.FLAME)))


def crystals(seed: int) -> Model:
    """A cluster about a unit tall. Each has its own number as its u, and v runs up it."""
    prism = without_slivers(lathe([(0.085, -0.1), (0.12, 0.78), (0.0, 1.0)], 6)).faceted()
    cluster = (
        prism.marked(U, own)
        .moved((0.0, 0.0, 0.025 * n), (1.0 - 0.06 * n) * (0.75 + 0.25 * own), 60 * own)
        .moved(pitch=6.0 + 5.5 * n, yaw=137.5 * n + 360 * seed / 7)
        for n, own in enumerate(dice(seed, 11))
    )
    return joined(cluster).part(Part.CRYSTAL)
