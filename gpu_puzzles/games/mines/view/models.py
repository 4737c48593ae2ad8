"""The models of flags, mines, spouts and fireworks. They are about a cell across, with z up."""

from dataclasses import replace
from enum import IntEnum

import numpy as np

from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import lathe, ring_of, sphere, surface, tube

MINE_RADIUS = 0.3
POLE_HEIGHT, POLE_RAKE_DEGREES = 0.8, 27.0  # raked away from the player, who sees it from above
CLOTH_LENGTH, CLOTH_HEIGHT = 0.7, 0.58


class Detail(IntEnum):
    SPECK = 0  # a few pixels across
    PLAIN = 1
    FINE = 2


class Part(IntEnum):
    """Shaders know these by the same names."""

    BODY = 0  # a flag's cloth, a mine's hull, or a firework's stars
    FITTING = 1  # its pole, its horns, or its rocket
    BEACON = 2


def flag(detail: Detail) -> Model:
    along = np.linspace(0.0, 1.0, (2, 3, 10)[detail])
    up = np.linspace(-0.5, 0.5, (2, 2, 4)[detail])[:, None]
    y = POLE_HEIGHT - CLOTH_HEIGHT * (0.55 - up * (1.0 - 0.96 * along))
    parts = [surface(np.stack(np.broadcast_arrays(CLOTH_LENGTH * along, y, 0.0), -1))]
    if detail == Detail.PLAIN:
        strip = [
            [(-half, y, 0.0), (half, y, 0.0)] for half, y in ((0.045, 0.0), (0.03, POLE_HEIGHT))
        ]
        parts.append(surface(np.array(strip)).part(Part.FITTING))
    elif detail == Detail.FINE:
        knob = [(0.05, POLE_HEIGHT + 0.035), (0.0, POLE_HEIGHT + 0.08)]
        pole = lathe([(0.03, 0.0), (0.022, POLE_HEIGHT), *knob], 6)
        parts.append(pole.part(Part.FITTING))
    raked = [joined(parts).moved(pitch=90.0 - POLE_RAKE_DEGREES)]
    if detail == Detail.FINE:
        foot = lathe([(0.11, 0.0), (0.08, 0.035), (0.0, 0.07)], 8)
        raked.append(foot.moved(pitch=90.0).part(Part.FITTING))
    return joined(raked)


def mine(detail: Detail) -> Model:
    if detail == Detail.SPECK:
        return lathe([(1.2 * MINE_RADIUS, 0.0), (0.0, MINE_RADIUS)], 5).moved(pitch=90.0)
    fine = detail == Detail.FINE
    if fine:
        horn = lathe([(0.06, 0.28), (0.055, 0.325), (0.03, 0.33), (0.028, 0.43), (0.0, 0.46)], 6)
    else:
        horn = lathe([(0.06, 0.25), (0.0, 0.5)], 3)
    horns = [ring_of(horn.moved(pitch=78.0), 6), ring_of(horn.moved(pitch=40.0, yaw=30.0), 3)]
    parts = [sphere(16 if fine else 8).moved(scale=MINE_RADIUS)]
    if fine:
        turn = np.linspace(0.0, 2 * np.pi, 17)
        seam = tube(MINE_RADIUS * np.stack((np.sin(turn), 0 * turn, np.cos(turn)), 1), 0.022, 4)
        horns += [seam, lathe([(0.105, 0.27), (0.1, 0.315), (0.07, 0.315)], 8)]
    lamp = lathe([(0.075, 0.29), (0.055, 0.35), (0.0, 0.37)], 8 if fine else 4)
    parts += [joined(horns).part(Part.FITTING), lamp.part(Part.BEACON)]
    return joined(parts).moved(pitch=90.0)


def shell(detail: Detail) -> Model:
    """A ribbon for each star, with no size until a shader draws it out from its velocity."""
    stars, joints = ((4, 2), (22, 2), (90, 4))[detail]
    index = np.arange(stars)
    up, turn = 1.0 - (2 * index + 1) / stars, index * np.pi * (3.0 - 5.0**0.5)
    out = np.sqrt(1.0 - up * up)
    velocities = np.stack((out * np.cos(turn), out * np.sin(turn), up), 1)
    velocities *= np.where(index % 4, 1.0, 0.5)[:, None]  # some make a heart
    ribbon = surface(np.zeros((joints, 2, 3)))
    return joined(
        (
            ribbon.part(Part.FITTING),
            *(replace(ribbon, positions=ribbon.positions + one) for one in velocities),
        )
    )


def spout() -> Model:
    """A column of water inside a crown, of radius and height 1."""
    column = lathe([(0.5, 0.0), (0.3, 0.2), (0.27, 0.5), (0.34, 0.8), (0.2, 1.0)], 10)
    crown = lathe([(0.55, 0.0), (0.62, 0.15), (0.78, 0.3), (1.0, 0.4)], 14)
    return joined((column, crown)).moved(pitch=90.0)
