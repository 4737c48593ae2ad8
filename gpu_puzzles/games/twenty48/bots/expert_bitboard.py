"""Expectimax on a 4 × 4 board packed into 64 bits, four to a cell, with the top left lowest.

Depth counts the twos that may still spawn, and a four uses up two of them. So unlikely futures
end sooner, and a board has the same depth by whichever way it is reached.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.twenty48.bots.expert_lines import fold, line_worth
from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS

MEMO_BITS = 17
# A move that looks this much worse than the best one beside it is searched less deeply.
POOR_MOVE_MARGIN = 20_000
POOR_MOVE_DEPTH_CUT = 3

_ROW = np.dtype([("left", np.int16), ("right", np.int16), ("worth", np.int32)], align=True)
_MEMO = np.dtype([("board", np.int64), ("value", np.float32), ("stamp", np.int32)], align=True)
_ILLEGAL = -(1 << 40)
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D
# A tile of 65536 needs a fifth bit. The margin is for what spawns during a search.
_LARGEST_TOTAL = 65_536 - 128

Table = NDArray[Any]


def fits(cells: Sequence[int]) -> bool:
    return len(cells) == 16 and sum(1 << rank for rank in cells if rank) <= _LARGEST_TOTAL


def pack(cells: Sequence[int]) -> int:
    """Signed, since numba turns a mix of signed and unsigned integers into floats."""
    bits = sum(rank << 4 * cell for cell, rank in enumerate(cells))
    return bits - (bits >> 63 << 64)


@compiled
def _fill_rows(rows: Table) -> None:
    line, mirror = np.empty(4, np.int64), np.empty(4, np.int64)
    for row in range(len(rows)):
        for place in range(4):
            line[place] = mirror[3 - place] = row >> 4 * place & 15
        rows[row]["worth"] = int(line_worth(line))
        fold(line)
        fold(mirror)
        rows[row]["left"] = line[0] | line[1] << 4 | line[2] << 8 | line[3] << 12
        rows[row]["right"] = mirror[3] | mirror[2] << 4 | mirror[1] << 8 | mirror[0] << 12


@cache
def row_table() -> Table:
    rows = np.zeros(1 << 16, _ROW)
    _fill_rows(rows)
    return rows


@compiled
def transposed(board: int) -> int:
    swap = (board ^ board >> 12) & 0x0000F0F00000F0F0
    board ^= swap | swap << 12
    swap = (board ^ board >> 24) & 0x00000000FF00FF00
    return board ^ (swap | swap << 24)


@compiled
def _slid(board: int, rows: Table) -> tuple[int, int]:
    """To the left and to the right."""
    left = right = 0
    for shift in range(0, 64, 16):
        row = rows[board >> shift & 0xFFFF]
        left |= (row["left"] & 0xFFFF) << shift
        right |= (row["right"] & 0xFFFF) << shift
    return left, right


@compiled
def worth(board: int, rows: Table) -> int:
    turned, total = transposed(board), 0
    for shift in range(0, 64, 16):
        total += rows[board >> shift & 0xFFFF]["worth"] + rows[turned >> shift & 0xFFFF]["worth"]
    return total


@compiled
def moves(board: int, rows: Table) -> tuple[int, int, int, int]:
    """In the order of DIRECTIONS."""
    left, right = _slid(board, rows)
    up, down = _slid(transposed(board), rows)
    return left, transposed(up), right, transposed(down)


@compiled
def _expected(
    board: int, depth: int, four_chance: float, rows: Table, memo: Table, era: int
) -> tuple[float, int]:
    """The value of a board that awaits its spawn, and the nodes that it took to find."""
    slot = memo[board * _HASH_MULTIPLIER >> 64 - MEMO_BITS & (1 << MEMO_BITS) - 1]
    if slot["board"] == board and slot["stamp"] >= era + depth:
        return np.float64(slot["value"]), 0
    total, empty, nodes = 0.0, 0, 0
    for shift in range(0, 64, 4):
        if board >> shift & 15:
            continue
        empty += 1
        for rank in range(1, 3):
            spawned = board | rank << shift
            after = moves(spawned, rows)
            worths = (
                worth(after[0], rows) if after[0] != spawned else _ILLEGAL,
                worth(after[1], rows) if after[1] != spawned else _ILLEGAL,
                worth(after[2], rows) if after[2] != spawned else _ILLEGAL,
                worth(after[3], rows) if after[3] != spawned else _ILLEGAL,
            )
            most = max(worths[0], worths[1], worths[2], worths[3])
            best = float(max(most, 0))
            if depth > rank:
                best = 0.0
                for move in range(4):
                    left, value = depth - rank, float(worths[move])
                    if worths[move] < most - POOR_MOVE_MARGIN:
                        left -= POOR_MOVE_DEPTH_CUT
                    if left > 0 and worths[move] != _ILLEGAL:
                        value, used = _expected(after[move], left, four_chance, rows, memo, era)
                        nodes += used
                    best = max(best, value)
            total += best * (four_chance if rank == 2 else 1.0 - four_chance)
    slot["board"], slot["value"], slot["stamp"] = board, total / empty, era + depth
    return np.float64(slot["value"]), nodes + 2 * empty


class BitboardSearch:
    def __init__(self, four_chance: float) -> None:
        self._four_chance = four_chance
        self._rows = row_table()
        self._memo = np.zeros(1 << MEMO_BITS, _MEMO)
        self._era = 0

    def values(self, cells: Sequence[int], depth: int) -> tuple[dict[str, float], int]:
        """The expected worth of each legal move, and the nodes searched."""
        board, values, nodes = pack(cells), {}, 0
        for direction, after in zip(DIRECTIONS, moves(board, self._rows), strict=True):
            if after != board:
                values[direction], used = _expected(
                    after, depth, self._four_chance, self._rows, self._memo, self._era
                )
                nodes += used
        self._era += depth + 1  # above every stamp so far, which empties the memo at no cost
        return values, nodes
