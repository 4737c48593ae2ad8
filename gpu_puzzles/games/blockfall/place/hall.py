"""The hall: a ring of broken arches, tall windows beyond it, and a floor that mirrors them."""

from collections.abc import Iterator
from functools import cache, partial

from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.games.blockfall.place import fittings, plan, ruin, stones
from gpu_puzzles.games.blockfall.place.parts import PARTS
from gpu_puzzles.games.blockfall.place.plan import at
from gpu_puzzles.games.blockfall.view import palette
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.models.shapes import ground, lathe
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.place import Fog, KeyLight, Place, Weather
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.solids import Material, prop

USUAL_PICTURE = PictureRequest(palette.picture(10))  # in the windows, where a mode has none
WINDOW_WIDTH, SILL_Y = 19.0, 7.0
ROSES, ROSE_RADIUS, ROSE_Y = 10, 19.0, 92.0
BEAM_SLANT_RADIANS, BEAM_LENGTH = 0.5, 120.0
# Each as the bearing and the distance of where it meets the floor, and its width.
BEAMS = ((-36.0, 48.0, 9.0), (-20.0, 84.0, 13.0), (24.0, 52.0, 7.0), (44.0, 58.0, 10.0),
         (35.0, 100.0, 14.0), (100.0, 80.0, 12.0), (-95.0, 55.0, 11.0), (-140.0, 75.0, 13.0),
         (165.0, 60.0, 11.0))  # fmt: skip


def _file(name: str) -> str:
    return f"games/blockfall/place/{name}.glsl"


def _placed_fittings() -> Iterator[Model]:
    lancet, rose, crown = fittings.lancet(), fittings.rose(), fittings.crown()
    for n in range(plan.WINDOWS):
        bearing = 360.0 * n / plan.WINDOWS
        yield lancet.moved(at(bearing, plan.WINDOW_RADIUS, SILL_Y), WINDOW_WIDTH, -bearing)
    for n in range(ROSES):
        bearing = 360.0 * (n + 0.5) / ROSES
        yield rose.moved(at(bearing, plan.WINDOW_RADIUS, ROSE_Y), ROSE_RADIUS, -bearing)
    for n, own in enumerate(dice(9, plan.ARCADE_BAYS)):
        bearing = 360.0 * n / plan.ARCADE_BAYS
        yield crown.moved(at(bearing, plan.ARCADE_RADIUS, 17.0 + 5.0 * own), 3.0, 90.0 * own)
    clusters = [fittings.crystals(seed) for seed in (1, 2, 3)]
    for n, (bearing, distance, size) in enumerate(plan.CRYSTALS):
        yield clusters[n % 3].moved(at(bearing, distance), size, 70.0 * n)


@cache
def _fittings() -> Model:
    return joined(_placed_fittings())


def _beam() -> Model:
    return lathe([(0.5, -0.05), (0.3, 1.0)], 12)


_material = partial(Material, constants=PARTS, casts=False)
_loose = partial(_material, _file("stone"), _file("loose"))
FLOOR = _material(_file("floor"), model=ground, reflected=False)
DRUMS = _loose(stones.drum)
CAPITALS = _loose(stones.capital, two_sided=True)
BLOCKS = _loose(stones.block)
FITTINGS = _material(_file("fittings"), _file("hover"), _fittings)
LIGHT_BEAMS = _material(_file("beam"), model=_beam, translucent=True, reflected=False)


def _scenery(board: Board) -> None:
    board.add(FLOOR, {0: prop((0.0, 0.0, 0.0), 1.0, WHITE)})
    board.add(FITTINGS, {0: prop((0.0, 0.0, 0.0), 1.0, ruin.STONE_COLOR)})
    for material, laid in ((BLOCKS, ruin.blocks), (CAPITALS, ruin.capitals), (DRUMS, ruin.drums)):
        board.add(material, {n: stone.sprite() for n, stone in enumerate(laid())})
    board.add(LIGHT_BEAMS, {
        n: prop(at(bearing, distance), (width, BEAM_LENGTH, width), WHITE,
                angle=BEAM_SLANT_RADIANS, custom=(n / len(BEAMS), 0.0, 0.0, 0.0))
        for n, (bearing, distance, width) in enumerate(BEAMS)
    })  # fmt: skip


HALL = Place(
    atmosphere=_file("atmosphere"),
    scenery=_scenery,
    rig=Rig(tilt=3.0, distance=1.55),
    board_height=plan.BOARD_HEIGHT,
    board_center=(0.0, plan.BOARD_CENTER_Y, 0.0),
    probe=(0.0, plan.BOARD_CENTER_Y, 4.0),
    key=KeyLight((-0.42, 0.62, 0.66), (1.0, 0.94, 0.86), radius_degrees=5.0),
    fog=Fog(density=0.0062, start=76.0, height=110.0, shafts=1e-6, shaft_reach=150.0),
    mirror=True,
    weather=(Weather(_file("dust"), 700), Weather(_file("veils"), 450_000, swarm=True)),
    accent=palette.ACCENT,
    picture=USUAL_PICTURE,
    gallery=tuple(PictureRequest(palette.picture(n + 1)) for n in range(len(palette.GALLERY))),
    name="hall",
    constants=plan.CONSTANTS,
)
