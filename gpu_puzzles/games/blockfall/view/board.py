"""Draws Blockfall: the well and its picture, the stack, and what flies out of it."""

import math

from gpu_puzzles.fx.color import BLACK, WHITE, blend
from gpu_puzzles.fx.easing import clamp, ease_in, progress, smooth
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.logic import STAGE_CLEAR_TICKS
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.rules.state import Phase, State
from gpu_puzzles.games.blockfall.view import hud, in_play, palette, shelves, stack
from gpu_puzzles.games.blockfall.view.animation import Animation
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Layer, Material, sheet, solid
from gpu_puzzles.present.presentation import DrawContext, UserState
from gpu_puzzles.sim.clock import TICK_RATE

_GEM, _THUMP = "games/blockfall/gem.glsl", "games/blockfall/thump.glsl"
PICTURE_FLOOR = Material("games/blockfall/floor_picture.glsl", _THUMP)
GLASS_FLOOR = Material("games/blockfall/floor_glass.glsl", _THUMP)
SHELF = Material("games/blockfall/shelf.glsl")
FRAME = Material("games/blockfall/frame.glsl", _THUMP)
STACK = Material(_GEM, "games/blockfall/stack.glsl", shadow_z=0.0)
GEM = Material(_GEM, shadow_z=0.0)
DEBRIS = Material(_GEM, "games/blockfall/fling.glsl", closed=True)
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
_FLOOR = sheet((0.0, 0.0, 0.0), (WIDTH, HEIGHT), BLACK)
_BARS = b"".join(
    solid((x, y, z), size, palette.BRASS, radius=0.2, bevel=0.12, custom=(inlaid, 0.0, 0.0, 0.0))
    for x, y, z, size, inlaid in (
        (-_WALL_X, -0.1, 0.25, (BAR, HEIGHT + 2 * BAR - 0.2, BAR_DEPTH), 1.0),
        (_WALL_X, -0.1, 0.25, (BAR, HEIGHT + 2 * BAR - 0.2, BAR_DEPTH), 1.0),
        (0.0, -(HEIGHT + BAR) / 2, 0.28, (WIDTH + 2 * BAR + 0.5, BAR, BAR_DEPTH + 0.1), 1.0),
        (0.0, HEIGHT / 2 + 0.07, -0.08, (WIDTH + BAR, 0.14, 0.2), 0.0),
    )
)


def framing(state: State, user: UserState) -> Rect:
    """It takes in the row above the well, where half of a new piece is."""
    width = 2 * shelves.CENTER_X + shelves.WIDTH + 0.1
    return Rect.around(0.0, 0.25, width, HEIGHT + 1.7)


def blur(share: float) -> float:
    """From the share of a stage's lines that are cleared."""
    return BLUR_KNEE * (math.pow(1.0 + HEAVIEST_BLUR / BLUR_KNEE, 1.0 - clamp(share)) - 1.0)


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    level, between = divmod(round(animation.level.at(time), 2), 1.0)
    before, after = (palette.painting(int(level) + step).accent for step in (0, 1))
    frame.backdrop = frame.backdrop._replace(accent=blend(before, after, between))

    floor = frame.layer(PICTURE_FLOOR if state.mode.staged else GLASS_FLOOR)
    shelf, bars, gems = frame.layer(SHELF), frame.layer(FRAME), frame.layer(STACK)
    loose, debris, outlines = frame.layer(GEM), frame.layer(DEBRIS), frame.layer(OUTLINE)
    for layer in (floor, bars, gems, outlines):
        layer.uniforms["thump"] = animation.thump.at(time) * frame.look.jolt
    _draw_floor(frame, floor, ctx)
    bars.add(_BARS)
    bars.uniforms["filled_to"] = (HEIGHT + 0.3) * (animation.progress.at(time) - 0.5)
    _draw_stack(frame, gems, ctx)
    shelves.draw(frame, shelf, loose, ctx)
    for burst in animation.debris:
        debris.add(stack.flying(burst, time))
    for streak in animation.streaks:
        in_play.draw_streak(frame, streak, time)
    if state.piece:
        in_play.draw_piece(frame, gems, ctx)
        _draw_outlines(outlines, ctx)
    hud.draw(frame, ctx)


def _draw_floor(frame: Frame, floor: Layer, ctx: DrawContext[State, Animation]) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    floor.add(_FLOOR)
    frame.hidden = Rect.around(0.0, 0.0, WIDTH, HEIGHT - 2 * abs(animation.thump.at(time)))
    lane, color = (0.0, -1.0, 0.0), BLACK
    if state.piece:
        xs, ys = zip(*state.piece.cells, strict=True)
        left, top, _ = palette.world(min(xs) - 0.5, max(ys) + 0.5)
        lane, color = (left, left + max(xs) - min(xs) + 1, top), palette.GEMS[state.piece.kind]
    unveiled = smooth(progress(time, animation.unveiled, UNVEIL_SECONDS))
    floor.uniforms |= {"lane": lane, "lane_color": color, "unveiled": unveiled}
    if not state.mode.staged:
        return
    exposure = smooth(progress(time, animation.entered, CURTAIN_SECONDS))
    exposure *= 1.0 - (1.0 - LOST_EXPOSURE) * progress(time, animation.ended, 1.0)
    cleared, calm = state.phase == Phase.STAGE_CLEAR, False
    if cleared:
        left = (state.wait - ctx.blend) / TICK_RATE
        calm = left < STAGE_CLEAR_TICKS / TICK_RATE - CALM_AFTER_SECONDS
        exposure *= 1.0 if frame.look.reduced_motion else smooth(clamp(left / CURTAIN_SECONDS))
    floor.uniforms |= {
        "blur": blur(animation.progress.at(time)) * (1.0 - unveiled),
        "exposure": exposure,
    }
    frame.picture = PictureRequest(
        palette.picture(state.level), palette.picture(state.level + 1), calm
    )


def _draw_stack(frame: Frame, gems: Layer, ctx: DrawContext[State, Animation]) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    falling = state.phase == Phase.FALL and animation.fall_seconds
    left = 1.0 - ease_in(progress(time, animation.fell, animation.fall_seconds)) if falling else 0.0
    flash_seconds = state.mode.flash_ticks / TICK_RATE
    for y, letters in enumerate(state.well.rows):
        if y in state.clearing:
            # With reduced motion the rows hold one steady glow.
            age = min(time - animation.locked, flash_seconds)
            gems.add(stack.flashing_row(letters, y, age, flash_seconds))
        else:
            gems.add(stack.resting_row(letters, y + left * animation.falls[y] if left else y))

    fresh = (
        animation.lock.piece.cells
        if animation.lock and animation.locked > animation.fell
        else ((-9, -9),) * 4
    )
    xs, ys, _ = zip(*(palette.world(x, y) for x, y in fresh), strict=True)
    lost_for = time - animation.ended if state.outcome == "lost" else -1.0
    gems.uniforms |= {
        "entry_age": min(time - animation.entered, 2.0),
        "rock_line": ROCK_ROWS_PER_SECOND * min(lost_for, 2.0) - HEIGHT / 2,
        "gleam": GLEAM
        * frame.look.flash
        * ease_in(1.0 - progress(time, animation.locked, GLEAM_SECONDS)),
        "gleam_x": xs,
        "gleam_y": ys,
    }


def _draw_outlines(outlines: Layer, ctx: DrawContext[State, Animation]) -> None:
    state, piece = ctx.state, ctx.state.piece
    assert piece
    ghost = grid.lowered(state.well.grid, piece)
    aim = in_play.aim(ctx.note, state)
    if aim and ctx.by_bot and aim.kind != piece.kind:  # it has yet to swap
        aim = None
    if state.handling.ghost and not (aim and set(aim.cells) == set(ghost.cells)):
        outlines.add(in_play.outline(ghost, palette.GEMS[piece.kind], 1.0, 0.04))
    if aim:
        outlines.add(in_play.outline(aim, blend(palette.GEMS[aim.kind], WHITE, 0.75), 1.3, 0.08))
