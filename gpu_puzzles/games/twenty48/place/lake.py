"""Lays the lake out. The tray is ten units a side, and the play camera looks along -z."""

import math
from collections.abc import Iterator
from functools import cache, partial

from gpu_puzzles.fx.color import WHITE, rgb
from gpu_puzzles.games.twenty48.place import buildings, lanterns, nature
from gpu_puzzles.games.twenty48.place.parts import PARTS
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import ground
from gpu_puzzles.gfx.place import Fog, KeyLight, Place, Weather
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteDict
from gpu_puzzles.gfx.sprites.solids import Material, prop

LEAN_DEGREES, TRAY_HEIGHT = 21.0, 6.5
PAPER_COLORS = tuple(map(rgb, (0xFFA23E, 0xFF8A33, 0xFF6A3A, 0xFFC060, 0xFF5548)))
SUN_DEGREES = 20.0  # right of straight ahead, where the peaks leave it a gap

# Each as its bearing in degrees from straight ahead, its distance and its size.
PAGODAS = ((-20.5, 125.0, 6.0), (118.0, 95.0, 6.0))
PAVILIONS = ((41.0, 78.0, 6.0), (-100.0, 55.0, 6.5), (186.0, 70.0, 6.5))
BRIDGES = ((-50.0, 88.0, 15.0), (150.0, 75.0, 15.0))
PINES = ((-47.0, 42.0, 13.0), (62.0, 40.0, 12.0), (-70.0, 90.0, 16.0), (100.0, 70.0, 15.0),
         (-140.0, 50.0, 14.0), (165.0, 48.0, 11.0))  # fmt: skip
STONE_LAMPS = ((-64.0, 12.5, 1.0), (64.0, 12.5, 1.0), (-122.0, 13.5, 0.8), (122.0, 13.5, 0.8))


def _file(name: str) -> str:
    return f"games/twenty48/place/{name}.glsl"


def _at(bearing: float, distance: float, y: float = 0.0) -> tuple[float, float, float]:
    return (
        distance * math.sin(math.radians(bearing)),
        y,
        -distance * math.cos(math.radians(bearing)),
    )


@cache
def _garden() -> Model:
    """All that stands still, as one model."""
    return joined((buildings.plinth(TRAY_HEIGHT, LEAN_DEGREES), *_islets()))


def _islets() -> Iterator[Model]:
    lamp, bridge, rocks = buildings.stone_lamp(), buildings.bridge(), [*map(nature.rock, (1, 2, 3))]
    for model, places in ((buildings.pagoda(5, 4), PAGODAS), (buildings.pagoda(2, 6), PAVILIONS)):
        for bearing, distance, size in places:
            yield model.moved(_at(bearing, distance, 0.3 * size), size, yaw=bearing)
            yield rocks[0].moved(_at(bearing, distance), (1.8 * size, 0.3 * size, 1.5 * size))
    for bearing, distance, size in BRIDGES:
        ends = [rocks[n].moved((x, 0.0, 0.0), (0.4, 0.12, 0.3)) for n, x in enumerate((-1.2, 1.2))]
        yield joined((bridge, *ends)).moved(_at(bearing, distance), size, yaw=-bearing - 20.0)
    pines, reeds = [nature.pine(seed) for seed in (5, 21)], nature.reeds(2)
    for n, (bearing, distance, size) in enumerate(PINES):
        islet = (
            pines[n % 2].moved((0.0, 0.05, 0.0)),
            rocks[n % 3].moved(scale=(0.3, 0.12, 0.24)),
            rocks[(n + 1) % 3].moved((0.3, 0.0, 0.2), (0.12, 0.07, 0.1)),
            reeds.moved((-0.28, 0.0, 0.22), 0.24),
        )
        yield joined(islet).moved(_at(bearing, distance), size, yaw=180.0 * (bearing > 0))
    for n, (bearing, distance, size) in enumerate(STONE_LAMPS):
        foot = (lamp, rocks[n % 3].moved(scale=(1.6, 0.4, 1.4)), reeds.moved((1.5, 0, -0.6), 2.2))
        yield joined(foot).moved(_at(bearing, distance), size, yaw=180.0 * (bearing < 0))


_material = partial(Material, constants=PARTS, casts=False)
WATER = _material(_file("water"), model=ground, reflected=False)
PEAKS = _material(_file("peak"), model=nature.peaks)
GARDEN = _material(_file("garden"), model=_garden, casts=True)
LOTUSES = _material(_file("lotus"), _file("afloat"), nature.lotus, two_sided=True)
FLOATING = _material(_file("lantern"), _file("afloat"), lanterns.floating)
FLYING = _material(_file("lantern"), _file("aloft"), lanterns.flying)


def _scenery(board: Board) -> None:
    board.add(WATER, {0: prop((0.0, 0.0, 0.0), 1.0, rgb(0x0A1426))})
    board.add(PEAKS, _peaks())
    board.add(GARDEN, {0: prop((0.0, 0.0, 0.0), 1.0, WHITE)})
    board.add(LOTUSES, {
        n: prop(_at(137.5 * n, 10.0 + 30.0 * far**2), 1.0 + 0.7 * size, rgb(0xFF6FA5), 6.0 * own,
                glow=1.0, custom=(0.4 * own, 0.3, 0.0, 0.0))
        for n, (far, size, own) in enumerate(dice(4, 30, 3))
    })  # fmt: skip
    board.add(FLOATING, {
        n: prop(_at(137.5 * n + 9.0, 10.5 + 0.16 * n + 0.0016 * n * n), 0.95 + 0.4 * size,
                PAPER_COLORS[n % 5], glow=1.0, custom=(own, 1.0, 0.0, 0.0))
        for n, (size, own) in enumerate(dice(5, 230, 2))
    })  # fmt: skip
    board.add(FLYING, {
        n: prop(_at(137.5 * n, 32.0 + 0.6 * n), 1.3, PAPER_COLORS[n % 4], glow=1.3,
                custom=(own, start, speed, 0.0))
        for n, (own, start, speed) in enumerate(dice(6, 220, 3))
    })  # fmt: skip


def _peaks() -> SpriteDict:
    """Three ranges, each paler than the last."""
    peaks: SpriteDict = {}
    for distance, count, size in ((900.0, 13, 190.0), (520.0, 10, 95.0), (270.0, 7, 44.0)):
        for n, (shift, tall, turn) in enumerate(dice(count, count, 3)):
            bearing = 360.0 * (n + 0.6 * shift) / count
            from_sun = abs(math.remainder(bearing - SUN_DEGREES, 360.0))
            height = size * (0.5 + 0.5 * tall) * min(1.0, 0.16 + from_sun / 30.0)
            at = _at(bearing, distance * (0.9 + 0.2 * turn))
            peaks[distance, n] = prop(at, (size, height, size), rgb(0x504C5C), 40.0 * turn)
    return peaks


LAKE = Place(
    atmosphere=_file("atmosphere"),
    scenery=_scenery,
    rig=Rig(tilt=13.0, distance=1.9, lean=LEAN_DEGREES),
    board_center=(0.0, TRAY_HEIGHT, 0.0),
    probe=(0.0, TRAY_HEIGHT, 3.0),
    key=KeyLight((-0.56, 0.72, 0.42), (1.2, 1.12, 1.03), radius_degrees=6.0),
    fog=Fog(density=0.0026, start=25.0, height=70.0, shafts=1e-5, shaft_reach=130.0),
    mirror=True,
    weather=(Weather(_file("fireflies"), 420), Weather(_file("embers"), 420_000, swarm=True)),
    accent=rgb(0xFFB45A),
    name="lake",
)
