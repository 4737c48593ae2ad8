"""The cut of a gem, and the materials that draw it. Without meshes its facets are painted on."""

from functools import cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.games.blockfall.view.stack import FLIGHT_SECONDS
from gpu_puzzles.gfx.models.model import Floats, Model
from gpu_puzzles.gfx.sprites.solids import Material

TABLE = 0.54  # its width, as a share of the gem's
_CORNER_CUT, _GIRDLE_Z, _PEAK_RISE = 0.09, 0.14, 0.07


def _octagon(half: float, cut: float, z: float) -> Floats:
    quarter = np.array((complex(half, half - cut), complex(half - cut, half)))
    points = np.concatenate([quarter * 1j**turn for turn in range(4)])
    return np.stack((points.real, points.imag, np.full(8, z)), 1)


def _cut() -> Model:
    """A scissor cut in the unit cube: a table, a crown of triangles, a girdle and a pavilion."""
    table, girdle = _octagon(TABLE / 2, 0.07, 0.5), _octagon(0.5, _CORNER_CUT, _GIRDLE_Z)
    under, keel = _octagon(0.5, _CORNER_CUT, -0.12), _octagon(0.22, 0.06, -0.5)
    triangles = [(table[0], table[n], table[n + 1]) for n in range(1, 7)]
    triangles += [(keel[0], keel[n + 1], keel[n]) for n in range(1, 7)]
    for a in range(8):
        b = (a + 1) % 8
        for low, high in ((keel, under), (under, girdle)):
            triangles += [(low[a], low[b], high[b]), (low[a], high[b], high[a])]
        corners = (girdle[a], girdle[b], table[b], table[a])
        # The long sides rise to a point, and so break into four.
        peak = np.mean(corners, 0) + np.array((0.0, 0.0, _PEAK_RISE * (a % 2)))
        triangles += [(corners[n - 1], corners[n], peak) for n in range(4)]
    return Model.smooth(
        np.reshape(triangles, (-1, 3)), np.arange(3 * len(triangles)).reshape(-1, 3)
    )


class Materials(NamedTuple):
    stack: Material
    shelved: Material
    flying: Material


@cache
def materials(meshes: bool) -> Materials:
    constants = (("TABLE", TABLE), ("FLIGHT_SECONDS", FLIGHT_SECONDS))
    gem = Material(
        "games/blockfall/gem.glsl", model=_cut if meshes else None, refracts=meshes,
        constants=constants,
    )  # fmt: skip
    return Materials(
        stack=gem._replace(motion="games/blockfall/stack.glsl", shadow_z=0.0),
        shelved=gem._replace(shadow_z=0.0),
        flying=gem._replace(motion="games/blockfall/fling.glsl", closed=True),
    )
