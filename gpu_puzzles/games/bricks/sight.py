"""What a player of Bricks sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.bricks.field import Grid
from gpu_puzzles.games.bricks.physics import Ball, Paddle
from gpu_puzzles.games.bricks.state import Capsule, State


class Sight(NamedTuple):
    grid: Grid
    paddle: Paddle
    balls: tuple[Ball, ...]
    capsules: tuple[Capsule, ...]
    returns: int
    state: State  # to run the rules on; it lacks the seed and the levels to come


def observe(state: State) -> Sight:
    seen = state._replace(course=state.course._replace(seed=0, levels=()))
    return Sight(state.grid, state.paddle, state.balls, state.capsules, state.returns, seen)
