"""Draws Mines: the console, the cells in view, the cursor and the bot's thoughts."""

import math
from typing import Any

from gpu_puzzles.fx.color import BLACK, Color
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import progress, swell
from gpu_puzzles.fx.tracks import Track
from gpu_puzzles.games.mines.bots import review
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.view import geometry, header, heat, palette, pieces
from gpu_puzzles.games.mines.view.animation import (
    EPOCH_SECONDS,
    SWEEP_DELAY_SECONDS,
    SWEEP_SECONDS,
    Context,
)
from gpu_puzzles.games.mines.view.geometry import Cursor
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, Uniform, sheet

KINDS = tuple((kind.name, kind.value) for kind in pieces.Kind)


def _material(surface: str, motion: str, **rest: Any) -> Material:
    files = (f"games/mines/{surface}.glsl", f"games/mines/{motion}_motion.glsl")
    return Material(surface=files[0], motion=files[1], constants=KINDS, **rest)


# In the order of `pieces.Pieces`.
PIECE_MATERIALS = (
    _material("plate", "plate"),
    _material("bare_key", "key", shadow_z=geometry.PLATE_TOP),
    _material("key", "key", shadow_z=geometry.PLATE_TOP),
    _material("mine", "mine"),
    _material("mine", "mine", shadow_z=geometry.PLATE_TOP),
    _material("flag", "flag", translucent=True),
)
MARKER = Material("games/mines/marker.glsl", translucent=True)

SETTLED_SECONDS = 30.0  # shaders' clocks stop here
ANALYSIS_DELAY_SECONDS = 1.6
MOST_SAFE_MARKERS = 40
REFUSAL_SECONDS = 0.45
TRAIL_STEPS, TRAIL_STEP_SECONDS, SHORTEST_TRAIL_CELLS = 4, 0.018, 1.0


def draw(board: Board, ctx: Context) -> None:
    state = ctx.state
    view, cursor = geometry.window(state, ctx.user), _shown_cursor(ctx)
    hidden = ctx.user.paused and state.outcome == "playing"
    chances, warmth = heat.shown(ctx)
    uniforms = _uniforms(ctx, view, cursor)
    uniforms["warmth"] = warmth
    uniforms["heat_elsewhere"] = heat.color_elsewhere(chances) if chances else BLACK
    header.draw(board, ctx, view, uniforms)
    block = pieces.Block.covering(view, state.width, state.height)
    built = pieces.build(ctx.animation.field, block, chances, hidden)
    for material, sprites in zip(PIECE_MATERIALS, built, strict=True):
        board.add(material, sprites, uniforms)
    board.add(MARKER, {} if hidden else _markers(board, ctx, view, cursor))


def _shown_cursor(ctx: Context) -> Cursor:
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


def _uniforms(ctx: Context, view: Rect, cursor: Cursor) -> dict[str, Uniform]:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    x, y, ended_at = animation.ended or (0.0, 0.0, time)
    since_end = min(time - ended_at, SETTLED_SECONDS)
    swept = (since_end - SWEEP_DELAY_SECONDS) / SWEEP_SECONDS if state.outcome == "won" else -1.0
    return {
        "clock": min(time - animation.field.epoch, EPOCH_SECONDS + SETTLED_SECONDS),
        "entry_age": SETTLED_SECONDS if ctx.user.paused else min(ctx.entry_age, SETTLED_SECONDS),
        "board_size": (state.width, state.height),
        "window": (view.center_x, view.center_y, view.width / 2, view.height / 2),
        "cursor": (cursor.x, cursor.y, float(cursor.shown), cursor.pressure),
        "cursor_reach": float(cursor.chording),
        "blast": (x, y, since_end if state.outcome == "lost" else SETTLED_SECONDS),
        "swept": swept,
    }


def _markers(board: Board, ctx: Context, view: Rect, cursor: Cursor) -> Sprites:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    throb = 0.0 if ctx.look.reduced_motion else math.sin(math.tau * 0.9 * time)

    markers: SpriteDict = {}

    def mark(x: float, y: float, color: Color, alpha: float, size: float = 1.0) -> None:
        if alpha < 0.01 or not view.contains(x, y):
            return
        cell = geometry.cell_at(x, y, state.width, state.height)
        raised = cell is not None and state.cells[cell] >= COVERED
        z = (geometry.KEY_TOP if raised else geometry.PLATE_TOP) + 0.02
        markers[len(markers)] = sheet(
            (x, y, z), (1.4, 1.4), color, alpha=alpha, stretch=(size, size, 1.0)
        )

    def center(cell: int) -> tuple[float, float]:
        return geometry.center(cell, state.width, state.height)

    mark(cursor.x, cursor.y, palette.PEARL, cursor.shown, 1.0 - 0.12 * cursor.pressure)
    if ctx.by_bot and cursor.shown:
        board.lights.append(PointLight((cursor.x, cursor.y, 1.3), palette.PEARL, 3.2, 0.4))
        if not ctx.look.reduced_motion:
            _draw_cursor_trail(board, *animation.cursor, time)
    cell, refused_at = animation.refused
    mark(*center(cell), palette.ALARM, 1.0 - progress(time, refused_at, REFUSAL_SECONDS))
    if state.waiting_at is not None:
        mark(*center(state.waiting_at), palette.ACCENT, 1.0, 1.1 + 0.1 * throb)
    if not ctx.by_bot and (note := heat.live_note(ctx)) and note.cell < len(state.cells):
        mark(*center(note.cell), palette.GOLD, 1.0, 1.06 + 0.05 * throb)
    if state.hit is not None and animation.ended:
        shown = progress(time, animation.ended[2] + ANALYSIS_DELAY_SECONDS, 0.4)
        mark(*center(state.hit), palette.ALARM, shown, 1.12 + 0.06 * throb)
        for safe in review.analyze_loss(state).safe[:MOST_SAFE_MARKERS]:
            mark(*center(safe), palette.SAFE, shown)
    return markers


def _draw_cursor_trail(board: Board, x: Track, y: Track, time: float) -> None:
    def point(steps_back: int) -> Point:
        then = time - TRAIL_STEP_SECONDS * steps_back
        return x.at(then), y.at(then), geometry.KEY_TOP + 0.05

    head, tail = point(0), point(TRAIL_STEPS)
    if math.dist(head, tail) > SHORTEST_TRAIL_CELLS:
        points = (head, *map(point, range(1, TRAIL_STEPS)), tail)
        board.trails |= trail("cursor", points, 0.3, palette.PEARL, 1.2, quads=1)
