"""Draws Bricks: the court, the wall of bricks, the paddle, the balls and their trails."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend, gradient, rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import clamp, lerp, progress
from gpu_puzzles.fx.tracks import Spring
from gpu_puzzles.games.bricks.rules.field import (
    BLAST,
    HEIGHT,
    MOST_HIT_POINTS,
    MULTIBALL,
    WALL,
    WIDTH,
    Grid,
)
from gpu_puzzles.games.bricks.rules.logic import CAPSULE_HALF_HEIGHT, CAPSULE_HALF_WIDTH
from gpu_puzzles.games.bricks.rules.physics import PADDLE_BOTTOM, PADDLE_TOP, RADIUS, Ball
from gpu_puzzles.games.bricks.rules.state import BASE_SPEED, TOP_SPEED, Power, State
from gpu_puzzles.games.bricks.view import palette, prediction
from gpu_puzzles.games.bricks.view.animation import Context, Flight
from gpu_puzzles.games.bricks.view.palette import UNIT, world
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import halo, trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, ball, solid
from gpu_puzzles.present.presentation import UserState

COURT = Material("games/bricks/court.glsl")
BRICK = Material(
    "games/bricks/brick.glsl",
    "games/bricks/drop_in.glsl",
    shadow_z=0.0,
    constants=(("BLAST", BLAST), ("WALL", WALL)),
)
TRIM = Material("games/bricks/trim.glsl", shadow_z=0.0)
CAPSULE = Material(shadow_z=0.0)
BALL = Material("games/bricks/ball.glsl", shadow_z=0.0)

COURT_WIDTH, COURT_HEIGHT, RAIL = WIDTH * UNIT, HEIGHT * UNIT, 0.26
POST, POST_OFFSET = 0.42, 0.03
BRICK_SIZE, DEPTH_PER_HIT_POINT = (0.95, 0.45, 0.3), 0.045
COURT_COLOR, TRIM_COLOR = rgb(0x131842), rgb(0x2A3158)
DARK_INK, LIGHT_INK = rgb(0x0A1020), rgb(0xFFF3C4)
SQUASH, SQUASH_KICK = Spring(900.0, 26.0), 16.0
JOLT, JOLT_KICK = Spring(800.0, 22.0), 7.0
FLASH_SECONDS = 0.22
STIRRED_SECONDS = 0.6  # by then a hit's jolt rounds to nothing
ENTERED_SECONDS = 10.0  # by then every brick has dropped in
TRAIL_TICKS_PER_SPEED = 0.075
CURVING_SPIN = 8.0  # with more than this, a ball's path is no straight line
CURVE_SAMPLE_TICKS = 12


def trail_ticks(speed: float) -> int:
    return round(TRAIL_TICKS_PER_SPEED * speed) + 2


def framing(state: State, user: UserState) -> Rect:
    return Rect.around(0.0, RAIL / 2, COURT_WIDTH + 2 * RAIL + 0.36, COURT_HEIGHT + RAIL + 0.36)


def draw(board: Board, ctx: Context) -> None:
    board.add(COURT, _court())
    board.add(TRIM, {**_rails(), **_paddle(board, ctx)})
    entry_age = min(ctx.time - ctx.animation.entered, ctx.entry_age, ENTERED_SECONDS)
    board.add(BRICK, _bricks(ctx), {"entry_age": entry_age})
    _draw_balls(board, ctx)
    _draw_capsules(board, ctx)
    if ctx.note is not None:
        prediction.draw(board, ctx.note, ctx.state)


def _draw_capsules(board: Board, ctx: Context) -> None:
    size = (2 * CAPSULE_HALF_WIDTH * UNIT, 2 * CAPSULE_HALF_HEIGHT * UNIT, 0.2)
    sprites: SpriteDict = {}
    for index, (x, y, power) in enumerate(ctx.state.capsules):
        name, color = palette.POWERS[power]
        sway = 0.0 if ctx.look.reduced_motion else math.sin(y / 22)
        sprites[index] = solid(
            world(x, y, 0.6), size, color, radius=0.2, bevel=0.05, glow=0.25, angle=0.12 * sway,
            stretch=(1.2, 1.2, 1.0), label=name, label_size=0.24, ink=DARK_INK,
        )  # fmt: skip
        board.halos["capsule", index] = halo(world(x, y, 0.45), 1.1, color, 0.8)
    board.add(CAPSULE, sprites)


@lru_cache(maxsize=1)
def _court() -> Sprites:
    size = (COURT_WIDTH + 2 * RAIL, COURT_HEIGHT + RAIL, 0.3)
    return {0: solid((0.0, RAIL / 2, -0.15), size, COURT_COLOR, radius=0.14, bevel=0.05)}


@lru_cache(maxsize=1)
def _rails() -> Sprites:
    """Three bars of neon between four posts."""
    x, top, bottom = (COURT_WIDTH + RAIL) / 2, (COURT_HEIGHT + RAIL) / 2, -COURT_HEIGHT / 2 + 0.1
    side = ((top + bottom) / 2, top - bottom, math.pi / 2)
    bars = [
        solid(
            (at_x, at_y, 0.2), (length, RAIL, 0.4), TRIM_COLOR, radius=0.08, bevel=0.06, glow=1.6,
            angle=angle,
        )
        for at_x, at_y, length, angle in ((-x, *side), (x, *side), (0.0, top, 2 * x, 0.0))
    ]  # fmt: skip
    posts = [
        solid(
            (at_x, at_y, 0.22), (POST, POST, 0.48), TRIM_COLOR, radius=POST / 2, bevel=0.06,
            glow=1.6, custom=(0.0, 1.0, 0.0, 0.0),
        )
        for at_x in (-x - POST_OFFSET, x + POST_OFFSET)
        for at_y in (top + POST_OFFSET, bottom)
    ]  # fmt: skip
    return dict(enumerate(bars + posts))


@lru_cache(maxsize=2048)
def _brick(
    x: float, y: float, kind: int, cracks: int, heat: float = 0.0, jolt: float = 0.0
) -> SpriteRecord:
    depth = BRICK_SIZE[2] + DEPTH_PER_HIT_POINT * (kind if kind <= MOST_HIT_POINTS else 2)
    # Rows lighten toward the top, so that a wall of one kind is not flat.
    color = blend(palette.BRICKS[kind], WHITE, round(0.1 * clamp((y - 240) / 240), 2))
    return solid(
        world(x, y, depth / 2),
        (BRICK_SIZE[0], BRICK_SIZE[1], depth),
        color,
        radius=0.085,
        bevel=0.065,
        glow=heat,
        stretch=(1.0 + jolt, 1.0 + jolt, 1.0 + 2 * jolt),
        label={BLAST: "★", MULTIBALL: "+●●"}.get(kind, ""),
        label_size=0.34 if kind == BLAST else 0.27,
        ink=DARK_INK if kind == MULTIBALL else LIGHT_INK,
        custom=(kind, cracks, x + 1000 * y, 0.0),
    )


def _cracks(kind: int, first: int) -> int:
    return first - kind if first <= MOST_HIT_POINTS else 0


@lru_cache(maxsize=4)
def _wall(grid: Grid, first: bytes) -> Sprites:
    wall, columns = SpriteDict(), grid.columns
    shape = grid._replace(cells=bytes(len(grid.cells)))
    for start in range(0, len(grid.cells), columns):
        wall |= _row(shape, start, grid.cells[start : start + columns], first)
    return wall


@lru_cache(maxsize=128)  # a hit changes one row
def _row(shape: Grid, start: int, kinds: bytes, first: bytes) -> Sprites:
    return {
        cell: _brick(*shape.center(cell), kind, _cracks(kind, first[cell]))
        for cell, kind in enumerate(kinds, start)
        if kind
    }


def _bricks(ctx: Context) -> Sprites:
    state, struck = ctx.state, ctx.animation.struck
    grid, first = state.grid, state.course.level(state.level).grid.cells
    wall, lit = _wall(grid, first), dict(state.fuses)
    stirred: SpriteDict = {}
    for cell in lit.keys() | {
        cell for cell, at in struck.items() if ctx.time - at < STIRRED_SECONDS
    }:
        if kind := grid.cells[cell]:
            age = ctx.time - struck.get(cell, -1.0)
            heat = 1.0 - progress(age, 0.0, FLASH_SECONDS)
            if cell in lit:
                heat = 0.5 + clamp(1.0 - (lit[cell] - state.tick) / 20)
            heat, jolt = round(heat * ctx.look.flash, 2), round(JOLT.ring(JOLT_KICK, age), 3)
            stirred[cell] = _brick(*grid.center(cell), kind, _cracks(kind, first[cell]), heat, jolt)
    return {**wall, **stirred} if stirred else wall


def _paddle(board: Board, ctx: Context) -> Sprites:
    state, paddle = ctx.state, ctx.state.paddle
    if state.outcome == "lost":
        return {}
    x, y, z = world(
        lerp(ctx.previous.paddle.x, paddle.x, ctx.blend), (PADDLE_TOP + PADDLE_BOTTOM) / 2
    )
    recoil = ctx.animation.recoil.at(ctx.time)
    lean = 0.0 if ctx.look.reduced_motion else clamp(paddle.velocity / 9000, -0.1, 0.1)
    width, height = 2 * paddle.half_width * UNIT, (PADDLE_TOP - PADDLE_BOTTOM) * UNIT
    color = palette.POWERS[Power.STICKY][1] if state.has(Power.STICKY) else palette.PADDLE
    board.halos["paddle"] = halo((x, y - 0.1, 0.02), 0.75 * width, palette.ACCENT, 0.4)
    sprite = solid(
        (x, y + recoil, z), (width, height, 0.36), color, radius=height / 2, bevel=0.11,
        glow=3.0 + 20 * abs(recoil), tilt=(0.0, lean),
        stretch=(1.0 - 0.5 * recoil, 1.0 + recoil, 1.0), custom=(1.0, 0.0, 0.0, 0.0),
    )  # fmt: skip
    return {"paddle": sprite}


def _ball_color(state: State) -> Color:
    if state.has(Power.PIERCING):
        return palette.PIERCING_BALL
    pace = clamp((state.speed - BASE_SPEED) / (TOP_SPEED - BASE_SPEED))
    return gradient((palette.SLOW_BALL, palette.BRISK_BALL, palette.FAST_BALL), 2 * pace)


def _draw_balls(board: Board, ctx: Context) -> None:
    color, before = _ball_color(ctx.state), {old.serial: old for old in ctx.previous.balls}
    longest = 0 if ctx.look.reduced_motion else min(trail_ticks(ctx.state.speed), len(ctx.history))
    sprites, segments = SpriteDict(), list[SpriteRecord]()
    for now in ctx.state.balls:
        serial, old = now.serial, before.get(now.serial, now)
        at = world(lerp(old.x, now.x, ctx.blend), lerp(old.y, now.y, ctx.blend))
        stretch = (1.0, 1.0, 1.0)
        if impact := ctx.animation.impacts.get(serial):
            squash = 1.0 - SQUASH.ring(SQUASH_KICK, ctx.time - impact.time)
            stretch = (squash, 1 / squash, 1.0) if impact.sideways else (1 / squash, squash, 1.0)
        sprites[serial] = ball(at, RADIUS * UNIT * 1.2, color, glow=2.2, stretch=stretch)
        board.halos["ball", serial] = halo(at, 0.55, color, 1.1)
        board.lights.append(PointLight((at[0], at[1], 0.75), color, 2.8, 1.6))
        if flight := ctx.animation.flights.get(serial):
            span = min(longest - 1, ctx.tick - flight.began)
            points, ages = _trail_points(ctx, now, at, flight, span)
            segments += trail(serial, points, 0.34, color, 4.5, ages).values()
    board.add(BALL, sprites)
    # Every segment changes in every frame, so any sprite will do for it, and none need move.
    board.trails.update(enumerate(segments))


def _trail_points(
    ctx: Context, now: Ball, head: Point, flight: Flight, span: int
) -> tuple[list[Point], list[float]]:
    """Where the ball was over the last `span` ticks: as few places as its path's shape needs."""
    if span < 1:
        return [], []
    places = {ctx.tick - tick: at for tick, at in flight.bounces if 0 < ctx.tick - tick < span}
    sampled = [span]
    if abs(now.spin) > CURVING_SPIN:  # always the same ticks, so that nothing jitters
        sampled += range(ctx.tick % CURVE_SAMPLE_TICKS, span, CURVE_SAMPLE_TICKS)
    for back in sampled:
        for old in ctx.history[back].balls:
            if old.serial == now.serial:
                places.setdefault(back, world(old.x, old.y))
                break
    places[0] = head
    backs = sorted(places)
    return [places[back] for back in backs], [back / span for back in backs]
