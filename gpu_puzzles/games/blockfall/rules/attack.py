"""Versus: the rows that a clear sends, and how rows that were sent rise."""

from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.grid import Spin
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.rules.scoring import Award
from gpu_puzzles.games.blockfall.rules.state import State
from gpu_puzzles.games.blockfall.rules.well import GAP, RUBBLE, Well
from gpu_puzzles.sim.clock import TICK_RATE, ticks

# By the number of lines.
ROWS_SENT = {Spin.NONE: (0, 0, 1, 2, 4), Spin.MINI: (0, 0, 1, 6), Spin.FULL: (0, 2, 4, 6)}
BACK_TO_BACK_ROWS = 1
COMBO_ROWS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)  # by the clears straight before
EMPTY_WELL_ROWS = 10
MOST_RISING_ROWS = 10
HOLE_MOVES_CHANCE = 0.3
TALLEST_STACK = HEIGHT + 4  # one that is pushed higher has lost
LEVEL_TICKS = ticks(20)
# Some players outlast any gravity. So rows then come by themselves, one more a second each level.
OVERTIME_TICKS = ticks(420)


def rows_sent(award: Award, emptied: bool) -> int:
    if not award.lines:
        return 0
    if emptied:
        return EMPTY_WELL_ROWS
    combo = COMBO_ROWS[min(award.combo, len(COMBO_ROWS) - 1)]
    return ROWS_SENT[award.spin][award.lines] + BACK_TO_BACK_ROWS * award.back_to_back + combo


def overtime_rows(tick: int) -> int:
    """All that have come by this tick."""
    over = max(0, tick - OVERTIME_TICKS)
    return over * over // (2 * LEVEL_TICKS * TICK_RATE)


def risen(state: State, events: list[object]) -> State:
    garbage, count = state.garbage.landing(MOST_RISING_ROWS, events)
    if not count:
        return state
    rng, hole, rows = garbage.rng, state.hole, state.well.rows
    for _ in range(count):
        moves, rng = rng.chance(HOLE_MOVES_CHANCE)
        if moves or hole is None:
            hole, rng = rng.below(WIDTH)
        rows = (RUBBLE * hole + GAP + RUBBLE * (WIDTH - 1 - hole), *rows)
    stack = Well.of(rows[: grid.ROWS])
    return state._replace(well=stack, hole=hole, garbage=garbage._replace(rng=rng))
