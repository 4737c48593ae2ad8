"""The frame round the well: carved stone on a stepped foot, lined with brass."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import rgb
from gpu_puzzles.games.blockfall.place import fittings, plan, stones
from gpu_puzzles.games.blockfall.place.parts import PARTS, Part
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.view import palette
from gpu_puzzles.gfx.models.model import OCCLUSION, Model, V, joined
from gpu_puzzles.gfx.models.shapes import box, lathe, tube, without_slivers
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, prop, solid

THUMP = "games/blockfall/thump.glsl"
STONE_COLOR = rgb(0x9A92A8)
BAR, BAR_DEPTH = 0.3, 0.7
POST_X, POST_WIDTH = 5.72, 0.92
_TOP, _BOTTOM = HEIGHT / 2, -HEIGHT / 2
_SPRING_Y, _ARCH_RISE = _TOP + 1.1, 5.9  # a new piece appears under the arch
POST_TOP = (POST_X, _SPRING_Y, 0.3)
# Each as its top, its height, its width and its depth. The last goes on down through the floor.
_STEPS = ((_BOTTOM - 0.28, 0.72, 12.9, 3.0), (_BOTTOM - 1.0, 0.35, 13.8, 3.9),
          (_BOTTOM - 1.35, 0.9, 14.9, 5.0))  # fmt: skip
_STEPS_Z = -0.3
FOOT = Box.around(
    (way * width / 2, y, _STEPS_Z + way * depth / 2)
    for top, height, width, depth in _STEPS[-1:]
    for way, y in ((-1, top - height), (1, top))
)


def _post() -> Iterator[Model]:
    """A pier that carries two ropes of stone, twisted round a gilded cord."""
    yield box((POST_WIDTH, HEIGHT + 0.6, 1.3), (0.0, 0.0, -0.45), 0.08).part(Part.STONE)
    y = np.linspace(_BOTTOM + 0.6, _TOP + 0.1, 85)
    for n, (part, reach, radius) in enumerate(
        [(Part.STONE, 0.16, 0.21), (Part.GILT, 0.25, 0.07)] * 2
    ):
        turn = 3.6 * y + n * np.pi / 2
        strand = tube(np.stack((reach * np.cos(turn), y, reach * np.sin(turn)), 1), radius, 5)
        out = np.hypot(*strand.positions[:, ::2].T)
        yield strand.marked(OCCLUSION, 2.8 * out).moved((0.0, 0.0, 0.42)).part(part)
    capital, ring = (
        stones.capital(),
        lathe([(0.3, -0.2), (0.45, -0.1), (0.45, 0.1), (0.3, 0.2)], 10),
    )
    yield capital.moved((0.0, _TOP + 0.55, 0.3), (1.25, 1.1, 1.25))
    yield capital.moved((0.0, _BOTTOM + 0.2, 0.35), (1.1, 1.0, 1.1), pitch=180.0)
    for share in (-1, 1):
        yield ring.moved((0.0, share * HEIGHT / 6, 0.42)).part(Part.GILT)


def _arch() -> Iterator[Model]:
    outline = [(0.42, 0), (0.42, 1.6), (0.55, 1.7), (0.36, 1.9), (0.06, 4.2), (0.2, 4.4), (0, 4.8)]
    spire = without_slivers(lathe(outline, 4)).faceted().part(Part.STONE)
    arch = fittings.pointed_arch(POST_X - 0.1, _ARCH_RISE, 9) + np.array((0.0, _SPRING_Y))
    yield fittings.rib(arch, 0.5, 6).moved(scale=(1.0, 1.0, 1.5)).part(Part.STONE)
    yield fittings.rib(arch, 0.1).moved((0.0, 0.0, 0.72)).part(Part.GILT)
    rose = fittings.rose().moved((0.0, 0.0, 0.02), 2.05)
    yield joined((rose, rose.moved(yaw=180.0))).moved((0.0, _SPRING_Y + 3.25, -0.4))
    for side in (-1, 1):
        yield spire.moved((side * (POST_X + 0.3), _SPRING_Y, -0.3))
        for radius, x, y in ((0.98, 3.1, 2.35), (0.55, 4.48, 1.3)):
            foil = fittings.rib(fittings.circle(radius, side * x, _SPRING_Y + y, 14), 0.08)
            yield foil.moved((0.0, 0.0, -0.3)).part(Part.GILT)


def _back() -> Iterator[Model]:
    yield box((WIDTH + 1.0, HEIGHT + 0.5, 0.6), (0.0, -0.25, -0.42), 0.05).part(Part.STONE)
    window = fittings.lancet().moved(scale=(4.3, 6.2, 4.3), yaw=180.0)
    for side in (-1, 1):
        yield window.moved((side * 2.55, _BOTTOM + 0.5, -0.8))


def _foot() -> Iterator[Model]:
    for n, (top, height, width, depth) in enumerate(_STEPS):
        step = box((width, height, depth), (0.0, top - height / 2, _STEPS_Z), 0.07)
        step = step.marked(V, (step.positions[:, 1] - top) / height + 1.0)
        yield step.part(Part.STONE if n else Part.CARVED)


@cache
def _carving() -> Model:
    post = joined(_post())
    left, right = (post.moved((x, 0.0, 0.0)) for x in (-POST_X, POST_X))
    return joined((left, right, *_back(), *_foot()))


@cache
def _head() -> Model:
    return joined(_arch())


CARVING = Material(
    "games/blockfall/carving.glsl", model=_carving, fixed=True, constants=PARTS + plan.CONSTANTS
)
HEAD = CARVING._replace(model=_head)
LINING = Material("games/blockfall/lining.glsl", THUMP)

_WALL_X = (WIDTH + BAR) / 2 - 0.02  # over the floor's edge, so that no seam shows
_CARVING: Sprites = {0: prop((0.0, 0.0, 0.0), 1.0, STONE_COLOR)}
_BARS: Sprites = {
    (x, y): solid(
        (x, y, z), size, palette.BRASS, radius=0.1, bevel=0.07, custom=(inlaid, 0.0, 0.0, 0.0)
    )
    for x, y, z, size, inlaid in (
        (-_WALL_X, -0.1, 0.25, (BAR, HEIGHT + 2 * BAR - 0.2, BAR_DEPTH), 1.0),
        (_WALL_X, -0.1, 0.25, (BAR, HEIGHT + 2 * BAR - 0.2, BAR_DEPTH), 1.0),
        (0.0, -(HEIGHT + BAR) / 2, 0.28, (WIDTH + 2 * BAR, BAR, BAR_DEPTH + 0.1), 1.0),
        (0.0, HEIGHT / 2 + 0.07, -0.08, (WIDTH + BAR, 0.14, 0.2), 0.0),
    )
}


def draw(board: Board, filled: float, thump: float, arched: bool) -> None:
    """The lining's inlay is lit from the floor to the share `filled` of its height."""
    board.add(CARVING, _CARVING)
    if arched:
        board.add(HEAD, _CARVING)
    board.add(LINING, _BARS, {"thump": thump, "filled_to": (HEIGHT + BAR) * (filled - 0.5)})
