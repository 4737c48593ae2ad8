"""Draws 2048: the tray, the tiles, their trails and the last pairs."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import clamp, ease_out, progress, smooth
from gpu_puzzles.games.twenty48.rules import logic
from gpu_puzzles.games.twenty48.rules.logic import State
from gpu_puzzles.games.twenty48.view import palette, tiles, tray, tumble
from gpu_puzzles.games.twenty48.view.animation import Context
from gpu_puzzles.games.twenty48.view.tiles import Tile
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, solid
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.sim.rng import noise

TILE = Material(
    "games/twenty48/tile.glsl", closed=True, refracts=True, shadow_z=0.0, constants=palette.FINISHES
)

TILE_WIDTH, TILE_RADIUS, TILE_BEVEL = 0.86, 0.15, 0.075
FACE_WIDTH = 0.765
TILE_DEPTH, DEPTH_PER_RANK = 0.26, 0.012  # large tiles stand taller
LAMP_RADIUS, LAMP_POWER = 2.2, 1.1  # of a tile of light
GROWN_AT_RANK = 11
FACE_SWING_RADIANS = 0.6
MERGE_GLOW, MERGE_GLOW_SECONDS = 1.8, 0.35
DUCK_SHARE, DUCKED_AT_OVERLAP, BLANK_AT_OVERLAP = 0.42, 0.2, 0.5
TRAIL_SECONDS = 0.13
ACCENT_FROM_RANK = 3.0
LAST_PAIRS_FROM_EMPTY = 1
LINK_COLOR = rgb(0xFFF2C9)


def framing(state: State, user: UserState) -> Rect:
    side = state.size * tray.SIDE_IN_BOARDS
    return Rect.around(0.0, 0.0, side, side)


def accent(ctx: Context) -> Color:
    """That of the best tile so far."""
    rank = max(ctx.animation.best_rank.at(ctx.time), ACCENT_FROM_RANK)
    return blend(palette.tile_color(round(rank, 2)), WHITE, 0.12)


def draw(board: Board, ctx: Context) -> None:
    animation, size, time = ctx.animation, ctx.state.size, ctx.time
    board.mood = board.mood._replace(growth=clamp(animation.best_rank.at(time) / GROWN_AT_RANK))
    tray.draw(board, size)
    nudge = (animation.nudge[0].at(time), animation.nudge[1].at(time))
    calm = ctx.entry_age >= tumble.DROP_SECONDS and not (animation.collapse or any(nudge))
    sprites: SpriteDict = {}
    for root in (*animation.tiles.values(), *animation.leaving):
        if calm and tiles.is_at_rest(root, time):
            sprites[root.serial] = _resting_tile(root.rank, root.path.x, root.path.y, root.serial)
            continue
        covered = tiles.covered(root, time)
        for tile in tiles.showing(root, time):
            sprites[tile.serial] = _moving_tile(ctx, tile, covered.get(tile.serial, 0.0), nudge)
            if tile.path.end > time - TRAIL_SECONDS:
                _draw_trail(board, tile, time)
    board.add(TILE, sprites)
    for tile in animation.tiles.values():
        if tile.rank > palette.GOLD_RANK and tile.serial in sprites:
            (x, y), z = sprites[tile.serial].position, sprites[tile.serial].depth
            color = palette.tile_color(tile.rank)
            board.lights.append(PointLight((x, y, z + 0.1), color, LAMP_RADIUS, LAMP_POWER))
    if not ctx.state.lost:
        _draw_last_pairs(board, ctx)


def _depth(rank: float) -> float:
    return TILE_DEPTH + DEPTH_PER_RANK * min(rank, 13)


def _lift(serial: int) -> float:
    """Tiles that pass over each other must not share a plane."""
    return 0.003 * (serial % 7)


@lru_cache(maxsize=256)
def _resting_tile(rank: int, x: float, y: float, serial: int) -> SpriteRecord:
    return _tile(serial, rank, rank, (x, y, _depth(rank) / 2 + _lift(serial)), _depth(rank))


def _moving_tile(
    ctx: Context, tile: Tile, covered: float, nudge: tuple[float, float]
) -> SpriteRecord:
    animation, time = ctx.animation, ctx.time
    x, y = tile.path.at(time)
    scale, shade = tiles.size(tile, time), tiles.shade(tile, time)
    wide, tall = tiles.stretch(tile, time)
    # It ducks under the tile that merges with it, and draws in its digits before they are cut.
    depth, lettering = _depth(shade), 1.0
    if covered:
        depth *= 1.0 - DUCK_SHARE * ease_out(clamp(covered / DUCKED_AT_OVERLAP))
        lettering -= smooth(clamp(covered / BLANK_AT_OVERLAP))
    z = depth * scale / 2 + _lift(tile.serial)
    risen, turned = tiles.flourish(tile, time)
    if not ctx.look.options.meshes:  # one face would vanish edge on
        turned = FACE_SWING_RADIANS * math.sin(turned)
    z, angle, tilt = z + risen, 0.0, (0.0, turned)
    rows_up = y + (animation.size - 1) / 2
    if ctx.entry_age < tumble.DROP_SECONDS:
        height = tumble.drop_height(rows_up, ctx.entry_age)
        y, z = y + height, z + 0.25 * height
        scale *= progress(ctx.entry_age, tumble.drop_start(rows_up), 0.08)
    if animation.collapse and not ctx.look.reduced_motion:
        left = 1.0 - smooth(progress(time, animation.collapse.mended, tiles.UNSPAWN_SECONDS))
        if left:
            fallen = animation.collapse.tumble(tile.serial, x, rows_up, animation.size, time)
            x, y, z = x + left * fallen.x, y + left * fallen.y, z + left * fallen.z
            angle, tilt = left * fallen.angle, (left * fallen.tilt, -left * fallen.tilt)

    flare = 0.0
    if 0 < tile.shade_from < tile.rank:
        fresh = 1.0 - progress(time, tile.born, MERGE_GLOW_SECONDS)
        flare = MERGE_GLOW * fresh * fresh * ctx.look.flash
    at, stretch = (x + nudge[0], y + nudge[1], z), (wide * scale, tall * scale, scale)
    return _tile(tile.serial, tile.rank, shade, at, depth, stretch, flare, angle, tilt, lettering)


def _tile(
    serial: int,
    rank: int,
    shade: float,
    at: Point,
    depth: float,
    stretch: Point = (1.0, 1.0, 1.0),
    flare: float = 0.0,
    angle: float = 0.0,
    tilt: tuple[float, float] = (0.0, 0.0),
    lettering: float = 1.0,
) -> SpriteRecord:
    text, text_size = palette.digits(rank)
    return solid(
        at,
        (TILE_WIDTH, TILE_WIDTH, depth),
        palette.tile_color(shade),
        radius=TILE_RADIUS,
        bevel=TILE_BEVEL,
        glow=flare,
        angle=angle,
        tilt=tilt,
        stretch=stretch,
        label=text if lettering > 0.1 else "",
        label_size=text_size * FACE_WIDTH * lettering,
        ink=palette.ink(rank),
        custom=(rank, noise(serial, 0), 0.0, 0.0),
    )


def _draw_trail(board: Board, tile: Tile, time: float) -> None:
    head, tail = tile.path.at(time), tile.path.at(time - TRAIL_SECONDS)
    if (length := math.dist(head, tail)) > 0.3:
        points = [(x, y, 0.03) for x, y in (head, tile.path.at(time - TRAIL_SECONDS / 2), tail)]
        color = blend(palette.tile_color(tile.rank), WHITE, 0.15)
        power = min(length - 0.3, 1.0) * 2.2
        board.trails |= trail(tile.serial, points, 0.9 * TILE_WIDTH, color, power, quads=2)


def _draw_last_pairs(board: Board, ctx: Context) -> None:
    state = ctx.state
    shown = progress(ctx.time, ctx.animation.settles, 0.2)
    if state.cells.count(0) > LAST_PAIRS_FROM_EMPTY or not shown:
        return
    throb = 0.0 if ctx.look.reduced_motion else math.sin(math.tau * 1.1 * ctx.time)
    board.trails |= _links(state.cells, state.size, round(shown * (5.0 + throb), 1))


@lru_cache(maxsize=32)
def _links(cells: tuple[int, ...], size: int, power: float) -> Sprites:
    links: SpriteDict = {}
    for a, b in logic.pairs(cells, size):
        (ax, ay), (bx, by) = tiles.center(a, size), tiles.center(b, size)
        z = _depth(cells[a]) + 0.04
        start, middle, end = ((ax + (bx - ax) * u, ay + (by - ay) * u, z) for u in (0.2, 0.5, 0.8))
        for tip in (start, end):
            links |= trail(tip, (middle, tip), 0.13, LINK_COLOR, power, quads=1)
    return links
