"""The lines that the roads follow. shaders/games/bricks/place/routes.glsl does the same sums.

A point on a road is given by how far it is along, which is -z at the centre line, and across.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.gfx.models.model import Floats, Model, U, V
from gpu_puzzles.gfx.models.shapes import Outline, surface

LANE_WIDTH, MEDIAN_HALF, SHOULDER = 3.0, 0.7, 1.3
LAMP_SPACING, LAMP_HEIGHT, LAMP_REACH = 24.0, 7.6, 2.8
NEAREST, FARTHEST = -720.0, 960.0
_EVEN_WITHIN = 45.0  # of the gantry, a road's stations are about evenly spaced


class Route(NamedTuple):
    offset: float  # x where it passes the gantry
    drift: float  # x for each unit along, far from there
    easing: float  # the length over which it takes up that drift
    sway: float  # of its bends
    bend: float  # units along, for each radian of them
    height: float
    lanes: int  # each way

    @property
    def half_width(self) -> float:
        return MEDIAN_HALF + self.lanes * LANE_WIDTH + SHOULDER

    def x(self, along: Floats) -> Floats:
        drifted = self.drift * (np.hypot(along, self.easing) - self.easing)
        return self.offset + drifted + self.sway * (1.0 - np.cos(along / self.bend))

    def heading(self, along: Floats) -> Floats:
        """Radians to the right of -z."""
        swaying = self.sway / self.bend * np.sin(along / self.bend)
        return np.arctan(self.drift * along / np.hypot(along, self.easing) + swaying)

    def at(self, along: ArrayLike, across: ArrayLike = 0.0, up: ArrayLike = 0.0) -> Floats:
        s, side, y = np.broadcast_arrays(*(np.asarray(one, float) for one in (along, across, up)))
        turn = self.heading(s)
        x, z = self.x(s) + side * np.cos(turn), side * np.sin(turn) - s
        return np.stack((x, self.height + y, z), -1)

    def across(self, x: Floats, z: Floats) -> Floats:
        """About how far a point is to the right of the centre line."""
        return (x - self.x(-z)) * np.cos(self.heading(-z))

    def swept(self, profile: Outline, along: Floats) -> Model:
        """(across, up) points, from the left over the top. Its coordinates are across and along."""
        across, up = np.asarray(profile, float).T
        model = surface(self.at(along[:, None], across, up))
        model = model.marked(U, np.tile(across, len(along)))
        return model.marked(V, np.repeat(along, len(across)))


HIGHWAY = Route(0.0, -0.45, 42.0, -12.0, 42.0, 0.0, lanes=3)
VIADUCT = Route(26.0, 0.17, 70.0, 14.0, 50.0, 3.0, lanes=1)


def stations(count: int) -> Floats:
    """From end to end of a road, closest together by the gantry."""
    first, last = (math.asinh(end / _EVEN_WITHIN) for end in (NEAREST, FARTHEST))
    along: Floats = _EVEN_WITHIN * np.sinh(np.linspace(first, last, count))
    return along


CONSTANTS = (
    *(
        (f"{name}_{field.upper()}", float(value))
        for name, route in (("HIGHWAY", HIGHWAY), ("VIADUCT", VIADUCT))
        for field, value in route._asdict().items()
    ),
    ("LANE_WIDTH", LANE_WIDTH),
    ("MEDIAN_HALF", MEDIAN_HALF),
    ("SHOULDER", SHOULDER),
    ("LAMP_SPACING", LAMP_SPACING),
    ("LAMP_HEIGHT", LAMP_HEIGHT),
    ("LAMP_REACH", LAMP_REACH),
)
