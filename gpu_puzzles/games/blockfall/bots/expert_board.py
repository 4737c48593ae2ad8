"""The expert's compiled board: ten columns, each an integer with a bit for every row.

Moves are found for all rows at once, by flooding masks of the heights at which a piece fits.
"""

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.grid import Grid
from gpu_puzzles.games.blockfall.rules.pieces import KICKS, KINDS, SHAPES, WIDTH, appearing

Ints = NDArray[np.int64]

T = KINDS.index("T")
MOST_PLACEMENTS = 512
MINI, FULL = int(grid.Spin.MINI), int(grid.Spin.FULL)
# A piece's square may hang over the wall and the floor, so its places are counted from outside.
_LEFT, _BELOW = 2, 4
_PLACES = 16
_FLOOR, _ALL_HEIGHTS = (1 << _BELOW) - 1, (1 << _BELOW + grid.ROWS - 4) - 1
_FITS, _REACHED, _TURNED, _FAR_KICKED = range(4)

CELLS = np.array([SHAPES[kind] for kind in KINDS], np.int64)
_KICKS = np.array(
    [[[KICKS[kind, turn, way] for way in (1, -1)] for turn in range(4)] for kind in KINDS], np.int64
)
_STARTS = np.array([appearing(kind)[1:3] for kind in KINDS], np.int64)


def _twin(kind: str, turn: int) -> tuple[int, int, int]:
    """The first position with the same shape, and how far its square lies from this one's."""
    cells = sorted(SHAPES[kind][turn])
    for other, shape in enumerate(SHAPES[kind]):
        offsets = {(x - i, y - j) for (x, y), (i, j) in zip(cells, sorted(shape), strict=True)}
        if len(offsets) == 1:
            return other, *offsets.pop()
    raise AssertionError("a position is its own twin")


_TWINS = np.array([[_twin(kind, turn) for turn in range(4)] for kind in KINDS], np.int64)


def columns_of(stack: Grid) -> Ints:
    rows = [grid.row(stack, y) for y in range(grid.height(stack))]
    columns = [sum((row >> x & 1) << y for y, row in enumerate(rows)) for x in range(WIDTH)]
    return np.array(columns, np.int64)


@compiled
def new_scratch() -> Ints:
    return np.zeros((4, 4, _PLACES), np.int64)


@compiled
def count_bits(bits: int) -> int:
    """Of the lowest 32."""
    bits -= bits >> 1 & 0x55555555
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333)
    return ((bits + (bits >> 4) & 0x0F0F0F0F) * 0x01010101) >> 24 & 0xFF


@compiled
def filled_in(column: int) -> int:
    """The column with every cell under its top filled."""
    for shift in (1, 2, 4, 8, 16):
        column |= column >> shift
    return column


@compiled
def _raised(heights: int, rows: int) -> int:
    return heights << rows if rows >= 0 else heights >> -rows


@compiled
def _solid(columns: Ints, x: int) -> int:
    return columns[x] << _BELOW | _FLOOR if 0 <= x < WIDTH else -1


@compiled
def _flood(kind: int, maps: Ints, start: int) -> None:
    waiting = 1 << start  # a bit for each position and place that has new heights to spread
    while waiting:
        for index in range(4 * WIDTH + 8):
            if not waiting >> index & 1:
                continue
            waiting ^= 1 << index
            turn, x = index & 3, index >> 2
            heights, room = maps[_REACHED, turn, x], maps[_FITS, turn, x]
            for shift in (1, 2, 4, 8, 16):
                heights |= room & heights >> shift
                room &= room >> shift
            maps[_REACHED, turn, x] = heights
            for beside in (x - 1, x + 1):
                fresh = heights & maps[_FITS, turn, beside] & ~maps[_REACHED, turn, beside]
                if fresh:
                    maps[_REACHED, turn, beside] |= fresh
                    waiting |= 1 << 4 * beside + turn
            for way in range(2):
                after, unturned = (turn + 1 + 2 * way) & 3, heights
                for kick in range(5):
                    to, dy = x + _KICKS[kind, turn, way, kick, 0], _KICKS[kind, turn, way, kick, 1]
                    landed = _raised(unturned, dy) & maps[_FITS, after, to]
                    unturned &= ~_raised(landed, -dy)
                    maps[_FAR_KICKED if kick == 4 else _TURNED, after, to] |= landed
                    if landed & ~maps[_REACHED, after, to]:
                        maps[_REACHED, after, to] |= landed
                        waiting |= 1 << 4 * to + after


@compiled
def _spin(columns: Ints, maps: Ints, turn: int, x: int, y: int) -> int:
    far = maps[_FAR_KICKED, turn, x] >> y & 1
    if not (far or maps[_TURNED, turn, x] >> y & 1):
        return 0
    left, right = _solid(columns, x - _LEFT) >> y, _solid(columns, x - _LEFT + 2) >> y
    corners = (left >> 2 & 1, right >> 2 & 1, right & 1, left & 1)
    if corners[0] + corners[1] + corners[2] + corners[3] < 3:
        return 0
    return FULL if far or corners[turn] & corners[turn + 1 & 3] else MINI


@compiled
def placements(columns: Ints, kind: int, maps: Ints, found: Ints) -> int:
    """Fills rows of `found` with x, y, position and the best spin, and returns their number."""
    maps.fill(0)  # places past the walls, and so negative indices too, never fit
    for turn in range(4):
        for x in range(WIDTH + _LEFT):
            blocked = 0
            for cell in range(4):
                dx, dy = CELLS[kind, turn, cell, 0], CELLS[kind, turn, cell, 1]
                blocked |= _solid(columns, x - _LEFT + dx) >> dy
            maps[_FITS, turn, x] = ~blocked & _ALL_HEIGHTS
    x, y = _STARTS[kind, 0] + _LEFT, _STARTS[kind, 1] + _BELOW
    if not maps[_FITS, 0, x] >> y & 1:
        return 0
    maps[_REACHED, 0, x] = 1 << y - (maps[_FITS, 0, x] >> y - 1 & 1)
    _flood(kind, maps, 4 * x)

    count = 0
    for turn in range(4):
        twin, dx, dy = _TWINS[kind, turn, 0], _TWINS[kind, turn, 1], _TWINS[kind, turn, 2]
        for x in range(WIDTH + _LEFT):
            resting = maps[_REACHED, turn, x] & ~(maps[_FITS, turn, x] << 1)
            for earlier in range(twin, turn):
                if _TWINS[kind, earlier, 0] == twin:
                    across, up = dx - _TWINS[kind, earlier, 1], dy - _TWINS[kind, earlier, 2]
                    resting &= ~_raised(maps[_REACHED, earlier, x + across], -up)
            while resting:
                y = count_bits((resting & -resting) - 1)
                resting &= resting - 1
                found[count, 0], found[count, 1], found[count, 2] = x - _LEFT, y - _BELOW, turn
                found[count, 3] = _spin(columns, maps, turn, x, y) if kind == T else 0
                count += 1
    return count


@compiled
def place(columns: Ints, kind: int, x: int, y: int, turn: int, digs: bool) -> int:
    """Locks a piece, and returns the lines that it clears. With `digs`, extra rows go too."""
    for cell in range(4):
        columns[x + CELLS[kind, turn, cell, 0]] |= 1 << y + CELLS[kind, turn, cell, 1]
    doomed = -1
    for column in range(WIDTH):
        doomed &= columns[column]
    lines = count_bits(doomed)
    for _ in range(lines - 1 if digs else 0):
        doomed |= doomed + 1
    while doomed:
        under = (doomed & -doomed) - 1
        for column in range(WIDTH):
            columns[column] = columns[column] & under | columns[column] >> 1 & ~under
        doomed = (doomed & doomed - 1) >> 1
    return lines
