"""Direction signs, and the signals over each lane."""

import numpy as np

from gpu_puzzles.fx.color import Color, rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.games.bricks.place.gantry import BACK, DECK_HEIGHT, FRONT, GIRDER_DEPTH
from gpu_puzzles.games.bricks.place.parts import Part
from gpu_puzzles.games.bricks.place.repeats import struts
from gpu_puzzles.games.bricks.place.routes import HIGHWAY, LANE_WIDTH, MEDIAN_HALF
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord
from gpu_puzzles.gfx.sprites.solids import solid

GREEN, BLUE, INK, CASING = rgb(0x0B6B4A), rgb(0x123E9A), rgb(0xB4C0C4), rgb(0x14161E)
_GIRDER_Y = DECK_HEIGHT - GIRDER_DEPTH / 2
_FAR_GANTRY_ALONG, _FAR_GANTRY_HEIGHT = 62.0, 6.2


def signs() -> SpriteDict:
    front, back = FRONT + 0.22, BACK - 0.22
    lanes = [MEDIAN_HALF + LANE_WIDTH * (n + 0.5) for n in range(HIGHWAY.lanes)]
    turn = -float(HIGHWAY.heading(np.array(_FAR_GANTRY_ALONG)))
    first, second = HIGHWAY.at(_FAR_GANTRY_ALONG - 0.4, (-8.2, -3.0), _FAR_GANTRY_HEIGHT).tolist()
    return dict(enumerate((
        *(_signal((x, _GIRDER_Y, front), 0.0) for x in lanes),
        *(_signal((-x, _GIRDER_Y, back), np.pi) for x in lanes),
        _sign((-3.1, _GIRDER_Y - 0.2, front), "HARBOUR", BLUE, 0.0),
        _sign((-7.9, _GIRDER_Y - 0.2, front), "CITY  2", GREEN, 0.0),
        _sign((5.2, _GIRDER_Y - 0.2, back), "LOWLANDS", GREEN, np.pi),
        _sign(tuple(first), "PASS  14", GREEN, turn, 1.1),
        _sign(tuple(second), "SUMMIT", BLUE, turn, 1.1),
    )))  # fmt: skip


def far_gantry() -> Model:
    edge, top = -HIGHWAY.half_width - 0.4, _FAR_GANTRY_HEIGHT
    across = np.linspace(0.0, edge, 13)
    zigzag = HIGHWAY.at(_FAR_GANTRY_ALONG, across, top + np.resize((-0.5, 0.5), 13))
    ends = HIGHWAY.at(_FAR_GANTRY_ALONG, [[0.0], [edge]], (0.0, top - 0.5, top + 0.5))
    posts, chords = struts(ends[:, 0], ends[:, 2], 0.2), struts(ends[0, 1:], ends[1, 1:], 0.1)
    return joined((posts, chords, struts(zigzag[:-1], zigzag[1:], 0.05))).part(Part.STEEL)


def _sign(at: Point, words: str, color: Color, yaw: float, scale: float = 1.0) -> SpriteRecord:
    return solid(
        at, (4.4, 1.5, 0.1), color, radius=0.16, bevel=0.02, tilt=(0.0, yaw),
        stretch=(scale, scale, 1.0), label=words, label_size=0.52, ink=INK,
    )  # fmt: skip


def _signal(at: Point, yaw: float) -> SpriteRecord:
    return solid(at, (1.15, 1.15, 0.3), CASING, tilt=(0.0, yaw), custom=(1.0, 0.0, 0.0, 0.0))
