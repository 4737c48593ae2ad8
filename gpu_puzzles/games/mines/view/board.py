"""Draws Mines: the console, the cells in view, the cursor and the bot's thoughts."""

import math

from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.easing import progress, swell
from gpu_puzzles.games.mines.bots import review
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import geometry, header, heat, palette, pieces
from gpu_puzzles.games.mines.view.animation import SWEEP_DELAY_SECONDS, SWEEP_SECONDS, Animation
from gpu_puzzles.games.mines.view.geometry import Cursor
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Material, Uniform, sheet
from gpu_puzzles.present.presentation import DrawContext

_SHADERS = "games/mines/"
PLATE = Material(_SHADERS + "plate.glsl", _SHADERS + "plate_motion.glsl")
KEY = Material(
    _SHADERS + "key.glsl",
    _SHADERS + "key_motion.glsl",
    cuts_corners=True,
    shadow_z=geometry.PLATE_TOP,
)
BARE_KEY = KEY._replace(surface=_SHADERS + "bare_key.glsl")
HULL = Material(_SHADERS + "mine.glsl", _SHADERS + "mine_motion.glsl", shadow_z=geometry.PLATE_TOP)
SPIKE = Material(_SHADERS + "mine.glsl", _SHADERS + "mine_motion.glsl")
FLAG = Material(_SHADERS + "flag.glsl", _SHADERS + "flag_motion.glsl", translucent=True)
MARKER = Material(_SHADERS + "marker.glsl", translucent=True)

SETTLED_SECONDS = 30.0  # shaders' clocks stop here
ANALYSIS_DELAY_SECONDS = 1.6
MOST_SAFE_MARKERS = 40
REFUSAL_SECONDS = 0.45


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    state, animation, user = ctx.state, ctx.animation, ctx.user
    view, cursor = geometry.window(state, user), _shown_cursor(ctx)
    hidden = user.paused and state.outcome == "playing"
    chances, warmth = heat.shown(frame, ctx)
    header.draw(frame, state, view, user)
    block = pieces.Block.covering(view, state.width, state.height)
    built = pieces.build(animation.field, block, chances, hidden)
    frame.layer(PLATE).add(built.plates)
    frame.layer(BARE_KEY).add(built.bare_keys)
    frame.layer(KEY).add(built.marked_keys)
    frame.layer(SPIKE).add(built.spikes)
    frame.layer(HULL).add(built.hulls)
    frame.layer(FLAG).add(built.flags)
    frame.layer(MARKER)
    uniforms = _uniforms(ctx, view, cursor) | {"warmth": warmth}
    for layer in frame.layers.values():
        layer.uniforms = uniforms
    if hidden:
        return
    if chances:
        heat.draw_figures(frame, state, chances, warmth, view)
    heat.draw_card(frame, ctx, chances)
    _draw_markers(frame, ctx, view, cursor)


def _shown_cursor(ctx: DrawContext[State, Animation]) -> Cursor:
    """The person's, or else the bot's."""
    state, animation, time = ctx.state, ctx.animation, ctx.time
    cursor = ctx.user.own
    if not isinstance(cursor, Cursor):
        x, y = (track.at(time) for track in animation.cursor)
        pressure = swell(time - animation.clicked_at, 0.02, 0.2)
        cursor = Cursor(
            geometry.window(state, ctx.user), x, y, animation.aimed and ctx.by_bot, pressure
        )
    return cursor if state.outcome == "playing" else cursor._replace(shown=0.0, pressure=0.0)


def _uniforms(ctx: DrawContext[State, Animation], view: Rect, cursor: Cursor) -> dict[str, Uniform]:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    x, y, ended_at = animation.ended or (0.0, 0.0, time)
    since_end = min(time - ended_at, SETTLED_SECONDS)
    swept = (since_end - SWEEP_DELAY_SECONDS) / SWEEP_SECONDS if state.outcome == "won" else -1.0
    return {
        "clock": min(time - animation.field.epoch, SETTLED_SECONDS),
        "entry_age": SETTLED_SECONDS if ctx.user.paused else min(ctx.entry_age, SETTLED_SECONDS),
        "board_size": (state.width, state.height),
        "window": (view.center_x, view.center_y, view.width / 2, view.height / 2),
        "hand": (cursor.x, cursor.y, float(cursor.shown), cursor.pressure),
        "hand_reach": float(cursor.chording),
        "blast": (x, y, since_end if state.outcome == "lost" else SETTLED_SECONDS),
        "swept": swept,
    }


def _draw_markers(
    frame: Frame, ctx: DrawContext[State, Animation], view: Rect, cursor: Cursor
) -> None:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    throb = 0.0 if frame.look.reduced_motion else math.sin(math.tau * 0.9 * time)

    def mark(x: float, y: float, color: Color, alpha: float, size: float = 1.0) -> None:
        if alpha < 0.01 or not view.contains(x, y):
            return
        cell = geometry.cell_at(x, y, state.width, state.height)
        raised = cell is not None and state.cells[cell] >= COVERED
        z = (geometry.KEY_TOP if raised else geometry.PLATE_TOP) + 0.02
        frame.layer(MARKER).add(
            sheet((x, y, z), (1.4, 1.4), color, alpha=alpha, stretch=(size, size, 1.0))
        )

    def center(cell: int) -> tuple[float, float]:
        return geometry.center(cell, state.width, state.height)

    mark(cursor.x, cursor.y, palette.PEARL, cursor.shown, 1.0 - 0.12 * cursor.pressure)
    if ctx.by_bot and cursor.shown:
        frame.lamp((cursor.x, cursor.y, 1.3), palette.PEARL, 3.2, 0.4)
        past = (tuple(track.at(time - 0.018 * i) for track in animation.cursor) for i in range(5))
        trail = [(x, y, geometry.KEY_TOP + 0.05) for x, y in past]
        if not frame.look.reduced_motion and math.dist(trail[0], trail[-1]) > 1.0:
            frame.ribbon(trail, 0.3, palette.PEARL, 1.2, taper=True)
    cell, refused_at = animation.refused
    mark(*center(cell), palette.ALARM, 1.0 - progress(time, refused_at, REFUSAL_SECONDS))
    if state.waiting_at is not None:
        mark(*center(state.waiting_at), palette.ACCENT, 1.0, 1.1 + 0.1 * throb)
    if not ctx.by_bot and state.outcome == "playing" and (advised := heat.pick(ctx)) is not None:
        mark(*center(advised), palette.GOLD, 1.0, 1.06 + 0.05 * throb)
    if state.hit is not None and animation.ended:
        shown = progress(time, animation.ended[2] + ANALYSIS_DELAY_SECONDS, 0.4)
        mark(*center(state.hit), palette.ALARM, shown, 1.12 + 0.06 * throb)
        for safe in review.analyze_loss(state).safe[:MOST_SAFE_MARKERS]:
            mark(*center(safe), palette.SAFE, shown)
