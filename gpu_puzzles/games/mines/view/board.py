"""Draws Mines: the boom, the cells in view, the cursor and the bot's thoughts."""

import math
from functools import cache, partial
from typing import Any

from gpu_puzzles.fx.color import BLACK, Color
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import progress, swell
from gpu_puzzles.fx.tracks import Track
from gpu_puzzles.games.mines.bots import review
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.view import (
    boom,
    effects,
    geometry,
    header,
    heat,
    models,
    palette,
    pieces,
)
from gpu_puzzles.games.mines.view.animation import (
    EPOCH_SECONDS,
    SWEEP_DELAY_SECONDS,
    SWEEP_SECONDS,
    Context,
)
from gpu_puzzles.games.mines.view.geometry import Cursor
from gpu_puzzles.games.mines.view.models import Detail
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, Uniform, sheet

CONSTANTS = (
    *((one.name, one.value) for one in (*pieces.Kind, *models.Part)),
    *zip(("FOOT_X", "FOOT_Y"), pieces.FLAG_FOOT, strict=True),
    ("POLE_RAKE", math.radians(models.POLE_RAKE_DEGREES)),
    ("DROP_SECONDS", effects.FLAG_DROP_SECONDS),
)


def _material(surface: str, motion: str, **rest: Any) -> Material:
    files = (f"games/mines/{surface}.glsl", f"games/mines/{motion}_motion.glsl")
    return Material(surface=files[0], motion=files[1], constants=CONSTANTS, **rest)


@cache
def _piece_materials(detail: Detail) -> tuple[Material, ...]:
    """In the order of `pieces.Pieces`."""
    return (
        _material("plate", "plate", casts=False, reflected=False),
        _material("bare_key", "key", reflected=detail == Detail.FINE),
        _material("key", "key", reflected=detail == Detail.FINE),
        _material("mine", "mine", model=partial(models.mine, detail)),
        _material("flag", "flag", model=partial(models.flag, detail), two_sided=True),
        _material("wake", "wake", translucent=True, reflected=False),
        _material("spout", "spout", model=models.spout, translucent=True, two_sided=True),
        _material(
            "shell", "shell", model=partial(models.shell, detail), translucent=True, two_sided=True
        ),
    )


POOL = Material("games/mines/pool.glsl", translucent=True, in_backdrop=True, reflected=False)
MARKER = Material("games/mines/marker.glsl", translucent=True, reflected=False)

FIELD_AFLOAT = (1.0, 0.0, 0.0, 0.0)  # tells the harbour that a field lights its water
POOL_Z, POOL_MARGIN = 0.02, 0.2  # the margin, in console units, lies under the boom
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
    cleared = 0.0 if hidden else state.opened / state.safe_cells
    board.mood = board.mood._replace(growth=cleared, signals=FIELD_AFLOAT)
    still = {"board_size": uniforms["board_size"]}
    board.add(POOL, _pool(view), uniforms if ctx.look.options.meshes else still)
    boom.draw(board, view)
    header.draw(board, ctx, view)
    _draw_scroll_bars(board, view, state.width, state.height)
    block = pieces.Block.covering(view, state.width, state.height)
    built = pieces.build(ctx.animation.field, block, chances, hidden)
    detail = block.detail if ctx.look.options.meshes else min(block.detail, Detail.PLAIN)
    for material, sprites in zip(_piece_materials(detail), built, strict=True):
        board.add(material, sprites, uniforms)
    board.add(MARKER, {} if hidden else _markers(board, ctx, view, cursor))


def _pool(view: Rect) -> Sprites:
    unit = geometry.console_unit(view)
    size = view.inset(-POOL_MARGIN * unit)[2:]
    at = (view.center_x, view.center_y, POOL_Z)
    return {0: sheet(at, size, palette.PLATE)}


def _draw_scroll_bars(board: Board, view: Rect, width: int, height: int) -> None:
    """Lines of light on the boom, which say what part of the board is in view."""
    unit = geometry.console_unit(view)
    out, z = geometry.RIM / 2 * unit, (geometry.DECK_TOP + 0.03) * unit
    across, up = view.width / width, view.height / height
    x, y = view.center_x * (1.0 + across), view.center_y * (1.0 + up)
    bars = (
        (across, [(x + end * across * view.width, view.y - out, z) for end in (-0.5, 0.5)]),
        (up, [(view.right + out, y + end * up * view.height, z) for end in (-0.5, 0.5)]),
    )
    for axis, (share, ends) in enumerate(bars):
        if share < 0.999:
            board.trails |= trail(axis, ends, 0.16 * unit, palette.GOLD, 1.6, (0.0, 0.0), quads=1)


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
