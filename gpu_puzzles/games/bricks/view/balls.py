"""The balls: lamps that light the glass, throw shadows on it and leave trails."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import Color, gradient
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import clamp, lerp
from gpu_puzzles.fx.tracks import Spring
from gpu_puzzles.games.bricks.rules.field import HEIGHT, PITCH_Y, ROWS, Grid
from gpu_puzzles.games.bricks.rules.physics import RADIUS, Ball
from gpu_puzzles.games.bricks.rules.state import BASE_SPEED, TOP_SPEED, Power, State
from gpu_puzzles.games.bricks.view import court, palette
from gpu_puzzles.games.bricks.view.animation import Context, Flight
from gpu_puzzles.games.bricks.view.palette import UNIT, world
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import halo, trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord
from gpu_puzzles.gfx.sprites.solids import Material, ball, sheet

DRAWN_RADIUS, BALL_GLOW = 1.2 * RADIUS * UNIT, 2.6
HALO_RADIUS, HALO_POWER = 0.55, 1.1
LIGHT_Z, LIGHT_RADIUS, LIGHT_POWER = 0.75, 2.8, 1.6
POOL_Z, POOL_RADIUS, POOL_POWER = 0.02, 6.5, 1.0
LOW_TIER_POOLS, LOW_TIER_POOL_RADIUS = 1, 1.8
SQUASH, SQUASH_KICK = Spring(900.0, 26.0), 16.0
TRAIL_TICKS_PER_SPEED, TRAIL_WIDTH, TRAIL_POWER = 0.075, 0.34, 4.5
TRAIL_LIGHT = (2.0, 0.6)  # radius and power
CURVING_SPIN = 8.0  # with more than this, a ball's path is no straight line
CURVE_SAMPLE_TICKS = 12

BALL = Material("games/bricks/ball.glsl", casts=False)
LAMPLIGHT = Material(
    "games/bricks/lamplight.glsl",
    translucent=True,
    two_sided=True,
    reflected=False,
    constants=(
        ("ROWS", ROWS),
        ("ROW_PITCH", PITCH_Y * UNIT),
        ("PANE_HALF_WIDTH", court.COURT_WIDTH / 2),
        ("PANE_HALF_HEIGHT", court.COURT_HEIGHT / 2),
    ),
)


def trail_ticks(speed: float) -> int:
    return round(TRAIL_TICKS_PER_SPEED * speed) + 2


def _ball_color(state: State) -> Color:
    if state.has(Power.PIERCING):
        return palette.PIERCING_BALL
    pace = clamp((state.speed - BASE_SPEED) / (TOP_SPEED - BASE_SPEED))
    return gradient((palette.SLOW_BALL, palette.BRISK_BALL, palette.FAST_BALL), 2 * pace)


def draw(board: Board, ctx: Context, paddle: tuple[float, float, float]) -> None:
    """`paddle` is its x, y and half width, for its shadow."""
    color, before = _ball_color(ctx.state), {old.serial: old for old in ctx.previous.balls}
    longest = 0 if ctx.look.reduced_motion else min(trail_ticks(ctx.state.speed), len(ctx.history))
    sprites, segments, lamps = SpriteDict(), list[SpriteRecord](), list[Point]()
    for now in ctx.state.balls:
        serial, old = now.serial, before.get(now.serial, now)
        at = world(lerp(old.x, now.x, ctx.blend), lerp(old.y, now.y, ctx.blend))
        stretch = (1.0, 1.0, 1.0)
        if impact := ctx.animation.impacts.get(serial):
            squash = 1.0 - SQUASH.ring(SQUASH_KICK, ctx.time - impact.time)
            stretch = (squash, 1 / squash, 1.0) if impact.sideways else (1 / squash, squash, 1.0)
        sprites[serial] = ball(at, DRAWN_RADIUS, color, glow=BALL_GLOW, stretch=stretch)
        board.halos["ball", serial] = halo(at, HALO_RADIUS, color, HALO_POWER)
        board.lights.append(PointLight((at[0], at[1], LIGHT_Z), color, LIGHT_RADIUS, LIGHT_POWER))
        lamps.append(at)
        if flight := ctx.animation.flights.get(serial):
            span = min(longest - 1, ctx.tick - flight.began)
            points, ages = _trail_points(ctx, now, at, flight, span)
            segments += trail(serial, points, TRAIL_WIDTH, color, TRAIL_POWER, ages).values()
            if points:
                middle = points[len(points) // 2 - 1 :][:2]
                x, y = (middle[0][0] + middle[1][0]) / 2, (middle[0][1] + middle[1][1]) / 2
                board.lights.append(PointLight((x, y, LIGHT_Z), color, *TRAIL_LIGHT))
    _draw_lamplight(board, ctx, lamps, color, paddle)
    board.add(BALL, sprites)
    # Every segment changes in every frame, so any sprite will do for it, and none need move.
    board.trails.update(enumerate(segments))


def _draw_lamplight(
    board: Board, ctx: Context, lamps: list[Point], color: Color, paddle: tuple[float, float, float]
) -> None:
    """A pool on the glass round each ball. They share the light, so the court stays dark."""
    power = POOL_POWER / math.sqrt(max(1, len(lamps)))
    if not ctx.look.options.meshes:
        for n, (x, y, _) in enumerate(lamps[:LOW_TIER_POOLS]):
            board.halos["pool", n] = halo((x, y, POOL_Z), LOW_TIER_POOL_RADIUS, color, 0.4 * power)
        return
    size, grid = (2 * POOL_RADIUS * power**0.5,) * 2, ctx.state.grid
    pools: SpriteDict = {
        n: sheet((x, y, POOL_Z), size, color, glow=power) for n, (x, y, _) in enumerate(lamps)
    }
    corner = world(grid.left, HEIGHT)[:2]
    board.add(LAMPLIGHT, pools, {"rows": rows_of(grid), "wall_corner": corner, "paddle": paddle})


@lru_cache(maxsize=4)
def rows_of(grid: Grid) -> tuple[float, ...]:
    """For each row of the field, from the top, a bit for each column that holds a brick."""
    rows = [0.0] * ROWS
    for cell, kind in enumerate(grid.cells):
        if kind:
            rows[cell // grid.columns] += 1 << cell % grid.columns
    return tuple(rows)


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
