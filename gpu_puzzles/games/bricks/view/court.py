"""The court: a pane of smoked glass between three lit rails, over a gutter that catches debris."""

from functools import cache

import numpy as np

from gpu_puzzles.fx.color import rgb
from gpu_puzzles.games.bricks.place.parts import PARTS, Part
from gpu_puzzles.games.bricks.place.repeats import scattered
from gpu_puzzles.games.bricks.rules.field import HEIGHT, WIDTH
from gpu_puzzles.games.bricks.view.palette import UNIT
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import box, lathe
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, prop, solid

COURT_WIDTH, COURT_HEIGHT, RAIL, MARGIN = WIDTH * UNIT, HEIGHT * UNIT, 0.26, 0.18
BOUNDS = Rect.around(
    0.0, RAIL / 2, COURT_WIDTH + 2 * (RAIL + MARGIN), COURT_HEIGHT + RAIL + 2 * MARGIN
)
GUTTER_Y, GUTTER_DEPTH = -COURT_HEIGHT / 2 - 0.04, 1.1
GLASS_COLOR, GLASS_THICKNESS = rgb(0x131842), 0.12
_RAIL_HEIGHT, _TUBE_RADIUS, _CLAMPS_APART = 0.34, 0.036, 2.0


def _rail(length: float) -> Model:
    """Along y: a steel channel, with neon clamped in it, and more behind it and on its right."""
    bed = box((RAIL, length, _RAIL_HEIGHT + 0.2), (0.0, 0.0, _RAIL_HEIGHT / 2 - 0.16))
    lips = [
        box((0.06, length, 0.14), (side * (RAIL / 2 - 0.03), 0.0, _RAIL_HEIGHT - 0.03), 0.018)
        for side in (-1, 1)
    ]
    reach = length / 2 - 0.3
    tube = lathe(((_TUBE_RADIUS, -reach), (_TUBE_RADIUS, reach)), 8)
    neon = scattered(tube, ((0, 0, _RAIL_HEIGHT), (0, 0, -0.27), (RAIL / 2, 0, 0)))
    clamp = box((RAIL + 0.03, 0.12, 0.16), (0.0, 0.0, _RAIL_HEIGHT), 0.025)
    along = np.linspace(-reach, reach, round(length / _CLAMPS_APART) + 1)
    clamps = scattered(clamp, np.outer(along, (0.0, 1.0, 0.0)))
    bright = joined((*lips, clamps)).part(Part.CHROME)
    return joined((bed.part(Part.STEEL), bright, neon.part(Part.NEON)))


def _boss() -> Model:
    """A turned fitting, along z, that bolts a corner of the pane."""
    body = lathe([(0.0, -0.4), (0.23, -0.4), (0.23, -0.4), (0.23, 0.38), (0.2, 0.44), (0.15, 0.45)])
    ring = lathe([(0.15, 0.45), (0.11, 0.45)])
    nut = lathe([(0.11, 0.43), (0.1, 0.52), (0.0, 0.53)], 6).faceted()
    return joined((joined((body, nut)).part(Part.CHROME), ring.part(Part.NEON))).moved(pitch=90.0)


def _frame() -> Model:
    x, top, bottom = (COURT_WIDTH + RAIL) / 2, (COURT_HEIGHT + RAIL) / 2, GUTTER_Y + 0.2
    side_rail, middle = _rail(top - bottom), (top + bottom) / 2
    sides = joined(
        (side_rail.moved((x, middle, 0.0)), side_rail.moved((-x, middle, 0.0), roll=180))
    )
    corners = [(side * (x + 0.06), y, 0.0) for side in (-1, 1) for y in (top + 0.06, bottom)]
    width = 2 * x + 0.5
    gutter = box((width, 0.1, GUTTER_DEPTH + 0.3), (0, GUTTER_Y - 0.05, GUTTER_DEPTH / 2 - 0.15))
    lip = box((width, 0.16, 0.05), (0.0, GUTTER_Y - 0.05, GUTTER_DEPTH), 0.015)
    return joined((
        sides, _rail(2 * x).moved((0.0, top, 0.0), roll=90.0), scattered(_boss(), corners),
        gutter.part(Part.STEEL), lip.part(Part.CHROME),
    ))  # fmt: skip


GLASS = Material("games/bricks/court.glsl", translucent=True, fixed=True)
FRAME = Material("games/bricks/fittings.glsl", model=_frame, fixed=True, constants=PARTS)


def draw(board: Board) -> None:
    for material, sprites in zip((GLASS, FRAME), _sprites(), strict=True):
        board.add(material, sprites)


@cache
def _sprites() -> tuple[Sprites, Sprites]:
    size = (COURT_WIDTH + RAIL, COURT_HEIGHT + RAIL / 2, GLASS_THICKNESS)
    pane = solid((0.0, RAIL / 4, -GLASS_THICKNESS / 2), size, GLASS_COLOR, radius=0.0, bevel=0.0)
    return {0: pane}, {0: prop((0.0, 0.0, 0.0), 1.0, GLASS_COLOR, glow=1.0)}
