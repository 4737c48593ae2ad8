"""Draws Bricks: the court, the wall, the paddle, the capsules and the balls."""

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.games.bricks.view import balls, court, paddle, prediction, wall
from gpu_puzzles.games.bricks.view.animation import Context
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.present.presentation import UserState

FIRST_GROWTH, GROWTH_PER_LEVEL = 0.2, 0.1


def framing(state: State, user: UserState) -> Rect:
    return court.BOUNDS


def draw(board: Board, ctx: Context) -> None:
    board.mood = board.mood._replace(growth=growth(ctx.state))
    court.draw(board)
    wall.draw(board, ctx)
    paddle.draw(board, ctx)
    balls.draw(board, ctx, paddle.outline(ctx))
    if ctx.note is not None:
        prediction.draw(board, ctx.note, ctx.state)


def growth(state: State) -> float:
    """The road fills and the city wakes brick by brick, so that nothing jumps between levels."""
    cleared = 1.0 - state.grid.bricks / max(1, state.course.level(state.level).grid.bricks)
    return clamp(FIRST_GROWTH + GROWTH_PER_LEVEL * (state.level + cleared))
