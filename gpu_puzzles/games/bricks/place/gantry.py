"""The steel gantry that carries the court over the highway."""

import numpy as np

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.games.bricks.place.parts import Part
from gpu_puzzles.games.bricks.place.repeats import scattered, struts
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import box, sphere
from gpu_puzzles.gfx.transform import Transform

COURT_CENTER, LEAN_DEGREES = (0.0, 13.5, 0.0), 9.0
COURT_HALF_WIDTH, COURT_HALF_HEIGHT = 7.44, 6.31
HALF_SPAN, DECK_HEIGHT, GIRDER_DEPTH = 13.2, 6.6, 1.3
FRONT, BACK = 1.9, -0.3  # the girder's z
_CATWALK = 0.8
_MAST_X, _MAST_Z, _MAST_HALF = 7.62, -0.62, 0.3


def gantry() -> Model:
    middle, half = (FRONT + BACK) / 2, (FRONT - BACK) / 2
    girder = _lattice(2 * HALF_SPAN + 1.4, GIRDER_DEPTH / 2, half, 14, 0.11)
    girder = girder.moved((HALF_SPAN + 0.7, DECK_HEIGHT - GIRDER_DEPTH / 2, middle), roll=90.0)
    deck = box((2 * HALF_SPAN + 1.4, 0.06, _CATWALK), (0.0, DECK_HEIGHT + 0.1, BACK + _CATWALK / 2))
    feet = [(x, 0.0, middle) for x in (-HALF_SPAN, HALF_SPAN)]
    leg = (
        _lattice(DECK_HEIGHT - GIRDER_DEPTH, 0.6, half, 4, 0.14),
        box((1.9, 1.3, 2 * half + 1.0), (0.0, 0.2, 0.0), 0.12).part(Part.CONCRETE),
        box((1.96, 0.4, 2 * half + 1.06), (0.0, 0.45, 0.0)).part(Part.HAZARD),
    )
    legs = scattered(joined(leg), feet)
    bays = np.linspace(-HALF_SPAN, HALF_SPAN, 9)
    markers = [(x, DECK_HEIGHT - GIRDER_DEPTH - 0.2, z) for x in bays for z in (FRONT, BACK)]
    lights = scattered(sphere(6), markers, 0.09).part(Part.LAMP)
    return joined((girder, deck.part(Part.GRATING), legs, lights, _handrail(), _masts()))


def _on_court(point: Point) -> Point:
    return Transform(COURT_CENTER, pitch=-LEAN_DEGREES).point_from_board(point)


def _lattice(length: float, half_x: float, half_z: float, bays: int, radius: float) -> Model:
    """Four chords up y, with a zigzag of braces and a tie to each bay on every face."""
    corners = np.array(((1, 0, 1), (1, 0, -1), (-1, 0, -1), (-1, 0, 1))) * (half_x, 0.0, half_z)
    nodes = corners + np.linspace(0.0, length, bays + 1)[:, None, None] * (0.0, 1.0, 0.0)
    beside = np.roll(nodes, 1, 1)
    zigzag = np.where(np.arange(bays + 1)[:, None, None] % 2, nodes, beside)
    gusset = box((2.5 * radius, 3.4 * radius, 2.5 * radius))
    return joined((
        struts(nodes[0], nodes[-1], radius, 8),
        struts(zigzag[:-1], zigzag[1:], 0.5 * radius),
        struts(nodes, beside, 0.4 * radius),
        scattered(gusset, nodes[::2].reshape(-1, 3)),
    )).part(Part.STEEL)  # fmt: skip


def _handrail() -> Model:
    x = np.linspace(-HALF_SPAN - 0.6, HALF_SPAN + 0.6, 19)
    feet, tall = np.stack((x, DECK_HEIGHT + 0 * x, BACK + 0 * x), 1), np.array((0.0, 0.95, 0.0))
    rails = [struts(feet[0] + up * tall, feet[-1] + up * tall, 0.03) for up in (0.55, 1.0)]
    kerb = box((2 * HALF_SPAN + 1.2, 0.2, 0.05), (0.0, DECK_HEIGHT + 0.2, BACK))
    steel = joined((struts(feet, feet + tall, 0.035), *rails))
    return joined((steel.part(Part.STEEL), kerb.part(Part.HAZARD)))


def _masts() -> Model:
    """One behind each side of the court, stayed to the girder."""
    low, high = -COURT_HALF_HEIGHT - 0.5, COURT_HALF_HEIGHT + 0.25
    mast = _lattice(high - low, _MAST_HALF, _MAST_HALF, 16, 0.06)
    parts = []
    for side in (-1.0, 1.0):
        x = side * _MAST_X
        top, waist = _on_court((x, high, _MAST_Z)), _on_court((x, 1.0, _MAST_Z))
        anchors = [(side * (HALF_SPAN - n), DECK_HEIGHT, BACK) for n in (2.2, 3.4)]
        outrigger = (x, DECK_HEIGHT - 0.2, BACK - 3.4)
        props = (top, waist, (x, DECK_HEIGHT, BACK), (x, DECK_HEIGHT - GIRDER_DEPTH, BACK))
        parts += [
            mast.moved(_on_court((x, low, _MAST_Z)), pitch=-LEAN_DEGREES),
            struts((top, waist), anchors, 0.022).part(Part.STEEL),
            struts(props, outrigger, 0.07).part(Part.STEEL),
            sphere(8).moved(top, (0.13, 0.26, 0.13)).part(Part.BEACON),
        ]
    return joined(parts)
