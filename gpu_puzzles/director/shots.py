"""A shot is what lies between two cuts: a camera that eases through its keys."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.cues import BOTH_SIDES
from gpu_puzzles.fx.easing import clamp, progress
from gpu_puzzles.gfx.place import stand
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.transform import Transform
from gpu_puzzles.present.angles import Angle
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.presentation import Staging
from gpu_puzzles.present.shot_view import Vantage, box_of

NEAR_SHARE, STEEPEST_DEGREES = 0.4, 65.0  # of its height, from its middle; and to see that part
WIDE_FROM, WIDE_OVER = 1.2, 0.7  # a subject's width over its height, as it comes to need more room
NARROWEST_SUBJECT = 0.6  # its height, as a share of the least width


class Move(Enum):
    ESTABLISH = "establishing move"
    PLAY = "play view"
    WIDE = "wide"
    TRACK = "tracking"
    CLOSE_UP = "close-up"
    ORBIT = "orbit"
    PULL_BACK = "pull back"


class Key(NamedTuple):
    time: float  # in the film
    move: Move  # that leaves from here
    angle: Angle
    fill: float
    aperture: float
    areas: tuple[Box | None, ...] = ()  # to keep in view; None is a whole board. Or else all boards
    side: int = 0  # the board that they are on
    rests: bool = False  # the camera comes to a stop here


class Shot(NamedTuple):
    start: float
    end: float
    keys: tuple[Key, ...]  # two at least. They may reach past either cut

    def move_at(self, time: float) -> Move:
        return self.keys[self._leg(time)].move

    def vantage(self, time: float, builder: FrameBuilder, staging: Staging) -> Vantage:
        leg, last = self._leg(time), len(self.keys) - 1
        keys = [self.keys[min(max(n, 0), last)] for n in range(leg - 1, leg + 3)]
        rows = [_values(key, builder, staging) for key in keys]
        *box, yaw, pitch, distance, fill, aperture, spread = _eased(keys, rows, time)
        return Vantage(Box(*box), yaw, pitch, math.exp(distance), fill, aperture, spread)

    def _leg(self, time: float) -> int:
        return bisect_right(self.keys, time, 1, len(self.keys) - 1, key=lambda key: key.time) - 1


def _values(key: Key, builder: FrameBuilder, staging: Staging) -> tuple[float, ...]:
    place, angles = builder.presentation.place, builder.presentation.angles
    subject, standing = box_of(staging.bounds), stand(place, staging.bounds)
    if key.areas and key.side != BOTH_SIDES:
        area = Box.bounding(area or box_of(staging.board) for area in key.areas)
        subject = _roomy(area, staging.board, angles.tightest).moved(*staging.spots[key.side])
    yaw, pitch, distance = key.angle
    if angles.hemmed:
        yaw *= min(1.0, staging.bounds.width / staging.bounds.height)
    distance *= place.rig.distance * max(subject.width, subject.height)
    distance = min(distance, angles.farthest / standing.scale)
    if key.areas and angles.obstacle:
        elevation = _elevation_over(angles.obstacle, subject, distance, standing)
        pitch = max(pitch, elevation - place.rig.lean + place.rig.tilt)
    spread = bool(key.areas) * progress(subject.width / subject.height, WIDE_FROM, WIDE_OVER)
    aperture = key.aperture * angles.aperture
    return *subject, yaw, pitch, math.log(distance), key.fill, aperture, spread


def _elevation_over(
    obstacle: tuple[float, float], subject: Box, distance: float, standing: Transform
) -> float:
    """The least from which the subject's near part shows over it, in degrees."""
    x, y, z = subject.center
    _, near_y, near_z = standing.point_from_board((x, y - NEAR_SHARE * subject.height, z))
    sight = math.atan2(obstacle[0] - near_y, obstacle[1] - near_z)
    nearer = math.sin(sight) * NEAR_SHARE * subject.height / distance
    return min(math.degrees(sight - math.asin(clamp(nearer, -1.0, 1.0))), STEEPEST_DEGREES)


def _roomy(area: Box, board: Rect, tightest: float) -> Box:
    """With enough round it to be understood, taken from the board rather than from beside it."""
    least = tightest * max(board.width, board.height)

    def grown(low: float, high: float, size: float, start: float, span: float) -> Sequence[float]:
        size = max(high - low, min(size, span))
        first = clamp((low + high - size) / 2, start, max(start, start + span - size))
        first = clamp(first, high - size, low)
        return first, first + size

    left, right = grown(area.left, area.right, least, board.x, board.width)
    bottom, top = grown(area.bottom, area.top, NARROWEST_SUBJECT * least, board.y, board.height)
    return Box(left, bottom, area.back, right, top, area.front)


def _eased(keys: Sequence[Key], rows: Sequence[Sequence[float]], time: float) -> list[float]:
    """Between the middle two of four keys, by monotone cubics.

    No value overshoots, so whatever both keys keep in view is in view between them.
    """
    before, span, after = (b.time - a.time for a, b in pairwise(keys))
    u = clamp((time - keys[1].time) / span)
    eased = []
    for a, b, c, d in zip(*rows, strict=True):
        slope = (c - b) / span
        # A shot is cut into and out of on the move.
        leaving = 0.0 if keys[1].rests else _mean((b - a) / before, slope) if before else slope
        arriving = 0.0 if keys[2].rests else _mean((d - c) / after, slope) if after else slope
        bend = (leaving - slope) * (1.0 - u) - (arriving - slope) * u
        eased.append(b + span * u * (slope + (1.0 - u) * bend))
    return eased


def _mean(one: float, other: float) -> float:
    """Of two slopes: harmonic, and level at a turning point."""
    return 2.0 * one * other / (one + other) if one * other > 0.0 else 0.0
