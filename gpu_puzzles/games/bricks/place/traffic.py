"""Cars and lorries, and the light in the wet air: their streaks, and the lamps' glare and beams."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.games.bricks.place import city, roads
from gpu_puzzles.games.bricks.place.parts import Part
from gpu_puzzles.games.bricks.place.routes import (
    HIGHWAY,
    LAMP_HEIGHT,
    LANE_WIDTH,
    MEDIAN_HALF,
    VIADUCT,
    stations,
)
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, U, V, joined
from gpu_puzzles.gfx.models.shapes import box, extrude, lathe, surface

# Lanes are numbered out from the median: negative ones come toward the player.
HIGHWAY_LANES, VIADUCT_LANES = (-3, -2, -1, 1, 2, 3), (-4, 4)
VEHICLES_PER_LANE = 10
_LIGHTS_APART, _LIGHTS_HEIGHT = 1.1, 0.6
_GLARE_RADIUS, _BEAM_RADIUS, _STREAK_RADIUS = 1.5, 4.2, 0.1


def vehicles() -> Model:
    """A car and a lorry, with their noses at the origin toward -z. Their U tells them apart."""
    car = (
        _body(((0, 0.22), (3.7, 0.22), (3.7, 0.7), (3.5, 0.84), (1.0, 0.84), (0.05, 0.62)), 1.6),
        _body(((0.95, 0.82), (3.4, 0.82), (2.8, 1.26), (1.6, 1.26)), 1.4).part(Part.WINDOW),
        box((1.3, 0.04, 1.15), (0.0, 1.27, 2.2)).part(Part.ENAMEL),
        *_running_gear(3.7, 1.6, (0.75, 2.95), 0.3),
    )
    lorry = (
        _body(((0.0, 0.35), (1.8, 0.35), (1.8, 2.7), (0.4, 2.35), (0.0, 1.4)), 2.0),
        box((2.03, 0.6, 0.9), (0.0, 1.8, 0.5)).part(Part.WINDOW),
        box((2.1, 2.1, 6.4), (0.0, 1.85, 5.2)).part(Part.TRAILER),
        *_running_gear(8.4, 2.0, (1.0, 6.3, 7.4), 0.42),
    )
    return joined((joined(car).marked(U, 0.0), joined(lorry).marked(U, 1.0)))


def _body(side_view: tuple[tuple[float, float], ...], width: float) -> Model:
    return extrude(side_view, width).moved(yaw=-90.0).part(Part.ENAMEL)


def _running_gear(
    length: float, width: float, axles: tuple[float, ...], radius: float
) -> Iterator[Model]:
    half = width / 2 + 0.02
    wheels = lathe(((0.0, -half), (radius, -half), (radius, half), (0.0, half)), 6)
    yield from (wheels.moved((0.0, radius, z), roll=90.0).part(Part.TYRE) for z in axles)
    lamp = surface([[(x, y, 0.0) for x in (-0.22, 0.22)] for y in (-0.09, 0.09)])
    for x in (-_LIGHTS_APART / 2, _LIGHTS_APART / 2):
        yield lamp.moved((x, _LIGHTS_HEIGHT - 0.1, -0.02), yaw=180.0).part(Part.HEADLIGHT)
        yield lamp.moved((x, _LIGHTS_HEIGHT, length + 0.02)).part(Part.TAILLIGHT)


def glows() -> Model:
    """Lines and points of no width, which a shader spreads toward the eye by their occlusion."""
    heads = np.vstack([roads.lamp_heads(*one) for one in roads.LAMP_SIDES])
    near = heads[np.abs(heads[:, 2]) < 260.0]
    return joined((
        *_streaks(),
        _quads(heads, 0.0, _GLARE_RADIUS).part(Part.GLARE),
        _quads(city.bridge_lamps(), 0.0, 0.8 * _GLARE_RADIUS).part(Part.GLARE),
        _quads(near, LAMP_HEIGHT, _BEAM_RADIUS).part(Part.BEAM),
    ))  # fmt: skip


def _streaks() -> Iterator[Model]:
    """Their coordinates are the edge and how far along. The lane is in sixteenths of the part."""
    along = stations(130)
    for route, lanes in ((HIGHWAY, HIGHWAY_LANES), (VIADUCT, VIADUCT_LANES)):
        turn = np.repeat(route.heading(along), 2)
        tangents = np.stack((np.sin(turn), 0 * turn, -np.cos(turn)), 1)
        for lane in lanes:
            middle = np.sign(lane) * (MEDIAN_HALF + LANE_WIDTH * ((abs(lane) - 1) % 3 + 0.5))
            for across in (middle - _LIGHTS_APART / 2, middle + _LIGHTS_APART / 2):
                line = surface(route.at(along[:, None], (across, across), _LIGHTS_HEIGHT))
                ribbon = Model(line.positions, tangents, line.detail, line.triangles)
                ribbon = ribbon.marked(U, np.tile((-1.0, 1.0), len(along)))
                ribbon = ribbon.marked(V, np.repeat(along, 2)).marked(OCCLUSION, _STREAK_RADIUS)
                yield ribbon.part(Part.STREAK + lane / 16)


def _quads(tops: Floats, drop: float, radius: ArrayLike) -> Model:
    corners = np.array(((-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)))
    points = tops[:, None] - (corners[:, 1:] < 0) * np.array((0.0, drop, 0.0))
    triangles = 4 * np.arange(len(tops))[:, None] + (0, 1, 2, 0, 2, 3)
    uv = np.tile(corners, (len(tops), 1))
    model = Model.smooth(points.reshape(-1, 3), triangles.reshape(-1, 3), uv)
    return model.marked(OCCLUSION, radius)
