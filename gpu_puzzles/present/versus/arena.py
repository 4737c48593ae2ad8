"""Where a match's boards stand, and what is drawn between them: meters and attacks."""

import math
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import clamp, ease_in, ease_out, lerp, overshoot, progress
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.glows import halo, trail
from gpu_puzzles.gfx.sprites.record import Sprites
from gpu_puzzles.gfx.sprites.solids import Material, solid
from gpu_puzzles.gfx.transform import Transform
from gpu_puzzles.present.versus.effects import FLIGHT_SECONDS
from gpu_puzzles.present.versus.look import (
    HELD_COLOR,
    METER_WIDTH,
    METER_Z,
    READY_COLOR,
    SIDE_COLORS,
    VersusLook,
)
from gpu_puzzles.present.versus.state import Bolt, MatchAnimation
from gpu_puzzles.sim.versus.garbage import Garbage
from gpu_puzzles.sim.versus.match import Match, Phase

METER = Material(constants=(("METER", 1.0),))  # a layer apart from a game's own plain solids

# Shares of one board's height, and of its width.
GAP_ABREAST, GAP_STACKED, STAGGER = 0.07, 0.2, 0.19
FALL_SECONDS, FALLEN_ROLL_DEGREES, FALLEN_SCALE = 0.7, 5.0, 0.86
ENTRY_SECONDS, ENTRY_SCALE = 0.4, 0.85
METER_GLOW, SEGMENT_SHARE = 0.45, 0.86
WIDEST_BOLT_ROWS = 5.0
BOLT_POINTS, BOLT_TAIL_SECONDS, BOLT_ARCH, BOLT_Z = 12, 0.26, 0.28, 2.0


class Arena(NamedTuple):
    bounds: Rect  # of both boards
    spots: tuple[tuple[float, float], ...]  # where each board's origin is
    stacked: bool


@lru_cache(maxsize=8)
def arena_for(framing: Rect, stacked: bool) -> Arena:
    """Side by side, or for a tall screen the second above the first, and a little to its right."""
    across, up = (framing.width + GAP_ABREAST * framing.height) / 2, 0.0
    if stacked:
        across, up = STAGGER * framing.width, framing.height * (1.0 + GAP_STACKED) / 2
    spots = tuple((way * across - framing.center_x, way * up - framing.center_y) for way in (-1, 1))
    bounds = Rect.around(0.0, 0.0, framing.width + 2 * across, framing.height + 2 * up)
    return Arena(bounds, spots, stacked)


def transform_of(
    arena: Arena,
    match: Match,
    animation: MatchAnimation,
    side: int,
    well: Rect,
    time: float,
    look: Look,
) -> Transform:
    """A board sags under garbage, and keels over as it loses. It is scaled about its floor."""
    if not look.options.meshes:  # the low tier would paint its place afresh for every move
        return Transform((*arena.spots[side], 0.0))
    beaten = match.phase == Phase.RESULT and match.winner != side
    fallen = beaten * ease_out(progress(time, animation.ended, FALL_SECONDS))
    entered = overshoot(progress(time, animation.dealt, ENTRY_SECONDS), 1.5)
    scale = lerp(ENTRY_SCALE, 1.0, entered) * lerp(1.0, FALLEN_SCALE, fallen)
    (x, y), jolt = arena.spots[side], animation.sides[side].jolt.at(time) * look.jolt
    roll = FALLEN_ROLL_DEGREES * fallen * (1 - 2 * side)
    return Transform((x, y + jolt + well.y * (1.0 - scale), 0.0), roll=roll, scale=scale)


def draw_meter(board: Board, look: VersusLook, side: int, rows: float, garbage: Garbage) -> None:
    """It stands as high as the garbage would. What may land is red, and the rest yellow."""
    ready_rows = math.ceil(look.rows(garbage.ready) if garbage.held else look.well.height)
    board.add(METER, _segments(look.meter_x(side), look.well.y, round(rows, 2), ready_rows))


@lru_cache(maxsize=16)
def _segments(x: float, floor: float, rows: float, ready_rows: int) -> Sprites:
    return {
        row: solid(
            (x, floor + row + height / 2, METER_Z), (METER_WIDTH, height * SEGMENT_SHARE, 0.3),
            READY_COLOR if row < ready_rows else HELD_COLOR, radius=min(0.12, 0.4 * height),
            bevel=0.02, glow=METER_GLOW,
        )
        for row in range(math.ceil(rows))
        if (height := clamp(rows - row)) > 0.05
    }  # fmt: skip


def draw_bolt(board: Board, arena: Arena, look: VersusLook, bolt: Bolt, time: float) -> None:
    age = time - bolt.time
    if not 0.0 <= age < FLIGHT_SECONDS + BOLT_TAIL_SECONDS:
        return
    (from_x, from_y), (to_x, to_y) = arena.spots[bolt.side], arena.spots[1 - bolt.side]
    start = (from_x + look.well.center_x, from_y + bolt.from_y)
    end = (to_x + look.meter_x(1 - bolt.side), to_y + bolt.to_y)
    ages = (age - BOLT_TAIL_SECONDS * index / BOLT_POINTS for index in range(BOLT_POINTS + 1))
    points = [_on_arc(start, end, clamp(one / FLIGHT_SECONDS)) for one in ages]
    width, color = 0.45 + 0.3 * math.sqrt(min(bolt.rows, WIDEST_BOLT_ROWS)), SIDE_COLORS[bolt.side]
    board.trails |= trail((bolt, "glow"), points, 1.8 * width, color, 2.2)
    board.trails |= trail((bolt, "core"), points, 0.5 * width, blend(color, WHITE, 0.7), 4.0)
    if age < FLIGHT_SECONDS:
        board.halos[bolt] = halo(points[0], 1.7 * width, blend(color, WHITE, 0.35), 3.0)


def _on_arc(start: tuple[float, float], end: tuple[float, float], spent: float) -> Point:
    """It gathers speed, and bows upward, or sideways between stacked boards."""
    along, dx, dy = lerp(spent, ease_in(spent), 0.5), end[0] - start[0], end[1] - start[1]
    bow = 4 * along * (1.0 - along) * math.copysign(BOLT_ARCH, dx)
    return start[0] + along * dx - bow * dy / 2, start[1] + along * dy + bow * dx, BOLT_Z
