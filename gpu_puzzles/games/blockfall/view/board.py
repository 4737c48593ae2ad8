"""Draws Blockfall: the well and its picture, the stack, and what flies out of it."""

import math
from collections.abc import Mapping
from functools import lru_cache

from gpu_puzzles.fx.color import BLACK, WHITE, Color, blend
from gpu_puzzles.fx.easing import clamp, ease_in, progress, smooth
from gpu_puzzles.games.blockfall.place.hall import USUAL_PICTURE
from gpu_puzzles.games.blockfall.place.plan import BOARD_HEIGHT, CONSTANTS
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH
from gpu_puzzles.games.blockfall.rules.state import Phase, State
from gpu_puzzles.games.blockfall.view import frame, gems, in_play, mood, palette, shelves, stack
from gpu_puzzles.games.blockfall.view.animation import Context
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, Uniform, sheet
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.sim.clock import TICK_RATE

PICTURE_FLOOR = Material("games/blockfall/floor_picture.glsl", frame.THUMP)
GLASS_FLOOR = Material("games/blockfall/floor_glass.glsl", frame.THUMP)
KEPT_FLOOR = Material(PICTURE_FLOOR.surface, translucent=True, in_backdrop=True)
LANE = Material("games/blockfall/lane.glsl", translucent=True)
SHELF = Material("games/blockfall/shelf.glsl", fixed=True)
OUTLINE = Material("games/blockfall/outline.glsl", frame.THUMP, translucent=True)
FLOOD = Material(
    "games/blockfall/flood.glsl", translucent=True, in_backdrop=True, constants=CONSTANTS
)

# Deviations, as shares of the picture's height. Each line takes the same factor off the blur.
HEAVIEST_BLUR, BLUR_KNEE = 0.05, 0.003
UNVEIL_SECONDS = 0.6
CALM_SECONDS = 1.6  # before the picture changes, when the flood is over
GLEAM, GLEAM_SECONDS = 2.2, 0.28
ROCK_ROWS_PER_SECOND = 24.0
LOST_EXPOSURE = 0.35
# The low tier draws its flood and its floor anew only at each of these steps.
FLOOD_STEPS, BLUR_STEPS = 20, 20
LANE_Z = 0.01

_NO_LANE = (0.0, -1.0, 0.0)
_FLOOR: Sprites = {0: sheet((0.0, 0.0, 0.0), (WIDTH, HEIGHT), BLACK)}
_FLOOD: Sprites = {0: sheet((0.0, 0.0, -3.0), (8 * HEIGHT, 8 * HEIGHT), BLACK, alpha=0.99)}


def framing(state: State, user: UserState) -> Rect:
    """It takes in the row above the well, where half of a new piece is."""
    width = 2 * shelves.CENTER_X + shelves.WIDTH + 0.1
    return Rect.around(0.0, palette.FRAMED_CENTER_Y, width, BOARD_HEIGHT)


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
    board.mood, materials = mood.of_hall(board.mood, ctx), gems.materials(ctx.look.options.meshes)
    if ctx.look.options.kept_place and state.mode.staged:
        signals = tuple(_stepped(one, FLOOD_STEPS) for one in board.mood.signals[:3])
        board.add(FLOOD, _FLOOD if any(signals[1:]) else {}, {"spread_light_curtain": signals})
    _draw_floor(board, ctx, colors, thump)
    board.add(SHELF, shelves.shelves(state.handling))
    # In a match, one board may stand close above the other.
    frame.draw(board, animation.progress.at(time), thump["thump"], arched=not state.mode.versus)
    cells = _stack(ctx, colors)
    if state.piece:
        cells |= in_play.piece_sprites(board, ctx)
    board.add(materials.stack, cells, _stack_uniforms(ctx) | thump)
    board.add(materials.shelved, shelves.pieces(ctx))
    debris: SpriteDict = {}
    for burst in animation.debris:
        if time - burst.time < stack.FLIGHT_SECONDS:
            debris |= stack.flying(colors, burst)
    board.add(materials.flying, debris)
    board.add(OUTLINE, _outlines(ctx, colors), thump)
    for streak in animation.streaks:
        in_play.draw_streak(board, colors, streak, time)


def _draw_floor(
    board: Board, ctx: Context, colors: palette.Gems, thump: Mapping[str, float]
) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    lane, color = _NO_LANE, BLACK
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
        board.picture = USUAL_PICTURE  # for the gems to refract
        return
    exposure = 1.0 - mood.curtain(ctx)
    exposure *= 1.0 - (1.0 - LOST_EXPOSURE) * progress(time, animation.ended, 1.0)
    stage, cleared = mood.stage_shown(ctx), state.phase == Phase.STAGE_CLEAR
    calm = cleared and stage == state.level and mood.seconds_left(ctx) < CALM_SECONDS
    share = animation.progress.at(time)
    if ctx.look.options.kept_place:
        board.add(KEPT_FLOOR, _FLOOR, _kept_floor_uniforms(ctx, share, exposure))
        board.add(LANE, _lane_sheet(lane, color))
    else:
        uniforms |= {"blur": blur(share) * (1.0 - unveiled), "exposure": exposure}
        board.add(PICTURE_FLOOR, _FLOOR, uniforms)
    shown, upcoming = palette.picture(stage), palette.picture(stage + 1)
    board.picture = PictureRequest(shown, upcoming, calm, ctx.look.backgrounds)


def _stepped(share: float, steps: int) -> float:
    return round(share * steps) / steps


def _kept_floor_uniforms(ctx: Context, share: float, exposure: float) -> dict[str, Uniform]:
    """It is unveiled on the flood's steps, so that one drawing of the backdrop serves both."""
    flooded = _stepped(progress(ctx.time, ctx.animation.unveiled, mood.FLOOD_SECONDS), FLOOD_STEPS)
    unveiled = smooth(clamp(flooded * mood.FLOOD_SECONDS / UNVEIL_SECONDS))
    return {
        "lane": _NO_LANE,
        "unveiled": unveiled,
        "blur": blur(_stepped(share, BLUR_STEPS)) * (1.0 - unveiled),
        "exposure": _stepped(exposure, FLOOD_STEPS),
    }


@lru_cache(maxsize=4)
def _lane_sheet(lane: tuple[float, float, float], color: Color) -> Sprites:
    left, right, top = lane
    if right < left:
        return {}
    bottom, top = -HEIGHT / 2, min(top, HEIGHT / 2)
    middle = ((left + right) / 2, (bottom + top) / 2, LANE_Z)
    return {0: sheet(middle, (right - left, top - bottom), color)}


def _stack(ctx: Context, colors: palette.Gems) -> SpriteDict:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    falling = state.phase == Phase.FALL and animation.fall_seconds
    left = 1.0 - ease_in(progress(time, animation.fell, animation.fall_seconds)) if falling else 0.0
    flash_seconds = state.mode.flash_ticks / TICK_RATE
    cells: SpriteDict = {}
    sunk = round(animation.rise.at(time), 2)
    for y, letters in enumerate(state.well.rows):
        if y < sunk - 0.5:
            continue
        if y in state.clearing:
            # With reduced motion the rows hold one steady glow.
            age = min(time - animation.locked, flash_seconds)
            cells |= stack.flashing_row(colors, letters, y, age, flash_seconds)
        else:
            cells |= stack.row(colors, letters, y, left * animation.falls[y] if left else -sunk)
    return cells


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
