"""What lies close by the field. It is laid out for a square one, and slides aside for a wider."""

from collections.abc import Iterator

import numpy as np

from gpu_puzzles.games.mines.place import boats, buildings
from gpu_puzzles.games.mines.place.parts import (
    Paint,
    Part,
    afloat,
    block,
    crate,
    made_of,
    numbered,
    painted,
    ring,
    rope,
)
from gpu_puzzles.games.mines.place.shore import LAMP_SPACING, boulders, festoon
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import lathe

LIGHTHOUSE_X, LIGHTHOUSE_Z, MOLE_TOP = -6.55, 1.4, 0.4
JETTY_X, JETTY_TOP = 7.9, 0.36
MARINA_Z = 7.6
JETTY_LAMPS = tuple((JETTY_X - 0.3, JETTY_TOP, z) for z in (2.4, -2.4))
MOLE_LAMPS = tuple((LIGHTHOUSE_X - 1.35 - 4.0 * n, MOLE_TOP, LIGHTHOUSE_Z + 0.38) for n in range(6))
LAMPS = JETTY_LAMPS + MOLE_LAMPS
MARINA_LAMPS = tuple((n * LAMP_SPACING, JETTY_TOP, MARINA_Z + 0.25) for n in range(-5, 2))
BUOYS = ((-5.8, 0.0, 5.7), (5.8, 0.0, 5.7))
_PLANK = 0.15


def _walkway(length: float, width: float) -> Model:
    """Planks on piles, from the origin along z."""
    planks = []
    for n, (over, skew) in enumerate(dice(9, round(length / _PLANK), 2) - 0.5):
        size = (width + 0.08 * over, 0.04, 0.88 * _PLANK)
        planks.append(numbered(block(size, (0.0, JETTY_TOP, _PLANK * n), 3.0 * skew), n))
    sides = (-width / 2, width / 2)
    beams = [block((0.08, 0.12, length), (0.8 * x, JETTY_TOP - 0.08, length / 2)) for x in sides]
    piles = [
        buildings.pile().moved((x, 0.0, z), (0.9, 0.75, 0.9))
        for x in sides
        for z in np.linspace(0.05, length - 0.15, round(length / 1.9))
    ]
    return joined((made_of(Part.TIMBER, *planks, *beams), *piles))


def _mole() -> Iterator[Model]:
    """The lighthouse stands on its head, at the origin."""
    head = lathe([(1.0, -0.1), (0.92, MOLE_TOP - 0.06), (0.96, MOLE_TOP), (0.0, MOLE_TOP)], 14)
    arm = block((42.0, MOLE_TOP, 1.0), (-21.0, MOLE_TOP / 2 - 0.01, 0.0))
    parapet = block((41.0, 0.22, 0.16), (-21.4, MOLE_TOP + 0.1, -0.42))
    yield made_of(Part.STONE, head.faceted(), arm, parapet)
    yield buildings.lighthouse().moved((0.0, MOLE_TOP, 0.0), yaw=25.0)
    turn, out = np.linspace(-2.4, 2.4, 20), 1.02 + 0.25 * dice(1, 20)
    yield boulders(np.stack((out * np.cos(turn), out * np.sin(turn)), 1), 0.2, 2)
    along = -0.9 - 30.0 * np.linspace(0.0, 1.0, 70) ** 1.7
    yield boulders(
        np.stack((along, (0.62 + 0.3 * dice(2, 70)) * (-1) ** np.arange(70)), 1), 0.27, 3
    )


def _west() -> Iterator[Model]:
    yield joined(_mole()).moved((LIGHTHOUSE_X, 0.0, LIGHTHOUSE_Z))
    yield buildings.pile().moved((-5.9, 0.0, 3.9), 0.8, roll=4.0)
    yield rope((-5.9, 0.56, 3.9), (-6.35, 0.25, 4.25), 0.08)
    yield afloat((
        boats.dinghy(Paint.RED).moved((-6.8, 0.0, 4.65), yaw=42.0),
        boats.trawler(Paint.NAVY).moved((-9.3, 0.0, -0.25), yaw=4.0),
        boats.dinghy(Paint.BLUE).moved((-6.1, 0.0, -1.2), yaw=105.0),
        boats.buoy(Paint.RED).moved(BUOYS[0]),
        boats.yacht(Paint.RED).moved((-11.0, 0.0, 5.0), yaw=25.0),
    ))  # fmt: skip


def _east() -> Iterator[Model]:
    start, lamp_top = -6.4, JETTY_TOP + buildings.STREET_LAMP_HEIGHT - 0.12
    yield _walkway(10.8, 0.95).moved((JETTY_X, 0.0, start))
    near, far = ((x, lamp_top, z) for x, _, z in JETTY_LAMPS)
    yield festoon(near, far, 12)
    for x, z, size in ((0.2, 3.1, 0.3), (0.22, 3.45, 0.24), (0.2, -0.9, 0.28)):
        yield crate().moved((JETTY_X + x, JETTY_TOP, z), size, 90.0 * z)
    for x, z in ((0.25, 1.3), (0.15, 1.55), (0.25, -1.3)):
        yield buildings.barrel().moved((JETTY_X + x, JETTY_TOP, z))
    yield painted(
        ring(0.3).moved((JETTY_X - 0.1, JETTY_TOP + 0.05, 3.8), 0.14).part(Part.ENAMEL), Paint.RED
    )
    for z, post in ((0.7, -0.1), (3.3, 4.2)):
        yield rope((6.75, 0.42, z), (JETTY_X - 0.47, 0.55, post), 0.14)
    yield afloat((
        boats.trawler(Paint.GREEN).moved((6.7, 0.0, 2.0), yaw=-92.0),
        boats.dinghy(Paint.OCHRE).moved((6.9, 0.0, -1.5), yaw=80.0),
        boats.yacht(Paint.OCHRE).moved((9.0, 0.0, -0.5), yaw=90.0),
        boats.buoy(Paint.GREEN).moved(BUOYS[1]),
    ))  # fmt: skip


def moorings() -> Model:
    return joined((*_west(), *_east(), *map(buildings.street_lamp().moved, LAMPS)))


def marina() -> Model:
    """A pier from the west shore. It lies before the field, where it need not slide."""
    lamps = map(buildings.street_lamp().moved, MARINA_LAMPS)
    near = [
        boats.dinghy(Paint(paint)).moved((x, 0.0, MARINA_Z - back), yaw=yaw)
        for paint, x, back, yaw in (
            (4, -4.2, 1.2, 55.0),
            (0, -2.9, 1.15, 70.0),
            (1, 3.4, 1.2, 120.0),
        )
    ]
    far = [
        boats.yacht(Paint(1 + n % 4)).moved((x, 0.0, MARINA_Z + 1.85), yaw=88.0 + 3.0 * n)
        for n, x in enumerate((-4.0, -2.3, 1.2, 2.9, 4.4))
    ]
    deck = _walkway(44.0, 0.8).moved((-38.5, 0.0, MARINA_Z), yaw=90.0)
    return joined(
        (
            deck,
            *lamps,
            afloat((*near, *far, boats.trawler(Paint.OCHRE).moved((0.2, 0.0, MARINA_Z - 1.05)))),
        )
    )
