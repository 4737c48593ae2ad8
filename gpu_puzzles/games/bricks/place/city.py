"""The city across the bay, and the suspension bridge before it."""

import numpy as np

from gpu_puzzles.games.bricks.place.land import CITY, CITY_RADIUS
from gpu_puzzles.games.bricks.place.parts import Part
from gpu_puzzles.games.bricks.place.repeats import scattered, struts
from gpu_puzzles.gfx.models.model import Floats, Model, U, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import box, lathe

TOWERS, TALLEST = 150, 62.0
BRIDGE_AT, BRIDGE_HALF_SPAN = (128.0, 0.0, -270.0), 22.0
_PYLON_HEIGHT, _BRIDGE_DECK = 19.0, 7.0
# Each as (radius, height) from the bottom up, and its sides.
_TOWER_SHAPES = (
    (((1.0, 0.0), (1.0, 0.94), (0.5, 0.94), (0.5, 1.0), (0.0, 1.0)), 4),
    (((1.1, 0.0), (1.1, 0.55), (0.8, 0.55), (0.8, 0.85), (0.45, 0.85), (0.4, 1.0), (0.0, 1.2)), 4),
    (((0.85, 0.0), (0.85, 0.8), (0.55, 1.0), (0.06, 1.0), (0.0, 1.25)), 6),
)


def city() -> Model:
    far, turn, tall, wide = dice(11, TOWERS, 4).T
    x, z = CITY_RADIUS * far * np.array((np.cos(2 * np.pi * turn), 0.45 * np.sin(2 * np.pi * turn)))
    at = np.stack((CITY[0] + x, 0 * x, CITY[1] + z), 1)
    height = 7.0 + TALLEST * (0.15 + 0.85 * tall**2.5) * (1.0 - 0.85 * far)
    sizes, kinds = np.stack((4.5 + 4 * wide, height, 4.5 + 4 * wide), 1), len(_TOWER_SHAPES)
    towers = []
    for n, (profile, sides) in enumerate(_TOWER_SHAPES):
        shape = lathe(profile, sides).faceted()
        some = scattered(shape, at[n::kinds], sizes[n::kinds], 0.9)
        towers.append(some.marked(U, np.repeat(turn[n::kinds], len(shape.positions))))
    return joined((joined(towers).part(Part.TOWER), _bridge()))


def bridge_lamps() -> Floats:
    """Strung along its cable."""
    x = np.linspace(-3.0, 3.0, 61)
    from_middle = np.abs((x + 2.0) % 2.0 - 1.0)  # 0 at a pylon
    y = _BRIDGE_DECK + 1.5 + (_PYLON_HEIGHT - _BRIDGE_DECK - 2.0) * (1.0 - from_middle) ** 2
    return np.stack((BRIDGE_HALF_SPAN * x, y, 0 * x), 1) + BRIDGE_AT


def _bridge() -> Model:
    cable = bridge_lamps()
    hung = cable * (1.0, 0.0, 1.0) + (0.0, _BRIDGE_DECK, 0.0)
    legs = [box((1.5, _PYLON_HEIGHT, 1.2), (0.0, _PYLON_HEIGHT / 2, z)) for z in (-4.0, 4.0)]
    beams = [box((1.1, 1.4, 8.0), (0.0, _PYLON_HEIGHT * up, 0.0)) for up in (0.55, 0.76, 0.96)]
    tip = box((1.0, 1.0, 1.0), (0.0, _PYLON_HEIGHT + 0.5, 4.0)).part(Part.BEACON)
    pylon = joined((joined(legs + beams).part(Part.CONCRETE), tip))
    pylons = scattered(pylon, [(BRIDGE_HALF_SPAN * n, 0.0, 0.0) for n in (-3, -1, 1, 3)])
    deck = box((10 * BRIDGE_HALF_SPAN, 1.2, 8.0), (0.0, _BRIDGE_DECK, 0.0)).part(Part.CONCRETE)
    wires = joined((struts(cable[:-1], cable[1:], 0.2, 3), struts(cable, hung, 0.07, 3)))
    return joined((joined((pylons, deck)).moved(BRIDGE_AT), wires.part(Part.STEEL)))
