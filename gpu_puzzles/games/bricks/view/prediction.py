"""The path that a bot of Bricks predicts, as a line of dots."""

import math
from functools import lru_cache
from itertools import pairwise

from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.games.bricks.bots import casual
from gpu_puzzles.games.bricks.bots.note import RouteNote
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.games.bricks.view import palette
from gpu_puzzles.games.bricks.view.palette import world
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.glows import halo
from gpu_puzzles.gfx.sprites.record import SpriteRecord, Sprites

DOT_SPACING = 13.0  # field units
MOST_DOTS = 70
DOT_Z = 0.05


def draw(board: Board, note: RouteNote, state: State) -> None:
    """Dots are counted back from the end, so they stand still as the ball eats them."""
    corners = _path(note, state)[::-1]
    if not corners:
        return
    board.rings["landing"] = halo(world(*corners[0], DOT_Z), 0.3, palette.ACCENT, 2.2, ring=0.5)
    along, first = DOT_SPACING, 0
    for start, end in pairwise(corners):
        length = math.dist(start, end)
        count = min(max(0, math.ceil((length - along) / DOT_SPACING)), MOST_DOTS - first)
        if count:
            # Rounded, so that the leg that ends at the ball keeps its dots as the ball nears.
            heading = round(math.atan2(end[1] - start[1], end[0] - start[0]), 3)
            board.halos |= _dots(start, heading, along, first, count)
        along, first = along + count * DOT_SPACING - length, first + count


def _path(note: RouteNote, state: State) -> list[tuple[float, float]]:
    """What is left of the route that the expert has called, or else the casual bot's guess."""
    if note.route is None:
        ball = casual.first_to_land(state.balls)
        return casual.predicted_path(ball) if ball else []
    start = [(ball.x, ball.y) for ball in state.balls if ball.serial == note.ball]
    ahead = [(x, y) for tick, x, y in note.route if tick > state.tick]
    return [*start, *ahead] if start and ahead else []


@lru_cache(maxsize=16)
def _dots(
    start: tuple[float, float], heading: float, along: float, first: int, count: int
) -> Sprites:
    return {
        first + n: _dot(start, heading, along + n * DOT_SPACING, first + n) for n in range(count)
    }


@lru_cache(maxsize=4 * MOST_DOTS)
def _dot(start: tuple[float, float], heading: float, along: float, index: int) -> SpriteRecord:
    x, y = start[0] + along * math.cos(heading), start[1] + along * math.sin(heading)
    return halo(world(x, y, DOT_Z), 0.11, WHITE, 0.9 * (1.0 - index / MOST_DOTS))
