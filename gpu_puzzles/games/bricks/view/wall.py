"""The wall of glazed bricks, and the shards of those that have just broken."""

from functools import lru_cache, partial

from gpu_puzzles.fx.color import WHITE, blend, rgb
from gpu_puzzles.fx.easing import clamp, progress
from gpu_puzzles.fx.tracks import Spring
from gpu_puzzles.games.bricks.rules.field import BLAST, MOST_HIT_POINTS, MULTIBALL, WALL, Grid
from gpu_puzzles.games.bricks.view import court, palette
from gpu_puzzles.games.bricks.view.animation import SHARD_SECONDS, Break, Context
from gpu_puzzles.games.bricks.view.palette import DARK_INK, world
from gpu_puzzles.gfx.models.fracture import shards
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.bursts import WRAP_SECONDS
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, solid

BRICK_SIZE, DEPTH_PER_HIT_POINT = (0.95, 0.45, 0.3), 0.045
LIGHT_INK = rgb(0xFFF3C4)
JOLT, JOLT_KICK = Spring(800.0, 22.0), 7.0
FLASH_SECONDS = 0.22
STIRRED_SECONDS = 0.6  # by then a hit's jolt rounds to nothing
ENTERED_SECONDS = 10.0  # by then every brick has dropped in
FUSE_GLOW_TICKS = 20  # over which a brick heats before its fuse is due
SHARD_SPEED, BLOWN_SHARD_SPEED = 2.6, 5.0  # units/s
LOW_TIER_SHARD_SECONDS = 0.55  # they shrink away early there, which keeps their number down

BRICK = Material(
    "games/bricks/brick.glsl",
    "games/bricks/brick_motion.glsl",
    shadow_z=0.0,
    constants=(("BLAST", BLAST), ("WALL", WALL)),
)
LOW_TIER_BRICK = BRICK._replace(shadow_z=None)  # unlit by the balls, the glass is too dark for one
SHARDS = Material(
    "games/bricks/shard.glsl",
    "games/bricks/shard_motion.glsl",
    partial(shards, columns=5, rows=2, aspect=BRICK_SIZE[0] / BRICK_SIZE[1], seed=4),
    casts=False,
    reflected=False,
    constants=(("GUTTER_Y", court.GUTTER_Y), ("GUTTER_DEPTH", court.GUTTER_DEPTH)),
)
LOW_TIER_SHARDS = SHARDS._replace(
    model=partial(shards, columns=2, rows=2, aspect=BRICK_SIZE[0] / BRICK_SIZE[1], seed=4)
)


def draw(board: Board, ctx: Context) -> None:
    entry_age = min(ctx.time - ctx.animation.entered, ctx.entry_age, ENTERED_SECONDS)
    brick, shard, life = BRICK, SHARDS, SHARD_SECONDS
    if not ctx.look.options.meshes:
        brick, shard, life = LOW_TIER_BRICK, LOW_TIER_SHARDS, LOW_TIER_SHARD_SECONDS
    board.add(brick, _standing(ctx), {"entry_age": entry_age})
    flying = (one for one in ctx.animation.breaks if ctx.time - one.time < life)
    board.add(shard, {one: _shards(one) for one in flying}, {"life": life})


def _depth(kind: int) -> float:
    return BRICK_SIZE[2] + DEPTH_PER_HIT_POINT * (kind if kind <= MOST_HIT_POINTS else 2)


@lru_cache(maxsize=256)
def _shards(one: Break) -> SpriteRecord:
    depth, speed = _depth(one.kind), BLOWN_SHARD_SPEED if one.blown else SHARD_SPEED
    return solid(
        world(one.x, one.y, depth / 2), (*BRICK_SIZE[:2], depth), palette.BRICKS[one.kind],
        glow=float(one.blown), custom=(one.time % WRAP_SECONDS, speed, one.x + 1000 * one.y, 0.0),
    )  # fmt: skip


@lru_cache(maxsize=2048)
def _brick(
    x: float, y: float, kind: int, cracks: int, heat: float = 0.0, jolt: float = 0.0
) -> SpriteRecord:
    depth = _depth(kind)
    # Rows lighten toward the top, so that a wall of one kind is not flat.
    color = blend(palette.BRICKS[kind], WHITE, round(0.05 * clamp((y - 240) / 240), 2))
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


def _standing(ctx: Context) -> Sprites:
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
                heat = 0.5 + clamp(1.0 - (lit[cell] - state.tick) / FUSE_GLOW_TICKS)
            heat, jolt = round(heat * ctx.look.flash, 2), round(JOLT.ring(JOLT_KICK, age), 3)
            stirred[cell] = _brick(*grid.center(cell), kind, _cracks(kind, first[cell]), heat, jolt)
    return {**wall, **stirred} if stirred else wall
