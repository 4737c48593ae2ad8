"""Draws the piece in play: its glide, its ghost, a hard drop's streak and the bot's aim."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.games.blockfall.bots.note import PlacementNote
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.falling import LOCK_TICKS
from gpu_puzzles.games.blockfall.rules.grid import Grid
from gpu_puzzles.games.blockfall.rules.pieces import BOX, WIDTH, Piece
from gpu_puzzles.games.blockfall.rules.state import State
from gpu_puzzles.games.blockfall.view import stack
from gpu_puzzles.games.blockfall.view.animation import STREAK_SECONDS, Animation, Context, Streak
from gpu_puzzles.games.blockfall.view.palette import PIECES, Gems, world
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import sheet

GLOW, LOCKING_WHITE = 0.5, 0.22
GROW_SECONDS = 0.07
LONGEST_STREAK_ROWS = 13.0
_CLEARANCE = 0.025  # a gem is this much narrower than its cell on each side
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # in the order of outline.glsl

Centers = list[tuple[float, float]]


def pose(cells: Grid, piece: Piece, animation: Animation, time: float) -> tuple[Centers, float]:
    """Where its cells are drawn, and their angle: as much of its glide as is clear of the stack."""
    (dx, dy), angle = animation.lag.at(time), animation.twist.at(time)
    angle = angle if abs(angle) > 0.01 else 0.0
    for x, y, turn in ((dx, dy, angle), (dx, dy, 0.0), (0.0, dy, 0.0), (dx, 0.0, 0.0)):
        centers = _centers(piece, x, y, turn)
        if all(_is_clear(cells, *center, turn) for center in centers):
            return centers, turn
    return _centers(piece, 0.0, 0.0, 0.0), 0.0


def _centers(piece: Piece, dx: float, dy: float, angle: float) -> Centers:
    half = (BOX[piece.kind] - 1) / 2
    pivot = complex(piece.x + half, piece.y + half)
    turn = complex(math.cos(angle), math.sin(angle))
    points = (pivot + (complex(x, y) - pivot) * turn for x, y in piece.cells)
    return [(point.real + dx, point.imag + dy) for point in points]


def _is_clear(cells: Grid, x: float, y: float, angle: float) -> bool:
    reach = (0.5 - _CLEARANCE) * (abs(math.cos(angle)) + abs(math.sin(angle)))
    columns = range(round(x - reach), round(x + reach) + 1)
    rows = range(round(y - reach), round(y + reach) + 1)
    inside = columns[0] >= 0 and columns[-1] < WIDTH and rows[0] >= 0
    return inside and not any(grid.is_filled(cells, i, j) for i in columns for j in rows)


def piece_sprites(board: Board, ctx: Context) -> Sprites:
    state, piece = ctx.state, ctx.state.piece
    assert piece
    centers, angle = pose(state.well.grid, piece, ctx.animation, ctx.time)
    scale = 0.7 + 0.3 * ease_out(progress(ctx.time, ctx.animation.appeared, GROW_SECONDS))
    white = LOCKING_WHITE * state.timers.resting / LOCK_TICKS
    x, y = (sum(axis) / 4 for axis in zip(*centers, strict=True))
    colors = PIECES.palette(ctx.look)
    board.lights.append(PointLight(world(x, y, 2.0), colors[piece.kind], 5.5, 0.9))
    return {
        index: stack.gem(
            colors, world(*at), piece.kind, glow=GLOW, white=white, angle=angle, scale=scale
        )
        for index, at in enumerate(centers)
    }


@lru_cache(maxsize=64)
def outline(key: str, piece: Piece, color: Color, glow: float, z: float) -> Sprites:
    sheets: SpriteDict = {}
    for index, (x, y) in enumerate(piece.cells):
        left, right, below, above = (
            ((x + dx, y + dy) not in piece.cells) + 2 * ((x + cx, y + cy) not in piece.cells)
            for (dx, dy), (cx, cy) in zip(_SIDES, _CORNERS, strict=True)
        )
        sides = (left, right, below, above)
        sheets[key, index] = sheet(
            world(x, y, z), (1, 1), color, glow=glow, alpha=0.99, custom=sides
        )
    return sheets


def aim(note: PlacementNote | None, state: State) -> Piece | None:
    """Where the bot or the hint would put this piece."""
    return Piece(*note.piece) if note and note.move == state.tally.pieces else None


def draw_streak(board: Board, colors: Gems, streak: Streak, time: float) -> None:
    left = 1.0 - progress(time, streak.time + streak.seconds, STREAK_SECONDS)
    if not left or not streak.rows:
        return
    fallen = streak.rows * (progress(time, streak.time, streak.seconds) if streak.seconds else 1.0)
    length = min(fallen, LONGEST_STREAK_ROWS) * (0.4 + 0.6 * left)
    cells, color = streak.piece.cells, blend(colors[streak.piece.kind], WHITE, 0.1)
    for x, y in cells:
        if (x, y + 1) not in cells:
            head = y + streak.rows - fallen
            points = (world(x, head, 0.25), world(x, head + length, 0.25))
            board.trails |= trail((streak.time, x, y), points, 1.5, color, 1.9 * left * left)
