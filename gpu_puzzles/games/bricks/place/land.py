"""The valley: wooded hills on the left, a bay on the right, and mountains all round."""

import numpy as np

from gpu_puzzles.games.bricks.place.parts import Part
from gpu_puzzles.games.bricks.place.repeats import scattered
from gpu_puzzles.games.bricks.place.routes import HIGHWAY, VIADUCT
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, joined
from gpu_puzzles.gfx.models.noise import dice, fractal
from gpu_puzzles.gfx.models.shapes import lathe, surface

BAY_WIDTH, BAY_NEAR_END, BAY_FAR_END = 400.0, -45.0, 540.0
CITY = (270.0, -610.0)  # x and z
CITY_RADIUS = 150.0
PEAK_HEIGHT, PEAKS_FROM, HILL_HEIGHT = 300.0, 260.0, 46.0
TREES, TREE_LINE = 620, 40.0


def land() -> Model:
    return joined((_ground().part(Part.SOIL), _forest().part(Part.NEEDLES)))


def height(x: Floats, z: Floats) -> Floats:
    flat, radius = np.stack((x, 0.0 * x, z), -1), np.hypot(x, z)
    rolling = fractal(flat / 70.0, seed=8, octaves=3)
    crags, far = np.zeros_like(x), radius > PEAKS_FROM
    warped = flat[far] / 440.0 + 0.1 * rolling[far, None]
    crags[far] = fractal(warped, seed=21, octaves=5, ridged=True)
    across = HIGHWAY.across(x, z)
    from_road = np.abs(across) - HIGHWAY.half_width
    from_viaduct = np.abs(VIADUCT.across(x, z)) - VIADUCT.half_width
    shores = (across - 19.0, BAY_WIDTH - x, -z - BAY_NEAR_END, z + BAY_FAR_END)
    inland = 26.0 * (rolling - 0.5) * _rising(radius, 10.0, 120.0) - np.min(shores, 0)
    from_city = np.hypot(x - CITY[0], z - CITY[1]) - CITY_RADIUS
    room = np.min((from_road, from_viaduct, inland, from_city), 0)
    hills = HILL_HEIGHT * rolling**2 * _rising(room, 0.0, 90.0)
    peaks = PEAK_HEIGHT * crags**2.6 * _rising(radius, PEAKS_FROM, 1500.0)
    peaks *= np.maximum(_rising(room, 0.0, 520.0), _rising(radius, 900.0, 1750.0))
    bank = 1.3 * _rising(np.minimum(from_road - 0.02 * radius, inland), -1.0, 5.0) - 0.6
    return bank + hills + peaks


def _rising(values: Floats, start: float, end: float) -> Floats:
    share = np.clip((values - start) / (end - start), 0.0, 1.0)
    return share * share * (3.0 - 2.0 * share)


def _ground() -> Model:
    """Finest straight ahead, where the play camera looks."""
    radii = np.concatenate((np.geomspace(11.0, 600.0, 50)[:-1], np.linspace(600.0, 1900.0, 46)))
    even = np.linspace(0.0, 2.0 * np.pi, 281)
    turn = even + 0.66 * np.sin(even)
    x, z = radii[::-1, None] * np.sin(turn), radii[::-1, None] * np.cos(turn)
    return surface(np.stack((x, height(x, z), z), -1), wraps=True)


def _fir() -> Model:
    """A unit tall, with tiers of drooping boughs."""
    tiers = []
    for n, (radius, low, high) in enumerate(
        ((0.25, 0.1, 0.52), (0.21, 0.28, 0.68), (0.16, 0.47, 0.84), (0.1, 0.68, 1.0))
    ):
        cone = lathe(((radius, low), (0.0, high)), 12)
        points, is_rim = cone.positions.copy(), np.arange(26) < 13
        notch = is_rim & (np.arange(26) % 2 == 1)
        points[notch] = points[notch] * (0.55, 1.0, 0.55) + (0.0, 0.07, 0.0)
        boughs = Model.smooth(points, cone.triangles[::2])
        tiers.append(
            boughs.marked(OCCLUSION, np.where(is_rim & ~notch, 1.0, 0.4)).moved(yaw=25 * n)
        )
    return joined(tiers)


def _forest() -> Model:
    along, out, size, turn = dice(3, 4 * TREES, 4).T
    side = np.where(turn > 0.3, -1.0, 1.0)
    across = side * (HIGHWAY.half_width + 4.5 + 85.0 * out**1.8)
    x, y, z = HIGHWAY.at(60.0 * np.sinh(4.1 * along - 1.7), across).T
    y = height(x, z)
    clear = np.abs(VIADUCT.across(x, z)) > VIADUCT.half_width + 2.0
    clear &= np.abs(HIGHWAY.across(x, z)) > HIGHWAY.half_width + 3.5
    clear &= np.hypot(x, z) > 22.0
    chosen = np.flatnonzero(clear & (y > 0.3) & (y < TREE_LINE))[:TREES]
    tall = (2.6 + 2.6 * size + 3.0 * out)[chosen, None]
    return scattered(_fir(), np.stack((x, y - 0.4, z), 1)[chosen], tall, 40.0 * turn[chosen])
