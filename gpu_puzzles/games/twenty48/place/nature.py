"""What grows or lies on the lake: peaks, rocks, pines, reeds and lotuses."""

import numpy as np

from gpu_puzzles.games.twenty48.place.parts import Part
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, joined
from gpu_puzzles.gfx.models.noise import dice, fractal
from gpu_puzzles.gfx.models.shapes import lathe, ring_of, sphere, surface, terrain, tube


def peaks() -> Model:
    """A clump of limestone towers, of radius and height 1."""
    towers = ((0.0, 0.0, 0.3, 1.0), (0.42, 0.16, 0.25, 0.62), (-0.36, -0.24, 0.23, 0.74),
              (-0.22, 0.5, 0.24, 0.36), (0.28, -0.5, 0.2, 0.42))  # fmt: skip

    def height(x: Floats, z: Floats) -> Floats:
        rough = fractal(np.stack((5 * x, 0 * x, 5 * z), -1), seed=3, octaves=5)
        each = [
            tall / (1.0 + (np.hypot(x - cx, z - cz) / wide * (0.7 + 0.7 * rough)) ** 2.8)
            for cx, cz, wide, tall in towers
        ]
        tallest: Floats = np.max(each, 0) * (0.7 + 0.6 * rough) - 0.06 * np.hypot(x, z) ** 4
        return tallest

    return terrain(np.linspace(0.0, 1.1, 24), 56, height)


def rock(seed: int) -> Model:
    return _lump(seed, 20, 0.9).part(Part.ROCK)


def pine(seed: int) -> Model:
    """A windswept one, a unit tall, with flat pads of needles."""
    up, (sway, bend) = np.linspace(0.0, 1.0, 12), dice(seed, 2) * 6.0
    trunk = np.stack(
        (0.3 * up * up + 0.08 * np.sin(7 * up + sway), up, 0.06 * np.sin(5 * up + bend)), 1
    )
    wood, pads = [tube(trunk, 0.05 - 0.04 * up, 6)], []
    for n, (turn, length) in enumerate(dice(seed + 1, 7, 2)):
        root, angle = trunk[5 + n], 2.6 * n + turn
        tip = root + np.array((np.cos(angle), 0.1, 0.7 * np.sin(angle))) * (0.4 - 0.06 * n)
        wood.append(tube((root, (root + tip) / 2 - (0, 0.03, 0), tip), (0.018, 0.013, 0.007), 4))
        for m, shift in enumerate(dice(seed + n, 3, 3) - 0.5):
            x, y, z = tip + shift * (0.26, 0.05, 0.26)
            pad, wide = _lump(seed + n + m, 10, 1.3), 0.085 + 0.05 * length
            pad = pad.marked(OCCLUSION, 0.65 + 0.35 * pad.normals[:, 1])
            pads.append(pad.moved((x, y + 0.03, z), (wide, 0.04, wide)))
    return joined((joined(wood).part(Part.BARK), joined(pads).part(Part.FOLIAGE)))


def reeds(seed: int) -> Model:
    """A clump, a unit tall."""
    up, blades = np.linspace(0.0, 1.0, 5)[:, None], []
    for x, z, tall, droop in dice(seed, 22, 4) - (0.5, 0.5, 0.0, 0.0):
        outward = np.array((x, 0.0, z))
        path = outward * (0.5 + (0.3 + droop) * up**3) + up * (0.0, 0.5 + 0.5 * tall, 0.0)
        blades.append(tube(path, 0.013 * (1.0 - up**2), 3))
    return joined(blades).part(Part.FOLIAGE)


def lotus() -> Model:
    """A flower of radius 0.5 among three pads."""
    along, across = np.linspace(0.0, 1.0, 6)[:, None], np.linspace(-1.0, 1.0, 3)
    width = 0.15 * np.sin(np.pi * along**1.2) ** 0.8
    outline = np.broadcast_arrays(
        width * across, 0.5 * along, width * across**2 * 0.5 + 0.16 * along**2
    )
    petal = surface(np.stack(outline, -1))
    whorls = [
        ring_of(petal.moved(scale=size, pitch=-spread), count).moved((0, 0.06, 0), yaw=spread)
        for count, spread, size in ((8, 82.0, 1.0), (7, 58.0, 0.95), (5, 34.0, 0.8))
    ]

    def notched(points: Floats) -> Floats:
        x, y, z = points.T
        turn = np.arctan2(x, z)
        reach = 1.0 - 0.75 * np.exp(-((turn / 0.13) ** 2))
        return np.stack((x * reach, y * (1.0 + 0.5 * np.sin(5 * turn)), z * reach), 1)

    pad = lathe([(1.0, 0.09), (0.88, 0.04), (0.0, 0.035)], 25).warped(notched).part(Part.FOLIAGE)
    places = ((0.75, 0.35, 0.62, 70.0), (-0.7, 0.5, 0.48, 200.0), (-0.1, -0.85, 0.55, 320.0))
    pads = [pad.moved((x, 0.0, z), size, yaw) for x, z, size, yaw in places]
    return joined((joined(whorls).part(Part.PETAL), *pads))


def _lump(seed: int, sides: int, roughness: float) -> Model:
    def lumpy(points: Floats) -> Floats:
        return points * (1.0 + roughness * (fractal(1.4 * points, seed, 3) - 0.5))[:, None]

    return sphere(sides).warped(lumpy)
