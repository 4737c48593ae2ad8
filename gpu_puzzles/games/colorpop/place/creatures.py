"""What swims or streams in the water: kelp, fish and jellyfish. Shaders give them their motion."""

import numpy as np

from gpu_puzzles.games.colorpop.place.corals import GOLDEN_ANGLE
from gpu_puzzles.games.colorpop.place.parts import Part
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import lathe, ring_of, surface, tube


def kelp() -> Model:
    """A stalk a unit tall, whose blades stream toward +x."""
    along = np.linspace(0.0, 1.0, 6)[:, None]
    half_width = 0.0125 * np.sin(np.pi * along**0.8).clip(0.0) ** 0.7 * (-1.0, 1.0)
    outline = (0.15 * along, 0.1 * along - 0.05 * along**2 + 0.006 * np.sin(9 * along) + half_width,
               0.012 * np.sin(6 * along) + 0.5 * half_width)  # fmt: skip
    blade = surface(np.stack(np.broadcast_arrays(*outline), -1))
    up = np.linspace(0.0, 1.0, 14)
    stalk = tube(np.stack((0 * up, up, 0 * up), 1), 0.003, 3).part(Part.BODY)
    blades = joined(
        blade.moved((0.0, 0.06 + 0.0275 * n, 0.0), 0.7 + 0.5 * size, np.degrees(GOLDEN_ANGLE * n),
                    roll=40.0 * droop - 15.0)
        for n, (size, droop) in enumerate(dice(3, 35, 2))
    )  # fmt: skip
    return joined((stalk, blades.part(Part.FIN)))


def fish() -> Model:
    """A unit long, with its nose toward +x."""
    profile = [(0.025, -0.32), (0.15, -0.12), (0.2, 0.12), (0.135, 0.36), (0.0, 0.5)]
    body = lathe(profile, 6).moved(roll=-90.0).moved(scale=(1.0, 1.0, 0.4))
    corners = (
        (-0.27, 0.0), (-0.56, 0.19), (-0.45, 0.0), (-0.27, 0.0), (-0.45, 0.0), (-0.56, -0.19),
        (0.22, 0.15), (-0.1, 0.29), (-0.24, 0.06), (0.02, -0.15), (-0.24, -0.06), (-0.18, -0.23),
    )  # fmt: skip
    fins = Model.smooth([(x, y, 0.0) for x, y in corners], np.arange(len(corners)).reshape(-1, 3))
    return joined((body.part(Part.BODY), fins.part(Part.FIN)))


def jellyfish() -> Model:
    """A bell of radius 0.5, with its rim at y = 0, over threads and frilled arms."""
    turn = np.linspace(-0.35, np.pi / 2, 8)
    bell = lathe(np.stack((0.5 * np.cos(turn), 0.14 + 0.42 * np.sin(turn)), 1), 18)

    def ribbon(radius: float, length: float, half_width: float, twist: float, steps: int) -> Model:
        down = np.linspace(0.0, 1.0, steps)[:, None]
        across = half_width * (1.0 - 0.85 * down) * (-1.0, 1.0)
        points = (across * np.cos(twist * down), 0.05 - length * down,
                  radius * (1.0 - 0.45 * down) + across * np.sin(twist * down))  # fmt: skip
        return surface(np.stack(np.broadcast_arrays(*points), -1))

    threads = ring_of(ribbon(0.44, 2.1, 0.012, 2.0, 9), 11).part(Part.TENTACLE)
    arms = ring_of(ribbon(0.1, 1.5, 0.09, 13.0, 16), 3).part(Part.FIN)
    return joined((threads, arms, bell.part(Part.BODY)))
