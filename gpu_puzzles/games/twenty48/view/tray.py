"""The inlaid tray. It has the same proportions at every size, so that it fits its easel."""

from functools import cache

import numpy as np

from gpu_puzzles.fx.color import WHITE, rgb
from gpu_puzzles.games.twenty48.place.parts import PARTS, Part
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import Outline, moulding, tube
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, prop, solid

SIDE_IN_BOARDS = 1.15
WOOD_COLOR = rgb(0x3C2230)
_DEPTH_IN_BOARDS = 0.07


def _rim() -> Model:
    """Round a board of side 1. Each piece is (how far out, z), from the back round to the front."""
    turn = np.linspace(0.0, np.pi, 7)
    arc, back = np.stack((np.cos(turn), np.sin(turn)), 1), -_DEPTH_IN_BOARDS - 0.006
    pieces: tuple[tuple[Part, Outline], ...] = (
        (Part.LACQUER, [(0.0, back + 0.01), (0.0, back), (0.045, back), (0.06, back + 0.015),
                        (0.062, -0.03), (0.066, 0.012)]),
        (Part.BRASS, [(0.064, 0.006), *(arc * 0.007 + (0.061, 0.016))]),
        (Part.LACQUER, arc * (0.02, 0.013) + (0.036, 0.016)),
        (Part.PAPER, [(0.017, 0.018), (0.011, 0.018)]),
        (Part.BRASS, [*(arc * 0.005 + (0.006, 0.018)), (0.0, -0.002)]),
    )  # fmt: skip
    mouldings = [moulding(profile, 0.508, 0.508, 0.045).part(part) for part, profile in pieces]
    return joined((*mouldings, *(_claw().moved((x, 0.0, 0.0)) for x in (-0.41, 0.41))))


def _claw() -> Model:
    """A brass arm that runs down the back, under the rim, and ends in a scroll."""
    curl = np.linspace(0.0, 2.6 * np.pi, 28)
    reach = 0.048 - 0.0044 * curl
    scroll = np.stack((0 * curl, -0.559 - reach * np.cos(curl), 0.071 + reach * np.sin(curl)), 1)
    arm = [(0, 0.46, -0.098), (0, -0.54, -0.098), (0, -0.592, -0.08), (0, -0.607, -0.035), *scroll]
    return tube(arm, np.linspace(0.022, 0.009, len(arm))).part(Part.BRASS)


BED = Material("games/twenty48/tray.glsl", fixed=True)
RIM = Material("games/twenty48/rim.glsl", model=_rim, fixed=True, constants=PARTS)


def draw(board: Board, size: int) -> None:
    for material, sprites in zip((BED, RIM), _sprites(size), strict=True):
        board.add(material, sprites)


@cache
def _sprites(size: int) -> tuple[Sprites, Sprites]:
    side, depth = 1.05 * size, _DEPTH_IN_BOARDS * size
    bed = solid(
        (0.0, 0.0, -depth / 2), (side, side, depth), WOOD_COLOR,
        radius=0.05 * size, bevel=0.0, custom=(size, 0.0, 0.0, 0.0),
    )  # fmt: skip
    return {0: bed}, {0: prop((0.0, 0.0, 0.0), size, WHITE)}
