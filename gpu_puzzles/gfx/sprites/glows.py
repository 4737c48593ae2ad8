"""Sprites that only add light: halos, rings and the segments of trails."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache

from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.cues import Point, Ring
from gpu_puzzles.gfx.sprites.bursts import WRAP_SECONDS
from gpu_puzzles.gfx.sprites.record import (
    DEGREES_PER_RADIAN,
    SpriteDict,
    SpriteRecord,
    extra_layout,
    record,
    rgba,
)

MOST_SEGMENT_QUADS = 6
SHORTEST_SEGMENT = 1e-4

_pack_halo, _pack_segment = extra_layout(4).pack, extra_layout(7).pack


def halo(at: Point, radius: float, color: Color, power: float, ring: float = 0.0) -> SpriteRecord:
    """A round glow; or with `ring`, a glowing circle that thick, as a share of its radius."""
    size = (2 * radius, 2 * radius)
    return record((at[:2], at[2], size, 0.0, rgba(color), "", _pack_halo(power, ring, 0, 0)))


@lru_cache(maxsize=256)
def shock_ring(cue: Ring, power: float, thickness: float) -> SpriteRecord:
    """Its record never changes: the shader spreads and fades it by its age."""
    extra = _pack_halo(power, thickness, cue.birth % WRAP_SECONDS, cue.life)
    return halo(cue.at, cue.radius, cue.color, power)._replace(extra=extra)


def trail(
    key: Hashable,
    points: Sequence[Point],
    width: float,
    color: Color,
    power: float,
    ages: Sequence[float] | None = None,
    quads: int = MOST_SEGMENT_QUADS,
) -> SpriteDict:
    """A glowing line that thins and fades from its first point, as a sprite for each segment.

    `ages` go from 0 at the first point to 1 at the last, evenly unless given. Each segment is
    drawn as so many `quads`, across each of which its light fades in a straight line.
    """
    last, legs = len(points) - 1, []
    for index in range(last):
        (x0, y0, _), (x1, y1, _) = points[index], points[index + 1]
        if (length := math.hypot(x1 - x0, y1 - y0)) > SHORTEST_SEGMENT:
            legs.append((index, length, math.atan2(y1 - y0, x1 - x0)))
    segments: SpriteDict = {}
    tint, start_turn = rgba(color), 0.0
    for following, (index, length, heading) in enumerate(legs, 1):
        bend = (
            math.remainder(legs[following][2] - heading, math.tau) if following < len(legs) else 0
        )
        (x0, y0, z0), (x1, y1, z1) = points[index], points[index + 1]
        young, old = (ages[index], ages[index + 1]) if ages else (index / last, (index + 1) / last)
        extra = _pack_segment(young, old, start_turn, bend / 2, power, z1 - z0, quads)
        middle, angle = ((x0 + x1) / 2, (y0 + y1) / 2), heading * DEGREES_PER_RADIAN
        segments[key, index] = record(
            (middle, (z0 + z1) / 2, (length, width), angle, tint, "", extra)
        )
        start_turn = -bend / 2
    return segments
