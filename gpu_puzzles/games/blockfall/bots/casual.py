"""The casual bot: one piece deep, with hold, by the weights that Thiery and Scherrer published."""

import math
from typing import NamedTuple

from gpu_puzzles.games.blockfall.bots import steering
from gpu_puzzles.games.blockfall.bots.observation import Observation
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.grid import FULL_ROW, INSIDE, LEFT_COLUMN, STRIDE, Grid
from gpu_puzzles.games.blockfall.rules.pieces import WIDTH, Piece
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Setup

_BESIDE = INSIDE | LEFT_COLUMN >> 1  # each cell that has a cell or a wall to its right
_SMEARS = tuple(STRIDE << doubling for doubling in range(5))
_EMPTY_ROW_TRANSITIONS = 2 * grid.ROWS


class Features(NamedTuple):
    landing_height: float
    eroded_cells: float
    row_transitions: float
    column_transitions: float
    holes: float
    wells: float
    hole_depth: float
    rows_with_holes: float


WEIGHTS = Features(-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04)


def features(before: Grid, piece: Piece) -> Features:
    stack, heights = before | grid.mask(piece), [y for _, y in piece.cells]
    full = grid.full_rows(stack)
    if full:
        stack = grid.without(stack, full)
    filled, empty = stack & INSIDE, ~stack & INSIDE
    covered = filled
    for shift in _SMEARS:
        covered |= covered >> shift
    holes = over_holes = covered & empty
    for shift in _SMEARS:
        over_holes |= over_holes << shift
    wells, shaft = 0, empty & stack << 1 & stack >> 1
    while shaft:  # a well n deep counts 1 + 2 + … + n
        wells += shaft.bit_count()
        shaft &= shaft >> STRIDE
    return Features(
        (min(heights) + max(heights)) / 2,
        len(full) * sum(y in full for y in heights),
        ((stack ^ stack >> 1) & _BESIDE).bit_count() - _EMPTY_ROW_TRANSITIONS,
        ((stack ^ stack << STRIDE) & INSIDE).bit_count(),
        holes.bit_count(),
        wells,
        (over_holes & filled).bit_count(),
        ((holes + LEFT_COLUMN * FULL_ROW) >> WIDTH & LEFT_COLUMN).bit_count(),
    )


def worth(before: Grid, piece: Piece) -> float:
    if grid.is_above_well(piece):
        return -math.inf
    total = 0.0
    for weight, amount in zip(WEIGHTS, features(before, piece), strict=True):
        total += weight * amount
    return total


class CasualBot:
    def __init__(self, setup: Setup) -> None:
        pass

    def plan(self, observation: Observation) -> Plan:
        if observation.piece is None:
            return steering.waiting(observation)
        best = max(
            steering.routes(observation), key=lambda route: worth(observation.grid, route.piece)
        )
        return steering.follow(observation, best)
