"""Lays the valley out, in the court's own units. The play camera looks along -z."""

from functools import partial

from gpu_puzzles.fx.color import WHITE, rgb
from gpu_puzzles.games.bricks.place import city, gantry, land, roads, routes, signs, traffic
from gpu_puzzles.games.bricks.place.parts import PARTS
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.place import Fog, KeyLight, Place, Weather
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, prop

PAINTS = tuple(map(rgb, (0xC8CCD4, 0x8A1420, 0x1C2F66, 0x30343C, 0xD8A21E, 0x707884, 0x14585C)))
_ORIGIN = (0.0, 0.0, 0.0)


def _file(name: str) -> str:
    return f"games/bricks/place/{name}.glsl"


def _structures() -> Model:
    return joined((gantry.gantry(), signs.far_gantry(), roads.roadside(), city.city()))


_material = partial(Material, constants=(*PARTS, ("BY_THE_ROAD", 1)), casts=False)
WET_GROUND = _material(_file("wet_ground"), model=roads.wet_ground, reflected=False)
LAND = _material(_file("land"), model=land.land)
STRUCTURES = _material(_file("structures"), model=_structures, casts=True)
SIGNS = _material(_file("sign"), closed=True)
VEHICLES = _material(_file("vehicle"), _file("driving"), traffic.vehicles)
GLOWS = _material(_file("glow"), _file("spread"), traffic.glows, translucent=True, two_sided=True)


def _scenery(board: Board) -> None:
    whole: Sprites = {0: prop(_ORIGIN, 1.0, WHITE)}
    for material in (WET_GROUND, LAND, STRUCTURES):
        board.add(material, whole)
    board.add(SIGNS, signs.signs())
    board.add(VEHICLES, {
        (lane, n): prop(_ORIGIN, 1.0, PAINTS[(3 * n + lane) % len(PAINTS)], custom=(lane, n, 0, 0))
        for lane in traffic.HIGHWAY_LANES + traffic.VIADUCT_LANES
        for n in range(traffic.VEHICLES_PER_LANE)
    })  # fmt: skip
    board.add(GLOWS, whole)


VALLEY = Place(
    name="valley",
    atmosphere=_file("atmosphere"),
    scenery=_scenery,
    rig=Rig(tilt=4.0, distance=1.65, lean=gantry.LEAN_DEGREES),
    board_height=2 * gantry.COURT_HALF_HEIGHT,
    board_center=gantry.COURT_CENTER,
    probe=(0.0, gantry.COURT_CENTER[1], 3.0),
    key=KeyLight((-0.55, 0.58, 0.60), (0.95, 0.97, 1.05), radius_degrees=6.0),
    fog=Fog(density=0.0017, start=30.0, height=45.0, shafts=1e-6, shaft_reach=220.0),
    mirror=True,
    shadow_reach=22.0,
    weather=(Weather(_file("rain"), 5000), Weather(_file("drizzle"), 450_000, swarm=True)),
    accent=rgb(0x2EE6FF),
    constants=(
        *routes.CONSTANTS,
        ("VEHICLES_PER_LANE", float(traffic.VEHICLES_PER_LANE)),
        ("COURT_HEIGHT_UP", gantry.COURT_CENTER[1]),
        ("COURT_HALF_WIDTH", gantry.COURT_HALF_WIDTH),
        ("COURT_HALF_HEIGHT", gantry.COURT_HALF_HEIGHT),
        ("COURT_LEAN_DEGREES", gantry.LEAN_DEGREES),
    ),
)
