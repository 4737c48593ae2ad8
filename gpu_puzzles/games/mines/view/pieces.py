"""The solids of a board, built as arrays once for each move. Shaders do all of their moving.

A piece's `custom` is the time of its cell's last change, its kind, and two values of its own.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.fx.color import Color
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG, MINE, QUESTION
from gpu_puzzles.games.mines.view import geometry, heat, palette
from gpu_puzzles.games.mines.view.animation import Field
from gpu_puzzles.games.mines.view.geometry import KEY_TOP, PLATE_TOP
from gpu_puzzles.games.mines.view.heat import HeatMap
from gpu_puzzles.gfx import labels
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import SOLID, ball, sheet, solid

# Kinds, which shaders/games/mines/board.glsl also knows.
RESTING, FLIPPING, BLOWN, GILDED, FLAGGED = range(5)
LONG_AGO = -100.0
BLOCK_CELLS = 8  # the part in view is rounded out to these, so that panning rarely rebuilds
MOST_DETAILED_CELLS = 6000  # past this a spike or a flagpole is under a pixel

Cells = NDArray[np.intp]
Mask = NDArray[np.bool_]

_KEY = solid(
    (0, 0, KEY_TOP / 2), (0.91, 0.91, KEY_TOP), palette.KEY_NEAR, radius=0.18, bevel=0.1,
    label_size=0.62, ink=palette.DARK_INK,
)  # fmt: skip
_PLATE = sheet((0, 0, PLATE_TOP), (0.91, 0.91), palette.PLATE, label_size=0.68)
_PENNANT = sheet((0, 0, KEY_TOP + 0.1), (1.0, 1.0), palette.CORAL)
_MINE_Z = 0.3
_HULL = ball((0, 0, _MINE_Z), 0.3, palette.IRON)
_SPIKES = tuple(
    solid(
        (0, 0, _MINE_Z), (length, 0.1, 0.1), palette.IRON, radius=0.05, bevel=0.05,
        angle=index * math.pi / 4,
    )
    for index, length in enumerate((0.86, 0.8, 0.86, 0.8))
)  # fmt: skip


class Pieces(NamedTuple):
    plates: bytes
    bare_keys: bytes
    marked_keys: bytes
    flags: bytes
    hulls: bytes
    spikes: bytes


class Block(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def covering(cls, view: Rect, width: int, height: int) -> "Block":
        def span(start: float, end: float, side: int) -> tuple[int, int]:
            low, high = math.floor(start / BLOCK_CELLS), math.ceil(end / BLOCK_CELLS)
            return max(0, low * BLOCK_CELLS), min(side, high * BLOCK_CELLS)

        left, right = span(view.x + width / 2, view.right + width / 2, width)
        top, bottom = span(height / 2 - view.bottom, height / 2 - view.y, height)
        return cls(left, top, right, bottom)


@lru_cache(maxsize=6)  # a wall of games may show Mines more than once
def build(field: Field, block: Block, chances: HeatMap | None, hidden: bool) -> Pieces:
    builder = _Builder(field, block, hidden)
    return Pieces(builder.plates(), *builder.keys(chances), builder.flags(), *builder.mines())


class _Builder:
    def __init__(self, field: Field, block: Block, hidden: bool) -> None:
        self._state = state = field.state
        rows, columns = np.mgrid[block.top : block.bottom, block.left : block.right]
        self._cells: Cells = (rows * state.width + columns).ravel()
        self._x, self._y = geometry.centers(self._cells, state.width, state.height)
        since = np.full(len(state.cells), LONG_AGO)
        for change in () if hidden else field.changes:
            since[change.cells] = change.birth - field.epoch + change.delays
        self._since = since[self._cells]
        seen = bytes([COVERED]) * len(state.cells) if hidden else state.cells
        self._seen = np.frombuffer(seen, np.uint8)[self._cells]
        self._lost, self._won = state.outcome == "lost", state.outcome == "won"
        known = state.layout if state.outcome != "playing" and state.layout else seen
        self._mine: Mask = np.frombuffer(known, np.uint8)[self._cells] == MINE
        self._flagged: Mask = self._seen == FLAG
        self._wrong: Mask = self._flagged & ~self._mine & self._lost & bool(state.layout)

    def plates(self) -> bytes:
        """A zero has a plate only while it turns; then the sea floor shows."""
        is_open, blown = self._seen < COVERED, self._mine & self._lost
        chosen = (is_open & ((self._seen > 0) | (self._since > LONG_AGO))) | blown
        rows, numbers = self._copies(_PLATE, chosen), np.where(blown, 0, self._seen)[chosen]
        slots = np.array([0, *(labels.slot(str(number)) for number in range(1, 9))])
        rows["label"], rows["ink"] = slots[numbers], np.array(palette.DIGITS)[numbers]
        rows["color"][:, :3] = 0.11 * rows["ink"] + 0.8 * np.array(palette.PLATE)
        rows["custom"][:, 1] = np.where(blown[chosen], BLOWN, FLIPPING)
        rows["custom"][:, 2] = (numbers == 0) & ~blown[chosen]
        _paint(rows, blown[chosen], palette.SCORCHED)
        _paint(rows, (blown & self._flagged)[chosen], palette.DISARMED)
        hit = (self._cells == self._state.hit)[chosen]
        _paint(rows, hit, palette.GOLD)
        rows["glow"][hit] = 1.0
        return rows.tobytes()

    def keys(self, chances: HeatMap | None) -> tuple[bytes, bytes]:
        is_open = self._seen < COVERED
        chosen = ~is_open | (self._since > LONG_AGO)
        rows, state = self._copies(_KEY, chosen), self._state
        across = (self._x[chosen] / state.width - self._y[chosen] / state.height + 1.0)[:, None] / 2
        rows["color"][:, :3] = palette.KEY_NEAR + across * np.subtract(
            palette.KEY_FAR, palette.KEY_NEAR
        )
        _paint(rows, self._flagged[chosen], palette.FLAGGED_KEY)
        _paint(rows, self._wrong[chosen], palette.PEARL)
        rows["label"][((self._seen == QUESTION) & (not self._won))[chosen]] = labels.slot("?")
        rows["label"][self._wrong[chosen]] = labels.slot("✗")
        kinds = np.select(
            [is_open, self._mine & self._lost, self._mine & self._won, self._flagged],
            [FLIPPING, BLOWN, GILDED, FLAGGED],
            RESTING,
        )
        rows["custom"][:, 1] = kinds[chosen]
        if chances:
            self._warm(rows, chances, self._cells[chosen])
        marked = rows["label"] > 0
        return rows[~marked].tobytes(), rows[marked].tobytes()

    def flags(self) -> bytes:
        chosen = (self._flagged & ~self._wrong) | (self._mine & self._won)
        rows = self._copies(_PENNANT, chosen)
        fate = BLOWN if self._lost else GILDED if self._won else RESTING
        rows["custom"][:, 1] = np.where((self._flagged & self._mine)[chosen], fate, RESTING)
        return rows.tobytes()

    def mines(self) -> tuple[bytes, bytes]:
        """One that was flagged shows a calm light, and the others an angry one."""
        chosen = self._mine & self._lost
        hulls = self._copies(_HULL, chosen)
        hulls["custom"][:, 2] = self._flagged[chosen]
        spikes = _SPIKES if len(self._cells) <= MOST_DETAILED_CELLS else ()
        return hulls.tobytes(), b"".join(self._copies(s, chosen).tobytes() for s in spikes)

    def _warm(self, rows: NDArray[Any], chances: HeatMap, cells: Cells) -> None:
        """The heat colour travels as the ink, which a key without a label has no use for."""
        colors = np.empty((len(self._state.cells), 3))
        # Cells that no number touches are dimmer, so that the eye goes to the border.
        colors[:] = 0.62 * np.array(heat.color(chances.elsewhere))
        for cell, chance in chances.chances.items():
            colors[cell] = heat.color(chance)
        doubted = [cell for cell in self._cells[self._flagged].tolist() if chances.of(cell) < 1]
        warm = (rows["custom"][:, 1] == RESTING) | np.isin(cells, doubted)
        rows["ink"][warm], rows["label"][warm] = colors[cells[warm]], 0
        rows["custom"][warm, 2] = 1.0

    def _copies(self, template: bytes, chosen: Mask) -> NDArray[Any]:
        rows = np.frombuffer(bytearray(template) * int(chosen.sum()), SOLID)
        rows["position"][:, 0], rows["position"][:, 1] = self._x[chosen], self._y[chosen]
        rows["custom"][:, 0] = self._since[chosen]
        return rows


def _paint(rows: NDArray[Any], chosen: Mask, color: Color) -> None:
    rows["color"][chosen, :3] = color
