"""What a player of Bricks sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.bricks.rules.field import Grid
from gpu_puzzles.games.bricks.rules.physics import Ball, Paddle
from gpu_puzzles.games.bricks.rules.state import Capsule, State


class Observation(NamedTuple):
    grid: Grid
    paddle: Paddle
    balls: tuple[Ball, ...]
    capsules: tuple[Capsule, ...]
    returns: int
    state: State  # to run the rules on; it lacks the seed and the levels to come


def observe(state: State) -> Observation:
    seen = state._replace(course=state.course._replace(seed=0, levels=()))
    return Observation(state.grid, state.paddle, state.balls, state.capsules, state.returns, seen)
