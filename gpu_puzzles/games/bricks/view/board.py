"""Draws Bricks: the court, the wall of bricks, the paddle, the balls and their trails."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend, gradient, rgb
from gpu_puzzles.fx.easing import clamp, lerp, progress
from gpu_puzzles.fx.tracks import Spring
from gpu_puzzles.games.bricks.rules.field import (
    BLAST,
    HEIGHT,
    MOST_HIT_POINTS,
    MULTIBALL,
    WIDTH,
    Grid,
)
from gpu_puzzles.games.bricks.rules.logic import CAPSULE_HALF_HEIGHT, CAPSULE_HALF_WIDTH
from gpu_puzzles.games.bricks.rules.physics import PADDLE_BOTTOM, PADDLE_TOP, RADIUS
from gpu_puzzles.games.bricks.rules.state import BASE_SPEED, TOP_SPEED, Power, State
from gpu_puzzles.games.bricks.view import hud, palette
from gpu_puzzles.games.bricks.view.animation import Animation
from gpu_puzzles.games.bricks.view.palette import UNIT, world
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Material, ball, solid
from gpu_puzzles.present.presentation import DrawContext, UserState

COURT = Material("games/bricks/court.glsl")
BRICK = Material("games/bricks/brick.glsl", "games/bricks/drop_in.glsl", shadow_z=0.0)
TRIM = Material("games/bricks/trim.glsl", shadow_z=0.0)
CAPSULE = Material(shadow_z=0.0)
BALL = Material("games/bricks/ball.glsl", shadow_z=0.0)

COURT_WIDTH, COURT_HEIGHT, RAIL = WIDTH * UNIT, HEIGHT * UNIT, 0.26
POST, POST_OFFSET = 0.42, 0.03
BRICK_SIZE, DEPTH_PER_HIT_POINT = (0.95, 0.45, 0.3), 0.045
COURT_COLOR, TRIM_COLOR = rgb(0x131842), rgb(0x2A3158)
DARK_INK = rgb(0x0A1020)
SQUASH, SQUASH_KICK = Spring(900.0, 26.0), 16.0
JOLT, JOLT_KICK = Spring(800.0, 22.0), 7.0
FLASH_SECONDS = 0.22
TRAIL_TICKS_PER_SPEED = 0.075
_BALLS_WITH_FINE_TRAILS = 4


def trail_ticks(speed: float) -> int:
    return round(TRAIL_TICKS_PER_SPEED * speed) + 2


def framing(state: State, user: UserState) -> Rect:
    return Rect.around(0.0, RAIL / 2, COURT_WIDTH + 2 * RAIL + 0.36, COURT_HEIGHT + RAIL + 0.36)


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    frame.hidden = Rect.around(0.0, 0.1, COURT_WIDTH, COURT_HEIGHT)
    frame.layer(COURT).add(_court())
    frame.layer(TRIM).add(_rails())
    _draw_bricks(frame, ctx)
    _draw_paddle(frame, ctx)
    _draw_balls(frame, ctx)
    capsules = frame.layer(CAPSULE)
    for x, y, power in ctx.state.capsules:
        (name, color), sway = (
            palette.POWERS[power],
            0.0 if frame.look.reduced_motion else math.sin(y / 22),
        )
        size = (2 * CAPSULE_HALF_WIDTH * UNIT, 2 * CAPSULE_HALF_HEIGHT * UNIT, 0.2)
        capsules.add(
            solid(
                world(x, y, 0.6), size, color, radius=0.2, bevel=0.05, glow=0.25, angle=0.12 * sway,
                stretch=(1.2, 1.2, 1.0), label=name, label_size=0.24, ink=DARK_INK,
            )
        )  # fmt: skip
        frame.halo(world(x, y, 0.45), 1.1, color, 0.8)
    hud.draw(frame, ctx)


@lru_cache(maxsize=1)
def _court() -> bytes:
    size = (COURT_WIDTH + 2 * RAIL, COURT_HEIGHT + RAIL, 0.3)
    return solid((0.0, RAIL / 2, -0.15), size, COURT_COLOR, radius=0.14, bevel=0.05)


@lru_cache(maxsize=1)
def _rails() -> bytes:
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
    return b"".join(bars + posts)


@lru_cache(maxsize=2048)
def _brick(
    x: float, y: float, kind: int, cracks: int, heat: float = 0.0, jolt: float = 0.0
) -> bytes:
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
        ink=DARK_INK if kind == MULTIBALL else rgb(0xFFF3C4),
        custom=(kind, cracks, x + 1000 * y, 0.0),
    )


def _cracks(kind: int, first: int) -> int:
    return first - kind if first <= MOST_HIT_POINTS else 0


@lru_cache(maxsize=4)
def _wall(grid: Grid, first: bytes) -> dict[int, bytes]:
    return {
        cell: _brick(*grid.center(cell), kind, _cracks(kind, first[cell]))
        for cell, kind in enumerate(grid.cells)
        if kind
    }


def _draw_bricks(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    state, time = ctx.state, ctx.time
    grid, first = state.grid, state.course.level(state.level).grid.cells
    rows, lit = dict(_wall(grid, first)), dict(state.fuses)
    for cell in (lit.keys() | ctx.animation.struck.keys()) & rows.keys():
        age, kind = time - ctx.animation.struck.get(cell, -1.0), grid.cells[cell]
        heat = 1.0 - progress(age, 0.0, FLASH_SECONDS)
        if cell in lit:
            heat = 0.5 + clamp(1.0 - (lit[cell] - state.tick) / 20)
        heat, jolt = round(heat * frame.look.flash, 2), round(JOLT.ring(JOLT_KICK, age), 3)
        rows[cell] = _brick(*grid.center(cell), kind, _cracks(kind, first[cell]), heat, jolt)
    layer = frame.layer(BRICK)
    layer.rows += rows.values()
    layer.uniforms["entry_age"] = min(time - ctx.animation.entered, ctx.entry_age, 10.0)


def _draw_paddle(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    state, paddle = ctx.state, ctx.state.paddle
    if state.outcome == "lost":
        return
    x, y, z = world(
        lerp(ctx.previous.paddle.x, paddle.x, ctx.blend), (PADDLE_TOP + PADDLE_BOTTOM) / 2
    )
    recoil = ctx.animation.recoil.at(ctx.time)
    lean = 0.0 if frame.look.reduced_motion else clamp(paddle.velocity / 9000, -0.1, 0.1)
    width, height = 2 * paddle.half_width * UNIT, (PADDLE_TOP - PADDLE_BOTTOM) * UNIT
    color = palette.POWERS[Power.STICKY][1] if state.has(Power.STICKY) else palette.PADDLE
    frame.layer(TRIM).add(
        solid(
            (x, y + recoil, z), (width, height, 0.36), color, radius=height / 2, bevel=0.11,
            glow=3.0 + 20 * abs(recoil), tilt=(0.0, lean),
            stretch=(1.0 - 0.5 * recoil, 1.0 + recoil, 1.0),
            custom=(1.0, 0.0, 0.0, 0.0),
        )
    )  # fmt: skip
    frame.halo((x, y - 0.1, 0.02), 0.75 * width, palette.ACCENT, 0.4)


def _ball_color(state: State) -> Color:
    if state.has(Power.PIERCING):
        return palette.PIERCING_BALL
    pace = clamp((state.speed - BASE_SPEED) / (TOP_SPEED - BASE_SPEED))
    return gradient((palette.SLOW_BALL, palette.BRISK_BALL, palette.FAST_BALL), 2 * pace)


def _draw_balls(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    state, color, layer = ctx.state, _ball_color(ctx.state), frame.layer(BALL)
    before = {old.serial: old for old in ctx.previous.balls}
    trails = {}
    for now in state.balls:
        old = before.get(now.serial, now)
        at = world(lerp(old.x, now.x, ctx.blend), lerp(old.y, now.y, ctx.blend))
        squash, sideways = 1.0, False
        if impact := ctx.animation.impacts.get(now.serial):
            squash, sideways = (
                1.0 - SQUASH.ring(SQUASH_KICK, ctx.time - impact.time),
                impact.sideways,
            )
        stretch = (squash, 1 / squash, 1.0) if sideways else (1 / squash, squash, 1.0)
        layer.add(ball(at, RADIUS * UNIT * 1.2, color, 2.2, stretch=stretch))
        frame.halo(at, 0.55, color, 1.1)
        frame.lamp((at[0], at[1], 0.75), color, 2.8, 1.6)
        if now.rides is None:
            trails[now.serial] = [at]
    if frame.look.reduced_motion or not trails:
        return
    # Many balls share the budget by skipping ticks, always the same ones so that nothing jitters.
    stride = 1 if len(trails) <= _BALLS_WITH_FINE_TRAILS else 3
    for back in range(1, min(trail_ticks(state.speed), len(ctx.history))):
        if (state.tick - back) % stride == 0:
            for old in ctx.history[back].balls:
                if old.serial in trails and old.rides is None:
                    trails[old.serial].append(world(old.x, old.y))
    for points in trails.values():
        frame.ribbon(points, 0.34, color, 4.5, taper=True)
