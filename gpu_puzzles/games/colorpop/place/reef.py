"""Lays the reef out. A cell of the tank is one unit, and the play camera looks along -z.

An avenue of sand along x leaves room for two tanks. The rocks rise from it as seats do in an
arena, so that a camera which circles the tank looks over them.
"""

import math
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from gpu_puzzles.fx.color import WHITE, rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import lerp
from gpu_puzzles.games.colorpop.place import corals, creatures, seabed
from gpu_puzzles.games.colorpop.place.parts import PARTS
from gpu_puzzles.games.colorpop.view.palette import BOUNDS, SAND_Y
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.models.model import PART, Model, joined
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.place import Fog, KeyLight, Place, Weather
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteDict
from gpu_puzzles.gfx.sprites.solids import Material, prop


class Rock(NamedTuple):
    x: float
    z: float
    radius: float
    height: float
    corals: int = 0


class School(NamedTuple):
    center: Point
    radius: float  # of its circuit
    laps: int  # in a period of the phase; the sign is its direction
    fish: int
    length: float
    color: int
    stripes: float = 0.0


OUTCROPS = (
    Rock(-12.5, -7.5, 3.6, 3.6, 13), Rock(-18.0, -14.0, 5.0, 6.0, 14),
    Rock(-9.5, -16.0, 3.0, 2.2, 7), Rock(12.8, -7.8, 3.8, 4.2, 14),
    Rock(19.5, -16.0, 5.0, 6.2, 14), Rock(10.5, -21.0, 3.2, 2.8, 7),
    Rock(0.0, -13.0, 3.4, 2.2, 6), Rock(-25.0, -3.0, 4.5, 5.0, 9), Rock(26.5, 2.0, 4.5, 4.2, 8),
    Rock(-15.0, 12.0, 4.0, 2.6, 9), Rock(14.0, 13.0, 4.0, 2.8, 9), Rock(-1.0, 17.0, 3.4, 1.6, 6),
    Rock(-27.0, 19.0, 6.0, 7.0, 6), Rock(26.0, 24.0, 6.0, 7.0, 6), Rock(31.0, -33.0, 6.0, 8.0, 6),
)  # fmt: skip
ARCHES = (Rock(-19.5, -27.0, 7.0, 11.5, 12), Rock(25.0, -54.0, 10.0, 14.0, 4),
          Rock(46.0, 8.0, 10.0, 12.0, 4), Rock(-18.0, 52.0, 11.0, 12.0, 4))  # fmt: skip
FAR_ROCKS, FAR_ROCKS_FROM, FAR_ROCKS_TO = 30, 48.0, 105.0
FAR_ROCK_RADII, FAR_ROCK_HEIGHTS = (0.09, 0.18), (0.07, 0.27)  # as shares of their distance
ARCH_CLEARANCE = 13.0
KELP_BEDS = ((25.0, -26.0, 6), (-34.0, -20.0, 5), (6.0, -44.0, 5), (-40.0, 6.0, 7),
             (36.0, -12.0, 5), (24.0, 40.0, 6))  # x, z and stalks  # fmt: skip
KELP_COLOR, KELP_HEIGHTS, KELP_SPACING = rgb(0x9CA43A), (13.0, 22.0), 2.2
SCHOOLS = (
    School((-17.0, 13.0, -27.0), 8.0, 19, 70, 0.75, 0xBFE4F2),
    School((20.0, 10.5, -38.0), 11.0, -14, 60, 0.9, 0xBFE4F2),
    School((12.0, 7.2, -11.0), 4.2, 23, 16, 0.7, 0xFFC52E),
    School((-12.0, 6.4, -10.0), 3.8, -21, 9, 0.7, 0xFF7A26, stripes=1.0),
    School((0.0, 11.0, 0.0), 36.0, 5, 50, 1.0, 0x58A8FF),
    School((14.0, 4.6, 14.0), 4.0, 22, 8, 0.7, 0xFF7A26, stripes=1.0),
    School((-16.0, 4.8, 14.0), 4.5, -20, 12, 0.7, 0xFFC52E),
)
# The first few are those that the play camera sees.
JELLYFISH_SPOTS = ((-10.5, -13.0), (11.0, -17.0), (-15.0, -22.0), (17.0, -21.0), (-24.0, -45.0))
JELLYFISH_COUNT = 22
JELLYFISH_COLORS = tuple(map(rgb, (0xFF8AD8, 0x8AD0FF, 0xC59AFF, 0xFFB48A)))
CORAL_SIZES = (1.3, 2.5)
TUFTS = 46  # of seagrass and small life on the sand
AVENUE_HALF_WIDTH = 4.0


def _file(name: str) -> str:
    return f"games/colorpop/place/{name}.glsl"


def _round(n: int, distance: float) -> tuple[float, float]:
    return distance * math.sin(corals.GOLDEN_ANGLE * n), distance * math.cos(
        corals.GOLDEN_ANGLE * n
    )


@cache
def _rocks() -> list[tuple[Rock, Model]]:
    """Those that corals grow on. Each arch faces the tank."""
    mounds, arch = [seabed.outcrop(seed, 36) for seed in (1, 2, 3)], seabed.arch(4)

    def placed(model: Model, rock: Rock, yaw: float) -> tuple[Rock, Model]:
        scale = (rock.radius, rock.height, rock.radius)
        return rock, model.moved((rock.x, 0.0, rock.z), scale, yaw)

    return [
        *(placed(mounds[n % 3], rock, 77.0 * n) for n, rock in enumerate(OUTCROPS)),
        *(placed(arch, rock, math.degrees(math.atan2(rock.x, rock.z))) for rock in ARCHES),
    ]


@cache
def _seabed() -> Model:
    stack, far = seabed.outcrop(5, 22), []
    for n, (wide, tall) in enumerate(dice(6, FAR_ROCKS, 2)):
        distance = FAR_ROCKS_FROM + (FAR_ROCKS_TO - FAR_ROCKS_FROM) * n / FAR_ROCKS
        (x, z), radius = _round(n, distance), distance * lerp(*FAR_ROCK_RADII, wide)
        if all(math.dist((x, z), arch[:2]) > radius + ARCH_CLEARANCE for arch in ARCHES):
            size = (radius, distance * lerp(*FAR_ROCK_HEIGHTS, tall**2), radius)
            far.append(stack.moved((x, 0.0, z), size, yaw=50.0 * n))
    sand = seabed.sand([rock[:3] for rock in OUTCROPS])
    return joined((*(model for _, model in _rocks()), *far, sand))


@cache
def _corals() -> Model:
    fan, antlers, anemone = corals.fan(3), corals.staghorn(1), corals.anemone(5)
    brain, plates, sponges = corals.brain(2), corals.plates(6), corals.sponges(4)
    kinds = (fan, antlers, plates, sponges, brain, anemone, antlers, plates, brain, fan, sponges)
    grass = corals.seagrass(7)
    small = (grass, grass, corals.starfish(), grass, brain, grass, anemone)
    spots = [(kinds[n % len(kinds)], at, 1.0) for n, at in enumerate(_footholds())]
    for n in range(TUFTS):
        x, z = _round(n, 4.0 + 0.42 * n)
        spots.append(
            (small[n % len(small)], (x, -0.05, z + math.copysign(AVENUE_HALF_WIDTH, z)), 0.6)
        )
    grown = []
    for (model, at, scale), (size, turn, hue) in zip(spots, dice(9, len(spots), 3), strict=True):
        scale *= lerp(*CORAL_SIZES, size) * (1.35 if model is fan else 1.0)
        yaw = 70.0 * turn - 35.0 if model is fan else 360.0 * turn
        grown.append(
            model.marked(PART, model.detail[:, PART] + 0.05 + 0.9 * hue).moved(at, scale, yaw)
        )
    return joined(grown)


def _footholds() -> Iterator[Point]:
    """On each rock's ledges, from its top, and each as far from the others as can be."""
    for rock, model in _rocks():
        inward = -(model.normals[:, ::2] @ (rock.x, rock.z)) / math.hypot(rock.x, rock.z)
        is_ledge = model.normals[:, 1] + 0.3 * inward > 0.4
        ledges = model.positions[is_ledge & (model.positions[:, 1] > 0.0)]
        room = 1e3 + ledges[:, 1]
        for _ in range(rock.corals):
            x, y, z = spot = ledges[room.argmax()]
            room = np.minimum(room, np.linalg.norm(ledges - spot, axis=1))
            yield x, y - 0.12, z


_material = partial(Material, constants=PARTS, casts=False, two_sided=True)
SEABED = Material(_file("seabed"), model=_seabed, constants=PARTS)
CORALS = _material(_file("coral"), _file("coral_sway"), _corals, casts=True)
KELP = _material(_file("kelp"), _file("kelp_sway"), creatures.kelp)
FISH = _material(_file("fish"), _file("fish_swim"), creatures.fish)
JELLYFISH = _material(
    _file("jellyfish"), _file("jellyfish_swim"), creatures.jellyfish, translucent=True
)


def _scenery(board: Board) -> None:
    board.add(SEABED, {0: prop((0.0, 0.0, 0.0), 1.0, WHITE)})
    board.add(CORALS, {0: prop((0.0, 0.0, 0.0), 1.0, WHITE)})
    board.add(KELP, _kelp())
    board.add(FISH, _fish())
    spots = [*JELLYFISH_SPOTS, *(_round(n, 22.0 + 1.3 * n) for n in range(JELLYFISH_COUNT))]
    board.add(JELLYFISH, {
        n: prop((x, 0.0, z), 1.3 + 0.9 * size, JELLYFISH_COLORS[n % len(JELLYFISH_COLORS)],
                glow=1.0, custom=(n / len(spots), own, 0.0, 0.0))
        for n, ((x, z), (size, own)) in enumerate(zip(spots, dice(11, len(spots), 2), strict=True))
        if z < 0.0 or abs(x) > 0.7 * z  # never between the play camera and a tank
    })  # fmt: skip


def _kelp() -> SpriteDict:
    stalks: SpriteDict = {}
    for bed, (x, z, count) in enumerate(KELP_BEDS):
        for n, (tall, own) in enumerate(dice(bed, count, 2)):
            (dx, dz), height = _round(n, KELP_SPACING * math.sqrt(n)), lerp(*KELP_HEIGHTS, tall)
            at = (x + dx, -1.0, z + dz)
            stalks[bed, n] = prop(at, height, KELP_COLOR, custom=(own, 0.0, 0.0, 0.0))
    return stalks


def _fish() -> SpriteDict:
    fish: SpriteDict = {}
    for index, school in enumerate(SCHOOLS):
        (x, y, z), girth = school.center, 0.42 * math.sqrt(school.fish)
        for n, (along, out, up, size) in enumerate(dice(20 + index, school.fish, 4) - 0.5):
            taper = math.cos(2.4 * along)
            start = index + 5.0 * girth * along / school.radius
            circuit = (school.radius + girth * out * taper, start, school.laps, school.stripes)
            fish[index, n] = prop(
                (x, y + girth * up * taper, z), school.length * (1.0 + 0.4 * size),
                rgb(school.color), custom=circuit,
            )  # fmt: skip
    return fish


_CENTER_HEIGHT = BOUNDS.center_y - SAND_Y
REEF = Place(
    atmosphere=_file("atmosphere"),
    scenery=_scenery,
    rig=Rig(tilt=3.0, distance=1.7),
    board_height=BOUNDS.height,
    board_center=(0.0, _CENTER_HEIGHT, 0.0),
    probe=(0.0, _CENTER_HEIGHT, 3.0),
    key=KeyLight((-0.36, 0.76, 0.54), (1.0, 1.05, 1.0), radius_degrees=5.0),
    fog=Fog(density=0.021, start=25.0, shafts=4e-5, shaft_reach=80.0),
    shadow_reach=42.0,
    weather=(Weather(_file("drift"), 1100), Weather(_file("whales"), 360_000, swarm=True)),
    name="reef",
    accent=rgb(0x4FE0E8),
)
