"""Collision and movement. A grid is one integer, with a bit for each cell, wall and floor."""

from enum import IntEnum

from gpu_puzzles.games.blockfall.rules.pieces import (
    HALF_TURN,
    HEIGHT,
    KICKS,
    SHAPES,
    WIDTH,
    Piece,
    appearing,
)

Grid = int

STRIDE = WIDTH + 3  # no kick reaches through a wall this thick, which both sides share
ROWS = HEIGHT + 10  # pieces may turn and lock above the well
ORIGIN = 5 * STRIDE  # under it lies the floor
FULL_ROW = (1 << WIDTH) - 1
LEFT_COLUMN = sum(1 << ORIGIN + y * STRIDE for y in range(ROWS))
INSIDE = LEFT_COLUMN * FULL_ROW
EMPTY: Grid = ((1 << ORIGIN + ROWS * STRIDE) - 1) ^ INSIDE

_LAST_KICK = 5
_T_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))  # at turn n, the nth and the next are in front
_MASKS = {
    kind: tuple(sum(1 << y * STRIDE + x for x, y in cells) for cells in positions)
    for kind, positions in SHAPES.items()
}


class Spin(IntEnum):
    NONE = 0
    MINI = 1
    FULL = 2


def mask(piece: Piece) -> int:
    kind, x, y, turn, _ = piece
    return _MASKS[kind][turn] << ORIGIN + y * STRIDE + x


def is_filled(grid: Grid, x: int, y: int) -> bool:
    return bool(grid >> ORIGIN + y * STRIDE + x & 1)


def row(grid: Grid, y: int) -> int:
    return grid >> ORIGIN + y * STRIDE & FULL_ROW


def height(grid: Grid) -> int:
    return -(-((grid & INSIDE) >> ORIGIN).bit_length() // STRIDE)


def fits(grid: Grid, piece: Piece) -> bool:
    return not grid & mask(piece)


def entered(grid: Grid, kind: str) -> Piece | None:
    """A new piece after the row that it drops at once, or None if it has no room."""
    piece = appearing(kind)
    return lowered(grid, piece, 1) if fits(grid, piece) else None


def shifted(grid: Grid, piece: Piece, direction: int, steps: int = 1) -> Piece:
    """Moved sideways, as far as it can go in this many steps."""
    cells, taken = mask(piece), 0
    while taken < steps and not grid & (cells := cells << 1 if direction > 0 else cells >> 1):
        taken += 1
    return piece.moved(direction * taken, 0)


def lowered(grid: Grid, piece: Piece, rows: int = ROWS) -> Piece:
    """Moved down by this many rows or until it lands; by default, where it lands."""
    cells, taken = mask(piece), 0
    while taken < rows and not grid & (cells := cells >> STRIDE):
        taken += 1
    return piece.moved(0, -taken)


def is_resting(grid: Grid, piece: Piece) -> bool:
    return bool(grid & mask(piece) >> STRIDE)


def turned(grid: Grid, piece: Piece, way: int) -> Piece:
    """Turned by the first kick that fits; as it was if none does."""
    kind, x, y, turn, _ = piece
    after = (turn + way) % 4
    cells, place = _MASKS[kind][after], ORIGIN + y * STRIDE + x
    for kick, (dx, dy) in enumerate(KICKS[kind, turn, way], 1):
        if not grid & cells << place + dy * STRIDE + dx:
            return Piece(kind, x + dx, y + dy, after, 1 if way == HALF_TURN else kick)
    return piece


def spin(grid: Grid, piece: Piece) -> Spin:
    if piece.kind != "T" or not piece.kick:
        return Spin.NONE
    corners = [is_filled(grid, piece.x + dx, piece.y + dy) for dx, dy in _T_CORNERS]
    if sum(corners) < 3:
        return Spin.NONE
    facing = corners[piece.turn] and corners[(piece.turn + 1) % 4]
    return Spin.FULL if facing or piece.kick == _LAST_KICK else Spin.MINI


def is_above_well(piece: Piece) -> bool:
    return all(y >= HEIGHT for _, y in piece.cells)


def full_rows(grid: Grid) -> tuple[int, ...]:
    # Adding one to a row carries into the wall only if the row is full.
    carries = ((grid & INSIDE) + LEFT_COLUMN) >> WIDTH & LEFT_COLUMN
    return tuple(y for y in range(ROWS) if carries >> ORIGIN + y * STRIDE & 1) if carries else ()


def without(grid: Grid, rows: tuple[int, ...]) -> Grid:
    """Takes out these rows, given from the lowest up."""
    cells = grid & INSIDE
    for y in reversed(rows):
        edge = ORIGIN + y * STRIDE
        cells = cells >> edge + STRIDE << edge | cells & (1 << edge) - 1
    return cells | EMPTY
