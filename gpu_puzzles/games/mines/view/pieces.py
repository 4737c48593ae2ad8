"""The sprites of a board. They change only with a move: shaders do all of their moving.

A piece's `custom` is the time of its cell's last change, its kind, and two values of its own.
"""

import math
from collections import defaultdict
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from gpu_puzzles.fx.color import BLACK, WHITE, Color
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG, MINE, MOST_CELLS, QUESTION
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import fireworks, geometry, heat, palette
from gpu_puzzles.games.mines.view.animation import Field
from gpu_puzzles.games.mines.view.geometry import KEY_TOP, PLATE_TOP
from gpu_puzzles.games.mines.view.heat import HeatMap
from gpu_puzzles.games.mines.view.models import Detail
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord
from gpu_puzzles.gfx.sprites.solids import prop, sheet, solid

LONG_AGO = -100.0
BLOCK_CELLS = 8  # the part in view is rounded out to these, so that panning rarely rebuilds
MOST_FINE_CELLS, MOST_PLAIN_CELLS = 1600, 3200  # in view; past these a horn is under a pixel
KEY_WIDTH, KEY_DEPTH, MINE_Z, FLAG_FOOT = 0.9, 0.28, 0.2, (-0.24, -0.26)
WAKE_SIZE, SPOUT_SIZE, FIRST_SPOUT_SIZE = (2.0, 2.0), (0.75, 0.75, 1.9), (2.0, 2.0, 5.5)
KEY_SHADES = 256  # from one corner to the other


class Kind(IntEnum):
    RESTING = 0
    SINKING = 1
    BLOWN = 2
    GILDED = 3
    FLAGGED = 4


class Pieces(NamedTuple):
    """Each is keyed by its cell."""

    plates: SpriteDict
    bare_keys: SpriteDict
    marked_keys: SpriteDict
    mines: SpriteDict
    flags: SpriteDict
    wakes: SpriteDict
    spouts: SpriteDict
    shells: SpriteDict

    @classmethod
    def none(cls) -> "Pieces":
        return cls._make({} for _ in cls._fields)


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

    @property
    def detail(self) -> Detail:
        cells = (self.right - self.left) * (self.bottom - self.top)
        return Detail((cells <= MOST_FINE_CELLS) + (cells <= MOST_PLAIN_CELLS))


class _Whole(NamedTuple):
    """What a cell's sprites need to know of the whole board."""

    width: int
    height: int
    mines: int
    won: bool
    lost: bool
    hit: int | None
    laid: bool  # its mines have places
    detailed: bool


@lru_cache(maxsize=6)  # a scene may have several boards
def build(field: Field, block: Block, chances: HeatMap | None, hidden: bool) -> Pieces:
    state, (left, top, right, bottom) = field.state, block
    whole = _Whole(
        state.width, state.height, state.mines, state.outcome == "won", state.outcome == "lost",
        state.hit, bool(state.layout), block.detail == Detail.FINE,
    )  # fmt: skip
    since = np.full(len(state.cells), LONG_AGO)
    for change in () if hidden else field.changes:
        since[change.cells] = change.birth - field.epoch + change.delays
    seen = bytes([COVERED]) * len(state.cells) if hidden else state.cells
    known = state.layout if state.outcome != "playing" and state.layout else seen
    tints, pieces = _tints(state, chances) if chances else {}, Pieces.none()
    for row in range(top, bottom):
        cells = slice(row * state.width + left, row * state.width + right)
        times, tinted = since[cells].tobytes(), tuple(tints.get(row, ()))
        part = _row(whole, cells.start, seen[cells], known[cells], times, tinted)
        for sprites, more in zip(pieces, part, strict=True):
            sprites |= more
    return pieces


def _tints(state: State, chances: HeatMap) -> dict[int, list[tuple[int, Color]]]:
    """By row, the cells with a heat of their own. Other keys get theirs from a uniform."""
    cells, tints = state.cells, defaultdict(list)
    marked = np.flatnonzero(np.isin(np.frombuffer(cells, np.uint8), (FLAG, QUESTION))).tolist()
    for cell in sorted({*chances.chances, *marked}):
        if cells[cell] >= COVERED and (cells[cell] != FLAG or chances.of(cell) < 1):
            known = cell in chances.chances
            color = heat.color(chances.of(cell)) if known else heat.color_elsewhere(chances)
            tints[cell // state.width].append((cell, color))
    return tints


@lru_cache(maxsize=512)  # a move changes few rows
def _row(
    whole: _Whole,
    first: int,
    seen: bytes,
    known: bytes,
    times: bytes,
    tinted: tuple[tuple[int, Color], ...],
) -> Pieces:
    row, tints = Pieces.none(), dict(tinted)
    cells = zip(seen, known, np.frombuffer(times).tolist(), strict=True)
    for cell, (shown, truth, since) in enumerate(cells, first):
        if shown == COVERED and truth != MINE and since == LONG_AGO and cell not in tints:
            row.bare_keys[cell] = _untouched_key(cell, whole.width, whole.height)
        else:
            _add_cell(row, whole, cell, shown, truth == MINE, since, tints.get(cell))
    return row


def _add_cell(
    row: Pieces, whole: _Whole, cell: int, seen: int, mine: bool, since: float, tint: Color | None
) -> None:
    x, y = geometry.center(cell, whole.width, whole.height)
    is_open, flagged, turning = seen < COVERED, seen == FLAG, since > LONG_AGO
    blown, gilded = mine and whole.lost, mine and whole.won
    wrong = flagged and whole.lost and whole.laid and not mine
    fate = Kind.BLOWN if blown else Kind.GILDED if gilded else Kind.RESTING

    if blown:
        row.plates[cell] = _scorched_plate(x, y, since, flagged, cell == whole.hit)
        # One that was flagged shows a calm light, and the others an angry one.
        row.mines[cell] = prop((x, y, MINE_Z), 1.0, palette.IRON, custom=(since, fate, flagged, 0))
        if turning and (whole.detailed or cell == whole.hit):
            size = FIRST_SPOUT_SIZE if cell == whole.hit else SPOUT_SIZE
            row.spouts[cell] = prop((x, y, 0.0), size, WHITE, custom=(since, 0, 0, 0))
    elif gilded and turning:
        flight = fireworks.flight(x, y, max(whole.width, whole.height), whole.mines)
        row.mines[cell], row.shells[cell] = fireworks.sprites(x, y, since, fate, flight)
    elif is_open and seen:
        row.plates[cell] = _number_plate(x, y, since, seen)
    if turning and whole.detailed and (is_open or mine):
        row.wakes[cell] = sheet((x, y, 0.03), WAKE_SIZE, palette.ACCENT, custom=(since, 0, 0, 0))

    if turning or not is_open:
        color = palette.FLAGGED_KEY if flagged else _key_color(x / whole.width - y / whole.height)
        label = "✗" if wrong else "?" * (seen == QUESTION and not (whole.won or tint))
        kind = Kind.SINKING if is_open else fate or (Kind.FLAGGED if flagged else Kind.RESTING)
        keys, color = row.marked_keys if label else row.bare_keys, palette.PEARL if wrong else color
        keys[cell] = _key(x, y, color, label, since, kind, tint)

    if (flagged and not wrong) or gilded:
        custom = (since, fate if flagged else Kind.RESTING, 0, 0)
        foot = (x + FLAG_FOOT[0], y + FLAG_FOOT[1], KEY_TOP)
        row.flags[cell] = prop(foot, 1.0, palette.CORAL, custom=custom)


@lru_cache(maxsize=MOST_CELLS)  # most of a board, which the first and the last move also keep
def _untouched_key(cell: int, width: int, height: int) -> SpriteRecord:
    x, y = geometry.center(cell, width, height)
    return _key(x, y, _key_color(x / width - y / height), "", LONG_AGO, Kind.RESTING, None)


def _key(
    x: float, y: float, color: Color, label: str, since: float, kind: Kind, tint: Color | None
) -> SpriteRecord:
    return solid(
        (x, y, KEY_TOP - KEY_DEPTH / 2), (KEY_WIDTH, KEY_WIDTH, KEY_DEPTH), color,
        radius=0.16, bevel=0.09, label=label, label_size=0.62, ink=palette.DARK_INK,
        tint=tint or BLACK, custom=(since, kind, tint is not None, 0),
    )  # fmt: skip


def _key_color(diagonal: float) -> Color:
    """From -1 at the top left to 1 at the bottom right."""
    return _KEY_COLORS[round((diagonal + 1.0) / 2 * KEY_SHADES)]


def _mixed(one: Color, one_share: float, other: Color, other_share: float) -> Color:
    red, green, blue = (a * one_share + b * other_share for a, b in zip(one, other, strict=True))
    return red, green, blue


_KEY_COLORS = [
    _mixed(palette.KEY_NEAR, 1.0 - step / KEY_SHADES, palette.KEY_FAR, step / KEY_SHADES)
    for step in range(KEY_SHADES + 1)
]
_PLATE_COLORS = [_mixed(ink, 0.11, palette.PLATE, 0.8) for ink in palette.DIGITS]


@lru_cache(maxsize=MOST_PLAIN_CELLS)  # the end of a game rebuilds every row
def _number_plate(x: float, y: float, since: float, number: int) -> SpriteRecord:
    return _plate(
        x, y, _PLATE_COLORS[number], label=str(number), label_size=0.74, ink=palette.DIGITS[number],
        custom=(since, Kind.SINKING, 0, 0),
    )  # fmt: skip


def _scorched_plate(x: float, y: float, since: float, flagged: bool, hit: bool) -> SpriteRecord:
    color = palette.GOLD if hit else palette.DISARMED if flagged else palette.SCORCHED
    return _plate(x, y, color, glow=0.3 + hit, custom=(since, Kind.BLOWN, 0, 0))


def _plate(x: float, y: float, color: Color, **rest: Any) -> SpriteRecord:
    size = (KEY_WIDTH, KEY_WIDTH, PLATE_TOP)
    return solid((x, y, PLATE_TOP / 2), size, color, radius=0.16, bevel=0.0, **rest)
