"""All that stays where it is: the hills, two quays with their towns, and the outer breakwater."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.games.mines.place import boats, buildings
from gpu_puzzles.games.mines.place.parts import (
    Paint,
    Part,
    afloat,
    bead,
    block,
    crate,
    hanging,
    made_of,
    numbered,
    painted,
    ring,
    rope,
)
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, joined
from gpu_puzzles.gfx.models.noise import dice, fractal
from gpu_puzzles.gfx.models.shapes import lathe, sphere, terrain, tube

QUAY_Z, QUAY_TOP, QUAY_END, FAR_QUAY_Z = -6.4, 0.36, 20.0, 24.0
LAMP_SPACING, LAMP_Z = 3.6, QUAY_Z - 0.3
LAMPS = tuple((n * LAMP_SPACING, QUAY_TOP, LAMP_Z) for n in range(-6, 6))
_STREET_WIDTH, _TERRACE_PITCH = 0.95, 2.35
_WEST_SHORE = -38.0
_WINDOWS_A_HOUSE = 23  # no house has more


def land_height(x: ArrayLike, z: ArrayLike) -> Floats:
    """The bay opens to the sea along x."""
    x, z = np.asarray(x, float), np.asarray(z, float)
    from_quays = np.maximum(QUAY_Z - z, z - FAR_QUAY_Z) - 1.5
    inland = np.maximum(
        np.minimum(from_quays, QUAY_END - 3.0 - x + 0.45 * from_quays), _WEST_SHORE - x
    )
    rough = fractal(np.stack((x, 0 * x, z), -1) / 55.0, seed=4, octaves=4, ridged=True)
    hills = np.interp(inland, (-1.0, 0.5, 2.5, 16.0, 60.0, 200.0), (-0.6, 0.3, 0.4, 3.6, 7.0, 26.0))
    height: Floats = hills * (1.0 + np.clip(inland / 60.0 - 0.2, 0.0, 1.0) * (2.6 * rough - 1.5))
    return height


@cache
def boulder(seed: int, sides: int = 8) -> Model:
    ball = sphere(sides)
    return ball.warped(lambda at: at * (0.55 + 0.9 * fractal(at * 1.1, seed, 2))[:, None])


def boulders(places: ArrayLike, size: float, seed: int) -> Model:
    """One at each (x, z), awash."""
    at, stones = np.asarray(places, float), []
    for n, (wide, tall, turn) in enumerate(dice(seed, len(at), 3)):
        scale = (size * (0.7 + wide), size * (0.5 + 0.6 * tall), size)
        stones.append(boulder(n % 4).moved((at[n, 0], 0.1 * size, at[n, 1]), scale, 360.0 * turn))
    return joined(stones).part(Part.ROCK)


def festoon(start: Point, end: Point, bulbs: int) -> Model:
    path = hanging(start, end, 0.025 * bulbs, bulbs + 2)
    lights = (
        made_of(Part.BULB, numbered(bead((x, y - 0.03, z), 0.036), n), paint=(0, 1, 3, 2)[n % 4])
        for n, (x, y, z) in enumerate(path[1:-1])
    )
    return joined((tube(path, 0.005, 3).part(Part.IRON), *lights))


def _waterfront() -> Model:
    """One lamp's length of quay, round the lamp's foot."""
    lamp_top = QUAY_TOP + buildings.STREET_LAMP_HEIGHT - 0.12
    fenders = [ring(0.4).moved((x, 0.22, QUAY_Z + 0.04), 0.085, pitch=90.0) for x in (-1.3, 1.3)]
    return joined((
        festoon((0.0, lamp_top, LAMP_Z), (LAMP_SPACING, lamp_top, LAMP_Z), 9),
        *(buildings.bollard().moved((x, QUAY_TOP, QUAY_Z - 0.14)) for x in (-0.9, 0.9)),
        made_of(Part.IRON, *fenders),
    ))  # fmt: skip


def _quay() -> Iterator[Model]:
    length, middle = QUAY_END - _WEST_SHORE, (QUAY_END + _WEST_SHORE) / 2
    yield block((length, 1.0, 5.0), (middle, QUAY_TOP - 0.5, QUAY_Z - 2.5)).part(Part.STONE)
    yield block((length, 0.08, 0.24), (middle, QUAY_TOP - 0.02, QUAY_Z - 0.09)).part(Part.STONE)
    stretch = _waterfront()
    for n, (x, _, _) in enumerate(LAMPS[:-1]):
        yield numbered(stretch, 10 * n).moved((x, 0.0, 0.0))
    yield from map(buildings.street_lamp().moved, LAMPS)


def _houses(rows: int, seed: int) -> Iterator[tuple[Model, float, float]]:
    """In terraces up the hill, each with its x and z."""
    rolls = iter(dice(seed, 50 * rows, 6))
    for row in range(rows):
        x, z = (
            -28.0 + 2.4 * row,
            QUAY_Z - _STREET_WIDTH - buildings.HOUSE_DEPTH / 2 - _TERRACE_PITCH * row,
        )
        while x < QUAY_END - 3.0 - 0.6 * row:
            wide, tall, gabled, paint, gap, turn = next(rolls).tolist()
            bays = 2 + int(2.4 * wide)
            width = bays * buildings.BAY + 0.14
            model = buildings.house(
                bays, 2 + (tall > 0.6), gabled > (0.5 if row else 0.15) and bays < 4
            )
            model = numbered(painted(model, int(6 * paint)), _WINDOWS_A_HOUSE * int(60 * turn))
            yield (
                model.moved(yaw=min(row, 3) * 9.0 * (turn - 0.5)),
                x + width / 2,
                z + 0.25 * min(row + 0.5, 3) * (tall - 0.5),
            )
            x += width + (0.5 + 0.25 * row) * (gap > 0.85 - 0.13 * row) + 0.12 * bool(row)


def _town(rows: int, seed: int) -> Iterator[Model]:
    houses, xs, zs = zip(*_houses(rows, seed), strict=True)
    for model, x, y, z in zip(
        houses, xs, np.maximum(land_height(xs, zs), QUAY_TOP), zs, strict=True
    ):
        yield model.moved((x, y, z))


def _woods() -> Iterator[Model]:
    """Firs, between the upper houses and over the hills behind them."""
    boughs = [
        (r, y)
        for n in range(4)
        for r, y in ((0.3 - 0.06 * n, 0.2 * n), (0.13 - 0.04 * n, 0.2 * n + 0.22))
    ]
    fir = lathe([*boughs[:-1], (0.0, 1.0)], 5)
    fir = fir.marked(OCCLUSION, np.repeat((1.0, 0.3) * 4, 6)).part(Part.LAND)
    along, back, size = dice(8, 3, 320)
    xs, zs = 60.0 * along - 42.0, QUAY_Z - 4.5 - 26.0 * back
    zs[::4] = FAR_QUAY_Z + 6.0 + 9.0 * back[::4]
    for n, at in enumerate(zip(xs, land_height(xs, zs), zs, strict=True)):
        yield fir.moved(at, 1.3 + 0.9 * size[n] + 0.8 * back[n], 50.0 * n)


def _cargo() -> Iterator[Model]:
    """Stacks on the quay, and shops behind them."""
    for n, (shift, turn) in enumerate(dice(3, 9, 2)):
        x, z = (n - 4.5) * LAMP_SPACING + shift, QUAY_Z - 0.42
        yield crate().moved((x, QUAY_TOP, z), 0.26, 40.0 * turn)
        yield crate().moved(
            (x + 0.3 * (n % 2), QUAY_TOP + 0.26 * (1 - n % 2), z), 0.2, 90.0 * shift
        )
        yield buildings.barrel().moved((x - 0.32, QUAY_TOP, z + 0.1 * turn))
        shade = buildings.awning(0.9, Paint(1 + n % 4))
        yield shade.moved((x - 1.3, QUAY_TOP, QUAY_Z - _STREET_WIDTH - 0.02))


def _craft() -> Iterator[Model]:
    """Alongside the quay, and at anchor out in the bay."""
    for x, boat, half in (
        (-11.5, boats.yacht(Paint.BLUE), 1.1), (-5.2, boats.trawler(Paint.RED), 1.3),
        (-1.2, boats.dinghy(Paint.OCHRE), 0.6), (2.3, boats.dinghy(Paint.GREEN), 0.6),
        (5.9, boats.trawler(Paint.BLUE), 1.3), (14.0, boats.trawler(Paint.GREEN), 1.3),
    ):  # fmt: skip
        z = QUAY_Z + 0.22 + 0.33 * half
        yield afloat([boat.moved((x, 0.0, z), yaw=180.0 * (x > 0.0))])
        for end in (-half, half):
            yield rope((x + end, 0.25 * half, z), (x + 1.5 * end, QUAY_TOP + 0.03, QUAY_Z), 0.08)
    for n, (across, out, turn) in enumerate(dice(7, 12, 3)):
        boat = (boats.yacht, boats.yacht, boats.trawler)[n % 3](Paint(1 + n % 4))
        at = (6.2 * (n % 6 - 2.7 + 0.5 * across), 0.0, 12.5 + 5.0 * (n // 6) + 3.0 * out)
        yield afloat([boat.moved(at, yaw=20.0 + 35.0 * turn)])


def _breakwater() -> Iterator[Model]:
    """Two arms across the mouth of the bay, with a mark at the end of each."""
    for paint, start, end in (
        (Paint.RED, (QUAY_END, QUAY_Z - 2.0), (39.0, 1.0)),
        (Paint.GREEN, (QUAY_END, FAR_QUAY_Z + 2.0), (44.0, 12.0)),
    ):  # fmt: skip
        line = np.linspace(start, end, 44)
        yield boulders(line + 1.4 * (dice(paint, 44, 2) - 0.5), 0.7, paint)
        yield boats.buoy(paint).moved((end[0], 0.4, end[1]), 3.0)


def shore() -> Model:
    hills = terrain(np.geomspace(7.0, 420.0, 52), 110, land_height).part(Part.LAND)
    quay = joined(_quay())
    across = joined((quay, *_town(2, seed=5))).moved((-6.0, 0.0, FAR_QUAY_Z + QUAY_Z), yaw=180.0)
    return joined(
        (hills, quay, *_town(6, seed=2), *_woods(), *_cargo(), *_craft(), *_breakwater(), across)
    )
