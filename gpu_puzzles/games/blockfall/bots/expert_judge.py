"""How the expert values a clear and a stack: flat, with one deep shaft and a slot for a T."""

import numpy as np

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.blockfall.bots.expert_board import Ints, T, count_bits, filled_in, place
from gpu_puzzles.games.blockfall.rules.pieces import WIDTH

# By spin (none, mini, full) and lines.
CLEARS = np.array(
    [[0, -330, -420, -480, 420], [0, -150, -90, 0, 0], [0, 90, 430, 620, 0]], np.int64
)
BACK_TO_BACK, READY_FOR_BACK_TO_BACK = 100, 50
WASTED_T = -130

SLOTS = np.array([10, 140, 200], np.int64)  # by the lines that a T would clear there
SHAFT_A_ROW, DEEPEST_SHAFT = 52, 8
STEP, STEP_SQUARED = -22, -7
EDGE = -5  # between a filled cell and an empty one beside it
HOLE, OVERHANG, COVER, DEEPEST_COVER = -210, -60, -20, 6
HEIGHT_A_ROW, OVER_SAFE_A_ROW, OVER_RISKY_A_ROW, RISKY_ROWS = -34, -150, -520, 4


@compiled
def reward(kind: int, lines: int, spin: int, last_was_big: bool) -> tuple[int, bool]:
    """What a lock is worth, and whether the next big clear would be back to back."""
    big = lines == 4 or (lines > 0 and spin > 0)
    worth = CLEARS[spin, lines] + BACK_TO_BACK * (big and last_was_big)
    return worth + WASTED_T * (kind == T and not big), big if lines else last_was_big


@compiled
def _take_slot(columns: Ints, heights: Ints) -> int:
    """Values the first slot for a downward T, and plays it there if it would clear two lines."""
    for x in range(1, WIDTH - 1):
        y = heights[x]
        for side in (-1, 1):
            if heights[x - side] == y + 1 and columns[x + side] >> y & 7 == 0b101:
                rows = 3
                for other in range(WIDTH):
                    rows &= columns[other] >> y | (other == x) | 2 * (abs(other - x) <= 1)
                if rows == 3:
                    place(columns, T, x - 1, y, 2, False)
                    _measure(columns, heights)
                return int(SLOTS[count_bits(rows)])
    return 0


@compiled
def _measure(columns: Ints, heights: Ints) -> None:
    for x in range(WIDTH):
        heights[x] = count_bits(filled_in(columns[x]))


@compiled
def _holes(columns: Ints, heights: Ints) -> int:
    worth = 0
    for x in range(WIDTH):
        holes = (1 << heights[x]) - 1 & ~columns[x]
        if not holes:
            continue
        # A hole with two low columns beside it can still be filled from that side.
        opening = heights[x]
        if x >= 2:
            opening = min(opening, max(heights[x - 1], heights[x - 2] - 1))
        if x < WIDTH - 2:
            opening = min(opening, max(heights[x + 1], heights[x + 2] - 1))
        overhung = count_bits(holes >> opening)
        over = count_bits(columns[x] & -(holes & -holes))
        worth += OVERHANG * overhung + HOLE * (count_bits(holes) - overhung)
        worth += COVER * min(over, DEEPEST_COVER)
    return worth


@compiled
def stack_worth(columns: Ints, heights: Ints, safe_height: int) -> int:
    """It may change `columns`, and `heights` is scratch."""
    _measure(columns, heights)
    tallest = 0
    for x in range(WIDTH):
        tallest = max(tallest, heights[x])
    worth = OVER_SAFE_A_ROW * max(0, tallest - safe_height)
    worth += OVER_RISKY_A_ROW * max(0, tallest - safe_height - RISKY_ROWS)
    worth += _take_slot(columns, heights)

    shaft = tallest = 0
    for x in range(WIDTH):
        tallest = max(tallest, heights[x])
        if heights[x] <= heights[shaft]:
            shaft = x
    ready, previous, rows = -1, -1, (1 << tallest) - 1
    edges = count_bits(rows & ~columns[0]) + count_bits(rows & ~columns[WIDTH - 1])
    for x in range(WIDTH):
        if x:
            edges += count_bits(columns[x] ^ columns[x - 1])
        if x != shaft:
            ready &= columns[x]
            step = abs(heights[x] - previous) if previous >= 0 else 0
            worth += STEP * step + STEP_SQUARED * step * step
            previous = heights[x]
    ready >>= heights[shaft]
    worth += SHAFT_A_ROW * min(count_bits(ready & ~(ready + 1)), DEEPEST_SHAFT)
    return worth + EDGE * edges + HEIGHT_A_ROW * tallest + _holes(columns, heights)
