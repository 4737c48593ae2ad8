"""Draws Blockfall: the well and its picture, the stack, and what flies out of it."""

import math
from collections.abc import Mapping

from gpu_puzzles.fx.color import BLACK, WHITE, Color, blend
from gpu_puzzles.fx.easing import clamp, ease_in, progress, smooth
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.logic import STAGE_CLEAR_TICKS
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.rules.state import Phase, State
from gpu_puzzles.games.blockfall.view import in_play, palette, shelves, stack
from gpu_puzzles.games.blockfall.view.animation import Context
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, Uniform, sheet, solid
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.sim.clock import TICK_RATE

_GEM, _THUMP = "games/blockfall/gem.glsl", "games/blockfall/thump.glsl"
PICTURE_FLOOR = Material("games/blockfall/floor_picture.glsl", _THUMP)
GLASS_FLOOR = Material("games/blockfall/floor_glass.glsl", _THUMP)
SHELF = Material("games/blockfall/shelf.glsl")
FRAME = Material("games/blockfall/frame.glsl", _THUMP)
STACK = Material(_GEM, "games/blockfall/stack.glsl", shadow_z=0.0)
GEM = Material(_GEM, shadow_z=0.0)
DEBRIS = Material(
    _GEM,
    "games/blockfall/fling.glsl",
    closed=True,
    constants=(("FLIGHT_SECONDS", stack.FLIGHT_SECONDS),),
)
OUTLINE = Material("games/blockfall/outline.glsl", _THUMP, translucent=True)

BAR, BAR_DEPTH = 0.5, 0.7
# Deviations, as shares of the picture's height. Each line takes the same factor off the blur.
HEAVIEST_BLUR, BLUR_KNEE = 0.05, 0.003
UNVEIL_SECONDS, CURTAIN_SECONDS = 0.6, 0.3
CALM_AFTER_SECONDS = 2.0  # into STAGE CLEAR, when little still moves
GLEAM, GLEAM_SECONDS = 2.2, 0.28
ROCK_ROWS_PER_SECOND = 24.0
LOST_EXPOSURE = 0.35

_WALL_X = (WIDTH + BAR) / 2 - 0.02  # over the floor's edge, so that no seam shows
_FLOOR: Sprites = {0: sheet((0.0, 0.0, 0.0), (WIDTH, HEIGHT), BLACK)}
_BARS: Sprites = {
    (x, y): solid(
        (x, y, z), size, palette.BRASS, radius=0.2, bevel=0.12, custom=(inlaid, 0.0, 0.0, 0.0)
    )
    for x, y, z, size, inlaid in (
        (-_WALL_X, -0.1, 0.25, (BAR, HEIGHT + 2 * BAR - 0.2, BAR_DEPTH), 1.0),
        (_WALL_X, -0.1, 0.25, (BAR, HEIGHT + 2 * BAR - 0.2, BAR_DEPTH), 1.0),
        (0.0, -(HEIGHT + BAR) / 2, 0.28, (WIDTH + 2 * BAR + 0.5, BAR, BAR_DEPTH + 0.1), 1.0),
        (0.0, HEIGHT / 2 + 0.07, -0.08, (WIDTH + BAR, 0.14, 0.2), 0.0),
    )
}


def framing(state: State, user: UserState) -> Rect:
    """It takes in the row above the well, where half of a new piece is."""
    width = 2 * shelves.CENTER_X + shelves.WIDTH + 0.1
    return Rect.around(0.0, 0.25, width, HEIGHT + 1.7)


def blur(share: float) -> float:
    """From the share of a stage's lines that are cleared."""
    return BLUR_KNEE * (math.pow(1.0 + HEAVIEST_BLUR / BLUR_KNEE, 1.0 - clamp(share)) - 1.0)


def accent(ctx: Context) -> Color:
    level, between = divmod(round(ctx.animation.level.at(ctx.time), 2), 1.0)
    before, after = (palette.painting(int(level) + step).accent for step in (0, 1))
    return blend(before, after, between)


def draw(board: Board, ctx: Context) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    sag, colors = animation.thump.at(time), palette.PIECES.palette(ctx.look)
    thump = {"thump": sag * ctx.look.jolt}
    _draw_floor(board, ctx, colors, thump)
    board.add(SHELF, shelves.shelves(state.handling))
    filled_to = (HEIGHT + 0.3) * (animation.progress.at(time) - 0.5)
    board.add(FRAME, _BARS, {**thump, "filled_to": filled_to})
    gems = _stack(ctx, colors)
    if state.piece:
        gems |= in_play.piece_sprites(board, ctx)
    board.add(STACK, gems, _stack_uniforms(ctx) | thump)
    board.add(GEM, shelves.pieces(ctx))
    debris: SpriteDict = {}
    for burst in animation.debris:
        if time - burst.time < stack.FLIGHT_SECONDS:
            debris |= stack.flying(colors, burst)
    board.add(DEBRIS, debris)
    board.add(OUTLINE, _outlines(ctx, colors), thump)
    for streak in animation.streaks:
        in_play.draw_streak(board, colors, streak, time)


def _draw_floor(
    board: Board, ctx: Context, colors: palette.Gems, thump: Mapping[str, float]
) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    lane, color = (0.0, -1.0, 0.0), BLACK
    if state.piece:
        xs, ys = zip(*state.piece.cells, strict=True)
        left, top, _ = palette.world(min(xs) - 0.5, max(ys) + 0.5)
        lane, color = (left, left + max(xs) - min(xs) + 1, top), colors[state.piece.kind]
    unveiled = smooth(progress(time, animation.unveiled, UNVEIL_SECONDS))
    uniforms: dict[str, Uniform] = {
        **thump,
        "lane": lane,
        "lane_color": color,
        "unveiled": unveiled,
    }
    if not state.mode.staged:
        board.add(GLASS_FLOOR, _FLOOR, uniforms)
        return
    exposure = smooth(progress(time, animation.entered, CURTAIN_SECONDS))
    exposure *= 1.0 - (1.0 - LOST_EXPOSURE) * progress(time, animation.ended, 1.0)
    cleared, calm = state.phase == Phase.STAGE_CLEAR, False
    if cleared:
        left = (state.wait - ctx.blend) / TICK_RATE
        calm = left < STAGE_CLEAR_TICKS / TICK_RATE - CALM_AFTER_SECONDS
        exposure *= 1.0 if ctx.look.reduced_motion else smooth(clamp(left / CURTAIN_SECONDS))
    uniforms |= {
        "blur": blur(animation.progress.at(time)) * (1.0 - unveiled),
        "exposure": exposure,
    }
    board.add(PICTURE_FLOOR, _FLOOR, uniforms)
    shown, upcoming = palette.picture(state.level), palette.picture(state.level + 1)
    board.picture = PictureRequest(shown, upcoming, calm, ctx.look.backgrounds)


def _stack(ctx: Context, colors: palette.Gems) -> SpriteDict:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    falling = state.phase == Phase.FALL and animation.fall_seconds
    left = 1.0 - ease_in(progress(time, animation.fell, animation.fall_seconds)) if falling else 0.0
    flash_seconds = state.mode.flash_ticks / TICK_RATE
    gems: SpriteDict = {}
    sunk = round(animation.rise.at(time), 2)
    for y, letters in enumerate(state.well.rows):
        if y < sunk - 0.5:
            continue
        if y in state.clearing:
            # With reduced motion the rows hold one steady glow.
            age = min(time - animation.locked, flash_seconds)
            gems |= stack.flashing_row(colors, letters, y, age, flash_seconds)
        else:
            gems |= stack.row(colors, letters, y, left * animation.falls[y] if left else -sunk)
    return gems


def _stack_uniforms(ctx: Context) -> dict[str, Uniform]:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    fresh = (
        animation.lock.piece.cells
        if animation.lock and animation.locked > animation.fell
        else ((-9, -9),) * 4
    )
    xs, ys, _ = zip(*(palette.world(x, y) for x, y in fresh), strict=True)
    lost_for = time - animation.ended if state.outcome == "lost" else -1.0
    return {
        "entry_age": min(time - animation.entered, 2.0),
        "rock_line": ROCK_ROWS_PER_SECOND * min(lost_for, 2.0) - HEIGHT / 2,
        "gleam": GLEAM
        * ctx.look.flash
        * ease_in(1.0 - progress(time, animation.locked, GLEAM_SECONDS)),
        "gleam_x": xs,
        "gleam_y": ys,
    }


def _outlines(ctx: Context, colors: palette.Gems) -> Sprites:
    state, piece, outlines = ctx.state, ctx.state.piece, SpriteDict()
    if piece is None:
        return outlines
    ghost = grid.lowered(state.well.grid, piece)
    aim = in_play.aim(ctx.note, state)
    if aim and ctx.by_bot and aim.kind != piece.kind:  # it has yet to swap
        aim = None
    if state.handling.ghost and not (aim and set(aim.cells) == set(ghost.cells)):
        outlines |= in_play.outline("ghost", ghost, colors[piece.kind], 1.0, 0.04)
    if aim:
        outlines |= in_play.outline("aim", aim, blend(colors[aim.kind], WHITE, 0.75), 1.3, 0.08)
    return outlines
