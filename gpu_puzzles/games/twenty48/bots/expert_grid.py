"""Expectimax on a plain array, for the boards that do not fit in 64 bits.

It counts depth and values lines as the bitboard search does, but has no tables and no memo.
"""

import math
from collections.abc import Sequence

import numpy as np

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.twenty48.bots.expert_lines import LINE_WORTH, Ranks, fold, line_worth
from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS, lines


def line_cells(size: int) -> Ranks:
    """Indexed by direction, line and place from the wall."""
    return np.array([lines(size, direction) for direction in DIRECTIONS], np.int64)


@compiled
def slide(board: Ranks, after: Ranks, cells: Ranks, line: Ranks) -> bool:
    """Writes the result to `after`, and says whether it is a move. `line` is scratch space."""
    moved = False
    for index in range(len(line)):
        for place in range(len(line)):
            line[place] = board[cells[index, place]]
        moved |= fold(line)
        for place in range(len(line)):
            after[cells[index, place]] = line[place]
    return moved


@compiled
def worth(board: Ranks, cells: Ranks, line: Ranks) -> float:
    total = 0.0
    for direction in range(2):
        for index in range(len(line)):
            for place in range(len(line)):
                line[place] = board[cells[direction, index, place]]
            total += line_worth(line)
    return total


@compiled
def _expected(
    board: Ranks, depth: int, four_chance: float, lost: float, cells: Ranks, line: Ranks
) -> tuple[float, int]:
    """The value of a board that awaits its spawn, and the nodes that it took to find."""
    after = np.empty_like(board)
    total, empty, nodes = 0.0, 0, 0
    for cell in range(len(board)):
        if board[cell]:
            continue
        empty += 1
        for rank in range(1, 3):
            board[cell], best = rank, -math.inf
            for direction in range(4):
                if not slide(board, after, cells[direction], line):
                    continue
                if depth > rank:
                    value, used = _expected(after, depth - rank, four_chance, lost, cells, line)
                    nodes += used
                else:
                    value = worth(after, cells, line)
                best = max(best, value)
            total += max(best, lost) * (four_chance if rank == 2 else 1.0 - four_chance)
        board[cell] = 0
    return total / empty, nodes + 2 * empty


class GridSearch:
    def __init__(self, size: int, four_chance: float) -> None:
        self._four_chance = four_chance
        self._cells = line_cells(size)
        self._line = np.empty(size, np.int64)

    def values(self, cells: Sequence[int], depth: int) -> tuple[dict[str, float], int]:
        """The expected worth of each legal move, and the nodes searched."""
        board, line = np.array(cells, np.int64), self._line
        after, values, nodes = np.empty_like(board), {}, 0
        # Large tiles take a board's worth below 0, so a loss is measured from where it stands.
        lost = worth(board, self._cells, line) - 2 * len(line) * LINE_WORTH
        for direction, its_cells in zip(DIRECTIONS, self._cells, strict=True):
            if slide(board, after, its_cells, line):
                values[direction], used = _expected(
                    after, depth, self._four_chance, lost, self._cells, line
                )
                nodes += used
        return values, nodes
