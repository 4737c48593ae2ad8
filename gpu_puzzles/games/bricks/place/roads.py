"""The highway and the viaduct, with their barriers, piers and lamps."""

import numpy as np

from gpu_puzzles.games.bricks.place.parts import Part
from gpu_puzzles.games.bricks.place.repeats import scattered
from gpu_puzzles.games.bricks.place.routes import (
    FARTHEST,
    HIGHWAY,
    LAMP_HEIGHT,
    LAMP_REACH,
    LAMP_SPACING,
    NEAREST,
    VIADUCT,
    Route,
    stations,
)
from gpu_puzzles.gfx.models.model import Floats, Model, joined
from gpu_puzzles.gfx.models.shapes import box, extrude, ground, tube

VERGE = 5.0  # of gravel, out to where the land covers it
LAMP_SIDES = ((HIGHWAY, -1.0), (HIGHWAY, 1.0), (VIADUCT, 1.0))
_POSTS_WITHIN = 330.0  # any farther off, only their light shows
_BARRIER = ((-0.42, 0.0), (-0.2, 0.3), (-0.13, 0.85), (0.13, 0.85), (0.2, 0.3), (0.42, 0.0))


def wet_ground() -> Model:
    """All that mirrors: the highway, and the water that lies wherever the land is low."""
    edge = HIGHWAY.half_width + VERGE
    road = HIGHWAY.swept([(x, 0.03) for x in np.linspace(-edge, edge, 5)], stations(170))
    return joined((road.part(Part.ASPHALT), ground().part(Part.WATER)))


def roadside() -> Model:
    along = stations(110)
    median = HIGHWAY.swept(_BARRIER, along).part(Part.CONCRETE)
    return joined((median, _guardrails(along), _viaduct(along), _lamp_posts()))


def lamp_stations() -> Floats:
    return np.arange(NEAREST, FARTHEST, LAMP_SPACING) + LAMP_SPACING / 2


def lamp_heads(route: Route, side: float) -> Floats:
    return route.at(lamp_stations(), side * (route.half_width - LAMP_REACH), LAMP_HEIGHT)


def _guardrails(along: Floats) -> Model:
    beam = np.array(((0.0, 0.4), (-0.09, 0.52), (0.0, 0.8), (0.09, 0.52), (0.0, 0.4)))
    posts, parts = np.arange(-72.0, 110.0, 3.0), []
    for edge in (-HIGHWAY.half_width, HIGHWAY.half_width):
        parts.append(HIGHWAY.swept(beam + np.array((edge, 0.0)), along))
        parts.append(scattered(box((0.1, 0.7, 0.14)), HIGHWAY.at(posts, 1.01 * edge, 0.35)))
    return joined(parts).part(Part.STEEL)


def _viaduct(along: Floats) -> Model:
    edge = VIADUCT.half_width
    left = [(0.0, -1.1), (-0.5 * edge, -1.1), (-edge - 0.3, -0.35), (-edge - 0.3, -0.3),
            (-edge - 0.3, 0.6), (-edge, 0.6), (-edge, 0.0)]  # fmt: skip
    right = [(-across, up) for across, up in reversed(left)]
    tall, piers = VIADUCT.height - 1.0, lamp_stations()[14:52]
    pier = extrude(((-1.0, -0.5), (1.0, -0.5), (1.1, 0.5 * tall), (2.6, tall), (-2.6, tall),
                    (-1.1, 0.5 * tall)), 1.2)  # fmt: skip
    feet = VIADUCT.at(piers, 0.0, -VIADUCT.height)
    concrete = (
        VIADUCT.swept(left, along),
        VIADUCT.swept(right, along),
        scattered(pier, feet, yaws=-VIADUCT.heading(piers)),
    )
    deck = VIADUCT.swept(((-edge, 0.0), (edge, 0.0)), along)
    return joined((joined(concrete).part(Part.CONCRETE), deck.part(Part.DECK)))


def _lamp_posts() -> Model:
    turn = np.linspace(0.0, np.pi / 2, 5)
    bow = np.stack(
        (-1.9 * (1 - np.cos(turn)), LAMP_HEIGHT - 1.3 + 1.45 * np.sin(turn), 0 * turn), 1
    )
    post = tube([(0.0, 0.0, 0.0), *bow], np.linspace(0.12, 0.05, 6), 5)
    hood = box((1.25, 0.14, 0.42), (-LAMP_REACH + 0.35, LAMP_HEIGHT + 0.16, 0.0))
    lens = box((0.8, 0.1, 0.32), (-LAMP_REACH + 0.2, LAMP_HEIGHT + 0.05, 0.0))
    lamp = joined((joined((post, hood)).part(Part.STEEL), lens.part(Part.LAMP)))
    along = lamp_stations()[np.abs(lamp_stations() - 80.0) < _POSTS_WITHIN - 80.0]
    return joined(
        scattered(
            lamp, route.at(along, side * route.half_width),
            yaws=np.pi * (side < 0) - route.heading(along),
        )
        for route, side in LAMP_SIDES
    )  # fmt: skip
