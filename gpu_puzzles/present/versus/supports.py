"""What holds stacked boards up: a plinth for the lower, and chains for the upper."""

from functools import cache

import numpy as np

from gpu_puzzles.fx.color import rgb
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import tube
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, prop, solid
from gpu_puzzles.present.versus.look import VersusLook

BRASS, SLATE = rgb(0xC8964E), rgb(0x161C34)
PLINTH_LEDGE = 0.5  # rows by which it is wider than the foot
LINKS, LINKS_A_WELL = 48, 18  # enough to leave the widest shot
LINK_HALF_WIDTH, WIRE_RADIUS = 0.27, 0.1  # as shares of the step from link to link


@cache
def _chain() -> Model:
    """It rises from the origin, by 1 for each link."""
    turn = np.linspace(0.0, 2 * np.pi, 13)
    loop = (LINK_HALF_WIDTH * np.sin(turn), -(0.5 + WIRE_RADIUS) * np.cos(turn), 0.0 * turn)
    link = tube(np.stack(loop, 1), WIRE_RADIUS, 5)
    return joined(link.moved((0.0, n + 0.4, 0.0), yaw=90.0 * n + 20.0) for n in range(LINKS))


CHAIN = Material(model=_chain, fixed=True)
PLINTH = Material(fixed=True, constants=(("PLINTH", 1.0),))  # apart from a game's own solids


def draw_plinth(board: Board, look: VersusLook, ground_y: float) -> None:
    """Two boards stand as high as one, and at that scale a board's own foot is too short."""
    foot = look.foot
    (x, _, z), height = foot.center, foot.bottom - ground_y
    size = (foot.width + PLINTH_LEDGE, height, foot.front - foot.back + PLINTH_LEDGE)
    board.add(PLINTH, {0: solid((x, ground_y + height / 2, z), size, SLATE)})


def draw_chains(board: Board, look: VersusLook) -> None:
    board.add(CHAIN, _chains(look))


@cache
def _chains(look: VersusLook) -> Sprites:
    x, y, z = look.post_top
    return {way: prop((way * x, y, z), look.well.height / LINKS_A_WELL, BRASS) for way in (-1, 1)}
