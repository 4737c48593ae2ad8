"""One line of a board, for the expert: how it folds and what it is worth."""

import math

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.base.compiled import compiled

# The weights that Robert Xiao and Petr Morávek published with nneonneo/2048-ai.
LINE_WORTH = 200_000.0  # of merely being alive: a lost board is worth 0
EMPTY_WORTH = 270.0
MERGE_WORTH = 700.0  # for each tile that has an equal next to it, gaps aside
DISORDER_COST = 47.0  # times the lesser of the total rise and fall of rank^4
BULK_COST = 11.0  # times the sum of rank^3.5

Ranks = NDArray[np.int64]


@compiled
def fold(line: Ranks) -> bool:
    """Folds a line toward its start, in place. Says whether it changed."""
    filled, mergeable, changed = 0, 0, False
    for place in range(len(line)):
        rank = line[place]
        if rank == 0:
            continue
        line[place] = 0
        if rank == mergeable:
            line[filled - 1], mergeable, changed = rank + 1, 0, True
        else:
            line[filled], mergeable, changed = rank, rank, changed or filled != place
            filled += 1
    return changed


@compiled
def line_worth(line: Ranks) -> float:
    worth, rise, fall = LINE_WORTH, 0, 0
    last_tile, run = 0, 0
    for place in range(len(line)):
        rank = line[place]
        if place:
            before = line[place - 1]
            step = rank * rank * rank * rank - before * before * before * before
            rise, fall = rise + max(step, 0), fall + max(-step, 0)
        if rank == 0:
            worth += EMPTY_WORTH
            continue
        worth -= BULK_COST * rank * rank * rank * math.sqrt(rank)
        run = run + 1 if rank == last_tile else 1
        if run > 1:
            worth += 2 * MERGE_WORTH if run == 2 else MERGE_WORTH
        last_tile = rank
    return worth - DISORDER_COST * min(rise, fall)
